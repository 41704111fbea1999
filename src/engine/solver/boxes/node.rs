//! A board on its way to being settled.

use super::board::{Board, Place, join};
use crate::engine::solver::simd::BoxLanes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Moving,
    /// Nothing more follows: the board is solved, or needs a guess.
    Still,
    Dead,
}

impl Motion {
    #[inline(always)]
    fn after_sweep(dead: bool, changed: bool) -> Self {
        match (dead, changed) {
            (true, _) => Self::Dead,
            (false, true) => Self::Moving,
            (false, false) => Self::Still,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<V, const H: usize, const W: usize> {
    pub(super) board: Board<V, H, W>,
    pub(super) state: Motion,
    pub(super) sweeps: u32,
    pub(super) guess: Guess<V>,
}

/// What made a node.
#[derive(Clone, Copy)]
pub(super) struct Guess<V> {
    pub(super) place: Place<V>,
    /// The [`Board::open_cells`] before it.
    pub(super) was_open: V,
}

impl<V: BoxLanes, const H: usize, const W: usize> Node<V, H, W> {
    #[inline(always)]
    pub(super) fn root(board: Board<V, H, W>) -> Self {
        Self { board, state: Motion::Moving, sweeps: 0, guess: Guess { place: Place::new(0, 0), was_open: V::zero() } }
    }

    /// Sweeps until nothing more follows.
    #[inline(always)]
    pub(super) fn settle(&mut self, digits: V) {
        if self.state != Motion::Moving {
            return;
        }
        let (mut board, mut sweeps) = (self.board, self.sweeps);
        self.state = loop {
            let (dead, changed) = board.sweep(digits);
            sweeps += 1;
            // One test, so that the old cells need not be kept past the first half of it.
            if dead.any() >= changed.any() {
                break Motion::after_sweep(dead.any(), false);
            }
        };
        (self.board, self.sweeps) = (board, sweeps);
    }

    /// Sweeps two new nodes in the two halves of vectors `T`, for the price of one, until either is settled.
    #[inline(always)]
    pub(super) fn race<T: BoxLanes<Word = V::Word>>(&mut self, other: &mut Self, digits: V) {
        let (mut both, mut sweeps) = (Board::<T, H, W>::join(&self.board, &other.board), 0);
        let digits = join(digits, digits);
        let half = (1 << V::LANES) - 1;
        let (dead, changed) = loop {
            let (dead, changed) = both.sweep(digits);
            let (dead, changed) = (dead.nonzero(), changed.nonzero());
            sweeps += 1;
            if (dead != 0) | ((changed & half).min(changed >> V::LANES) == 0) {
                break (dead, changed);
            }
        };
        self.state = Motion::after_sweep(dead & half != 0, changed & half != 0);
        other.state = Motion::after_sweep(dead > half, changed > half);
        (self.sweeps, other.sweeps) = (sweeps, sweeps);
        both.part(&mut self.board, &mut other.board);
    }
}
