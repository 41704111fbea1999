//! Chains inside a supposition: searches of the position that it has left.

use std::ops::Range;

use super::Means;
use super::sweep::{ForcingSearch, Keep};
use super::trace::{AidKind, NodeId, Tracer};
use crate::engine::board::Mark;
use crate::engine::logic::chains::ChainProof;
use crate::engine::logic::chains::link_graph::{CELL, CandidateId, LinkGraph, Links, Literal, UnitId};
use crate::engine::logic::chains::proof::{Claim, Split};
use crate::engine::logic::chains::search::{self, ChainSearch};
use crate::engine::logic::chains::spread::Spread;
use crate::engine::solver::Cancelled;

/// Enough to find an inner chain again. Few are ever part of a winning proof, so none is written out before that.
#[derive(Clone, Copy)]
pub(super) enum Recipe {
    Plain(Mark),
    Forcing { means: Means, split: Split, conclusion: Claim, most: u32 },
}

impl Tracer<'_> {
    /// Applies every inner chain of the simplest kind that has any, shortest first.
    pub(super) fn use_inner_chains(&mut self, most: u32) -> Result<bool, Cancelled> {
        let Means::Nested(level) = self.means else { return Ok(false) };
        let before = self.so_far();
        let inner = self.position_after(&before);
        self.effort.spend(8 * inner.len())?;
        if level < 2 {
            self.use_plain_chains(&inner, most)?;
        }
        let forcing: &[Means] = match level {
            0 => &[],
            1 => &[Means::Static],
            2 => &[Means::Dynamic],
            _ => &[Means::Dynamic, Means::Nested(level - 3)],
        };
        for &means in forcing {
            if self.so_far() == before {
                self.use_forcing_chains(&inner, means, most)?;
            }
        }
        Ok(self.so_far() != before)
    }

    /// The candidates that `nodes` leave open.
    fn position_after(&self, nodes: &Range<NodeId>) -> LinkGraph {
        let mut open = vec![true; self.graph.len()];
        self.nodes(nodes).iter().for_each(|node| open[usize::from(node.literal.candidate())] = false);
        let candidates = self.graph.candidates().filter(|&candidate| open[usize::from(candidate)]);
        LinkGraph::new(self.graph.tables(), candidates.map(|candidate| self.graph.linked(candidate).candidate))
    }

    fn use_plain_chains(&mut self, inner: &LinkGraph, most: u32) -> Result<(), Cancelled> {
        let (mut spread, mut search) = (Spread::new(inner, Links::Any), ChainSearch::new(inner, Links::Any));
        let so_far = self.so_far();
        for batch in spread.batches() {
            self.effort.spend(8 * inner.len())?;
            spread.suppose(batch);
            while spread.advance() {
                for candidate in spread.newly_refuted() {
                    let Some(path) = search.refutation(Literal::new(candidate, true), most) else { continue };
                    let units = search::strong_links(inner, Links::Any, &path).map(|(.., unit)| unit).collect();
                    let kind = AidKind::Inner(Recipe::Plain(inner.linked(candidate).candidate), so_far.clone());
                    self.add_inner(kind, units, path.len() as u32, inner.claim(Literal::new(candidate, false)));
                }
            }
        }
        Ok(())
    }

    fn use_forcing_chains(&mut self, inner: &LinkGraph, means: Means, most: u32) -> Result<(), Cancelled> {
        let so_far = self.so_far();
        let mut sweep = ForcingSearch::new(inner, means, Keep::All, most, self.effort);
        sweep.try_all(true)?;
        for finding in sweep.take_findings() {
            let conclusion = inner.claim(finding.conclusion);
            if !self.targets(conclusion).any(|candidate| self.is_open(candidate)) {
                continue;
            }
            let recipe = Recipe::Forcing { means, split: finding.split, conclusion, most };
            let units = sweep.units_needed(&finding);
            self.add_inner(AidKind::Inner(recipe, so_far.clone()), units, finding.nodes(), conclusion);
        }
        Ok(())
    }

    /// The candidates that an inner conclusion removes: itself, or the rest of its cell.
    fn targets(&self, conclusion: Claim) -> impl Iterator<Item = CandidateId> {
        let cell = |candidate| {
            self.graph.members(self.graph.linked(candidate).units[CELL]).map(move |other| (candidate, other))
        };
        let candidates = self.graph.find(conclusion.candidate).into_iter().flat_map(cell);
        candidates.filter(move |(candidate, other)| (candidate == other) != conclusion.holds).map(|(_, other)| other)
    }

    fn add_inner(&mut self, kind: AidKind, units: Vec<UnitId>, nodes: u32, conclusion: Claim) {
        let mut gone: Vec<CandidateId> = units.iter().flat_map(|&unit| self.gone(unit)).collect();
        gone.sort_unstable();
        gone.dedup();
        let targets: Vec<CandidateId> = self.targets(conclusion).collect();
        self.add_aid(kind, units, nodes, &gone, &targets);
    }

    /// Finds an inner chain again, and writes it out.
    pub(super) fn inner_proof(&self, recipe: Recipe, after: &Range<NodeId>) -> Result<ChainProof, Cancelled> {
        const AGAIN: &str = "the same search of the same position finds the same chain";
        let inner = self.position_after(after);
        match recipe {
            Recipe::Plain(candidate) => {
                let start = inner.literal(Claim { candidate, holds: true });
                let path = start.and_then(|start| ChainSearch::new(&inner, Links::Any).refutation(start, u32::MAX));
                Ok(ChainProof::Chain(search::chain(&inner, Links::Any, &path.expect(AGAIN))))
            }
            Recipe::Forcing { means, split, conclusion, most } => {
                let mut sweep = ForcingSearch::new(&inner, means, Keep::All, most, self.effort);
                sweep.try_split(split)?;
                let finding = sweep.take_findings().into_iter().find(|it| inner.claim(it.conclusion) == conclusion);
                sweep.tracer().argument(&finding.expect(AGAIN)).map(ChainProof::Forcing)
            }
        }
    }
}
