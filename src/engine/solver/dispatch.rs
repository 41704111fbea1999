//! Which tuned kernel takes which classic job.

use super::boxes::{Start, Task};
use super::lanes::Batch;
use super::simd::Backend;
use super::{Cancel, Cancelled, Found, Nine};
use crate::engine::board::Grid;

/// With fewer puzzles than this, or fewer solutions to count, most lanes would idle.
const FEW_PUZZLES: usize = 12;
const FEW_SOLUTIONS: u64 = 200;

#[derive(Clone, Copy)]
pub(super) struct Engine<'a> {
    pub(super) backend: Backend,
    pub(super) cancel: &'a Cancel,
}

impl<'a> Engine<'a> {
    pub(super) fn new(cancel: &'a Cancel) -> Self {
        Self { backend: Backend::chosen(), cancel }
    }

    pub(super) fn search(self, start: Start, limit: u64, guesses: u64) -> Result<Option<Found>, Cancelled> {
        let mut first = None;
        let visit = &mut |numbers: &[u8]| first = Grid::new(start.classic, numbers);
        let count = Task { start, limit, guesses, cancel: self.cancel, visit, shown: 1 }.run(self.backend)?;
        Ok(count.map(|count| Found { count, first }))
    }

    /// Counts up to `limit`, and shows `visit` the first `shown` solutions.
    pub(super) fn list(
        self,
        start: Start,
        limit: u64,
        shown: u64,
        visit: &mut dyn FnMut(&[u8]),
    ) -> Result<u64, Cancelled> {
        Task { start, limit, guesses: u64::MAX, cancel: self.cancel, visit, shown }.run(self.backend)?.ok_or(Cancelled)
    }

    pub(super) fn count(self, start: Start, limit: u64) -> Result<u64, Cancelled> {
        self.list(start, limit, 0, &mut |_| {})
    }

    /// A 9×9 grid that proves to have many solutions is spread over the lanes.
    pub(super) fn count_far(self, nine: &Nine, limit: u64) -> Result<u64, Cancelled> {
        match self.count(Start::of_nine(nine), limit.min(FEW_SOLUTIONS))? {
            FEW_SOLUTIONS if limit > FEW_SOLUTIONS => Ok(self.count_in_lanes(&[nine], limit)?[0]),
            count => Ok(count),
        }
    }

    pub(super) fn count_nines(self, puzzles: &[&Nine], limit: u64) -> Result<Vec<u64>, Cancelled> {
        if puzzles.len() < FEW_PUZZLES {
            return puzzles.iter().map(|&puzzle| self.count(Start::of_nine(puzzle), limit)).collect();
        }
        self.count_in_lanes(puzzles, limit)
    }

    fn count_in_lanes(self, puzzles: &[&Nine], limit: u64) -> Result<Vec<u64>, Cancelled> {
        let tallies = self.backend.run(Batch { puzzles, limit, solutions: &mut [], cancel: self.cancel })?;
        let mut counts = Vec::with_capacity(puzzles.len());
        for (tally, &puzzle) in tallies.into_iter().zip(puzzles) {
            counts.push(if tally.gave_up() { self.count(Start::of_nine(puzzle), limit)? } else { tally.count });
        }
        Ok(counts)
    }

    /// Always in lanes, since the other kernel may come on another solution first.
    pub(super) fn solve_nines(self, puzzles: &[&Nine]) -> Result<Vec<Option<Nine>>, Cancelled> {
        let mut solutions = vec![None; puzzles.len()];
        let tallies = self.backend.run(Batch { puzzles, limit: 1, solutions: &mut solutions, cancel: self.cancel })?;
        for (index, _) in tallies.iter().enumerate().filter(|(_, tally)| tally.gave_up()) {
            self.list(Start::of_nine(puzzles[index]), 1, 1, &mut |numbers| solutions[index] = numbers.try_into().ok())?;
        }
        Ok(solutions)
    }
}
