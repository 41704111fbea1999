//! Pointing, claiming, pairs and X-Wings in what a supposition has left of the position. Diagonals take no part.

use super::trace::{AidKind, Tracer};
use crate::engine::board::{Digit, House};
use crate::engine::logic::bits::{is_pair, is_single};
use crate::engine::logic::chains::link_graph::{BOX, CELL, COLUMN, CandidateId, ROW, UnitId};
use crate::engine::logic::chains::proof::{Pattern, Unit};

impl<'a> Tracer<'a> {
    /// Applies every instance of the first pattern that has any.
    pub(super) fn use_patterns(&mut self) -> bool {
        let before = self.so_far();
        [Self::locked, Self::hidden_pairs, Self::naked_pairs, Self::x_wings].iter().any(|apply| {
            apply(self);
            self.so_far() != before
        })
    }

    fn locked(&mut self) {
        let graph = self.graph;
        let mut found = Vec::new();
        for (own, crossing) in [(BOX, COLUMN), (BOX, ROW), (COLUMN, BOX), (ROW, BOX)] {
            for house in self.houses(own) {
                for unit in self.digits_in(house) {
                    let left = self.left(unit);
                    if left == graph.slots(unit) || left == 0 || is_single(left) {
                        continue;
                    }
                    let cover = graph.linked(graph.first_at(unit, left)).units[crossing];
                    if graph.members_at(unit, left).all(|candidate| graph.linked(candidate).units[crossing] == cover) {
                        found.push((cover, unit));
                    }
                }
                found.sort_unstable();
                for (cover, unit) in found.drain(..) {
                    let outside = |&candidate: &CandidateId| graph.linked(candidate).units[own] != unit;
                    let targets: Vec<_> = graph.members_at(cover, self.left(cover)).filter(outside).collect();
                    if !targets.is_empty() {
                        let gone: Vec<_> = self
                            .gone(unit)
                            .filter(|&candidate| graph.linked(candidate).units[crossing] != cover)
                            .collect();
                        self.add_aid(AidKind::Pattern(Pattern::Locked), vec![unit], 0, &gone, &targets);
                    }
                }
            }
        }
    }

    fn hidden_pairs(&mut self) {
        let graph = self.graph;
        for kind in [BOX, COLUMN, ROW] {
            for house in self.houses(kind) {
                // With four cells or fewer, the other two are a naked pair.
                if self.cells_in(house).filter(|&cell| graph.slots(cell) != 0).count() > 4 {
                    self.twins(Pattern::HiddenPair, self.digits_in(house), CELL);
                }
            }
        }
    }

    fn naked_pairs(&mut self) {
        for kind in [BOX, COLUMN, ROW] {
            for house in self.houses(kind) {
                self.twins(Pattern::NakedPair, self.cells_in(house), kind);
            }
        }
    }

    fn x_wings(&mut self) {
        let graph = self.graph;
        for (own, crossing) in [(COLUMN, ROW), (ROW, COLUMN)] {
            for digit in graph.shape().digits() {
                let lines = self.houses(own).map(|line| graph.unit_id(Unit::House(line, digit)));
                self.twins(Pattern::XWing, lines, crossing);
            }
        }
    }

    /// Two of `units` that have the same two slots left fill the two units of kind `cover` that cross them there.
    fn twins(&mut self, pattern: Pattern, units: impl Iterator<Item = UnitId>, cover: usize) {
        let (mut pairs, mut count) = ([(0, 0); 32], 0);
        for unit in units {
            pairs[count] = (unit, self.left(unit));
            count += usize::from(is_pair(self.left(unit)));
        }
        for (index, &(second, slots)) in pairs[..count].iter().enumerate() {
            for &(first, _) in pairs[..index].iter().filter(|pair| pair.1 == slots) {
                self.clear_covers(pattern, [first, second], cover);
            }
        }
    }

    fn clear_covers(&mut self, pattern: Pattern, units: [UnitId; 2], cover: usize) {
        let graph = self.graph;
        let left = |unit| graph.members_at(unit, self.left(unit));
        let outside = |&candidate: &CandidateId| !graph.linked(candidate).units.iter().any(|unit| units.contains(unit));
        let mut targets: Vec<_> =
            left(units[0]).flat_map(|candidate| left(graph.linked(candidate).units[cover])).filter(outside).collect();
        if !targets.is_empty() {
            targets.sort_unstable();
            let gone: Vec<_> = units.iter().flat_map(|&unit| self.gone(unit)).collect();
            self.add_aid(AidKind::Pattern(pattern), units.to_vec(), 0, &gone, &targets);
        }
    }

    fn houses(&self, kind: usize) -> impl Iterator<Item = House> + use<> {
        let side = self.graph.shape().side();
        ((kind - BOX) * side..kind * side).map(House::new)
    }

    fn digits_in(&self, house: House) -> impl Iterator<Item = UnitId> + use<> {
        let first = self.graph.unit_id(Unit::House(house, Digit::from_index(0)));
        first..first + self.graph.shape().side() as UnitId
    }

    fn cells_in(&self, house: House) -> impl Iterator<Item = UnitId> + use<'a> {
        self.graph.tables().cells_in(house).iter().map(|cell| cell.index() as UnitId)
    }
}
