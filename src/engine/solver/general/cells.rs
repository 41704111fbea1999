//! A set of cells in as few words as the board needs.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub(super) const EMPTY: Self = Self([0; W]);

    pub(super) fn from_words(words: &[u64]) -> Self {
        Self(array::from_fn(|index| words.get(index).copied().unwrap_or(0)))
    }

    pub(super) fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % W] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub(super) fn insert_if(&mut self, is_wanted: bool, cell: usize) {
        self.0[cell / 64 % W] |= u64::from(is_wanted) << (cell % 64);
    }

    #[inline(always)]
    pub(super) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % W] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Those that are in `other` too, if `does_count`, and else all. It has no branch.
    #[inline(always)]
    pub(super) fn and_if(self, does_count: bool, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & (other.0[index] | u64::from(does_count).wrapping_sub(1))))
    }

    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

/// Takes the cells out, lowest first.
impl<const W: usize> Iterator for Cells<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if W == 2 {
            // As one number it needs no branch on the word.
            let bits = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
            let rest = bits & bits.wrapping_sub(1);
            (self.0[0], self.0[1]) = (rest as u64, (rest >> 64) as u64);
            return (bits != 0).then(|| bits.trailing_zeros() as usize);
        }
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[index];
        self.0[index] &= word - 1;
        Some(index * 64 + word.trailing_zeros() as usize)
    }
}

macro_rules! word_by_word {
    ($($name:ident::$method:ident = $operation:expr;)*) => {$(
        impl<const W: usize> $name for Cells<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let operation: fn(u64, u64) -> u64 = $operation;
                Self(array::from_fn(|index| operation(self.0[index], other.0[index])))
            }
        }
    )*};
}

word_by_word! {
    BitAnd::bitand = |own, other| own & other;
    BitOr::bitor = |own, other| own | other;
    Sub::sub = |own, other| own & !other;
}
