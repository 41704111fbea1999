//! Where to guess: in a cell with few candidates that has had a part in many recent failures.

use super::board::{Board, Place};
use super::node::Node;
use crate::engine::solver::simd::BoxLanes;
use crate::engine::solver::sweep::Cells;

/// Shared out over the sweeps that a failure took: a quick failure says more about its cells.
const BLAME: u32 = 1024;
/// The cell that was guessed gets this many shares.
const GUESS_SHARES: u32 = 3;
/// After this many failures all weights lose a quarter.
const MEMORY: u32 = 32;
/// Leaves room in 16 bits for blame, and for what `choose` adds.
const HEAVIEST: u32 = 0xffff - BLAME * (GUESS_SHARES + 2);
/// The low bits of a score name its vector.
const VECTOR_BITS: u32 = 5;

pub(super) struct Weights<V, const H: usize, const W: usize> {
    weights: Cells<V, H, W>,
    failures: u32,
}

impl<V: BoxLanes, const H: usize, const W: usize> Weights<V, H, W> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { weights: [[V::splat(BLAME / 4); W]; H], failures: 0 }
    }

    /// Blames the guess, and each cell that it led to being fixed.
    #[inline(always)]
    pub(super) fn blame(&mut self, dead: &Node<V, H, W>) {
        let share = BLAME / dead.sweeps;
        for (vector, weight) in self.weights.as_flattened_mut().iter_mut().enumerate() {
            let blamed = dead.board.0.as_flattened()[vector].rest().if_zero(weight.add(V::splat(share)), *weight);
            *weight = dead.guess.was_open.and(V::splat(1 << vector)).if_zero(*weight, blamed).min(V::splat(HEAVIEST));
        }
        let guess = dead.guess.place;
        let guessed = guess.of(&mut self.weights);
        *guessed = guessed.add(guess.lane.and(V::splat(share * GUESS_SHARES)));
        self.failures = (self.failures + 1) % MEMORY;
        if self.failures == 0 {
            for weight in self.weights.as_flattened_mut() {
                *weight = weight.sub(weight.shr(2));
            }
        }
    }

    /// The open cell with the most weight for each candidate that a guess would strike.
    #[inline(always)]
    pub(super) fn choose(&self, board: &Board<V, H, W>) -> Place<V> {
        let vectors = (1 << VECTOR_BITS) - 1;
        let mut best = V::zero();
        for row in 0..H {
            for column in 0..W {
                let (others, weight) = (board.0[row][column].rest(), self.weights[row][column]);
                let count = others.count();
                let share =
                    count.if_equal(V::splat(1), weight, count.if_equal(V::splat(2), weight.shr(1), weight.shr(2)));
                let fewness = V::splat((H * W) as u32 * (1 << VECTOR_BITS) + (row * W + column) as u32)
                    .sub(count.shl(VECTOR_BITS));
                best = others.if_zero(best, best.max(share.without(V::splat(vectors)).add(fewness)));
            }
        }
        let top = best.highest();
        let lane = (!best.xor(V::splat(top)).nonzero()).trailing_zeros();
        Place::new((top & vectors) as usize, lane)
    }
}
