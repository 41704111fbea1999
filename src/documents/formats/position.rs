//! What the formats with values and marks share.

use super::{Entry, Fault, Kind, variants};
use crate::Error;
use crate::engine::board::{Candidates, Cell, Classic, Digit, DigitSet, Grid, Puzzle, Rules, Shape};
use crate::engine::game::Position;
use crate::engine::solver::Verdict;

pub(super) fn blank(rules: impl Into<Rules>) -> Position {
    Position::new(&Grid::empty(rules))
}

/// The rules of a text that tells only its side.
pub(super) fn classic(side: usize) -> Result<Rules, Error> {
    Ok(Classic::with_side(side).ok_or(Fault::Size { side: side as u64 })?.into())
}

/// The board of a text that also tells its boxes or regions.
pub(super) fn shape(side: u64) -> Result<&'static Shape, Error> {
    Ok(usize::try_from(side).ok().and_then(Shape::of).ok_or(Fault::AnySize { side })?)
}

/// The digit with this number, or none for 0.
pub(super) fn digit(number: u64, shape: &Shape) -> Result<Option<Digit>, Error> {
    let known = u8::try_from(number).ok().filter(|&number| usize::from(number) <= shape.side());
    Ok(Digit::new(known.ok_or(Fault::HighNumber { number, side: shape.side() })?))
}

/// The digits of a mask whose lowest bit is digit 1.
pub(super) fn mask(bits: u64, shape: &Shape) -> Result<DigitSet, Error> {
    let known = u32::try_from(bits).ok().map(DigitSet::from_bits).filter(|digits| digits.is_subset(shape.digits()));
    Ok(known.ok_or(Fault::HighMark { side: shape.side() })?)
}

/// Adds the player's values, among which the givens may be repeated.
pub(super) fn add_values(position: &mut Position, values: &Grid) -> Result<(), Error> {
    let shape = position.shape();
    if values.shape() != shape {
        return Err(Fault::ValuesSize { values: values.shape().side(), side: shape.side() }.into());
    }
    for (cell, digit) in values.filled() {
        if position[cell].value.replace(digit).is_some_and(|given| given != digit) {
            return Err(Fault::NotTheGiven { cell: shape.cell_name(cell) }.into());
        }
    }
    Ok(())
}

/// A position from the candidates of each cell. `played` holds the player's values.
///
/// A lone digit is a given, unless a peer still has it among several. Where the givens have their one solution, the
/// rest are a player's marks. Otherwise the puzzle needs them, and they are the rules of a Sukaku.
pub(super) fn from_candidates(candidates: &Candidates, played: &Grid, kind: Kind) -> Entry {
    let rules = candidates.rules();
    let mut position = blank(rules);
    for cell in rules.cells() {
        let is_open = |digit| {
            rules.peers(cell).iter().any(|&peer| candidates[peer].len() > 1 && candidates[peer].contains(digit))
        };
        let state = &mut position[cell];
        match (played.get(cell), candidates[cell].single()) {
            (Some(digit), _) => state.value = Some(digit),
            (None, Some(digit)) if !is_open(digit) => (state.value, state.given) = (Some(digit), true),
            _ => state.marks = candidates[cell],
        }
        keep_emptied(&mut position, cell);
    }
    let givens = position.givens();
    let sukaku = rules.and_sukaku(|cell| position[cell].value.map_or(candidates[cell], |_| rules.digits()));
    let narrows = position.empty_cells().any(|cell| !givens.allowed(cell).is_subset(candidates[cell]));
    let unplayed = Candidates::from_fn(rules, |cell| played.get(cell).map_or(candidates[cell], |_| rules.digits()));
    let entry = Entry::at(position, kind).with_candidates(unplayed);
    match narrows.then(|| variants::solutions(&givens)) {
        Some((Verdict::Multiple, _)) => entry.under(&sukaku),
        // Marks that have lost a right digit have no solution. As a game they are a mistake for the Tutor to show.
        Some((_, Some(solution))) => match solution.under(&sukaku).filter(|solution| !solution.is_solved()) {
            Some(_) => entry.asking(Puzzle::from_givens(Grid::from_fn(&sukaku, |cell| givens.get(cell)))),
            None => entry,
        },
        _ => entry,
    }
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
    Candidates::from_fn(position.rules(), |cell| match position[cell] {
        state if state.value.is_some() => state.value.into_iter().collect(),
        state if state.marks.is_empty() => values.allowed(cell) - state.struck,
        // A stale mark would turn the given that it sees into a mark, when read.
        state => state.marks & givens.allowed(cell),
    })
}
