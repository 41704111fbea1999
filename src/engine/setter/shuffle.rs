//! A classic board's own symmetries: a shuffled puzzle looks new, and is solved by the same steps.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use crate::engine::board::{Cell, Classic, Digit, Grid, Mark};

pub(crate) struct Shuffle {
    board: Classic,
    cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl Shuffle {
    pub(crate) fn new(board: Classic, random: &mut Random) -> Self {
        let rows = shuffled_lines(board.side(), board.box_height(), random);
        let columns = shuffled_lines(board.side(), board.box_width(), random);
        let transposed = board.box_height() == board.box_width() && random.random();
        let image = |cell| {
            let (row, column) = (rows[board.row(cell)], columns[board.column(cell)]);
            if transposed { board.cell(column, row) } else { board.cell(row, column) }
        };
        Self { board, cells: board.cells().map(image).collect(), digits: shuffled_digits(board, random) }
    }

    pub(crate) fn mark(&self, mark: Mark) -> Mark {
        Mark::new(self.cells[mark.cell.index()], self.digits[mark.digit.index()])
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        debug_assert_eq!(grid.rules().as_classic(), Some(self.board));
        let mut shuffled = Grid::empty(self.board);
        for (cell, digit) in grid.filled() {
            let mark = self.mark(Mark::new(cell, digit));
            shuffled.set(mark.cell, Some(mark.digit));
        }
        shuffled
    }
}

/// The grid with its digits shuffled, and every given where it was.
pub(super) fn relabelled(board: Classic, grid: &Grid, random: &mut Random) -> Grid {
    Shuffle { board, cells: board.cells().collect(), digits: shuffled_digits(board, random) }.grid(grid)
}

fn shuffled_digits(board: Classic, random: &mut Random) -> Vec<Digit> {
    let mut digits: Vec<Digit> = board.digits().iter().collect();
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
