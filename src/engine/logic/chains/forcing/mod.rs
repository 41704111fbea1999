//! Forcing chains: suppose a candidate true or false, and see what follows.
//!
//! `trace` follows one supposition, with help from `patterns` and `inner` when singles run out. `sweep` compares
//! the traces and keeps the shortest arguments, and `argument` writes out the proof of one that wins.

mod argument;
mod effort;
mod inner;
mod patterns;
mod sweep;
mod trace;

use super::link_graph::LinkGraph;
use super::proof::{Claim, Split, Unit};
use super::{ChainProof, length};
use crate::engine::logic::finder::{Flow, Goal, Halt, Sink};
use crate::engine::logic::{self, CandidateGrid, Rating, Step, Technique};
use effort::Effort;
pub(crate) use effort::always_finishes;
use sweep::{Finding, ForcingSearch, Keep};

/// What may be used under a supposition. From `Dynamic` on, each can do all that the one before can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Means {
    /// Singles of one digit.
    Nishio,
    /// Links of the unchanged position.
    Static,
    /// Singles.
    Dynamic,
    /// And patterns.
    Plus,
    /// And inner chains: 0 plain, 1 also static, 2 dynamic, and from 3 on also nested ones, three levels lower.
    Nested(u8),
}

impl Means {
    fn technique(self, split: Split) -> Technique {
        match (self, split) {
            (Self::Nishio, _) => Technique::Nishio,
            (Self::Static, Split::Cases(Unit::House(..))) => Technique::HouseForcingChain,
            (Self::Static, _) => Technique::CellForcingChain,
            (Self::Dynamic, _) => Technique::DynamicChain,
            (Self::Plus, _) => Technique::DynamicChainPlus,
            (Self::Nested(_), _) => Technique::NestedChain,
        }
    }

    /// The rating before length counts.
    fn base(self) -> Rating {
        match self {
            Self::Nishio => Technique::Nishio.rating(),
            Self::Static => Technique::CellForcingChain.rating(),
            Self::Dynamic => Technique::DynamicChain.rating(),
            Self::Plus => Technique::DynamicChainPlus.rating(),
            Self::Nested(level) => Technique::NestedChain.rating().plus(level.saturating_mul(5)),
        }
    }
}

/// A nested chain that an earlier search saw, and that is likely to be there still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lead {
    means: Means,
    split: Split,
    conclusion: Claim,
}

/// What a solving path remembers for the sake of nested chains.
///
/// A full search for them is slow, and a step no harder than an earlier one cannot raise the rating. So one search
/// notes all such steps, and those are tried again before the next full search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leads {
    hardest: Option<Rating>,
    pending: Vec<Lead>,
}

impl Leads {
    pub(crate) fn follow(&mut self, step: &Step) {
        self.hardest = self.hardest.max(Some(step.rating));
        if let (Technique::NestedChain, logic::Proof::Chain(ChainProof::Forcing(argument))) =
            (step.technique, &step.proof)
        {
            self.pending.clone_from(&argument.leads);
        }
    }
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink, means: Means) -> Flow {
    search(&LinkGraph::of(state), sink, means, None, &Effort::new(state.rules(), sink.cancel())).map(drop)
}

pub(super) fn find_nested(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    // With several solutions no depth may be enough, and each costs far more than the last.
    if !state.is_unique() {
        return Ok(());
    }
    let (graph, effort) = (LinkGraph::of(state), Effort::new(state.rules(), sink.cancel()));
    let listing = sink.goal() == Goal::All;
    if !listing && follow_leads(&graph, &state.leads, sink, &effort)? {
        return Ok(());
    }
    let deepest = if listing || effort.is_bounded() { 2 } else { u8::MAX };
    for means in (0..=deepest).map(Means::Nested) {
        if search(&graph, sink, means, state.leads.hardest, &effort)? || sink.to_beat().is_some() {
            break;
        }
    }
    Ok(())
}

/// Searches the whole position, and says whether it found anything.
fn search(
    graph: &LinkGraph,
    sink: &mut Sink,
    means: Means,
    hardest: Option<Rating>,
    effort: &Effort,
) -> Result<bool, Halt> {
    let (base, listing) = (means.base(), sink.goal() == Goal::All);
    let keep = match means {
        _ if listing => Keep::All,
        Means::Nested(_) => Keep::AsEasy { base, as_easy_as: hardest.unwrap_or(base) },
        _ => Keep::Shortest,
    };
    let mut sweep = ForcingSearch::new(graph, means, keep, length::most_below(base, sink.to_beat()), effort);
    sweep.try_all(sink.goal() == Goal::Rate)?;
    let findings = sweep.take_findings();
    let (wanted, spare) = findings.split_at(if listing { findings.len() } else { findings.len().min(1) });
    let lead = |found: &Finding| Lead { means, split: found.split, conclusion: graph.claim(found.conclusion) };
    for finding in wanted {
        let leads = if keep == Keep::Shortest { Vec::new() } else { spare.iter().map(lead).collect() };
        emit(&sweep, finding, means, leads, sink)?;
    }
    Ok(!findings.is_empty())
}

/// Takes the first lead that still gives a step no harder than the hardest so far.
fn follow_leads(graph: &LinkGraph, leads: &Leads, sink: &mut Sink, effort: &Effort) -> Result<bool, Halt> {
    let Some(hardest) = leads.hardest else { return Ok(false) };
    for (index, lead) in
        leads.pending.iter().enumerate().filter(|(_, lead)| graph.find(lead.conclusion.candidate).is_some())
    {
        let base = lead.means.base();
        let most = length::most_within(base, hardest).min(length::most_below(base, sink.to_beat()));
        let mut sweep = ForcingSearch::new(graph, lead.means, Keep::Shortest, most, effort);
        sweep.try_split(lead.split)?;
        if let Some(finding) = sweep.take_findings().first() {
            emit(&sweep, finding, lead.means, leads.pending[index..].to_vec(), sink)?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn emit(sweep: &ForcingSearch, finding: &Finding, means: Means, leads: Vec<Lead>, sink: &mut Sink) -> Flow {
    let mut argument = sweep.tracer().argument(finding)?;
    argument.leads = leads;
    let (place, remove) = argument.conclusion.changes();
    let rating = length::rating(means.base(), finding.nodes());
    sink.emit(ChainProof::Forcing(argument).step(means.technique(finding.split), rating, place, remove))
}
