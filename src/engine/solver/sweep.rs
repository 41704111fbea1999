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
        Self::gather(cells, false)
    }

    /// The digits of each segment's fixed cells.
    #[inline(always)]
    fn fixed(cells: &Cells<V, H, W>) -> Self {
        Self::gather(cells, true)
    }

    #[inline(always)]
    fn gather(cells: &Cells<V, H, W>, fixed_only: bool) -> Self {
        let (mut across, mut down) = ([V::zero(); H], [V::zero(); W]);
        for row in 0..H {
            for column in 0..W {
                let cell = cells[row][column];
                let digits = if fixed_only { cell.rest().if_zero(cell, V::zero()) } else { cell };
                across[row] = across[row].or(digits);
                down[column] = down[column].or(digits);
            }
        }
        Self { across, down }
    }
}

/// The cells less the digits that their segments are `barred` from.
#[inline(always)]
pub(super) fn without<V: Vector, const H: usize, const W: usize>(
    cells: &Cells<V, H, W>,
    barred: &Segments<V, H, W>,
) -> Cells<V, H, W> {
    let mut left = *cells;
    for row in 0..H {
        for column in 0..W {
            left[row][column] = cells[row][column].without(barred.across[row]).without(barred.down[column]);
        }
    }
    left
}

/// Not 0 in the lanes where a cell has several candidates.
#[inline(always)]
pub(super) fn open<V: Vector, const H: usize, const W: usize>(cells: &Cells<V, H, W>) -> V {
    let mut open = V::zero();
    for cell in cells.as_flattened() {
        open = open.or(cell.rest());
    }
    open
}

/// Not 0 in the lanes where a cell differs.
#[inline(always)]
pub(super) fn changed<V: Vector, const H: usize, const W: usize>(old: &Cells<V, H, W>, new: &Cells<V, H, W>) -> V {
    let mut changed = V::zero();
    for row in 0..H {
        for column in 0..W {
            changed = changed.or(old[row][column].xor(new[row][column]));
        }
    }
    changed
}

/// One pass over a box. With `APART`, its digits are the bits of `NINE_APART`.
pub(super) struct Sweep<V, const APART: bool = false> {
    digits: V,
    /// Not 0 in the lanes that have met a contradiction.
    pub(super) dead: V,
    /// It leaves out the two rules that count digits, which cost much and seldom apply.
    pub(super) is_light: bool,
}

impl<V: Vector, const APART: bool> Sweep<V, APART> {
    /// A lane without `digits` is idle: its cells are empty, and that is no contradiction.
    #[inline(always)]
    pub(super) fn new(digits: V) -> Self {
        Self { digits, dead: V::zero(), is_light: false }
    }

    #[inline(always)]
    fn count(digits: V) -> V {
        if APART { digits.count_apart() } else { digits.count() }
    }

    /// What each segment must hold, given what it `may`, and what the rest of its line may.
    #[inline(always)]
    pub(super) fn musts<const H: usize, const W: usize>(
        &mut self,
        cells: &Cells<V, H, W>,
        may: &Segments<V, H, W>,
        beside: &Segments<V, H, W>,
    ) -> Segments<V, H, W> {
        let fixed = Segments::fixed(cells);
        Segments {
            across: self.musts_along::<H, W>(&fixed.across, &may.across, &beside.across),
            down: self.musts_along::<W, H>(&fixed.down, &may.down, &beside.down),
        }
    }

    /// For `N` parallel segments of `CELLS` cells.
    #[inline(always)]
    fn musts_along<const N: usize, const CELLS: usize>(
        &mut self,
        fixed: &[V; N],
        may: &[V; N],
        beside: &[V; N],
    ) -> [V; N] {
        let mut must = *fixed;
        for line in 0..N {
            let locked = self.digits.without(beside[line].and(others(may, line)));
            self.dead = self.dead.or(locked.without(may[line]));
            must[line] = fixed[line].or(locked);
            if !self.is_light {
                must[line] = Self::count(may[line]).if_equal(V::splat(CELLS as u32), may[line], must[line]);
            }
        }
        must
    }

    /// The cells less what follows from the box's own `must`, and from what the rest of each line must hold.
    #[inline(always)]
    pub(super) fn strike<const H: usize, const W: usize>(
        &mut self,
        cells: &Cells<V, H, W>,
        must: &Segments<V, H, W>,
        beside: &Segments<V, H, W>,
    ) -> Cells<V, H, W> {
        let across = self.barred::<H, W>(&must.across, &beside.across);
        let down = self.barred::<W, H>(&must.down, &beside.down);
        let (mut left, mut least) = (without(cells, &Segments { across, down }), V::splat(1));
        for row in 0..H {
            for column in 0..W {
                let cell = left[row][column];
                let forced = cell.and(must.across[row]).and(must.down[column]);
                left[row][column] = forced.if_zero(cell, forced);
                least = least.min(cell);
            }
        }
        self.dead = self.dead.or(self.digits.and(V::splat(1)).without(least));
        left
    }

    /// The digits that each segment cannot hold.
    #[inline(always)]
    fn barred<const N: usize, const CELLS: usize>(&mut self, must: &[V; N], beside: &[V; N]) -> [V; N] {
        let (mut barred, size) = (*beside, V::splat(CELLS as u32));
        let mut most = size;
        for line in 0..N {
            let (taken, count) = (beside[line].or(others(must, line)), Self::count(must[line]));
            self.dead = self.dead.or(taken.and(must[line]));
            most = most.max(count);
            barred[line] =
                if self.is_light { taken } else { count.if_equal(size, V::splat(u32::MAX).xor(must[line]), taken) };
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
