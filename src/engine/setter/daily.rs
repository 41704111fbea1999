//! The three puzzles of a day, the same for everyone.

use super::{Dealt, Givens, Symmetry, Wish, generate};
use crate::engine::board::Shape;
use crate::engine::logic::Rating;
use crate::engine::solver::{Cancel, Cancelled};

/// The givens, and the lowest and highest rating in tenths, of each tier.
const TIERS: [(usize, u8, u8); 3] = [(34, 10, 23), (30, 26, 34), (28, 36, 44)];

pub(crate) const DAILY_TIERS: usize = TIERS.len();

/// `tier` counts from 0, the easiest.
pub(crate) fn daily(year: i32, month: u32, day: u32, tier: usize, cancel: &Cancel) -> Result<Dealt, Cancelled> {
    let (givens, low, high) = TIERS[tier.min(DAILY_TIERS - 1)];
    let wish = Wish {
        symmetry: Symmetry::Rotate,
        rating: Some(Rating::from_tenths(low)..=Rating::from_tenths(high)),
        ..Wish::new(Shape::classic(), Givens::Exactly(givens))
    };
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    generate(&wish, date.cast_unsigned(), tier as u64, cancel, &mut |_| {})
}
