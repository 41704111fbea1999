//! The puzzles of f-puzzles, which SudokuPad plays too: LZ-String of JSON.

use serde_json::Value;

use super::{damaged, lz_string};
use crate::Error;
use crate::documents::formats::entry::Kind;
use crate::documents::formats::json::{self, is_filled};
use crate::documents::formats::{Item, position, variant};

const SITE: &str = "f-puzzles";

/// Any other key holds a constraint.
const CLASSIC_KEYS: [&str; 7] = ["size", "grid", "title", "author", "ruleset", "solution", "highlightConflicts"];

/// How any packed JSON object starts.
const OPENING: &str = "N4I";

/// A shorter string is a puzzle's name.
const SHORTEST: usize = 24;

pub(super) fn read(word: &str) -> Option<Item> {
    let mut starts = std::iter::once(0).chain(word.match_indices(['/', '=', '?', '#']).map(|(at, _)| at + 1));
    starts.find_map(|start| {
        let part = Some(&word[start..]).filter(|part| part.len() >= SHORTEST)?;
        let packed = ["fpuzzles", "fpuz", "load="].iter().find_map(|name| part.strip_prefix(name));
        if let Some(packed) =
            packed.filter(|packed| packed.starts_with('N')).or((start == 0 && part.starts_with("N4Ig")).then_some(part))
        {
            let packed = packed.split(['&', '?', '#', '.']).next()?;
            return Some(unpack(packed).and_then(|puzzle| read_puzzle(&puzzle)));
        }
        let is_own = |name: &&str| {
            part.strip_prefix(name).is_some_and(|packed| packed.starts_with(OPENING) || is_packed(packed))
        };
        let name = ["scl", "scf", "ctc"].into_iter().find(is_own)?;
        Some(Err(Error::new(format!(
            "SudokuPad's own '{name}' packing is not read; share the puzzle as an f-puzzles link"
        ))))
    })
}

fn is_packed(text: &str) -> bool {
    text.bytes().take(SHORTEST).all(|byte| byte.is_ascii_alphanumeric())
        && !text.bytes().take(SHORTEST).all(|byte| byte.is_ascii_lowercase())
}

fn unpack(packed: &str) -> Result<Value, Error> {
    json::unpacked(&lz_string::unpack(packed)?.ok_or_else(|| damaged(SITE))?, damaged(SITE))
}

pub(in crate::documents::formats) fn read_puzzle(puzzle: &Value) -> Item {
    let mut keys = puzzle.as_object().ok_or_else(|| damaged(SITE))?.iter();
    if let Some((key, _)) = keys.find(|(key, value)| !CLASSIC_KEYS.contains(&key.as_str()) && is_filled(value)) {
        return Err(variant(key));
    }
    let (shape, cells) = json::square(&puzzle["grid"])?;
    if puzzle["size"].as_u64().is_some_and(|side| side != shape.side() as u64) {
        return Err(damaged(SITE));
    }
    let mut position = position::blank(shape);
    for (cell, fields) in shape.cells().zip(cells) {
        if !fields.as_object().ok_or_else(|| damaged(SITE))?.get("region").is_none_or(Value::is_null) {
            return Err(variant("jigsaw (a cell names its region)"));
        }
        if is_filled(&fields["givenPencilMarks"]) {
            return Err(variant("givenPencilMarks"));
        }
        let state = &mut position[cell];
        state.value = json::digit(&fields["value"], shape)?;
        state.given = state.value.is_some() && is_filled(&fields["given"]);
        state.marks = json::digits(&fields["centerPencilMarks"], shape)?;
        state.notes = json::digits(&fields["cornerPencilMarks"], shape)?;
    }
    let note: Vec<&str> =
        ["title", "ruleset"].iter().filter_map(|key| puzzle[key].as_str()).filter(|text| !text.is_empty()).collect();
    Ok(position::entry(position, Kind::Link).noted(&note.join(": ")))
}
