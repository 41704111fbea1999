//! The candidates of one digit, numbered afresh so that a set of them fits one word on any board.

use crate::engine::board::{Cell, Digit, House, HouseKind};
use crate::engine::logic::CandidateGrid;

/// Bit `i` is the digit's `i`th candidate in reading order.
pub(super) type Spots = u128;

/// The steps that the search for one digit's layouts may take. No 9×9 comes near.
const EFFORT: usize = 20_000;

pub(super) struct Plane {
    pub(super) digit: Digit,
    cells: Vec<Cell>,
    /// The houses that still need the digit.
    pub(super) houses: Vec<Need>,
    /// For each candidate: its box, row, column and diagonals, as indexes into `houses`.
    pub(super) houses_of: Vec<Vec<usize>>,
    /// For each candidate: itself and those that share a house with it.
    pub(super) reach: Vec<Spots>,
}

#[derive(Clone, Copy)]
pub(super) struct Need {
    pub(super) house: House,
    pub(super) kind: HouseKind,
    pub(super) spots: Spots,
}

pub(super) fn each(mut spots: Spots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (spots != 0).then(|| spots.trailing_zeros() as usize);
        spots &= spots.wrapping_sub(1);
        lowest
    })
}

impl Plane {
    /// `None` if the digit has no candidates, or more than a word holds.
    pub(super) fn new(state: &CandidateGrid, digit: Digit) -> Option<Self> {
        let cells: Vec<Cell> = state.cells_with(digit).iter().collect();
        if cells.is_empty() || cells.len() > Spots::BITS as usize {
            return None;
        }
        let needy = state.houses().filter(|&house| state.places(house, digit) != 0);
        let mut houses: Vec<Need> = needy.map(|house| Need { house, kind: state.kind(house), spots: 0 }).collect();
        let index = |house| houses.partition_point(|need| need.house < house);
        let houses_of: Vec<Vec<usize>> =
            cells.iter().map(|&cell| state.houses_of(cell).iter().copied().map(index).collect()).collect();
        for (spot, own) in houses_of.iter().enumerate() {
            own.iter().for_each(|&house| houses[house].spots |= 1 << spot);
        }
        let reach =
            houses_of.iter().map(|own| own.iter().fold(0, |reach, &house| reach | houses[house].spots)).collect();
        Some(Self { digit, cells, houses, houses_of, reach })
    }

    pub(super) fn all(&self) -> Spots {
        Spots::MAX >> (Spots::BITS as usize - self.cells.len())
    }

    pub(super) fn cells(&self, spots: Spots) -> impl Iterator<Item = Cell> + Clone {
        each(spots).map(|spot| self.cells[spot])
    }

    /// The candidates that are proven to be in no layout: no way to put the digit once in each house uses them.
    pub(super) fn unusable(&self) -> Spots {
        let (mut used, mut unusable, mut effort) = (0, 0, EFFORT);
        for spot in each(self.all()) {
            if used >> spot & 1 == 0 {
                let open = self.all() & !self.reach[spot] & !unusable;
                let ended = self.lay_out(1 << spot, open, &mut effort, &mut |layout| {
                    used |= layout;
                    false
                });
                unusable |= Spots::from(ended) << spot;
            }
        }
        // With no layout at all the position is broken, and proves nothing worth saying.
        if used == 0 { 0 } else { unusable }
    }

    /// All the layouts, unless there are more than `most`.
    pub(super) fn layouts(&self, most: usize) -> Option<Vec<Spots>> {
        let mut layouts = Vec::new();
        let ended = self.lay_out(0, self.all(), &mut { EFFORT }, &mut |layout| {
            layouts.push(layout);
            layouts.len() <= most
        });
        ended.then_some(layouts)
    }

    /// Completes `placed` from `open` in each way, while `found` asks for more and `effort` lasts. True if it ended.
    fn lay_out(&self, placed: Spots, open: Spots, effort: &mut usize, found: &mut impl FnMut(Spots) -> bool) -> bool {
        let Some(less) = effort.checked_sub(1) else { return false };
        *effort = less;
        let unserved = self.houses.iter().filter(|need| need.spots & placed == 0);
        match unserved.map(|need| need.spots & open).min_by_key(|choices| choices.count_ones()) {
            None => found(placed),
            Some(choices) => {
                each(choices).all(|spot| self.lay_out(placed | 1 << spot, open & !self.reach[spot], effort, found))
            }
        }
    }
}
