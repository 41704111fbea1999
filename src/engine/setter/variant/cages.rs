//! A killer's cages: they cover the board, each in one piece, and none has just one cell.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{clue, inner_edges, number_at};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Grid, Level};
use crate::engine::setter::Random;

/// Cutting may strand a cell. It is then begun again, so many times at most.
const TRIES: usize = 20;

pub(super) struct Cutter<'a> {
    solution: &'a Grid,
    /// The sizes to draw from.
    sizes: &'static [usize],
    /// Each cage is the most telling one of so many.
    choices: usize,
    largest: usize,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(solution: &'a Grid, level: Level) -> Self {
        let (sizes, choices, largest): (&[usize], _, usize) = match level {
            Level::Easy => (&[2, 2, 2, 3, 3], 2, 4),
            Level::Medium => (&[2, 2, 3, 3, 3, 4], 3, 5),
            Level::Hard => (&[2, 2, 3, 3, 3, 4, 4, 5], 2, 5),
            Level::Impossible => (&[2, 2, 3, 3, 3, 4, 4, 5], 2, 6),
        };
        // A large board has so many more combinations that its cages must be the more telling.
        let side = solution.shape().side();
        Self { solution, sizes, choices: choices + side.saturating_sub(9), largest: largest.min(side - 1) }
    }

    /// Cages that cover just these cells.
    pub(super) fn cut(&self, cells: &[Cell], random: &mut Random) -> Option<Vec<Constraint>> {
        let cages = (0..TRIES).find_map(|_| self.try_cut(cells, random))?;
        Some(cages.iter().map(|cells| self.cage(cells)).collect())
    }

    /// `clues`, with the cage of `cell` and one or two beside it cut anew.
    pub(super) fn recut(&self, clues: &[Constraint], cell: Cell, random: &mut Random) -> Option<Vec<Constraint>> {
        let (mut rest, mut cells) = (clues.to_vec(), Vec::new());
        cells.extend(take_cage(&mut rest, cell)?.cells());
        for _ in 0..*[1, 2, 2].choose(random)? {
            let beside = self.any_beside(&cells, random)?;
            cells.extend(take_cage(&mut rest, beside)?.cells());
        }
        let cages = self.cut(&cells, random).filter(|cages| !cages.iter().all(|cage| clues.contains(cage)))?;
        rest.extend(cages);
        Some(rest)
    }

    /// `clues`, with the cage of `cell` joined to one beside it.
    pub(super) fn join(&self, clues: &[Constraint], cell: Cell, random: &mut Random) -> Option<Vec<Constraint>> {
        let mut rest = clues.to_vec();
        let mut cells = take_cage(&mut rest, cell)?.cells().to_vec();
        for &other in take_cage(&mut rest, self.any_beside(&cells, random)?)?.cells() {
            self.has_room(&cells, other).then(|| cells.push(other))?;
        }
        rest.push(self.cage(&cells));
        self.is_shapely(&cells).then_some(rest)
    }

    fn try_cut(&self, cells: &[Cell], random: &mut Random) -> Option<Vec<Vec<Cell>>> {
        let shape = self.solution.shape();
        let (mut open, mut is_open) = (cells.to_vec(), vec![false; shape.cell_count()]);
        open.iter().for_each(|cell| is_open[cell.index()] = true);
        open.shuffle(random);
        let mut cages: Vec<Vec<Cell>> = Vec::new();
        // The most hemmed-in cell goes first, before it is stranded.
        let ways_out =
            |cell: Cell, is_open: &[bool]| shape.neighbours(cell).filter(|other| is_open[other.index()]).count();
        while let Some(first) = open.iter().copied().min_by_key(|&cell| ways_out(cell, &is_open)) {
            let size = self.largest.min(*self.sizes.choose(random)?);
            let grown = (0..self.choices).map(|_| self.grow(first, size, &is_open, random));
            let cage = grown.min_by_key(|cage| (size - cage.len(), self.slack(cage)))?;
            cage.iter().for_each(|cell| is_open[cell.index()] = false);
            open.retain(|cell| is_open[cell.index()]);
            if cage.len() > 1 {
                cages.push(cage);
                continue;
            }
            let touches = |cage: &[Cell]| shape.neighbours(first).any(|cell| cage.contains(&cell));
            let takes = |cage: &[Cell]| self.has_room(cage, first) && self.is_shapely(&[cage, &[first]].concat());
            cages.iter_mut().filter(|cage| touches(cage) && takes(cage)).min_by_key(|cage| cage.len())?.push(first);
        }
        Some(cages)
    }

    fn grow(&self, first: Cell, size: usize, is_open: &[bool], random: &mut Random) -> Vec<Cell> {
        let mut cage = vec![first];
        while cage.len() < size {
            // A cell that touches the cage twice is listed twice, which favours compact shapes.
            let beside = cage.iter().flat_map(|&cell| self.solution.shape().neighbours(cell));
            let mut options: Vec<Cell> =
                beside.filter(|&cell| is_open[cell.index()] && self.has_room(&cage, cell)).collect();
            options.retain(|&cell| self.is_shapely(&[&cage[..], &[cell]].concat()));
            let Some(&cell) = options.choose(random) else { break };
            cage.push(cell);
        }
        cage
    }

    fn has_room(&self, cage: &[Cell], cell: Cell) -> bool {
        cage.len() < self.largest && cage.iter().all(|&other| self.solution.get(other) != self.solution.get(cell))
    }

    /// From five cells up a cage has a block of four, or else fits into three rows and columns.
    fn is_shapely(&self, cage: &[Cell]) -> bool {
        let shape = self.solution.shape();
        let is_near = |one, other| {
            shape.row(one).abs_diff(shape.row(other)) < 3 && shape.column(one).abs_diff(shape.column(other)) < 3
        };
        cage.len() < 5
            || inner_edges(shape, cage) >= cage.len()
            || cage.iter().all(|&one| cage.iter().all(|&other| is_near(one, other)))
    }

    /// How far the sum is from the least or the greatest that so many cells can have. The nearer, the more it tells.
    fn slack(&self, cage: &[Cell]) -> u32 {
        let (count, side) = (cage.len() as u32, self.solution.shape().side() as u32);
        let above_least = self.sum(cage) - count * (count + 1) / 2;
        above_least.min(count * (side - count) - above_least)
    }

    fn any_beside(&self, cells: &[Cell], random: &mut Random) -> Option<Cell> {
        let beside = cells.iter().flat_map(|&cell| self.solution.shape().neighbours(cell));
        beside.filter(|cell| !cells.contains(cell)).collect::<Vec<_>>().choose(random).copied()
    }

    fn sum(&self, cage: &[Cell]) -> u32 {
        cage.iter().map(|&cell| number_at(self.solution, cell)).sum()
    }

    fn cage(&self, cells: &[Cell]) -> Constraint {
        clue(self.solution.shape(), ConstraintKind::Cage, cells, &[self.sum(cells)])
    }
}

fn take_cage(clues: &mut Vec<Constraint>, cell: Cell) -> Option<Constraint> {
    let index = clues.iter().position(|clue| clue.kind() == ConstraintKind::Cage && clue.cells().contains(&cell))?;
    Some(clues.swap_remove(index))
}
