//! `json`: our own object, those of other programs, and bare arrays.

use serde_json::{Value, json};

use super::{digits, gnome, ipuz, is_filled, no_digit, shape_of_rows};
use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::lines::line;
use crate::documents::formats::links::{coach, fpuzzles};
use crate::documents::formats::symbols::{self, alphabet_named, counted};
use crate::documents::formats::{Item, ReadOptions, position, text, variant};
use crate::engine::board::{Digit, Puzzle, Shape};
use crate::engine::game::{Game, Position};

const GIVENS_KEYS: [&str; 7] = ["givens", "puzzle", "board", "grid", "quizzes", "quiz", "question"];
const VARIANT_KEYS: [&str; 4] = ["cages", "regions", "zones", "constraints"];

/// Reads one puzzle, of whichever program its keys point to.
pub(super) fn read(value: &Value, options: &ReadOptions) -> Item {
    let is_fpuzzles = ["value", "given"].iter().any(|key| {
        let mut cells = value["grid"].as_array().into_iter().flatten().filter_map(Value::as_array).flatten();
        cells.any(|cell| cell.get(key).is_some())
    });
    match value {
        Value::Object(fields) if fields.get("kind").is_some_and(|kind| kind.to_string().contains("ipuz.org")) => {
            ipuz::read(value)
        }
        Value::Object(_) if value["cells"].as_array().is_some_and(|cells| cells.iter().all(Value::is_object)) => {
            gnome::read(value)
        }
        Value::Object(fields) if fields.contains_key("givenDigits") => coach::read_state(value),
        Value::Object(_) if is_fpuzzles => fpuzzles::read_puzzle(value),
        Value::Object(_) => read_object(value, options),
        _ => Ok(Entry::new(board(value, options)?, Kind::Json)),
    }
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found =
        object.as_object().and_then(|fields| fields.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)));
    found.map_or(&Value::Null, |(_, value)| value)
}

fn read_object(object: &Value, options: &ReadOptions) -> Item {
    if let Some(key) = VARIANT_KEYS.iter().find(|key| is_filled(field(object, key))) {
        return Err(variant(key));
    }
    // Beside a puzzle, `givens` may be their count.
    let holds_cells = |value: &&Value| is_filled(value) && !value.is_number();
    let givens = GIVENS_KEYS.iter().map(|key| field(object, key)).find(holds_cells);
    let givens = givens.ok_or_else(|| Error::new("the object has no \"givens\", \"puzzle\", \"board\" or \"grid\""))?;
    if givens.is_object() {
        return read(givens, options);
    }
    let named = field(object, "alphabet").as_str().and_then(alphabet_named);
    let mut options = ReadOptions { alphabet: named.or(options.alphabet), ..*options };
    // The values have more symbols to tell the alphabet by.
    let values = Some(field(object, "values"))
        .filter(|values| is_filled(values))
        .map(|values| board(values, &options))
        .transpose()?;
    options.alphabet = values.as_ref().map(Puzzle::alphabet).or(options.alphabet);
    let puzzle = board(givens, &options)?;
    let shape = puzzle.shape();
    if let Some(size) = field(object, "size")
        .as_u64()
        .filter(|&size| ![shape.side(), shape.cell_count(), shape.box_width()].contains(&(size as usize)))
    {
        return Err(Error::new(format!("the size is {size}, but the cells are those of a {shape:?} board")));
    }
    let (marks, title) = (field(object, "marks"), field(object, "title").as_str().unwrap_or(""));
    if values.as_ref().is_none_or(|values| *values == puzzle)
        && !marks.as_array().is_some_and(|marks| marks.iter().any(is_filled))
    {
        return Ok(Entry::new(puzzle, Kind::Json).noted(title));
    }
    let mut position = Position::new(puzzle.givens());
    values.map_or(Ok(()), |values| position::add_values(&mut position, values.givens()))?;
    add_marks(&mut position, marks)?;
    Ok(Entry::from_game(Game::at(position, puzzle.alphabet()), Kind::Json).noted(title))
}

fn add_marks(position: &mut Position, marks: &Value) -> Result<(), Error> {
    let shape = position.shape();
    let Some(lists) = marks.as_array().filter(|lists| !lists.is_empty()) else { return Ok(()) };
    if lists.len() != shape.cell_count() {
        return Err(Error::new(format!("marks for {}, not {}", counted(lists.len(), "cell"), shape.cell_count())));
    }
    for (cell, list) in shape.cells().zip(lists) {
        position[cell].marks = digits(list, shape)?;
    }
    Ok(())
}

/// The symbols of a list of cells, or of a string of them.
fn symbols_of(cells: &Value) -> Result<Vec<u8>, Error> {
    let symbol = |cell: &Value| match cell {
        Value::Null => Some(symbols::EMPTY),
        Value::Number(number) => symbols::of_number(number.as_u64()?),
        Value::String(text) => symbols::of_field(text),
        _ => None,
    };
    match cells {
        Value::Array(list) => list.iter().map(|cell| symbol(cell).ok_or_else(|| no_digit(cell))).collect(),
        Value::String(row) => {
            let row = text::plain(row);
            // Spaces are blanks where the row is as long as a board is wide.
            let has_blank_spaces = Shape::with_side(row.len()).is_some();
            let signs = row.matches(|sign| has_blank_spaces || !" |".contains(sign));
            signs.map(|sign| symbols::of_field(sign).ok_or_else(|| no_digit(&sign.into()))).collect()
        }
        _ => Err(no_digit(cells)),
    }
}

fn is_cell(value: &Value) -> bool {
    !value.is_array()
        && !value.is_object()
        && value.as_str().is_none_or(|text| text.len() < 4 || symbols::of_field(text).is_some())
}

/// A line, N rows, or N² cells.
fn board(value: &Value, options: &ReadOptions) -> Result<Puzzle, Error> {
    let (shape, symbols) = match value {
        Value::String(text) => return line::puzzle(text, options),
        Value::Array(list) if list.first().is_none_or(is_cell) => {
            let wrong_count = || Error::new(format!("{}, not 81", counted(list.len(), "cell")));
            (Shape::with_cell_count(list.len()).ok_or_else(wrong_count)?, symbols_of(value)?)
        }
        Value::Array(rows) => {
            let rows = rows.iter().map(symbols_of).collect::<Result<Vec<_>, _>>()?;
            (shape_of_rows(&rows.iter().map(Vec::len).collect::<Vec<_>>())?, rows.concat())
        }
        _ => return Err(no_digit(value)),
    };
    symbols::puzzle(&symbols, shape, options.alphabet).map_err(|misfit| Error::new(misfit.cause))
}

/// Whether an element of a list has no more cells than a row.
pub(super) fn could_be_row(value: &Value) -> bool {
    match value {
        Value::Array(cells) => cells.len() <= 26 && cells.first().is_none_or(is_cell),
        Value::String(cells) => cells.chars().filter(|&sign| sign != ' ').count() < 32,
        other => !other.is_object(),
    }
}

/// Whether a list that starts with these elements, up to 17, is one of puzzles.
pub(super) fn is_collection(first: &[Value], options: &ReadOptions) -> bool {
    let is_small_board = |value| {
        symbols_of(value)
            .is_ok_and(|cells| cells.len() == 16 && cells.iter().all(|&symbol| symbols::side_for(symbol) <= 4))
    };
    match first {
        [] => false,
        [element, ..] if !could_be_row(element) => true,
        _ => options.size != Some(16) && first.iter().all(is_small_board),
    }
}

pub(in crate::documents::formats) fn write(game: &Game) -> String {
    let (position, shape, alphabet) = (game.position(), game.shape(), game.alphabet());
    let marks: Vec<Vec<u8>> =
        shape.cells().map(|cell| position[cell].marks.iter().map(Digit::number).collect()).collect();
    let (side, givens, values) = (shape.side(), game.puzzle(), position.values().line(alphabet));
    let named = if side > 9 { format!(r#","alphabet":"{}""#, alphabet.spell(shape.digits())) } else { String::new() };
    format!("{{\"size\":{side},\"givens\":\"{givens}\",\"values\":\"{values}\",\"marks\":{}{named}}}\n", json!(marks))
}
