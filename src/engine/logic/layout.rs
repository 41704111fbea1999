//! A shape's houses and peers as bit sets, built once for each size.

use std::sync::OnceLock;

use super::CellSet;
use super::bits::Places;
use crate::engine::board::{Cell, House, SIDES, Shape};

pub(crate) struct Layout {
    pub(crate) all: CellSet,
    pub(crate) houses: Vec<CellSet>,
    pub(crate) peers: Vec<CellSet>,
    /// For each cell: its box, row and column, and its own bit in each.
    pub(crate) seats: Vec<[(House, Places); 3]>,
    /// House by house: which of its cells lie in each other house.
    pub(crate) overlaps: Vec<Places>,
}

impl Layout {
    pub(crate) fn of(shape: &Shape) -> &'static Self {
        static LAYOUTS: [OnceLock<Layout>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        LAYOUTS[SIDES.partition_point(|&side| side < shape.side())].get_or_init(|| Self::build(shape))
    }

    fn build(shape: &Shape) -> Self {
        let set = |cells: &[Cell]| cells.iter().copied().collect();
        let seat = |cell, house| (house, 1 << shape.cells_in(house).partition_point(|&other| other < cell));
        let seats: Vec<_> = shape.cells().map(|cell| shape.houses_of(cell).map(|house| seat(cell, house))).collect();
        let house_count = shape.houses().count();
        let mut overlaps = vec![0; house_count * house_count];
        for own in &seats {
            for (house, bit) in own {
                own.iter().for_each(|(other, _)| overlaps[house.index() * house_count + other.index()] |= bit);
            }
        }
        Self {
            all: shape.cells().collect(),
            houses: shape.houses().map(|house| set(shape.cells_in(house))).collect(),
            peers: shape.cells().map(|cell| set(shape.peers(cell))).collect(),
            seats,
            overlaps,
        }
    }
}
