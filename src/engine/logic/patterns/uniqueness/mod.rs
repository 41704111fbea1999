//! Arguments from the puzzle having one solution: some cells must escape a pattern that would give it two.
//!
//! `loops`, `rectangles` and `bug` each find such a [`Trap`]. What follows from one is the same for all three.
//!
//! The second solution comes from swapping digits, which keeps rows, columns and boxes whole and may break any other
//! rule. So each search takes the proof that the board is classic.

mod bug;
mod loops;
mod rectangles;
mod telling;

pub(super) use bug::find as bug;
pub(super) use loops::find as loops;
pub(super) use rectangles::find as rectangles;

use super::sets::{by_cell, by_digit};
use crate::engine::board::{Cell, Digit, DigitSet, House, Mark};
use crate::engine::logic::bits::PlaceSet;
use crate::engine::logic::finder::{Flow, Goal};
use crate::engine::logic::{CandidateGrid, Step, Technique};

/// The largest set that the ways out of a trap may complete.
const LARGEST_SET: usize = 5;

/// A pattern that no puzzle with one solution can end in.
#[derive(Clone, Debug, PartialEq)]
struct Trap {
    pattern: DeadlyPattern,
    /// The cells that have candidates outside the pattern, and those candidates. At least one of them is true.
    exits: Vec<(Cell, DigitSet)>,
}

#[derive(Clone, Debug, PartialEq)]
enum DeadlyPattern {
    /// Cells that would hold just two digits, which could be swapped.
    Loop { cells: Vec<Cell>, pair: DigitSet },
    /// Every empty cell would have two candidates, and every candidate would appear twice in each of its houses.
    Bug,
}

/// How the exits lead to a removal.
#[derive(Clone, Copy, Debug, PartialEq)]
enum ExitReason {
    /// They are all in one cell.
    OneCell,
    /// They are all one digit.
    OneDigit,
    /// With these other cells of their house, they use up these digits.
    NakedSet { house: House, places: PlaceSet, digits: DigitSet },
    /// Their cells take at most one of these digits, so the rest fill these other cells.
    HiddenSet { house: House, places: PlaceSet, digits: DigitSet },
    /// The digit must go in one of their two cells.
    Confined { house: House, digit: Digit },
    /// The digit has no places outside the rectangle in two parallel lines.
    Parallel { lines: [House; 2], digit: Digit },
    /// The digit has no places outside the rectangle in the row and column of a corner.
    Corner { corner: Cell, digit: Digit },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UniquenessProof {
    trap: Trap,
    reason: ExitReason,
}

/// What follows from a trap, before it has a name.
struct Escape {
    reason: ExitReason,
    remove: Vec<Mark>,
}

impl Escape {
    /// Its number among the four classic types.
    fn kind(&self) -> usize {
        match self.reason {
            ExitReason::OneCell => 1,
            ExitReason::OneDigit => 2,
            ExitReason::NakedSet { .. } | ExitReason::HiddenSet { .. } => 3,
            ExitReason::Confined { .. } | ExitReason::Parallel { .. } | ExitReason::Corner { .. } => 4,
        }
    }

    /// What the size of its set adds to the rating.
    fn surcharge(&self) -> u8 {
        match self.reason {
            ExitReason::NakedSet { digits, .. } => digits.len() as u8 - 1,
            ExitReason::HiddenSet { digits, .. } => digits.len() as u8 - 2,
            _ => 0,
        }
    }

    fn into_step(self, technique: Technique, trap: &Trap) -> Step {
        // The rating of BUG 3 already counts a pair.
        let surcharge = self.surcharge() - u8::from(technique == Technique::Bug3);
        let proof =
            super::PatternProof::Uniqueness(Box::new(UniquenessProof { trap: trap.clone(), reason: self.reason }));
        Step::removing(technique, self.remove, proof.into()).plus(surcharge)
    }
}

impl Trap {
    fn of_loop(state: &CandidateGrid, cells: &[Cell], pair: DigitSet) -> Self {
        let exits = cells.iter().map(|&cell| (cell, state.candidates(cell) - pair));
        let mut exits: Vec<_> = exits.filter(|exit| !exit.1.is_empty()).collect();
        exits.sort_unstable();
        Self { pattern: DeadlyPattern::Loop { cells: cells.into(), pair }, exits }
    }

    fn exit_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.exits.iter().map(|exit| exit.0)
    }

    fn exit_digits(&self) -> DigitSet {
        self.exits.iter().fold(DigitSet::EMPTY, |digits, exit| digits | exit.1)
    }

    /// The houses that hold every exit.
    fn exit_houses(&self, state: &CandidateGrid) -> impl Iterator<Item = House> {
        let houses = self.exits.first().into_iter().flat_map(|exit| state.box_and_lines(exit.0));
        houses.filter(|house| self.exit_cells().all(|cell| state.house_cells(*house).contains(cell)))
    }

    /// Whether the exits are one digit, but not in two cells of a house. A rectangle is then of type 5.
    fn is_scattered(&self, state: &CandidateGrid) -> bool {
        self.exits.len() > 1 && self.exit_digits().len() == 1 && self.exit_houses(state).next().is_none()
    }

    /// All that follows by the four classic types. The rater keeps to the sets that Sudoku Explainer tries.
    fn escapes(&self, state: &CandidateGrid, goal: Goal) -> Vec<Escape> {
        let mut found = Vec::new();
        let mut note = |reason, remove: Vec<Mark>| {
            found.extend((!remove.is_empty()).then_some(Escape { reason, remove }));
        };
        if let [(cell, exits)] = self.exits[..] {
            note(ExitReason::OneCell, state.candidates_in([cell], state.candidates(cell) - exits));
            return found;
        }
        if let Some(digit) = self.exit_digits().single() {
            note(ExitReason::OneDigit, state.candidates_of(digit, state.seeing_all(self.exit_cells())));
        }
        for house in self.exit_houses(state) {
            self.confined(state, house, &mut note);
            if self.exit_digits().len() > 1 {
                // Noting an escape never stops the search.
                let _ = self.sets(state, house, goal == Goal::Rate, &mut note);
            }
        }
        found
    }

    /// One of two exit cells takes a digit of the pattern, so the other must take an exit.
    fn confined(&self, state: &CandidateGrid, house: House, note: &mut impl FnMut(ExitReason, Vec<Mark>)) {
        let [(one, _), (other, _)] = self.exits[..] else { return };
        let own = state.places_of(house, [one, other]);
        for digit in (state.candidates(one) | state.candidates(other)) - self.exit_digits() {
            if state.places(house, digit) & !own == 0 {
                let lost = |&(cell, exits): &(Cell, DigitSet)| {
                    state.candidates_in([cell], state.candidates(cell) - exits - DigitSet::only(digit))
                };
                note(ExitReason::Confined { house, digit }, self.exits.iter().flat_map(lost).collect());
            }
        }
    }

    fn sets(
        &self,
        state: &CandidateGrid,
        house: House,
        strict: bool,
        note: &mut impl FnMut(ExitReason, Vec<Mark>),
    ) -> Flow {
        let (own, extra) = (state.places_of(house, self.exit_cells()), self.exit_digits());
        let open = state.places_in(house).iter().fold(0, |open, places| open | places);
        let cells = by_cell(state, house, 0).all_but(own);
        let limited = strict && self.pattern != DeadlyPattern::Bug;
        let room = if limited { open.count_ones() as usize } else { usize::MAX };
        let in_every_exit = self.exits.iter().fold(extra, |common, exit| common & exit.1);
        for size in (extra.len()..=LARGEST_SET).filter(|size| 2 * size <= room) {
            cells.around(extra.bits(), size - 1, size, |places, digits| {
                let digits = DigitSet::from_bits(digits);
                let start = if limited { in_every_exit } else { DigitSet::EMPTY };
                let covered = state.cells_at(house, places).fold(start, |all, cell| all | state.candidates(cell));
                if !strict || covered == digits {
                    let remove = state.candidates_in(state.cells_at(house, open & !own & !places), digits);
                    note(ExitReason::NakedSet { house, places, digits }, remove);
                }
                Ok(())
            })?;
        }
        let DeadlyPattern::Loop { pair, .. } = self.pattern else { return Ok(()) };
        if pair.iter().any(|digit| state.places(house, digit) == 0) {
            return Ok(());
        }
        let digits = by_digit(state, house, 0).all_but((pair | extra).bits());
        let seed = pair.iter().fold(own, |places, digit| places | state.places(house, digit));
        for size in (if strict { extra.len() } else { 2 }..=LARGEST_SET).filter(|size| 2 * size < room) {
            digits.around(seed, size - 2, size + 1, |digits, places| {
                let (digits, places) = (DigitSet::from_bits(digits) | pair, places & !own);
                let remove = state.candidates_in(state.cells_at(house, places), state.shape().digits() - digits);
                note(ExitReason::HiddenSet { house, places, digits }, remove);
                Ok(())
            })?;
        }
        Ok(())
    }
}

/// The name of a rectangle's escape of one of the four classic types.
fn rectangle_type(escape: &Escape) -> Technique {
    use Technique::{UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4};
    [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4][escape.kind() - 1]
}
