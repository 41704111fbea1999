//! What a level means for a variant.

use std::ops::RangeInclusive;

use super::{Mix, Style, scaled};
use crate::engine::board::{Classic, Level};
use crate::engine::logic::{Rating, Technique};
use crate::engine::setter::band_for;

/// Above this the rater is slow, and on a board with houses alone it takes one solution for granted.
const QUICK: Rating = Rating::from_tenths(44);
/// A puzzle that is harder still takes long to rate, and is no pleasure to solve.
const HARDEST: Rating = Rating::from_tenths(80);

pub(in crate::engine::setter) struct Grade {
    pub(super) level: Level,
    pub(in crate::engine::setter) band: RangeInclusive<Rating>,
    /// Givens stop leaving at this number.
    pub(super) fewest_givens: usize,
    pub(super) has_givens: bool,
    /// The rating up to which a puzzle is solved while it gains givens.
    pub(super) first_ceiling: Rating,
}

impl Grade {
    pub(in crate::engine::setter) fn of(board: Classic, mix: Mix, level: Level) -> Self {
        // These are solved by the classic techniques, so the classic levels suit them.
        let is_plain = mix.styles().all(|style| style.binds_the_board() || style == Style::OddEven);
        let (low, high) = match level {
            // Any use of a sandwich's clue is rated 3.0, and little comes between that and a supposition.
            Level::Easy if mix.contains(Style::Sandwich) => (10, 30),
            Level::Hard if mix.contains(Style::Sandwich) => (35, 50),
            Level::Impossible if mix.contains(Style::Sandwich) => (51, 71),
            Level::Easy => (10, 25),
            Level::Medium => (26, 34),
            Level::Hard => (35, 45),
            // Only these need a supposition, and never a long one.
            Level::Impossible => (46, 71),
        };
        let own = Rating::from_tenths(low)..=Rating::from_tenths(high);
        let (low, high) = band_for(level, board).filter(|_| is_plain).unwrap_or(own).into_inner();
        // A 4×4 is hardly ever hard, whatever it lacks.
        let low = if board.side() == 4 { Rating::from_tenths(10) } else { low };

        let is_killer = mix.contains(Style::Killer);
        let givens_of_nine = match level {
            Level::Easy if is_killer => 12,
            Level::Easy if is_plain => 32,
            Level::Easy => 22,
            Level::Medium if is_plain => 22,
            Level::Medium => 12,
            Level::Hard | Level::Impossible => 0,
        };
        Self {
            level,
            band: low..=high.min(HARDEST),
            // Each further rule must be left some work to do.
            fewest_givens: scaled(givens_of_nine, &board) / mix.styles().count().max(1),
            has_givens: !is_killer || level == Level::Easy,
            // Singles are far quicker, and show well enough where a given is lacking if no clue needs more.
            first_ceiling: high.min(if is_plain { Technique::NakedSingle.rating() } else { QUICK }),
        }
    }

    /// The rating up to which a puzzle is solved again and again while it is built.
    pub(super) fn working_ceiling(&self) -> Rating {
        QUICK.min(*self.band.end())
    }
}
