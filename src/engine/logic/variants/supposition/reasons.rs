//! Working back from a contradiction to the findings that it needs.

use std::collections::BTreeSet;

use super::trial::Trial;
use super::{Cause, Choice, DeadEnd, Ending, Inference, Refutation};
use crate::engine::board::{Cell, Mark};
use crate::engine::logic::names::sorted;
use crate::engine::logic::variants::tables::marks;

/// Candidates whose loss has yet to be explained, each after the index of its cause.
pub(super) type Needs = BTreeSet<(usize, Mark)>;

impl Trial<'_> {
    /// For a supposition that was made on the position itself.
    pub(super) fn refutation(&mut self, supposed: Mark, dead_end: DeadEnd) -> Refutation {
        let mut needs = self.needs_of(dead_end);
        Refutation { supposed, inferences: self.inferences(0, &mut needs), ending: Ending::DeadEnd(dead_end) }
    }

    pub(super) fn needs_of(&mut self, dead_end: DeadEnd) -> Needs {
        match dead_end {
            DeadEnd::Empty(choice) => self.lost(self.options(choice)),
            DeadEnd::Broken(clause) => self.support(clause, usize::MAX, &Needs::new(), |_, _| false).0,
        }
    }

    /// Those of `candidates` that are gone.
    pub(super) fn lost(&self, candidates: impl IntoIterator<Item = Mark>) -> Needs {
        candidates.into_iter().filter_map(|mark| Some((self.struck_by(mark)?, mark))).collect()
    }

    /// Explains the needs whose causes have an index from `first` on. What they need of earlier ones is left.
    pub(super) fn inferences(&mut self, first: usize, needs: &mut Needs) -> Vec<Inference> {
        let mut inferences = Vec::new();
        while let Some(&(index, _)) = needs.last().filter(|need| need.0 >= first) {
            let mut struck = Vec::new();
            while needs.last().is_some_and(|need| need.0 == index) {
                struck.extend(needs.pop_last().map(|need| need.1));
            }
            struck.reverse();
            let (own, places) = self.grounds(index, &struck, needs);
            let after = own.last().map(|&(earlier, mark)| self.now.causes[earlier].placed().unwrap_or(mark));
            inferences.push(Inference { cause: self.now.causes[index], struck, places, after });
            needs.extend(own);
        }
        inferences.reverse();
        inferences
    }

    /// What a cause needs in order to rule out `struck`, and the places of the digit that it confines.
    fn grounds(&mut self, index: usize, struck: &[Mark], known: &Needs) -> (Needs, Vec<Cell>) {
        let (rules, clauses) = (self.state.rules(), self.tables.clauses());
        let is_seen = |cell: Cell| struck.iter().all(|mark| rules.sees(mark.cell, cell));
        let rivals =
            |choice, own| (self.lost(self.options(choice).into_iter().filter(|&mark| mark != own)), Vec::new());
        match self.now.causes[index] {
            Cause::Supposed(_) => Default::default(),
            Cause::OnlyDigit(mark) => rivals(Choice::Digit(mark.cell), mark),
            Cause::OnlyPlace(house, mark) => rivals(Choice::Place(house, mark.digit), mark),
            Cause::Confined(house, digit) => {
                let (seen, unseen): (Vec<Mark>, Vec<Mark>) =
                    self.options(Choice::Place(house, digit)).into_iter().partition(|mark| is_seen(mark.cell));
                (self.lost(unseen), seen.iter().map(|mark| mark.cell).collect())
            }
            Cause::Narrowed(clause) => {
                let is_gone = |left: &[u32], mark: &Mark| {
                    let mut own = clauses[clause].cells.iter().zip(left).filter(|(cell, _)| **cell == mark.cell);
                    own.any(|(_, set)| set >> mark.digit.index() & 1 == 0)
                };
                let follows = |left: &[u32], _| struck.iter().all(|mark| is_gone(left, mark));
                (self.support(clause, index, known, follows).0, Vec::new())
            }
            Cause::Required(clause, digit) => {
                let places = |left: &[u32]| {
                    let own = clauses[clause].cells.iter().zip(left).filter(|(_, set)| *set >> digit.index() & 1 != 0);
                    sorted(own.map(|(&cell, _)| cell))
                };
                let follows = |left: &[u32], required: u32| {
                    required >> digit.index() & 1 != 0 && places(left).into_iter().all(is_seen)
                };
                let (needs, left) = self.support(clause, index, known, follows);
                (needs, places(&left))
            }
        }
    }

    /// Few of the candidates that a clause lost before the cause `index`, without which it breaks or something
    /// `follows` from its narrowing. Also what it then leaves its cells.
    fn support(
        &mut self,
        clause: usize,
        index: usize,
        known: &Needs,
        follows: impl Fn(&[u32], u32) -> bool,
    ) -> (Needs, Vec<u32>) {
        let (state, cells) = (self.state, &self.tables.clauses()[clause].cells);
        let mut sets: Vec<u32> = cells.iter().map(|cell| self.now.sets[cell.index()]).collect();
        // The digits that each cause took from each cell.
        let mut losses: Vec<(usize, usize, u32)> = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            for (cause, mark) in self.lost(marks(cell, state.candidates(cell).bits())) {
                let bit = 1 << mark.digit.index();
                match losses.last_mut() {
                    _ if cause >= index => sets[at] |= bit,
                    Some(loss) if (loss.0, loss.1) == (cause, at) => loss.2 |= bit,
                    _ => losses.push((cause, at, bit)),
                }
            }
        }
        // Giving back a loss saves a link only if nothing else needs its cause, and most where that came late.
        let is_told = |cause: usize| known.iter().any(|need| need.0 == cause);
        losses.sort_by_cached_key(|&(cause, ..)| (is_told(cause), std::cmp::Reverse(cause)));
        let (mut needs, mut left, mut tried) = (Needs::new(), sets.clone(), sets.clone());
        for (cause, at, digits) in losses {
            tried.copy_from_slice(&sets);
            tried[at] |= digits;
            self.memo.work += 10;
            if self.memo.narrow(clause, &mut tried).is_none_or(|required| follows(&tried, required)) {
                sets[at] |= digits;
                left.copy_from_slice(&tried);
            } else {
                needs.extend(marks(cells[at], digits).map(|mark| (cause, mark)));
            }
        }
        (needs, left)
    }
}
