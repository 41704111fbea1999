//! sudoku.coach's state: base 32 of zlib of JSON.

mod layers;

use data_encoding::Specification;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::Error;
use crate::documents::formats::lines::line;
use crate::documents::formats::tree::stated;
use crate::documents::formats::{
    Entry, Fault, Form, Item, Kind, Limit, Node, Warning, clues, json, position, published,
};
use crate::engine::board::{Cell, DigitSet, Grid, Rules, Shape};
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
    let (digits, layers) = (state.get("givenDigits"), &state["givenConstraints"].children);
    if digits.is_none() && layers.is_empty() {
        return Err(Fault::NoGivenDigits.into());
    }
    let side = state["gridSize"].number().unwrap_or(digits.map_or(9, |digits| digits.text.len().isqrt() as u64));
    let (rules, has_large) = boxes(state, side)?;
    let (rules, mut signs) = layers::read(layers, &rules)?;
    signs.extend(has_large.then_some(Warning::LargeRegion));
    let mut position = Position::new(&match digits {
        Some(digits) => line::puzzle_under(&digits.text, &rules, None)?.givens().clone(),
        None => Grid::empty(&rules),
    });
    if state["userDigits"].is_filled() {
        position::add_values(&mut position, line::puzzle_under(&state["userDigits"].text, &rules, None)?.givens())?;
    }
    masks(&state["userCellCandidates"], &rules)?.into_iter().for_each(|(cell, marks)| position[cell].marks = marks);
    masks(&state["userBoxCandidates"], &rules)?.into_iter().for_each(|(cell, notes)| position[cell].notes = notes);
    published::present(Entry::at(position, Kind::Link), Default::default(), signs)
}

/// Without the key it has the usual boxes, and with an empty list none. The flag is that of [`clues::regions`].
fn boxes(state: &Node, side: u64) -> Result<(Rules, bool), Error> {
    let Some(regions) = state.get("regions").filter(|regions| regions.form == Form::List) else {
        return Ok((position::classic(side as usize)?, false));
    };
    let (shape, labels) = (position::shape(side)?, &regions.children);
    if labels.is_empty() || (labels.len() == shape.cell_count() && labels.iter().all(|label| label.form != Form::List))
    {
        clues::regions(shape, &labels.iter().map(Node::number).collect::<Vec<_>>())
    } else {
        Ok((stated::regions(regions, shape)?, false))
    }
}

/// A list of numbers, or numbers with `-` between them, in which 2 is digit 1.
fn masks(list: &Node, shape: &Shape) -> Result<Vec<(Cell, DigitSet)>, Error> {
    let joined = list.text.split_terminator('-').map(|mask| mask.parse().ok());
    let masks: Option<Vec<u64>> = joined.chain(list.children.iter().map(Node::number)).collect();
    let masks = masks.filter(|masks| masks.len() <= shape.cell_count()).ok_or(DAMAGED)?;
    shape.cells().zip(masks).map(|(cell, bits)| Ok((cell, position::mask(bits >> 1, shape)?))).collect()
}
