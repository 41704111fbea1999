use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::engine::board::Cell;

/// Enough for 25×25.
const WORDS: usize = 10;

/// A set of cells of a board of any size.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn only(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    pub(crate) fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    pub(crate) fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    pub(crate) fn iter(self) -> CellSetIter {
        CellSetIter { rest: self, word: 0 }
    }
}

/// The cells of a set, in reading order.
#[derive(Clone)]
pub(crate) struct CellSetIter {
    rest: CellSet,
    word: usize,
}

impl Iterator for CellSetIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        loop {
            let word = self.rest.0.get_mut(self.word)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(Cell::new(self.word * 64 + bit));
            }
            self.word += 1;
        }
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = CellSetIter;

    fn into_iter(self) -> CellSetIter {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $assign_name:ident $assign:ident, $combine:expr) => {
        impl $assign_name for CellSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for index in 0..WORDS {
                    self.0[index] = $combine(self.0[index], other.0[index]);
                }
            }
        }

        impl $name for CellSet {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(Sub sub, SubAssign sub_assign, |ours: u64, theirs: u64| ours & !theirs);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}
