//! Of steps that are rated alike, the smallest pattern is the easiest to see.

use std::collections::BTreeMap;

use super::AdvancedProof;
use crate::engine::board::Mark;
use crate::engine::logic::Technique;
use crate::engine::logic::finder::{Flow, Goal, Sink};

/// The smallest pattern, or for a list of all steps the smallest for each result.
pub(super) struct Shortlist {
    keeps_all: bool,
    kept: BTreeMap<(Vec<Mark>, Technique), (usize, AdvancedProof)>,
}

impl Shortlist {
    pub(super) fn new(sink: &Sink) -> Self {
        Self { keeps_all: sink.goal() == Goal::All, kept: BTreeMap::new() }
    }

    /// Whether a pattern of this size could still be kept.
    pub(super) fn admits(&self, size: usize) -> bool {
        self.keeps_all || self.kept.values().all(|(smallest, _)| size < *smallest)
    }

    pub(super) fn offer(
        &mut self,
        technique: Technique,
        size: usize,
        mut remove: Vec<Mark>,
        proof: impl FnOnce() -> AdvancedProof,
    ) {
        if remove.is_empty() || !self.admits(size) {
            return;
        }
        if !self.keeps_all {
            self.kept.clear();
        }
        remove.sort_unstable();
        remove.dedup();
        let result = (remove, technique);
        if self.kept.get(&result).is_none_or(|(smallest, _)| size < *smallest) {
            self.kept.insert(result, (size, proof()));
        }
    }

    pub(super) fn hand_to(self, sink: &mut Sink) -> Flow {
        let mut kept: Vec<_> = self.kept.into_iter().collect();
        kept.sort_by_key(|(_, (size, _))| *size);
        kept.into_iter().try_for_each(|((remove, technique), (_, proof))| sink.emit(proof.removing(technique, remove)))
    }
}
