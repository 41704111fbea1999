//! The rules that are more than "these cells differ".

use crate::engine::board::{Cell, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Constraint {
    /// Each cell, row by row, takes one of these digits. A Sukaku prints them in place of givens.
    Sukaku(Box<[DigitSet]>),
}

impl Constraint {
    /// Those of `digits` that it permits in `cell`, whatever the other cells hold.
    pub(super) fn narrow(&self, cell: Cell, digits: DigitSet) -> DigitSet {
        match self {
            Self::Sukaku(sets) => digits & sets[cell.index()],
        }
    }
}
