//! Sums and combinations in words.

use super::VariantTeller;
use super::clauses::Effect;
use crate::engine::board::{Cell, ConstraintKind as Kind, Digit, DigitSet};
use crate::engine::logic::Sentence;
use crate::engine::logic::bits::bits;
use crate::engine::logic::messages::{About, SumSentence as Say, SumTerm};
use crate::engine::logic::variants::clause::{Clause, Demand, union};
use crate::engine::logic::variants::glance::open_cells;
use crate::engine::logic::variants::sets_of;
use crate::engine::logic::variants::sums::{Sum, fit};
use crate::engine::message::{Argument, Joint};

/// More combinations than this are not listed.
const MOST_LISTED: usize = 8;

fn sum_of(clause: &Clause) -> Option<&Sum> {
    if let Demand::Sum(sum) = &clause.demand { Some(sum) } else { None }
}

/// Whether each cell counts once.
fn is_plain(sum: &Sum) -> bool {
    sum.weights.iter().all(|weight| weight.abs() == 1)
}

impl VariantTeller<'_> {
    /// The cells that are added, or those that are taken away: "the sum of row 1, columns 2 and 3".
    fn term(&self, clause: &Clause, sign: i32) -> Option<Argument> {
        let weighted = clause.cells.iter().zip(&sum_of(clause)?.weights);
        let cells: Vec<Cell> = weighted.filter(|own| own.1.signum() == sign).map(|own| *own.0).collect();
        (!cells.is_empty()).then(|| SumTerm::Cells { count: cells.len(), cells: self.cells(&cells) }.into())
    }

    /// A plain sum, as a part of a sentence.
    pub(super) fn equation(&self, clause: &Clause) -> Argument {
        let total = sum_of(clause).map_or(0, |sum| sum.total.unsigned_abs());
        let term = self.term(clause, 1).unwrap_or_else(|| 0_u32.into());
        match self.term(clause, -1) {
            Some(other_term) => SumTerm::Balance { term, other_term, total },
            None => SumTerm::Total { term, total },
        }
        .into()
    }

    /// Which two parts of a line are compared, where it has many.
    pub(super) fn part_of_line(&self, clause: &Clause) -> Option<Sentence> {
        let has_parts = matches!(clause.constraint(self.rules)?.kind(), Kind::RegionSum | Kind::Zipper);
        (has_parts && is_plain(sum_of(clause)?)).then(|| Say::Part { equation: self.equation(clause) }.whole())
    }

    fn values_in(&self, clause: &Clause) -> impl Iterator<Item = Digit> {
        clause.cells.iter().filter_map(|&cell| self.state.values().get(cell))
    }

    /// What the values in a sum leave its empty cells, if it has both and nothing is taken away.
    pub(super) fn rest(&self, clause: &Clause) -> Option<Sentence> {
        let sum = sum_of(clause).filter(|sum| sum.weights.iter().all(|&weight| weight == 1))?;
        let placed: u32 = self.values_in(clause).map(|digit| u32::from(digit.number())).sum();
        let open: Vec<Cell> = open_cells(self.state, clause).collect();
        let rest = sum.total.unsigned_abs().saturating_sub(placed);
        (placed > 0).then(|| Say::Rest { placed, rest, count: open.len() }.about(&open[..]))
    }

    /// The sets of digits that the empty cells of a cage or a line can have, in words and all together. `None` where
    /// digits may repeat, or the sets are too many.
    pub(super) fn combinations(&self, clause: &Clause) -> Option<(Vec<Sentence>, u32)> {
        let fitting = |sets: &[u32]| match &clause.demand {
            Demand::Sum(sum) => sum.combinations(sets),
            Demand::Sets(family) => Some(family.iter().copied().filter(|&set| fit(set, sets).is_some()).collect()),
            _ => None,
        };
        let sets = sets_of(self.state, &clause.cells);
        let found = fitting(&sets).filter(|found| found.len() <= MOST_LISTED)?;
        let mut sentences: Vec<Sentence> = self.rest(clause).into_iter().collect();
        let placed = self.values_in(clause).collect::<DigitSet>().bits();
        let open: Vec<Cell> = open_cells(self.state, clause).collect();
        let unmarked = |(cell, &set)| if open.contains(cell) { self.rules.digits().bits() } else { set };
        let is_by_marks = fitting(&clause.cells.iter().zip(&sets).map(unmarked).collect::<Vec<_>>())? != found;
        let sentence = if sum_of(clause).is_some() {
            let added = |set: &u32| bits(set & !placed).map(|at| (at + 1).to_string()).collect::<Vec<_>>().join("+");
            let sums = Argument::list(Joint::Or, found.iter().map(added));
            (open.len() > 1).then_some(if is_by_marks { Say::SumsByMarks { sums } } else { Say::Sums { sums } })
        } else {
            let each = found.iter().map(|&set| self.names.all_of(DigitSet::from_bits(set)));
            let sets = Argument::list(Joint::LongOr, each);
            Some(if is_by_marks { Say::SetsByMarks { sets } } else { Say::Sets { sets } })
        };
        sentences.extend(sentence.map(|sentence| sentence.about(&open[..])));
        Some((sentences, union(&found) & !placed))
    }

    /// Why a sum, or a line of different digits, takes its cells from `before` to `after`.
    pub(super) fn fillings(&self, clause: &Clause, before: &[u32], after: &[u32]) -> Vec<Sentence> {
        let Some((mut sentences, used)) = self.combinations(clause) else {
            return sum_of(clause)
                .map_or_else(|| vec![Say::Unused.whole()], |sum| self.bounds(clause, sum, before, after));
        };
        let open: Vec<usize> =
            (0..before.len()).filter(|&at| self.state.values().get(clause.cells[at]).is_none()).collect();
        let misplaced = |at: usize| (before[at] ^ after[at]) & used;
        if let [one, other] = open[..] {
            for (own, partner) in [(one, other), (other, one)].into_iter().filter(|pair| misplaced(pair.0) != 0) {
                let (cell, digits) = (clause.cells[partner], before[partner] & used);
                sentences.push(self.because_of(cell, digits, &[clause.cells[own]], Effect::Takes(misplaced(own))));
            }
        } else if open.iter().any(|&at| misplaced(at) != 0) {
            sentences.push(Say::Misplaced.whole());
        }
        sentences
    }

    /// The mildest digit that makes the sum too high, the mildest that makes it too low, and a word on the rest.
    fn bounds(&self, clause: &Clause, sum: &Sum, before: &[u32], after: &[u32]) -> Vec<Sentence> {
        let lost = (0..before.len()).flat_map(|at| bits(before[at] ^ after[at]).map(move |digit| (at, digit)));
        let with = |(at, digit): (usize, usize)| {
            let mut sets = before.to_vec();
            sets[at] = 1 << digit;
            (clause.cells[at], Digit::from_index(digit), sum.sides(&sets))
        };
        let tried: Vec<_> = lost.map(with).collect();
        let terms = match clause.constraint(self.rules).map(|constraint| constraint.kind()) {
            _ if is_plain(sum) && !sum.weights.contains(&-1) => Some(None),
            Some(Kind::Arrow) => Some(Some([SumTerm::Shaft.into(), SumTerm::Circle.into()])),
            _ if is_plain(sum) => self.term(clause, 1).zip(self.term(clause, -1)).map(|terms| Some(terms.into())),
            _ => None,
        };
        let mut sentences = Vec::new();
        for (end, terms) in [0, 1].into_iter().filter_map(|end| Some((end, terms.clone()?))) {
            let excess = |[plus, minus]: [[i32; 2]; 2]| (plus[end] - minus[1 - end] - sum.total) * [1, -1][end];
            let mildest = tried.iter().filter(|own| excess(own.2) > 0).min_by_key(|own| excess(own.2));
            let Some(&(place, digit, [plus, minus])) = mildest else { continue };
            let (cell, digit) = (self.names.cell(place), self.names.digit(digit));
            let [bound, other_bound] = [plus[end], minus[1 - end]].map(i32::unsigned_abs);
            let sentence = match (terms, end) {
                (None, 0) => Say::TooMuch { digit, cell, bound },
                (None, _) => Say::TooLittle { digit, cell, bound },
                (Some([term, other_term]), 0) => Say::Above { digit, cell, term, bound, other_term, other_bound },
                (Some([term, other_term]), _) => Say::Below { digit, cell, term, bound, other_term, other_bound },
            };
            sentences.push(sentence.about(place));
        }
        if sentences.len() < tried.len() {
            sentences.push(Say::Misses { told: sentences.len() }.whole());
        }
        sentences
    }
}
