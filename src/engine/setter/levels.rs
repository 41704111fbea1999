//! What a level means on each board.

use std::ops::RangeInclusive;

use crate::engine::board::{Classic, Level};
use crate::engine::logic::{Rating, Technique};

/// The givens of a level, with no symmetry.
pub(crate) fn givens_for(level: Level, board: Classic) -> usize {
    let counts = match board.side() {
        4 => [10, 8, 6, 4],
        6 => [20, 14, 12, 10],
        9 => [50, 40, 30, 20],
        12 => [88, 68, 58, 50],
        16 => [160, 128, 116, 104],
        _ => [400, 345, 320, 308],
    };
    counts[level as usize]
}

/// The ratings of a level. The 4×4 board has none: singles solve all its puzzles.
pub(crate) fn band_for(level: Level, board: Classic) -> Option<RangeInclusive<Rating>> {
    let (low, high) = match level {
        _ if board.side() == 4 => return None,
        Level::Easy => (10, 12),
        Level::Medium => (15, 23),
        Level::Hard => (26, 44),
        Level::Impossible if board.side() <= 9 => (45, 90),
        // Rating a large board's chains would take far longer than dealing it.
        Level::Impossible => return Some(Rating::from_tenths(45)..=UNBOUNDED),
    };
    Some(Rating::from_tenths(low)..=Rating::from_tenths(high))
}

/// The top of a band that has none.
pub(crate) const UNBOUNDED: Rating = Rating::from_tenths(200);

/// The fewest givens of any unique puzzle: proven up to 9×9, and beyond that the fewest that anyone has found.
pub(crate) fn fewest_givens(board: Classic) -> usize {
    match board.side() {
        4 => 4,
        6 => 8,
        9 => 17,
        12 => 30,
        16 => 55,
        _ => 151,
    }
}

/// Where to stop digging for puzzles rated up to `top`. `None`: it pays to dig all the way.
pub(super) fn givens_to_suit(top: Rating, board: Classic) -> Option<usize> {
    if top < Technique::HiddenSingle.rating() {
        return Some(board.cell_count() * 5 / 6);
    }
    let reaches = |&level: &Level| band_for(level, board).is_some_and(|band| top <= *band.end());
    let level = Level::ALL.into_iter().find(reaches).unwrap_or(Level::Impossible);
    (board.side() > 9).then(|| givens_for(level, board))
}
