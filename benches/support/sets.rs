//! The puzzles to measure on. They are generated, unless `SUDOKU_BENCH_DATA` names a folder with the public sets.

use std::path::{Path, PathBuf};

use super::{run, sudoku};

const DATA: &str = "SUDOKU_BENCH_DATA";

/// A file of this name anywhere in the folder of public sets. Says so if there is such a folder, and it lacks the file.
pub fn public_file(name: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(std::env::var_os(DATA)?);
    assert!(folder.is_dir(), "{DATA}={}: no such folder", folder.display());
    let found = find(&folder, name);
    if found.is_none() {
        eprintln!("{DATA} has no {name}");
    }
    found
}

fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let below = || {
        let entries = std::fs::read_dir(folder).ok()?.flatten();
        entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .filter_map(|entry| find(&entry.path(), name))
            .min()
    };
    Some(folder.join(name)).filter(|file| file.is_file()).or_else(below)
}

/// The lines of a public file, less its comments.
pub fn public_lines(name: &str) -> Option<Vec<String>> {
    let text = std::fs::read_to_string(public_file(name)?).unwrap();
    Some(text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect())
}

/// The same puzzles in every run.
pub fn generate(options: &str) -> Vec<String> {
    let made = run(sudoku(&["generate", "--seed", "1"]).args(options.split(' ')), "");
    assert!(made.succeeded, "generate {options} failed");
    made.out.lines().map(String::from).collect()
}

/// A public list, and how to generate one in its place.
#[derive(Clone, Copy)]
pub struct Set {
    /// Of its rows, and with `.txt` of its public file.
    pub name: &'static str,
    /// Of its rows where it is generated.
    stand_in: &'static str,
    options: &'static str,
    /// So many givens are then taken from each puzzle.
    loosened_by: usize,
    /// The length of a list that hides the start of the process.
    pub list_length: usize,
}

pub const EASY: Set = Set::new("easy", "easy", "--minimal --rating ..2.3 --count 3000", 0, 300_000);
pub const SPARSE: Set = Set::new("17-clue", "20-clue", "--givens 20 --count 200", 0, 200_000);
pub const HARD: Set = Set::new("top1465", "hard", "--minimal --rating 8.3.. --count 150", 0, 45_000);
pub const HARDEST: Set = Set::new("hardest", "hardest", "--rating 9.2.. --count 10", 0, 10_000);
pub const MULTIPLE: Set = Set::new("multiple", "multiple", "--minimal --count 2000", 1, 200_000);
pub const COUNTS: Set = Set::new("counts", "counts", "--minimal --count 200", 2, 1000);
pub const SIXTEEN: Set = Set::new("16-hard", "16-minimal", "--size 16 --minimal --count 100", 0, 100);
pub const TWENTY_FIVE: Set = Set::new("25", "25", "--size 25 --givens 295 --count 10", 0, 10);

/// The puzzle lines of a [`Set`].
pub struct Puzzles {
    pub name: String,
    pub lines: Vec<String>,
    /// Targets are set for the public sets alone.
    pub is_public: bool,
}

impl Set {
    const fn new(
        name: &'static str,
        stand_in: &'static str,
        options: &'static str,
        loosened_by: usize,
        list_length: usize,
    ) -> Self {
        Self { name, stand_in, options, loosened_by, list_length }
    }

    /// `None` unless the row that starts with `job` is wanted.
    pub fn for_job(self, job: &str) -> Option<Puzzles> {
        let names = [self.name.to_owned(), format!("{}, generated", self.stand_in)];
        let [public, generated] = names.map(|name| format!("{job} {name}"));
        if !super::wanted(&public) && !super::wanted(&generated) {
            return None;
        }
        let cells = |line: &String| line.split(' ').next().unwrap().to_owned();
        Some(match public_lines(&format!("{}.txt", self.name)) {
            Some(lines) => Puzzles { name: public, lines: lines.iter().map(cells).collect(), is_public: true },
            None => Puzzles { name: generated, lines: self.generated(), is_public: false },
        })
    }

    pub fn generated(self) -> Vec<String> {
        generate(self.options).iter().map(|line| line.replacen(char::is_alphanumeric, ".", self.loosened_by)).collect()
    }
}

impl Puzzles {
    /// Whole shuffled copies, to at least `length` lines.
    pub fn list(&self, length: usize) -> Vec<String> {
        super::shuffled(&self.lines, length.div_ceil(self.lines.len()))
    }
}

/// Puzzles whose ratings end at `highest`.
pub struct Band {
    pub highest: f64,
    pub lines: Vec<String>,
    /// By Sudoku Explainer. Generated puzzles have none.
    pub ratings: Option<Vec<f64>>,
}

/// The rated puzzles in bands that end at each of `tops`, up to the rating among the arguments if there is one.
pub fn bands(tops: &[f64]) -> Vec<Band> {
    let limit = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(f64::MAX);
    let public = public_lines("rated.txt");
    let band = |(&below, &highest): (&f64, &f64)| {
        let holds = |rating: f64| below < rating && rating <= highest.min(limit);
        let Some(public) = &public else {
            // Puzzles from 9.2 on take a second each to make, and those from 10 on far longer.
            let (low, high, count) = (below + 0.1, highest.min(limit), if below < 9.0 { 200 } else { 5 });
            let options = format!(
                "--minimal --rating {:.1}..{high:.1} --count {count}",
                if below < 9.0 { low } else { low.max(9.2) }
            );
            return (low <= high && low < 9.5).then(|| Band { highest, lines: generate(&options), ratings: None });
        };
        let rated = public
            .iter()
            .filter_map(|line| line.split_once(' '))
            .map(|(line, rating)| (line.to_owned(), rating.parse::<f64>().unwrap()));
        let (lines, ratings): (Vec<_>, Vec<_>) = rated.filter(|&(_, rating)| holds(rating)).unzip();
        (!lines.is_empty()).then_some(Band { highest, lines, ratings: Some(ratings) })
    };
    [0.9].iter().chain(tops).zip(tops).filter_map(band).collect()
}
