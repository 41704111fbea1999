use super::Digit;

/// A cell, numbered row by row from 0. Its row and column are the shape's to tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A digit in a cell: a pencil mark, or a value to place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Mark {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
