//! Singles that rest on more than houses.

use super::{VariantTeller, by_digits, gather};
use crate::engine::board::{ConstraintKind, House, Mark};
use crate::engine::logic::messages::{About, SightSentence as Say, SingleSentence};
use crate::engine::logic::patterns::{self, PatternProof};
use crate::engine::logic::step::Telling;
use crate::engine::logic::variants::clause::Basis;
use crate::engine::logic::{CandidateGrid, Names, Page, Picture, Proof, Sentence, Step};

/// Why a cell lacks a candidate that no value in its houses rules out.
#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    /// By a chess move, a cage or a negative rule.
    Value(Mark),
    Parity(ConstraintKind),
    /// With the values that it has, by its index.
    Clause(usize),
    /// An earlier step, or the player.
    Marks,
}

/// The telling, and whether it needs marks. `None` for any other step, and where houses and marks say it all.
pub(crate) fn tell_single(step: &Step, state: &CandidateGrid, names: &Names) -> Option<(Telling, bool)> {
    let (teller, &placed) = (VariantTeller::new(state, names)?, step.place.first()?);
    let (house, missing): (Option<House>, Vec<Mark>) = match step.proof {
        Proof::Pattern(PatternProof::HiddenSingle(house)) => {
            let cells = patterns::struck_without_value(state, house, placed.digit);
            (Some(house), cells.iter().map(|cell| Mark::new(cell, placed.digit)).collect())
        }
        Proof::Pattern(PatternProof::NakedSingle) => {
            let digits = patterns::left_by_values(state, placed.cell) - state.candidates(placed.cell);
            (None, digits.iter().map(|digit| Mark::new(placed.cell, digit)).collect())
        }
        _ => return None,
    };
    let mut obstacles = Vec::new();
    missing.into_iter().for_each(|mark| gather(&mut obstacles, teller.obstacle(mark), mark));
    if obstacles.iter().all(|own| own.0 == Obstacle::Marks) {
        return None;
    }
    obstacles.sort_by_key(|own| own.0 == Obstacle::Marks);
    let mut telling = match house {
        Some(house) => teller.hidden_by_houses(house, placed),
        None => patterns::naked_by_houses(placed, state, names),
    };
    let page = &mut telling.pages[0];
    for (obstacle, marks) in &obstacles {
        page.sentences.extend(teller.obstacle_sentences(*obstacle, marks, &mut page.picture));
    }
    let digit = names.digit(placed.digit);
    page.sentences.push(match house {
        Some(_) => Say::OneCell.about(placed.cell),
        None => SingleSentence::Only { digit }.about(placed.cell),
    });
    page.sentences.extend(names.conclusion(step));
    Some((telling, obstacles.iter().any(|own| matches!(own.0, Obstacle::Marks | Obstacle::Clause(_)))))
}

impl VariantTeller<'_> {
    fn obstacle(&self, mark: Mark) -> Obstacle {
        let values = self.state.values();
        let mut placed = values.filled().map(|(cell, digit)| Mark::new(cell, digit));
        let parity = if mark.digit.number().is_multiple_of(2) { ConstraintKind::Odd } else { ConstraintKind::Even };
        let is_ruling = |index: &usize| {
            let clause = &self.tables.clauses()[*index];
            let at = clause.cells.iter().position(|&cell| cell == mark.cell);
            let left = at.and_then(|at| Some(clause.left_by_values(values)?[at]));
            left.is_some_and(|left| left >> mark.digit.index() & 1 == 0)
        };
        let stated = self.tables.clauses().iter().take_while(|own| matches!(own.basis, Basis::Constraint(_))).count();
        if self.rules.constraints().iter().any(|own| own.kind() == parity && own.cells() == [mark.cell]) {
            Obstacle::Parity(parity)
        } else if let Some(value) = placed.find(|&value| self.further_rule(value, mark).is_some()) {
            Obstacle::Value(value)
        } else if self.rules.permitted(mark.cell).contains(mark.digit) {
            (0..stated).find(is_ruling).map_or(Obstacle::Marks, Obstacle::Clause)
        } else {
            Obstacle::Marks
        }
    }

    /// Also frames in `picture` what they speak of.
    fn obstacle_sentences(&self, obstacle: Obstacle, marks: &[Mark], picture: &mut Picture) -> Vec<Sentence> {
        if let Obstacle::Value(value) = obstacle {
            picture.cells.push(value.cell);
            return self.further_losses(value, marks);
        }
        let mut sentences = Vec::new();
        for (digits, own) in by_digits(marks) {
            let (count, cells, digits) = (own.len(), self.cells(&own), self.names.one_of(digits));
            let sentence = match obstacle {
                Obstacle::Parity(kind) => Say::Parity { kind, count, cells },
                Obstacle::Clause(index) => {
                    let clause = &self.tables.clauses()[index];
                    picture.cells.extend(&clause.cells);
                    Say::NoRoom { name: self.name(clause), digits, cells }
                }
                Obstacle::Marks | Obstacle::Value(_) => Say::Unmarked { cells, digits },
            };
            sentences.push(sentence.about(&own[..]));
        }
        sentences
    }

    /// The question, and what the values in houses say to it.
    fn hidden_by_houses(&self, house: House, placed: Mark) -> Telling {
        let (names, blockers) = (self.names, patterns::blockers(self.state, house, placed.digit));
        let (digit, cells): (_, Vec<_>) = (names.digit(placed.digit), blockers.iter().map(|own| own.0).collect());
        let mut sentences = vec![SingleSentence::Where { digit, house: names.house(house) }.about(house)];
        if !blockers.is_empty() {
            let houses = names.houses(blockers.iter().map(|own| own.1));
            sentences.push(Say::Blockers { count: blockers.len(), digit, houses }.about(&cells[..]));
        }
        let picture = Picture { houses: vec![house], cells, ..Picture::default() };
        Telling { look: names.look(None, [house]), pages: vec![Page { sentences, picture }] }
    }
}
