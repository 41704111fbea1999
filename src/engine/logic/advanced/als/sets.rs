//! A position's almost locked sets, and which are rivals.

use std::collections::HashMap;

use super::Als;
use crate::engine::board::{Digit, Mark};
use crate::engine::logic::advanced::subsets::subsets;
use crate::engine::logic::{CandidateGrid, CellSet};

/// Only the smallest are used where there are more, which keeps a large board quick.
const MOST_SETS: usize = 1200;

pub(super) struct Sets {
    /// The smallest first.
    pub(super) all: Vec<Als>,
    /// For each set, a group for each of its digits.
    pub(super) groups_of: Vec<Vec<usize>>,
    pub(super) groups: Vec<DigitGroup>,
    /// For each digit, its groups.
    by_digit: Vec<Vec<usize>>,
}

/// The candidates of one digit in a set. Many sets have the same.
pub(super) struct DigitGroup {
    pub(super) digit: Digit,
    holders: CellSet,
    /// The candidates of the digit that would rule them all out.
    pub(super) threats: CellSet,
    pub(super) sets: Vec<usize>,
}

impl Sets {
    pub(super) fn of(state: &CandidateGrid) -> Self {
        let all = smallest_sets(state);
        let (mut groups, mut numbers) = (Vec::new(), HashMap::new());
        let mut by_digit = vec![Vec::new(); state.shape().side()];
        let mut groups_of = vec![Vec::new(); all.len()];
        for (at, set) in all.iter().enumerate() {
            for digit in set.digits {
                let holders = set.holders(digit, state);
                let number = *numbers.entry((digit, holders)).or_insert_with(|| {
                    let threats = state.seeing_all(holders) & state.cells_with(digit);
                    by_digit[digit.index()].push(groups.len());
                    groups.push(DigitGroup { digit, holders, threats, sets: Vec::new() });
                    groups.len() - 1
                });
                groups[number].sets.push(at);
                groups_of[at].push(number);
            }
        }
        Self { all, groups_of, groups, by_digit }
    }

    /// For each group, those that cannot have their digit if it does.
    pub(super) fn rivals(&self) -> Vec<Vec<usize>> {
        let rivals_of = |group: &DigitGroup| {
            let same_digit = self.by_digit[group.digit.index()].iter().copied();
            same_digit.filter(|&other| self.groups[other].holders.is_subset(group.threats)).collect()
        };
        self.groups.iter().map(rivals_of).collect()
    }

    /// The groups that `candidate` would rule out.
    pub(super) fn threatened_by(&self, candidate: Mark) -> impl Iterator<Item = usize> {
        let same_digit = self.by_digit[candidate.digit.index()].iter().copied();
        same_digit.filter(move |&group| self.groups[group].threats.contains(candidate.cell))
    }

    /// For each set that has `group`: the groups that it must use if it loses that one.
    pub(super) fn forced_without(&self, group: usize) -> impl Iterator<Item = (usize, usize)> {
        let others = move |&set: &usize| {
            self.groups_of[set].iter().filter(move |&&other| other != group).map(move |&other| (set, other))
        };
        self.groups[group].sets.iter().flat_map(others)
    }
}

fn smallest_sets(state: &CandidateGrid) -> Vec<Als> {
    let mut all = Vec::new();
    for house in state.houses() {
        for subset in subsets(state, house, 1).into_iter().filter(|subset| subset.digits.len() > subset.len) {
            let cells: CellSet = state.cells_at(house, subset.places).collect();
            // Cells that share two houses count in the first.
            let mut homes = cells.first().into_iter().flat_map(|cell| state.houses_of(cell).iter().copied());
            if homes.find(|&home| cells.is_subset(state.house_cells(home))) == Some(house) {
                all.push(Als { house, cells, digits: subset.digits });
            }
        }
    }
    all.sort_by_key(Als::len);
    all.truncate(MOST_SETS);
    all
}
