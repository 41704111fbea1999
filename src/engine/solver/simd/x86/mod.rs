//! AVX2 and AVX-512.
//!
//! Each use of an intrinsic in this folder rests on one rule. The vector types are private, and reach a kernel only through
//! [`Level::run`]; and a `Level` is made only by [`Level::detect`], after the CPU has said that it has the instructions.

use narrow::{Y16, Z16};
use wide::{Y32, Z32};

use super::several::Several;
use super::{Kernel, Vectors};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::solver) struct Level {
    avx512: bool,
}

impl Level {
    pub(super) fn detect(name: &str) -> Option<Self> {
        macro_rules! has {
            ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        let avx2 = has!("avx2" "bmi1" "bmi2" "popcnt");
        match name {
            "avx2" if avx2 => Some(Self { avx512: false }),
            "avx512" if avx2 && has!("avx512f" "avx512bw" "avx512vl" "avx512bitalg" "avx512vpopcntdq") => {
                Some(Self { avx512: true })
            }
            _ => None,
        }
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        // SAFETY: `detect` found each feature that the function enables.
        unsafe { if self.avx512 { run_avx512(kernel) } else { run_avx2(kernel) } }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512bitalg,avx512vpopcntdq")]
fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

struct Avx2;

impl Vectors for Avx2 {
    type Puzzles = Y16<false>;
    type Narrow = Y16<false>;
    type Twin = Self::Narrow;
    type Wide = Several<Y32, 5>;
}

struct Avx512;

impl Vectors for Avx512 {
    type Puzzles = Z16;
    type Narrow = Y16<true>;
    type Twin = Z16;
    type Wide = Several<Z32, 2>;
}

/// Methods whose bodies are intrinsics.
macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $output {
            // SAFETY: the CPU has the instructions, by the rule at the top of `x86/mod.rs`.
            unsafe { $body }
        }
    )*};
}

/// Operations of two vectors that are one instruction each.
macro_rules! binary {
    ($($name:ident: $intrinsic:ident,)*) => {
        methods! { $(fn $name(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) })* }
    };
}

// After the macros, which they use.
mod narrow;
mod wide;
