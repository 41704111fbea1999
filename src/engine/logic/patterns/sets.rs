//! Naked and hidden sets: some cells of a house and just as many digits, bound to each other.

use super::groups::Matrix;
use super::{Proof, houses_in_order, one_page, rings};
use crate::engine::board::{Cell, DigitSet, House, HouseKind, Mark};
use crate::engine::logic::bits::{Places, is_single};
use crate::engine::logic::finder::{Flow, Purpose, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::count;
use crate::engine::logic::{CandidateGrid, CellSet, Picture, Role, Step, Technique, Words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Set {
    pub(super) house: House,
    places: Places,
    pub(super) digits: DigitSet,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// The cells have no other digits.
    Naked,
    /// Naked, and inside this box as well as the set's line.
    Locked(House),
    /// The digits have no other cells.
    Hidden,
}

/// A house's cells by their marks.
#[inline]
pub(super) fn by_cell(state: &CandidateGrid, house: House, widest: usize) -> Matrix {
    Matrix::new(state.shape().cells_in(house).iter().map(|&cell| state.candidates(cell).bits()), widest)
}

/// A house's digits by their places.
#[inline]
pub(super) fn by_digit(state: &CandidateGrid, house: House, widest: usize) -> Matrix {
    Matrix::new(state.places_in(house).iter().copied(), widest)
}

/// A set that takes more than half of a house leaves a smaller one of the other kind, which is found first.
fn fewest_cells(sink: &Sink, size: usize) -> usize {
    if sink.purpose() == Purpose::All { size + 1 } else { 2 * size }
}

pub(super) fn naked<const SIZE: usize>(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    for house in houses_in_order(state.shape()) {
        let matrix = by_cell(state, house, SIZE);
        if matrix.is_smaller_than(fewest_cells(sink, SIZE)) {
            continue;
        }
        matrix.tight::<SIZE>(|places, digits| {
            if matrix.span_outside(places) & digits == 0 {
                return Ok(());
            }
            let set = Set { house, places, digits: DigitSet::from_bits(digits), kind: Kind::Naked };
            let remove = state.marks_in(set.rest_of(state, house), set.digits);
            sink.emit(Step::removing(technique, remove, Proof::Set(set).into()))
        })?;
    }
    Ok(())
}

pub(super) fn locked<const SIZE: usize>(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    let shape = state.shape();
    for line in shape.houses().filter(|&house| shape.locate(house).0 != HouseKind::Box) {
        by_cell(state, line, SIZE).tight::<SIZE>(|places, digits| {
            let [square, ..] = shape.houses_of(shape.cells_in(line)[places.trailing_zeros() as usize]);
            let set = Set { house: line, places, digits: DigitSet::from_bits(digits), kind: Kind::Locked(square) };
            let clears = |house| !state.marks_in(set.rest_of(state, house), set.digits).is_empty();
            if places & !state.overlap(line, square) != 0 || !clears(line) || !clears(square) {
                return Ok(());
            }
            let remove = state.marks_in(set.rest_of(state, line) | set.rest_of(state, square), set.digits);
            sink.emit(Step::removing(technique, remove, Proof::Set(set).into()))
        })?;
    }
    Ok(())
}

pub(super) fn hidden<const SIZE: usize>(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    hidden_sets::<SIZE>(state, fewest_cells(sink, SIZE), |set| {
        let remove = state.marks_in(set.cells(state), state.shape().digits() - set.digits);
        sink.emit(Step::removing(technique, remove, Proof::Set(set).into()))
    })
}

/// Hidden sets that leave another digit one place in their house.
pub(super) fn direct<const SIZE: usize>(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    hidden_sets::<SIZE>(state, SIZE + 1, |set| {
        for digit in state.shape().digits() - set.digits {
            let places = state.places(set.house, digit);
            if places & set.places != 0 && is_single(places & !set.places) {
                let cell = state.shape().cells_in(set.house)[(places & !set.places).trailing_zeros() as usize];
                sink.emit(Step::placing(technique, Mark::new(cell, digit), Proof::Set(set).into()))?;
            }
        }
        Ok(())
    })
}

/// Visits the hidden sets whose cells have other marks too, in houses with at least `fewest` empty cells.
fn hidden_sets<const SIZE: usize>(state: &CandidateGrid, fewest: usize, mut visit: impl FnMut(Set) -> Flow) -> Flow {
    for house in houses_in_order(state.shape()) {
        let matrix = by_digit(state, house, SIZE);
        if matrix.is_smaller_than(fewest) {
            continue;
        }
        matrix.tight::<SIZE>(|digits, places| match matrix.span_outside(digits) & places {
            0 => Ok(()),
            _ => visit(Set { house, places, digits: DigitSet::from_bits(digits), kind: Kind::Hidden }),
        })?;
    }
    Ok(())
}

impl Set {
    fn cells(self, state: &CandidateGrid) -> impl Iterator<Item = Cell> + use<> {
        state.cells_at(self.house, self.places)
    }

    fn rest_of(self, state: &CandidateGrid, house: House) -> CellSet {
        state.house_cells(house) - self.cells(state).collect()
    }

    pub(super) fn tell(self, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
        let mut picture = Picture {
            houses: vec![self.house],
            cells: self.cells(state).collect(),
            rings: rings(state.marks_in(self.cells(state), self.digits), Role::Main),
            ..Picture::default()
        };
        let (house, within) = (words.house(self.house), words.removal_within(self.house, &step.remove));
        let text = match (self.kind, step.place.first()) {
            (Kind::Naked, _) => format!("{} {within}", self.naked_text(state, words, &house)),
            (Kind::Locked(square), _) => {
                picture.houses.push(square);
                let both = format!("{house} or in {}, where they also lie,", words.house(square));
                format!("{} {}", self.naked_text(state, words, &both), words.conclusion(step))
            }
            (Kind::Hidden, None) => format!("{} {within}", self.hidden_text(state, words)),
            (Kind::Hidden, Some(placed)) => {
                picture.rings.extend(rings(state.marks_of(placed.digit, self.cells(state).collect()), Role::Other));
                let (hidden, digit) = (self.hidden_text(state, words), words.digit(placed.digit));
                format!("{hidden} That leaves {digit} just one place in {house}. {}", words.conclusion(step))
            }
        };
        one_page(words.look(None, [self.house]), text, picture)
    }

    fn naked_text(self, state: &CandidateGrid, words: &Words, cleared: &str) -> String {
        let (house, cells) = (words.house(self.house), words.cells_within(self.house, self.cells(state), "and"));
        let (size, choice) = (count(self.digits.len()), words.one_of(self.digits));
        let (sharing, any) = match self.digits.iter().map(|digit| words.digit(digit)).collect::<Vec<_>>()[..] {
            [one, other] => (format!("One takes the {one} and the other the {other}"), "either"),
            _ => (format!("These {size} cells need {size} different digits and use them all up"), "any of them"),
        };
        format!(
            "In {house}, {cells} can each hold only {choice}. {sharing}, so no other cell in {cleared} can have {any}."
        )
    }

    fn hidden_text(self, state: &CandidateGrid, words: &Words) -> String {
        let (house, cells) = (words.house(self.house), words.cells_within(self.house, self.cells(state), "and"));
        let (size, digits) = (count(self.digits.len()), words.all_of(self.digits));
        format!(
            "In {house}, the digits {digits} can go only in {cells}. These {size} digits fill those {size} cells, so \
             nothing else fits there."
        )
    }
}
