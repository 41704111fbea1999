//! A board's own symmetries: a shuffled puzzle looks new, and is solved by the same steps.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use crate::engine::board::{Cell, Digit, Grid, Mark, Shape};

pub(crate) struct Shuffle {
    cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl Shuffle {
    pub(crate) fn new(shape: &Shape, random: &mut Random) -> Self {
        let rows = shuffled_lines(shape.side(), shape.box_height(), random);
        let columns = shuffled_lines(shape.side(), shape.box_width(), random);
        let transposed = shape.box_height() == shape.box_width() && random.random();
        let image = |cell| {
            let (row, column) = (rows[shape.row(cell)], columns[shape.column(cell)]);
            if transposed { shape.cell(column, row) } else { shape.cell(row, column) }
        };
        Self { cells: shape.cells().map(image).collect(), digits: shuffled_digits(shape, random) }
    }

    pub(crate) fn mark(&self, mark: Mark) -> Mark {
        Mark::new(self.cells[mark.cell.index()], self.digits[mark.digit.index()])
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::empty(grid.shape());
        for (cell, digit) in grid.filled() {
            let mark = self.mark(Mark::new(cell, digit));
            shuffled.set(mark.cell, Some(mark.digit));
        }
        shuffled
    }
}

/// The grid with its digits shuffled, and every given where it was.
pub(super) fn relabelled(grid: &Grid, random: &mut Random) -> Grid {
    Shuffle { cells: grid.shape().cells().collect(), digits: shuffled_digits(grid.shape(), random) }.grid(grid)
}

fn shuffled_digits(shape: &Shape, random: &mut Random) -> Vec<Digit> {
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    digits.shuffle(random);
    digits
}

/// The lines in a new order that keeps those of a box together.
fn shuffled_lines(side: usize, breadth: usize, random: &mut Random) -> Vec<usize> {
    let mut groups: Vec<Vec<usize>> =
        (0..side).step_by(breadth).map(|first| (first..first + breadth).collect()).collect();
    groups.shuffle(random);
    groups.iter_mut().for_each(|group| group.shuffle(random));
    groups.concat()
}
