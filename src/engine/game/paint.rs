//! The colours that a cell can carry.

use crate::engine::board::{Digit, DigitSet};

/// A background that a command of the menus gave to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    /// Check Game found a conflict.
    Yellow,
    /// The cell has a unique mark.
    Cyan,
    /// Show This Value.
    Magenta,
    /// Solved, or spoiled.
    Green,
    /// Show Solution.
    DarkYellow,
}

/// One of the player's six paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint(u8);

impl Paint {
    pub(crate) const FIRST: Self = Self(1);

    /// `None` outside 1 to 6.
    pub(crate) fn new(number: u8) -> Option<Self> {
        (1..=6).contains(&number).then_some(Self(number))
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

/// Up to two paints on a cell, the older first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paints([Option<Paint>; 2]);

impl Paints {
    pub(crate) fn iter(self) -> impl Iterator<Item = Paint> {
        self.0.into_iter().flatten()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0[0].is_none()
    }

    pub(crate) fn contains(self, paint: Paint) -> bool {
        self.0.contains(&Some(paint))
    }

    /// A third paint replaces the older.
    pub(crate) fn add(&mut self, paint: Paint) {
        self.0 = match self.0 {
            _ if self.contains(paint) => self.0,
            [None, _] => [Some(paint), None],
            [older, None] | [_, older] => [older, Some(paint)],
        };
    }

    pub(crate) fn remove(&mut self, paint: Paint) {
        let mut kept = self.iter().filter(|&each| each != paint);
        self.0 = [kept.next(), kept.next()];
    }
}

/// The paint behind each mark of a cell, as the three bit planes of the paint's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Discs([DigitSet; 3]);

impl Discs {
    pub(crate) fn get(self, digit: Digit) -> Option<Paint> {
        Paint::new((0..3).map(|plane| u8::from(self.0[plane].contains(digit)) << plane).sum())
    }

    pub(crate) fn set(&mut self, digit: Digit, paint: Option<Paint>) {
        let number = paint.map_or(0, Paint::number);
        for (plane, digits) in self.0.iter_mut().enumerate() {
            if number >> plane & 1 == 1 { digits.insert(digit) } else { digits.remove(digit) }
        }
    }

    /// The digits that have a disc.
    pub(crate) fn digits(self) -> DigitSet {
        self.0[0] | self.0[1] | self.0[2]
    }
}
