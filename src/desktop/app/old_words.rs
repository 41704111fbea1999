//! English for the last callers that do not use `Names` and the catalogue yet.

use crate::engine::board::{Alphabet, Cell, Digit, DigitSet, House, Rules};

pub(crate) struct Words(crate::engine::logic::Names);

impl Words {
    pub(crate) fn new(rules: impl Into<Rules>, alphabet: Alphabet) -> Self {
        Self(crate::engine::logic::Names::new(&crate::engine::board::Grid::empty(rules), alphabet))
    }

    pub(crate) fn digit(&self, digit: Digit) -> char {
        self.0.digit(digit)
    }

    pub(crate) fn all_of(&self, digits: DigitSet) -> String {
        told(self.0.all_of(digits))
    }

    pub(crate) fn one_of(&self, digits: DigitSet) -> String {
        told(self.0.one_of(digits))
    }

    pub(crate) fn cell(&self, cell: Cell) -> String {
        told(self.0.cell(cell))
    }

    pub(crate) fn house(&self, house: House) -> String {
        told(self.0.house(house))
    }
}

fn told(name: crate::engine::message::Argument) -> String {
    crate::documents::words::text!("common-verbatim", text = name)
}
