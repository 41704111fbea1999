//! Pencil marks: which of them count, filling them in, striking them, and finding the unique ones.
//!
//! A mark that a value rules out stays in its cell, so that it is back when the value goes. Until then it counts
//! for nothing. A cell's marks are *complete* if each digit that the rules allow there is marked or was struck out.
//! Otherwise they are *partial*, and say nothing about the digits that they leave out.

use super::{Position, Tint};
use crate::engine::board::{Candidates, Cell, Digit, DigitSet, Mark};

impl Position {
    /// The cells whose value breaks a rule.
    pub(crate) fn conflicts(&self) -> Vec<Cell> {
        self.survey().conflicts().to_vec()
    }

    /// The marks of an empty cell that no value rules out.
    pub(crate) fn shown_marks(&self, cell: Cell) -> DigitSet {
        if self[cell].value.is_some() { DigitSet::EMPTY } else { self[cell].marks & self.survey().allowed(cell) }
    }

    /// The position without the marks and notes that its values rule out.
    pub(crate) fn as_shown(&self) -> Self {
        let (survey, mut shown) = (self.survey(), self.clone());
        for cell in self.empty_cells() {
            let allowed = survey.allowed(cell);
            shown[cell].marks &= allowed;
            shown[cell].notes &= allowed;
        }
        shown
    }

    /// What each cell can take: its value, or what the rules allow, less what was struck from complete marks.
    pub(crate) fn candidates(&self) -> Candidates {
        let survey = self.survey();
        Candidates::from_fn(self.rules(), |cell| match self[cell].value {
            Some(value) => DigitSet::only(value),
            None if self[cell].accounts_for(survey.allowed(cell)) => survey.allowed(cell) & self[cell].marks,
            None => survey.allowed(cell),
        })
    }

    /// For each cell, the marks that are its last candidate, or the last place of their digit in a house.
    pub(crate) fn unique_marks(&self) -> Candidates {
        let (rules, candidates, shown) = (self.rules(), self.candidates(), self.as_shown());
        let marks = |cell: Cell| if self[cell].value.is_some() { DigitSet::EMPTY } else { shown[cell].marks };
        // Of partial marks, only one that stands all alone is taken at its word: one of a pair in a box is not.
        let stands_alone = |cell| rules.peers(cell).iter().all(|&peer| (marks(peer) & marks(cell)).is_empty());
        let is_last = |cell| marks(cell).len() == 1 && (candidates[cell].len() == 1 || stands_alone(cell));
        let mut unique = Candidates::from_fn(rules, |cell| if is_last(cell) { marks(cell) } else { DigitSet::EMPTY });
        for house in rules.houses() {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in rules.cells_in(house) {
                twice |= once & candidates[cell];
                once |= candidates[cell];
            }
            rules.cells_in(house).iter().for_each(|&cell| unique[cell] |= marks(cell) - twice);
        }
        unique
    }

    /// The unique marks, less those that share a cell and those that would clash with each other.
    pub(super) fn promotable(&self) -> Vec<Mark> {
        let (rules, unique) = (self.rules(), self.unique_marks());
        let contested = |mark: &Mark| rules.peers(mark.cell).iter().any(|&peer| unique[peer] == unique[mark.cell]);
        let sole = rules.cells().filter_map(|cell| Some(Mark::new(cell, unique[cell].single()?)));
        let mut values = self.values();
        // Two digits that each fit a cage or a line may break it together.
        let fits = |mark: &Mark| {
            let is_allowed = values.allowed(mark.cell).contains(mark.digit);
            values.set(mark.cell, is_allowed.then_some(mark.digit));
            is_allowed
        };
        sole.filter(|mark| !contested(mark)).filter(fits).collect()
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

    /// Gives an empty cell these marks as complete ones. Those that a value rules out stay as they are.
    pub(crate) fn write_marks(&mut self, cell: Cell, marks: DigitSet) {
        let allowed = self.survey().allowed(cell);
        let state = &mut self[cell];
        state.marks = (state.marks - allowed) | marks;
        state.struck = (state.struck | allowed) - marks;
        state.struck -= state.marks;
    }

    pub(super) fn mark_all(&mut self) {
        self.shape().cells().for_each(|cell| self[cell].struck = DigitSet::EMPTY);
        self.mark_afresh(&self.empty_cells().collect::<Vec<_>>());
    }

    /// Marks all that the rules allow, and forgets what was struck.
    pub(super) fn mark_afresh(&mut self, cells: &[Cell]) {
        let survey = self.survey();
        for &cell in cells {
            self[cell].marks = survey.allowed(cell);
            self[cell].struck = DigitSet::EMPTY;
        }
    }
}
