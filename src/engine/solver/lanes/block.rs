//! A 9×9 board in each lane: a vector for each cell, so a sweep needs no shuffle.
//!
//! ```text
//!            lane 0     lane 1    …
//! vector 0   A's r1c1   B's r1c1          turned, each run of 8 vectors and 8 lanes is transposed,
//! vector 1   A's r1c2   B's r1c2          so that a board is 11 pieces of 16 bytes to copy
//! ```

use crate::engine::solver::simd::{NINE_APART, PuzzleLanes};
use crate::engine::solver::sweep::{self, Cells, Segments, Sweep};

/// Fewer would spend more time on turning the boards, and more would leave stalled lanes waiting.
const SWEEPS: usize = 3;
const PIECES: usize = 11;

/// One board's candidates in reading order, and some padding.
pub(super) type Row = [[u16; 8]; PIECES];

/// The boards with their cells in vectors.
pub(super) struct Block<V> {
    cells: [[V; 8]; PIECES],
    may: [[Segments<V, 3, 3>; 3]; 3],
    must: [[Segments<V, 3, 3>; 3]; 3],
}

/// What a sweep has seen. Each is not 0 in the lanes where it holds.
struct Signs<V> {
    dead: V,
    open: V,
    changed: V,
}

/// The lanes that need attention after a round, as bit masks.
pub(super) struct Round {
    pub(super) dead: u32,
    pub(super) solved: u32,
    pub(super) stalled: u32,
}

/// The boards with their cells side by side.
pub(super) struct Turned<V>([[V; 8]; PIECES]);

impl<V: PuzzleLanes> Block<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let none = [[Segments::empty(); 3]; 3];
        Self { cells: [[V::zero(); 8]; PIECES], may: none, must: none }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> &[V] {
        &self.cells.as_flattened()[..81]
    }

    #[inline(always)]
    pub(super) fn turn_into(&self, turned: &mut Turned<V>) {
        transpose(&self.cells, &mut turned.0);
    }

    /// Takes the boards back. Only where `kept` has all bits set do they follow on from the old ones.
    #[inline(always)]
    pub(super) fn reload(&mut self, turned: &Turned<V>, kept: V) {
        transpose(&turned.0, &mut self.cells);
        for band in 0..3 {
            for stack in 0..3 {
                self.may[band][stack] = Segments::unions(&self.read(band, stack));
                let must = &mut self.must[band][stack];
                for line in 0..3 {
                    must.across[line] = must.across[line].and(kept);
                    must.down[line] = must.down[line].and(kept);
                }
            }
        }
    }

    /// Sweeps a few times, and says how the `busy` lanes stand.
    ///
    /// In a `hurry` all sweeps but the last are light, and look for no contradiction, since one lasts. That changes
    /// no count, but may change which solution comes first.
    #[inline(always)]
    pub(super) fn round(&mut self, busy: u32, hurry: bool) -> Round {
        let mut dead = V::zero();
        for _ in 1..SWEEPS {
            if hurry {
                self.sweep(true);
            } else {
                dead = dead.or(self.sweep(false).dead);
            }
        }
        let last = self.sweep(false);
        let dead = dead.or(last.dead).nonzero() as u32 & busy;
        let open = last.open.nonzero() as u32 & busy & !dead;
        Round { dead, solved: busy & !dead & !open, stalled: open & !(last.changed.nonzero() as u32) }
    }

    /// Goes box by box, so that each gains at once from what the earlier ones have found.
    /// A lane that it leaves neither dead nor open is solved.
    #[inline(always)]
    fn sweep(&mut self, is_light: bool) -> Signs<V> {
        let mut signs = Signs { dead: V::zero(), open: V::zero(), changed: V::zero() };
        for band in 0..3 {
            for stack in 0..3 {
                self.sweep_box(band, stack, is_light, &mut signs);
            }
        }
        signs
    }

    #[inline(always)]
    fn sweep_box(&mut self, band: usize, stack: usize, is_light: bool, signs: &mut Signs<V>) {
        let (old, mut sweep) = (self.read(band, stack), Sweep::<V, true>::new(V::splat(NINE_APART)));
        sweep.is_light = is_light;
        let cells = sweep::without(&old, &beside(&self.must, band, stack));
        let must = sweep.musts(&cells, &Segments::unions(&cells), &beside(&self.may, band, stack));
        let new = sweep.strike(&cells, &must, &Segments::empty());
        (self.may[band][stack], self.must[band][stack]) = (Segments::unions(&new), must);
        signs.dead = signs.dead.or(sweep.dead);
        signs.open = signs.open.or(sweep::open(&cells));
        signs.changed = signs.changed.or(sweep::changed(&old, &new));
        for row in 0..3 {
            for column in 0..3 {
                self.cells.as_flattened_mut()[index(band, stack, row, column)] = new[row][column];
            }
        }
    }

    #[inline(always)]
    fn read(&self, band: usize, stack: usize) -> Cells<V, 3, 3> {
        let mut cells = [[V::zero(); 3]; 3];
        for row in 0..3 {
            for column in 0..3 {
                cells[row][column] = self.cells.as_flattened()[index(band, stack, row, column)];
            }
        }
        cells
    }
}

#[inline(always)]
const fn index(band: usize, stack: usize, row: usize, column: usize) -> usize {
    (band * 3 + row) * 9 + stack * 3 + column
}

/// For each segment of a box, the union of the other two in its line.
#[inline(always)]
fn beside<V: PuzzleLanes>(boxes: &[[Segments<V, 3, 3>; 3]; 3], band: usize, stack: usize) -> Segments<V, 3, 3> {
    let others = |at: usize| (usize::from(at == 0), 2 - usize::from(at == 2));
    let ((left, right), (above, below)) = (others(stack), others(band));
    let mut union = Segments::empty();
    for line in 0..3 {
        union.across[line] = boxes[band][left].across[line].or(boxes[band][right].across[line]);
        union.down[line] = boxes[above][stack].down[line].or(boxes[below][stack].down[line]);
    }
    union
}

/// Three perfect shuffles transpose 8×8.
#[inline(always)]
fn transpose<V: PuzzleLanes>(from: &[[V; 8]; PIECES], to: &mut [[V; 8]; PIECES]) {
    for (from, to) in from.iter().zip(to) {
        let mut vectors = *from;
        for _ in 0..3 {
            let old = vectors;
            for pair in 0..4 {
                (vectors[2 * pair], vectors[2 * pair + 1]) = old[pair].zip(old[pair + 4]);
            }
        }
        *to = vectors;
    }
}

impl<V: PuzzleLanes> Turned<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([[V::zero(); 8]; PIECES])
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Row {
        let mut row = [[0; 8]; PIECES];
        for (piece, vectors) in row.iter_mut().zip(&self.0) {
            *piece = vectors[lane % 8].words().as_chunks().0[lane % V::LANES / 8];
        }
        row
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, row: &Row) {
        for (piece, vectors) in row.iter().zip(&mut self.0) {
            vectors[lane % 8].words_mut().as_chunks_mut().0[lane % V::LANES / 8] = *piece;
        }
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, lane: usize, cell: usize) -> &mut u16 {
        &mut self.0[cell / 8][lane % 8].words_mut()[lane % V::LANES / 8 * 8 + cell % 8]
    }
}
