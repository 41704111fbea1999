//! JSON, and the arrays of Python, NumPy and C that look like it.

mod extent;
mod gnome;
pub(super) mod ipuz;
mod literal;
pub(super) mod object;

use serde_json::Value;

pub(super) use extent::{Extent, opening};
use literal::Parser;

use super::limits::Limit;
use super::symbols::counted;
use super::{Item, ReadOptions, position};
use crate::Error;
use crate::engine::board::{Digit, DigitSet, Shape};

/// The puzzles of one document. A list of them is parsed one at a time, so that a long one takes little memory.
pub(super) struct Document {
    parser: Parser,
    options: ReadOptions,
    place: Place,
}

enum Place {
    Start,
    InList,
    End,
}

impl Document {
    /// `text` starts at `line` of its input, and its value at byte `start`.
    pub(super) fn new(text: String, start: usize, line: usize, options: ReadOptions) -> Self {
        Self { parser: Parser::new(text, start, line), options, place: Place::Start }
    }

    fn next_value(&mut self) -> Result<Option<(usize, Value)>, Error> {
        match std::mem::replace(&mut self.place, Place::End) {
            Place::End => return Ok(None),
            Place::Start if !self.enter_collection()? => return self.parser.entry().map(Some),
            Place::Start | Place::InList => {}
        }
        if !self.parser.has_element()? {
            return Ok(None);
        }
        let element = self.parser.entry()?;
        self.place = Place::InList;
        Ok(Some(element))
    }

    /// Steps into the document's list, if its elements are puzzles and not rows or cells.
    fn enter_collection(&mut self) -> Result<bool, Error> {
        let start = self.parser.mark();
        if self.parser.enter_collection()? {
            let inside = self.parser.mark();
            let mut first = Vec::new();
            while first.len() <= 16 && self.parser.has_element()? {
                first.push(self.parser.entry()?.1);
                if !object::could_be_row(&first[0]) {
                    break;
                }
            }
            if object::is_collection(&first, &self.options) {
                self.parser.rewind(inside);
                return Ok(true);
            }
        }
        self.parser.rewind(start);
        Ok(false)
    }
}

impl Iterator for Document {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        Some(self.next_value().transpose()?.and_then(|(line, value)| {
            object::read(&value, &self.options).map(|entry| entry.at_line(line)).map_err(|error| error.at_line(line))
        }))
    }
}

/// Parses the JSON that a link held.
pub(super) fn unpacked(text: &str, damaged: Error) -> Result<Value, Error> {
    let parsed = Parser::new(text.to_owned(), 0, 1).entry();
    parsed
        .map(|(_, value)| value)
        .map_err(|error| if Limit::caused(&error) { Error::new(error.kind()) } else { damaged })
}

/// Whether a value says anything.
pub(super) fn is_filled(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(list) => !list.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

/// The board and the cells of N lists of N.
pub(super) fn square(rows: &Value) -> Result<(&'static Shape, Vec<&Value>), Error> {
    let rows: Option<Vec<&Vec<Value>>> = rows.as_array().and_then(|rows| rows.iter().map(Value::as_array).collect());
    let rows = rows.ok_or_else(|| Error::new("the cells are not a list of rows"))?;
    let shape = shape_of_rows(&rows.iter().map(|row| row.len()).collect::<Vec<_>>())?;
    Ok((shape, rows.into_iter().flatten().collect()))
}

/// The board whose rows have these lengths.
fn shape_of_rows(lengths: &[usize]) -> Result<&'static Shape, Error> {
    let usual =
        lengths.iter().take(3).copied().filter_map(Shape::with_side).max_by_key(|shape| shape.side() == lengths.len());
    let shape = usual.map_or_else(|| position::shape(lengths.len() as u64), Ok)?;
    let side = shape.side();
    match lengths.iter().position(|&length| length != side) {
        Some(row) => Err(Error::new(format!("row {} has {}, not {side}", row + 1, counted(lengths[row], "cell")))),
        None if lengths.len() != side => Err(Error::new(format!("{}, not {side}", counted(lengths.len(), "row")))),
        None => Ok(shape),
    }
}

/// A digit by its number, bare or quoted.
pub(super) fn digit(value: &Value, shape: &Shape) -> Result<Option<Digit>, Error> {
    let quoted = || value.as_str()?.parse().ok().filter(|number: &f64| number.fract() == 0.0 && *number >= 0.0);
    let number = value.as_u64().or_else(|| Some(quoted()? as u64)).or((!is_filled(value)).then_some(0));
    position::digit(number.ok_or_else(|| no_digit(value))?, shape)
}

/// A list of digits, which may be absent.
pub(super) fn digits(list: &Value, shape: &Shape) -> Result<DigitSet, Error> {
    match list {
        Value::Array(list) => list.iter().map(|each| digit(each, shape)?.ok_or_else(|| no_digit(each))).collect(),
        _ if is_filled(list) => Err(Error::new("a cell's marks are not a list")),
        _ => Ok(DigitSet::EMPTY),
    }
}

fn no_digit(value: &Value) -> Error {
    Error::new(format!("{:.24} is no digit or blank", value.to_string()))
}
