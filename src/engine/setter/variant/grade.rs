//! What a level means for a variant.

use std::ops::RangeInclusive;

use super::{Mix, Style, scaled};
use crate::engine::board::{Classic, Grid, Level};
use crate::engine::logic::{Rating, Technique};
use crate::engine::setter::band_for;

/// Above this the rater is slow, and on a board with houses alone it takes one solution for granted.
const QUICK: Rating = Rating::from_tenths(44);
/// A puzzle that is harder still takes long to rate, and is no pleasure to solve.
const HARDEST: Rating = Rating::from_tenths(80);
/// Each level's ratings in tenths, with cages, lines or dots. Only the last needs a supposition, and never a long one.
const BANDS: [[u8; 2]; 4] = [[10, 25], [26, 34], [35, 45], [46, 71]];
/// Any use of a sandwich's clue is rated 3.0, and little comes between that and a supposition.
const SANDWICH_BANDS: [[u8; 2]; 4] = [[10, 30], [26, 34], [35, 50], [51, 71]];
/// The givens of an Easy 9×9 with lines, dots or sandwich sums.
const EASY_GIVENS: usize = 22;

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
        let is_plain = is_plain(mix);
        let (low, high) = band(level, mix, is_plain).into_inner();
        // A 4×4 is hardly ever hard, whatever it lacks.
        let low = if board.side() == 4 { Rating::from_tenths(10) } else { low };

        let is_killer = mix.contains(Style::Killer);
        let givens_of_nine = match level {
            Level::Easy if is_killer => 12,
            Level::Easy if is_plain => 32,
            Level::Easy => EASY_GIVENS,
            Level::Medium if is_plain => 22,
            Level::Medium => 12,
            Level::Hard | Level::Impossible => 0,
        };
        Self {
            level,
            band: low..=high,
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

/// The level that a variant with this rating would have been dealt at.
pub(crate) fn variant_level(givens: &Grid, rating: Rating) -> Level {
    let (rules, mix) = (givens.rules(), Mix::of(givens.rules()));
    let is_plain = is_plain(mix) && (rules.conditions().is_empty() || mix.contains(Style::NonConsecutive));
    let band = |level| band(level, mix, is_plain);
    // A sandwich's two lowest bands overlap, and there the givens decide.
    let is_sparse = givens.filled_count() < scaled(EASY_GIVENS, rules) && band(Level::Medium).contains(&rating);
    let covers = |&level: &Level| rating <= *band(level).end() && !(level == Level::Easy && is_sparse);
    Level::ALL.into_iter().find(covers).unwrap_or(Level::Impossible)
}

/// Whether it is solved by the classic techniques, so that the classic bands suit it.
fn is_plain(mix: Mix) -> bool {
    mix.styles().all(|style| style.binds_the_board() || style == Style::OddEven)
}

fn band(level: Level, mix: Mix, is_plain: bool) -> RangeInclusive<Rating> {
    if is_plain && let Some(classic) = band_for(level, Classic::nine()) {
        return *classic.start()..=HARDEST.min(*classic.end());
    }
    let bands = if mix.contains(Style::Sandwich) { SANDWICH_BANDS } else { BANDS };
    let [low, high] = bands[level as usize].map(Rating::from_tenths);
    low..=high
}
