//! Vectors of 16-bit words, for boards up to 16×16.

use std::arch::x86_64::*;

use crate::engine::solver::simd::{BoxLanes, PuzzleLanes, Vector, turned};

/// 16 words of 16 bits.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Y16<const AVX512: bool>(__m256i);

// SAFETY: a transparent register.
unsafe impl<const AVX512: bool> Vector for Y16<AVX512> {
    type Word = u16;
    binary! {
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        xor: _mm256_xor_si256,
        add: _mm256_add_epi16,
        sub: _mm256_sub_epi16,
        min: _mm256_min_epu16,
        max: _mm256_max_epu16,
    }
    methods! {
        fn splat(value: u32) -> Self { Self(_mm256_set1_epi16(value as i16)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn count(self) -> Self {
            Self(if AVX512 { _mm256_popcnt_epi16(self.0) } else { count_in_pairs_of_bytes(self.0) })
        }
        fn count_apart(self) -> Self {
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let eight = _mm256_maddubs_epi16(_mm256_shuffle_epi8(table, self.0), _mm256_set1_epi8(1));
            Self(_mm256_add_epi16(eight, _mm256_srli_epi16::<12>(self.0)))
        }
        fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
            Self(match AVX512 {
                true => _mm256_mask_blend_epi16(_mm256_cmpeq_epi16_mask(self.0, other.0), otherwise.0, then.0),
                false => _mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpeq_epi16(self.0, other.0)),
            })
        }
        fn nonzero(self) -> u64 {
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero));
            _mm_movemask_epi8(bytes) as u64 ^ 0xffff
        }
        fn any(self) -> bool { _mm256_testz_si256(self.0, self.0) == 0 }
    }
}

/// The number of bits set in each 16, by a table of nibbles.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn count_in_pairs_of_bytes(bits: __m256i) -> __m256i {
    let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    let nibble = _mm256_set1_epi8(15);
    let low = _mm256_shuffle_epi8(table, _mm256_and_si256(bits, nibble));
    let high = _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16::<4>(bits), nibble));
    _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1))
}

impl PuzzleLanes for Y16<false> {
    methods! {
        fn zip(self, other: Self) -> (Self, Self) {
            (Self(_mm256_unpacklo_epi16(self.0, other.0)), Self(_mm256_unpackhi_epi16(self.0, other.0)))
        }
    }
}

/// A band is 64 bits, so a turn across shuffles bytes, and a turn down moves whole bands within 256 bits.
macro_rules! turns {
    ($shuffle_bytes:ident, $repeat:ident, $move_bands:ident) => {
        const STRIDE: usize = 4;
        methods! {
            fn turn_across(self, step: usize, stacks: usize) -> Self {
                let mut band = 0;
                for stack in 0..4 {
                    band |= (turned(stack, step, stacks) as i64 * 0x0202 + 0x0100) << (16 * stack);
                }
                let next = band + 0x0808_0808_0808_0808;
                Self($shuffle_bytes(self.0, $repeat(band, next, band, next)))
            }
            fn turn_down(self, step: usize, bands: usize) -> Self {
                Self(match (bands, step) {
                    (2, _) => $move_bands::<0b11_10_00_01>(self.0),
                    (3, 1) => $move_bands::<0b11_00_10_01>(self.0),
                    (3, _) => $move_bands::<0b11_01_00_10>(self.0),
                    (_, 1) => $move_bands::<0b00_11_10_01>(self.0),
                    (_, 2) => $move_bands::<0b01_00_11_10>(self.0),
                    (_, _) => $move_bands::<0b10_01_00_11>(self.0),
                })
            }
        }
    };
}

impl<const AVX512: bool> BoxLanes for Y16<AVX512> {
    turns!(_mm256_shuffle_epi8, _mm256_setr_epi64x, _mm256_permute4x64_epi64);
    methods! {
        fn highest(self) -> u32 {
            let half = _mm_max_epu16(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            !_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi8(-1)))) as u32 & 0xffff
        }
    }
}

/// 32 words of 16 bits.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Z16(__m512i);

// SAFETY: a transparent register.
unsafe impl Vector for Z16 {
    type Word = u16;
    binary! {
        and: _mm512_and_si512,
        or: _mm512_or_si512,
        xor: _mm512_xor_si512,
        add: _mm512_add_epi16,
        sub: _mm512_sub_epi16,
        min: _mm512_min_epu16,
        max: _mm512_max_epu16,
    }
    methods! {
        fn splat(value: u32) -> Self { Self(_mm512_set1_epi16(value as i16)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn shl(self, bits: u32) -> Self { Self(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn shr(self, bits: u32) -> Self { Self(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32))) }
        fn count(self) -> Self { Self(_mm512_popcnt_epi16(self.0)) }
        fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
            Self(_mm512_mask_blend_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0), otherwise.0, then.0))
        }
        fn nonzero(self) -> u64 { _mm512_test_epi16_mask(self.0, self.0).into() }
    }
}

impl PuzzleLanes for Z16 {
    methods! {
        fn zip(self, other: Self) -> (Self, Self) {
            (Self(_mm512_unpacklo_epi16(self.0, other.0)), Self(_mm512_unpackhi_epi16(self.0, other.0)))
        }
    }
}

impl BoxLanes for Z16 {
    turns!(_mm512_shuffle_epi8, _mm512_setr4_epi64, _mm512_permutex_epi64);
}
