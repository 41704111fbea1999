//! The pigeonhole test. A search needs factorial time to see that ten digits do not fit into nine cells.

use crate::board::Shape;

const MOST: usize = 25;

/// Whether the cells of each house can take different digits. `cells` has their candidates, in reading order.
pub(super) fn every_house_fits(cells: &[u32]) -> bool {
    let Some(shape) = Shape::with_cell_count(cells.len()) else { return false };
    shape.houses().all(|house| {
        let mut matching = Matching { holders: [0; MOST], taken: 0 };
        shape.cells_in(house).iter().all(|cell| matching.seat(cells[cell.index()], &mut 0))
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
