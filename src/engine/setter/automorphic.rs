//! The rarest 9×9 puzzles, which no digging or trading reaches: the hardest, and the sparsest with a quarter-turn symmetry.
//!
//! In an automorphic puzzle the digits turn with the cells, so whatever holds for one part of the board holds for the
//! others too. A random choice of such givens is far likelier than any other to have just one solution, and to leave no
//! easy way in.

use rand::RngExt;

use super::shuffle::relabelled;
use super::symmetry::Symmetry;
use super::{Criteria, Dealt, Random};
use crate::engine::board::{Cell, Classic, Digit, Grid};
use crate::engine::logic::Rating;
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

/// Ratings from here up are too rare among dug puzzles to wait for.
const STEEP: Rating = Rating::from_tenths(92);
const CENTRE: Cell = Cell::new(40);
const AT_ONCE: usize = 64;
/// A choice that has not found room for its givens after so many draws has none.
const DRAWS: usize = 300;

#[derive(Clone, Copy)]
pub(super) struct Automorphism {
    symmetry: Symmetry,
    /// The digit that each turns into, from 0.
    turned: [usize; 9],
    count: usize,
    /// No two givens of a box share a line, which starves the simple techniques.
    is_scattered: bool,
}

impl Automorphism {
    /// `None` for criteria that digging serves better.
    pub(super) fn suiting(criteria: &Criteria) -> Option<Self> {
        let is_steep = criteria.band().is_some_and(|band| *band.start() >= STEEP);
        match (criteria.symmetry, criteria.exact_givens()) {
            _ if criteria.board.side() != 9 => None,
            (symmetry @ Symmetry::Quarter, Some(count @ 20..=21)) => {
                Some(Self { symmetry, turned: [1, 2, 3, 0, 5, 6, 7, 4, 8], count, is_scattered: false })
            }
            (Symmetry::None | Symmetry::Rotate, None) if is_steep => Some(Self {
                symmetry: Symmetry::Rotate,
                turned: [1, 0, 3, 2, 5, 4, 7, 6, 8],
                count: 24,
                is_scattered: true,
            }),
            _ => None,
        }
    }

    /// A unique puzzle, if a batch of random choices holds one.
    pub(super) fn draw(self, random: &mut Random, cancel: &Cancel) -> Result<Option<Dealt>, Cancelled> {
        let grids: Vec<Grid> = (0..AT_ONCE).filter_map(|_| self.choose(random)).collect();
        match solver::check_many(&grids, cancel)?.iter().position(|&verdict| verdict == Verdict::Unique) {
            Some(at) => Dealt::solving(relabelled(Classic::nine(), &grids[at], random), cancel),
            None => Ok(None),
        }
    }

    fn choose(self, random: &mut Random) -> Option<Grid> {
        let mut grid = Grid::empty(Classic::nine());
        grid.set(CENTRE, Digit::new(9).filter(|_| self.count % 2 == 1));
        for _ in 0..DRAWS {
            let cell = Cell::new(random.random_range(0..81u32) as usize);
            self.add_orbit(&mut grid, cell, random.random_range(0..9u32) as usize, self.symmetry.order());
            if grid.filled_count() == self.count {
                return Some(grid);
            }
        }
        None
    }

    /// Gives `cell` and its next images, `left` in all, their digits, or leaves the grid alone if one does not fit.
    fn add_orbit(self, grid: &mut Grid, cell: Cell, digit: usize, left: usize) -> bool {
        if left == 0 {
            return true;
        }
        let (board, value) = (Classic::nine(), Some(Digit::from_index(digit)));
        let is_in_line = |peer| board.row(peer) == board.row(cell) || board.column(peer) == board.column(cell);
        let crowds = |peer| self.is_scattered && board.box_of(peer) == board.box_of(cell) && is_in_line(peer);
        let objects = |&peer: &Cell| grid.get(peer) == value || (grid.get(peer).is_some() && crowds(peer));
        if grid.get(cell).is_some() || board.peers(cell).iter().any(objects) {
            return false;
        }
        grid.set(cell, value);
        let fits = self.add_orbit(grid, self.symmetry.image(&board, cell), self.turned[digit], left - 1);
        grid.set(cell, value.filter(|_| fits));
        fits
    }
}
