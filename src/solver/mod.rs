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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        })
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
