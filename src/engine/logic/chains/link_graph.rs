//! A position's candidates, numbered in reading order, with the units that tie them together.
//!
//! Each candidate lies in four to six units, which its *kinds* number: its cell, and its digit in its box, row, column
//! and diagonals. Units are numbered alike in every position of a board: cells first, then house by house and digit by
//! digit. A candidate has a slot in each of its units, so what is left of a unit is one word.

use std::ops::{Not, Range};
use std::sync::Arc;

use super::proof::{Claim, Unit};
use crate::engine::board::{Cell, Digit, House, Mark, Shape};
use crate::engine::logic::CandidateGrid;
use crate::engine::logic::bits::{bits, is_single};
use crate::engine::logic::house_tables::HouseTables;

pub(super) type CandidateId = u16;
pub(super) type UnitId = u16;

pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;
/// With both diagonals.
pub(super) const MOST_KINDS: usize = 6;

/// A numbered candidate, held true or false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u16);

impl Literal {
    pub(super) fn new(candidate: CandidateId, holds: bool) -> Self {
        Self(candidate * 2 + u16::from(!holds))
    }

    pub(super) fn candidate(self) -> CandidateId {
        self.0 / 2
    }

    pub(super) fn holds(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Which links a search may follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Within houses alone, so the digit never changes.
    OneDigit,
    /// Strong within cells, weak within houses.
    BivalueCells,
    Any,
}

impl Links {
    /// The kinds of unit in which `linked`, once false, may make another candidate true.
    pub(super) fn strong_kinds(self, linked: &LinkedCandidate) -> Range<usize> {
        match self {
            Self::OneDigit => BOX..linked.kinds(),
            Self::BivalueCells => CELL..BOX,
            Self::Any => CELL..linked.kinds(),
        }
    }
}

/// A candidate, and the units that it lies in.
pub(super) struct LinkedCandidate {
    pub(super) candidate: Mark,
    /// Kind by kind. Those that it lacks repeat its cell.
    pub(super) units: [UnitId; MOST_KINDS],
    kinds: u8,
    /// Its own bit in each unit.
    pub(super) bits: [u32; MOST_KINDS],
    /// Where its rivals start, where those of other cells start, and where they end.
    rivals: [u32; 3],
}

impl LinkedCandidate {
    /// How many units it lies in.
    pub(super) fn kinds(&self) -> usize {
        usize::from(self.kinds).min(MOST_KINDS)
    }
}

pub(super) struct LinkGraph {
    tables: Arc<HouseTables>,
    side: usize,
    linked: Vec<LinkedCandidate>,
    slots: Vec<u32>,
    /// Unit by unit, and slot by slot.
    members: Vec<CandidateId>,
    rivals: Vec<CandidateId>,
}

impl LinkGraph {
    pub(super) fn of(state: &CandidateGrid) -> Self {
        let candidates = |cell| state.candidates(cell).iter().map(move |digit| Mark::new(cell, digit));
        Self::new(state.tables(), state.empty_cells().iter().flat_map(candidates))
    }

    /// `candidates` come in reading order.
    pub(super) fn new(tables: &Arc<HouseTables>, candidates: impl Iterator<Item = Mark>) -> Self {
        let (side, cells) = (tables.shape.side(), tables.shape.cell_count());
        let unit_count = cells + tables.houses.len() * side;
        let (mut slots, mut members) = (vec![0; unit_count], vec![0; unit_count * side]);
        let mut all = Vec::with_capacity(4 * cells);
        candidates.for_each(|candidate| {
            let (cell, digit, id) = (candidate.cell.index(), candidate.digit.index(), all.len() as CandidateId);
            let (units, bits) = ([cell as UnitId; MOST_KINDS], [1 << digit; MOST_KINDS]);
            let mut linked = LinkedCandidate { candidate, units, kinds: 0, bits, rivals: [0; 3] };
            let mut seat = |unit: usize, bit: u32| {
                slots[unit] |= bit;
                members[unit * side + bit.trailing_zeros() as usize] = id;
                let kind = usize::from(linked.kinds);
                (linked.units[kind], linked.bits[kind]) = (unit as UnitId, bit);
                linked.kinds += 1;
            };
            seat(cell, 1 << digit);
            tables.for_each_seat(candidate.cell, |house, bit| seat(cells + house.index() * side + digit, bit));
            all.push(linked);
        });
        let mut graph = Self { tables: Arc::clone(tables), side, linked: all, slots, members, rivals: Vec::new() };
        graph.list_rivals();
        graph
    }

    fn list_rivals(&mut self) {
        let mut rivals = Vec::with_capacity(12 * self.len());
        for index in 0..self.len() {
            let LinkedCandidate { units, bits, .. } = &self.linked[index];
            let others = |kind: usize| self.members_at(units[kind], self.slots(units[kind]) & !bits[kind]);
            let start = rivals.len();
            rivals.extend(others(CELL));
            let houses = rivals.len();
            rivals.extend(others(BOX));
            // Two cells share at most one line or diagonal.
            for line in ROW..self.linked[index].kinds() {
                rivals.extend(others(line).filter(|&other| self.linked(other).units[BOX] != units[BOX]));
            }
            self.linked[index].rivals = [start, houses, rivals.len()].map(|at| at as u32);
        }
        self.rivals = rivals;
    }

    pub(super) fn tables(&self) -> &Arc<HouseTables> {
        &self.tables
    }

    pub(super) fn shape(&self) -> &'static Shape {
        self.tables.shape
    }

    pub(super) fn len(&self) -> usize {
        self.linked.len()
    }

    pub(super) fn candidates(&self) -> Range<CandidateId> {
        0..self.len() as CandidateId
    }

    pub(super) fn linked(&self, candidate: CandidateId) -> &LinkedCandidate {
        &self.linked[usize::from(candidate)]
    }

    /// The candidates that `candidate` rules out: in its cell, box, row, column and diagonals, in that order.
    pub(super) fn rivals(&self, candidate: CandidateId, links: Links) -> &[CandidateId] {
        let [start, houses, end] = self.linked(candidate).rivals;
        &self.rivals[if links == Links::Any { start } else { houses } as usize..end as usize]
    }

    /// The candidates that are true if `candidate` is false, each with the unit that says so.
    pub(super) fn partners(&self, candidate: CandidateId, links: Links) -> impl Iterator<Item = (CandidateId, UnitId)> {
        let linked = self.linked(candidate);
        links.strong_kinds(linked).filter_map(move |kind| {
            let (unit, rest) = (linked.units[kind], self.slots(linked.units[kind]) & !linked.bits[kind]);
            is_single(rest).then(|| (self.first_at(unit, rest), unit))
        })
    }

    /// The slots in use, unit by unit.
    pub(super) fn all_slots(&self) -> &[u32] {
        &self.slots
    }

    pub(super) fn slots(&self, unit: UnitId) -> u32 {
        self.slots[usize::from(unit)]
    }

    pub(super) fn members(&self, unit: UnitId) -> impl Iterator<Item = CandidateId> + Clone {
        self.members_at(unit, self.slots(unit))
    }

    pub(super) fn members_at(&self, unit: UnitId, slots: u32) -> impl Iterator<Item = CandidateId> + Clone {
        let start = usize::from(unit) * self.side;
        bits(slots).map(move |slot| self.members[start + slot])
    }

    /// The candidate in the lowest of `slots`.
    pub(super) fn first_at(&self, unit: UnitId, slots: u32) -> CandidateId {
        self.members[usize::from(unit) * self.side + slots.trailing_zeros() as usize]
    }

    /// The number of a candidate, if the position has it.
    pub(super) fn find(&self, candidate: Mark) -> Option<CandidateId> {
        let (unit, bit) = (candidate.cell.index() as UnitId, 1 << candidate.digit.index());
        (self.slots(unit) & bit != 0).then(|| self.first_at(unit, bit))
    }

    pub(super) fn literal(&self, claim: Claim) -> Option<Literal> {
        self.find(claim.candidate).map(|candidate| Literal::new(candidate, claim.holds))
    }

    pub(super) fn claim(&self, literal: Literal) -> Claim {
        Claim { candidate: self.linked(literal.candidate()).candidate, holds: literal.holds() }
    }

    pub(super) fn unit(&self, unit: UnitId) -> Unit {
        match usize::from(unit).checked_sub(self.side * self.side) {
            None => Unit::Cell(Cell::new(unit.into())),
            Some(rest) => Unit::House(House::new(rest / self.side), Digit::from_index(rest % self.side)),
        }
    }

    pub(super) fn unit_id(&self, unit: Unit) -> UnitId {
        match unit {
            Unit::Cell(cell) => cell.index() as UnitId,
            Unit::House(house, digit) => ((self.side + house.index()) * self.side + digit.index()) as UnitId,
        }
    }
}
