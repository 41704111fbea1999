//! What the tests of several modules share.

use std::io::Write;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::board::{Alphabet, Grid, Shape};

/// The example of Wikipedia's article: 30 givens, solved by singles.
pub(crate) const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const CLASSIC_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A puzzle line in the alphabet of new puzzles.
pub(crate) fn grid(line: &str) -> Grid {
    let shape = Shape::with_cell_count(line.len()).expect("a whole board");
    Grid::from_line(line, Alphabet::default_for(shape)).expect("symbols of that board")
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
