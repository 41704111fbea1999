//! What stands on the board at one moment.

use std::ops::{Index, IndexMut};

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
        Self { rules: givens.rules().clone(), cells: shape.cells().map(state).collect() }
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

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape().cells().filter(|&cell| self[cell].value.is_none())
    }

    /// Whether the player has entered a value.
    pub(crate) fn has_entries(&self) -> bool {
        self.cells.iter().any(|state| state.value.is_some() && !state.given)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.empty_cells().next().is_none() && self.values().is_solved()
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
