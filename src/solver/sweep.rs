//! The deductions that both kernels make, for one box, without a branch.
//!
//! A cell is a word with a bit for each digit. A *segment* is where a row or a column crosses the box:
//!
//! ```text
//!            down[0] down[1] down[2]
//! across[0]   cell    cell    cell     | the same row's segments in the boxes beside it
//! across[1]   cell    cell    cell     |
//! across[2]   cell    cell    cell     |
//! ```
//!
//! A segment *may* hold the digits of its cells. It *must* hold its fixed digits, those with no other place in the line
//! or in the box, and all that it may if they just fill it. What it must hold leaves the rest of the line and the box;
//! if that fills it, all else leaves the segment. A digit that a box must hold both across and down goes where the two
//! meet. That covers naked and hidden singles, locked candidates, and many pairs and triples.

use super::simd::Vector;

/// The cells of a box of `H` rows and `W` columns.
pub(super) type Cells<V, const H: usize, const W: usize> = [[V; W]; H];

/// A vector for each segment of a box.
#[derive(Clone, Copy)]
pub(super) struct Segments<V, const H: usize, const W: usize> {
    pub(super) across: [V; H],
    pub(super) down: [V; W],
}

impl<V: Vector, const H: usize, const W: usize> Segments<V, H, W> {
    #[inline(always)]
    pub(super) fn empty() -> Self {
        Self { across: [V::zero(); H], down: [V::zero(); W] }
    }

    /// The digits that each segment may hold.
    #[inline(always)]
    pub(super) fn unions(cells: &Cells<V, H, W>) -> Self {
        let mut unions = Self::empty();
        for row in 0..H {
            for column in 0..W {
                unions.include(row, column, cells[row][column]);
            }
        }
        unions
    }

    #[inline(always)]
    pub(super) fn sums(cells: &Cells<V, H, W>) -> Self {
        let mut sums = Self::empty();
        for row in 0..H {
            for column in 0..W {
                sums.across[row] = sums.across[row].add(cells[row][column]);
                sums.down[column] = sums.down[column].add(cells[row][column]);
            }
        }
        sums
    }

    #[inline(always)]
    fn include(&mut self, row: usize, column: usize, digits: V) {
        self.across[row] = self.across[row].or(digits);
        self.down[column] = self.down[column].or(digits);
    }
}

/// What a sweep has seen, lane by lane. Each is not 0 where it holds.
#[derive(Clone, Copy)]
pub(super) struct Signs<V> {
    /// A contradiction.
    pub(super) dead: V,
    /// A cell with several candidates.
    pub(super) open: V,
    /// A candidate was struck.
    pub(super) changed: V,
}

impl<V: Vector> Signs<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { dead: V::zero(), open: V::zero(), changed: V::zero() }
    }

    /// Strikes from each segment the digits that are `taken`.
    #[inline(always)]
    pub(super) fn remove<const H: usize, const W: usize>(
        &mut self,
        cells: &mut Cells<V, H, W>,
        taken: &Segments<V, H, W>,
    ) {
        for row in 0..H {
            for column in 0..W {
                let cell = cells[row][column].without(taken.across[row]).without(taken.down[column]);
                self.changed = self.changed.or(cell.xor(cells[row][column]));
                cells[row][column] = cell;
            }
        }
    }

    /// What each segment must hold, given what it `may`, and what the rest of its line may.
    #[inline(always)]
    pub(super) fn musts<const H: usize, const W: usize>(
        &mut self,
        cells: &Cells<V, H, W>,
        may: &Segments<V, H, W>,
        beside: &Segments<V, H, W>,
        digits: V,
    ) -> Segments<V, H, W> {
        let (mut fixed, mut least) = (Segments::<V, H, W>::empty(), digits);
        for row in 0..H {
            for column in 0..W {
                let cell = cells[row][column];
                self.open = self.open.or(cell.rest());
                least = least.min(cell);
                fixed.include(row, column, cell.rest().if_zero(cell, V::zero()));
            }
        }
        self.dead = least.if_zero(digits, self.dead);
        Segments {
            across: self.musts_along::<H, W>(&fixed.across, &may.across, &beside.across, digits),
            down: self.musts_along::<W, H>(&fixed.down, &may.down, &beside.down, digits),
        }
    }

    #[inline(always)]
    fn musts_along<const N: usize, const CELLS: usize>(
        &mut self,
        fixed: &[V; N],
        may: &[V; N],
        beside: &[V; N],
        digits: V,
    ) -> [V; N] {
        let mut must = *fixed;
        for line in 0..N {
            let locked = digits.without(beside[line].and(others(may, line)));
            self.dead = self.dead.or(locked.without(may[line]));
            must[line] = must[line].or(locked);
            must[line] = may[line].count().if_equal(V::splat(CELLS as u32), may[line], must[line]);
        }
        must
    }

    /// Strikes what follows from the box's own `must`, and from what the rest of each line must hold.
    #[inline(always)]
    pub(super) fn strike<const H: usize, const W: usize>(
        &mut self,
        cells: &mut Cells<V, H, W>,
        must: &Segments<V, H, W>,
        beside: &Segments<V, H, W>,
    ) {
        let across = self.barred::<H, W>(&must.across, &beside.across);
        let down = self.barred::<W, H>(&must.down, &beside.down);
        for row in 0..H {
            for column in 0..W {
                let left = cells[row][column].without(across[row]).without(down[column]);
                let forced = left.and(must.across[row]).and(must.down[column]);
                let cell = forced.if_zero(left, forced);
                self.changed = self.changed.or(cell.xor(cells[row][column]));
                cells[row][column] = cell;
            }
        }
    }

    /// The digits that each segment cannot hold.
    #[inline(always)]
    fn barred<const N: usize, const CELLS: usize>(&mut self, must: &[V; N], beside: &[V; N]) -> [V; N] {
        let mut barred = *beside;
        let size = V::splat(CELLS as u32);
        let mut most = size;
        for line in 0..N {
            let taken = beside[line].or(others(must, line));
            self.dead = self.dead.or(taken.and(must[line]));
            let count = must[line].count();
            most = most.max(count);
            barred[line] = count.if_equal(size, V::splat(u32::MAX).xor(must[line]), taken);
        }
        self.dead = self.dead.or(most.xor(size));
        barred
    }
}

/// The union of all but one.
#[inline(always)]
fn others<V: Vector, const N: usize>(sets: &[V; N], but: usize) -> V {
    let mut union = V::zero();
    for line in 0..N {
        if line != but {
            union = union.or(sets[line])
        }
    }
    union
}
