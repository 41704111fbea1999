//! Seeded grids of every kind.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::engine::board::{Candidates, Cell, Classic, Digit, DigitSet, Grid};
use crate::engine::solver::{Cancel, reference};

fn permutation(length: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.shuffle(rng);
    order
}

/// The same puzzle with its digits, rows and columns in another order.
pub(super) fn shuffled(grid: &Grid, rng: &mut impl Rng) -> Grid {
    let classic = grid.rules().as_classic().unwrap();
    let mut lines = |size: usize| -> Vec<usize> {
        let groups = permutation(classic.side() / size, rng).into_iter();
        groups.flat_map(|group| permutation(size, rng).into_iter().map(move |line| group * size + line)).collect()
    };
    let (rows, columns) = (lines(classic.box_height()), lines(classic.box_width()));
    let digits = permutation(classic.side(), rng);
    Grid::from_fn(classic, |cell| {
        let digit = grid.get(classic.cell(rows[classic.row(cell)], columns[classic.column(cell)]))?;
        Some(Digit::from_index(digits[digit.index()]))
    })
}

pub(super) fn solved(classic: Classic, rng: &mut impl Rng) -> Grid {
    let pattern = Grid::from_fn(classic, |cell| {
        let (row, height) = (classic.row(cell), classic.box_height());
        Some(Digit::from_index(
            (row % height * classic.box_width() + row / height + classic.column(cell)) % classic.side(),
        ))
    });
    let grid = shuffled(&pattern, rng);
    if classic.side() > 12 {
        return grid;
    }
    // Solving a few of its cells afresh breaks the pattern.
    reference::search(&(&thinned(&grid, 0.2, rng)).into(), 1, &Cancel::new()).unwrap().first.unwrap()
}

/// Keeps each digit with the chance `kept`.
pub(super) fn thinned(grid: &Grid, kept: f64, rng: &mut impl Rng) -> Grid {
    Grid::from_fn(grid.rules(), |cell| grid.get(cell).filter(|_| rng.random_bool(kept)))
}

/// A grid with no solution, one or many, as full as the plain solver needs it to be quick.
pub(super) fn any_grid(classic: Classic, rng: &mut impl Rng) -> Grid {
    let least = match classic.side() {
        ..=6 => 0.0,
        9 => 0.22,
        12 => 0.38,
        16 => 0.47,
        _ => 0.58,
    };
    let mut grid = thinned(&solved(classic, rng), least + rng.random_range(0.0..1.0f64).powi(4) * (1.0 - least), rng);
    let cell = Cell::new(rng.random_range(0..classic.cell_count()));
    match rng.random_range(0..6) {
        // It may clash outright.
        0 => grid.set(cell, Some(Digit::from_index(rng.random_range(0..classic.side())))),
        // It clashes with no given, but may with the solution.
        1 | 2 => grid.set(cell, grid.allowed(cell).first()),
        _ => {}
    }
    grid
}

/// A grid's candidates with some struck at random, now and then all of a cell's.
pub(super) fn any_candidates(classic: Classic, rng: &mut impl Rng) -> Candidates {
    let mut candidates = Candidates::from(&any_grid(classic, rng));
    for _ in 0..rng.random_range(0..4) {
        candidates[Cell::new(rng.random_range(0..classic.cell_count()))] -=
            DigitSet::from_bits(rng.random::<u32>() & rng.random::<u32>());
    }
    candidates
}

/// The first box has one cell too few for the digits that its first row and column lack.
pub(super) fn pigeonhole(classic: Classic) -> Grid {
    let (size, mut grid) = (classic.box_width(), Grid::empty(classic));
    for index in 0..=(size - 1) * (size - 1) {
        grid.set(classic.cell(0, size + index), Some(Digit::from_index(index)));
        grid.set(classic.cell(size + index, 0), Some(Digit::from_index(index)));
    }
    grid
}
