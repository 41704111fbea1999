//! The three puzzles of a day, the same for everyone.

use super::{Criteria, Dealt, Givens, Symmetry, generate};
use crate::engine::board::Classic;
use crate::engine::logic::Rating;
use crate::engine::solver::{Cancel, Cancelled};

/// The givens, and the lowest and highest rating in tenths, of each tier.
const TIERS: [(usize, u8, u8); 3] = [(34, 10, 23), (30, 26, 34), (28, 36, 44)];

pub(crate) const DAILY_TIERS: usize = TIERS.len();

/// `tier` counts from 0, the easiest.
pub(crate) fn daily(year: i32, month: u32, day: u32, tier: usize, cancel: &Cancel) -> Result<Dealt, Cancelled> {
    let (givens, low, high) = TIERS[tier.min(DAILY_TIERS - 1)];
    let criteria = Criteria {
        symmetry: Symmetry::Rotate,
        rating: Some(Rating::from_tenths(low)..=Rating::from_tenths(high)),
        ..Criteria::new(Classic::nine(), Givens::Exactly(givens))
    };
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    generate(&criteria, date.cast_unsigned(), tier as u64, cancel, &mut |_| {})
}
