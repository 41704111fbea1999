//! Breadth-first search for one plain chain, over links of the unchanged position.

use super::link_graph::{CandidateId, LinkGraph, Links, Literal, MOST_KINDS, UnitId};
use super::proof::{Bond, Chain, StrongLink};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The length of the path to here; 0 if there is none yet.
    nodes: u16,
    parent: Literal,
}

/// Literals that are true and false in turn, each forced by the one before.
pub(super) type Literals = Vec<Literal>;

pub(super) struct ChainSearch<'a> {
    graph: &'a LinkGraph,
    links: Links,
    visits: Vec<Visit>,
    queue: Vec<Literal>,
}

impl<'a> ChainSearch<'a> {
    pub(super) fn new(graph: &'a LinkGraph, links: Links) -> Self {
        Self {
            graph,
            links,
            visits: vec![Visit::default(); 2 * graph.len()],
            queue: Vec::with_capacity(2 * graph.len()),
        }
    }

    /// The shortest path from `start` to its own denial, if one has at most `most` nodes.
    pub(super) fn refutation(&mut self, start: Literal, most: u32) -> Option<Literals> {
        self.search(start, most, |search, from, to| (to == !start).then(|| search.path(from, to)))
    }

    /// The first loop through `candidate` of at most `most` nodes that `accept` makes something of. Its path starts
    /// with `candidate` true, and its last node makes that true again.
    pub(super) fn first_loop<T>(
        &mut self,
        candidate: CandidateId,
        most: u32,
        accept: impl Fn(Literals) -> Option<T>,
    ) -> Option<T> {
        let start = Literal::new(candidate, true);
        let mut closers = [start; MOST_KINDS];
        for (closer, (partner, _)) in closers.iter_mut().zip(self.graph.partners(candidate, self.links)) {
            *closer = Literal::new(partner, false);
        }
        self.search(start, most, |search, from, to| {
            let closes = closers.contains(&to) && to != start && from != start;
            (closes && search.back_from(from).all(|node| node != to)).then(|| accept(search.path(from, to)))?
        })
    }

    /// Shows `meet` every link in turn, until it has an answer.
    fn search<T>(
        &mut self,
        start: Literal,
        most: u32,
        meet: impl Fn(&Self, Literal, Literal) -> Option<T>,
    ) -> Option<T> {
        self.queue.drain(..).for_each(|seen| self.visits[seen.index()].nodes = 0);
        self.reach(start, Visit { nodes: 1, parent: start });
        let (graph, links) = (self.graph, self.links);
        let mut next = 0;
        while let Some(&from) = self.queue.get(next) {
            next += 1;
            let visit = Visit { nodes: self.visits[from.index()].nodes + 1, parent: from };
            if u32::from(visit.nodes) > most {
                break;
            }
            let mut follow = |to| {
                let answer = meet(self, from, to);
                if u32::from(visit.nodes) < most {
                    self.reach(to, visit);
                }
                answer
            };
            let answer = if from.holds() {
                graph.rivals(from.candidate(), links).iter().find_map(|&rival| follow(Literal::new(rival, false)))
            } else {
                graph.partners(from.candidate(), links).find_map(|(partner, _)| follow(Literal::new(partner, true)))
            };
            if answer.is_some() {
                return answer;
            }
        }
        None
    }

    fn reach(&mut self, literal: Literal, visit: Visit) {
        if self.visits[literal.index()].nodes == 0 {
            self.visits[literal.index()] = visit;
            self.queue.push(literal);
        }
    }

    fn back_from(&self, end: Literal) -> impl Iterator<Item = Literal> {
        let nodes = self.visits[end.index()].nodes;
        std::iter::successors(Some(end), |node| Some(self.visits[node.index()].parent)).take(nodes.into())
    }

    fn path(&self, from: Literal, to: Literal) -> Literals {
        let mut path: Literals = std::iter::once(to).chain(self.back_from(from)).collect();
        path.reverse();
        path
    }
}

/// The strong links of a path: the false candidate, the true one, and their unit.
pub(super) fn strong_links(
    graph: &LinkGraph,
    links: Links,
    path: &[Literal],
) -> impl Iterator<Item = (CandidateId, CandidateId, UnitId)> {
    path.windows(2).filter(|pair| pair[1].holds()).filter_map(move |pair| {
        let (start, end) = (pair[0].candidate(), pair[1].candidate());
        graph.partners(start, links).find(|&(partner, _)| partner == end).map(|(_, unit)| (start, end, unit))
    })
}

/// A path as a proof. A loop's path ends with its first node again.
pub(super) fn chain(graph: &LinkGraph, links: Links, path: &[Literal]) -> Chain {
    let term = |candidate| graph.linked(candidate).candidate.into();
    let link =
        |(start, end, unit)| StrongLink { start: term(start), end: term(end), bond: Bond::Unit(graph.unit(unit)) };
    Chain { links: strong_links(graph, links, path).map(link).collect(), closed: path.first() == path.last() }
}
