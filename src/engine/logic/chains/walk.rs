//! Breadth-first search for one plain chain, over links of the unchanged position.

use super::proof::{Bond, Chain, StrongLink};
use super::web::{Links, Literal, MOST_KINDS, MarkId, UnitId, Web};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The length of the path to here; 0 if there is none yet.
    nodes: u16,
    parent: Literal,
}

/// Literals that are true and false in turn, each forced by the one before.
pub(super) type Path = Vec<Literal>;

pub(super) struct Walk<'a> {
    web: &'a Web,
    links: Links,
    visits: Vec<Visit>,
    queue: Vec<Literal>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(web: &'a Web, links: Links) -> Self {
        Self { web, links, visits: vec![Visit::default(); 2 * web.len()], queue: Vec::with_capacity(2 * web.len()) }
    }

    /// The shortest path from `start` to its own denial, if one has at most `most` nodes.
    pub(super) fn refutation(&mut self, start: Literal, most: u32) -> Option<Path> {
        self.search(start, most, |walk, from, to| (to == !start).then(|| walk.path(from, to)))
    }

    /// The first loop through `mark` of at most `most` nodes that `accept` makes something of. Its path starts with
    /// `mark` true, and its last node makes that true again.
    pub(super) fn first_loop<T>(&mut self, mark: MarkId, most: u32, accept: impl Fn(Path) -> Option<T>) -> Option<T> {
        let start = Literal::new(mark, true);
        let mut closers = [start; MOST_KINDS];
        for (closer, (partner, _)) in closers.iter_mut().zip(self.web.partners(mark, self.links)) {
            *closer = Literal::new(partner, false);
        }
        self.search(start, most, |walk, from, to| {
            let closes = closers.contains(&to) && to != start && from != start;
            (closes && walk.back_from(from).all(|node| node != to)).then(|| accept(walk.path(from, to)))?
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
        let (web, links) = (self.web, self.links);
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
                web.rivals(from.mark(), links).iter().find_map(|&rival| follow(Literal::new(rival, false)))
            } else {
                web.partners(from.mark(), links).find_map(|(partner, _)| follow(Literal::new(partner, true)))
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

    fn path(&self, from: Literal, to: Literal) -> Path {
        let mut path: Path = std::iter::once(to).chain(self.back_from(from)).collect();
        path.reverse();
        path
    }
}

/// The strong links of a path: the false mark, the true one, and their unit.
pub(super) fn strong_links(
    web: &Web,
    links: Links,
    path: &[Literal],
) -> impl Iterator<Item = (MarkId, MarkId, UnitId)> {
    path.windows(2).filter(|pair| pair[1].holds()).filter_map(move |pair| {
        let (start, end) = (pair[0].mark(), pair[1].mark());
        web.partners(start, links).find(|&(partner, _)| partner == end).map(|(_, unit)| (start, end, unit))
    })
}

/// A path as a proof. A loop's path ends with its first node again.
pub(super) fn chain(web: &Web, links: Links, path: &[Literal]) -> Chain {
    let term = |mark| web.spot(mark).mark.into();
    let link = |(start, end, unit)| StrongLink { start: term(start), end: term(end), bond: Bond::Unit(web.unit(unit)) };
    Chain { links: strong_links(web, links, path).map(link).collect(), closed: path.first() == path.last() }
}
