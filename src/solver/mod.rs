//! Search: whether a grid has solutions, how many, and which.

mod cancel;
pub(crate) mod reference;

use std::fmt;

pub(crate) use cancel::{Cancel, Cancelled};

use crate::board::{Candidates, Grid};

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
        match self.count {
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        }
    }
}

/// Counts solutions up to `limit`, and keeps one.
pub(crate) fn search(start: &Candidates, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
    reference::search(start, limit, cancel)
}

pub(crate) fn solve(grid: &Grid, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    Ok(search(&grid.into(), 1, cancel)?.first)
}

pub(crate) fn check(grid: &Grid, cancel: &Cancel) -> Result<Verdict, Cancelled> {
    Ok(search(&grid.into(), 2, cancel)?.verdict())
}

/// The numbers of a 9×9 grid row by row, 0 for a blank.
pub(crate) type Nine = [u8; 81];

/// Like [`search`], but `None` if that takes more than `guesses`.
pub(crate) fn search_within(
    start: &Candidates,
    limit: u64,
    guesses: u64,
    cancel: &Cancel,
) -> Result<Option<Found>, Cancelled> {
    let mut found = Found::default();
    let ended = reference::walk(start, limit, guesses, cancel, &mut |grid| {
        found.count += 1;
        found.first.get_or_insert(grid);
    })?;
    Ok(ended.then_some(found))
}

/// Shows `visit` the numbers of each solution, up to `limit`, and counts them.
pub(crate) fn for_each_solution(
    start: &Candidates,
    limit: u64,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&[u8]),
) -> Result<u64, Cancelled> {
    let mut count = 0;
    reference::walk(start, limit, u64::MAX, cancel, &mut |grid| {
        count += 1;
        visit(grid.numbers());
    })?;
    Ok(count)
}

pub(crate) fn check_many(grids: &[Grid], cancel: &Cancel) -> Result<Vec<Verdict>, Cancelled> {
    grids.iter().map(|grid| check(grid, cancel)).collect()
}

pub(crate) fn check_nines(grids: &[&Nine], cancel: &Cancel) -> Result<Vec<Verdict>, Cancelled> {
    grids.iter().filter_map(|&&grid| Grid::from_numbers(grid)).map(|grid| check(&grid, cancel)).collect()
}

pub(crate) fn solve_nines(grids: &[&Nine], cancel: &Cancel) -> Result<Vec<Option<Grid>>, Cancelled> {
    grids.iter().filter_map(|&&grid| Grid::from_numbers(grid)).map(|grid| solve(&grid, cancel)).collect()
}
