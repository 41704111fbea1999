use std::fmt;
use std::sync::OnceLock;

use super::{Cell, DigitSet};

/// The cells of a square board, and their rows and columns. Which of them must differ is for the rules to say.
///
/// Each shape is built once and lives for good.
pub(crate) struct Shape {
    side: usize,
    /// Each cell's row and column: looking them up is quicker than dividing.
    places: Box<[[u8; 2]]>,
}

impl Shape {
    pub(crate) const LARGEST: usize = 25;

    /// `None` unless `side` is from 4 to 16, or 25.
    pub(crate) fn of(side: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Shape>; Shape::LARGEST + 1] = [const { OnceLock::new() }; Shape::LARGEST + 1];
        let place = |index: usize| [(index / side) as u8, (index % side) as u8];
        let build = || Self { side, places: (0..side * side).map(place).collect() };
        matches!(side, 4..=16 | Self::LARGEST).then(|| SHAPES[side].get_or_init(build))
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.side * self.side
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.side) - 1)
    }

    /// The columns and rows of the squarest table that holds every digit: for a cell's marks, or a keypad.
    pub(crate) fn digit_table(&self) -> (usize, usize) {
        let columns = (self.side - 1).isqrt() + 1;
        (columns, self.side.div_ceil(columns))
    }

    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// Rows and columns count from 0.
    pub(crate) fn cell(&self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.side + column)
    }

    pub(crate) fn row(&self, cell: Cell) -> usize {
        self.places[cell.index()][0].into()
    }

    pub(crate) fn column(&self, cell: Cell) -> usize {
        self.places[cell.index()][1].into()
    }

    /// The cell so far from `cell`, if it is on the board.
    pub(crate) fn beside(&self, cell: Cell, down: isize, across: isize) -> Option<Cell> {
        let moved = |index: usize, by| index.checked_add_signed(by).filter(|&index| index < self.side);
        Some(self.cell(moved(self.row(cell), down)?, moved(self.column(cell), across)?))
    }

    /// The cells that share an edge with `cell`, in reading order.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| self.beside(cell, down, across))
    }

    /// From `cell` on by equal steps, to the edge of the board.
    pub(crate) fn ray(&self, cell: Cell, down: isize, across: isize) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| self.beside(cell, down, across))
    }

    /// The name that players use: `r4c7`.
    pub(crate) fn cell_name(&self, cell: Cell) -> String {
        format!("r{}c{}", self.row(cell) + 1, self.column(cell) + 1)
    }

    /// The inverse of [`Self::cell_name`].
    pub(crate) fn parse_cell(&self, name: &str) -> Option<Cell> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.side);
        Some(self.cell(index(row)?, index(column)?))
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.side == other.side
    }
}

impl Eq for Shape {}

impl std::hash::Hash for Shape {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.side.hash(state);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side)
    }
}
