//! A digit with one place, and a cell with one digit.

use super::{Proof, houses_in_order, one_page, rings};
use crate::engine::board::{Cell, Digit, DigitSet, House, HouseKind, Mark};
use crate::engine::logic::bits::{Tally, is_single};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::capital;
use crate::engine::logic::{CandidateGrid, CellSet, OldPage, Picture, Rating, Role, Step, Technique, Words};

/// A hidden single is harder to see in a row or column than in a box.
pub(crate) const SINGLE_IN_LINE: Rating = Rating::from_tenths(15);

pub(super) fn full_house(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    for house in houses_in_order(state.shape()) {
        let open = state.places_in(house).iter().fold(0, |open, places| open | places);
        if is_single(open) && (state.empty_cells() & state.house_cells(house)).len() == 1 {
            for mark in hidden_in(state, house) {
                sink.emit(Step::placing(Technique::FullHouse, mark, Proof::HiddenSingle(house).into()))?;
            }
        }
    }
    Ok(())
}

pub(super) fn hidden(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    for house in houses_in_order(state.shape()) {
        for mark in hidden_in(state, house) {
            let step = Step::placing(Technique::HiddenSingle, mark, Proof::HiddenSingle(house).into());
            let in_box = state.shape().locate(house).0 == HouseKind::Box;
            sink.emit(if in_box { step } else { Step { rating: SINGLE_IN_LINE, ..step } })?;
        }
    }
    Ok(())
}

pub(super) fn naked(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    for cell in state.empty_cells() {
        if let Some(digit) = state.candidates(cell).single() {
            sink.emit(Step::placing(Technique::NakedSingle, Mark::new(cell, digit), Proof::NakedSingle.into()))?;
        }
    }
    Ok(())
}

/// Whether the next step is found at once, because a single is in sight.
pub(crate) fn has_single(state: &CandidateGrid) -> bool {
    state.shape().houses().any(|house| !lone_digits(state, house).is_empty())
        || state.empty_cells().iter().any(|cell| is_single(state.candidates(cell).bits()))
}

/// The digits that have one place in `house`.
fn lone_digits(state: &CandidateGrid, house: House) -> DigitSet {
    let mut tally = Tally::default();
    state.shape().cells_in(house).iter().for_each(|&cell| tally.add(state.candidates(cell)));
    tally.lone()
}

fn hidden_in(state: &CandidateGrid, house: House) -> impl Iterator<Item = Mark> {
    lone_digits(state, house).iter().filter_map(move |digit| first_place(state, house, digit))
}

fn first_place(state: &CandidateGrid, house: House, digit: Digit) -> Option<Mark> {
    state.cells_at(house, state.places(house, digit)).next().map(|cell| Mark::new(cell, digit))
}

/// Places hidden and naked singles rated up to `limit` until none is left, without making steps of them.
pub(crate) fn fill_singles(state: &mut CandidateGrid, limit: Rating) {
    let side = state.shape().side();
    let houses = match limit {
        _ if limit >= SINGLE_IN_LINE => 3 * side,
        _ if limit >= Technique::HiddenSingle.rating() => side,
        _ => return,
    };
    let mut busy = true;
    while busy {
        busy = false;
        for house in (0..houses).map(House::new) {
            for digit in lone_digits(state, house) {
                if let Some(mark) = first_place(state, house, digit) {
                    state.place(mark);
                    busy = true;
                }
            }
        }
        if limit >= Technique::NakedSingle.rating() {
            for cell in state.empty_cells() {
                if let Some(digit) = state.candidates(cell).single() {
                    state.place(Mark::new(cell, digit));
                    busy = true;
                }
            }
        }
        busy &= !state.is_solved();
    }
}

/// The empty cells of `house` that lack the mark `digit`, though no value rules it out.
pub(super) fn struck_by_hand(state: &CandidateGrid, house: House, digit: Digit) -> CellSet {
    let without = (state.empty_cells() & state.house_cells(house)) - state.cells_with(digit);
    without.iter().filter(|&cell| state.values().allowed(cell).contains(digit)).collect()
}

/// A few placed copies of `digit` that rule it out of all the cells of `house` that values do, and the house
/// through which each acts.
pub(super) fn blockers(state: &CandidateGrid, house: House, digit: Digit) -> Vec<(Cell, House)> {
    let shape = state.shape();
    let placed = state.values().filled().filter(|&(_, value)| value == digit);
    let all: Vec<_> = placed.flat_map(|(cell, _)| shape.houses_of(cell).map(|through| (cell, through))).collect();
    let mut open = state.empty_cells() & state.house_cells(house);
    let mut chosen = Vec::new();
    loop {
        let reach = |&(_, through): &(Cell, House)| (open & state.house_cells(through)).len();
        let Some(best) = all.iter().copied().max_by_key(reach).filter(|best| reach(best) > 0) else { return chosen };
        open -= state.house_cells(best.1);
        chosen.push(best);
    }
}

pub(super) fn tell_hidden(house: House, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
    let Mark { digit, .. } = step.place[0];
    let (place, name, so) = (words.house(house), words.digit(digit), words.conclusion(step));
    let mut picture = Picture { houses: vec![house], ..Picture::default() };
    if (state.empty_cells() & state.house_cells(house)).len() == 1 {
        let text = format!("{} has one empty cell left, and lacks only {name}. {so}", capital(place));
        return one_page(words.look(None, [house]), text, picture);
    }
    let (blockers, struck) = (blockers(state, house, digit), struck_by_hand(state, house, digit));
    let (plural, rule) = if blockers.len() == 1 { ("", "rules") } else { ("s", "rule") };
    let values = format!("{name}{plural} in {} {rule} out", words.houses(blockers.iter().map(|blocker| blocker.1)));
    let removed = format!("It has been removed from the marks of {}", words.cells_within(house, struck, "and"));
    let reason = match (blockers.is_empty(), struck.is_empty()) {
        (false, true) => format!("The {values} every empty cell but one."),
        (false, false) => format!("{removed}, and the {values} every other empty cell but one."),
        (true, _) => format!("{removed}, which leaves one empty cell."),
    };
    picture.cells = blockers.iter().map(|blocker| blocker.0).collect();
    one_page(words.look(None, [house]), format!("Where can {name} go in {place}? {reason} {so}"), picture)
}

pub(super) fn tell_naked(step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
    let (mark, shape) = (step.place[0], state.shape());
    let [square, row, column] = shape.houses_of(mark.cell);
    let mut picture =
        Picture { houses: vec![row, column, square], rings: rings([mark], Role::Main), ..Picture::default() };
    let look = OldPage {
        text: format!("Look at the cells of {}, one at a time.", words.house(square)),
        ..words.look(None, [square])
    };
    let mut rest = shape.digits() - DigitSet::only(mark.digit);
    let mut reasons = Vec::new();
    for house in [row, column, square] {
        let mut held = DigitSet::EMPTY;
        for &cell in shape.cells_in(house) {
            if let Some(value) = state.values().get(cell).filter(|&value| rest.contains(value)) {
                held.insert(value);
                picture.cells.push(cell);
            }
        }
        rest -= held;
        reasons.extend((!held.is_empty()).then(|| format!("Its {} has {}.", words.kind(house), words.all_of(held))));
    }
    let have = if rest.len() == 1 { "has" } else { "have" };
    reasons.extend((!rest.is_empty()).then(|| format!("From its marks, {} {have} been removed.", words.all_of(rest))));
    let (cell, digit) = (words.cell(mark.cell), words.digit(mark.digit));
    let text =
        format!("What can go in {cell}? {} That leaves only {digit}. {}", reasons.join(" "), words.conclusion(step));
    one_page(look, text, picture)
}
