mod blocks;
mod documents;
mod lines;
mod properties;
mod stream;
mod su;

use std::fmt::Display;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Entry, Item, ReadOptions, Reader};
use crate::documents::words::say;
use crate::engine::board::{Alphabet, Cell, Digit, Grid, Puzzle, Shape};
use crate::engine::game::Game;
use crate::testing::rng;

const PUZZLE: &str = "1..6......42.78....7...32.5.8.....6....3.15....68..3......5.7.8.1....4...39.84..6";
const SOLVED: &str = "193625847542978613678413295381547962927361584456892371264159738815736429739284156";
const OTHER: &str = "7....2.4.8..4...399.......514...9...28..36.......14..3....5.91.5.97......7.....52";
const SMALL: &str = "..2.....13...23.";

/// Nine regions that are not the boxes.
const REGIONS: &str = "111222333111222333114222333144555666444555666444555666777888999777888999777888999";

fn read_with(text: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Item> {
    Reader::new(text.as_ref(), options).collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<Item> {
    read_with(text, ReadOptions { progress: true, ..ReadOptions::default() })
}

/// Each entry's line or message.
fn shown(items: impl IntoIterator<Item = Item>) -> Vec<String> {
    items
        .into_iter()
        .map(|item| item.map_or_else(|error| error.to_string(), |entry| entry.puzzle().to_string()))
        .collect()
}

#[track_caller]
fn reads_as(text: impl AsRef<[u8]>, expected: &[&str]) {
    assert_eq!(shown(read(&text)), expected, "from:\n{}", String::from_utf8_lossy(text.as_ref()));
}

/// No puzzle comes out, and the first message has `cause`.
#[track_caller]
fn refused(text: impl AsRef<[u8]>, cause: &str) {
    let items = read(&text);
    let is_refused = items.iter().all(Result::is_err);
    let messages = shown(items);
    let text = String::from_utf8_lossy(text.as_ref());
    assert!(
        is_refused && messages.first().is_some_and(|first| first.contains(cause)),
        "{messages:?} from:\n{text:.2000}"
    );
}

#[track_caller]
fn only(text: impl AsRef<[u8]>) -> Entry {
    let [item] = read(text).try_into().expect("one entry");
    item.unwrap()
}

/// A cell of a game as `VALUE/MARKS`, with `!` before a given.
fn cell_of(game: &Game, name: &str) -> String {
    let state = game.position()[game.shape().parse_cell(name).unwrap()];
    let value = game.alphabet().spell(state.value.into_iter().collect());
    format!("{}{value}/{}", if state.given { "!" } else { "" }, game.alphabet().spell(state.marks))
}

fn rows_of(line: &str) -> Vec<&str> {
    let side = line.len().isqrt();
    (0..side).map(|row| &line[row * side..][..side]).collect()
}

/// A line for each row, made from its number and its cells.
fn block<T: Display>(line: &str, row: impl Fn(usize, &str) -> T) -> String {
    rows_of(line).into_iter().zip(1..).map(|(cells, number)| format!("{}\n", row(number, cells))).collect()
}

fn plain_rows(line: &str) -> String {
    block(line, |_, row| row.to_owned())
}

/// The cells in groups of `size`, with `between` them.
fn grouped(cells: &str, size: usize, between: &str) -> String {
    (0..cells.len()).step_by(size).map(|at| &cells[at..at + size]).collect::<Vec<_>>().join(between)
}

/// A line with one of its rows replaced.
fn with_row(line: &str, number: usize, cells: &str) -> String {
    let mut rows = rows_of(line);
    rows[number - 1] = cells;
    rows.concat()
}

/// A full grid, different for each seed.
fn solution(side: usize, seed: u64) -> Grid {
    let shape = Shape::with_side(side).unwrap();
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    digits.shuffle(&mut rng(seed));
    let shift = |row: usize| row % shape.box_height() * shape.box_width() + row / shape.box_height();
    Grid::from_fn(shape, |cell: Cell| Some(digits[(shift(shape.row(cell)) + shape.column(cell)) % side]))
}

/// About `share` of the cells of [`solution`].
fn puzzle(side: usize, alphabet: Alphabet, share: f64, seed: u64) -> Puzzle {
    let (full, mut rng) = (solution(side, seed), rng(seed));
    Puzzle::new(Grid::from_fn(full.shape(), |cell| full.get(cell).filter(|_| rng.random_bool(share))), alphabet)
}
