//! The plain chain or loop that the rater takes: the lowest rated, then the shortest, then the first.

use super::spread::Spread;
use super::walk::{self, Path, Walk};
use super::web::{Links, Literal, MarkId, Web};
use super::{Proof, length};
use crate::engine::board::Mark;
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Rating, Step, Technique};

/// The lower wins. The fields are in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: Rating,
    nodes: u32,
    links: Links,
    start: Literal,
    open: bool,
}

struct Best {
    rank: Rank,
    technique: Technique,
    path: Path,
}

struct Contest<'a> {
    state: &'a CandidateGrid,
    web: &'a Web,
    best: Option<Best>,
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let web = Web::of(state);
    let mut contest = Contest { state, web: &web, best: None };
    // An open chain of two-mark cells has no rating of its own: it is found among the mixed ones.
    contest.enter(Links::OneDigit, Technique::XCycle, Some(Technique::XChain), sink)?;
    contest.enter(Links::TwoMarkCells, Technique::YCycle, None, sink)?;
    contest.enter(Links::Any, Technique::AicLoop, Some(Technique::Aic), sink)?;
    contest.into_step().map_or(Ok(()), |step| sink.emit(step))
}

impl Contest<'_> {
    fn enter(&mut self, links: Links, closed: Technique, open: Option<Technique>, sink: &Sink) -> Flow {
        let earliest = (links, Literal::default());
        if self.most_nodes(closed, earliest) < 4 {
            return Ok(());
        }
        let (mut spread, mut walk) = (Spread::new(self.web, links), Walk::new(self.web, links));
        for batch in spread.batches() {
            sink.poll()?;
            spread.suppose(batch);
            let mut nodes = 2;
            while nodes <= self.most_nodes(closed, earliest) && spread.advance() {
                nodes += 2;
                if let Some(open) = open.filter(|&open| nodes <= self.most_nodes(open, earliest)) {
                    self.try_open(&mut walk, links, open, nodes, spread.newly_refuted());
                }
            }
            for mark in spread.loop_suspects() {
                let useful = |path: Path| (!self.loop_removals(&path).is_empty()).then_some(path);
                let most = self.most_nodes(closed, (links, Literal::new(mark, true)));
                if let Some(path) = walk.first_loop(mark, most, useful) {
                    self.offer(links, closed, path, false);
                }
            }
        }
        Ok(())
    }

    /// A chain that proves a mark true is as long as one that refutes a partner of that mark.
    fn try_open(
        &mut self,
        walk: &mut Walk,
        links: Links,
        technique: Technique,
        nodes: u32,
        refuted: impl Iterator<Item = MarkId>,
    ) {
        let mut starts = Vec::new();
        for mark in refuted {
            starts.push(Literal::new(mark, true));
            starts.extend(self.web.partners(mark, links).map(|(partner, _)| Literal::new(partner, false)));
        }
        starts.sort_unstable();
        starts.dedup();
        if let Some(path) = starts.into_iter().find_map(|start| walk.refutation(start, nodes)) {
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

    fn offer(&mut self, links: Links, technique: Technique, path: Path, open: bool) {
        let nodes = path.len() as u32;
        let rank = Rank { rating: length::rating(technique.rating(), nodes), nodes, links, start: path[0], open };
        if self.best.as_ref().is_none_or(|best| rank < best.rank) {
            self.best = Some(Best { rank, technique, path });
        }
    }

    /// The marks outside the loop's cells that are ruled out whichever way it runs.
    fn loop_removals(&self, path: &[Literal]) -> Vec<Mark> {
        let claims = || path.iter().map(|&literal| self.web.claim(literal));
        let inside: CellSet = claims().map(|claim| claim.mark.cell).collect();
        let mut removals = Vec::new();
        for on in claims().filter(|claim| claim.holds).map(|claim| claim.mark) {
            for off in claims().filter(|claim| !claim.holds && claim.mark.digit == on.digit) {
                let seeing = self.state.peers(on.cell) & self.state.peers(off.mark.cell);
                removals.extend(self.state.marks_of(on.digit, seeing - inside));
            }
        }
        removals.sort_unstable();
        removals.dedup();
        removals
    }

    fn into_step(mut self) -> Option<Step> {
        let Best { rank, technique, mut path } = self.best.take()?;
        let (place, remove) = if rank.open {
            self.web.claim(!rank.start).changes()
        } else {
            let removals = self.loop_removals(&path);
            path.push(rank.start);
            (Vec::new(), removals)
        };
        let proof = Proof::Chain(walk::chain(self.web, rank.links, &path));
        Some(proof.step(technique, rank.rating, place, remove))
    }
}
