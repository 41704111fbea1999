//! Positions in which a chosen technique is the step to take.

use super::deal::is_rated_from;
use super::stock::Stocked;
use super::{Criteria, Dealt, Givens, generate, stream};
use crate::engine::board::{Classic, Grid};
use crate::engine::logic::{self, CandidateGrid, Rating, Step, Technique};
use crate::engine::solver::{Cancel, Cancelled};

/// Up to here a puzzle's whole path takes microseconds.
const CHEAP: Rating = Technique::XyzWing.rating();
/// The new puzzles to look through before the stock is asked.
const FRESH_TRIES: u64 = 200;
/// The shuffles to look through for one that breaks a tie between equally easy steps the right way.
const SHUFFLES: usize = 20;

/// A 9×9 puzzle, and a position of it in which `technique` is the easiest step. Unless it [`is_ever_easiest`], a
/// position in which it applies: [`step_of`] finds it in either case.
pub(crate) fn practice(
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<(Dealt, CandidateGrid)>, Cancelled> {
    let criteria = Criteria::new(Classic::nine(), Givens::Any);
    for index in (0..FRESH_TRIES).take_while(|_| technique.rating() <= CHEAP) {
        let dealt = generate(&criteria, seed, index, cancel, &mut |_| {})?;
        if logic::rate(&dealt.givens, Some(Technique::Bug3.rating()), cancel)?.is_some()
            && let Some(state) = position_for(&dealt.givens, technique, false, cancel)?
        {
            return Ok(Some((dealt, state)));
        }
    }
    Ok(from_stock(technique, seed, cancel)?.and_then(|stocked| Some((stocked.dealt()?, stocked.state()))))
}

/// False for a technique that an easier one has beaten in every 9×9 position that we know.
pub(crate) fn is_ever_easiest(technique: Technique) -> bool {
    Stocked::all(technique).next().is_none_or(|stocked| stocked.is_easiest)
}

/// The worked example of the manual: always the same, and quick.
pub(crate) fn example(technique: Technique) -> Option<(Dealt, CandidateGrid, Step)> {
    let stocked = Stocked::all(technique).next()?;
    let (dealt, state) = (stocked.dealt()?, stocked.state());
    let step = step_of(technique, &state, &Cancel::new()).ok()??;
    Some((dealt, state, step))
}

/// The easiest step of `technique`, whether or not another technique has an easier one.
pub(crate) fn step_of(technique: Technique, state: &CandidateGrid, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    match logic::next_step(state, cancel)? {
        Some(step) if step.technique == technique => Ok(Some(step)),
        _ => Ok(logic::all_steps(state, Some(technique), cancel)?.into_iter().next()),
    }
}

/// The first position on the Tutor's path whose step is `technique`. Unless `anywhere`, it gives up at a harder
/// technique, so that the puzzle is about this one.
pub(super) fn position_for(
    givens: &Grid,
    technique: Technique,
    anywhere: bool,
    cancel: &Cancel,
) -> Result<Option<CandidateGrid>, Cancelled> {
    if !is_rated_from(givens, technique.rating().min(CHEAP), cancel)? {
        return Ok(None);
    }
    let mut state = CandidateGrid::from_grid(givens);
    while let Some(step) = logic::next_step(&state, cancel)? {
        if step.technique == technique {
            return Ok(Some(state));
        }
        if !anywhere && step.technique.rating() > technique.rating().max(CHEAP) {
            break;
        }
        state.apply(&step);
    }
    Ok(None)
}

fn from_stock(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Option<Stocked>, Cancelled> {
    let mut random = stream(seed, 0);
    for stocked in (0..SHUFFLES).filter_map(|_| Stocked::any(technique, &mut random)) {
        let state = stocked.state();
        let still_fits = match stocked.is_easiest {
            true => logic::next_step(&state, cancel)?.is_some_and(|step| step.technique == technique),
            false => step_of(technique, &state, cancel)?.is_some(),
        };
        if still_fits {
            return Ok(Some(stocked));
        }
    }
    Ok(Stocked::all(technique).next())
}
