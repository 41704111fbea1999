//! Conditions that the rules imply. They change no solution, and let the search see far sooner that there is none.
//!
//! Each house and each sum is an equation. Adding and subtracting them leaves new ones, and those with few cells are
//! worth keeping: a killer's innies and outies, a jigsaw's leftovers, and Windoku's hidden windows.

use super::cells::Cells;
use super::model::{Duty, Model};
use crate::engine::board::conditions::Form;
use crate::engine::board::{HouseKind, Rules};

/// An implied sum with more cells, or more sets of cells that all differ, costs more time than it saves.
const MOST_CELLS: usize = 6;
const MOST_TERMS: usize = 2;
/// Adding sums up takes square time in their number.
const MOST_JOINED: usize = 40;
const MOST_JOINS: usize = 4;
/// A sum is added to another only if so many of its cells share a house with that one's.
const LEAST_BESIDE: u32 = 3;

/// The cells of `plus`, less those of `minus`, add up to `total`.
#[derive(Clone, Copy, PartialEq)]
struct Equation<const W: usize> {
    plus: Cells<W>,
    minus: Cells<W>,
    total: i32,
}

impl<const W: usize> Equation<W> {
    fn len(self) -> u32 {
        (self.plus | self.minus).len()
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// `None` where a cell would count twice.
    fn less(self, other: Self) -> Option<Self> {
        ((self.plus & other.minus) | (self.minus & other.plus)).is_empty().then(|| Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    /// Takes others away for as long as that makes it shorter. `None` if none could be.
    fn reduced(self, others: &[Self]) -> Option<Self> {
        let cells = self.plus | self.minus;
        let near = others.iter().filter(|other| !((other.plus | other.minus) & cells).is_empty());
        let mut left: Vec<Self> = near.copied().filter(|&other| other != self).collect();
        let mut reduced = self;
        loop {
            let both_ways = |(index, &other): (usize, &Self)| {
                [other, other.negated()].map(|other| Some((index, reduced.less(other)?)))
            };
            let best = left.iter().enumerate().flat_map(both_ways).flatten().min_by_key(|(_, rest)| rest.len());
            let Some((index, rest)) = best.filter(|(_, rest)| rest.len() < reduced.len()) else {
                return (reduced != self).then_some(reduced);
            };
            left.swap_remove(index);
            reduced = rest;
        }
    }

    fn terms(self) -> Vec<(usize, i32)> {
        self.plus.map(|cell| (cell, 1)).chain(self.minus.map(|cell| (cell, -1))).collect()
    }
}

/// Each house, each run of rows or columns, each two boxes or regions that touch, and the whole board.
fn areas<const W: usize>(rules: &Rules, houses: &[Cells<W>]) -> Vec<Cells<W>> {
    let side = rules.side();
    let of_kind = |kind| -> Vec<Cells<W>> {
        (0..side)
            .map(|number| Cells::of(rules.cells_in(rules.house(kind, number)).iter().map(|cell| cell.index())))
            .collect()
    };
    let mut areas = houses.to_vec();
    for lines in [HouseKind::Row, HouseKind::Column].map(of_kind) {
        for first in 0..side {
            areas.extend(lines[first + 1..].iter().scan(lines[first], |run, &line| {
                *run = *run | line;
                Some(*run)
            }));
        }
    }
    let boxes = of_kind(HouseKind::Box);
    let touch = |one: Cells<W>, other: Cells<W>| {
        one.into_iter().any(|cell| other.contains(cell + side) || cell % side + 1 < side && other.contains(cell + 1))
    };
    for (index, &one) in boxes.iter().enumerate() {
        areas.extend(
            boxes[index + 1..]
                .iter()
                .filter(|&&other| touch(one, other) || touch(other, one))
                .map(|&other| one | other),
        );
    }
    areas
}

impl<const W: usize> Model<'_, W> {
    fn whole(&self, cells: Cells<W>) -> Equation<W> {
        Equation {
            plus: cells,
            minus: Cells::EMPTY,
            total: (cells.len() as usize * (self.rules.side() + 1) / 2) as i32,
        }
    }

    pub(super) fn add_implied(&mut self) {
        let is_irregular = self.rules.box_size().is_none() || self.houses.len() > 3 * self.rules.side() + 2;
        if is_irregular {
            self.add_leftovers();
        }
        self.add_innies_and_outies();
    }

    /// Whole houses hold the same digits, so what sticks out of some others holds what they lack.
    fn add_leftovers(&mut self) {
        let side = self.rules.side();
        let others = self.houses.iter().enumerate().filter(|(index, _)| !(side..3 * side).contains(index));
        let others: Vec<Equation<W>> = others.map(|(_, &house)| self.whole(house)).collect();
        let mut seen = Vec::new();
        for area in areas(self.rules, &self.houses) {
            let Some(rest) = self.whole(area).reduced(&others).filter(|rest| !seen.contains(rest)) else { continue };
            seen.extend([rest, rest.negated()]);
            match (rest.plus.len() as usize, rest.minus.len() as usize) {
                (inside, 0) if inside == side => self.add_house(rest.plus),
                (inside @ 1.., outside) if inside == outside && inside <= side => {
                    self.push(rest.plus.chain(rest.minus).collect(), Duty::Same(inside));
                }
                _ => {}
            }
        }
    }

    /// How far its total is from the least or the most that its cells can have.
    fn slack(&self, equation: Equation<W>) -> i32 {
        let (side, mut ends) = (self.rules.side() as i32, [0, 0]);
        for (weight, clique) in self.cliques(&equation.terms()) {
            let count = clique.len() as i32;
            let (low, high) = (count * (count + 1) / 2, count * (2 * side + 1 - count) / 2);
            ends = if weight > 0 { [ends[0] + low, ends[1] + high] } else { [ends[0] - high, ends[1] - low] };
        }
        (equation.total - ends[0]).min(ends[1] - equation.total)
    }

    /// Sums that run through the same houses compete for the low or the high digits there. Added up, they may
    /// have less room than one alone.
    fn tightened(&self, sum: Equation<W>, others: &[Equation<W>]) -> Option<Equation<W>> {
        if self.all_differ(sum.plus | sum.minus) || others.len() > MOST_JOINED {
            return None;
        }
        let (mut best, mut slack, mut chain) = (None, self.slack(sum), sum);
        // The second sum often adds room that only the third or the fourth takes away again.
        for _ in 0..MOST_JOINS {
            let reach = (chain.plus | chain.minus).fold(Cells::EMPTY, |reach, cell| reach | self.links[cell].differs);
            let is_beside = |other: &&Equation<W>| {
                let cells = other.plus | other.minus;
                (cells & (chain.plus | chain.minus)).is_empty() && (cells & reach).len() >= LEAST_BESIDE
            };
            let joined = others.iter().filter(is_beside).filter_map(|other| chain.less(other.negated()));
            let Some((room, longer)) = joined.map(|joined| (self.slack(joined), joined)).min_by_key(|&(room, _)| room)
            else {
                break;
            };
            chain = longer;
            if room <= slack {
                (slack, best) = (room, Some(chain));
            }
        }
        best
    }

    fn add_innies_and_outies(&mut self) {
        let mut sums = Vec::new();
        for condition in self.rules.conditions() {
            let Form::Sum { weights, total } = &condition.form else { continue };
            let with = |wanted: i32| {
                Cells::of(
                    condition.cells.iter().zip(weights).filter(|term| *term.1 == wanted).map(|term| term.0.index()),
                )
            };
            if weights.iter().all(|weight| weight.abs() == 1) {
                sums.push(Equation { plus: with(1), minus: with(-1), total: *total });
            }
        }
        if sums.is_empty() {
            return;
        }
        let houses: Vec<Equation<W>> = self.houses.iter().map(|&house| self.whole(house)).collect();
        let from_areas = areas(self.rules, &self.houses).into_iter().filter_map(|area| self.whole(area).reduced(&sums));
        let from_sums = sums.iter().flat_map(|sum| [sum.reduced(&sums), sum.reduced(&houses)]).flatten();
        let mut found: Vec<Equation<W>> = from_areas.chain(from_sums).filter(|rest| rest.len() > 0).collect();
        for tighter in sums.clone().into_iter().filter_map(|sum| self.tightened(sum, &sums)).collect::<Vec<_>>() {
            if !sums.contains(&tighter) {
                self.add_sum(tighter.terms(), tighter.total);
                sums.push(tighter);
            }
        }
        found.sort_by_key(|rest| rest.len());
        for rest in found {
            if sums.contains(&rest) || sums.contains(&rest.negated()) {
                continue;
            }
            let terms = rest.terms();
            let cliques = self.cliques(&terms).len();
            if cliques == 1 || (terms.len() <= MOST_CELLS && cliques <= MOST_TERMS) {
                self.add_sum(terms, rest.total);
                sums.push(rest);
            }
        }
    }
}
