//! Suppose a candidate, and play on by all the rules until one breaks.
//!
//! `trial` plays on, `reasons` works back from the contradiction to the links that it needs, and `cases` splits a
//! supposition that comes to rest. Work is counted and never timed, so a position always gives the same step.

mod cases;
#[cfg(test)]
pub(super) mod checker;
mod memo;
mod reasons;
mod trial;

pub(super) use cases::find_cases;

use super::glance::changes;
use super::{VariantProof, VariantTables};
use crate::engine::board::{Cell, Digit, House, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Rating, Step, Technique};
use trial::Trial;

/// A candidate, and how it leads to a contradiction.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refutation {
    pub(super) supposed: Mark,
    /// In order, and only those that the ending needs. The first is the supposition itself.
    pub(super) inferences: Vec<Inference>,
    pub(super) ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Inference {
    pub(super) cause: Cause,
    /// The candidates that it rules out and that matter later.
    pub(super) struck: Vec<Mark>,
    /// Where a required or confined digit can still go.
    pub(super) places: Vec<Cell>,
    /// The latest finding that it rests on: a candidate that was placed or ruled out.
    pub(super) after: Option<Mark>,
}

/// Why candidates are ruled out. A clause is given by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    Supposed(Mark),
    OnlyDigit(Mark),
    OnlyPlace(House, Mark),
    Narrowed(usize),
    Required(usize, Digit),
    /// The house has the digit in one of a few cells.
    Confined(House, Digit),
}

impl Cause {
    pub(super) fn placed(self) -> Option<Mark> {
        match self {
            Self::Supposed(mark) | Self::OnlyDigit(mark) | Self::OnlyPlace(_, mark) => Some(mark),
            Self::Narrowed(_) | Self::Required(..) | Self::Confined(..) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    DeadEnd(DeadEnd),
    /// A cell or a house has these choices left, and each fails.
    Cases(Choice, Vec<Refutation>),
}

/// Something that needs one of its candidates to be true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Digit(Cell),
    Place(House, Digit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DeadEnd {
    Empty(Choice),
    Broken(usize),
}

impl Refutation {
    /// How many contradictions it takes.
    fn dead_ends(&self) -> usize {
        match &self.ending {
            Ending::DeadEnd(_) => 1,
            Ending::Cases(_, cases) => cases.iter().map(Self::dead_ends).sum(),
        }
    }
}

/// The candidates are all of one cell, in their order. If they leave it one, that is placed.
fn step(state: &CandidateGrid, technique: Technique, tenths: u8, refutations: Vec<Refutation>) -> Step {
    let (place, remove) = changes(state, refutations.iter().map(|own| own.supposed).collect());
    let proof = VariantProof::Refutations(refutations).into();
    Step { technique, rating: Rating::from_tenths(tenths), place, remove, proof }
}

/// The most work that one sweep over the candidates may do: about a quarter of a second.
const SWEEP_WORK: u64 = 12_000_000;

/// The rating of a supposition by its links, the last of which is the contradiction.
fn tenths(links: usize) -> u8 {
    match links {
        ..=1 => 46,
        2 => 50,
        3..=6 => 54 + 2 * links as u8,
        _ => 72 + ((links - 7) / 2).min(18) as u8,
    }
}

/// The candidates of the cells that have a choice, those whose loss would tell most first.
fn suspects(state: &CandidateGrid) -> Vec<Mark> {
    let cells = state.empty_cells().iter().filter(|&cell| state.candidates(cell).len() > 1);
    let mut marks = state.candidates_in(cells, state.shape().digits());
    marks.sort_by_cached_key(|&mark| fewest_rivals(state, mark));
    marks
}

/// The size of the smallest choice that a candidate is a part of.
fn fewest_rivals(state: &CandidateGrid, mark: Mark) -> usize {
    let places = state.houses_of(mark.cell).iter().map(|&house| state.places(house, mark.digit).count_ones() as usize);
    places.fold(state.candidates(mark.cell).len(), usize::min)
}

/// Suppositions that fail within `MOST` links. One that is shorter than `LEAST` may take long to find, and is rated as
/// if it had that many.
pub(super) fn find<const LEAST: usize, const MOST: usize>(
    state: &CandidateGrid,
    tables: &VariantTables,
    sink: &mut Sink,
) -> Flow {
    let mut trial = Trial::new(state, tables);
    let start = trial.save();
    // What a harmless supposition places is harmless too.
    let mut harmless = vec![CellSet::EMPTY; state.shape().side()];
    let mut refute = |mark: Mark| {
        if trial.work() > SWEEP_WORK || harmless[mark.digit.index()].contains(mark.cell) {
            return None;
        }
        let outcome = trial.suppose(mark, MOST.saturating_mul(10));
        if outcome == Ok(true) {
            trial.placed().for_each(|mark| harmless[mark.digit.index()].insert(mark.cell));
        }
        let refutation = outcome.err().map(|dead_end| trial.refutation(mark, dead_end));
        trial.restore(&start);
        refutation.filter(|own| own.inferences.len() <= MOST)
    };
    let rating = |refutation: &Refutation| tenths(refutation.inferences.len().max(LEAST));
    for mark in suspects(state) {
        sink.poll()?;
        let Some(first) = refute(mark) else { continue };
        let own = rating(&first);
        if sink.to_beat().is_none_or(|best| own < best.tenths()) {
            // The cell's other candidates go in the same step, where they are no harder.
            let others = state.candidates(mark.cell).iter().filter(|&digit| digit != mark.digit);
            let others = others.filter_map(|digit| refute(Mark::new(mark.cell, digit)));
            let mut all: Vec<Refutation> = others.filter(|other| rating(other) <= own).chain([first]).collect();
            all.sort_by_key(|each| each.supposed);
            sink.emit(step(state, Technique::Supposition, own, all))?;
        }
    }
    Ok(())
}
