//! The names of a board's digits, cells and houses, ready to fill the gaps of a sentence.

use super::messages::Place;
use crate::engine::board::{Alphabet, Cell, Digit, DigitSet, Grid, House, HouseKind, Shape};
use crate::engine::message::{Argument, Joint};

pub(crate) struct Names {
    shape: &'static Shape,
    alphabet: Alphabet,
}

impl Names {
    /// For the board that `grid` is on.
    pub(crate) fn new(grid: &Grid, alphabet: Alphabet) -> Self {
        Self { shape: grid.shape(), alphabet }
    }

    /// "7"
    pub(crate) fn digit(&self, digit: Digit) -> char {
        self.alphabet.symbol(digit)
    }

    /// "3, 5 and 9"
    pub(crate) fn all_of(&self, digits: DigitSet) -> Argument {
        Argument::list(Joint::And, digits.iter().map(|digit| self.digit(digit)))
    }

    /// "3, 5 or 9"
    pub(crate) fn one_of(&self, digits: DigitSet) -> Argument {
        Argument::list(Joint::Or, digits.iter().map(|digit| self.digit(digit)))
    }

    /// "row 2, column 3"
    pub(crate) fn cell(&self, cell: Cell) -> Argument {
        Place::Cell { row: self.shape.row(cell) + 1, column: self.shape.column(cell) + 1 }.into()
    }

    /// "row 5", "the top-left box". Other boards' boxes are named by their first cell.
    pub(crate) fn house(&self, house: House) -> Argument {
        let (kind, index) = self.shape.locate(house);
        let number = index + 1;
        match kind {
            HouseKind::Row => Place::Row { number },
            HouseKind::Column => Place::Column { number },
            HouseKind::Box if self.shape.side() == 9 => Place::Box { number },
            HouseKind::Box | HouseKind::Diagonal => Place::BoxAt { cell: self.cell(self.shape.cells_in(house)[0]) },
        }
        .into()
    }
}
