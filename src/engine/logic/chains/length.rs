//! How a chain's length raises its rating.

use crate::engine::logic::Rating;

/// The most nodes that earn no more than `tenths`: 2 more than 4, 6, 8, 12, 16, 24 and so on.
fn most_for(tenths: u8) -> u32 {
    let tenths = u32::from(tenths.min(48));
    ((4 + 2 * (tenths % 2)) << (tenths / 2)) + 2
}

/// The rating of a chain of `nodes` whose kind starts at `base`.
pub(super) fn rating(base: Rating, nodes: u32) -> Rating {
    base.plus((0..48).take_while(|&tenths| nodes > most_for(tenths)).count() as u8)
}

/// The most nodes that a chain may have and be rated `ceiling` or lower.
pub(super) fn most_within(base: Rating, ceiling: Rating) -> u32 {
    ceiling.tenths().checked_sub(base.tenths()).map_or(0, most_for)
}

/// The most nodes that a chain may have and be rated lower than `rival`, if there is one.
pub(super) fn most_below(base: Rating, rival: Option<Rating>) -> u32 {
    rival.map_or(u32::MAX, |rival| most_within(base, Rating::from_tenths(rival.tenths().saturating_sub(1))))
}
