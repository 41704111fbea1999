//! The search that sets and fish share: a few rows of a bit matrix that together span just as few columns.

use crate::engine::logic::bits::{at_most, bits};
use crate::engine::logic::finder::Flow;

/// The longest side of a board.
const MOST: usize = 25;

/// A house's cells by their candidates, its digits by their places, or a digit's lines by its places in them.
pub(super) struct Matrix {
    rows: [u32; MOST],
    /// The rows that a group may take.
    eligible: u32,
    /// The rows that are not empty.
    live: u32,
}

impl Matrix {
    /// Rows with `2..=widest` bits are eligible.
    #[inline]
    pub(super) fn new(rows: impl Iterator<Item = u32>, widest: usize) -> Self {
        let mut matrix = Self { rows: [0; MOST], eligible: 0, live: 0 };
        for (index, (slot, row)) in matrix.rows.iter_mut().zip(rows).enumerate() {
            *slot = row;
            matrix.eligible |= u32::from(!at_most(row, 1) & at_most(row, widest)) << index;
            matrix.live |= u32::from(row != 0) << index;
        }
        matrix
    }

    /// Makes every row eligible that is not empty or `barred`.
    pub(super) fn all_but(self, barred: u32) -> Self {
        Self { eligible: self.live & !barred, ..self }
    }

    /// Whether fewer than `count` rows are not empty.
    pub(super) fn is_smaller_than(&self, count: usize) -> bool {
        at_most(self.live, count - 1)
    }

    /// The columns that the rows outside `group` reach.
    pub(super) fn span_outside(&self, group: u32) -> u32 {
        bits(self.live & !group).fold(0, |span, index| span | self.rows[index])
    }

    /// Visits each group of `SIZE` rows that spans `SIZE` columns, with those columns.
    #[inline]
    pub(super) fn tight<const SIZE: usize>(&self, mut visit: impl FnMut(u32, u32) -> Flow) -> Flow {
        if at_most(self.eligible, SIZE - 1) {
            return Ok(());
        }
        self.grow(self.eligible, (0, 0), SIZE, &|span| at_most(span, SIZE), &mut |group, span| {
            if at_most(span, SIZE - 1) { Ok(()) } else { visit(group, span) }
        })
    }

    /// Visits each group of `size` rows that, with the columns of `seed`, spans `width` columns.
    pub(super) fn around(&self, seed: u32, size: usize, width: usize, mut visit: impl FnMut(u32, u32) -> Flow) -> Flow {
        let mut exact =
            |group, span: u32| if span.count_ones() as usize == width { visit(group, span) } else { Ok(()) };
        if size == 0 {
            return exact(0, seed);
        }
        self.grow(self.eligible, (0, seed), size, &|span| at_most(span, width), &mut exact)
    }

    fn grow(
        &self,
        from: u32,
        (group, span): (u32, u32),
        missing: usize,
        fits: &impl Fn(u32) -> bool,
        visit: &mut impl FnMut(u32, u32) -> Flow,
    ) -> Flow {
        let fitting = bits(from).fold(0, |fitting, index| fitting | u32::from(fits(span | self.rows[index])) << index);
        // The group's highest row comes first, and needs enough others below it.
        for index in bits((1..missing).fold(fitting, |rest, _| rest & rest.wrapping_sub(1))) {
            let (group, span) = (group | 1 << index, span | self.rows[index]);
            if missing == 1 {
                visit(group, span)?;
            } else {
                self.grow(fitting & ((1 << index) - 1), (group, span), missing - 1, fits, visit)?;
            }
        }
        Ok(())
    }
}
