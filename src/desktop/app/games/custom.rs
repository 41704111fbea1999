//! New Custom Puzzle: a size, a rating or a technique, and a symmetry.

use crate::Error;
use crate::engine::board::Classic;
use crate::engine::logic::{Rating, Technique};
use crate::engine::setter::{Criteria, Givens, Symmetry};

/// The ratings that the bounds step through: where a new kind of technique begins or ends.
pub(crate) const BANDS: [u8; 24] =
    [10, 12, 15, 20, 23, 26, 28, 30, 34, 36, 40, 42, 44, 45, 50, 56, 62, 66, 70, 75, 80, 85, 90, 95];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Rating,
    Technique,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Custom {
    pub(crate) size: usize,
    pub(crate) aim: Aim,
    /// Indexes into [`BANDS`].
    pub(crate) lowest: usize,
    pub(crate) highest: usize,
    /// Indexes into [`Technique::ALL`].
    pub(crate) cursor: usize,
    pub(crate) symmetry: Symmetry,
}

impl Custom {
    pub(crate) fn new(size: usize) -> Self {
        Self { size, aim: Aim::Rating, lowest: 5, highest: 12, cursor: 0, symmetry: Symmetry::Rotate }
    }

    pub(crate) fn rating(band: usize) -> Rating {
        Rating::from_tenths(BANDS[band.min(BANDS.len() - 1)])
    }

    /// Fails, with the reason, where no puzzle could meet them.
    pub(crate) fn criteria(&self) -> Result<Criteria, Error> {
        let board = Classic::with_side(self.size).unwrap_or(Classic::nine());
        let criteria = Criteria {
            symmetry: self.symmetry,
            rating: (self.aim == Aim::Rating).then(|| Self::rating(self.lowest)..=Self::rating(self.highest)),
            technique: Technique::ALL.get(self.cursor).copied().filter(|_| self.aim == Aim::Technique),
            ..Criteria::new(board, Givens::Any)
        };
        criteria.check().map(|()| criteria)
    }
}
