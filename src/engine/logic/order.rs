//! The tables of finders. Each folder lists its own, and they are merged by their lowest ratings.

use super::finder::Finder;
use super::{Technique, advanced, chains, patterns, variants};
use crate::engine::board::{HouseKind, Rules};

/// The finders that suit one board, easiest first.
pub(super) struct Order {
    /// Sudoku Explainer's techniques, in the order that it tries them, and those of variants.
    pub(super) rated: Vec<Finder>,
    /// Those and the extras.
    pub(super) all: Vec<Finder>,
}

impl Order {
    pub(super) fn classic() -> Self {
        Self::of(&[], |_| true)
    }

    pub(super) fn variant(rules: &Rules) -> Self {
        if chains_see_all(rules) {
            return Self::of(variants::GLANCES, |_| true);
        }
        // The larger searches would take long over candidates that the rules rule out sooner.
        let is_worth = |finder: &Finder| finder.floor < Technique::AlsXz.rating();
        let suits = |finder: &Finder| if rules.has_boxes() { is_worth(finder) } else { needs_no_box(finder) };
        Self::of(&[variants::GLANCES, variants::SUPPOSITIONS].concat(), suits)
    }

    fn of(own: &[Finder], suits: impl Fn(&Finder) -> bool) -> Self {
        let merge = |lists: &[&[Finder]]| {
            let mut finders: Vec<Finder> = lists.concat().into_iter().filter(&suits).chain(own.to_vec()).collect();
            finders.sort_by_key(|finder| finder.floor);
            finders
        };
        Self {
            rated: merge(&[patterns::RATED, chains::RATED]),
            all: merge(&[patterns::RATED, chains::RATED, patterns::EXTRAS, chains::EXTRAS, advanced::EXTRAS]),
        }
    }
}

/// Whether the board has boxes or regions, and no rule that reaches beyond those, lines and diagonals.
pub(super) fn chains_see_all(rules: &Rules) -> bool {
    rules.has_boxes() && rules.conditions().is_empty() && !rules.has_further_peers() && !has_extra_houses(rules)
}

pub(super) fn has_extra_houses(rules: &Rules) -> bool {
    rules.houses().next_back().is_some_and(|last| rules.locate(last).0 > HouseKind::Diagonal)
}

fn needs_no_box(finder: &Finder) -> bool {
    finder.techniques[0].idea_without_boxes().is_some()
}
