//! One puzzle in vectors: a vector for each place within a box, and a lane for each box.
//!
//! ```text
//! a b c | a b c | a b c      vector a: [box 1, box 2, box 3, -, box 4, box 5, box 6, -, box 7, …]
//! d e f | d e f | d e f      vector b: [box 1, box 2, box 3, -, box 4, …]
//! g h i | g h i | g h i      …
//! ```
//!
//! So all boxes are swept at once, and a line's other segments are a turn of the lanes away.

use crate::engine::board::Classic;
use crate::engine::solver::matching::every_house_fits;
use crate::engine::solver::simd::{BoxLanes, Word};
use crate::engine::solver::sweep::{self, Cells, Segments, Sweep};

/// A board whose boxes have `H` rows and `W` columns, so that it has `H` stacks and `W` bands.
#[derive(Clone, Copy)]
pub(super) struct Board<V, const H: usize, const W: usize>(pub(super) Cells<V, H, W>);

/// A cell: its vector, and all bits set in its lane.
#[derive(Clone, Copy)]
pub(super) struct Place<V> {
    pub(super) vector: usize,
    pub(super) lane: V,
}

impl<V: BoxLanes> Place<V> {
    #[inline(always)]
    pub(super) fn new(vector: usize, lane: u32) -> Self {
        let mut numbers = V::zero();
        for (number, word) in numbers.words_mut().iter_mut().enumerate() {
            *word = Word::wrap(number as u32);
        }
        Self { vector, lane: numbers.if_equal(V::splat(lane), V::splat(u32::MAX), V::zero()) }
    }

    #[inline(always)]
    pub(super) fn of<const H: usize, const W: usize>(self, cells: &mut Cells<V, H, W>) -> &mut V {
        &mut cells.as_flattened_mut()[self.vector]
    }
}

/// Runs the statement for each cell, with its index in reading order and its place in the vectors.
macro_rules! each_cell {
    (|$cell:ident, $row:ident, $column:ident, $lane:ident| $body:expr) => {
        for band in 0..W {
            for stack in 0..H {
                let $lane = band * V::STRIDE + stack;
                for $row in 0..H {
                    for $column in 0..W {
                        let $cell = (band * H + $row) * H * W + stack * W + $column;
                        $body
                    }
                }
            }
        }
    };
}

impl<V: BoxLanes, const H: usize, const W: usize> Board<V, H, W> {
    const CELLS: usize = H * W * H * W;

    /// From each cell's candidates, in reading order.
    #[inline(always)]
    pub(super) fn new<T: Copy>(cells: &[T], bits: impl Fn(T) -> u32) -> Self {
        let (cells, mut board) = (&cells[..Self::CELLS], [[V::zero(); W]; H]);
        each_cell!(|cell, row, column, lane| board[row][column].words_mut()[lane] = Word::wrap(bits(cells[cell])));
        Self(board)
    }

    /// Writes each cell's word, in reading order.
    #[inline(always)]
    fn export<T>(&self, cells: &mut [T], convert: impl Fn(u32) -> T) {
        let cells = &mut cells[..Self::CELLS];
        each_cell!(|cell, row, column, lane| cells[cell] = convert(self.0[row][column].words()[lane].into()));
    }

    /// Shows `visit` the numbers of a solved board.
    #[inline(always)]
    pub(super) fn show(&self, visit: &mut dyn FnMut(&[u8])) {
        let mut numbers = [[[[0; W]; H]; W]; H];
        let numbers = numbers.as_flattened_mut().as_flattened_mut().as_flattened_mut();
        self.export(numbers, |bits| bits.trailing_zeros() as u8 + 1);
        visit(numbers);
    }

    /// Whether each house has room for its digits.
    pub(super) fn fits(&self, classic: Classic) -> bool {
        let mut cells = [0; 625];
        self.export(&mut cells, |bits| bits);
        every_house_fits(&classic, &cells[..Self::CELLS])
    }

    /// Every digit, in the lanes that are boxes.
    #[inline(always)]
    pub(super) fn digits() -> V {
        let mut digits = V::zero();
        for band in 0..W {
            for stack in 0..H {
                digits.words_mut()[band * V::STRIDE + stack] = Word::wrap((1 << (H * W)) - 1);
            }
        }
        digits
    }

    /// Shares out the digits at `place` with an equal board, keeping one: the first that `favoured` has, if any.
    #[inline(always)]
    pub(super) fn split(&mut self, other: &mut Self, place: Place<V>, favoured: V) {
        let cells = *place.of(&mut self.0);
        let choice = cells.and(favoured).if_zero(cells, cells.and(favoured));
        let digit = choice.without(choice.rest());
        *place.of(&mut self.0) = cells.without(place.lane.without(digit));
        *place.of(&mut other.0) = cells.without(place.lane.and(digit));
    }

    /// Sweeps once. Gives the lanes that are dead, and those that have changed.
    #[inline(always)]
    pub(super) fn sweep(&mut self, digits: V) -> (V, V) {
        let (old, mut sweep) = (self.0, Sweep::<_>::new(digits));
        let may = Segments::unions(&old);
        let must = sweep.musts(&old, &may, &Self::beside(&may));
        self.0 = sweep.strike(&old, &must, &Self::beside(&must));
        (sweep.dead, sweep::changed(&old, &self.0))
    }

    /// In each lane, a bit for each cell of that box that has several candidates.
    #[inline(always)]
    pub(super) fn open_cells(&self) -> V {
        let mut open = V::zero();
        for (vector, cells) in self.0.as_flattened().iter().enumerate() {
            open = open.or(cells.rest().if_zero(V::zero(), V::splat(1 << vector)));
        }
        open
    }

    /// Two boards, in the two halves of the vectors.
    #[inline(always)]
    pub(super) fn join<S: BoxLanes<Word = V::Word>>(low: &Board<S, H, W>, high: &Board<S, H, W>) -> Self {
        let mut both = [[V::zero(); W]; H];
        for row in 0..H {
            for column in 0..W {
                both[row][column] = join(low.0[row][column], high.0[row][column]);
            }
        }
        Self(both)
    }

    /// The inverse of [`Self::join`].
    #[inline(always)]
    pub(super) fn part<S: BoxLanes<Word = V::Word>>(&self, low: &mut Board<S, H, W>, high: &mut Board<S, H, W>) {
        for row in 0..H {
            for column in 0..W {
                let (first, second) = self.0[row][column].words().split_at(S::LANES);
                low.0[row][column].words_mut().copy_from_slice(first);
                high.0[row][column].words_mut().copy_from_slice(second);
            }
        }
    }

    /// For each segment, the union of the others in its line.
    #[inline(always)]
    fn beside(own: &Segments<V, H, W>) -> Segments<V, H, W> {
        let mut beside = Segments::<V, H, W>::empty();
        for row in 0..H {
            for step in 0..H - 1 {
                beside.across[row] = beside.across[row].or(own.across[row].turn_across(step + 1, H));
            }
        }
        for column in 0..W {
            for step in 0..W - 1 {
                beside.down[column] = beside.down[column].or(own.down[column].turn_down(step + 1, W));
            }
        }
        beside
    }
}

/// A vector of twice the length.
#[inline(always)]
pub(super) fn join<V: BoxLanes, T: BoxLanes<Word = V::Word>>(low: V, high: V) -> T {
    let mut both = T::zero();
    let (first, second) = both.words_mut().split_at_mut(V::LANES);
    first.copy_from_slice(low.words());
    second.copy_from_slice(high.words());
    both
}
