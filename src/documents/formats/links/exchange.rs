//! `link`: Sudoku Exchange's `s=`, in full or in its short form.

use super::damaged;
use crate::documents::formats::Item;
use crate::documents::formats::entry::{Entry, Kind};
use crate::engine::board::{Grid, Puzzle};
use crate::engine::game::Game;

/// A character's place here is ten times the blanks that follow, plus the digit.
const SHORT: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// `None` unless the address has the short form.
pub(super) fn read(address: &str) -> Option<Item> {
    let (_, query) = address.split_once("sudokuexchange")?;
    let short = query.split(['?', '&', '#']).find_map(|part| part.strip_prefix("s="))?;
    if short.len() >= 81 || short.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let givens = expand(short.trim_end_matches('.')).ok_or_else(|| damaged("Sudoku Exchange"));
    Some(givens.map(|givens| Entry::new(Puzzle::from_givens(givens), Kind::Link)))
}

fn expand(short: &str) -> Option<Grid> {
    let mut numbers = Vec::new();
    for sign in short.chars() {
        let place = SHORT.find(sign)?;
        numbers.push((place % 10) as u8);
        numbers.resize(numbers.len() + place / 10, 0);
    }
    Grid::from_numbers(numbers).filter(|givens| givens.shape().side() == 9)
}

pub(in crate::documents::formats) fn write(game: &Game) -> String {
    format!("https://sudokuexchange.com/play/?s={}\n", game.puzzle().to_string().replace('.', "0"))
}
