//! What stands on the board at one moment.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::survey::{LastSurvey, Survey};
use super::{Discs, Paints, Tint};
use crate::engine::board::{Cell, ConstraintKind, Digit, DigitSet, Grid, Rules, Shape};

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellState {
    pub(crate) value: Option<Digit>,
    /// The value belongs to the puzzle.
    pub(crate) given: bool,
    /// Pencil marks. A value hides them and keeps them.
    pub(crate) marks: DigitSet,
    /// Digits that were struck out of complete marks. Automatic marks leave them out.
    pub(crate) struck: DigitSet,
    /// The second kind of pencil mark, which no rule or tutor reads.
    pub(crate) notes: DigitSet,
    pub(crate) paints: Paints,
    pub(crate) discs: Discs,
    pub(crate) tint: Option<Tint>,
    /// A bit for each struck combination of the cage that the cell is in.
    pub(crate) combinations: u32,
}

impl CellState {
    /// Whether its marks are complete, where the rules allow these digits.
    pub(crate) fn accounts_for(&self, allowed: DigitSet) -> bool {
        allowed.is_subset(self.marks | self.struck)
    }
}

/// The state of every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    rules: Rules,
    cells: Box<[CellState]>,
    survey: LastSurvey,
}

impl Position {
    /// The givens, and the marks that belong to the puzzle.
    pub(crate) fn new(givens: &Grid) -> Self {
        let state = |cell| {
            let value = givens.get(cell);
            let marks = if value.is_some() { DigitSet::EMPTY } else { puzzle_marks(givens.rules(), cell) };
            CellState { value, given: value.is_some(), marks, ..CellState::default() }
        };
        let shape = givens.shape();
        Self { rules: givens.rules().clone(), cells: shape.cells().map(state).collect(), survey: LastSurvey::default() }
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.rules.shape()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn givens(&self) -> Grid {
        Grid::from_fn(&self.rules, |cell| self[cell].value.filter(|_| self[cell].given))
    }

    /// The givens and the player's values.
    pub(crate) fn values(&self) -> Grid {
        Grid::from_fn(&self.rules, |cell| self[cell].value)
    }

    pub(super) fn survey(&self) -> Arc<Survey> {
        self.survey.of(self.values())
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape().cells().filter(|&cell| self[cell].value.is_none())
    }

    /// Whether the player has entered a value.
    pub(crate) fn has_entries(&self) -> bool {
        self.cells.iter().any(|state| state.value.is_some() && !state.given)
    }

    /// The setter's solution, where it stands in for rules that could not be read. Other givens void it.
    pub(crate) fn published_solution(&self) -> Option<Grid> {
        let numbers = self.rules.presentation().filter(|own| own.has_unread_rules)?.solution.clone()?;
        Grid::new(&self.rules, numbers).filter(|grid| !grid.numbers().contains(&0) && grid.extends(&self.givens()))
    }

    pub(crate) fn is_solved(&self) -> bool {
        let is_right = || match self.published_solution() {
            Some(solution) => solution.numbers() == self.values().numbers(),
            None => self.survey().conflicts().is_empty(),
        };
        self.empty_cells().next().is_none() && is_right()
    }

    /// Whether a win would go by only some of the puzzle's rules.
    pub(crate) fn is_partly_checked(&self) -> bool {
        self.rules.has_unread_rules() && self.published_solution().is_none()
    }

    /// Whether it is full and obeys the known rules, and yet is not the setter's solution.
    pub(crate) fn breaks_unread_rules(&self) -> bool {
        self.empty_cells().next().is_none() && self.survey().conflicts().is_empty() && !self.is_solved()
    }
}

/// The marks that a cell starts with, and that erasing leaves: a Sukaku's, which are rules. Otherwise none.
pub(super) fn puzzle_marks(rules: &Rules, cell: Cell) -> DigitSet {
    if rules.has(ConstraintKind::Sukaku) { rules.permitted(cell) } else { DigitSet::EMPTY }
}

impl Index<Cell> for Position {
    type Output = CellState;

    fn index(&self, cell: Cell) -> &CellState {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for Position {
    fn index_mut(&mut self, cell: Cell) -> &mut CellState {
        &mut self.cells[cell.index()]
    }
}
