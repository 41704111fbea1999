use std::ops::{Index, IndexMut};

use super::{Cell, DigitSet, Grid, Rules};

/// The digits that each cell may take: the most general question that a solver is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidates {
    rules: Rules,
    sets: Box<[DigitSet]>,
}

impl Candidates {
    pub(crate) fn from_fn(rules: impl Into<Rules>, mut set: impl FnMut(Cell) -> DigitSet) -> Self {
        let rules = rules.into();
        let digits = rules.digits();
        Self { sets: rules.cells().map(|cell| set(cell) & digits).collect(), rules }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Row by row.
    pub(crate) fn sets(&self) -> &[DigitSet] {
        &self.sets
    }
}

/// A filled cell has its digit and a blank has all that the rules permit: nothing is struck yet.
impl From<&Grid> for Candidates {
    fn from(grid: &Grid) -> Self {
        let rules = grid.rules();
        Self::from_fn(rules, |cell| grid.get(cell).map_or_else(|| rules.permitted(cell), DigitSet::only))
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.sets[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.sets[cell.index()]
    }
}
