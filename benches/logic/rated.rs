//! What the benchmarks of the rater and the Tutor share: the rated puzzles, and the program.

use std::path::Path;
use std::process::Command;

pub struct Puzzle {
    pub line: String,
    /// By Sudoku Explainer.
    pub rating: f64,
}

/// The puzzles up to the rating in the arguments, if there is one. Says so where they are absent.
pub fn load() -> Option<Vec<Puzzle>> {
    let name = "../shared/data/logic/rated.txt";
    let Ok(text) = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)) else {
        eprintln!("skipped: {name} is absent");
        return None;
    };
    let highest = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(f64::MAX);
    let entries = text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split_once(' '));
    let puzzles = entries.map(|(line, rating)| Puzzle { line: line.into(), rating: rating.parse().unwrap() });
    Some(puzzles.filter(|puzzle| puzzle.rating <= highest).collect())
}

pub fn sudoku() -> Command {
    Command::new(env!("CARGO_BIN_EXE_sudoku"))
}
