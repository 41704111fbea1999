//! Vectors as plain arrays.

use super::{BoxLanes, Kernel, PuzzleLanes, Vector, Vectors, turned};

#[inline(never)]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

struct Portable;

impl Vectors for Portable {
    type Puzzles = [u16; 16];
    type Narrow = [u16; 16];
    type Wide = [u32; 28];
}

macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $output $body
    )*};
}

macro_rules! plain {
    ($word:ty, $lanes:literal; $($name:ident: |$a:ident, $b:ident| $value:expr;)*) => {
        // SAFETY: an array of words.
        unsafe impl Vector for [$word; $lanes] {
            type Word = $word;
            $(#[inline(never)]
            fn $name(self, other: Self) -> Self {
                std::array::from_fn(|lane| {
                    let ($a, $b) = (self[lane], other[lane]);
                    $value
                })
            })*
            methods! {
                fn splat(value: u32) -> Self { [value as $word; $lanes] }
                fn shl(self, bits: u32) -> Self { self.map(|word| word << bits) }
                fn shr(self, bits: u32) -> Self { self.map(|word| word >> bits) }
                fn count(self) -> Self { self.map(|word| word.count_ones() as $word) }
                fn nonzero(self) -> u64 { self.iter().rev().fold(0, |bits, &word| bits << 1 | u64::from(word != 0)) }
            }
            #[inline(never)]
            fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
                std::array::from_fn(|lane| if self[lane] == other[lane] { then[lane] } else { otherwise[lane] })
            }
        }
    };
    ($word:ty, $lanes:literal) => {
        plain! { $word, $lanes; and: |a, b| a & b; or: |a, b| a | b; xor: |a, b| a ^ b; without: |a, b| a & !b;
        add: |a, b| a.wrapping_add(b); sub: |a, b| a.wrapping_sub(b); min: |a, b| a.min(b); max: |a, b| a.max(b); }
    };
}

plain!(u16, 16);
plain!(u32, 28);

impl PuzzleLanes for [u16; 16] {
    fn zip(self, other: Self) -> (Self, Self) {
        let half =
            |from: usize| std::array::from_fn(|lane| [self, other][lane % 2][lane / 8 * 8 + from + lane % 8 / 2]);
        (half(0), half(4))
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

turns!([u16; 16], 4);
turns!([u32; 28], 5);
