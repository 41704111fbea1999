//! Rating a puzzle as Sudoku Explainer does.

use super::finder::{Purpose, Sink};
use super::{Rating, State, Step, Technique, order};
use crate::board::Grid;
use crate::solver::{Cancel, Cancelled};

/// A puzzle's hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub(crate) rating: Rating,
    pub(crate) technique: Technique,
}

/// Rates givens that have exactly one solution. `None` if the rating is above `ceiling`, or logic is stuck.
pub(crate) fn rate(givens: &Grid, ceiling: Option<Rating>, cancel: &Cancel) -> Result<Option<Rated>, Cancelled> {
    rate_from(State::from_grid(givens), ceiling, cancel)
}

/// [`rate`] for what is left of a position.
pub(crate) fn rate_from(
    mut state: State,
    ceiling: Option<Rating>,
    cancel: &Cancel,
) -> Result<Option<Rated>, Cancelled> {
    let mut hardest = Rated { rating: Technique::FullHouse.rating(), technique: Technique::FullHouse };
    while !state.is_solved() {
        let Some(step) = step_within(&state, ceiling, cancel)? else { return Ok(None) };
        if step.rating > hardest.rating {
            hardest = Rated { rating: step.rating, technique: step.technique };
        }
        state.apply(&step);
    }
    Ok(Some(hardest))
}

/// The next step of the rated path.
pub(crate) fn classic_step(state: &State, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    step_within(state, None, cancel)
}

fn step_within(state: &State, ceiling: Option<Rating>, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    cancel.poll()?;
    let within = |rating| ceiling.is_none_or(|ceiling| rating <= ceiling);
    let mut sink = Sink::new(Purpose::Rate, None, cancel);
    for finder in order::RATED.iter().take_while(|finder| within(finder.floor)) {
        sink.run(finder, state)?;
        if sink.to_beat().is_some() {
            break;
        }
    }
    Ok(sink.into_steps().pop().filter(|step| within(step.rating)))
}
