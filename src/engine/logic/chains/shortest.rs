//! The plain chain or loop that the rater takes: the lowest rated, then the shortest, then the first.

use super::link_graph::{CandidateId, LinkGraph, Links, Literal};
use super::search::{self, ChainSearch, Literals};
use super::spread::Spread;
use super::{ChainProof, length};
use crate::engine::board::Mark;
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Rating, Step, Technique};

/// The lower wins. The fields are in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ChainRank {
    rating: Rating,
    nodes: u32,
    links: Links,
    start: Literal,
    open: bool,
}

struct Best {
    rank: ChainRank,
    technique: Technique,
    path: Literals,
}

struct Contest<'a> {
    state: &'a CandidateGrid,
    graph: &'a LinkGraph,
    best: Option<Best>,
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let graph = LinkGraph::of(state);
    let mut contest = Contest { state, graph: &graph, best: None };
    // An open chain of bivalue cells has no rating of its own: it is found among the mixed ones.
    contest.enter(Links::OneDigit, Technique::XCycle, Some(Technique::XChain), sink)?;
    contest.enter(Links::BivalueCells, Technique::YCycle, None, sink)?;
    contest.enter(Links::Any, Technique::AicLoop, Some(Technique::Aic), sink)?;
    contest.into_step().map_or(Ok(()), |step| sink.emit(step))
}

impl Contest<'_> {
    fn enter(&mut self, links: Links, closed: Technique, open: Option<Technique>, sink: &Sink) -> Flow {
        let earliest = (links, Literal::default());
        if self.most_nodes(closed, earliest) < 4 {
            return Ok(());
        }
        let (mut spread, mut search) = (Spread::new(self.graph, links), ChainSearch::new(self.graph, links));
        for batch in spread.batches() {
            sink.poll()?;
            spread.suppose(batch);
            let mut nodes = 2;
            while nodes <= self.most_nodes(closed, earliest) && spread.advance() {
                nodes += 2;
                if let Some(open) = open.filter(|&open| nodes <= self.most_nodes(open, earliest)) {
                    self.try_open(&mut search, links, open, nodes, spread.newly_refuted());
                }
            }
            for candidate in spread.loop_suspects() {
                let useful = |path: Literals| (!self.loop_removals(&path).is_empty()).then_some(path);
                let most = self.most_nodes(closed, (links, Literal::new(candidate, true)));
                if let Some(path) = search.first_loop(candidate, most, useful) {
                    self.offer(links, closed, path, false);
                }
            }
        }
        Ok(())
    }

    /// A chain that proves a candidate true is as long as one that refutes a partner of that candidate.
    fn try_open(
        &mut self,
        search: &mut ChainSearch,
        links: Links,
        technique: Technique,
        nodes: u32,
        refuted: impl Iterator<Item = CandidateId>,
    ) {
        let mut starts = Vec::new();
        for candidate in refuted {
            starts.push(Literal::new(candidate, true));
            starts.extend(self.graph.partners(candidate, links).map(|(partner, _)| Literal::new(partner, false)));
        }
        starts.sort_unstable();
        starts.dedup();
        if let Some(path) = starts.into_iter().find_map(|start| search.refutation(start, nodes)) {
            self.offer(links, technique, path, true);
        }
    }

    /// The most nodes that a chain of this technique may have, and win from this place in the order.
    fn most_nodes(&self, technique: Technique, place: (Links, Literal)) -> u32 {
        let Some(Best { rank, .. }) = &self.best else { return u32::MAX };
        let nodes = if place > (rank.links, rank.start) { rank.nodes - 2 } else { rank.nodes };
        let tying = length::most_within(technique.rating(), rank.rating).min(nodes);
        tying.max(length::most_below(technique.rating(), Some(rank.rating)))
    }

    fn offer(&mut self, links: Links, technique: Technique, path: Literals, open: bool) {
        let nodes = path.len() as u32;
        let rank = ChainRank { rating: length::rating(technique.rating(), nodes), nodes, links, start: path[0], open };
        if self.best.as_ref().is_none_or(|best| rank < best.rank) {
            self.best = Some(Best { rank, technique, path });
        }
    }

    /// The candidates outside the loop's cells that are ruled out whichever way it runs.
    fn loop_removals(&self, path: &[Literal]) -> Vec<Mark> {
        let claims = || path.iter().map(|&literal| self.graph.claim(literal));
        let inside: CellSet = claims().map(|claim| claim.candidate.cell).collect();
        let mut removals = Vec::new();
        for on in claims().filter(|claim| claim.holds).map(|claim| claim.candidate) {
            for off in claims().filter(|claim| !claim.holds && claim.candidate.digit == on.digit) {
                let seeing = self.state.peers(on.cell) & self.state.peers(off.candidate.cell);
                removals.extend(self.state.candidates_of(on.digit, seeing - inside));
            }
        }
        removals.sort_unstable();
        removals.dedup();
        removals
    }

    fn into_step(mut self) -> Option<Step> {
        let Best { rank, technique, mut path } = self.best.take()?;
        let (place, remove) = if rank.open {
            self.graph.claim(!rank.start).changes()
        } else {
            let removals = self.loop_removals(&path);
            path.push(rank.start);
            (Vec::new(), removals)
        };
        let proof = ChainProof::Chain(search::chain(self.graph, rank.links, &path));
        Some(proof.step(technique, rank.rating, place, remove))
    }
}
