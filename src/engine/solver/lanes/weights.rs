//! Where each lane guesses: in a cell with two candidates that has had a part in many failures.

use crate::engine::solver::simd::PuzzleLanes;

/// The low bits of a weight name its cell, so a weight that wraps round costs only a poorer guess.
const CELL_BITS: u32 = 7;
const UNIT: u32 = 1 << CELL_BITS;

pub(super) struct Weights<V> {
    weights: [V; 81],
    /// Not 0 where a cell was open at the lane's last guess.
    was_open: [V; 81],
}

impl<V: PuzzleLanes> Weights<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { weights: [V::zero(); 81], was_open: [V::zero(); 81] }
    }

    /// Gives each lane's best cell, having reset the `fresh` lanes and blamed the cells that `dead` ones have fixed.
    #[inline(always)]
    pub(super) fn choose(&mut self, cells: &[V], fresh: V, dead: V, guessing: V) -> V {
        let blame = dead.if_zero(V::zero(), V::splat(UNIT));
        // `first` is the cell's weight before any blame, which is above the score of any cell with more candidates.
        let (mut best, mut first) = (V::zero(), V::splat(16 * UNIT));
        for cell in 0..81 {
            let others = cells[cell].rest();
            let weight = fresh.if_zero(self.weights[cell], first);
            let blamed = self.was_open[cell].if_zero(weight, weight.add(blame));
            let weight = others.if_zero(blamed, weight);
            self.weights[cell] = weight;
            self.was_open[cell] = guessing.if_zero(self.was_open[cell], others);
            let score = others.rest().if_zero(weight, first.sub(others.count_apart().shl(CELL_BITS)));
            best = others.if_zero(best, best.max(score));
            first = first.add(V::splat(1));
        }
        best.and(V::splat(UNIT - 1))
    }
}
