//! The walk to fewer givens than digging leaves.
//!
//! It drops a given, which lets in a few solutions. Then it trades one given for another, again and again: it lists
//! the solutions without the old one, and gives the digit that the fewest of them share. When only one does, the
//! puzzle is unique again.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::symmetry::{Orbit, Surplus, Symmetry};
use super::{Dealt, Random};
use crate::board::{Digit, Grid};
use crate::solver::{self, Cancel, Cancelled};

/// The most solutions worth listing for one trade.
const MOST_LISTED: u64 = 500;

pub(super) struct Walk {
    symmetry: Symmetry,
    target: usize,
    givens: Grid,
    given: Vec<Orbit>,
    blank: Vec<Orbit>,
    unique: bool,
    /// The solutions of the last listing, end to end.
    listed: Vec<u8>,
}

impl Walk {
    /// Starts from a unique puzzle.
    pub(super) fn new(givens: Grid, symmetry: Symmetry, target: usize) -> Self {
        let (given, blank) = symmetry.orbits(givens.shape()).iter().partition(|orbit| givens.get(orbit[0]).is_some());
        Self { symmetry, target, givens, given, blank, unique: true, listed: Vec::new() }
    }

    /// Tries one drop or trade, and gives the puzzle if that made it unique.
    pub(super) fn step(&mut self, random: &mut Random, cancel: &Cancel) -> Result<Option<Dealt>, Cancelled> {
        let at = random.random_range(0..self.given.len() as u32) as usize;
        let old = self.given[at];
        let mut rest = self.givens.clone();
        old.iter().for_each(|&cell| rest.set(cell, None));
        if !self.list(&rest, MOST_LISTED * (old.len() * old.len()) as u64, cancel)? {
            return Ok(None);
        }
        if self.unique && Surplus::new(self.symmetry, &self.given, self.target).without(old).is_some() {
            self.blank.push(self.given.swap_remove(at));
            self.unique = self.solutions().len() == 1;
            self.givens = rest;
        } else if let Some((new, digits, sharing)) = self.rarest(old.len(), random) {
            std::mem::swap(&mut self.given[at], &mut self.blank[new]);
            self.given[at].iter().zip(digits).for_each(|(&cell, digit)| rest.set(cell, Digit::new(digit)));
            self.unique = sharing == 1;
            self.givens = rest;
        } else {
            return Ok(None);
        }
        if !self.unique {
            return Ok(None);
        }
        Ok(solver::solve(&self.givens, cancel)?.map(|solution| Dealt { givens: self.givens.clone(), solution }))
    }

    /// False if there are more than `most`.
    fn list(&mut self, grid: &Grid, most: u64, cancel: &Cancel) -> Result<bool, Cancelled> {
        self.listed.clear();
        solver::for_each_solution(&grid.into(), most + 1, cancel, &mut |solution| self.listed.extend(solution))?;
        Ok(self.solutions().len() as u64 <= most)
    }

    fn solutions(&self) -> std::slice::ChunksExact<'_, u8> {
        self.listed.chunks_exact(self.givens.shape().cell_count())
    }

    /// A blank orbit of `len` cells and digits for it, with how few of the listed solutions have them.
    fn rarest(&self, len: usize, random: &mut Random) -> Option<(usize, [u8; 4], usize)> {
        let mut choices = Vec::new();
        let mut fewest = usize::MAX;
        for (at, orbit) in self.blank.iter().enumerate().filter(|(_, orbit)| orbit.len() == len) {
            let digits_of =
                |solution: &[u8]| orbit.iter().rev().fold(0, |key, cell| key << 8 | u32::from(solution[cell.index()]));
            let mut keys: Vec<u32> = self.solutions().map(digits_of).collect();
            keys.sort_unstable();
            for run in keys.chunk_by(|a, b| a == b) {
                if run.len() < fewest {
                    fewest = run.len();
                    choices.clear();
                }
                if run.len() == fewest {
                    choices.push((at, run[0].to_le_bytes(), fewest));
                }
            }
        }
        choices.choose(random).copied()
    }
}
