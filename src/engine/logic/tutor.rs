//! Choosing steps for a person: every technique counts, and the lowest number wins.

use std::collections::HashSet;

use super::finder::{Purpose, Sink};
use super::{State, Step, Technique, order};
use crate::engine::solver::{Cancel, Cancelled};

/// The easiest step. `None` if the position is solved, or logic is stuck.
pub(crate) fn next_step(state: &State, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    Ok(gather(state, Sink::new(Purpose::Tutor, None, cancel))?.pop())
}

/// Every step that the position offers, or those of one technique, easiest first. Of those with one name and
/// effect, only the first is listed.
pub(crate) fn all_steps(state: &State, only: Option<Technique>, cancel: &Cancel) -> Result<Vec<Step>, Cancelled> {
    let mut steps = gather(state, Sink::new(Purpose::All, only, cancel))?;
    steps.sort_by_key(|step| step.rating);
    let mut known = HashSet::new();
    steps.retain(|step| known.insert((step.technique, step.place.clone(), step.remove.clone())));
    Ok(steps)
}

fn gather(state: &State, mut sink: Sink) -> Result<Vec<Step>, Cancelled> {
    sink.cancel().poll()?;
    if state.is_solved() {
        return Ok(Vec::new());
    }
    for finder in order::ALL.iter() {
        // Above 9×9 the deepest searches take seconds, which a slightly lower number is not worth.
        let is_last_resort = state.shape().side() > 9 && finder.floor >= Technique::DynamicChainPlus.rating();
        if is_last_resort && sink.to_beat().is_some() {
            break;
        }
        sink.run(finder, state)?;
    }
    Ok(sink.into_steps())
}
