//! BUG, the bivalue universal grave: a whole board a few candidates away from having two of everything.

use super::{DeadlyPattern, Trap};
use crate::engine::board::{Cell, Classic, DigitSet, Mark};
use crate::engine::logic::bits::{at_most, is_pair};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, Technique};

pub(in crate::engine::logic::patterns) fn find(state: &CandidateGrid, classic: Classic, sink: &mut Sink) -> Flow {
    let Some(trap) = state.is_unique().then(|| trap(state, classic)).flatten() else { return Ok(()) };
    for escape in trap.escapes(state, sink.goal()) {
        let technique = [Technique::Bug1, Technique::Bug2, Technique::Bug3, Technique::Bug4][escape.kind() - 1];
        sink.emit(escape.into_step(technique, &trap))?;
    }
    Ok(())
}

fn trap(state: &CandidateGrid, classic: Classic) -> Option<Trap> {
    let exits = surplus(state)?;
    let mut bug = state.clone();
    exits.iter().for_each(|&candidate| bug.remove(candidate));

    let twice = classic.houses().flat_map(|house| bug.places_in(house)).all(|&places| places == 0 || is_pair(places));
    let in_cell = |cell: Cell| (cell, state.candidates(cell) - bug.candidates(cell));
    let exits: Vec<(Cell, DigitSet)> =
        state.empty_cells().iter().map(in_cell).filter(|exit| !exit.1.is_empty()).collect();
    (twice && bug.bivalue_cells() == bug.empty_cells()).then_some(Trap { pattern: DeadlyPattern::Bug, exits })
}

/// The candidates that would have to go: where a digit has too many places, and just one is in a cell with too many
/// candidates.
fn surplus(state: &CandidateGrid) -> Option<Vec<Mark>> {
    let mut candidates = Vec::new();
    for house in state.houses() {
        for (digit, &places) in state.shape().digits().iter().zip(state.places_in(house)) {
            if places != 0 && !is_pair(places) {
                let mut crowded =
                    state.cells_at(house, places).filter(|&cell| !at_most(state.candidates(cell).bits(), 2));
                let cell = crowded.next()?;
                candidates.extend(crowded.next().is_none().then_some(Mark::new(cell, digit)));
            }
        }
    }
    Some(candidates)
}
