//! The words and picture of an argument from uniqueness: first the trap, then what follows from it.

use super::{DeadlyPattern, ExitReason, UniquenessProof};
use crate::engine::board::{Cell, DigitSet, House, Mark};
use crate::engine::logic::messages::{About, UniquenessSentence as Say};
use crate::engine::logic::patterns::rings;
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, CellSet, Names, Page, Picture, RingRole, Sentence, Step};
use crate::engine::message::{Argument, Joint};

impl UniquenessProof {
    pub(in crate::engine::logic::patterns) fn tell(
        &self,
        step: &Step,
        state: &CandidateGrid,
        names: &Names,
    ) -> Telling {
        let exits = self.trap.exits.iter().flat_map(|&(cell, digits)| state.candidates_in([cell], digits));
        let mut picture = Picture { rings: rings(exits, RingRole::Special), ..Picture::default() };
        let (look, trap) = match &self.trap.pattern {
            DeadlyPattern::Loop { cells, pair } => {
                picture.cells.clone_from(cells);
                let inside = state.candidates_in(cells.iter().copied(), *pair);
                picture.rings.extend(rings(
                    inside.into_iter().filter(|candidate| !step.remove.contains(candidate)),
                    RingRole::Main,
                ));
                let boxes = cells.iter().map(|&cell| state.box_of(cell));
                let look = names.look_saying(boxes, |houses| Say::Look { digits: names.all_of(*pair), houses });
                (look, tell_loop(cells, *pair, state, names))
            }
            DeadlyPattern::Bug => {
                picture.cells = self.trap.exit_cells().collect();
                let mut look = names.look(None, self.trap.exit_cells().map(|cell| state.box_of(cell)));
                look.sentences.insert(0, Say::BugLook.whole());
                let count = self.trap.exits.iter().map(|exit| exit.1.len()).sum();
                let bug = Say::Bug { exits: self.exits(names) }.about(&picture.cells[..]);
                (look, vec![bug, Say::BugSwap.whole(), Say::BugNeedsExit { count }.about(&picture.cells[..])])
            }
        };
        let first = Page { sentences: trap, picture: picture.clone() };
        let mut sentences = self.consequence(step, state, names, &mut picture);
        match self.reason {
            ExitReason::OneDigit => {
                sentences.push(names.seen_by_all(&Vec::from_iter(self.trap.exit_cells()), &step.remove))
            }
            _ => sentences.extend(names.conclusion(step)),
        }
        Telling { look, pages: vec![first, Page { sentences, picture }] }
    }

    /// "the 3 in row 1, column 2, and the 4 and 5 in row 1, column 7"
    fn exits(&self, names: &Names) -> Argument {
        let each =
            |&(cell, exits): &(Cell, DigitSet)| Say::Exit { digits: names.all_of(exits), cell: names.cell(cell) };
        Argument::list(Joint::LongAnd, self.trap.exits.iter().map(each))
    }

    fn consequence(&self, step: &Step, state: &CandidateGrid, names: &Names, picture: &mut Picture) -> Vec<Sentence> {
        let exits: CellSet = self.trap.exit_cells().collect();
        let extra = names.one_of(self.trap.exit_digits());
        let other_than = |digit| names.one_of(self.pair() - DigitSet::only(digit));
        match self.reason {
            ExitReason::OneCell => vec![Say::OneCell { cells: names.cells(exits), digits: extra }.about(exits)],
            ExitReason::OneDigit => vec![Say::OneDigit { digits: extra, cells: names.cells(exits) }.about(exits)],
            ExitReason::NakedSet { house, places, digits } => {
                let partners: CellSet = state.cells_at(house, places).collect();
                show_set(picture, house, state.candidates_in(partners, digits));
                let own = names.one_of(state.digits_in(partners));
                let set =
                    Say::NakedSet { count: digits.len(), house: names.house(house), digits: names.all_of(digits) };
                vec![
                    Say::Either { cells: names.any_cell(exits), digits: extra }.about(exits),
                    Say::CountWith { cells: names.cells(partners), digits: own }.about(partners),
                    set.about(house),
                ]
            }
            ExitReason::HiddenSet { house, places, digits } => {
                let partners: CellSet = state.cells_at(house, places).collect();
                show_set(picture, house, state.candidates_in(partners, digits));
                let (count, other_digits) = (partners.len(), names.all_of(digits));
                vec![
                    Say::AtMostOne { cells: names.any_cell(exits), digits: extra, other_digits }.about(exits),
                    Say::HiddenSet { count, house: names.house(house), cells: names.cells(partners) }.about(partners),
                ]
            }
            ExitReason::Confined { house, digit } => {
                picture.houses = vec![house];
                let digit = names.digit(digit);
                vec![
                    Say::Exits { exits: self.exits(names) }.about(exits),
                    Say::Confined { digit, house: names.house(house) }.about(house),
                    Say::NoRoom { digit }.about(exits),
                ]
            }
            ExitReason::Parallel { lines, digit } => {
                picture.houses = lines.into();
                let corners = self.corners().iter().copied();
                let wrong: CellSet = corners.filter(|&cell| !self.is_bare_diagonal(cell, step, state)).collect();
                vec![
                    Say::Parallel { houses: names.houses(lines), digit: names.digit(digit) }.about(&lines[..]),
                    Say::WrongCorners { cells: names.cells(wrong), digits: other_than(digit) }.about(wrong),
                ]
            }
            ExitReason::Corner { corner, digit } => {
                let [_, lines @ ..] = state.box_and_lines(corner);
                picture.houses = lines.into();
                let opposite = self.corners().iter().copied().filter(|&cell| is_opposite(state, cell, corner));
                let (cell, other, opposite) = (names.cell(corner), other_than(digit), names.cells(opposite));
                let (digit, digits) = (names.digit(digit), names.one_of(self.pair()));
                vec![
                    Say::Corner { houses: names.houses(lines), digit }.about(&lines[..]),
                    Say::WrongCorner { cell, other, digit, opposite, digits }.about(self.corners()),
                    Say::NoExit.about(self.corners()),
                ]
            }
        }
    }

    fn corners(&self) -> &[Cell] {
        if let DeadlyPattern::Loop { cells, .. } = &self.trap.pattern { cells } else { &[] }
    }

    fn pair(&self) -> DigitSet {
        if let DeadlyPattern::Loop { pair, .. } = self.trap.pattern { pair } else { DigitSet::EMPTY }
    }

    /// Whether a corner is off the diagonal that loses candidates.
    fn is_bare_diagonal(&self, cell: Cell, step: &Step, state: &CandidateGrid) -> bool {
        step.remove.iter().all(|candidate| candidate.cell != cell && !is_opposite(state, candidate.cell, cell))
    }
}

fn is_opposite(state: &CandidateGrid, one: Cell, other: Cell) -> bool {
    let shape = state.shape();
    shape.row(one) != shape.row(other) && shape.column(one) != shape.column(other)
}

fn show_set(picture: &mut Picture, house: House, candidates: Vec<Mark>) {
    picture.houses = vec![house];
    picture.rings.extend(rings(candidates, RingRole::Other));
}

fn tell_loop(cells: &[Cell], pair: DigitSet, state: &CandidateGrid, names: &Names) -> Vec<Sentence> {
    let mut sentences = if cells.len() == 4 {
        let [rows, columns] =
            [1, 2].map(|kind| names.houses(cells.iter().map(|&cell| state.box_and_lines(cell)[kind])));
        vec![Say::Rectangle { rows, columns }]
    } else {
        vec![Say::Loop { count: cells.len(), cells: names.cells(cells.iter().copied()) }, Say::TwoEach]
    };
    if cells.iter().any(|&cell| state.values().get(cell).is_some()) {
        sentences.push(Say::Filled);
    } else if !cells.iter().all(|&cell| pair.is_subset(state.candidates(cell))) {
        sentences.push(Say::MarksGone);
    }
    sentences.extend([Say::Swap { digits: names.all_of(pair) }, Say::NeedsExit]);
    sentences.into_iter().map(|sentence| sentence.about(cells)).collect()
}
