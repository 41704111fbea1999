//! Positions in which a chosen technique is the step to take.

use rand::seq::IndexedRandom;

use super::deal::is_rated_from;
use super::shuffle::Shuffle;
use super::stock::Stocked;
use super::{Dealt, Givens, Wish, generate, stream};
use crate::board::{Grid, Shape};
use crate::logic::{self, Rating, State, Step, Technique};
use crate::solver::{self, Cancel, Cancelled};

/// Up to here a puzzle's whole path takes microseconds.
const CHEAP: Rating = Technique::XyzWing.rating();
/// The new puzzles to look through before the stock is asked.
const FRESH_TRIES: u64 = 200;
/// The shuffles to look through for one that breaks a tie between equally easy steps the right way.
const SHUFFLES: usize = 6;

/// A 9×9 puzzle, and a position of it in which `technique` is the easiest step. For a technique that an easier one
/// always beats, a position in which it applies: [`step_of`] finds it in either case.
pub(crate) fn practice(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Option<(Dealt, State)>, Cancelled> {
    let wish = Wish::new(Shape::classic(), Givens::Any);
    for index in (0..FRESH_TRIES).take_while(|_| technique.rating() <= CHEAP) {
        let dealt = generate(&wish, seed, index, cancel, &mut |_| {})?;
        if logic::rate(&dealt.givens, Some(Technique::Bug3.rating()), cancel)?.is_some()
            && let Some(state) = position_for(&dealt.givens, technique, false, cancel)?
        {
            return Ok(Some((dealt, state)));
        }
    }
    from_stock(technique, seed, cancel)
}

/// The worked example of the manual: always the same, and quick.
pub(crate) fn example(technique: Technique) -> Option<(Dealt, State, Step)> {
    let cancel = Cancel::new();
    let (dealt, state) = unpack(&Stocked::all(technique).next()?, &cancel).ok()??;
    let step = step_of(technique, &state, &cancel).ok()??;
    Some((dealt, state, step))
}

/// The easiest step of `technique`, whether or not another technique has an easier one.
pub(crate) fn step_of(technique: Technique, state: &State, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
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
) -> Result<Option<State>, Cancelled> {
    if !is_rated_from(givens, technique.rating().min(CHEAP), cancel)? {
        return Ok(None);
    }
    let mut state = State::from_grid(givens);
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

fn from_stock(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Option<(Dealt, State)>, Cancelled> {
    let mut random = stream(seed, 0);
    let stock: Vec<Stocked> = Stocked::all(technique).collect();
    let Some(stocked) = stock.choose(&mut random) else { return Ok(None) };
    let mut applicable = None;
    for _ in 0..SHUFFLES {
        let shuffled = stocked.shuffled(&Shuffle::new(Shape::classic(), &mut random));
        let state = shuffled.state();
        if logic::next_step(&state, cancel)?.is_some_and(|step| step.technique == technique) {
            return unpack(&shuffled, cancel);
        }
        if applicable.is_none() && !logic::all_steps(&state, Some(technique), cancel)?.is_empty() {
            applicable = Some(shuffled);
        }
    }
    unpack(applicable.as_ref().unwrap_or(stocked), cancel)
}

fn unpack(stocked: &Stocked, cancel: &Cancel) -> Result<Option<(Dealt, State)>, Cancelled> {
    let solution = solver::solve(&stocked.givens, cancel)?;
    Ok(solution.map(|solution| (Dealt { givens: stocked.givens.clone(), solution }, stocked.state())))
}
