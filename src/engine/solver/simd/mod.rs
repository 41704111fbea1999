//! Vectors of small words, and the choice of instructions for them.
//!
//! A kernel is written once over [`Vector`], and compiled for each back end. All that it calls must be
//! `#[inline(always)]`, closures included, or it would be compiled without that back end's instructions.
#![allow(unsafe_code, reason = "intrinsics, and vectors seen as their words")]

mod portable;
mod several;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::sync::LazyLock;

use crate::engine::error::Error;
use crate::engine::message::messages;

/// Bits for nine digits: the low four of each byte, which one table look-up counts, and one more.
pub(super) const NINE_APART: u32 = 0x1f0f;

/// What a lane holds.
pub(super) trait Word: Copy + Into<u32> {
    fn wrap(value: u32) -> Self;
}

impl Word for u16 {
    #[inline(always)]
    fn wrap(value: u32) -> Self {
        value as u16
    }
}

impl Word for u32 {
    #[inline(always)]
    fn wrap(value: u32) -> Self {
        value
    }
}

/// Unsigned words side by side. Every operation works lane by lane, and wraps.
///
/// # Safety
/// The type must be `LANES` words without padding, aligned at least as they are, and valid with any bits.
pub(super) unsafe trait Vector: Copy {
    type Word: Word;
    const LANES: usize = size_of::<Self>() / size_of::<Self::Word>();

    fn splat(value: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    /// The number of bits set.
    fn count(self) -> Self;

    /// [`Self::count`] for words whose bits are among the [`NINE_APART`].
    #[inline(always)]
    fn count_apart(self) -> Self {
        self.count()
    }
    /// `then` in the lanes where `self` equals `other`, and `otherwise` in the rest.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;

    /// A bit for each lane that is not 0.
    fn nonzero(self) -> u64;

    #[inline(always)]
    fn words(&self) -> &[Self::Word] {
        // SAFETY: the trait's contract.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), Self::LANES) }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [Self::Word] {
        // SAFETY: the trait's contract.
        unsafe { std::slice::from_raw_parts_mut(std::ptr::from_mut(self).cast(), Self::LANES) }
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.nonzero() != 0
    }

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        self.if_equal(Self::zero(), then, otherwise)
    }

    /// Less its lowest bit: 0 for a cell that is fixed.
    #[inline(always)]
    fn rest(self) -> Self {
        self.and(self.sub(Self::splat(1)))
    }
}

/// A vector with a different puzzle in each lane.
pub(super) trait PuzzleLanes: Vector<Word = u16> {
    /// Within each run of eight lanes, interleaves the first fours, and then the last fours.
    fn zip(self, other: Self) -> (Self, Self);
}

/// A vector with a lane for each box of one puzzle: `band * STRIDE + stack`. The lanes left over hold 0.
pub(super) trait BoxLanes: Vector {
    const STRIDE: usize;

    /// Each lane takes the value `step` stacks further on, in a ring of `stacks`.
    fn turn_across(self, step: usize, stacks: usize) -> Self;
    /// Each lane takes the value `step` bands further down, in a ring of `bands`.
    fn turn_down(self, step: usize, bands: usize) -> Self;

    #[inline(always)]
    fn highest(self) -> u32 {
        self.words().iter().fold(0, |highest, &word| highest.max(word.into()))
    }
}

/// Where `place` looks when a ring of `size` turns by `step`. A place outside the ring stays.
#[inline(always)]
const fn turned(place: usize, step: usize, size: usize) -> usize {
    if place < size { (place + step) % size } else { place }
}

/// The vectors of one back end.
pub(super) trait Vectors {
    type Puzzles: PuzzleLanes;
    /// For boards up to 16×16.
    type Narrow: BoxLanes<Word = u16>;
    /// Two of those side by side, if a register holds them, and else just one.
    type Twin: BoxLanes<Word = u16>;
    /// For 25×25.
    type Wide: BoxLanes;
}

/// Work that any back end can do.
pub(super) trait Kernel {
    type Output;

    fn run<S: Vectors>(self) -> Self::Output;
}

messages! {
    enum BadBackend {
        Lacking { name: String } = "common-simd-lacking",
        Unknown { name: String } = "common-simd-unknown",
    }
}

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    X86(x86::Level),
}

impl Backend {
    /// The names that `SUDOKU_SIMD` takes, slowest first.
    const NAMES: [&str; 3] = ["scalar", "avx2", "avx512"];

    fn named(name: &str) -> Option<Self> {
        match name {
            "scalar" => Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            _ => x86::Level::detect(name).map(Self::X86),
            #[cfg(not(target_arch = "x86_64"))]
            _ => None,
        }
    }

    /// Slowest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().filter_map(Self::named)
    }

    /// The one that `SUDOKU_SIMD` asks for, if it is set.
    pub(super) fn forced() -> Result<Option<Self>, Error> {
        let Some(name) = std::env::var_os("SUDOKU_SIMD").filter(|name| !name.is_empty()) else { return Ok(None) };
        let name = name.to_string_lossy();
        Self::named(&name).map(Some).ok_or_else(|| match Self::NAMES.contains(&&*name) {
            true => Error::new(BadBackend::Lacking { name: name.to_string() }),
            false => Error::new(BadBackend::Unknown { name: name.to_string() }),
        })
    }

    /// The forced one, or else the fastest.
    pub(super) fn chosen() -> Self {
        static CHOSEN: LazyLock<Backend> = LazyLock::new(|| {
            Backend::forced().ok().flatten().or_else(|| Backend::available().last()).unwrap_or(Backend::Portable)
        });
        *CHOSEN
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => portable::run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::X86(level) => level.run(kernel),
        }
    }
}
