use super::Proof::Single;
use crate::board::{HouseKind, Mark};
use crate::logic::bits::is_single;
use crate::logic::finder::{Flow, Sink};
use crate::logic::{Proof, State, Step, Technique};

pub(super) fn full_house(state: &State, sink: &mut Sink) -> Flow {
    for house in state.shape().houses() {
        let empty = state.empty_cells() & state.house_cells(house);
        if let (1, [mark]) = (empty.len(), &state.marks_in(empty, state.shape().digits())[..]) {
            sink.emit(Step::placing(Technique::FullHouse, *mark, Proof::Pattern(Single(house))))?;
        }
    }
    Ok(())
}

pub(super) fn hidden(state: &State, sink: &mut Sink) -> Flow {
    for house in state.shape().houses() {
        for digit in state.shape().digits().iter().filter(|&digit| is_single(state.places(house, digit))) {
            for cell in state.cells_at(house, state.places(house, digit)) {
                let step =
                    Step::placing(Technique::HiddenSingle, Mark::new(cell, digit), Proof::Pattern(Single(house)));
                sink.emit(step.plus(if state.shape().locate(house).0 == HouseKind::Box { 0 } else { 3 }))?;
            }
        }
    }
    Ok(())
}

pub(super) fn naked(state: &State, sink: &mut Sink) -> Flow {
    for cell in state.empty_cells() {
        if let Some(digit) = state.candidates(cell).single() {
            let proof = Proof::Pattern(Single(state.shape().houses_of(cell)[0]));
            sink.emit(Step::placing(Technique::NakedSingle, Mark::new(cell, digit), proof))?;
        }
    }
    Ok(())
}
