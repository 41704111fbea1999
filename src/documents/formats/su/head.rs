//! The lines of a saved game, and those at its head, which give the puzzle.
//!
//! A classic game starts with its line of cells, and is of version 1. Any other is of version 2, and starts
//! ```text
//! VARIANT..3.5…
//! rules boxes=3x2 x
//! ```
//! The first release takes any line of cells for a classic puzzle, whatever stands beside it. A word that is joined
//! to the cells is what makes it refuse them.

use super::messages::BadGame;
use crate::Error;
use crate::documents::formats::lines::line;
use crate::documents::formats::symbols::alphabet_named;
use crate::documents::formats::{ReadOptions, rules_text};
use crate::engine::board::{Alphabet, Grid, Puzzle, Rules, Shape};

const VARIANT: &str = "VARIANT";

/// A line that is not empty, cut at its first space.
#[derive(Clone, Copy)]
pub(super) struct KeyLine<'a> {
    pub(super) line: usize,
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

/// The lines with their numbers. A run of empty ones is passed in one go, as a file may hold millions.
pub(super) fn key_lines(mut rest: &str, mut next_line: usize) -> impl Iterator<Item = KeyLine<'_>> + Clone {
    let filled = std::iter::from_fn(move || {
        let (blank, filled) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
        let line = next_line + blank.bytes().filter(|&byte| byte == b'\n').count();
        let (text, after) = filled.split_once('\n').unwrap_or((filled, ""));
        (rest, next_line) = (after, line + 1);
        (!text.is_empty()).then_some((text, line))
    });
    filled.filter_map(|(text, line)| {
        let text = text.trim_start_matches(['\u{feff}', '>', ' ']).trim();
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        (!key.is_empty()).then_some(KeyLine { line, key, value: value.trim_start() })
    })
}

/// Whether this is the first line of a saved game that is not classic.
pub(in crate::documents::formats) fn opens_variant(line: &[u8]) -> bool {
    let is_cell = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'.';
    line.trim_ascii()
        .strip_prefix(VARIANT.as_bytes())
        .is_some_and(|cells| cells.len() >= 16 && cells.iter().all(is_cell))
}

pub(super) fn version_for(rules: &Rules) -> u64 {
    if rules.as_classic().is_some() { 1 } else { 2 }
}

/// Whether a later release wrote this saved game.
pub(crate) fn is_newer(text: &str) -> bool {
    let mut lines = key_lines(text, 1);
    let newest = if lines.next().is_some_and(|first| opens_variant(first.key.as_bytes())) { 2 } else { 1 };
    lines
        .find(|line| line.key == "version")
        .is_some_and(|line| line.value.parse().is_ok_and(|version: u64| version > newest))
}

/// The givens or the solution, as one word.
pub(super) fn write_grid(grid: &Grid, alphabet: Alphabet) -> String {
    let prefix = if grid.rules().as_classic().is_some() { "" } else { VARIANT };
    format!("{prefix}{}", grid.line(alphabet))
}

pub(super) fn read_grid(word: &str, rules: &Rules, alphabet: Alphabet) -> Option<Grid> {
    Grid::parse(rules, word.strip_prefix(VARIANT).unwrap_or(word), alphabet)
}

pub(super) fn write(givens: &Grid, alphabet: Alphabet) -> String {
    let (cells, rules) = (write_grid(givens, alphabet), rules_text::write_whole(givens.rules()));
    if rules.is_empty() { format!("{cells}\n") } else { format!("{cells}\nrules {}\n", rules.join(" ")) }
}

/// The puzzle that `first` begins. Takes its line of rules, if it needs one, from the `rest` of the file.
pub(super) fn read<'a>(
    first: KeyLine<'a>,
    rest: &mut (impl Iterator<Item = KeyLine<'a>> + Clone),
    options: &ReadOptions,
) -> Result<Puzzle, Error> {
    let named = || rest.clone().find(|line| line.key == "alphabet").and_then(|line| alphabet_named(line.value));
    let named = (first.key.len() >= 100).then(named).flatten();
    if !opens_variant(first.key.as_bytes()) {
        let options = ReadOptions { alphabet: named.or(options.alphabet), ..*options };
        return line::puzzle(first.key, &options).map_err(|error| error.at_line(first.line));
    }
    let bad_givens = || Error::new(BadGame::Givens).at_line(first.line);
    let shape = Shape::of((first.key.len() - VARIANT.len()).isqrt()).ok_or_else(bad_givens)?;
    let stated = rest.next().filter(|line| line.key == "rules" && !line.value.is_empty());
    let stated = stated.ok_or_else(|| Error::new(BadGame::NoRules).at_line(first.line + 1))?;
    let rules = rules_text::read(shape, stated.value.split_whitespace()).map_err(|error| error.at_line(stated.line))?;
    let alphabets = match named {
        _ if shape.side() <= 9 => vec![Alphabet::FromOne],
        Some(named) => vec![named],
        None => vec![Alphabet::FromA, Alphabet::FromOne, Alphabet::FromZero],
    };
    let puzzle = |alphabet| Some(Puzzle::new(read_grid(first.key, &rules, alphabet)?, alphabet));
    alphabets.into_iter().find_map(puzzle).ok_or_else(bad_givens)
}
