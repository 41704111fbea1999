//! Arithmetic for the player: what some cells add up to, and the combinations that a cage has left.
//!
//! A struck combination is a bit in the state of one of the cage's cells, so that undo, the journal and saving treat
//! it as they do any other move. Like a note, it is the player's own: no rule or tutor reads it.

use super::{Position, Refusal};
use crate::engine::board::conditions::combinations;
use crate::engine::board::{Cell, Constraint, ConstraintKind, DigitSet, Rules};

/// The combinations that one cell keeps track of.
const PER_CELL: usize = u32::BITS as usize;

/// What is known of the sum of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Of the cages that lie wholly among the cells, and of the values in the rest.
    pub(crate) sum: u32,
    /// The empty cells that the sum leaves out.
    pub(crate) open: usize,
}

/// A cage with a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SumCage<'a> {
    /// Among the constraints of the rules.
    pub(crate) index: usize,
    pub(crate) cells: &'a [Cell],
    pub(crate) sum: u32,
}

/// Digits that could fill a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CageCombination {
    pub(crate) digits: DigitSet,
    pub(crate) is_struck: bool,
}

fn sum_cages(rules: &Rules) -> impl Iterator<Item = SumCage<'_>> {
    let has_sum = |(_, each): &(usize, &Constraint)| each.kind() == ConstraintKind::Cage && !each.numbers().is_empty();
    let cages = rules.constraints().iter().enumerate().filter(has_sum);
    cages.map(|(index, cage)| SumCage { index, cells: cage.cells(), sum: cage.number() })
}

impl SumCage<'_> {
    /// Whatever stands on the board, lowest digits first. Saved games count on this order.
    fn all_combinations(self, rules: &Rules) -> impl Iterator<Item = DigitSet> + use<> {
        combinations(rules.digits().bits(), self.cells.len(), self.sum).into_iter().map(DigitSet::from_bits)
    }

    /// The cells that keep its struck combinations. Where cages overlap, a cell serves the first.
    fn keepers(self, rules: &Rules) -> Vec<Cell> {
        let earlier = || sum_cages(rules).take_while(|other| other.index < self.index);
        self.cells.iter().copied().filter(|cell| earlier().all(|other| !other.cells.contains(cell))).collect()
    }
}

impl Position {
    /// Whether a player has any use for sums here.
    pub(crate) fn has_sums(&self) -> bool {
        use ConstraintKind::{Arrow, Cage, DoubleArrow, LittleKiller, RegionSum, Sandwich, XSum, Xv, Zipper};
        let kinds = [Cage, Xv, Arrow, DoubleArrow, LittleKiller, Sandwich, XSum, RegionSum, Zipper];
        self.rules().has_unread_rules() || kinds.into_iter().any(|kind| self.rules().has(kind))
    }

    pub(crate) fn has_sum_cages(&self) -> bool {
        sum_cages(self.rules()).next().is_some()
    }

    pub(crate) fn tally(&self, cells: &[Cell]) -> Tally {
        let (mut rest, mut sum) = (cells.to_vec(), 0);
        for cage in sum_cages(self.rules()) {
            // A full cage counts by its digits, which may be wrong.
            let is_open = cage.cells.iter().any(|&cell| self[cell].value.is_none());
            if is_open && cage.cells.iter().all(|cell| rest.contains(cell)) {
                rest.retain(|cell| !cage.cells.contains(cell));
                sum += cage.sum;
            }
        }
        let values: Vec<u32> = rest.iter().filter_map(|&cell| Some(self[cell].value?.number().into())).collect();
        Tally { sum: sum + values.iter().sum::<u32>(), open: rest.len() - values.len() }
    }

    /// The smallest cage with a sum that holds all of `cells`, or else the last of them.
    pub(crate) fn cage_around(&self, cells: &[Cell]) -> Option<SumCage<'_>> {
        let around = |cells: &[Cell]| {
            let holding = sum_cages(self.rules()).filter(|cage| cells.iter().all(|cell| cage.cells.contains(cell)));
            holding.min_by_key(|cage| cage.cells.len())
        };
        around(cells).or_else(|| around(&[*cells.last()?]))
    }

    /// Those that the candidates of the cage's cells can still make, the struck ones too.
    pub(crate) fn combinations_left(&self, cage: SumCage<'_>) -> Vec<CageCombination> {
        let (candidates, keepers) = (self.candidates(), cage.keepers(self.rules()));
        let choices: Vec<DigitSet> = cage.cells.iter().map(|&cell| candidates[cell]).collect();
        let is_struck = |place: usize| {
            keepers.get(place / PER_CELL).is_some_and(|&cell| self[cell].combinations >> (place % PER_CELL) & 1 == 1)
        };
        let left = cage.all_combinations(self.rules()).enumerate().filter(|&(_, digits)| can_fill(&choices, digits));
        left.map(|(place, digits)| CageCombination { digits, is_struck: is_struck(place) }).collect()
    }

    pub(super) fn toggle_combination(&mut self, cage: usize, digits: DigitSet) -> Result<(), Refusal> {
        let rules = self.rules().clone();
        let cage = sum_cages(&rules).find(|each| each.index == cage).ok_or(Refusal::NoCombination)?;
        let place = cage.all_combinations(&rules).position(|each| each == digits).ok_or(Refusal::NoCombination)?;
        let keeper = *cage.keepers(&rules).get(place / PER_CELL).ok_or(Refusal::TooManyCombinations)?;
        self[keeper].combinations ^= 1 << (place % PER_CELL);
        Ok(())
    }
}

/// Whether each cell can have one of `digits` to itself, out of its `choices`.
fn can_fill(choices: &[DigitSet], digits: DigitSet) -> bool {
    /// Gives `cell` a digit, and moves the cell that had it on to another.
    fn seat(cell: usize, choices: &[DigitSet], untried: &mut DigitSet, holders: &mut [Option<usize>]) -> bool {
        while let Some(digit) = (choices[cell] & *untried).first() {
            untried.remove(digit);
            if holders[digit.index()].is_none_or(|other| seat(other, choices, untried, holders)) {
                holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut holders = [None; Constraint::LARGEST_SIDE];
    (0..choices.len()).all(|cell| seat(cell, choices, &mut { digits }, &mut holders))
}
