//! What the formats with values and marks share.

use super::entry::{Entry, Kind};
use crate::Error;
use crate::engine::board::{Alphabet, Candidates, Cell, Digit, DigitSet, Grid, Shape};
use crate::engine::game::{Game, Position};

pub(super) fn blank(shape: &'static Shape) -> Position {
    Position::new(&Grid::empty(shape))
}

pub(super) fn entry(position: Position, kind: Kind) -> Entry {
    Entry::from_game(game(position), kind)
}

pub(super) fn game(position: Position) -> Game {
    let alphabet = Alphabet::default_for(position.shape());
    Game::at(position, alphabet)
}

/// The board with this side.
pub(super) fn shape(side: u64) -> Result<&'static Shape, Error> {
    let shape = usize::try_from(side).ok().and_then(Shape::with_side);
    shape.ok_or_else(|| Error::new(format!("a {side}×{side} board; the sizes are 4, 6, 9, 12, 16 and 25")))
}

/// The digit with this number, or none for 0.
pub(super) fn digit(number: u64, shape: &Shape) -> Result<Option<Digit>, Error> {
    let known = u8::try_from(number).ok().filter(|&number| usize::from(number) <= shape.side());
    known.map(Digit::new).ok_or_else(|| Error::new(format!("{number} is no digit of a {shape:?} board")))
}

/// The digits of a mask whose lowest bit is digit 1.
pub(super) fn mask(bits: u64, shape: &Shape) -> Result<DigitSet, Error> {
    let known = u32::try_from(bits).ok().map(DigitSet::from_bits).filter(|digits| digits.is_subset(shape.digits()));
    known.ok_or_else(|| Error::new(format!("a cell has a mark that is no digit of a {shape:?} board")))
}

/// Adds the player's values, among which the givens may be repeated.
pub(super) fn add_values(position: &mut Position, values: &Grid) -> Result<(), Error> {
    let shape = position.shape();
    if values.shape() != shape {
        return Err(Error::new(format!(
            "the values are of a {:?} board, and the givens of a {shape:?}",
            values.shape()
        )));
    }
    for (cell, digit) in values.filled() {
        if position[cell].value.replace(digit).is_some_and(|given| given != digit) {
            return Err(Error::new(format!("the value of {} is not its given", shape.cell_name(cell))));
        }
    }
    Ok(())
}

/// A position from the candidates of each cell, which bind. `played` holds the player's values.
///
/// A lone digit is a given, unless a peer still has it among several.
pub(super) fn from_candidates(candidates: &Candidates, played: &Grid, kind: Kind) -> Entry {
    let shape = candidates.shape();
    let mut position = blank(shape);
    for cell in shape.cells() {
        let is_open = |digit| {
            shape.peers(cell).iter().any(|&peer| candidates[peer].len() > 1 && candidates[peer].contains(digit))
        };
        let state = &mut position[cell];
        match (played.get(cell), candidates[cell].single()) {
            (Some(digit), _) => state.value = Some(digit),
            (None, Some(digit)) if !is_open(digit) => (state.value, state.given) = (Some(digit), true),
            _ => state.marks = candidates[cell],
        }
        keep_emptied(&mut position, cell);
    }
    let binding = Candidates::from_fn(shape, |cell| played.get(cell).map_or(candidates[cell], |_| shape.digits()));
    entry(position, kind).bound_by(binding)
}

/// Tells a cell that has lost all its candidates from one whose marks were never filled in.
fn keep_emptied(position: &mut Position, cell: Cell) {
    if position[cell].value.is_none() && position[cell].marks.is_empty() {
        position[cell].struck = position.shape().digits();
    }
}

/// The candidates left in each cell: its value, else its marks, else all that the values allow.
pub(super) fn candidates(position: &Position) -> Candidates {
    let (givens, values) = (position.givens(), position.values());
    Candidates::from_fn(position.shape(), |cell| match position[cell] {
        state if state.value.is_some() => state.value.into_iter().collect(),
        state if state.marks.is_empty() => values.allowed(cell) - state.struck,
        // A stale mark would turn the given that it sees into a mark, when read.
        state => state.marks & givens.allowed(cell),
    })
}
