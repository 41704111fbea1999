//! Follows one supposition breadth first, and keeps the first proof of each thing that it forces.
//!
//! The order matters, as it decides how long a proof is. A true candidate strikes its rivals at once. False candidates
//! wait in line, and each in turn leaves the position and may make the last candidate of a unit true.

use std::ops::Range;

use super::Means;
use super::effort::Effort;
use super::inner::Recipe;
use crate::engine::logic::bits::is_single;
use crate::engine::logic::chains::link_graph::{CandidateId, LinkGraph, Links, Literal, UnitId};
use crate::engine::logic::chains::proof::Pattern;
use crate::engine::solver::Cancelled;

/// Nodes of all traces are numbered in one sequence, from 1.
pub(super) type NodeId = u32;

#[derive(Clone, Copy)]
pub(super) struct TraceNode {
    pub(super) literal: Literal,
    /// The longest path to it: its proof has at least this many nodes.
    pub(super) depth: u16,
    pub(super) cause: Derivation,
}

#[derive(Clone, Copy)]
pub(super) enum Derivation {
    Supposed,
    Rival(NodeId),
    /// The last candidate of a unit. The nodes of the other candidates are listed in `needs`, from `start` on.
    Last {
        unit: UnitId,
        others: u8,
        start: u32,
    },
    /// The number of an [`Aid`].
    Aided(u32),
}

/// A pattern or an inner chain, which removes candidates when singles run out.
pub(super) struct Aid {
    pub(super) kind: AidKind,
    /// The units that it needs to have lost candidates.
    pub(super) units: Vec<UnitId>,
    /// What it adds to the length of a proof.
    pub(super) nodes: u32,
    needs: Range<usize>,
}

pub(super) enum AidKind {
    Pattern(Pattern),
    /// With the nodes that made the position in which it was found.
    Inner(Recipe, Range<NodeId>),
}

#[derive(Clone)]
pub(super) struct Trace {
    pub(super) nodes: Range<NodeId>,
    /// A node, and a later one that denies it and ended the trace.
    pub(super) clash: Option<[NodeId; 2]>,
}

pub(super) struct Tracer<'a> {
    pub(super) graph: &'a LinkGraph,
    pub(super) means: Means,
    pub(super) effort: &'a Effort<'a>,
    nodes: Vec<TraceNode>,
    needs: Vec<NodeId>,
    aids: Vec<Aid>,
    /// Each literal's latest node, which is of this trace if it is `start` or later.
    latest: Vec<NodeId>,
    start: NodeId,
    /// The slots that each unit has left.
    left: Vec<u32>,
    /// For each node: the size of its proof, once known, and the last walk that met it.
    sizes: Vec<u16>,
    met: Vec<u32>,
    walks: u32,
    proof: Vec<NodeId>,
}

/// Tracing stops at a contradiction, with the node that is denied.
type Going = Result<(), NodeId>;

impl<'a> Tracer<'a> {
    pub(super) fn new(graph: &'a LinkGraph, means: Means, effort: &'a Effort<'a>) -> Self {
        let mut nodes = Vec::with_capacity(16 * graph.len());
        nodes.push(TraceNode { literal: Literal::default(), depth: 0, cause: Derivation::Supposed });
        Self {
            graph,
            means,
            effort,
            nodes,
            needs: Vec::with_capacity(4 * graph.len()),
            aids: Vec::new(),
            latest: vec![0; 2 * graph.len()],
            start: 1,
            left: graph.all_slots().to_vec(),
            sizes: Vec::new(),
            met: Vec::new(),
            walks: 0,
            proof: Vec::new(),
        }
    }

    /// Follows `supposed`. What only a proof of more than `most` nodes could use may be left out.
    pub(super) fn trace(&mut self, supposed: Literal, most: u32) -> Result<Trace, Cancelled> {
        self.start = self.end();
        self.push(TraceNode { literal: supposed, depth: 1, cause: Derivation::Supposed });
        // Aids can start a short proof late, so only a search without them may stop at a depth.
        let deepest = if self.means >= Means::Plus { u32::MAX } else { most };
        let mut next = self.start;
        let mut going = if supposed.holds() { self.strike_rivals(next) } else { Ok(()) };
        while going.is_ok() && (next < self.end() || self.find_aids(most)?) {
            let node = *self.node(next);
            if u32::from(node.depth) >= deepest {
                break;
            }
            if !node.literal.holds() {
                going = self.take_out(node);
            }
            next += 1;
        }
        if self.means != Means::Static && next > self.start {
            self.left.copy_from_slice(self.graph.all_slots());
        }
        self.effort.spend(self.so_far().len())?;
        let clash = going.err().map(|denied| [denied, self.end() - 1]);
        Ok(Trace { nodes: self.start..self.end() - u32::from(clash.is_some()), clash })
    }

    fn links(&self) -> Links {
        if self.means == Means::Nishio { Links::OneDigit } else { Links::Any }
    }

    fn strike_rivals(&mut self, id: NodeId) -> Going {
        let TraceNode { literal, depth, .. } = *self.node(id);
        for &rival in self.graph.rivals(literal.candidate(), self.links()) {
            let literal = Literal::new(rival, false);
            if self.known(literal).is_none() {
                self.derive(TraceNode { literal, depth: depth + 1, cause: Derivation::Rival(id) })?;
            }
        }
        Ok(())
    }

    /// A false candidate leaves its units.
    fn take_out(&mut self, node: TraceNode) -> Going {
        let (graph, first_new) = (self.graph, self.end());
        let linked = graph.linked(node.literal.candidate());
        for kind in self.links().strong_kinds(linked) {
            let unit = linked.units[kind];
            let rest = self.left[usize::from(unit)] & !linked.bits[kind];
            if self.means != Means::Static {
                self.left[usize::from(unit)] = rest;
            }
            if is_single(rest) {
                let literal = Literal::new(graph.first_at(unit, rest), true);
                if self.known(literal).is_none() {
                    let start = self.needs.len();
                    self.list_needs(graph.members_at(unit, graph.slots(unit) & !rest));
                    let cause =
                        Derivation::Last { unit, others: (self.needs.len() - start) as u8, start: start as u32 };
                    self.derive(TraceNode { literal, depth: node.depth + 1, cause })?;
                }
            }
        }
        (first_new..self.end()).try_for_each(|id| self.strike_rivals(id))
    }

    fn find_aids(&mut self, most: u32) -> Result<bool, Cancelled> {
        if self.means < Means::Plus {
            return Ok(false);
        }
        self.effort.spend(self.left.len())?;
        Ok(self.use_patterns() || self.use_inner_chains(most)?)
    }

    fn list_needs(&mut self, false_candidates: impl Iterator<Item = CandidateId>) {
        self.needs.extend(false_candidates.map(|candidate| self.latest[Literal::new(candidate, false).index()]));
    }

    fn derive(&mut self, node: TraceNode) -> Going {
        self.push(node);
        self.known(!node.literal).map_or(Ok(()), Err)
    }

    fn push(&mut self, node: TraceNode) {
        self.latest[node.literal.index()] = self.end();
        self.nodes.push(node);
    }

    /// Removes those of `targets` that are still open, because the candidates `gone` are false.
    pub(super) fn add_aid(
        &mut self,
        kind: AidKind,
        units: Vec<UnitId>,
        nodes: u32,
        gone: &[CandidateId],
        targets: &[CandidateId],
    ) {
        let (start, first_new) = (self.needs.len(), self.end());
        self.list_needs(gone.iter().copied());
        let depth = self.needs[start..].iter().map(|&need| self.node(need).depth).max();
        // An aid that needs nothing of the supposition is a step in its own right, and is left to its own finder.
        let Some(depth) = depth else { return };
        for &target in targets {
            if self.is_open(target) {
                let cause = Derivation::Aided(self.aids.len() as u32);
                self.push(TraceNode { literal: Literal::new(target, false), depth: depth + 1, cause });
            }
        }
        if self.end() > first_new {
            self.aids.push(Aid { kind, units, nodes, needs: start..self.needs.len() });
        }
    }

    /// The literal's node in this trace.
    fn known(&self, literal: Literal) -> Option<NodeId> {
        Some(self.latest[literal.index()]).filter(|&id| id >= self.start)
    }

    /// Whether this trace has made the candidate neither true nor false.
    pub(super) fn is_open(&self, candidate: CandidateId) -> bool {
        self.known(Literal::new(candidate, true)).or(self.known(Literal::new(candidate, false))).is_none()
    }

    pub(super) fn left(&self, unit: UnitId) -> u32 {
        self.left[usize::from(unit)]
    }

    /// The candidates that this trace has taken out of `unit`.
    pub(super) fn gone(&self, unit: UnitId) -> impl Iterator<Item = CandidateId> + use<'a> {
        self.graph.members_at(unit, self.graph.slots(unit) & !self.left(unit))
    }

    /// The nodes of this trace so far.
    pub(super) fn so_far(&self) -> Range<NodeId> {
        self.start..self.end()
    }

    fn end(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    pub(super) fn node(&self, id: NodeId) -> &TraceNode {
        &self.nodes[id as usize]
    }

    pub(super) fn nodes(&self, ids: &Range<NodeId>) -> &[TraceNode] {
        &self.nodes[ids.start as usize..ids.end as usize]
    }

    pub(super) fn aid(&self, number: u32) -> &Aid {
        &self.aids[number as usize]
    }

    /// The nodes that a node follows from.
    pub(super) fn needs(&self, id: NodeId) -> &[NodeId] {
        match &self.node(id).cause {
            Derivation::Supposed => &[],
            Derivation::Rival(rival) => std::slice::from_ref(rival),
            &Derivation::Last { others, start, .. } => &self.needs[start as usize..][..others.into()],
            &Derivation::Aided(number) => &self.needs[self.aid(number).needs.clone()],
        }
    }

    /// Lists `ends` and all that they rest on in `self.proof`, each once.
    fn gather(&mut self, ends: &[NodeId]) {
        self.walks += 1;
        let (mut proof, mut met) = (std::mem::take(&mut self.proof), std::mem::take(&mut self.met));
        met.resize(self.nodes.len(), 0);
        proof.clear();
        let (mut needs, mut next) = (ends, 0);
        loop {
            for &need in needs {
                if std::mem::replace(&mut met[need as usize], self.walks) != self.walks {
                    proof.push(need);
                }
            }
            let Some(&id) = proof.get(next) else { break };
            (needs, next) = (self.needs(id), next + 1);
        }
        (self.proof, self.met) = (proof, met);
    }

    /// How many nodes the proof of one node has, less its inner chains.
    pub(super) fn size(&mut self, id: NodeId) -> u32 {
        if let Derivation::Rival(rival) = self.node(id).cause {
            return self.size(rival) + 1;
        }
        self.sizes.resize(self.nodes.len(), 0);
        if self.sizes[id as usize] == 0 {
            self.gather(&[id]);
            self.sizes[id as usize] = self.proof.len() as u16;
        }
        self.sizes[id as usize].into()
    }

    /// The nodes of the inner chains that `ends` rest on, each chain counted once.
    pub(super) fn inner_size(&mut self, ends: &[NodeId]) -> u32 {
        if self.means <= Means::Plus {
            return 0;
        }
        self.gather(ends);
        let aid = |&id: &NodeId| if let Derivation::Aided(number) = self.node(id).cause { Some(number) } else { None };
        let mut aids: Vec<u32> = self.proof.iter().filter_map(aid).collect();
        aids.sort_unstable();
        aids.dedup();
        aids.into_iter().map(|number| self.aid(number).nodes).sum()
    }

    /// The units that must have no more candidates than they have here, for `ends` to follow.
    pub(super) fn units_needed(&mut self, ends: &[NodeId]) -> Vec<UnitId> {
        self.gather(ends);
        let mut units = Vec::new();
        for &id in &self.proof {
            match self.node(id).cause {
                Derivation::Last { unit, .. } => units.push(unit),
                Derivation::Aided(number) => units.extend(&self.aid(number).units),
                Derivation::Supposed | Derivation::Rival(_) => {}
            }
        }
        units
    }
}
