//! Why one cell rules a digit out of another, where it is by more than a house.

use super::{VariantTeller, by_digits, gather};
use crate::engine::board::{Cell, ConstraintKind, DigitSet, Mark};
use crate::engine::logic::Sentence;
use crate::engine::logic::messages::{About, SightSentence as Say, Way};
use crate::engine::message::{Argument, Joint};

impl VariantTeller<'_> {
    /// The rule by which a value rules out a candidate of another cell, unless a house does or nothing.
    pub(super) fn further_rule(&self, value: Mark, lost: Mark) -> Option<ConstraintKind> {
        if value.digit != lost.digit {
            let bans = |ban: &(Cell, DigitSet, _)| ban.0 == lost.cell && ban.1.contains(lost.digit);
            return self.tables.banned_by(value).find(bans).map(|ban| ban.2);
        }
        let is_further = self.rules.sees(value.cell, lost.cell) && !self.state.sees(value.cell, lost.cell);
        is_further.then(|| self.tables.keeping_apart(value.cell, lost.cell))?
    }

    /// "The 5 in row 1, column 2 is a knight's move from row 2, column 4, which cannot be 5."
    pub(super) fn further_losses(&self, value: Mark, lost: &[Mark]) -> Vec<Sentence> {
        let mut by_rule = Vec::new();
        for &mark in lost {
            self.further_rule(value, mark).into_iter().for_each(|kind| gather(&mut by_rule, kind, mark));
        }
        let groups = by_rule.iter().flat_map(|(kind, marks)| by_digits(marks).into_iter().map(|own| (*kind, own)));
        let sentence = |(kind, (digits, others)): (_, (_, Vec<Cell>))| {
            let (digit, cell) = (self.names.digit(value.digit), self.names.cell(value.cell));
            let sentence =
                Say::Further { kind, digit, cell, cells: self.cells(&others), digits: self.names.one_of(digits) };
            sentence.about(&[&[value.cell], &others[..]].concat()[..])
        };
        groups.map(sentence).collect()
    }

    /// That a digit in any of `places` rules out the `doomed`, and through what.
    pub(super) fn seen(&self, places: &[Cell], doomed: &[Mark]) -> Say {
        let mut ways = Vec::new();
        for (place, cell) in places.iter().flat_map(|&place| doomed.iter().map(move |mark| (place, mark.cell))) {
            let way = match self.state.shared_house(&[place, cell]) {
                Some(house) => Some(Way::House { kind: self.names.kind(house) }),
                None => self.tables.keeping_apart(place, cell).map(|kind| Way::Rule { kind }),
            };
            ways.extend(way.filter(|way| !ways.contains(way)));
        }
        let cells = self.names.cells(doomed.iter().map(|mark| mark.cell));
        Say::Seen { count: places.len(), cells, ways: Argument::list(Joint::Or, ways) }
    }
}
