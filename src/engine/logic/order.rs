//! The one table of finders. Each folder lists its own, and they are merged by their lowest ratings.

use std::sync::LazyLock;

use super::finder::Finder;
use super::patterns;

const RATED_LISTS: &[&[Finder]] = &[patterns::RATED, super::chains::RATED];

const EXTRA_LISTS: &[&[Finder]] = &[patterns::EXTRAS, super::chains::EXTRAS, super::advanced::EXTRAS];

/// Sudoku Explainer's techniques, in the order that it tries them.
pub(super) static RATED: LazyLock<Vec<Finder>> = LazyLock::new(|| merge(RATED_LISTS));

/// Those and the extras.
pub(super) static ALL: LazyLock<Vec<Finder>> = LazyLock::new(|| merge(&[RATED_LISTS, EXTRA_LISTS].concat()));

fn merge(lists: &[&[Finder]]) -> Vec<Finder> {
    let mut finders = lists.concat();
    finders.sort_by_key(|finder| finder.floor);
    finders
}
