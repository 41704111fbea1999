//! The first X digits of a line add up to its clue, where X is the first of them.

use super::{A_SUM, ConditionWriter, Constraint, Footprint, Rule};
use crate::engine::board::rules::conditions::{Pattern, bit, combinations, digits_of, divide};

pub(super) static RULE: Rule = Rule { key: "x-sum", footprint: Footprint::Lane, numbers: A_SUM, state };

fn state(clue: &Constraint, writer: &mut ConditionWriter) {
    let (sum, digits) = (clue.number(), writer.shape.digits().bits());
    let after = |first: u32| match sum.checked_sub(first) {
        Some(rest) => combinations(digits & !bit(first), first as usize - 1, rest),
        None => Vec::new(),
    };
    let followers = (1..=writer.shape.side() as u32).map(after).collect();
    writer.pattern(clue.cells(), XSum { sum, digits, followers });
}

struct XSum {
    sum: u32,
    digits: u32,
    /// For each first digit, the sets of digits that can complete the sum.
    followers: Vec<Vec<u32>>,
}

impl Pattern for XSum {
    fn holds(&self, digits: &[u32]) -> bool {
        digits[..digits[0] as usize].iter().sum::<u32>() == self.sum
    }

    fn prune(&self, sets: &mut [u32]) {
        let mut possible = [0; 16];
        for first in digits_of(sets[0]) {
            let (length, rest) = (first as usize, self.digits & !bit(first));
            let parts = divide(&self.followers[length - 1], rest, sets[1..length].iter(), sets[length..].iter());
            if let Some([inside, outside]) = parts {
                possible[0] |= bit(first);
                possible[1..length].iter_mut().for_each(|set| *set |= inside);
                possible[length..].iter_mut().for_each(|set| *set |= outside);
            }
        }
        sets.iter_mut().zip(possible).for_each(|(set, possible)| *set &= possible);
    }
}
