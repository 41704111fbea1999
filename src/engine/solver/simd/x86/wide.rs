//! Vectors of 32-bit words, for 25×25.

use std::arch::x86_64::*;

use super::narrow::count_in_pairs_of_bytes;
use crate::engine::solver::simd::several::Several;
use crate::engine::solver::simd::{BoxLanes, Vector, turned};

/// 8 words of 32 bits.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Y32(__m256i);

// SAFETY: a transparent register.
unsafe impl Vector for Y32 {
    type Word = u32;
    binary! {
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        xor: _mm256_xor_si256,
        add: _mm256_add_epi32,
        sub: _mm256_sub_epi32,
        min: _mm256_min_epu32,
        max: _mm256_max_epu32,
    }
    methods! {
        fn splat(value: u32) -> Self { Self(_mm256_set1_epi32(value as i32)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm256_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm256_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn count(self) -> Self { Self(_mm256_madd_epi16(count_in_pairs_of_bytes(self.0), _mm256_set1_epi16(1))) }
        fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
            Self(_mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpeq_epi32(self.0, other.0)))
        }
        fn nonzero(self) -> u64 {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()))) as u64 ^ 0xff
        }
    }
}

/// 16 words of 32 bits.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Z32(__m512i);

// SAFETY: a transparent register.
unsafe impl Vector for Z32 {
    type Word = u32;
    binary! {
        and: _mm512_and_si512,
        or: _mm512_or_si512,
        xor: _mm512_xor_si512,
        add: _mm512_add_epi32,
        sub: _mm512_sub_epi32,
        min: _mm512_min_epu32,
        max: _mm512_max_epu32,
    }
    methods! {
        fn splat(value: u32) -> Self { Self(_mm512_set1_epi32(value as i32)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm512_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm512_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn count(self) -> Self { Self(_mm512_popcnt_epi32(self.0)) }
        fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
            Self(_mm512_mask_blend_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0), otherwise.0, then.0))
        }
        fn nonzero(self) -> u64 { _mm512_test_epi32_mask(self.0, self.0).into() }
    }
}

/// A register for each band.
impl BoxLanes for Several<Y32, 5> {
    const STRIDE: usize = 8;
    methods! {
        fn turn_across(self, step: usize, _stacks: usize) -> Self {
            let (mut moved, mut from) = (self, Y32::splat(7));
            from.words_mut()[..5].copy_from_slice(&ACROSS[step][..5]);
            for band in 0..5 { moved.0[band].0 = _mm256_permutevar8x32_epi32(self.0[band].0, from.0); }
            moved
        }
    }

    #[inline(always)]
    fn turn_down(self, step: usize, bands: usize) -> Self {
        let mut moved = self;
        for band in 0..5 {
            moved.0[band] = self.0[turned(band, step, bands)];
        }
        moved
    }
}

impl BoxLanes for Several<Z32, 2> {
    const STRIDE: usize = 5;

    #[inline(always)]
    fn turn_across(self, step: usize, _stacks: usize) -> Self {
        self.permute(&ACROSS[step])
    }

    #[inline(always)]
    fn turn_down(self, step: usize, _bands: usize) -> Self {
        self.permute(&DOWN[step])
    }
}

impl Several<Z32, 2> {
    methods! {
        fn permute(self, from: &[u32; 32]) -> Self {
            let [low, high] = std::mem::transmute::<[u32; 32], [__m512i; 2]>(*from);
            let [Z32(first), Z32(second)] = self.0;
            Self([Z32(_mm512_permutex2var_epi32(first, low, second)), Z32(_mm512_permutex2var_epi32(first, high, second))])
        }
    }
}

/// For each step, where each of 25 lanes takes its word from.
const ACROSS: [[u32; 32]; 5] = turns(1);
const DOWN: [[u32; 32]; 5] = turns(5);

/// The turns of rings whose lanes lie `apart`.
const fn turns(apart: usize) -> [[u32; 32]; 5] {
    let (mut table, mut index) = ([[31; 32]; 5], 0);
    while index < 5 * 25 {
        let (step, lane) = (index / 25, index % 25);
        let place = lane / apart % 5;
        table[step][lane] = (lane - place * apart + turned(place, step, 5) * apart) as u32;
        index += 1;
    }
    table
}
