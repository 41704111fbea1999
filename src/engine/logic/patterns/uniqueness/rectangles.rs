//! The rectangles that the rater does not know: types 5 and 6, hidden and avoidable ones, and those with candidates
//! gone.

use super::{Escape, ExitReason, Trap, rectangle_type};
use crate::engine::board::{Cell, Classic, Digit, DigitSet, House, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, Technique};

/// Top left, top right, bottom left, bottom right: corner `i` lies opposite corner `3 - i`.
type Corners = [Cell; 4];

pub(in crate::engine::logic::patterns) fn find(state: &CandidateGrid, classic: Classic, sink: &mut Sink) -> Flow {
    if !state.is_unique() {
        return Ok(());
    }
    for corners in in_two_boxes(classic) {
        if corners.iter().any(|&cell| state.values().get(cell).is_some()) {
            avoidable(state, sink, corners)?;
            continue;
        }
        let candidates = corners.map(|cell| state.candidates(cell));
        for (index, &pair) in candidates.iter().enumerate() {
            if pair.len() == 2 && !candidates[..index].contains(&pair) && can_form(candidates, pair) {
                open(state, sink, corners, pair)?;
            }
        }
    }
    Ok(())
}

fn in_two_boxes(classic: Classic) -> impl Iterator<Item = Corners> {
    let (side, height, width) = (classic.side(), classic.box_height(), classic.box_width());
    let pairs = move || (0..side).flat_map(move |low| (low + 1..side).map(move |high| (low, high)));
    pairs().flat_map(move |(top, bottom)| {
        let one_band = top / height == bottom / height;
        pairs()
            .filter(move |(left, right)| one_band != (left / width == right / width))
            .map(move |(left, right)| [(top, left), (top, right), (bottom, left), (bottom, right)])
            .map(move |spots| spots.map(|(row, column)| classic.cell(row, column)))
    })
}

/// Whether the corners could still be filled with the two digits, crosswise.
fn can_form(candidates: [DigitSet; 4], pair: DigitSet) -> bool {
    let (falling, rising) = (candidates[0] & candidates[3] & pair, candidates[1] & candidates[2] & pair);
    !falling.is_empty() && !rising.is_empty() && falling | rising == pair
}

/// A rectangle of four empty cells.
fn open(state: &CandidateGrid, sink: &mut Sink, corners: Corners, pair: DigitSet) -> Flow {
    let whole = corners.iter().all(|&cell| pair.is_subset(state.candidates(cell)));
    // With a candidate gone, the swap need not fit the position. It would still be a second solution of the givens.
    if !whole && state.givens().is_none() {
        return Ok(());
    }
    let trap = Trap::of_loop(state, &corners, pair);
    let scattered = trap.is_scattered(state);
    if scattered || !whole {
        for escape in trap.escapes(state, sink.goal()) {
            let technique = if scattered { Technique::UniqueRectangle5 } else { rectangle_type(&escape) };
            sink.emit(escape.into_step(technique, &trap))?;
        }
    }
    let bare = |index: usize| state.candidates(corners[index]) == pair;
    for (index, digit) in
        (0..4).filter(|&index| bare(index)).flat_map(|index| pair.iter().map(move |digit| (index, digit)))
    {
        let (own, corner) = (state.box_and_lines(corners[index]), corners[3 - index]);
        let [_, row, column] = state.box_and_lines(corner);
        let confined = |lines: &[House; 2]| lines.iter().all(|&line| is_confined(state, corners, line, digit));
        if confined(&[row, column]) {
            let remove = state.candidates_in([corner], pair - DigitSet::only(digit));
            let escape = Escape { reason: ExitReason::Corner { corner, digit }, remove };
            sink.emit(escape.into_step(Technique::HiddenRectangle, &trap))?;
        }
        let parallel = [[own[1], row], [own[2], column]].into_iter().find(confined);
        if let Some(lines) = parallel.filter(|_| index < 2 && bare(3 - index)) {
            let remove: Vec<Mark> =
                state.candidates_in([corners[1 - index], corners[2 + index]], DigitSet::only(digit));
            let escape = Escape { reason: ExitReason::Parallel { lines, digit }, remove };
            sink.emit(escape.into_step(Technique::UniqueRectangle6, &trap))?;
        }
    }
    Ok(())
}

/// Whether `line` must have `digit` in a corner.
fn is_confined(state: &CandidateGrid, corners: Corners, line: House, digit: Digit) -> bool {
    let places = state.places(line, digit);
    places != 0 && places & !state.places_of(line, corners) == 0
}

/// A rectangle that the player's values have begun to fill.
fn avoidable(state: &CandidateGrid, sink: &mut Sink, corners: Corners) -> Flow {
    let Some(givens) = state.givens() else { return Ok(()) };
    if corners.iter().any(|&cell| givens.get(cell).is_some()) {
        return Ok(());
    }
    let pair: DigitSet = corners.iter().filter_map(|&cell| state.values().get(cell)).collect();
    let options = corners.map(|cell| state.values().get(cell).map_or(state.candidates(cell), DigitSet::only));
    if pair.len() != 2 || !can_form(options, pair) {
        return Ok(());
    }
    let trap = Trap::of_loop(state, &corners, pair);
    let mut simple = trap.escapes(state, sink.goal()).into_iter().filter(|escape| escape.kind() <= 2);
    simple.try_for_each(|escape| sink.emit(escape.into_step(Technique::AvoidableRectangle, &trap)))
}
