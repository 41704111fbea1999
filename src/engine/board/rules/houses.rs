//! Which cells must differ: the houses, and the peers that follow from them.

use std::ops::Deref;

use super::boxes::Boxes;
use crate::engine::board::{Cell, Shape};

/// Cells that hold each digit once. Boxes are numbered first, then rows, columns and all others.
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
    /// An extra region, such as a window of Windoku.
    Extra,
    /// The cells at one place in their boxes.
    Group,
}

impl HouseKind {
    /// The kinds that every cell has one house of.
    pub(crate) const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
}

/// The houses that a board has before any constraint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Plan {
    pub(super) shape: &'static Shape,
    pub(super) boxes: Boxes,
    pub(super) diagonals: [bool; 2],
}

/// The houses and peers that constraints add.
#[derive(Default)]
pub(super) struct Extras {
    pub(super) houses: Vec<(HouseKind, Vec<Cell>)>,
    /// Sets of cells that all differ, and are no house.
    pub(super) peers: Vec<Vec<Cell>>,
}

impl Extras {
    /// With these, the houses of any board still fit into 128 bits.
    pub(super) const MOST_HOUSES: usize = 48;
}

/// A board's houses and peers, as tables. It also answers for its [`Shape`].
#[derive(Clone)]
pub(crate) struct Houses {
    pub(super) plan: Plan,
    /// Each house's kind, and its number among those.
    names: Vec<(HouseKind, usize)>,
    cells_in: Vec<Vec<Cell>>,
    houses_of: Vec<Vec<House>>,
    peers: Vec<Vec<Cell>>,
    /// Each cell's peers again, as bits.
    sight: Vec<u64>,
    has_further_peers: bool,
}

impl Houses {
    pub(super) fn new(plan: Plan, extras: &Extras) -> Self {
        let (shape, side) = (plan.shape, plan.shape.side());
        let mut names: Vec<_> =
            HouseKind::ALL.into_iter().flat_map(|kind| (0..side).map(move |number| (kind, number))).collect();
        let mut cells_in: Vec<Vec<Cell>> = names.iter().map(|_| Vec::with_capacity(side)).collect();
        for cell in shape.cells() {
            let own = [plan.boxes.of(shape, cell), side + shape.row(cell), 2 * side + shape.column(cell)];
            own.into_iter().for_each(|house| cells_in[house].push(cell));
        }
        for (number, (corner, across)) in
            [(0, 1), (side - 1, -1)].into_iter().enumerate().filter(|&(number, _)| plan.diagonals[number])
        {
            names.push((HouseKind::Diagonal, number));
            cells_in.push(shape.ray(Cell::new(corner), 1, across).collect());
        }
        for (kind, cells) in &extras.houses {
            names.push((*kind, names.iter().filter(|name| name.0 == *kind).count()));
            cells_in.push(cells.clone());
            cells_in[names.len() - 1].sort_unstable();
        }
        let mut houses_of = vec![Vec::new(); shape.cell_count()];
        for (house, cells) in cells_in.iter().enumerate() {
            cells.iter().for_each(|cell| houses_of[cell.index()].push(House::new(house)));
        }

        let words = shape.cell_count().div_ceil(64);
        let mut sight = vec![0_u64; shape.cell_count() * words];
        let mut join = |cells: &Vec<Cell>| {
            let (mut all, mut is_new) = ([0_u64; Shape::LARGEST.pow(2).div_ceil(64)], false);
            cells.iter().for_each(|cell| all[cell.index() / 64] |= 1 << (cell.index() % 64));
            for cell in cells {
                for (seen, bits) in sight[cell.index() * words..][..words].iter_mut().zip(all) {
                    is_new |= bits & !*seen != 0;
                    *seen |= bits;
                }
            }
            is_new
        };
        cells_in.iter().for_each(|cells| _ = join(cells));
        let has_further_peers = extras.peers.iter().filter(|cells| join(cells)).count() > 0;
        let list = |(cell, seen): (Cell, &mut [u64])| {
            seen[cell.index() / 64] &= !(1 << (cell.index() % 64));
            let mut peers = Vec::with_capacity(seen.iter().map(|bits| bits.count_ones() as usize).sum());
            for (word, mut bits) in seen.iter().copied().enumerate() {
                while bits != 0 {
                    peers.push(Cell::new(word * 64 + bits.trailing_zeros() as usize));
                    bits &= bits - 1;
                }
            }
            peers
        };
        let peers = shape.cells().zip(sight.chunks_mut(words)).map(list).collect();
        Self { plan, names, cells_in, houses_of, peers, sight, has_further_peers }
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.plan.shape
    }

    /// The rows and the columns in a box. `None` for a jigsaw, and without boxes.
    pub(crate) fn box_size(&self) -> Option<(usize, usize)> {
        match self.plan.boxes {
            Boxes::Oblong { height } => Some((height, self.side() / height)),
            Boxes::Jigsaw(_) | Boxes::None => None,
        }
    }

    /// Where it is false, the houses of the kind `Box` are the rows once more.
    pub(crate) fn has_boxes(&self) -> bool {
        self.plan.boxes != Boxes::None
    }

    /// Whether the diagonal from the top left corner is a house, and the one from the top right.
    pub(crate) fn diagonals(&self) -> [bool; 2] {
        self.plan.diagonals
    }

    /// Whether either is.
    pub(crate) fn has_diagonals(&self) -> bool {
        self.plan.diagonals.contains(&true)
    }

    /// Whether some cells must differ though they share no house.
    pub(crate) fn has_further_peers(&self) -> bool {
        self.has_further_peers
    }

    pub(crate) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<> {
        (0..self.cells_in.len()).map(House::new)
    }

    /// The house of a kind by its number, from 0.
    pub(crate) fn house(&self, kind: HouseKind, number: usize) -> House {
        match kind {
            HouseKind::Box | HouseKind::Row | HouseKind::Column => House::new(kind as usize * self.side() + number),
            _ => House::new(self.names.iter().take_while(|&&name| name != (kind, number)).count()),
        }
    }

    /// The inverse of [`Self::house`].
    pub(crate) fn locate(&self, house: House) -> (HouseKind, usize) {
        self.names[house.index()]
    }

    /// In reading order.
    pub(crate) fn cells_in(&self, house: House) -> &[Cell] {
        &self.cells_in[house.index()]
    }

    /// The cell's box, row and column, then its other houses.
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
        self.peer_bits(one)[other.index() / 64] >> (other.index() % 64) & 1 != 0
    }

    /// [`Self::peers`], with a bit for each cell of the board.
    pub(crate) fn peer_bits(&self, cell: Cell) -> &[u64] {
        let words = self.cell_count().div_ceil(64);
        &self.sight[cell.index() * words..][..words]
    }
}

impl Deref for Houses {
    type Target = Shape;

    fn deref(&self) -> &Shape {
        self.plan.shape
    }
}
