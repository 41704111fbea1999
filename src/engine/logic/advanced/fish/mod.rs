//! Fish with fins, and fish that take in boxes.
//!
//! Each base house needs the digit, and their places for it lie in just as many cover houses, but for the fins.
//! Unless a fin has the digit, the bases supply it to every cover, so the covers' other candidates are false.

mod finned;
mod mixed;

pub(super) use finned::{finned, siamese};
pub(super) use mixed::{franken, mutant};

use super::{candidates, ringed};
use crate::engine::board::{Digit, House, HouseKind, Mark};
use crate::engine::logic::messages::{About, FishSentence as Say};
use crate::engine::logic::names::joined_each;
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, CellSet, Names, Page, Picture, RingRole, Sentence};
use crate::engine::message::{Argument, Joint};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fish {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
}

/// The digit's candidates in some houses.
struct Coverage {
    once: CellSet,
    twice: CellSet,
}

impl Fish {
    fn coverage(&self, houses: &[House], state: &CandidateGrid) -> Coverage {
        let mut coverage = Coverage { once: CellSet::EMPTY, twice: CellSet::EMPTY };
        for &house in houses {
            let cells = state.house_cells(house) & state.cells_with(self.digit);
            coverage.twice |= coverage.once & cells;
            coverage.once |= cells;
        }
        coverage
    }

    /// The candidates of the bases that no cover holds, or that would serve two bases at once.
    fn fins(&self, state: &CandidateGrid) -> CellSet {
        let bases = self.coverage(&self.bases, state);
        (bases.once - self.coverage(&self.covers, state).once) | bases.twice
    }

    /// A candidate of the bases falls too if it would use up two covers.
    fn removals(&self, state: &CandidateGrid) -> Vec<Mark> {
        let (bases, covers) = (self.coverage(&self.bases, state), self.coverage(&self.covers, state));
        state
            .candidates_of(self.digit, ((covers.once - bases.once) | covers.twice) & state.seeing_all(self.fins(state)))
    }

    /// Fewer houses first, then fewer fins.
    fn size(&self, state: &CandidateGrid) -> usize {
        self.bases.len() * 100 + self.fins(state).len()
    }

    fn picture(&self, houses: &[House], state: &CandidateGrid) -> Picture {
        let fins = self.fins(state);
        let body = ringed(candidates(self.digit, self.coverage(&self.bases, state).once - fins), RingRole::Main);
        let rings = body.chain(ringed(candidates(self.digit, fins), RingRole::Special)).collect();
        Picture { houses: houses.to_vec(), rings, ..Picture::default() }
    }

    fn pattern(&self, state: &CandidateGrid, names: &Names) -> Vec<Sentence> {
        let (digit, covers) = (names.digit(self.digit), lines(&self.covers, state, names));
        let shared = self.coverage(&self.bases, state).twice;
        let stray = self.fins(state) - shared;
        let mut sentences = vec![Say::Covered { count: stray.len(), digit, covers, fins: names.cells(stray) }.whole()];
        if !shared.is_empty() {
            sentences.push(Say::Shared { digit, cells: names.any_cell(shared) }.about(shared));
        }
        sentences
    }

    fn argument(&self, state: &CandidateGrid, names: &Names) -> Vec<Sentence> {
        let (digit, fins) = (names.digit(self.digit), self.fins(state));
        let (fin_count, count, covers) = (fins.len(), self.bases.len(), lines(&self.covers, state, names));
        let mut sentences = vec![Say::Supplies { fin_count, count, digit, covers }.about(&self.covers[..])];
        let doomed: CellSet = self.removals(state).iter().map(|candidate| candidate.cell).collect();
        let own = doomed & self.coverage(&self.bases, state).once;
        if !own.is_empty() {
            sentences.push(Say::UsesTwo { cells: names.any_cell(own) }.about(own));
        }
        if let Some(fin) = fins.first() {
            let is_shared = |&&house: &&House| (fins | doomed).is_subset(state.house_cells(house));
            let reach = match state.houses_of(fin).iter().find(is_shared) {
                Some(&house) => Say::FinInHouse { fin_count, digit, house: names.house(house) },
                None => Say::FinInSight { fin_count, digit, board: names.board() },
            };
            sentences.extend([reach.about(fins), Say::RuledOut { digit, cells: names.any_cell(doomed) }.about(doomed)]);
        }
        sentences
    }
}

/// "Row 4, columns 2 and 7" would read as two cells, so rows beside columns are joined by "and" alone.
fn lines(houses: &[House], state: &CandidateGrid, names: &Names) -> Argument {
    let has = |kind| houses.iter().any(|&house| state.kind(house) == kind);
    if has(HouseKind::Row) && has(HouseKind::Column) {
        joined_each(Joint::And, houses.iter().map(|&house| names.house(house)))
    } else {
        names.houses(houses.iter().copied())
    }
}

pub(super) fn tell(school: &[Fish], state: &CandidateGrid, names: &Names) -> Telling {
    let (digit, bases) = (school[0].digit, &school[0].bases[..]);
    let needs = Say::Needs { bases: lines(bases, state, names), digit: names.digit(digit) };
    let mut pages = Vec::new();
    for (fish, opening) in school.iter().zip([needs, Say::Second]) {
        let sentences = [opening.about(bases)].into_iter().chain(fish.pattern(state, names)).collect();
        pages.push(Page { sentences, picture: fish.picture(bases, state) });
        let picture = Picture { remove: fish.removals(state), ..fish.picture(&fish.covers, state) };
        pages.push(Page { sentences: fish.argument(state, names), picture });
    }
    Telling { look: names.look(Some(digit), bases.iter().copied()), pages }
}
