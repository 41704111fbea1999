//! What the tests of several modules share.

use std::io::Write;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::engine::board::{
    Alphabet, Cell, Classic, Constraint, ConstraintKind, DigitSet, Footprint, Grid, Rules, Shape,
};
use crate::engine::solver::{self, Cancel};

/// The example of Wikipedia's article: 30 givens, solved by singles.
pub(crate) const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const CLASSIC_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A puzzle line in the alphabet of new puzzles.
pub(crate) fn grid(line: &str) -> Grid {
    let classic = Classic::with_side(line.len().isqrt()).expect("a whole board");
    Grid::parse(classic, line, Alphabet::default_for(&classic)).expect("symbols of that board")
}

/// A letter for the region of each cell of a 9×9.
pub(crate) const JIGSAW_REGIONS: &str =
    "AAAABBCCCAAABBBCCCAADBBBBCCDDDEEEFFCDDEEEFFFFDDDEEEFIFGGGHHHFIIGGGGHHIIIGGHHHHIII";

/// One set of each kind of rules that is not classic: upright 6×6, 8×8, upright 10×10, X, jigsaw, jigsaw X, Sukaku.
pub(crate) fn variant_rules() -> Vec<Rules> {
    let nine = Rules::from(Classic::nine());
    let jigsaw = Rules::with_regions(nine.shape(), JIGSAW_REGIONS.as_bytes()).expect("nine regions of nine");
    let (solved, mut rng) = (grid(CLASSIC_SOLVED), rng(0));
    let sukaku =
        nine.and_sukaku(|cell| solved.get(cell).into_iter().collect::<DigitSet>() | DigitSet::from_bits(rng.random()));
    let boxes = [(3, 2), (2, 4), (5, 2)].map(|(height, width)| Rules::with_boxes(height, width).expect("boxes"));
    boxes.into_iter().chain([nine.and_diagonals(), jigsaw.clone(), jigsaw.and_diagonals(), sukaku]).collect()
}

/// A puzzle that has one solution and no given to spare, with that solution.
pub(crate) fn puzzle_under(rules: &Rules, rng: &mut impl Rng) -> (Grid, Grid) {
    let search = |grid: &Grid, limit| solver::search(&grid.into(), limit, &Cancel::new()).expect("not cancelled");
    let (mut cells, mut start) = (rules.cells().collect::<Vec<_>>(), Grid::empty(rules));
    cells.shuffle(rng);
    for &cell in &cells[..rules.side()] {
        start.set(cell, start.allowed(cell).iter().choose(rng));
        if search(&start, 1).count == 0 {
            start.set(cell, None);
        }
    }
    let solution = search(&start, 1).first.expect("rules that can be obeyed");
    let mut givens = solution.clone();
    for cell in cells {
        givens.set(cell, None);
        if search(&givens, 2).count > 1 {
            givens.set(cell, solution.get(cell));
        }
    }
    (givens, solution)
}

pub(crate) fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Straight to standard error, since the harness hides what a passing test prints.
pub(crate) fn say_skipped(why: &str) {
    let _ = writeln!(std::io::stderr(), "skipped: {why}");
}

/// The lines of a public data file in `../shared`, less its comments. Says so where it is absent.
pub(crate) fn shared_lines(name: &str) -> Option<Vec<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    let Ok(text) = std::fs::read_to_string(path) else {
        say_skipped(&format!("../shared/{name} is absent"));
        return None;
    };
    Some(text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect())
}

/// A constraint with random cells and numbers, if those happen to be well formed.
pub(crate) fn any_constraint(shape: &Shape, kind: ConstraintKind, rng: &mut impl Rng) -> Option<Constraint> {
    let side = shape.side() as u32;
    let start = shape.cells().choose(rng)?;
    let mut step = |steps: [(isize, isize); 4]| steps[rng.random_range(0..4)];
    let across = |(down, across): (isize, isize)| {
        shape.ray(shape.ray(start, -down, -across).last().unwrap_or(start), down, across)
    };
    let cells: Vec<Cell> = match kind.footprint() {
        Footprint::Board => Vec::new(),
        Footprint::Cell => vec![start],
        Footprint::Pair => vec![start, shape.neighbours(start).choose(rng)?],
        Footprint::Corner => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .filter_map(|&(down, across)| shape.beside(start, down, across))
            .collect(),
        Footprint::Twins => shape.cells().sample(rng, 2),
        Footprint::Lane => across(step([(0, 1), (0, -1), (1, 0), (-1, 0)])).collect(),
        Footprint::Ray => across(step([(1, 1), (1, -1), (-1, 1), (-1, -1)])).collect(),
        Footprint::Area | Footprint::Line(_) => {
            let mut path = vec![start];
            for _ in 0..rng.random_range(2..8) {
                let next = shape.beside(
                    path[path.len() - 1],
                    isize::from(rng.random_range(-1..=1_i8)),
                    isize::from(rng.random_range(-1..=1_i8)),
                );
                path.extend(next.filter(|next| !path.contains(next)));
            }
            path
        }
    };
    let numbers: Vec<u32> = match kind {
        ConstraintKind::Sukaku => shape
            .cells()
            .map(|cell| shape.digits().bits() & !(u32::from(cell == start) << rng.random_range(0..side)))
            .collect(),
        ConstraintKind::Quadruple => (0..rng.random_range(1..4)).map(|_| rng.random_range(1..=side)).collect(),
        ConstraintKind::Xv => vec![5 * rng.random_range(1..=2)],
        ConstraintKind::Arrow => vec![1 + u32::from(rng.random_bool(0.2))],
        ConstraintKind::Difference
        | ConstraintKind::Ratio
        | ConstraintKind::Whispers
        | ConstraintKind::Lockout
        | ConstraintKind::Skyscraper => vec![rng.random_range(1..=side / 2 + 1)],
        _ => vec![rng.random_range(0..=side * cells.len() as u32 * 2 / 3)],
    };
    Constraint::new(shape, kind, cells.clone(), numbers).or_else(|_| Constraint::new(shape, kind, cells, [])).ok()
}

/// A random constraint that `solution` obeys, if a few tries find one.
pub(crate) fn constraint_obeyed_by(solution: &Grid, kind: ConstraintKind, rng: &mut impl Rng) -> Option<Constraint> {
    let is_obeyed = |constraint: &Constraint| {
        solution.clone().under(solution.rules().and([constraint.clone()])).is_some_and(|grid| grid.is_solved())
    };
    let tries = if kind.footprint() == Footprint::Board { 2 } else { 30 };
    (0..tries).filter_map(|_| any_constraint(solution.shape(), kind, rng)).find(is_obeyed)
}
