//! Making variant puzzles.
//!
//! A full grid is found under the rules for the whole board (`ground`, `regions`). Cages, lines and spots that it obeys
//! are drawn on it (`cages`, `lines`, `spots`). Then `workbench` lets the rater solve it, and mends it where the rater
//! stalls, until it is as hard as its level asks (`grade`).

mod cages;
mod grade;
mod ground;
mod lines;
mod regions;
mod samples;
mod spots;
mod style;
mod workbench;

pub(super) use grade::Grade;
pub(crate) use grade::variant_level;
pub(super) use ground::has_no_grid;
pub(crate) use style::{Mix, Style};
use workbench::Workbench;

use super::{Dealt, Random, Symmetry};
use crate::engine::board::{Cell, Classic, Constraint, ConstraintKind, Grid, Level, Shape};
use crate::engine::solver::{Cancel, Cancelled};

/// Some full grids are slow to find, so each is drawn on several times.
const TRIES_ON_A_GRID: usize = 4;

/// A puzzle on one new full grid, if it yields any.
pub(super) fn attempt(
    board: Classic,
    mix: Mix,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Option<Dealt>, Cancelled> {
    let Some(solution) = ground::solution(board, mix, random, cancel)? else { return Ok(None) };
    let grade = Grade::of(board, mix, level);
    for _ in 0..TRIES_ON_A_GRID {
        if let Some(dealt) = Workbench::new(&solution, mix, &grade, symmetry, random, cancel).finish()? {
            return Ok(Some(dealt));
        }
    }
    Ok(None)
}

fn clue(shape: &Shape, kind: ConstraintKind, cells: &[Cell], numbers: &[u32]) -> Constraint {
    Constraint::new(shape, kind, cells, numbers).expect("the setter draws only well-formed clues")
}

fn number_at(solution: &Grid, cell: Cell) -> u32 {
    solution.numbers()[cell.index()].into()
}

/// What `count` cells of a 9×9 come to on this board.
fn scaled(count: usize, shape: &Shape) -> usize {
    (count * shape.cell_count()).div_ceil(81)
}

/// The pairs of `cells` that share an edge: the more, the more compact their shape.
fn inner_edges(shape: &Shape, cells: &[Cell]) -> usize {
    cells.iter().flat_map(|&cell| shape.neighbours(cell)).filter(|other| cells.contains(other)).count() / 2
}
