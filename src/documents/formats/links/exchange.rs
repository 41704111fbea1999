//! `link`: Sudoku Exchange's `s=`, in full or in its short form.

use crate::documents::formats::{Entry, Fault, Item, Kind};
use crate::engine::board::{Classic, Grid, Puzzle};

/// A character's place here is ten times the blanks that follow, plus the digit.
const SHORT: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// `None` unless the address has the short form.
pub(super) fn read(address: &str) -> Option<Item> {
    let (_, query) = address.split_once("sudokuexchange")?;
    let short = query.split(['?', '&', '#']).find_map(|part| part.strip_prefix("s="))?;
    if short.len() >= 81 || short.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let givens =
        expand(short.trim_end_matches('.')).ok_or_else(|| Fault::DamagedLink { site: "Sudoku Exchange" }.into());
    Some(givens.map(|givens| Entry::new(Puzzle::from_givens(givens), Kind::Link)))
}

fn expand(short: &str) -> Option<Grid> {
    let mut numbers = Vec::new();
    for sign in short.chars() {
        let place = SHORT.find(sign)?;
        numbers.push((place % 10) as u8);
        numbers.resize(numbers.len() + place / 10, 0);
    }
    Grid::new(Classic::nine(), numbers)
}

pub(crate) fn write(line: &str) -> String {
    format!("https://sudokuexchange.com/play/?s={}\n", line.replace('.', "0"))
}
