use std::ops::{Index, IndexMut};

use super::{Cell, DigitSet, Grid, Shape};

/// The digits that each cell may take: the most general question that a solver is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidates {
    shape: &'static Shape,
    sets: Box<[DigitSet]>,
}

impl Candidates {
    pub(crate) fn from_fn(shape: &'static Shape, mut set: impl FnMut(Cell) -> DigitSet) -> Self {
        Self { shape, sets: shape.cells().map(|cell| set(cell) & shape.digits()).collect() }
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.shape
    }

    /// Row by row.
    pub(crate) fn sets(&self) -> &[DigitSet] {
        &self.sets
    }
}

/// A filled cell has its digit and a blank has them all: nothing is struck yet.
impl From<&Grid> for Candidates {
    fn from(grid: &Grid) -> Self {
        let shape = grid.shape();
        Self::from_fn(shape, |cell| grid.get(cell).map_or(shape.digits(), DigitSet::only))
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
