//! The few kinds of condition that all constraints are made of. Each has an exact check and a pruning.
//!
//! A set of digits is plain bits here, with bit 0 for digit 1, and a digit is its number.

mod bits;
mod ends;
mod sum;
mod writer;

pub(crate) use bits::{above_lowest, below_highest, bit, combinations, digits_of, divide};
pub(super) use writer::ConditionWriter;

use super::Houses;
use crate::engine::board::{Cell, DigitSet};

/// What some cells must obey together.
pub(crate) struct Condition {
    /// The constraint that it is a part of, by its index.
    pub(crate) source: usize,
    pub(crate) cells: Box<[Cell]>,
    pub(crate) form: Form,
}

pub(crate) enum Form {
    /// For each digit of the first cell, the digits that the second may have.
    Pair(Relation),
    /// The digits, each times its cell's weight, add up to `total`.
    Sum {
        weights: Box<[i32]>,
        total: i32,
    },
    /// The digits differ, and together are one of these sets.
    Combination(Box<[u32]>),
    Pattern(Box<dyn Pattern>),
}

pub(crate) type Relation = [u16; 16];

/// A condition that only one rule needs. It is given its cells' digits or candidates, in their order.
pub(crate) trait Pattern: Send + Sync {
    /// It may take for granted that peers differ.
    fn holds(&self, digits: &[u32]) -> bool;

    /// Removes candidates that cannot be. Where each cell has only one, it removes none if and only if it holds.
    fn prune(&self, sets: &mut [u32]);

    /// Digits that one of its cells must have.
    fn required(&self) -> u32 {
        0
    }
}

impl Condition {
    /// The plain check, for a digit in each of its cells.
    pub(crate) fn holds(&self, digits: &[u32]) -> bool {
        match &self.form {
            Form::Pair(relation) => u32::from(relation[digits[0] as usize - 1]) & bit(digits[1]) != 0,
            Form::Sum { weights, total } => {
                digits.iter().zip(weights).map(|(&digit, weight)| digit as i32 * weight).sum::<i32>() == *total
            }
            Form::Combination(sets) => sets.contains(&digits.iter().fold(0, |set, &digit| set | bit(digit))),
            Form::Pattern(pattern) => pattern.holds(digits),
        }
    }

    /// What is left of its cells' `candidates`, in their order, after one look at this condition alone. `None` if it
    /// cannot hold. It never removes a true candidate, and is exact once no more than one cell is open.
    pub(crate) fn narrow(&self, houses: &Houses, candidates: impl Fn(Cell) -> DigitSet) -> Option<Vec<DigitSet>> {
        let mut sets: Vec<u32> = self.cells.iter().map(|&cell| candidates(cell).bits()).collect();
        if sets.contains(&0) {
            return None;
        }
        let mut open = (0..sets.len()).filter(|&index| !sets[index].is_power_of_two());
        match (open.next(), open.next()) {
            (last, None) => self.try_each(&mut sets, last.unwrap_or(0)),
            _ => self.prune(houses, &mut sets),
        }
        (!sets.contains(&0)).then(|| sets.into_iter().map(DigitSet::from_bits).collect())
    }

    fn try_each(&self, sets: &mut [u32], open: usize) {
        let mut digits: Vec<u32> = sets.iter().map(|set| set.trailing_zeros() + 1).collect();
        for digit in digits_of(sets[open]) {
            digits[open] = digit;
            if !self.holds(&digits) {
                sets[open] &= !bit(digit);
            }
        }
    }

    fn prune(&self, houses: &Houses, sets: &mut [u32]) {
        match &self.form {
            Form::Pair(relation) => {
                let partners = |digit: u32| u32::from(relation[digit as usize - 1]) & sets[1];
                let kept = digits_of(sets[0]).filter(|&digit| partners(digit) != 0);
                (sets[0], sets[1]) =
                    kept.fold((0, 0), |(own, other), digit| (own | bit(digit), other | partners(digit)));
            }
            Form::Sum { weights, total } => sum::prune(houses, &self.cells, weights, *total, sets),
            Form::Combination(family) => {
                let fixed = sets.iter().filter(|set| set.is_power_of_two()).fold(0, |all, set| all | set);
                let possible = divide(family, 0, sets.iter(), [].iter()).map_or(0, |[inside, _]| inside);
                sets.iter_mut()
                    .for_each(|set| *set &= if set.is_power_of_two() { possible } else { possible & !fixed });
            }
            Form::Pattern(pattern) => pattern.prune(sets),
        }
    }
}
