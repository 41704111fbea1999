//! The pigeonhole test. A search needs factorial time to see that ten digits do not fit into nine cells.

use crate::engine::board::{Houses, Shape};

const MOST: usize = Shape::LARGEST;

/// Whether the cells of each house can take different digits. `cells` has their candidates, in reading order.
pub(super) fn every_house_fits(houses: &Houses, cells: &[u32]) -> bool {
    houses.houses().all(|house| {
        // Fixed cells cannot move on, so only the digits that they leave are shared out. No branch: half are fixed.
        let (mut open, mut length, mut fixed) = ([0; MOST], 0, 0);
        for cell in houses.cells_in(house) {
            let set = cells[cell.index()];
            open[length] = set;
            length += usize::from(!set.is_power_of_two());
            fixed |= set * u32::from(set.is_power_of_two());
        }
        let mut matching = Matching { holders: [0; MOST], taken: 0 };
        open[..length].iter().all(|set| matching.seat(set & !fixed, &mut 0))
    })
}

struct Matching {
    /// For each taken digit, the candidates of the cell that has it.
    holders: [u32; MOST],
    taken: u32,
}

impl Matching {
    /// Finds a digit for a cell, moving other cells on where it must: an augmenting path.
    fn seat(&mut self, candidates: u32, tried: &mut u32) -> bool {
        let free = candidates & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.holders[free.trailing_zeros() as usize] = candidates;
            return true;
        }
        while candidates & !*tried != 0 {
            let digit = (candidates & !*tried).trailing_zeros() as usize;
            *tried |= 1 << digit;
            if self.seat(self.holders[digit], tried) {
                self.holders[digit] = candidates;
                return true;
            }
        }
        false
    }
}
