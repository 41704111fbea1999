use std::fmt;
use std::sync::OnceLock;

use super::{Cell, DigitSet};

/// The board sizes.
pub(crate) const SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// Cells that hold each digit once. Boxes are numbered first, then rows, then columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

impl House {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Box,
    Row,
    Column,
}

impl HouseKind {
    pub(crate) const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
}

/// A board's houses, and the peers that follow from them.
///
/// Each shape is built once and lives for good, so copying a grid touches no shared counter.
pub(crate) struct Shape {
    side: usize,
    box_height: usize,
    houses: Vec<Vec<Cell>>,
    houses_of: Vec<[House; 3]>,
    peers: Vec<Vec<Cell>>,
}

impl Shape {
    /// `None` unless `side` is one of [`SIDES`].
    pub(crate) fn with_side(side: usize) -> Option<&'static Self> {
        SIDES.iter().position(|&known| known == side).map(Self::nth)
    }

    /// The 9×9 board.
    pub(crate) fn classic() -> &'static Self {
        Self::nth(2)
    }

    pub(crate) fn with_cell_count(cells: usize) -> Option<&'static Self> {
        SIDES.iter().position(|side| side * side == cells).map(Self::nth)
    }

    fn nth(index: usize) -> &'static Self {
        static SHAPES: [OnceLock<Shape>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        SHAPES[index].get_or_init(|| Self::build(SIDES[index]))
    }

    fn build(side: usize) -> Self {
        let box_height = side.isqrt();
        let box_width = side / box_height;
        let houses_of: Vec<[House; 3]> = (0..side * side)
            .map(|index| {
                let (row, column) = (index / side, index % side);
                let square = row / box_height * box_height + column / box_width;
                [square, side + row, 2 * side + column].map(House::new)
            })
            .collect();
        let mut houses = vec![Vec::new(); 3 * side];
        for (index, own) in houses_of.iter().enumerate() {
            own.iter().for_each(|house| houses[house.index()].push(Cell::new(index)));
        }
        let peers_of = |(index, own): (usize, &[House; 3])| {
            let mut peers: Vec<Cell> = own.iter().flat_map(|house| &houses[house.index()]).copied().collect();
            peers.retain(|peer| peer.index() != index);
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        let peers = houses_of.iter().enumerate().map(peers_of).collect();
        Self { side, box_height, houses, houses_of, peers }
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    /// Rows in a box.
    pub(crate) fn box_height(&self) -> usize {
        self.box_height
    }

    /// Columns in a box.
    pub(crate) fn box_width(&self) -> usize {
        self.side / self.box_height
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.side * self.side
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.side) - 1)
    }

    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// Rows and columns count from 0.
    pub(crate) fn cell(&self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.side + column)
    }

    pub(crate) fn row(&self, cell: Cell) -> usize {
        self.houses_of(cell)[1].index() - self.side
    }

    pub(crate) fn column(&self, cell: Cell) -> usize {
        self.houses_of(cell)[2].index() - 2 * self.side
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

    pub(crate) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        (0..self.houses.len()).map(House::new)
    }

    /// The house of a kind by its number, from 0.
    pub(crate) fn house(&self, kind: HouseKind, number: usize) -> House {
        House::new(kind as usize * self.side + number)
    }

    /// The inverse of [`Self::house`].
    pub(crate) fn locate(&self, house: House) -> (HouseKind, usize) {
        (HouseKind::ALL[house.index() / self.side], house.index() % self.side)
    }

    /// In reading order.
    pub(crate) fn cells_in(&self, house: House) -> &[Cell] {
        &self.houses[house.index()]
    }

    /// The cell's box, row and column.
    pub(crate) fn houses_of(&self, cell: Cell) -> [House; 3] {
        self.houses_of[cell.index()]
    }

    /// The other cells that share a house with `cell`, in reading order.
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    /// Whether two different cells share a house.
    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        let (ours, theirs) = (self.houses_of(one), self.houses_of(other));
        one != other && ours.iter().zip(theirs).any(|(&a, b)| a == b)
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
