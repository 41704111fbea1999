//! `ipuz`: the open puzzle format's Sudoku.

use serde_json::{Value, json};

use super::{digit, is_filled, no_digit, square};
use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::symbols::{alphabet_named, is_blank_sign};
use crate::documents::formats::{Item, position, variant};
use crate::engine::board::{Alphabet, Digit, Grid, Shape};
use crate::engine::game::{Game, Position};

pub(super) fn read(puzzle: &Value) -> Item {
    check_kind(puzzle)?;
    let (shape, _) = square(&puzzle["puzzle"])?;
    let charset = puzzle["charset"].as_str().filter(|charset| charset.chars().count() == shape.side());
    let reader = Cells { shape, charset, empty: &puzzle["empty"] };
    let mut position = Position::new(&reader.grid(&puzzle["puzzle"], "given")?);
    if is_filled(&puzzle["saved"]) {
        position::add_values(&mut position, &reader.grid(&puzzle["saved"], "guess")?)?;
    }
    let alphabet =
        charset.and_then(alphabet_named).filter(|_| shape.side() > 9).unwrap_or(Alphabet::default_for(shape));
    Ok(Entry::from_game(Game::at(position, alphabet), Kind::Ipuz).noted(puzzle["title"].as_str().unwrap_or("")))
}

fn check_kind(puzzle: &Value) -> Result<(), Error> {
    let kinds = puzzle["kind"].as_array().map_or(std::slice::from_ref(&puzzle["kind"]), Vec::as_slice);
    for (_, kind) in kinds.iter().filter_map(|kind| kind.as_str()?.split_once("ipuz.org/")) {
        match kind.split('#').next().unwrap_or(kind).trim_end_matches('/') {
            "sudoku" => {}
            other if other.starts_with("sudoku/") => return Err(variant(&other["sudoku/".len()..])),
            other => return Err(Error::new(format!("this ipuz file holds a {other:.40}, not a Sudoku"))),
        }
    }
    match ["cages", "zones"].into_iter().find(|key| is_filled(&puzzle[key])) {
        Some(key) => Err(variant(&format!("with {key}"))),
        None if puzzle["boxes"] == false => Err(variant("without boxes")),
        None => Ok(()),
    }
}

struct Cells<'a> {
    shape: &'static Shape,
    charset: Option<&'a str>,
    empty: &'a Value,
}

impl Cells<'_> {
    /// A cell that is an object has its digit under `key`.
    fn grid(&self, rows: &Value, key: &str) -> Result<Grid, Error> {
        let (shape, cells) = square(rows)?;
        let mut grid = Grid::empty(shape);
        for (cell, value) in shape.cells().zip(cells) {
            let digit = self.digit(if value.is_object() { &value[key] } else { value })?;
            grid.set(cell, digit.filter(|digit| digit.index() < shape.side()));
        }
        Ok(grid)
    }

    fn digit(&self, value: &Value) -> Result<Option<Digit>, Error> {
        let spelled = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let text = spelled(value);
        let empty = if self.empty.is_null() { "0".into() } else { spelled(self.empty) };
        if value.is_null() || text == empty || text.bytes().all(is_blank_sign) {
            return Ok(None);
        }
        let in_charset =
            |charset: &str| charset.matches(|_| true).position(|symbol| symbol.eq_ignore_ascii_case(&text));
        match self.charset.and_then(in_charset) {
            Some(index) => Ok(Some(Digit::from_index(index))),
            None if value.is_boolean() => Err(no_digit(value)),
            None => digit(value, self.shape),
        }
    }
}

pub(in crate::documents::formats) fn write(game: &Game) -> String {
    let (position, shape, alphabet) = (game.position(), game.shape(), game.alphabet());
    // Where 0 is a digit, it cannot be the blank.
    let empty = if alphabet == Alphabet::FromZero { json!(".") } else { json!(0) };
    let cell = |&number: &u8| match Digit::new(number) {
        None => empty.clone(),
        Some(digit) if shape.side() > 9 => json!(alphabet.symbol(digit)),
        Some(_) => json!(number),
    };
    let rows = |grid: Grid| {
        grid.numbers().chunks(shape.side()).map(|row| row.iter().map(cell).collect::<Value>()).collect::<Value>()
    };
    let mut puzzle = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "charset": alphabet.spell(shape.digits()),
        "empty": empty,
        "boxes": true,
        "puzzle": rows(position.givens()),
    });
    if position.values() != position.givens() {
        puzzle["saved"] = rows(position.values());
    }
    format!("{puzzle}\n")
}
