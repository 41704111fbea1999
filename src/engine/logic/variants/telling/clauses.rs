//! What one look at a clause rules out, and why.

use super::{VariantTeller, gather};
use crate::engine::board::conditions::combinations;
use crate::engine::board::{Cell, Constraint, ConstraintKind as Kind, Digit, DigitSet};
use crate::engine::logic::Sentence;
use crate::engine::logic::bits::bits;
use crate::engine::logic::messages::{About, ClauseSentence as Say};
use crate::engine::logic::names::sorted;
use crate::engine::logic::step::Telling;
use crate::engine::logic::variants::clause::{Clause, Demand, Pair, match_up, union};
use crate::engine::logic::variants::sets_of;
use crate::engine::message::{Argument, Joint};

/// What one cell's digits do to those of its partner, in the way that is shortest to say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Leaves(u32),
    Takes(u32),
    /// Some of them only because the two must differ.
    TakesAsPeer(u32),
}

impl VariantTeller<'_> {
    /// Several clauses are pairs under one negative rule.
    pub(super) fn narrowing(&self, clauses: &[&Clause]) -> Telling {
        let (clause, before) = (clauses[0], sets_of(self.state, &clauses[0].cells));
        let mut after = before.clone();
        clause.narrow(self.rules, &mut after, &mut 0);
        let mut sentences = self.statement(clause);
        sentences.extend(match (&clause.demand, clause.constraint(self.rules)) {
            (Demand::Pairs(_), Some(thermo)) if thermo.kind() == Kind::Thermo => self.thermo(clause, &before, &after),
            (Demand::Pairs(_), _) => self.partners(clauses),
            (Demand::Sum(_) | Demand::Sets(_), _) => self.fillings(clause, &before, &after),
            (Demand::Pattern(_), Some(constraint)) => self.pattern(clause, constraint, &before, &after),
            _ => self.leftovers(clause, &before, &after),
        });
        let mut telling = self.about(clause, sentences, Vec::new());
        telling.pages[0].picture.cells = sorted(clauses.iter().flat_map(|clause| clause.cells.iter().copied()));
        telling
    }

    fn thermo(&self, clause: &Clause, before: &[u32], after: &[u32]) -> Vec<Sentence> {
        let ends = |sets: &[u32], end: fn(u32) -> u32| sets.iter().map(|&set| end(set) as usize).collect::<Vec<_>>();
        let listed = |ends: Vec<usize>| {
            Argument::list(Joint::And, ends.into_iter().map(|index| self.names.digit(Digit::from_index(index))))
        };
        let (floors, mut ceilings) = (ends(after, u32::trailing_zeros), ends(after, u32::ilog2));
        let (rises, falls) = (floors != ends(before, u32::trailing_zeros), ceilings != ends(before, u32::ilog2));
        ceilings.reverse();
        let up = rises.then(|| Say::AtLeast { digits: listed(floors) });
        let down = falls.then(|| Say::AtMost { digits: listed(ceilings) });
        up.into_iter().chain(down).map(|sentence| sentence.about(&clause.cells[..])).collect()
    }

    /// Goes from pair to pair. The cells that lose the same digits for the same reason share a sentence.
    fn partners(&self, clauses: &[&Clause]) -> Vec<Sentence> {
        let (all, mut losses) = (self.rules.digits().bits(), Vec::new());
        let mut lonely = 0;
        for clause in clauses {
            let Demand::Pairs(pairs) = &clause.demand else { continue };
            let never = pairs.iter().fold(all, |never, pair| never & !pair.related(all));
            let mut sets = sets_of(self.state, &clause.cells);
            lonely |= never & union(&sets);
            sets.iter_mut().for_each(|set| *set &= !never);
            match_up(pairs, &mut sets, |pair: &Pair, own, lost| {
                let (left, others) = (pair.related(own), clause.cells[pair.to]);
                let effect = match left & lost {
                    0 if left.count_ones() < lost.count_ones() => Effect::Leaves(left),
                    0 => Effect::Takes(lost),
                    _ => Effect::TakesAsPeer(lost),
                };
                gather(&mut losses, (clause.cells[pair.from], own, effect), others);
            });
        }
        let first = (lonely != 0).then(|| Say::NoPartner { digits: self.one_of(lonely) }.whole());
        let each = |((cell, own, effect), others): (_, Vec<Cell>)| self.because_of(cell, own, &others, effect);
        first.into_iter().chain(losses.into_iter().map(each)).collect()
    }

    /// "Row 1, column 1 is 4 or 5, so row 1, column 2 cannot be 9."
    pub(super) fn because_of(&self, place: Cell, own: u32, others: &[Cell], effect: Effect) -> Sentence {
        let (cell, digits, cells) = (self.names.cell(place), self.one_of(own), self.cells(others));
        let sentence = match effect {
            Effect::Leaves(left) => Say::PartnerForced { cell, digits, cells, left: self.one_of(left) },
            Effect::Takes(lost) if own == self.rules.digits().bits() => {
                Say::PartnerNever { cell, cells, lost: self.one_of(lost) }
            }
            Effect::Takes(lost) => Say::Partner { cell, digits, cells, lost: self.one_of(lost) },
            Effect::TakesAsPeer(lost) => Say::PartnerDiffers { cell, digits, cells, lost: self.one_of(lost) },
        };
        sentence.about(&[&[place], others].concat()[..])
    }

    fn pattern(&self, clause: &Clause, constraint: &Constraint, before: &[u32], after: &[u32]) -> Vec<Sentence> {
        let (kind, side, cells) = (constraint.kind(), self.rules.side(), &clause.cells);
        let mut sentences = Vec::new();
        match kind {
            Kind::Sandwich => {
                let crusts = 1 | 1 << (side - 1);
                let inner = self.rules.digits().bits() & !crusts;
                let lengths: Vec<usize> = (0..side - 1)
                    .filter(|&count| !combinations(inner, count, constraint.number()).is_empty())
                    .collect();
                let most = lengths.last().copied().unwrap_or(0);
                sentences.push(Say::Filling { most, counts: Argument::list(Joint::Or, lengths) });
                let places = |sets: &[u32]| (0..side).filter(|&at| sets[at] & crusts != 0).collect::<Vec<_>>();
                if places(before) != places(after) {
                    let cells = self.names.cells(places(after).into_iter().map(|at| cells[at]));
                    sentences.push(Say::Crusts { digits: self.names.all_of(DigitSet::from_bits(crusts)), cells });
                }
            }
            Kind::XSum => {
                let counts = Argument::list(Joint::Or, bits(after[0]).map(|index| index + 1));
                sentences.push(Say::FirstDigit { counts });
            }
            Kind::Between | Kind::Lockout => {
                let [(cell, digits), (other_cell, other_digits)] =
                    [0, 1].map(|at| (self.names.cell(cells[at]), self.one_of(after[at])));
                sentences.push(Say::Ends { cell, digits, other_cell, other_digits });
                if before[2..] != after[2..] {
                    sentences.push(Say::Inner { digits: self.one_of(union(&after[2..])) });
                }
                return sentences.into_iter().map(About::whole).collect();
            }
            _ => {}
        }
        sentences.push(Say::Unfit { kind, number: constraint.number() });
        sentences.into_iter().map(About::whole).collect()
    }
}
