//! Bounds on a search's work. They are counts, not clocks, so the same position always gives the same step.

use std::cell::Cell;

use crate::engine::board::Rules;
use crate::engine::logic::order::chains_see_all;
use crate::engine::solver::{Cancel, Cancelled};

/// Work is counted in nodes traced. After this much, any finding will do.
const PATIENCE: u64 = 20_000_000;
/// After this much the search gives up.
const LIMIT: u64 = 400_000_000;

/// Up to 9×9 every search runs to its end, so logic finishes any puzzle that has one solution. On a larger board that
/// could take hours. The searches know only houses, so any further rule can stop logic too.
pub(crate) fn always_finishes(rules: &Rules) -> bool {
    rules.side() <= 9 && chains_see_all(rules)
}

pub(super) struct Effort<'a> {
    cancel: &'a Cancel,
    bounded: bool,
    spent: Cell<u64>,
}

impl<'a> Effort<'a> {
    pub(super) fn new(rules: &Rules, cancel: &'a Cancel) -> Self {
        Self { cancel, bounded: !always_finishes(rules), spent: Cell::new(0) }
    }

    pub(super) fn is_bounded(&self) -> bool {
        self.bounded
    }

    pub(super) fn spend(&self, nodes: usize) -> Result<(), Cancelled> {
        self.spent.set(self.spent.get() + nodes as u64);
        self.cancel.poll()
    }

    /// Whether a search should stop with what it has.
    pub(super) fn is_spent(&self, has_found: bool) -> bool {
        self.bounded && self.spent.get() > if has_found { PATIENCE } else { LIMIT }
    }
}
