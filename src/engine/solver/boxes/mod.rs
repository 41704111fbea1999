//! The kernel for one puzzle of any size: a sweep of all boxes at once, and a depth-first search round it.
//! It takes the same steps on every back end.

mod board;
mod node;
mod search;
mod weights;

use search::Search;

use super::simd::{Backend, Kernel, Vectors};
use super::{Cancel, Cancelled};
use crate::engine::board::{Candidates, DigitSet, Grid};

/// The cells that a search starts from, in reading order.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    /// 0 for a blank.
    Numbers(&'a [u8]),
    Sets(&'a [DigitSet]),
}

impl Start<'_> {
    fn cell_count(self) -> usize {
        match self {
            Self::Numbers(numbers) => numbers.len(),
            Self::Sets(sets) => sets.len(),
        }
    }
}

impl<'a> From<&'a Grid> for Start<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self::Numbers(grid.numbers())
    }
}

impl<'a> From<&'a Candidates> for Start<'a> {
    fn from(candidates: &'a Candidates) -> Self {
        Self::Sets(candidates.sets())
    }
}

pub(super) struct Task<'a> {
    pub(super) start: Start<'a>,
    /// The search ends at this many solutions.
    pub(super) limit: u64,
    /// The search gives up rather than guess more often than this.
    pub(super) guesses: u64,
    pub(super) cancel: &'a Cancel,
    /// Is shown the numbers of the first `shown` solutions.
    pub(super) visit: &'a mut dyn FnMut(&[u8]),
    pub(super) shown: u64,
}

/// The number of solutions, or `None` if the guesses ran out.
pub(super) type Outcome = Result<Option<u64>, Cancelled>;

impl Task<'_> {
    pub(super) fn run(&mut self, backend: Backend) -> Outcome {
        self.cancel.poll()?;
        match (self.limit, self.start.cell_count()) {
            (0, _) => Ok(Some(0)),
            (_, 16) => backend.run(Narrow::<2, 2>(self)),
            (_, 36) => backend.run(Narrow::<2, 3>(self)),
            (_, 81) => backend.run(Narrow::<3, 3>(self)),
            (_, 144) => backend.run(Narrow::<3, 4>(self)),
            (_, 256) => backend.run(Narrow::<4, 4>(self)),
            (_, _) => backend.run(Wide(self)),
        }
    }
}

struct Narrow<'a, 'b, const H: usize, const W: usize>(&'a mut Task<'b>);

impl<const H: usize, const W: usize> Kernel for Narrow<'_, '_, H, W> {
    type Output = Outcome;

    #[inline(always)]
    fn run<S: Vectors>(self) -> Outcome {
        Search::<S::Narrow, H, W>::run::<S::Twin>(self.0)
    }
}

struct Wide<'a, 'b>(&'a mut Task<'b>);

impl Kernel for Wide<'_, '_> {
    type Output = Outcome;

    #[inline(always)]
    fn run<S: Vectors>(self) -> Outcome {
        Search::<S::Wide, 5, 5>::run::<S::Wide>(self.0)
    }
}
