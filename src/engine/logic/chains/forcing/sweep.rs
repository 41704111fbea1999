//! Tries the suppositions of a position, and keeps the shortest argument for each conclusion.

use super::Means;
use super::effort::Effort;
use super::trace::{NodeId, Trace, Tracer};
use crate::engine::logic::Rating;
use crate::engine::logic::bits::{at_most, is_single};
use crate::engine::logic::chains::length;
use crate::engine::logic::chains::link_graph::{CELL, CandidateId, LinkGraph, Links, Literal, UnitId};
use crate::engine::logic::chains::proof::Split;
use crate::engine::solver::Cancelled;

/// Which findings are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Shortest,
    /// Those rated no higher than the shortest, or than `as_easy_as`.
    AsEasy {
        base: Rating,
        as_easy_as: Rating,
    },
    All,
}

/// The order of kinds among arguments of one length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ProofKind {
    BothWays,
    Cell,
    House,
    Contradiction,
}

/// The lower wins. The fields are in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ProofRank {
    nodes: u32,
    kind: ProofKind,
    first_supposed: Literal,
    unit: UnitId,
    removes: bool,
    first_end: NodeId,
}

pub(super) struct Finding {
    rank: ProofRank,
    pub(super) split: Split,
    pub(super) conclusion: Literal,
    /// The last node of each branch, or the two sides of the contradiction.
    pub(super) ends: Vec<NodeId>,
}

impl Finding {
    pub(super) fn nodes(&self) -> u32 {
        self.rank.nodes
    }
}

pub(super) struct ForcingSearch<'a> {
    tracer: Tracer<'a>,
    keep: Keep,
    /// No longer argument is wanted.
    most: u32,
    has_found: bool,
    /// These two go by literal.
    traces: Vec<Option<Trace>>,
    findings: Vec<Option<Finding>>,
    /// For each branch being compared, each literal's node. An entry outside the branch's trace is stale.
    seats: Vec<NodeId>,
    /// The first branch's nodes that the others have too, each with the sum of their depths.
    shared: Vec<(NodeId, u32)>,
}

impl<'a> ForcingSearch<'a> {
    pub(super) fn new(graph: &'a LinkGraph, means: Means, keep: Keep, most: u32, effort: &'a Effort<'a>) -> Self {
        let literals = 2 * graph.len();
        let (traces, findings) = (vec![None; literals], (0..literals).map(|_| None).collect());
        let tracer = Tracer::new(graph, means, effort);
        Self { tracer, keep, most, has_found: false, traces, findings, seats: Vec::new(), shared: Vec::new() }
    }

    pub(super) fn tracer(&self) -> &Tracer<'a> {
        &self.tracer
    }

    /// The best first.
    pub(super) fn take_findings(&mut self) -> Vec<Finding> {
        let mut findings: Vec<_> = self.findings.drain(..).flatten().filter(|it| it.nodes() <= self.most).collect();
        findings.sort_unstable_by_key(|finding| finding.rank);
        findings
    }

    /// The units that must have no more candidates than they have here, for the finding to hold.
    pub(super) fn units_needed(&mut self, finding: &Finding) -> Vec<UnitId> {
        let mut units = self.tracer.units_needed(&finding.ends);
        if let Split::Cases(unit) = finding.split {
            units.push(self.tracer.graph.unit_id(unit));
        }
        units
    }

    /// `classic` passes over what Sudoku Explainer does: a static chain from a house whose first place has two
    /// candidates.
    pub(super) fn try_all(&mut self, classic: bool) -> Result<(), Cancelled> {
        let (graph, means) = (self.tracer.graph, self.tracer.means);
        if means == Means::Nishio {
            return self.try_one_digit();
        }
        let fewest_cases = if means == Means::Static { 3 } else { 2 };
        for candidate in graph.candidates() {
            if self.tracer.effort.is_spent(self.has_found) {
                break;
            }
            let linked = graph.linked(candidate);
            let is_bivalue = at_most(graph.slots(linked.units[CELL]), 2);
            if means != Means::Static {
                self.refute(Literal::new(candidate, true))?;
                // A false candidate with no strong link forces no single. It may make a pattern; looking for an inner
                // chain as well would double the work, and seldom gets anywhere.
                if graph.partners(candidate, Links::Any).next().is_some() || means == Means::Plus {
                    self.refute(Literal::new(candidate, false))?;
                    if !is_bivalue {
                        self.both_ways(candidate)?;
                    }
                }
            } else if is_bivalue && classic {
                continue;
            }
            for (unit, bit) in linked.units.into_iter().zip(linked.bits).take(linked.kinds()) {
                let slots = graph.slots(unit);
                if slots & (bit - 1) == 0 && !at_most(slots, fewest_cases - 1) {
                    self.cases(unit)?;
                }
            }
        }
        Ok(())
    }

    /// What a harmless supposition forces is harmless too, and need not be tried.
    fn try_one_digit(&mut self) -> Result<(), Cancelled> {
        let graph = self.tracer.graph;
        let mut harmless = vec![false; 2 * graph.len()];
        for supposed in
            [true, false].into_iter().flat_map(|holds| graph.candidates().map(move |it| Literal::new(it, holds)))
        {
            if !harmless[supposed.index()] {
                let (most, trace) = (self.most, self.refute(supposed)?);
                let nodes = self.tracer.nodes(&trace.nodes);
                if trace.clash.is_none() && nodes.last().is_some_and(|last| u32::from(last.depth) < most) {
                    nodes.iter().for_each(|node| harmless[node.literal.index()] = true);
                }
            }
        }
        Ok(())
    }

    /// Tries one split, if the position still has it.
    pub(super) fn try_split(&mut self, split: Split) -> Result<(), Cancelled> {
        let graph = self.tracer.graph;
        match split {
            Split::Refute(claim) => graph.literal(claim).map_or(Ok(()), |supposed| self.refute(supposed).map(drop)),
            Split::BothWays(candidate) => graph.find(candidate).map_or(Ok(()), |candidate| self.both_ways(candidate)),
            Split::Cases(unit) if at_most(graph.slots(graph.unit_id(unit)), 1) => Ok(()),
            Split::Cases(unit) => self.cases(graph.unit_id(unit)),
        }
    }

    fn trace(&mut self, supposed: Literal) -> Result<Trace, Cancelled> {
        if let Some(trace) = &self.traces[supposed.index()] {
            return Ok(trace.clone());
        }
        let trace = self.tracer.trace(supposed, self.most)?;
        Ok(self.traces[supposed.index()].insert(trace).clone())
    }

    fn refute(&mut self, supposed: Literal) -> Result<Trace, Cancelled> {
        let trace = self.trace(supposed)?;
        if let Some(ends) = trace.clash {
            let split = Split::Refute(self.tracer.graph.claim(supposed));
            self.weigh(split, (ProofKind::Contradiction, supposed, 0), !supposed, &ends);
        }
        Ok(trace)
    }

    fn both_ways(&mut self, candidate: CandidateId) -> Result<(), Cancelled> {
        let split = Split::BothWays(self.tracer.graph.linked(candidate).candidate);
        self.compare(
            split,
            ProofKind::BothWays,
            0,
            [true, false].into_iter().map(|holds| Literal::new(candidate, holds)),
        )
    }

    fn cases(&mut self, unit: UnitId) -> Result<(), Cancelled> {
        let graph = self.tracer.graph;
        let kind = if usize::from(unit) < graph.shape().cell_count() { ProofKind::Cell } else { ProofKind::House };
        self.compare(
            Split::Cases(graph.unit(unit)),
            kind,
            unit,
            graph.members(unit).map(|candidate| Literal::new(candidate, true)),
        )
    }

    /// Weighs all that follows from every one of `cases`.
    fn compare(
        &mut self,
        split: Split,
        kind: ProofKind,
        unit: UnitId,
        mut cases: impl Iterator<Item = Literal>,
    ) -> Result<(), Cancelled> {
        let Some(first) = cases.next() else { return Ok(()) };
        let (literals, nodes) = (self.traces.len(), self.trace(first)?.nodes);
        self.shared.clear();
        self.shared.extend(nodes.clone().zip(self.tracer.nodes(&nodes)).map(|(id, node)| (id, node.depth.into())));
        let mut others = 0;
        for case in cases {
            let trace = self.trace(case)?;
            self.narrow(others, &trace);
            others += 1;
            if self.shared.is_empty() {
                return Ok(());
            }
        }
        let mut ends = [0; 32];
        for index in 0..self.shared.len() {
            let (id, least) = self.shared[index];
            let conclusion = self.tracer.node(id).literal;
            if least <= self.most_for(conclusion) {
                ends[0] = id;
                (0..others).for_each(|other| ends[other + 1] = self.seats[other * literals + conclusion.index()]);
                self.weigh(split, (kind, first, unit), conclusion, &ends[..=others]);
            }
        }
        Ok(())
    }

    /// Drops from `shared` what the trace of one more branch lacks.
    fn narrow(&mut self, branch: usize, trace: &Trace) {
        let literals = self.traces.len();
        self.seats.resize(self.seats.len().max((branch + 1) * literals), 0);
        let seats = &mut self.seats[branch * literals..][..literals];
        for (id, node) in trace.nodes.clone().zip(self.tracer.nodes(&trace.nodes)) {
            seats[node.literal.index()] = id;
        }
        let mut kept = 0;
        for index in 0..self.shared.len() {
            let (id, least) = self.shared[index];
            let seat = seats[self.tracer.node(id).literal.index()];
            let least = least + u32::from(self.tracer.node(seat).depth);
            self.shared[kept] = (id, least);
            kept += usize::from(trace.nodes.contains(&seat) & (least <= self.most));
        }
        self.shared.truncate(kept);
    }

    fn most_for(&self, conclusion: Literal) -> u32 {
        self.findings[conclusion.index()].as_ref().map_or(self.most, |found| found.nodes().min(self.most))
    }

    fn weigh(&mut self, split: Split, order: (ProofKind, Literal, UnitId), conclusion: Literal, ends: &[NodeId]) {
        let (graph, most) = (self.tracer.graph, self.most_for(conclusion));
        let mut nodes = ends.iter().map(|&end| self.tracer.size(end)).sum();
        if nodes > most
            || (conclusion.holds() && is_single(graph.slots(graph.linked(conclusion.candidate()).units[CELL])))
        {
            return;
        }
        nodes += self.tracer.inner_size(ends);
        let (kind, first_supposed, unit) = order;
        let rank = ProofRank { nodes, kind, first_supposed, unit, removes: !conclusion.holds(), first_end: ends[0] };
        let best = &mut self.findings[conclusion.index()];
        if nodes <= most && best.as_ref().is_none_or(|best| rank < best.rank) {
            *best = Some(Finding { rank, split, conclusion, ends: ends.to_vec() });
            self.has_found = true;
            self.most = self.most.min(match self.keep {
                Keep::Shortest => nodes,
                Keep::AsEasy { base, as_easy_as } => {
                    length::most_within(base, length::rating(base, nodes).max(as_easy_as))
                }
                Keep::All => u32::MAX,
            });
        }
    }
}
