//! Search: whether a grid has solutions, how many, and which.
#![allow(clippy::needless_range_loop, reason = "the kernels index several arrays alike, in loops that must unroll")]

mod boxes;
mod cancel;
mod dispatch;
mod lanes;
mod matching;
#[cfg(test)]
pub(crate) mod reference;
mod simd;
mod sweep;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use cancel::{Cancel, Cancelled};
use dispatch::Engine;
use simd::Backend;

use crate::engine::board::{Candidates, Grid};
use crate::engine::error::Error;

/// How many solutions a puzzle has.
///
/// ```
/// assert_eq!(sudoku_studio::Verdict::Unique.to_string(), "unique");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
}

impl Verdict {
    fn of_count(count: u64) -> Self {
        match count {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// What a search found before it reached its limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) count: u64,
    /// Some solution. Which of several is up to the kernel.
    pub(crate) first: Option<Grid>,
}

impl Found {
    /// Only a search with a limit of 2 or more can tell `Unique`.
    pub(crate) fn verdict(&self) -> Verdict {
        Verdict::of_count(self.count)
    }
}

/// The numbers of a 9×9 grid row by row, 0 for a blank.
pub(crate) type Nine = [u8; 81];

/// Refuses a `SUDOKU_SIMD` that cannot be obeyed. The searches themselves would pass over it.
pub(crate) fn check_environment() -> Result<(), Error> {
    Backend::forced().map(drop)
}

/// Counts solutions up to `limit`, and keeps one.
pub(crate) fn search(start: &Candidates, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
    search_within(start, limit, u64::MAX, cancel)?.ok_or(Cancelled)
}

/// Like [`search`], but `None` if that takes more than `guesses`. Their number is the same on every CPU.
pub(crate) fn search_within(
    start: &Candidates,
    limit: u64,
    guesses: u64,
    cancel: &Cancel,
) -> Result<Option<Found>, Cancelled> {
    Engine::new(cancel).search(start.into(), limit, guesses)
}

/// Shows `visit` the numbers of each solution, up to `limit`, and counts them. Their order is the same on every CPU.
pub(crate) fn for_each_solution(
    start: &Candidates,
    limit: u64,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&[u8]),
) -> Result<u64, Cancelled> {
    Engine::new(cancel).list(start.into(), limit, limit, visit)
}

pub(crate) fn solve(grid: &Grid, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    Ok(Engine::new(cancel).search(grid.into(), 1, u64::MAX)?.ok_or(Cancelled)?.first)
}

pub(crate) fn check(grid: &Grid, cancel: &Cancel) -> Result<Verdict, Cancelled> {
    Engine::new(cancel).count(grid.into(), 2).map(Verdict::of_count)
}

/// The number of solutions up to `limit`, where there may be millions.
pub(crate) fn count(grid: &Grid, limit: u64, cancel: &Cancel) -> Result<u64, Cancelled> {
    Engine::new(cancel).count_far(grid, limit)
}

/// Several times as fast as [`check`] on from about 50 9×9 grids on.
pub(crate) fn check_many(grids: &[Grid], cancel: &Cancel) -> Result<Vec<Verdict>, Cancelled> {
    match grids.iter().map(|grid| grid.numbers().try_into()).collect::<Result<Vec<&Nine>, _>>() {
        Ok(nines) => check_nines(&nines, cancel),
        Err(_) => grids.iter().map(|grid| check(grid, cancel)).collect(),
    }
}

pub(crate) fn check_nines(grids: &[&Nine], cancel: &Cancel) -> Result<Vec<Verdict>, Cancelled> {
    Ok(Engine::new(cancel).count_nines(grids, 2)?.into_iter().map(Verdict::of_count).collect())
}

/// A solution of each grid, which depends on that grid alone.
pub(crate) fn solve_nines(grids: &[&Nine], cancel: &Cancel) -> Result<Vec<Option<Nine>>, Cancelled> {
    Engine::new(cancel).solve_nines(grids)
}
