//! Digging: taking givens away, an orbit at a time, as long as one solution is left.

use super::Dealt;
use super::symmetry::{Orbit, Surplus};
use crate::engine::board::{Candidates, Cell, Digit, DigitSet, Grid, House, Houses, Mark};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

/// A puzzle with one solution, and the orbits that have yet to be tried.
pub(super) struct Dig {
    givens: TalliedGrid,
    solution: Grid,
    /// The next is the last.
    untried: Vec<Orbit>,
    /// `None` digs on until nothing is spare.
    surplus: Option<Surplus>,
}

impl Dig {
    pub(super) fn new(start: Dealt, untried: Vec<Orbit>, surplus: Option<Surplus>) -> Self {
        Self { givens: TalliedGrid::new(start.givens), solution: start.solution, untried, surplus }
    }

    pub(super) fn run(mut self, cancel: &Cancel) -> Result<Dealt, Cancelled> {
        while self.advance(cancel)? {}
        Ok(self.finish())
    }

    pub(super) fn finish(self) -> Dealt {
        Dealt { givens: self.givens.grid, solution: self.solution }
    }

    /// Digs up to and through the next orbit that takes a search. False once there is none.
    pub(super) fn advance(&mut self, cancel: &Cancel) -> Result<bool, Cancelled> {
        let Some(orbit) = self.next_doubt() else { return Ok(false) };
        let unique = match (&*orbit, self.solution.get(orbit[0])) {
            (&[cell], Some(digit)) => {
                solver::search(&denying(&self.givens.grid, Mark::new(cell, digit)), 1, cancel)?.count == 0
            }
            _ => solver::check(&self.givens.grid, cancel)? == Verdict::Unique,
        };
        self.settle(orbit, unique);
        Ok(true)
    }

    /// Finishes all the digs side by side, which fills the solver's lanes. Each ends as it would alone.
    pub(super) fn run_together(digs: &mut [Self], cancel: &Cancel) -> Result<(), Cancelled> {
        loop {
            let doubts: Vec<_> = digs.iter_mut().filter_map(|dig| Some((dig.next_doubt()?, dig))).collect();
            if doubts.is_empty() {
                return Ok(());
            }
            let grids: Vec<Grid> = doubts.iter().map(|(_, dig)| dig.givens.grid.clone()).collect();
            for ((orbit, dig), verdict) in doubts.into_iter().zip(solver::check_many(&grids, cancel)?) {
                dig.settle(orbit, verdict == Verdict::Unique);
            }
        }
    }

    /// Takes away the orbits that are plainly spare, and then one that may not be.
    fn next_doubt(&mut self) -> Option<Orbit> {
        while let Some(orbit) = self.untried.pop() {
            if self.surplus.is_some_and(|surplus| surplus.without(orbit).is_none()) {
                continue;
            }
            let mut plain = true;
            for &cell in orbit.iter() {
                plain &= self.givens.take(cell).is_some_and(|digit| self.givens.is_single(cell, digit));
            }
            if !plain {
                return Some(orbit);
            }
            self.settle(orbit, true);
        }
        None
    }

    fn settle(&mut self, orbit: Orbit, spare: bool) {
        if spare {
            self.surplus = self.surplus.and_then(|surplus| surplus.without(orbit));
        } else {
            orbit.iter().for_each(|&cell| self.givens.put(cell, self.solution.get(cell)));
        }
    }
}

/// The question whether the other givens of `grid` have a solution without `mark`.
pub(super) fn denying(grid: &Grid, mark: Mark) -> Candidates {
    let mut candidates = Candidates::from(grid);
    candidates[mark.cell] = grid.rules().permitted(mark.cell) - DigitSet::only(mark.digit);
    candidates
}

/// A grid without clashes, and the digits in each of its boxes, rows and columns.
///
/// It heeds no further rule. That is sound, since a digit that these houses force is forced under more rules too.
struct TalliedGrid {
    grid: Grid,
    held: Vec<DigitSet>,
}

fn box_row_and_column(houses: &Houses, cell: Cell) -> [House; 3] {
    *houses.houses_of(cell).first_chunk().expect("every cell has these three")
}

impl TalliedGrid {
    fn new(grid: Grid) -> Self {
        let houses: &Houses = grid.rules();
        let held_in = |house| houses.cells_in(house).iter().filter_map(|&cell| grid.get(cell)).collect();
        Self { held: houses.houses().take(3 * houses.side()).map(held_in).collect(), grid }
    }

    fn take(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.grid.get(cell)?;
        self.grid.set(cell, None);
        box_row_and_column(self.grid.rules(), cell).iter().for_each(|house| self.held[house.index()].remove(digit));
        Some(digit)
    }

    fn put(&mut self, cell: Cell, value: Option<Digit>) {
        let Some(digit) = value else { return };
        self.grid.set(cell, value);
        box_row_and_column(self.grid.rules(), cell).iter().for_each(|house| self.held[house.index()].insert(digit));
    }

    /// Whether `digit` is a naked or hidden single in the empty `cell`.
    fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        let houses: &Houses = self.grid.rules();
        let seen_from = |cell| {
            box_row_and_column(houses, cell).iter().fold(DigitSet::EMPTY, |seen, house| seen | self.held[house.index()])
        };
        let is_rival =
            |other: Cell| (other != cell) & self.grid.get(other).is_none() & !seen_from(other).contains(digit);
        let has_rival = |house| houses.cells_in(house).iter().fold(false, |found, &other| found | is_rival(other));
        seen_from(cell) | DigitSet::only(digit) == houses.digits()
            || !box_row_and_column(houses, cell).into_iter().all(has_rival)
    }
}
