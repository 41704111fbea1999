//! The kernel for many 9×9 puzzles: each lane of a vector searches a puzzle of its own.
//!
//! A round sweeps all lanes a few times. Then each lane that has stalled guesses, each that has failed takes a board
//! from its own stack, and each that is done takes the next puzzle, or else a branch from another lane.

mod block;
mod weights;

use std::mem::take;

use block::{Block, Round, Row, Turned};
use weights::Weights;

use super::simd::{Kernel, NINE_APART, PuzzleLanes, Vectors};
use super::{Cancel, Cancelled, Nine};

const MOST_LANES: usize = 32;
/// A puzzle that takes this many guesses without a solution is left to the kernel that knows about traps.
const PATIENCE: u32 = 2000;
/// Rounds between two looks at the cancel flag.
const POLL: u32 = 256;

/// What is known of one puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) count: u64,
    /// Since the last solution.
    guesses: u32,
}

impl Tally {
    /// If so, the count means nothing.
    pub(super) fn gave_up(self) -> bool {
        self.guesses >= PATIENCE
    }
}

pub(super) struct Batch<'a> {
    pub(super) puzzles: &'a [&'a Nine],
    /// At least 1.
    pub(super) limit: u64,
    /// Gets each puzzle's first solution, unless it is empty. Lanes then share no puzzle, so that the solution found
    /// does not depend on the rest of the batch.
    pub(super) solutions: &'a mut [Option<Nine>],
    pub(super) cancel: &'a Cancel,
}

impl Kernel for Batch<'_> {
    type Output = Result<Vec<Tally>, Cancelled>;

    #[inline(always)]
    fn run<S: Vectors>(self) -> Self::Output {
        let mut lanes = Lanes::<S::Puzzles>::new(self);
        lanes.run()?;
        Ok(lanes.tallies)
    }
}

/// Sets of lanes are bit masks.
struct Lanes<'a, V> {
    batch: Batch<'a>,
    /// One for each puzzle that has been begun.
    tallies: Vec<Tally>,
    turned: Turned<V>,
    busy: u32,
    /// The lanes that have a board on their stack.
    stacked: u32,
    puzzle: [usize; MOST_LANES],
    stacks: [Vec<Row>; MOST_LANES],
    /// Whether any puzzle is in several lanes.
    shared: bool,
    rounds: u32,
}

impl<'a, V: PuzzleLanes> Lanes<'a, V> {
    const ALL: u32 = u32::MAX >> (MOST_LANES - V::LANES);

    #[inline(always)]
    fn new(batch: Batch<'a>) -> Self {
        let (tallies, stacks) = (Vec::with_capacity(batch.puzzles.len()), [const { Vec::new() }; MOST_LANES]);
        Self {
            batch,
            tallies,
            turned: Turned::new(),
            busy: 0,
            stacked: 0,
            puzzle: [0; MOST_LANES],
            stacks,
            shared: false,
            rounds: 0,
        }
    }

    #[inline(always)]
    fn run(&mut self) -> Result<(), Cancelled> {
        let (mut block, mut weights) = (Block::<V>::new(), Weights::<V>::new());
        // The lanes whose weights, and those whose last sweep, belong to another board.
        let (mut fresh, mut replaced) = (Self::ALL, 0);
        loop {
            self.poll()?;
            let begun = self.begin_puzzles();
            fresh |= begun;
            replaced |= begun | self.share();
            if self.busy == 0 {
                return Ok(());
            }
            block.reload(&self.turned, spread(!replaced));
            let Round { dead, solved, stalled } = block.round(self.busy, self.batch.solutions.is_empty());
            block.turn_into(&mut self.turned);
            for lane in Bits(solved) {
                self.record(lane);
            }
            if stalled | dead != 0 {
                let cells = weights.choose(block.cells(), spread(take(&mut fresh)), spread(dead), spread(stalled));
                for lane in Bits(stalled) {
                    self.guess(lane, cells.words()[lane % V::LANES].into());
                }
            }
            replaced = dead | solved;
            self.backtrack(replaced);
        }
    }

    #[inline(always)]
    fn poll(&mut self) -> Result<(), Cancelled> {
        self.rounds = self.rounds.wrapping_add(1);
        if self.rounds % POLL == 1 { self.batch.cancel.poll() } else { Ok(()) }
    }

    /// Gives the next puzzles to idle lanes, and says to which.
    #[inline(always)]
    fn begin_puzzles(&mut self) -> u32 {
        let was_busy = self.busy;
        for (lane, numbers) in Bits(Self::ALL & !was_busy).zip(&self.batch.puzzles[self.tallies.len()..]) {
            self.turned.set(lane, &candidates(numbers));
            self.puzzle[lane] = self.tallies.len();
            self.tallies.push(Tally::default());
            self.busy |= 1 << lane;
        }
        self.busy & !was_busy
    }

    /// Gives idle lanes the oldest, and so the largest, branches of busy ones, and says to which.
    #[inline(always)]
    fn share(&mut self) -> u32 {
        let was_busy = self.busy;
        if self.batch.solutions.is_empty() {
            for (lane, owner) in Bits(Self::ALL & !was_busy).zip(Bits(self.stacked)) {
                self.turned.set(lane, &self.stacks[owner].remove(0));
                self.stacked &= !(u32::from(self.stacks[owner].is_empty()) << owner);
                self.puzzle[lane] = self.puzzle[owner];
                self.busy |= 1 << lane;
                self.shared = true;
            }
        }
        self.busy & !was_busy
    }

    /// Tries the lowest digit of `cell`, and stacks the board with the others.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize) {
        if !self.is_busy(lane) {
            return;
        }
        let stack = &mut self.stacks[lane];
        if stack.capacity() == 0 {
            *stack = Vec::with_capacity(16);
        }
        stack.push(self.turned.get(lane));
        let digits = self.turned.cell(lane, cell);
        let others = *digits & digits.wrapping_sub(1);
        *digits ^= others;
        if let Some(other) = stack.last_mut() {
            other.as_flattened_mut()[cell] = others;
        }
        self.stacked |= 1 << lane;
        let tally = &mut self.tallies[self.puzzle[lane]];
        tally.guesses += 1;
        if tally.gave_up() {
            self.end_puzzle(lane);
        }
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        if !self.is_busy(lane) {
            return;
        }
        let puzzle = self.puzzle[lane];
        let tally = &mut self.tallies[puzzle];
        *tally = Tally { count: tally.count + 1, guesses: 0 };
        if let Some(solution) = self.batch.solutions.get_mut(puzzle).filter(|_| tally.count == 1) {
            for (number, digit) in solution.insert([0; 81]).iter_mut().zip(self.turned.get(lane).as_flattened()) {
                *number = (digit & 15 | digit >> 4).trailing_zeros() as u8 + 1;
            }
        }
        if tally.count == self.batch.limit {
            self.end_puzzle(lane);
        }
    }

    /// A lane may have been stopped earlier in the round, by another that shares its puzzle.
    #[inline(always)]
    fn is_busy(&self, lane: usize) -> bool {
        self.busy >> lane & 1 != 0
    }

    /// Stops every lane that works on the same puzzle as `lane`.
    #[inline(always)]
    fn end_puzzle(&mut self, lane: usize) {
        for other in Bits(if self.shared { self.busy } else { 1 << lane }) {
            if self.puzzle[other] == self.puzzle[lane] {
                self.stacks[other].clear();
                self.stacked &= !(1 << other);
                self.busy &= !(1 << other);
            }
        }
    }

    /// Each of the `lanes` takes the last board from its stack, or falls idle.
    #[inline(always)]
    fn backtrack(&mut self, lanes: u32) {
        self.busy &= !lanes | self.stacked;
        for lane in Bits(lanes & self.stacked) {
            let stack = &mut self.stacks[lane];
            if let Some(row) = stack.last() {
                self.turned.set(lane, row);
                stack.truncate(stack.len() - 1);
            }
            self.stacked &= !(u32::from(stack.is_empty()) << lane);
        }
    }
}

#[inline(always)]
fn candidates(numbers: &Nine) -> Row {
    let mut row = Row::default();
    for (cell, &number) in row.as_flattened_mut().iter_mut().zip(numbers) {
        let bit: u16 = 1 << (number.wrapping_sub(1) & 15);
        *cell = if number == 0 { NINE_APART as u16 } else { bit & 15 | (bit & !15) << 4 };
    }
    row
}

/// All bits set in each of the `lanes`.
#[inline(always)]
fn spread<V: PuzzleLanes>(lanes: u32) -> V {
    let (mut low, mut high) = (V::zero(), V::zero());
    for lane in 0..V::LANES {
        low.words_mut()[lane] = (1u32 << lane) as u16;
        high.words_mut()[lane] = (1u32 << lane >> 16) as u16;
    }
    V::splat(lanes).and(low).or(V::splat(lanes >> 16).and(high)).if_zero(V::zero(), V::splat(u32::MAX))
}

/// The lanes of a mask, lowest first.
struct Bits(u32);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % MOST_LANES)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
