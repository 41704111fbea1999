//! Vectors of 128 bits from the `wide` crate: NEON on ARM, SSE2 on any x86-64, and plain arrays where there is neither.

use wide::{u16x8, u32x4};

use super::several::Several;
use super::{BoxLanes, Kernel, PuzzleLanes, Vector, Vectors, turned};

#[inline(never)]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

struct Portable;

impl Vectors for Portable {
    type Puzzles = u16x8;
    type Narrow = Several<u16x8, 2>;
    type Twin = Self::Narrow;
    type Wide = Several<u32x4, 7>;
}

macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $output $body
    )*};
}

/// The methods that read the same for both widths.
macro_rules! common {
    ($vector:ident, $word:ty) => {
        type Word = $word;
        methods! {
            fn splat(value: u32) -> Self { $vector::splat(value as $word) }
            fn and(self, other: Self) -> Self { self & other }
            fn or(self, other: Self) -> Self { self | other }
            fn xor(self, other: Self) -> Self { self ^ other }
            fn without(self, other: Self) -> Self { self & !other }
            fn add(self, other: Self) -> Self { self + other }
            fn sub(self, other: Self) -> Self { self - other }
            fn shl(self, bits: u32) -> Self { self << bits }
            fn shr(self, bits: u32) -> Self { self >> bits }
            fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
                let equal = self.simd_eq(other);
                then & equal | otherwise & !equal
            }
            fn nonzero(self) -> u64 { u64::from(self.simd_eq(Self::ZERO).to_bitmask()) ^ ((1 << <Self as Vector>::LANES) - 1) }
        }
    };
}

// SAFETY: `wide` declares its vectors plain data.
unsafe impl Vector for u16x8 {
    common!(u16x8, u16);
    methods! {
        fn min(self, other: Self) -> Self { self - self.saturating_sub(other) }
        fn max(self, other: Self) -> Self { other + self.saturating_sub(other) }
        fn count(self) -> Self {
            let bytes = count_in_bytes(self);
            (bytes + (bytes >> 8)) & Self::splat(0xff)
        }
    }
}

// SAFETY: `wide` declares its vectors plain data.
unsafe impl Vector for u32x4 {
    common!(u32x4, u32);
    methods! {
        fn min(self, other: Self) -> Self { u32x4::min(self, other) }
        fn max(self, other: Self) -> Self { u32x4::max(self, other) }
        fn count(self) -> Self {
            let bytes = count_in_bytes(self);
            let halves = bytes + (bytes >> 8);
            (halves + (halves >> 16)) & Self::splat(0xff)
        }
    }
}

/// The number of bits set in each byte.
#[inline(always)]
fn count_in_bytes<V: Vector>(bits: V) -> V {
    let twos = bits.sub(bits.shr(1).and(V::splat(0x5555_5555)));
    let fours = twos.and(V::splat(0x3333_3333)).add(twos.shr(2).and(V::splat(0x3333_3333)));
    fours.add(fours.shr(4)).and(V::splat(0x0f0f_0f0f))
}

impl PuzzleLanes for u16x8 {
    methods! {
        fn zip(self, other: Self) -> (Self, Self) { (self.interleave_low(other), self.interleave_high(other)) }
    }
}

/// Turns are written word by word, and the compiler makes shuffles of them.
macro_rules! turns {
    ($vector:ty, $stride:literal) => {
        impl BoxLanes for $vector {
            const STRIDE: usize = $stride;
            methods! {
                fn turn_across(self, step: usize, stacks: usize) -> Self {
                    let mut moved = self;
                    for band in 0..$stride { for stack in 0..$stride {
                        moved.words_mut()[band * $stride + stack] = self.words()[band * $stride + turned(stack, step, stacks)];
                    } }
                    moved
                }
                fn turn_down(self, step: usize, bands: usize) -> Self {
                    let mut moved = self;
                    for band in 0..$stride { for stack in 0..$stride {
                        moved.words_mut()[band * $stride + stack] = self.words()[turned(band, step, bands) * $stride + stack];
                    } }
                    moved
                }
            }
        }
    };
}

turns!(Several<u16x8, 2>, 4);
turns!(Several<u32x4, 7>, 5);
