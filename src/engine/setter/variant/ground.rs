//! A random full grid under the rules that hold all over the board.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Mix, Style, clue, regions};
use crate::engine::board::{Cell, Classic, Constraint, ConstraintKind, Grid, Rules, Shape};
use crate::engine::setter::Random;
use crate::engine::setter::fill::full_grid;
use crate::engine::solver::{self, Cancel, Cancelled};

/// The guesses that a search from random digits may take at first. It doubles each time that some of them go.
const FIRST_GUESSES: u64 = 500;
/// Regions that are not filled within so many guesses are not worth more: others are quickly drawn.
const GUESSES_FOR_REGIONS: u64 = 600;
/// What is shown within so many guesses is shown at once.
const GUESSES_FOR_PROOF: u64 = 20_000;

pub(super) fn solution(
    board: Classic,
    mix: Mix,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Option<Grid>, Cancelled> {
    let rules = board_rules(board.into(), mix);
    if mix.board_rules() == Style::Jigsaw.into() && board.side() <= 9 {
        let jigsaw = regions::symmetric(board, random);
        return jigsaw.map_or(Ok(None), |jigsaw| fill_regions(&jigsaw, random, cancel));
    }
    let filled =
        if rules.as_classic().is_some() { Some(full_grid(board, random)) } else { fill(&rules, random, cancel)? };
    if !mix.contains(Style::Jigsaw) {
        return Ok(filled);
    }
    // Few sets of regions can be filled on a large board or under further rules, so there the digits come first.
    Ok(filled.and_then(|grid| {
        let jigsaw = regions::around(&grid, random)?;
        grid.under(board_rules(jigsaw, mix))
    }))
}

/// Whether a short search shows that no full grid with the usual boxes obeys the mix.
pub(in crate::engine::setter) fn has_no_grid(board: Classic, mix: Mix) -> bool {
    // Each variant alone has grids on all its sides.
    mix.board_rules().styles().count() > 1 && {
        let empty = Grid::empty(board_rules(board.into(), mix));
        let found = solver::search_within(&(&empty).into(), 1, GUESSES_FOR_PROOF, &Cancel::new());
        matches!(found, Ok(Some(found)) if found.count == 0)
    }
}

pub(super) fn board_rules(boxes: Rules, mix: Mix) -> Rules {
    let shape = boxes.shape();
    let everywhere = [Style::AntiKnight, Style::AntiKing, Style::NonConsecutive];
    let mut constraints: Vec<Constraint> = everywhere
        .into_iter()
        .filter(|&style| mix.contains(style))
        .map(|style| clue(shape, style.kinds()[0], &[], &[]))
        .collect();
    if mix.contains(Style::Windoku) {
        constraints.extend([(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| window(shape, top, left)));
    }
    boxes.with_diagonals([mix.contains(Style::X); 2]).and(constraints)
}

fn window(shape: &Shape, top: usize, left: usize) -> Constraint {
    let cells: Vec<Cell> = (0..9).map(|place| shape.cell(top + place / 3, left + place % 3)).collect();
    clue(shape, ConstraintKind::ExtraRegion, &cells, &[])
}

/// The solver always finds the same grid, so it starts from some random digits. Strict rules bear only a few.
fn fill(rules: &Rules, random: &mut Random, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    let (mut count, mut guesses) = (rules.side(), FIRST_GUESSES);
    while count > 0 {
        let start = scatter(rules, count, random);
        if let Some(grid) = solver::search_within(&(&start).into(), 1, guesses, cancel)?.and_then(|found| found.first) {
            return Ok(Some(grid));
        }
        (count, guesses) = (count * 3 / 4, guesses * 2);
    }
    Ok(None)
}

fn scatter(rules: &Rules, count: usize, random: &mut Random) -> Grid {
    let mut grid = Grid::empty(rules);
    for _ in 0..count {
        let cell = Cell::new(random.random_range(0..rules.cell_count() as u32) as usize);
        grid.set(cell, grid.allowed(cell).iter().choose(random));
    }
    grid
}

/// Any order of digits in one house is as good as another, so it cannot spoil the search.
fn fill_regions(rules: &Rules, random: &mut Random, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    let mut digits: Vec<_> = rules.digits().iter().collect();
    digits.shuffle(random);
    let mut start = Grid::empty(rules);
    let house = rules.houses().choose(random).map_or(&[][..], |house| rules.cells_in(house));
    house.iter().zip(digits).for_each(|(&cell, digit)| start.set(cell, Some(digit)));
    Ok(solver::search_within(&(&start).into(), 1, GUESSES_FOR_REGIONS, cancel)?.and_then(|found| found.first))
}
