//! Writes out the proof of a finding.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::sweep::Finding;
use super::trace::{AidKind, Derivation, NodeId, Tracer};
use crate::engine::logic::chains::proof::{Fact, Forcing, Reason, Split};
use crate::engine::solver::Cancelled;

/// One branch as it is being written.
#[derive(Default)]
struct Branch {
    facts: Vec<Fact>,
    fact_of: BTreeMap<NodeId, usize>,
    reason_of_aid: BTreeMap<u32, Reason>,
}

impl Tracer<'_> {
    pub(super) fn argument(&self, finding: &Finding) -> Result<Forcing, Cancelled> {
        let ends_per_branch = if matches!(finding.split, Split::Refute(_)) { 2 } else { 1 };
        let mut branches = Vec::new();
        for ends in finding.ends.chunks(ends_per_branch) {
            let mut branch = Branch::default();
            for &end in ends {
                self.write(end, &mut branch)?;
            }
            branches.push(branch.facts);
        }
        let conclusion = self.graph.claim(finding.conclusion);
        Ok(Forcing { split: finding.split, branches, conclusion, leads: Vec::new() })
    }

    /// Writes a fact after all that it needs, so that each line of thought is told in one go.
    fn write(&self, id: NodeId, branch: &mut Branch) -> Result<usize, Cancelled> {
        if let Some(&index) = branch.fact_of.get(&id) {
            return Ok(index);
        }
        let mut needs = self.needs(id).to_vec();
        needs.sort_unstable();
        let needs = needs.into_iter().map(|need| self.write(need, branch)).collect::<Result<_, _>>()?;
        let node = self.node(id);
        let reason = match node.cause {
            Derivation::Supposed => Reason::Supposed,
            Derivation::Rival(_) => Reason::Rival,
            Derivation::Last { unit, .. } => Reason::Last(self.graph.unit(unit)),
            Derivation::Aided(number) => self.aid_reason(number, branch)?,
        };
        branch.fact_of.insert(id, branch.facts.len());
        branch.facts.push(Fact { claim: self.graph.claim(node.literal), reason, needs });
        Ok(branch.facts.len() - 1)
    }

    fn aid_reason(&self, number: u32, branch: &mut Branch) -> Result<Reason, Cancelled> {
        if let Some(reason) = branch.reason_of_aid.get(&number) {
            return Ok(reason.clone());
        }
        let aid = self.aid(number);
        let reason = match &aid.kind {
            AidKind::Pattern(pattern) => {
                Reason::Pattern(*pattern, aid.units.iter().map(|&it| self.graph.unit(it)).collect())
            }
            AidKind::Inner(recipe, after) => Reason::Inner(Arc::new(self.inner_proof(*recipe, after)?)),
        };
        branch.reason_of_aid.insert(number, reason.clone());
        Ok(reason)
    }
}
