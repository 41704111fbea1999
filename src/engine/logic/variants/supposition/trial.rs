//! A scratch copy of a position, on which suppositions are played out. It remembers what ruled out each candidate.

use std::collections::VecDeque;

use super::memo::Memo;
use super::{Cause, Choice, DeadEnd};
use crate::engine::board::{Cell, Digit, House, Mark};
use crate::engine::logic::CandidateGrid;
use crate::engine::logic::bits::{PlaceSet, at_most, bits, is_single};
use crate::engine::logic::variants::clause::{Basis, settled};
use crate::engine::logic::variants::tables::marks;
use crate::engine::logic::variants::{VariantTables, sets_of};

/// A digit with more places than this is hardly ever seen in all of them.
const MOST_CONFINED: usize = 3;

/// What a supposition changes.
#[derive(Clone)]
pub(super) struct Progress {
    /// For each cell, its value or its candidates.
    pub(super) sets: Vec<u32>,
    /// House by house, and digit by digit within each.
    places: Vec<PlaceSet>,
    is_filled: Vec<bool>,
    pub(super) causes: Vec<Cause>,
}

/// Something that a lost candidate makes worth another look.
#[derive(Clone, Copy)]
enum Task {
    Single(Choice),
    Clause(usize),
    Confined(House, Digit),
}

pub(super) struct Trial<'a> {
    pub(super) state: &'a CandidateGrid,
    pub(super) tables: &'a VariantTables,
    pub(super) now: Progress,
    pub(super) memo: Memo<'a>,
    side: usize,
    /// For each candidate that is gone, the index of its cause.
    struck_by: Vec<usize>,
    /// For each cell, the clauses that it is in.
    watchers: Vec<Vec<usize>>,
    is_waiting: Vec<bool>,
    /// What a person would see at once, and then the rest.
    tasks: [VecDeque<Task>; 2],
    /// Room for the candidates of one clause.
    scratch: Vec<u32>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(state: &'a CandidateGrid, tables: &'a VariantTables) -> Self {
        let (cells, side) = (state.shape().cells().collect::<Vec<_>>(), state.shape().side());
        let mut watchers = vec![Vec::new(); cells.len()];
        for (index, clause) in tables.clauses().iter().enumerate() {
            clause.cells.iter().for_each(|cell| watchers[cell.index()].push(index));
        }
        let now = Progress {
            sets: sets_of(state, &cells),
            places: state.houses().flat_map(|house| state.places_in(house)).copied().collect(),
            is_filled: cells.iter().map(|&cell| state.values().get(cell).is_some()).collect(),
            causes: Vec::new(),
        };
        Self {
            state,
            tables,
            now,
            memo: Memo::new(state.rules(), tables.clauses()),
            side,
            struck_by: vec![0; cells.len() * side],
            watchers,
            is_waiting: vec![false; tables.clauses().len()],
            tasks: Default::default(),
            scratch: Vec::new(),
        }
    }

    pub(super) fn work(&self) -> u64 {
        self.memo.work
    }

    pub(super) fn save(&self) -> Progress {
        self.now.clone()
    }

    /// Goes back to an earlier point of the same supposition.
    pub(super) fn restore(&mut self, earlier: &Progress) {
        self.now.sets.copy_from_slice(&earlier.sets);
        self.now.places.copy_from_slice(&earlier.places);
        self.now.is_filled.copy_from_slice(&earlier.is_filled);
        self.now.causes.truncate(earlier.causes.len());
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = Mark> {
        self.now.causes.iter().filter_map(|cause| cause.placed())
    }

    /// The index of what ruled out a candidate of the position, if it is gone.
    pub(super) fn struck_by(&self, mark: Mark) -> Option<usize> {
        let is_gone = self.now.sets[mark.cell.index()] >> mark.digit.index() & 1 == 0;
        is_gone.then(|| self.struck_by[mark.cell.index() * self.side + mark.digit.index()])
    }

    pub(super) fn places(&self, house: House, digit: Digit) -> PlaceSet {
        self.now.places[house.index() * self.side + digit.index()]
    }

    /// The candidates that a choice had before any supposition.
    pub(super) fn options(&self, choice: Choice) -> Vec<Mark> {
        let state = self.state;
        match choice {
            Choice::Digit(cell) => marks(cell, state.candidates(cell).bits()).collect(),
            Choice::Place(house, digit) => {
                state.cells_at(house, state.places(house, digit)).map(|cell| Mark::new(cell, digit)).collect()
            }
        }
    }

    /// Plays on from `mark`, for at most `most` findings. Tells whether all that follows has been found.
    pub(super) fn suppose(&mut self, mark: Mark, most: usize) -> Result<bool, DeadEnd> {
        let mut outcome = self.place(Cause::Supposed(mark), mark);
        while outcome.is_ok() && self.now.causes.len() < most {
            let Some(task) = self.tasks.iter_mut().find_map(VecDeque::pop_front) else { return Ok(true) };
            outcome = self.perform(task);
        }
        self.tasks.iter_mut().for_each(VecDeque::clear);
        self.is_waiting.fill(false);
        outcome.map(|()| false)
    }

    fn perform(&mut self, task: Task) -> Result<(), DeadEnd> {
        self.memo.work += 1;
        match task {
            Task::Single(Choice::Digit(cell)) => {
                let mark = Mark::new(cell, Digit::from_index(self.now.sets[cell.index()].trailing_zeros() as usize));
                self.place(Cause::OnlyDigit(mark), mark)
            }
            Task::Single(Choice::Place(house, digit)) => {
                let cell = self.state.cells_in(house)[self.places(house, digit).trailing_zeros() as usize];
                self.place(Cause::OnlyPlace(house, Mark::new(cell, digit)), Mark::new(cell, digit))
            }
            Task::Confined(house, digit) if !is_single(self.places(house, digit)) => {
                let state = self.state;
                self.exclude(Cause::Confined(house, digit), digit, state.cells_at(house, self.places(house, digit)))
            }
            Task::Confined(..) => Ok(()),
            Task::Clause(index) => {
                let mut sets = std::mem::take(&mut self.scratch);
                let outcome = self.narrow(index, &mut sets);
                self.scratch = sets;
                outcome
            }
        }
    }

    fn place(&mut self, cause: Cause, mark @ Mark { cell, digit }: Mark) -> Result<(), DeadEnd> {
        if std::mem::replace(&mut self.now.is_filled[cell.index()], true) {
            return Ok(());
        }
        let (state, tables, bit) = (self.state, self.tables, 1 << digit.index());
        self.now.causes.push(cause);
        self.memo.work += 3;
        self.strike(cell, !bit)?;
        state.rules().peers(cell).iter().try_for_each(|&peer| self.strike(peer, bit))?;
        tables.banned_by(mark).try_for_each(|(neighbour, digits, _)| self.strike(neighbour, digits.bits()))
    }

    fn narrow(&mut self, index: usize, sets: &mut Vec<u32>) -> Result<(), DeadEnd> {
        let cells = &self.tables.clauses()[index].cells;
        self.is_waiting[index] = false;
        sets.clear();
        sets.extend(cells.iter().map(|cell| self.now.sets[cell.index()]));
        let required = self.memo.narrow(index, sets).ok_or(DeadEnd::Broken(index))?;
        if cells.iter().zip(&*sets).any(|(cell, &set)| self.now.sets[cell.index()] != set) {
            self.now.causes.push(Cause::Narrowed(index));
            cells.iter().zip(&*sets).try_for_each(|(&cell, set)| self.strike(cell, !set))?;
        }
        for digit in bits(required & !settled(sets)).map(Digit::from_index) {
            let places = cells.iter().zip(&*sets).filter(|(_, set)| *set >> digit.index() & 1 != 0);
            self.exclude(Cause::Required(index, digit), digit, places.map(|(&cell, _)| cell))?;
        }
        Ok(())
    }

    /// One of `places` has the digit, so no cell that differs from them all has.
    fn exclude(
        &mut self,
        cause: Cause,
        digit: Digit,
        mut places: impl Iterator<Item = Cell> + Clone,
    ) -> Result<(), DeadEnd> {
        let (rules, bit, count) = (self.state.rules(), 1 << digit.index(), self.now.causes.len());
        let Some(first) = places.next() else { return Ok(()) };
        self.memo.work += 4;
        for &peer in rules.peers(first) {
            if self.now.sets[peer.index()] & bit != 0 && places.clone().all(|other| rules.sees(peer, other)) {
                self.now.causes.resize(count + 1, cause);
                self.strike(peer, bit)?;
            }
        }
        Ok(())
    }

    /// Rules out `digits` by the latest cause.
    #[inline]
    fn strike(&mut self, cell: Cell, digits: u32) -> Result<(), DeadEnd> {
        match self.now.sets[cell.index()] & digits {
            0 => Ok(()),
            lost => self.lose(cell, lost),
        }
    }

    fn lose(&mut self, cell: Cell, lost: u32) -> Result<(), DeadEnd> {
        let (left, mut outcome) = (self.now.sets[cell.index()] ^ lost, Ok(()));
        self.now.sets[cell.index()] = left;
        if is_single(left) {
            self.tasks[0].push_back(Task::Single(Choice::Digit(cell)));
        }
        for digit in bits(lost).map(Digit::from_index) {
            self.memo.work += 1;
            self.struck_by[cell.index() * self.side + digit.index()] = self.now.causes.len() - 1;
            self.state.tables().for_each_seat(cell, |house, bit| {
                let places = &mut self.now.places[house.index() * self.side + digit.index()];
                *places &= !bit;
                match *places {
                    0 => outcome = Err(DeadEnd::Empty(Choice::Place(house, digit))),
                    one if is_single(one) => self.tasks[0].push_back(Task::Single(Choice::Place(house, digit))),
                    few if at_most(few, MOST_CONFINED) => self.tasks[1].push_back(Task::Confined(house, digit)),
                    _ => {}
                }
            });
        }
        for &index in &self.watchers[cell.index()] {
            if !std::mem::replace(&mut self.is_waiting[index], true) {
                let is_drawn = matches!(self.tables.clauses()[index].basis, Basis::Constraint(_));
                self.tasks[usize::from(!is_drawn)].push_back(Task::Clause(index));
            }
        }
        if left == 0 { Err(DeadEnd::Empty(Choice::Digit(cell))) } else { outcome }
    }
}
