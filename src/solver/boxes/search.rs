//! Depth-first search that gets itself out of traps, and still counts each solution once.
//!
//! The stack and the current board always share out among them what is left to search. The boards from `floor` up
//! all came from `base`, which has had no solution so far. So they can be dropped, and `base` begun again.

use super::board::{Board, Place, Settled};
use super::weights::Weights;
use super::{Outcome, Start, Task};
use crate::solver::simd::BoxLanes;

/// Guesses between two looks at the cancel flag.
const POLL: u64 = 256;
/// A puzzle that is merely hard keeps coming back to within this many guesses of its base. A trapped search does not.
const SHALLOW: usize = 10;

/// The candidates of a cell by its number, where 0 is a blank.
const BITS: [u32; 256] = {
    let (mut bits, mut number) = ([u32::MAX; 256], 1);
    while number <= 25 {
        bits[number] = 1 << (number - 1);
        number += 1;
    }
    bits
};

pub(super) struct Search<V, const H: usize, const W: usize> {
    board: Board<V, H, W>,
    /// The cell that was last narrowed.
    guess: Place<V>,
    stack: Vec<(Board<V, H, W>, Place<V>)>,
    base: Board<V, H, W>,
    floor: usize,
    weights: Weights<V, H, W>,
    watch: Watch,
}

/// Looks at the search's progress after each `period` of failures without a solution.
struct Watch {
    period: u64,
    left: u64,
    /// The stack's least height in this period.
    lowest: usize,
}

impl Watch {
    fn new(period: u64) -> Self {
        Self { period, left: period, lowest: usize::MAX }
    }
}

impl<V: BoxLanes, const H: usize, const W: usize> Search<V, H, W> {
    const CELLS: usize = H * W * H * W;
    const PERIOD: u64 = Self::CELLS as u64 / 4;

    #[inline(always)]
    pub(super) fn run(task: &mut Task) -> Outcome {
        let digits = Board::<V, H, W>::digits();
        let mut search = Self::new(task.start, digits);
        let (mut count, mut guesses) = (0, 0);
        loop {
            let mut board = search.board;
            match board.settle(digits) {
                Settled::Open if guesses == task.guesses => return Ok(None),
                Settled::Open => {
                    guesses += 1;
                    if guesses % POLL == 0 {
                        task.cancel.poll()?;
                    }
                    search.branch(board, guesses);
                    continue;
                }
                Settled::Dead(sweeps) => {
                    search.weights.blame(search.guess, &search.board, &board, sweeps);
                    search.watch.left -= 1;
                    if search.watch.left == 0 {
                        search.review();
                    }
                }
                Settled::Solved => {
                    count += 1;
                    if count <= task.shown {
                        board.show(task.visit);
                    }
                    if count == task.limit {
                        return Ok(Some(count));
                    }
                    (search.floor, search.watch) = (search.stack.len(), Watch::new(Self::PERIOD));
                }
            }
            if !search.backtrack() {
                return Ok(Some(count));
            }
        }
    }

    #[inline(always)]
    fn new(start: Start, digits: V) -> Self {
        let mut board = match start {
            Start::Numbers(numbers) => Board::<V, H, W>::new(numbers, |number| BITS[usize::from(number)]),
            Start::Sets(sets) => Board::new(sets, |set| set.bits()),
        };
        for cells in board.0.as_flattened_mut() {
            *cells = cells.and(digits);
        }
        let (guess, watch) = (Place::new(0, 0), Watch::new(Self::PERIOD));
        Self { board, guess, stack: Vec::new(), base: board, floor: 0, weights: Weights::new(), watch }
    }

    /// Guesses in a settled board. The digit tried first varies, so that a restart goes another way.
    #[inline(always)]
    fn branch(&mut self, board: Board<V, H, W>, guesses: u64) {
        self.guess = self.weights.choose(&board);
        self.board = board;
        let favoured = V::splat(u32::MAX << (guesses * 7 % (H * W) as u64));
        if self.stack.capacity() == 0 {
            self.stack = Vec::with_capacity(16);
        }
        self.stack.push((self.board.split(self.guess, favoured), self.guess));
    }

    #[inline(always)]
    fn backtrack(&mut self) -> bool {
        let Some(&(board, guess)) = self.stack.last() else { return false };
        (self.board, self.guess) = (board, guess);
        let height = self.stack.len() - 1;
        self.stack.truncate(height);
        self.watch.lowest = self.watch.lowest.min(height);
        if height < self.floor {
            (self.base, self.floor) = (board, height);
        }
        true
    }

    /// Ends a period: drops the boards that are hopeless, and restarts a search that is trapped.
    #[inline(always)]
    fn review(&mut self) {
        while self.stack.last().is_some_and(|(board, _)| !board.fits()) {
            self.stack.pop();
        }
        let Watch { period, lowest, .. } = self.watch;
        let trapped = lowest.min(self.stack.len()) > self.floor + SHALLOW;
        self.watch = Watch::new(if trapped { period + period / 8 } else { period });
        if trapped {
            // The base waits behind the other boards: one of them may have a solution at hand.
            self.stack.truncate(self.floor);
            self.stack.insert(0, (self.base, self.guess));
            self.floor += 1;
        }
    }
}
