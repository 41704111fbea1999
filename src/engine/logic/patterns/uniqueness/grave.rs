//! The bivalue universal grave: a whole board a few marks away from having two of everything.

use super::{Pattern, Trap};
use crate::engine::board::{Cell, DigitSet, Mark};
use crate::engine::logic::bits::{at_most, is_pair};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, Technique};

pub(in crate::engine::logic::patterns) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let Some(trap) = state.is_unique().then(|| trap(state)).flatten() else { return Ok(()) };
    for finding in trap.findings(state, sink.purpose()) {
        let technique = [Technique::Bug1, Technique::Bug2, Technique::Bug3, Technique::Bug4][finding.kind() - 1];
        sink.emit(finding.into_step(technique, &trap))?;
    }
    Ok(())
}

fn trap(state: &CandidateGrid) -> Option<Trap> {
    let exits = surplus(state)?;
    let mut grave = state.clone();
    exits.iter().for_each(|&mark| grave.remove(mark));
    let shape = state.shape();
    let twice = shape.houses().flat_map(|house| grave.places_in(house)).all(|&places| places == 0 || is_pair(places));
    let in_cell = |cell: Cell| (cell, state.candidates(cell) - grave.candidates(cell));
    let exits: Vec<(Cell, DigitSet)> =
        state.empty_cells().iter().map(in_cell).filter(|exit| !exit.1.is_empty()).collect();
    (twice && grave.two_mark_cells() == grave.empty_cells()).then_some(Trap { pattern: Pattern::Grave, exits })
}

/// The marks that would have to go: where a digit has too many places, and just one is in a cell with too many marks.
fn surplus(state: &CandidateGrid) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for house in state.shape().houses() {
        for (digit, &places) in state.shape().digits().iter().zip(state.places_in(house)) {
            if places != 0 && !is_pair(places) {
                let mut crowded =
                    state.cells_at(house, places).filter(|&cell| !at_most(state.candidates(cell).bits(), 2));
                let cell = crowded.next()?;
                marks.extend(crowded.next().is_none().then_some(Mark::new(cell, digit)));
            }
        }
    }
    Some(marks)
}
