//! What the tests of several modules share.

use std::io::Write;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::engine::board::{Alphabet, Classic, DigitSet, Grid, Rules};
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
