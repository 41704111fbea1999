//! The puzzles of f-puzzles, which SudokuPad plays too: LZ-String of JSON.

use super::lz_string;
use crate::Error;
use crate::documents::formats::{Entry, Fault, Form, Item, Kind, Node, Unread, Warning, json, position, variants};
use crate::engine::board::{Cell, Rules, Shape};

const DAMAGED: Fault = Fault::DamagedLink { site: "f-puzzles" };

/// The keys that are read, and those that hold no rule. Any other that is switched on or lists something does.
const KNOWN_KEYS: &str =
    "size grid diagonal+ diagonal- solution highlightConflicts disabledlogic truecandidatesoptions";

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
        Some(Err(Fault::Packing { name }.into()))
    })
}

fn is_packed(text: &str) -> bool {
    text.bytes().take(SHORTEST).all(|byte| byte.is_ascii_alphanumeric())
        && !text.bytes().take(SHORTEST).all(|byte| byte.is_ascii_lowercase())
}

fn unpack(packed: &str) -> Result<Node, Error> {
    json::unpacked(&lz_string::unpack(packed)?.ok_or(DAMAGED)?, DAMAGED)
}

pub(crate) fn read_puzzle(puzzle: &Node) -> Item {
    let is_constraint = |field: &&Node| {
        (field.text == "true" || !field.children.is_empty()) && !KNOWN_KEYS.split(' ').any(|key| key == field.key)
    };
    if let Some(field) = puzzle.children.iter().find(is_constraint) {
        return Err(variants::refuse(&field.key));
    }
    let (shape, cells) = puzzle["grid"].square()?;
    if puzzle["size"].number().is_some_and(|side| side != shape.side() as u64)
        || cells.iter().any(|cell| cell.form != Form::Object)
    {
        return Err(DAMAGED.into());
    }
    let mut position = position::blank(rules(puzzle, shape, &cells)?);
    for (cell, fields) in shape.cells().zip(&cells) {
        let state = &mut position[cell];
        state.value = fields["value"].digit(shape)?;
        state.given = state.value.is_some() && fields["given"].is_filled();
        if fields["centerPencilMarks"].is_filled() {
            state.marks = fields["centerPencilMarks"].digits(shape)?;
        }
        state.notes = fields["cornerPencilMarks"].digits(shape)?;
    }
    let (title, ruleset) = (puzzle["title"].text.as_str(), puzzle["ruleset"].text.as_str());
    let note = [title, ruleset].into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(": ");
    let is_shaded = cells.iter().any(|cell| cell["c"].is_filled() || cell["cArray"].is_filled());
    let entry = Entry::at(position, Kind::Link).noted(&note).warned_if(is_shaded, Warning::Shading);
    let entry = entry.warned_if(!variants::are_classic(ruleset), Warning::RulesInWords);
    Ok(variants::named_in(title).into_iter().fold(entry, variants::mention))
}

fn rules(puzzle: &Node, shape: &'static Shape, cells: &[&Node]) -> Result<Rules, Error> {
    // A cell that names no region is in its usual box, and `null` is no region at all.
    let usual = Rules::with_usual_boxes(shape);
    let region = |(cell, fields): (Cell, &&Node)| match fields.get("region") {
        Some(region) => region.number(),
        None => Some(usual.as_ref().map_or(shape.row(cell), |usual| usual.box_of(cell).index()) as u64),
    };
    let labels: Option<Vec<u64>> = shape.cells().zip(cells).map(region).collect();
    let labels = labels.ok_or_else(|| variants::refuse_kind(Unread::LooseCells))?;
    let rules = Rules::with_regions(shape, &labels).map_err(|_| variants::refuse_kind(Unread::UnevenRegions))?;
    let rules = match ["diagonal+", "diagonal-"].map(|key| puzzle[key].is_filled()) {
        [true, true] => rules.and_diagonals(),
        [false, false] => rules,
        [rises, _] => return Err(variants::refuse(if rises { "diagonal+" } else { "diagonal-" })),
    };
    let permitted = cells.iter().map(|cell| cell["givenPencilMarks"].digits(shape)).collect::<Result<Vec<_>, _>>()?;
    Ok(rules.and_sukaku(|cell| Some(permitted[cell.index()]).filter(|set| !set.is_empty()).unwrap_or(shape.digits())))
}
