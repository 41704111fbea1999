//! sudoku.coach's state: base 32 of zlib of JSON.

use data_encoding::Specification;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::damaged;
use crate::Error;
use crate::documents::formats::entry::Kind;
use crate::documents::formats::json::{self, is_filled};
use crate::documents::formats::limits::Limit;
use crate::documents::formats::lines::line;
use crate::documents::formats::{Item, position, variant};
use crate::engine::board::{Cell, DigitSet, HouseKind, Shape};
use crate::engine::game::Position;

const SITE: &str = "sudoku.coach";

pub(super) fn read(word: &str) -> Option<Item> {
    let (_, packed) = word.split_once("SCv7_32_")?;
    let packed = packed.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
    Some(unpack(packed).and_then(|state| read_state(&state)))
}

fn unpack(packed: &str) -> Result<Value, Error> {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789abcdefghijklmnopqrstuv");
    // Filled up to whole bytes. What follows the end of a zlib stream is not read.
    let whole = packed.to_ascii_lowercase() + &"0".repeat(packed.len().wrapping_neg() % 8);
    let zlib = base32.encoding().ok().and_then(|base32| base32.decode(whole.as_bytes()).ok());
    match decompress_to_vec_zlib_with_limit(&zlib.ok_or_else(|| damaged(SITE))?, Limit::Entry.most()) {
        Ok(bytes) => json::unpacked(&String::from_utf8_lossy(&bytes), damaged(SITE)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Limit::Entry.passed()),
        Err(_) => Err(damaged(SITE)),
    }
}

pub(in crate::documents::formats) fn read_state(state: &Value) -> Item {
    if is_filled(&state["givenConstraints"]) {
        return Err(variant(state["givenConstraints"][0]["type"].as_str().unwrap_or("with constraints")));
    }
    let givens = line::grid(state["givenDigits"].as_str().ok_or_else(|| Error::new("the state has no givenDigits"))?)?;
    let shape = givens.shape();
    if state["gridSize"].as_u64().is_some_and(|side| side != shape.side() as u64) {
        return Err(damaged(SITE));
    }
    if is_filled(&state["regions"]) && !are_boxes(&state["regions"], shape) {
        return Err(variant("jigsaw (its regions are not the boxes)"));
    }
    let mut position = Position::new(&givens);
    if let Some(values) = state["userDigits"].as_str().filter(|values| !values.is_empty()) {
        position::add_values(&mut position, &line::grid(values)?)?;
    }
    masks(&state["userCellCandidates"], shape)?.into_iter().for_each(|(cell, marks)| position[cell].marks = marks);
    masks(&state["userBoxCandidates"], shape)?.into_iter().for_each(|(cell, notes)| position[cell].notes = notes);
    Ok(position::entry(position, Kind::Link))
}

/// Numbers with `-` between them, in which 2 is digit 1.
fn masks(value: &Value, shape: &Shape) -> Result<Vec<(Cell, DigitSet)>, Error> {
    let masks: Vec<u64> = match value {
        Value::String(text) if !text.is_empty() => text.split('-').map(|mask| mask.parse().ok()).collect(),
        Value::Array(masks) => masks.iter().map(Value::as_u64).collect(),
        _ => Some(Vec::new()),
    }
    .filter(|masks| masks.len() <= shape.cell_count())
    .ok_or_else(|| damaged(SITE))?;
    shape.cells().zip(masks).map(|(cell, bits)| Ok((cell, position::mask(bits >> 1, shape)?))).collect()
}

fn are_boxes(regions: &Value, shape: &Shape) -> bool {
    let Ok(mut regions) = serde_json::from_value::<Vec<Vec<usize>>>(regions.clone()) else { return false };
    regions.iter_mut().for_each(|cells| cells.sort_unstable());
    regions.sort_unstable();
    let cells = |number| shape.cells_in(shape.house(HouseKind::Box, number)).iter().map(|cell| cell.index()).collect();
    regions == (0..shape.side()).map(cells).collect::<Vec<Vec<usize>>>()
}
