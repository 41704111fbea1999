//! A board's houses as the bit sets and flat tables that the finders read.

use std::sync::{Arc, OnceLock};

use super::CellSet;
use super::bits::PlaceSet;
use super::order::Order;
use super::variants::VariantTables;
use crate::engine::board::{Cell, Classic, ConstraintKind, House, Houses, Rules, SIDES, Shape};

/// A house that a cell is in, and the cell's own bit in it.
pub(super) type Seat = (House, PlaceSet);

pub(super) struct HouseTables {
    pub(super) shape: &'static Shape,
    /// The proof that these are the houses of a classic board.
    pub(super) classic: Option<Classic>,
    /// The rules beyond the houses. Only a classic board and its Sukakus have none.
    pub(super) variant: Option<VariantTables>,
    pub(super) order: Order,
    pub(super) all: CellSet,
    pub(super) houses: Vec<CellSet>,
    /// House by house, each in reading order.
    cells: Vec<Cell>,
    /// The cells that share a house with each cell. A step names the houses that it rests on, so it uses no other
    /// peers.
    pub(super) peers: Vec<CellSet>,
    /// For each cell: its box, row and column.
    pub(super) seats: Vec<[Seat; 3]>,
    /// For each cell: its diagonals and extra houses. The list is empty on a board that has none.
    diagonal_seats: Vec<Vec<Seat>>,
    /// House by house: which of its cells lie in each other house.
    pub(super) overlaps: Vec<PlaceSet>,
}

impl HouseTables {
    /// That of a classic board is built once. Any other lives as long as the grids that share it.
    pub(super) fn of(rules: &Rules) -> Arc<Self> {
        static CLASSIC: [OnceLock<Arc<HouseTables>>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        // A Sukaku only takes candidates away. Once that is done, it is a position on its houses like any other.
        let is_sukaku = rules.constraints().iter().all(|constraint| constraint.kind() == ConstraintKind::Sukaku);
        match rules.classic_but_for_permitted().filter(|_| is_sukaku && !rules.has_unread_rules()) {
            Some(classic) => {
                let slot = &CLASSIC[SIDES.partition_point(|&side| side < classic.side())];
                Arc::clone(slot.get_or_init(|| Arc::new(Self::build(&classic, Some(classic), None, Order::classic()))))
            }
            None => Arc::new(Self::build(rules, None, Some(VariantTables::new(rules)), Order::variant(rules))),
        }
    }

    fn build(board: &Houses, classic: Option<Classic>, variant: Option<VariantTables>, order: Order) -> Self {
        let seat = |cell, house| (house, 1 << board.cells_in(house).partition_point(|&other| other < cell));
        let seats_of = |cell| board.houses_of(cell).iter().map(|&house| seat(cell, house)).collect();
        let seats: Vec<Vec<Seat>> = board.cells().map(seats_of).collect();
        let houses: Vec<CellSet> =
            board.houses().map(|house| board.cells_in(house).iter().copied().collect()).collect();
        let mut overlaps = vec![0; houses.len() * houses.len()];
        for own in &seats {
            for (house, bit) in own {
                own.iter().for_each(|(other, _)| overlaps[house.index() * houses.len() + other.index()] |= bit);
            }
        }
        let mates = |cell| board.houses_of(cell).iter().fold(CellSet::EMPTY, |all, house| all | houses[house.index()]);
        Self {
            shape: board.shape(),
            classic,
            variant,
            order,
            all: board.cells().collect(),
            cells: board.houses().flat_map(|house| board.cells_in(house)).copied().collect(),
            peers: board.cells().map(|cell| mates(cell).without(cell)).collect(),
            diagonal_seats: seats
                .iter()
                .filter(|_| houses.len() > 3 * board.side())
                .map(|own| own[3..].to_vec())
                .collect(),
            seats: seats.iter().map(|own| [own[0], own[1], own[2]]).collect(),
            houses,
            overlaps,
        }
    }

    #[inline]
    pub(super) fn cells_in(&self, house: House) -> &[Cell] {
        let side = self.shape.side();
        &self.cells[house.index() * side..][..side]
    }

    #[inline]
    pub(super) fn diagonal_seats(&self, cell: Cell) -> &[Seat] {
        self.diagonal_seats.get(cell.index()).map_or(&[], Vec::as_slice)
    }

    /// Shows `visit` each of the cell's seats. The first three are unrolled, which the hottest loops need.
    #[inline]
    pub(super) fn for_each_seat(&self, cell: Cell, mut visit: impl FnMut(House, PlaceSet)) {
        for (house, bit) in self.seats[cell.index()] {
            visit(house, bit);
        }
        for &(house, bit) in self.diagonal_seats(cell) {
            visit(house, bit);
        }
    }
}
