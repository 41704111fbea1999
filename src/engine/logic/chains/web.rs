//! A position's marks, numbered in reading order, with the units that tie them together.
//!
//! Each mark lies in four to six units, which its *kinds* number: its cell, and its digit in its box, row, column
//! and diagonals. Units are numbered alike in every position of a board: cells first, then house by house and digit by
//! digit. A mark has a slot in each of its units, so what is left of a unit is one word.

use std::ops::{Not, Range};
use std::sync::Arc;

use super::proof::{Claim, Unit};
use crate::engine::board::{Cell, Digit, House, Mark, Shape};
use crate::engine::logic::CandidateGrid;
use crate::engine::logic::bits::{bits, is_single};
use crate::engine::logic::layout::Layout;

pub(super) type MarkId = u16;
pub(super) type UnitId = u16;

pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;
/// With both diagonals.
pub(super) const MOST_KINDS: usize = 6;

/// A numbered mark, held true or false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u16);

impl Literal {
    pub(super) fn new(mark: MarkId, holds: bool) -> Self {
        Self(mark * 2 + u16::from(!holds))
    }

    pub(super) fn mark(self) -> MarkId {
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
    TwoMarkCells,
    Any,
}

impl Links {
    /// The kinds of unit in which a false `spot` may make another mark true.
    pub(super) fn strong_kinds(self, spot: &Spot) -> Range<usize> {
        match self {
            Self::OneDigit => BOX..spot.kinds(),
            Self::TwoMarkCells => CELL..BOX,
            Self::Any => CELL..spot.kinds(),
        }
    }
}

pub(super) struct Spot {
    pub(super) mark: Mark,
    /// Kind by kind. Those that it lacks repeat its cell.
    pub(super) units: [UnitId; MOST_KINDS],
    kinds: u8,
    /// Its own bit in each unit.
    pub(super) bits: [u32; MOST_KINDS],
    /// Where its rivals start, where those of other cells start, and where they end.
    rivals: [u32; 3],
}

impl Spot {
    /// How many units it lies in.
    pub(super) fn kinds(&self) -> usize {
        usize::from(self.kinds).min(MOST_KINDS)
    }
}

pub(super) struct Web {
    layout: Arc<Layout>,
    side: usize,
    spots: Vec<Spot>,
    slots: Vec<u32>,
    /// Unit by unit, and slot by slot.
    members: Vec<MarkId>,
    rivals: Vec<MarkId>,
}

impl Web {
    pub(super) fn of(state: &CandidateGrid) -> Self {
        let marks = |cell| state.candidates(cell).iter().map(move |digit| Mark::new(cell, digit));
        Self::new(state.layout(), state.empty_cells().iter().flat_map(marks))
    }

    /// `marks` come in reading order.
    pub(super) fn new(layout: &Arc<Layout>, marks: impl Iterator<Item = Mark>) -> Self {
        let (side, cells) = (layout.shape.side(), layout.shape.cell_count());
        let unit_count = cells + layout.houses.len() * side;
        let (mut slots, mut members) = (vec![0; unit_count], vec![0; unit_count * side]);
        let mut spots = Vec::with_capacity(4 * cells);
        marks.for_each(|mark| {
            let (cell, digit, id) = (mark.cell.index(), mark.digit.index(), spots.len() as MarkId);
            let (units, bits) = ([cell as UnitId; MOST_KINDS], [1 << digit; MOST_KINDS]);
            let mut spot = Spot { mark, units, kinds: 0, bits, rivals: [0; 3] };
            let mut seat = |unit: usize, bit: u32| {
                slots[unit] |= bit;
                members[unit * side + bit.trailing_zeros() as usize] = id;
                let kind = usize::from(spot.kinds);
                (spot.units[kind], spot.bits[kind]) = (unit as UnitId, bit);
                spot.kinds += 1;
            };
            seat(cell, 1 << digit);
            layout.for_each_seat(mark.cell, |house, bit| seat(cells + house.index() * side + digit, bit));
            spots.push(spot);
        });
        let mut web = Self { layout: Arc::clone(layout), side, spots, slots, members, rivals: Vec::new() };
        web.list_rivals();
        web
    }

    fn list_rivals(&mut self) {
        let mut rivals = Vec::with_capacity(12 * self.len());
        for index in 0..self.len() {
            let Spot { units, bits, .. } = &self.spots[index];
            let others = |kind: usize| self.members_at(units[kind], self.slots(units[kind]) & !bits[kind]);
            let start = rivals.len();
            rivals.extend(others(CELL));
            let houses = rivals.len();
            rivals.extend(others(BOX));
            // Two cells share at most one line or diagonal.
            for line in ROW..self.spots[index].kinds() {
                rivals.extend(others(line).filter(|&other| self.spot(other).units[BOX] != units[BOX]));
            }
            self.spots[index].rivals = [start, houses, rivals.len()].map(|at| at as u32);
        }
        self.rivals = rivals;
    }

    pub(super) fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub(super) fn shape(&self) -> &'static Shape {
        self.layout.shape
    }

    pub(super) fn len(&self) -> usize {
        self.spots.len()
    }

    pub(super) fn marks(&self) -> Range<MarkId> {
        0..self.len() as MarkId
    }

    pub(super) fn spot(&self, mark: MarkId) -> &Spot {
        &self.spots[usize::from(mark)]
    }

    /// The marks that `mark` rules out: in its cell, box, row, column and diagonals, in that order.
    pub(super) fn rivals(&self, mark: MarkId, links: Links) -> &[MarkId] {
        let [start, houses, end] = self.spot(mark).rivals;
        &self.rivals[if links == Links::Any { start } else { houses } as usize..end as usize]
    }

    /// The marks that are true if `mark` is false, each with the unit that says so.
    pub(super) fn partners(&self, mark: MarkId, links: Links) -> impl Iterator<Item = (MarkId, UnitId)> {
        let spot = self.spot(mark);
        links.strong_kinds(spot).filter_map(move |kind| {
            let (unit, rest) = (spot.units[kind], self.slots(spot.units[kind]) & !spot.bits[kind]);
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

    pub(super) fn members(&self, unit: UnitId) -> impl Iterator<Item = MarkId> + Clone {
        self.members_at(unit, self.slots(unit))
    }

    pub(super) fn members_at(&self, unit: UnitId, slots: u32) -> impl Iterator<Item = MarkId> + Clone {
        let start = usize::from(unit) * self.side;
        bits(slots).map(move |slot| self.members[start + slot])
    }

    /// The mark in the lowest of `slots`.
    pub(super) fn first_at(&self, unit: UnitId, slots: u32) -> MarkId {
        self.members[usize::from(unit) * self.side + slots.trailing_zeros() as usize]
    }

    /// The number of a mark, if the position has it.
    pub(super) fn find(&self, mark: Mark) -> Option<MarkId> {
        let (unit, bit) = (mark.cell.index() as UnitId, 1 << mark.digit.index());
        (self.slots(unit) & bit != 0).then(|| self.first_at(unit, bit))
    }

    pub(super) fn literal(&self, claim: Claim) -> Option<Literal> {
        self.find(claim.mark).map(|mark| Literal::new(mark, claim.holds))
    }

    pub(super) fn claim(&self, literal: Literal) -> Claim {
        Claim { mark: self.spot(literal.mark()).mark, holds: literal.holds() }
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
