//! Plain chains and loops as a player wants them: with every removal that their two ends, or their links, allow.

mod graph;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::proof::{Bond, Chain, StrongLink};
use super::{ChainProof, length};
use crate::engine::board::{DigitSet, Mark};
use crate::engine::logic::finder::{Flow, Goal, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Technique};
use graph::{Edge, TermGraph};

/// A strong link that the search has reached: `start` is false, so `edge.to` is true.
#[derive(Clone, Copy)]
struct Hop {
    start: usize,
    edge: Edge,
    before: Option<usize>,
    links: u32,
    /// The chain so far has what the technique is named for.
    named: bool,
}

struct FoundChain {
    nodes: u32,
    hops: Vec<Hop>,
    closed: bool,
}

/// What a chain places, and what it removes.
type Changes = (Vec<Mark>, Vec<Mark>);

struct AlternatingSearch<'a> {
    state: &'a CandidateGrid,
    graph: &'a TermGraph<'a>,
    technique: Technique,
    listing: bool,
    /// No longer chain is wanted.
    most: u32,
    hops: Vec<Hop>,
    /// For each vertex, the last start whose search reached it: false or true, and named or not.
    reached: Vec<[[usize; 2]; 2]>,
    found: BTreeMap<Changes, FoundChain>,
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    if !sink.wants(technique) {
        return Ok(());
    }
    let graph = TermGraph::new(state, technique, sink.cancel())?;
    let mut search = AlternatingSearch {
        state,
        graph: &graph,
        technique,
        listing: sink.goal() == Goal::All,
        most: length::most_below(technique.rating(), sink.to_beat()),
        hops: Vec::new(),
        reached: vec![[[usize::MAX; 2]; 2]; graph.vertices.len()],
        found: BTreeMap::new(),
    };
    for start in 0..graph.vertices.len() {
        sink.poll()?;
        search.run(start);
    }
    let mut found: Vec<_> = search.found.into_iter().collect();
    found.sort_by_cached_key(|((place, remove), found)| {
        (found.nodes, found.cells(&graph), Reverse(place.len()), Reverse(remove.len()))
    });
    found.truncate(if search.listing { found.len() } else { 1 });
    found.into_iter().try_for_each(|((place, remove), found)| {
        let rating = length::rating(technique.rating(), found.nodes);
        sink.emit(ChainProof::Chain(found.chain(&graph)).step(technique, rating, place, remove))
    })
}

impl AlternatingSearch<'_> {
    /// Supposes `start` false, and looks at each term that this makes true, nearest first.
    fn run(&mut self, start: usize) {
        // A chain without a group or a set has a lower rating under another name, so only a list could show it here.
        let named = !(self.listing && matches!(self.technique, Technique::GroupedAic | Technique::AlsAic));
        self.hops.clear();
        self.reached[start][0] = [start; 2];
        self.leave(start, start, None, named);
        let mut next = 0;
        while let Some(&hop) = self.hops.get(next) {
            if hop.named {
                self.judge(start, next);
            }
            if 2 * hop.links + 2 <= self.most && hop.edge.to != start {
                for &rival in &self.graph.vertices[hop.edge.to].weak {
                    if self.is_new(start, Some(next), rival, false, hop.named) {
                        self.leave(start, rival, Some(next), hop.named);
                    }
                }
            }
            next += 1;
        }
    }

    fn leave(&mut self, start: usize, from: usize, before: Option<usize>, named: bool) {
        let links = before.map_or(1, |before| self.hops[before].links + 1);
        for &edge in &self.graph.vertices[from].strong {
            let named = named || edge.special;
            if self.is_new(start, before, edge.to, true, named) {
                self.hops.push(Hop { start: from, edge, before, links, named });
            }
        }
    }

    /// Notes that a chain has got to `vertex`, unless another did before or this one would cross itself there.
    fn is_new(&mut self, start: usize, last: Option<usize>, vertex: usize, holds: bool, named: bool) -> bool {
        let (holds, named) = (usize::from(holds), usize::from(named));
        let crosses = |hop: Hop| vertex != start && (hop.start == vertex || hop.edge.to == vertex);
        let is_new = self.reached[vertex][holds][named] != start && !self.back_from(last).any(crosses);
        if is_new {
            self.reached[vertex][holds][named] = start;
        }
        is_new
    }

    fn back_from(&self, last: Option<usize>) -> impl Iterator<Item = Hop> {
        let hop = |index: Option<usize>| index.map(|index| self.hops[index]);
        std::iter::successors(hop(last), move |later| hop(later.before))
    }

    /// Keeps the chain that ends with this hop, if it is of the technique and changes something.
    fn judge(&mut self, start: usize, last: usize) {
        use Technique::{AicLoop, AlsAic, GroupedAic, XCycle, XyChain, YCycle};
        let Hop { links, edge: Edge { to: end, .. }, .. } = self.hops[last];
        let (first, other) = (&self.graph.vertices[start], &self.graph.vertices[end]);
        let only_loops = matches!(self.technique, XCycle | YCycle | AicLoop);
        let unfit = self.technique == XyChain && (links < 3 || first.digit != other.digit || start == end);
        if links < 2 || 2 * links > self.most || unfit {
            return;
        }
        let may_close = only_loops || matches!(self.technique, GroupedAic | AlsAic);
        let near =
            if first.digit == other.digit { other.cells.is_subset(first.sees) } else { first.only == other.only };
        if may_close && near && first.weak.contains(&end) {
            let hops = self.path(last);
            self.keep((Vec::new(), self.loop_removals(&hops)), FoundChain { nodes: 2 * links, hops, closed: true });
        } else if !only_loops {
            self.judge_open(start, last);
        }
    }

    fn judge_open(&mut self, start: usize, last: usize) {
        let Hop { links, edge: Edge { to: end, .. }, .. } = self.hops[last];
        let first = &self.graph.vertices[start];
        if let Some(cell) = first.only.filter(|_| start == end) {
            let found = FoundChain { nodes: 2 * links, hops: self.path(last), closed: false };
            self.keep((vec![Mark::new(cell, first.digit)], Vec::new()), found);
        } else if 2 * links + 2 <= self.most {
            let mut remove = Vec::new();
            self.graph.ruled_out_by_both(start, end, &mut remove);
            if !remove.is_empty() {
                self.keep(
                    (Vec::new(), remove),
                    FoundChain { nodes: 2 * links + 2, hops: self.path(last), closed: false },
                );
            }
        }
    }

    fn path(&self, last: usize) -> Vec<Hop> {
        let mut hops: Vec<Hop> = self.back_from(Some(last)).collect();
        hops.reverse();
        hops
    }

    /// On a loop one side of every weak link is true, and each almost locked set loses one of its two linking digits.
    fn loop_removals(&self, hops: &[Hop]) -> Vec<Mark> {
        let (state, graph) = (self.state, self.graph);
        let mut remove = Vec::new();
        for (hop, next) in hops.iter().zip(hops.iter().cycle().skip(1)) {
            graph.ruled_out_by_both(hop.edge.to, next.start, &mut remove);
            if let Bond::AlmostLocked(cells) = &graph.bonds[hop.edge.bond] {
                let linking: DigitSet =
                    [hop.start, hop.edge.to].into_iter().map(|it| graph.vertices[it].digit).collect();
                let digits = cells.iter().fold(DigitSet::EMPTY, |digits, &cell| digits | state.candidates(cell));
                for digit in digits - linking {
                    let places = cells.iter().copied().filter(|&cell| state.candidates(cell).contains(digit));
                    remove.extend(state.candidates_of(digit, state.seeing_all(places)));
                }
            }
        }
        remove
    }

    fn keep(&mut self, (place, mut remove): Changes, found: FoundChain) {
        if place.is_empty() && remove.is_empty() {
            return;
        }
        remove.sort_unstable();
        remove.dedup();
        if !self.listing {
            self.most = self.most.min(found.nodes);
        }
        let changes = (place, remove);
        let weight = |found: &FoundChain| (found.nodes, found.cells(self.graph));
        if self.found.get(&changes).is_none_or(|kept| weight(&found) < weight(kept)) {
            self.found.insert(changes, found);
        }
    }
}

impl FoundChain {
    /// How many cells a player must look at.
    fn cells(&self, graph: &TermGraph) -> usize {
        let cells = |hop: &Hop| match &graph.bonds[hop.edge.bond] {
            Bond::AlmostLocked(cells) => cells.iter().copied().collect(),
            Bond::Unit(_) => graph.vertices[hop.start].cells | graph.vertices[hop.edge.to].cells,
        };
        self.hops.iter().fold(CellSet::EMPTY, |all, hop| all | cells(hop)).len()
    }

    fn chain(&self, graph: &TermGraph) -> Chain {
        let link = |hop: &Hop| StrongLink {
            start: graph.term(hop.start),
            end: graph.term(hop.edge.to),
            bond: graph.bonds[hop.edge.bond].clone(),
        };
        Chain { links: self.hops.iter().map(link).collect(), closed: self.closed }
    }
}
