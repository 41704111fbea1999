//! The kernel for one classic puzzle of any size: a sweep of all boxes at once, and a depth-first search round it.
//! It takes the same steps on every back end.

mod board;
mod node;
mod search;
mod weights;

use search::Search;

use super::simd::{Backend, Kernel, Vectors};
use super::{Cancel, Nine, Outcome};
use crate::engine::board::{Candidates, Classic, DigitSet, Grid};

/// A classic board that a search starts from.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub(super) classic: Classic,
    cells: Content<'a>,
}

/// In reading order.
#[derive(Clone, Copy)]
enum Content<'a> {
    /// 0 for a blank.
    Numbers(&'a [u8]),
    Sets(&'a [DigitSet]),
}

impl<'a> Start<'a> {
    /// `None` unless its rules are classic.
    pub(super) fn of_grid(grid: &'a Grid) -> Option<Self> {
        Some(Self { classic: grid.rules().as_classic()?, cells: Content::Numbers(grid.numbers()) })
    }

    /// `None` unless its rules are classic.
    pub(super) fn of_candidates(candidates: &'a Candidates) -> Option<Self> {
        Some(Self { classic: candidates.rules().as_classic()?, cells: Content::Sets(candidates.sets()) })
    }

    pub(super) fn of_nine(nine: &'a Nine) -> Self {
        Self { classic: Classic::nine(), cells: Content::Numbers(nine) }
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

impl Task<'_> {
    pub(super) fn run(&mut self, backend: Backend) -> Outcome {
        self.cancel.poll()?;
        match (self.limit, self.start.classic.side()) {
            (0, _) => Ok(Some(0)),
            (_, 4) => backend.run(Narrow::<2, 2>(self)),
            (_, 6) => backend.run(Narrow::<2, 3>(self)),
            (_, 9) => backend.run(Narrow::<3, 3>(self)),
            (_, 12) => backend.run(Narrow::<3, 4>(self)),
            (_, 16) => backend.run(Narrow::<4, 4>(self)),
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
