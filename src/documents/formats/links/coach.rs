//! sudoku.coach's state: base 32 of zlib of JSON.

use data_encoding::Specification;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::Error;
use crate::documents::formats::lines::line;
use crate::documents::formats::tree::stated;
use crate::documents::formats::{Entry, Fault, Form, Item, Kind, Limit, Node, Unread, json, position, variants};
use crate::engine::board::{Cell, DigitSet, Shape};
use crate::engine::game::Position;

const DAMAGED: Fault = Fault::DamagedLink { site: "sudoku.coach" };

pub(super) fn read(word: &str) -> Option<Item> {
    let (_, packed) = word.split_once("SCv7_32_")?;
    let packed = packed.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?;
    Some(unpack(packed).and_then(|state| read_state(&state)))
}

fn unpack(packed: &str) -> Result<Node, Error> {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789abcdefghijklmnopqrstuv");
    // Filled up to whole bytes. What follows the end of a zlib stream is not read.
    let whole = packed.to_ascii_lowercase() + &"0".repeat(packed.len().wrapping_neg() % 8);
    let zlib = base32.encoding().ok().and_then(|base32| base32.decode(whole.as_bytes()).ok());
    match decompress_to_vec_zlib_with_limit(&zlib.ok_or(DAMAGED)?, Limit::Entry.most()) {
        Ok(bytes) => json::unpacked(&String::from_utf8_lossy(&bytes), DAMAGED),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Limit::Entry.passed()),
        Err(_) => Err(DAMAGED.into()),
    }
}

pub(crate) fn read_state(state: &Node) -> Item {
    if let Some(constraint) = state["givenConstraints"].children.first() {
        return Err(match constraint["type"].text.as_str() {
            "" => variants::refuse_kind(Unread::With { feature: "constraints".into() }),
            name => variants::refuse(name),
        });
    }
    let digits = &state.get("givenDigits").ok_or(Fault::NoGivenDigits)?.text;
    let side = state["gridSize"].number().unwrap_or(digits.len().isqrt() as u64);
    // Without the key it has the usual boxes, and with an empty list none.
    let rules = match state.get("regions").filter(|regions| regions.form == Form::List) {
        Some(regions) => stated::regions(regions, position::shape(side)?)?,
        None => position::classic(side as usize)?,
    };
    let mut position = Position::new(line::puzzle_under(digits, &rules, None)?.givens());
    if state["userDigits"].is_filled() {
        position::add_values(&mut position, line::puzzle_under(&state["userDigits"].text, &rules, None)?.givens())?;
    }
    masks(&state["userCellCandidates"], &rules)?.into_iter().for_each(|(cell, marks)| position[cell].marks = marks);
    masks(&state["userBoxCandidates"], &rules)?.into_iter().for_each(|(cell, notes)| position[cell].notes = notes);
    Ok(Entry::at(position, Kind::Link))
}

/// A list of numbers, or numbers with `-` between them, in which 2 is digit 1.
fn masks(list: &Node, shape: &Shape) -> Result<Vec<(Cell, DigitSet)>, Error> {
    let joined = list.text.split_terminator('-').map(|mask| mask.parse().ok());
    let masks: Option<Vec<u64>> = joined.chain(list.children.iter().map(Node::number)).collect();
    let masks = masks.filter(|masks| masks.len() <= shape.cell_count()).ok_or(DAMAGED)?;
    shape.cells().zip(masks).map(|(cell, bits)| Ok((cell, position::mask(bits >> 1, shape)?))).collect()
}
