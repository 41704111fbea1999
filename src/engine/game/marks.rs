//! Pencil marks: filling them in, striking them, and finding the unique ones.

use super::{Position, Tint};
use crate::engine::board::{Candidates, Cell, Digit, DigitSet, Mark};

impl Position {
    /// The cells whose value a peer holds too.
    pub(crate) fn conflicts(&self) -> Vec<Cell> {
        let values = self.values();
        self.shape().cells().filter(|&cell| values.clashes(cell)).collect()
    }

    /// What each cell can take in the player's eyes: its value, its marks, or with none what the rules allow.
    pub(crate) fn candidates(&self) -> Candidates {
        let values = self.values();
        Candidates::from_fn(self.shape(), |cell| match self[cell].value {
            Some(value) => DigitSet::only(value),
            None if self[cell].marks.is_empty() => values.allowed(cell),
            None => self[cell].marks & values.allowed(cell),
        })
    }

    /// For each cell, the marks that are alone in it, or the only ones of their digit in a house.
    pub(crate) fn unique_marks(&self) -> Candidates {
        let shape = self.shape();
        let alone = |cell| self.shown_marks(cell).single().map_or(DigitSet::EMPTY, DigitSet::only);
        let mut unique = Candidates::from_fn(shape, alone);
        for house in shape.houses() {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in shape.cells_in(house) {
                twice |= once & self.shown_marks(cell);
                once |= self.shown_marks(cell);
            }
            shape.cells_in(house).iter().for_each(|&cell| unique[cell] |= self.shown_marks(cell) - twice);
        }
        unique
    }

    /// The unique marks, less those that share a cell and those that would clash with each other.
    pub(super) fn promotable(&self) -> Vec<Mark> {
        let (shape, unique) = (self.shape(), self.unique_marks());
        let contested = |mark: &Mark| shape.peers(mark.cell).iter().any(|&peer| unique[peer] == unique[mark.cell]);
        let sole = shape.cells().filter_map(|cell| Some(Mark::new(cell, unique[cell].single()?)));
        sole.filter(|mark| !contested(mark)).collect()
    }

    pub(super) fn tint_unique(&mut self) {
        let unique = self.unique_marks();
        for cell in self.shape().cells().filter(|&cell| !unique[cell].is_empty()) {
            self[cell].tint = Some(Tint::Cyan);
        }
    }

    pub(super) fn strike(&mut self, cell: Cell, digit: Digit) {
        self[cell].marks.remove(digit);
        self[cell].struck.insert(digit);
    }

    pub(super) fn write_marks(&mut self, cell: Cell, marks: DigitSet) {
        self[cell].marks = marks;
        self[cell].struck -= marks;
    }

    pub(super) fn mark_all(&mut self) {
        self.shape().cells().for_each(|cell| self[cell].struck = DigitSet::EMPTY);
        self.mark_afresh(&self.empty_cells().collect::<Vec<_>>());
    }

    /// Marks all that the rules allow, and forgets what was struck.
    pub(super) fn mark_afresh(&mut self, cells: &[Cell]) {
        let values = self.values();
        for &cell in cells {
            self[cell].marks = values.allowed(cell);
            self[cell].struck = DigitSet::EMPTY;
        }
    }
}
