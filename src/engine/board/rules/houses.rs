//! Which cells must differ: the houses, and the peers that follow from them.

use std::ops::Deref;

use super::boxes::Boxes;
use crate::engine::board::{Cell, Shape};

/// Cells that hold each digit once. Boxes are numbered first, then rows, columns and diagonals.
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
    /// Also a jigsaw's region.
    Box,
    Row,
    Column,
    /// The first falls from the top left corner, and the second from the top right one.
    Diagonal,
}

impl HouseKind {
    /// The kinds that every cell has one house of.
    pub(crate) const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
}

/// All that is chosen about a board's houses and peers. The tables follow from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Plan {
    pub(super) shape: &'static Shape,
    pub(super) boxes: Boxes,
    pub(super) diagonals: bool,
    /// Pairs that must differ though they may share no house. Each is in order, and so is the list.
    pub(super) further_peers: Vec<[Cell; 2]>,
}

/// A board's houses and peers, as tables. It also answers for its [`Shape`].
#[derive(Clone)]
pub(crate) struct Houses {
    pub(super) plan: Plan,
    cells_in: Vec<Vec<Cell>>,
    houses_of: Vec<Vec<House>>,
    peers: Vec<Vec<Cell>>,
    /// A bit for each pair of cells.
    sight: Vec<u64>,
}

impl Houses {
    pub(super) fn new(plan: Plan) -> Self {
        let (shape, side) = (plan.shape, plan.shape.side());
        let houses_of = |cell| {
            let (row, column) = (shape.row(cell), shape.column(cell));
            let diagonals = [row == column, row + column == side - 1].into_iter().zip(3 * side..);
            let diagonals = diagonals.filter(|&(is_on, _)| is_on && plan.diagonals).map(|(_, house)| house);
            let lines = [plan.boxes.of(shape, cell), side + row, 2 * side + column];
            lines.into_iter().chain(diagonals).map(House::new).collect()
        };
        let houses_of: Vec<Vec<House>> = shape.cells().map(houses_of).collect();
        let mut cells_in = vec![Vec::new(); 3 * side + 2 * usize::from(plan.diagonals)];
        for (cell, own) in shape.cells().zip(&houses_of) {
            own.iter().for_each(|house| cells_in[house.index()].push(cell));
        }
        let mates = |own: &Vec<House>| own.iter().flat_map(|house| &cells_in[house.index()]).copied().collect();
        let mut peers: Vec<Vec<Cell>> = houses_of.iter().map(mates).collect();
        for &[one, other] in &plan.further_peers {
            peers[one.index()].push(other);
            peers[other.index()].push(one);
        }
        let mut sight = vec![0; (shape.cell_count() * shape.cell_count()).div_ceil(64)];
        for (cell, peers) in shape.cells().zip(&mut peers) {
            peers.retain(|&peer| peer != cell);
            peers.sort_unstable();
            peers.dedup();
            for bit in peers.iter().map(|peer| cell.index() * shape.cell_count() + peer.index()) {
                sight[bit / 64] |= 1 << (bit % 64);
            }
        }
        Self { plan, cells_in, houses_of, peers, sight }
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.plan.shape
    }

    /// The rows and the columns in a box. `None` for a jigsaw.
    pub(crate) fn box_size(&self) -> Option<(usize, usize)> {
        match self.plan.boxes {
            Boxes::Oblong { height } => Some((height, self.side() / height)),
            Boxes::Jigsaw(_) => None,
        }
    }

    /// Whether the two long diagonals are houses, as in Sudoku X.
    pub(crate) fn has_diagonals(&self) -> bool {
        self.plan.diagonals
    }

    /// Whether some cells must differ though they share no house.
    pub(crate) fn has_further_peers(&self) -> bool {
        !self.plan.further_peers.is_empty()
    }

    pub(crate) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<> {
        (0..self.cells_in.len()).map(House::new)
    }

    /// The house of a kind by its number, from 0.
    pub(crate) fn house(&self, kind: HouseKind, number: usize) -> House {
        House::new(kind as usize * self.side() + number)
    }

    /// The inverse of [`Self::house`].
    pub(crate) fn locate(&self, house: House) -> (HouseKind, usize) {
        let kind = HouseKind::ALL.get(house.index() / self.side()).copied();
        (kind.unwrap_or(HouseKind::Diagonal), house.index() % self.side())
    }

    /// In reading order.
    pub(crate) fn cells_in(&self, house: House) -> &[Cell] {
        &self.cells_in[house.index()]
    }

    /// The cell's box, row and column, then the diagonals that it lies on.
    pub(crate) fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index()]
    }

    pub(crate) fn box_of(&self, cell: Cell) -> House {
        self.houses_of(cell)[0]
    }

    /// The cells that must differ from `cell`, in reading order.
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    /// Whether the two are peers. No cell sees itself.
    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        let bit = one.index() * self.cell_count() + other.index();
        self.sight[bit / 64] >> (bit % 64) & 1 != 0
    }
}

impl Deref for Houses {
    type Target = Shape;

    fn deref(&self) -> &Shape {
        self.plan.shape
    }
}
