//! Choosing steps for a person: every technique counts, and the lowest number wins.

use std::collections::HashSet;

use super::finder::{Goal, Sink};
use super::{CandidateGrid, Step, Technique};
use crate::engine::solver::{Cancel, Cancelled};

/// The easiest step. `None` if the position is solved, or logic is stuck.
pub(crate) fn next_step(state: &CandidateGrid, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    cancel.poll()?;
    if state.is_solved() {
        return Ok(None);
    }
    let mut sink = Sink::new(Goal::Tutor, None, cancel);
    for finder in &state.tables().order.all {
        // Above 9×9 the deepest searches take seconds, which a slightly lower number is not worth.
        let is_last_resort = state.shape().side() > 9 && finder.floor >= Technique::DynamicChainPlus.rating();
        if is_last_resort && sink.to_beat().is_some() {
            break;
        }
        sink.run(finder, state)?;
    }
    Ok(sink.into_steps().pop())
}

/// Every step that the position offers, or those of one technique, easiest first. Of those with one name and
/// effect, only the first is listed.
pub(crate) fn all_steps(
    state: &CandidateGrid,
    only: Option<Technique>,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let mut all = Vec::new();
    list_steps(state, only, cancel, |steps| all.extend(steps))?;
    Ok(all)
}

/// [`all_steps`] in batches. A step is handed over as soon as no finder is left that could find an easier one.
pub(crate) fn list_steps(
    state: &CandidateGrid,
    only: Option<Technique>,
    cancel: &Cancel,
    mut take: impl FnMut(Vec<Step>),
) -> Result<(), Cancelled> {
    cancel.poll()?;
    let finders = if state.is_solved() { &[] } else { &state.tables().order.all[..] };
    let (mut waiting, mut known) = (Vec::new(), HashSet::new());
    for (index, finder) in finders.iter().enumerate() {
        let mut sink = Sink::new(Goal::All, only, cancel);
        sink.run(finder, state)?;
        waiting.extend(sink.into_steps());
        waiting.sort_by_key(|step| step.rating);
        let due = waiting.partition_point(|step| finders.get(index + 1).is_none_or(|next| step.rating <= next.floor));
        let is_new = |step: &Step| known.insert((step.technique, step.place.clone(), step.remove.clone()));
        let steps: Vec<Step> = waiting.drain(..due).filter(is_new).collect();
        if !steps.is_empty() {
            take(steps);
        }
    }
    Ok(())
}
