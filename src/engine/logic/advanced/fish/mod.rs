//! Fish with fins, and fish that take in boxes.
//!
//! Each base house needs the digit, and their places for it lie in just as many cover houses, but for the fins.
//! Unless a fin has the digit, the bases supply it to every cover, so the covers' other marks are false.

mod finned;
mod mixed;

pub(super) use finned::{finned, siamese};
pub(super) use mixed::{franken, mutant};

use super::{marks, ringed};
use crate::engine::board::{Cell, Digit, House, HouseKind, Mark};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::{capital, count};
use crate::engine::logic::{CandidateGrid, CellSet, OldPage, Picture, Role, Words};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fish {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
}

/// The digit's marks in some houses.
struct Spread {
    once: CellSet,
    twice: CellSet,
}

impl Fish {
    fn spread(&self, houses: &[House], state: &CandidateGrid) -> Spread {
        let mut spread = Spread { once: CellSet::EMPTY, twice: CellSet::EMPTY };
        for &house in houses {
            let cells = state.house_cells(house) & state.cells_with(self.digit);
            spread.twice |= spread.once & cells;
            spread.once |= cells;
        }
        spread
    }

    /// The marks of the bases that no cover holds, or that would serve two bases at once.
    fn fins(&self, state: &CandidateGrid) -> CellSet {
        let bases = self.spread(&self.bases, state);
        (bases.once - self.spread(&self.covers, state).once) | bases.twice
    }

    /// A mark of the bases falls too if it would use up two covers.
    fn removals(&self, state: &CandidateGrid) -> Vec<Mark> {
        let (bases, covers) = (self.spread(&self.bases, state), self.spread(&self.covers, state));
        state.marks_of(self.digit, ((covers.once - bases.once) | covers.twice) & state.seeing_all(self.fins(state)))
    }

    /// Fewer houses first, then fewer fins.
    fn size(&self, state: &CandidateGrid) -> usize {
        self.bases.len() * 100 + self.fins(state).len()
    }

    fn picture(&self, houses: &[House], state: &CandidateGrid) -> Picture {
        let fins = self.fins(state);
        let body = ringed(marks(self.digit, self.spread(&self.bases, state).once - fins), Role::Main);
        let rings = body.chain(ringed(marks(self.digit, fins), Role::Special)).collect();
        Picture { houses: houses.to_vec(), rings, ..Picture::default() }
    }

    fn pattern(&self, state: &CandidateGrid, words: &Words) -> String {
        let (name, covers) = (words.digit(self.digit), lines(&self.covers, state, words));
        let (fins, shared) = (self.fins(state), self.spread(&self.bases, state).twice);
        let stray = fins - shared;
        let mut text = match stray.len() {
            0 => format!("All their places for {name} lie in {covers}."),
            1 => {
                format!("Their places for {name} lie in {covers}, but for an extra one, a fin: {}.", words.cells(stray))
            }
            _ => format!(
                "Their places for {name} lie in {covers}, but for extra ones, the fins: {}.",
                words.cells(stray)
            ),
        };
        if !shared.is_empty() {
            let cells = words.any_cell(shared);
            text += &format!(" A {name} in {cells} would serve two of them at once, so that counts as a fin.");
        }
        text
    }

    fn argument(&self, state: &CandidateGrid, words: &Words) -> String {
        let (name, fins) = (words.digit(self.digit), self.fins(state));
        let (number, covers) = (count(self.bases.len()), lines(&self.covers, state, words));
        let supply = format!("those {number} {name}s go one each to {covers}, which then have no room for another");
        let doomed: Vec<Cell> = self.removals(state).iter().map(|mark| mark.cell).collect();
        let cells = words.any_cell(doomed.iter().copied());
        let mut text = match fins.len() {
            0 => format!("So {supply}."),
            1 => format!("If the fin is not {name}, {supply}."),
            _ => format!("If no fin is {name}, {supply}."),
        };
        let own = doomed.iter().copied().collect::<CellSet>() & self.spread(&self.bases, state).once;
        if !own.is_empty() {
            text += &format!(" None can be in {}, where it would use up two of them.", words.any_cell(own));
        }
        if let Some(fin) = fins.first() {
            let is_shared = |&house: &House| {
                fins.iter().chain(doomed.iter().copied()).all(|cell| state.house_cells(house).contains(cell))
            };
            let rest = match state.shape().houses_of(fin).into_iter().find(is_shared) {
                Some(house) => words.house(house),
                None => "its row, column and box".to_owned(),
            };
            let which = if fins.len() == 1 { "the" } else { "a" };
            text += &format!(
                " If {which} fin is {name}, it rules out the rest of {rest}. Either way, {name} cannot go in {cells}."
            );
        }
        text
    }
}

/// "Row 4, columns 2 and 7" would read as two cells, so rows beside columns are joined by "and" alone.
fn lines(houses: &[House], state: &CandidateGrid, words: &Words) -> String {
    let has = |kind| houses.iter().any(|&house| state.shape().locate(house).0 == kind);
    if has(HouseKind::Row) && has(HouseKind::Column) {
        houses.iter().map(|&house| words.house(house)).collect::<Vec<_>>().join(" and ")
    } else {
        words.houses(houses.iter().copied())
    }
}

pub(super) fn tell(school: &[Fish], state: &CandidateGrid, words: &Words) -> Telling {
    let (digit, bases) = (school[0].digit, &school[0].bases);
    let need = format!("{} each need one {}.", capital(lines(bases, state, words)), words.digit(digit));
    let mut pages = Vec::new();
    for (fish, opening) in school.iter().zip([need.as_str(), "They make a second fish too."]) {
        let text = format!("{opening} {}", fish.pattern(state, words));
        pages.push(OldPage { text, picture: fish.picture(bases, state) });
        let picture = Picture { remove: fish.removals(state), ..fish.picture(&fish.covers, state) };
        pages.push(OldPage { text: fish.argument(state, words), picture });
    }
    Telling { look: words.look(Some(digit), bases.iter().copied()), pages }
}
