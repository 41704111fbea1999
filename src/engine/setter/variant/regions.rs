//! A jigsaw's regions. They start as the boxes, and neighbours trade cells for as long as both keep a good shape.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::inner_edges;
use crate::engine::board::{Cell, Classic, Grid, Rules, Shape};
use crate::engine::setter::{Random, Symmetry};

/// Regions that look the same after a half turn. They may have no solution.
pub(super) fn symmetric(board: Classic, random: &mut Random) -> Option<Rules> {
    let mut map = RegionMap::of(&board.into());
    for _ in 0..3 * board.cell_count() {
        let Some(pair) = map.any_trade(random, |_, _| true) else { continue };
        let turned = pair.map(|cell| Symmetry::Rotate.image(&board, cell));
        if turned == [pair[1], pair[0]] {
            map.trade(&[pair]);
        } else if !turned.iter().any(|cell| pair.contains(cell)) {
            map.trade(&[pair, turned]);
        }
    }
    map.into_rules()
}

/// Regions that `solution` fills, as only cells with the same digit are traded.
pub(super) fn around(solution: &Grid, random: &mut Random) -> Option<Rules> {
    let mut map = RegionMap::of(solution.rules());
    for _ in 0..20 * solution.shape().cell_count() {
        if let Some(pair) = map.any_trade(random, |one, other| solution.get(one) == solution.get(other)) {
            map.trade(&[pair]);
        }
    }
    map.into_rules()
}

struct RegionMap {
    shape: &'static Shape,
    /// Each cell's region.
    labels: Vec<usize>,
}

impl RegionMap {
    fn of(rules: &Rules) -> Self {
        Self { shape: rules.shape(), labels: rules.cells().map(|cell| rules.box_of(cell).index()).collect() }
    }

    fn label(&self, cell: Cell) -> usize {
        self.labels[cell.index()]
    }

    fn cells_of(&self, label: usize) -> Vec<Cell> {
        self.shape.cells().filter(|&cell| self.label(cell) == label).collect()
    }

    /// Two cells, each of which touches the other's region.
    fn any_trade(&self, random: &mut Random, suits: impl Fn(Cell, Cell) -> bool) -> Option<[Cell; 2]> {
        let one = Cell::new(random.random_range(0..self.labels.len() as u32) as usize);
        let across: Vec<Cell> =
            self.shape.neighbours(one).filter(|&cell| self.label(cell) != self.label(one)).collect();
        let mut others = self.cells_of(self.label(*across.choose(random)?));
        others.retain(|&other| {
            suits(one, other)
                && self.shape.neighbours(other).any(|cell| cell != one && self.label(cell) == self.label(one))
        });
        others.choose(random).map(|&other| [one, other])
    }

    /// Makes all of the trades, or none. No cell is in two of them.
    fn trade(&mut self, pairs: &[[Cell; 2]]) {
        let swap = |labels: &mut [usize]| pairs.iter().for_each(|[one, other]| labels.swap(one.index(), other.index()));
        swap(&mut self.labels);
        if !pairs.iter().flatten().all(|&cell| self.is_shapely(&self.cells_of(self.label(cell)))) {
            swap(&mut self.labels);
        }
    }

    /// In one piece, and with some body to it: a thin snake is hard to take in at a glance.
    fn is_shapely(&self, cells: &[Cell]) -> bool {
        let mut reached = vec![cells[0]];
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            for other in self.shape.neighbours(cell) {
                if self.label(other) == self.label(cell) && !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == cells.len() && inner_edges(self.shape, cells) >= cells.len() - 1 + (cells.len() - 4) / 3
    }

    fn is_oblong(&self, cells: &[Cell]) -> bool {
        let extent = |axis: fn(&Shape, Cell) -> usize| {
            cells.iter().fold(0_u32, |lines, &cell| lines | 1 << axis(self.shape, cell)).count_ones() as usize
        };
        extent(Shape::row) * extent(Shape::column) == cells.len()
    }

    /// `None` if too many regions are still boxes, or have become rows or columns.
    fn into_rules(self) -> Option<Rules> {
        let side = self.shape.side();
        let oblongs = (0..side).filter(|&label| self.is_oblong(&self.cells_of(label))).count();
        Rules::with_regions(self.shape, &self.labels).ok().filter(|_| oblongs <= side / 6)
    }
}
