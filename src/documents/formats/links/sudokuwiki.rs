//! SudokuWiki's packed board: `S9B`, then two base-36 digits for each cell.

use crate::documents::formats::{Entry, Fault, Item, Kind, Unread, position, variants};
use crate::engine::board::Classic;

const DAMAGED: Fault = Fault::DamagedLink { site: "SudokuWiki" };

const VARIANTS: [(u8, &str); 5] =
    [(b'J', "jigsaw"), (b'L', "killer"), (b'M', "killer jigsaw"), (b'W', "windoku"), (b'C', "colour")];

pub(super) fn read(text: &str) -> Option<Item> {
    let text = text.trim_end_matches('.');
    let [kind @ b'A'..=b'Z', b'9', b'B', cells @ ..] = text.as_bytes() else { return None };
    // A board in the alphabet from 1 can start in the same way.
    if cells.len() < 100 || [144, 256, 625].contains(&text.len()) || !cells.iter().all(u8::is_ascii_alphanumeric) {
        return None;
    }
    Some(match VARIANTS.iter().find(|each| each.0 == *kind) {
        _ if *kind == b'S' => read_cells(&text[3..]),
        _ if *kind == b'X' => read_cells(&text[3..]).map(Entry::and_diagonals),
        Some((_, name)) => Err(variants::refuse(name)),
        None => Err(variants::refuse_kind(Unread::WikiKind { letter: char::from(*kind) })),
    })
}

fn read_cells(text: &str) -> Item {
    let shape = Classic::nine();
    if text.len() != 2 * shape.cell_count() {
        return Err(DAMAGED.into());
    }
    let mut position = position::blank(shape);
    for cell in shape.cells() {
        let state = &mut position[cell];
        match u64::from_str_radix(&text[2 * cell.index()..][..2], 36).map_err(|_| DAMAGED)? {
            0 => {}
            given @ 1..=9 => (state.value, state.given) = (position::digit(given, &shape)?, true),
            value @ 10..=18 => state.value = position::digit(value - 9, &shape)?,
            marks => state.marks = position::mask(marks - 18, &shape)?,
        }
    }
    Ok(Entry::at(position, Kind::Link))
}
