//! Rating a puzzle as Sudoku Explainer does.

use super::finder::{Finder, Goal, Sink};
use super::{CandidateGrid, Rating, Step, Technique, order, patterns};
use crate::engine::board::Grid;
use crate::engine::solver::{Cancel, Cancelled};

/// A puzzle's hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub(crate) rating: Rating,
    pub(crate) technique: Technique,
}

/// Rates givens that have exactly one solution. `None` if the rating is above `ceiling`, or logic is stuck.
pub(crate) fn rate(givens: &Grid, ceiling: Option<Rating>, cancel: &Cancel) -> Result<Option<Rated>, Cancelled> {
    rate_from(CandidateGrid::from_grid(givens), ceiling, cancel)
}

/// [`rate`] for what is left of a position.
pub(crate) fn rate_from(
    mut state: CandidateGrid,
    ceiling: Option<Rating>,
    cancel: &Cancel,
) -> Result<Option<Rated>, Cancelled> {
    rate_with(&mut state, ceiling, Technique::NestedChain, cancel)
}

/// [`rate_from`], but `None` where that needs the chains that take many seconds on a board of this size.
pub(crate) fn rate_quickly(mut state: CandidateGrid, cancel: &Cancel) -> Result<Option<Rated>, Cancelled> {
    let deepest = match state.shape().side() {
        _ if !order::chains_see_all(state.rules()) => Technique::DynamicChainPlus,
        ..=9 => Technique::NestedChain,
        10..=16 => Technique::DynamicChainPlus,
        _ => Technique::CellForcingChain,
    };
    rate_with(&mut state, None, deepest, cancel)
}

/// [`rate_from`], which leaves `state` where it has stalled.
pub(crate) fn rate_in_place(
    state: &mut CandidateGrid,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Option<Rated>, Cancelled> {
    rate_with(state, Some(ceiling), Technique::NestedChain, cancel)
}

fn rate_with(
    state: &mut CandidateGrid,
    ceiling: Option<Rating>,
    deepest: Technique,
    cancel: &Cancel,
) -> Result<Option<Rated>, Cancelled> {
    let within = |rating| ceiling.is_none_or(|ceiling| rating <= ceiling);
    let mut hardest = Rated { rating: Technique::FullHouse.rating(), technique: Technique::FullHouse };
    while within(hardest.rating) {
        cancel.poll()?;
        patterns::fill_singles(state, hardest.rating);
        if state.is_solved() {
            return Ok(Some(hardest));
        }
        let finders = state
            .tables()
            .order
            .rated
            .iter()
            .take_while(|finder| within(finder.floor) && finder.floor <= deepest.rating());
        let finders = finders.filter(|finder| !is_superseded(finder, hardest.rating));
        let steps = first_yield(state, finders, goal_in_bulk, cancel)?;
        let Some(first) = steps.first() else { break };
        if first.rating > hardest.rating {
            hardest = Rated { rating: first.rating, technique: first.technique };
        }
        steps.iter().for_each(|step| state.apply(step));
    }
    Ok(None)
}

/// The next step of the rated path.
pub(crate) fn classic_step(state: &CandidateGrid, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    cancel.poll()?;
    Ok(first_yield(state, state.tables().order.rated.iter(), |_| Goal::Rate, cancel)?.pop())
}

fn first_yield<'a>(
    state: &CandidateGrid,
    finders: impl Iterator<Item = &'a Finder>,
    goal: impl Fn(&Finder) -> Goal,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    for finder in finders {
        let mut sink = Sink::new(goal(finder), None, cancel);
        sink.run(finder, state)?;
        let steps = sink.into_steps();
        if !steps.is_empty() {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

/// Up to the XYZ-Wing no step spoils another, so any order ends in the same position and all can be taken at once.
fn goal_in_bulk(finder: &Finder) -> Goal {
    let in_bulk = Technique::Pointing.rating()..=Technique::XyzWing.rating();
    let is_glance = finder.techniques[0].is_for_variants() && finder.floor < Technique::Supposition.rating();
    if in_bulk.contains(&finder.floor) || is_glance { Goal::All } else { Goal::Rate }
}

/// Whether techniques that no longer raise the rating do all that this finder would.
fn is_superseded(finder: &Finder, reached: Rating) -> bool {
    let free_from = match finder.techniques[0] {
        Technique::FullHouse | Technique::HiddenSingle => patterns::SINGLE_IN_LINE,
        Technique::NakedSingle => Technique::NakedSingle.rating(),
        Technique::DirectPointing => Technique::Pointing.rating(),
        Technique::DirectClaiming => Technique::Claiming.rating(),
        Technique::DirectHiddenPair => Technique::HiddenPair.rating(),
        Technique::DirectHiddenTriple => Technique::HiddenTriple.rating(),
        _ => return false,
    };
    reached >= free_from
}
