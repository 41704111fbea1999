//! SudokuPad's own format, SCL: a grid, a drawing, and the rules in prose.
//!
//! It states hardly any rule, so a puzzle is first made playable as it is: `crop` finds the board and `drawing` its
//! figures. Then `reading` works out which figures are constraints that we know, with what `prose` finds in the text.

mod assembly;
mod colour;
mod crop;
mod drawing;
mod metadata;
mod phrases;
mod prose;
mod reading;
mod shorthand;
mod svg_path;
#[cfg(test)]
mod tests;
mod unplayable;

use std::ops::ControlFlow;

use super::links::lz_string;
use super::{Entry, Fault, Form, Item, Kind, Limit, Node, Warning, published};
use crate::Error;
use crate::engine::board::Puzzle;
use assembly::Assembled;
use metadata::Metadata;
use unplayable::Unplayable;

const DAMAGED: Fault = Fault::DamagedLink { site: "SudokuPad" };

/// SudokuPad's present address, and its earlier one.
const HOSTS: [&str; 2] = ["sudokupad.app/", "app.crackingthecryptic.com/"];

/// How any packed object starts.
const OPENING: &str = "N4";

/// Shorter than any packed puzzle.
const LONGEST_NAME: usize = 24;

/// What a cell may have. Other programs' cells have more, which would be lost here.
const CELL_KEYS: [&str; 4] = ["value", "given", "pencilMarks", "centremarks"];

/// Other games that are set in SudokuPad. A Sudoku may borrow their rules.
const OTHER_GAMES: &str = "Fillomino, Star Battle, Kakuro, Nurikabe, Slitherlink, Yajilin, Suguru, Masyu, Tapa, \
    Hitori, Nonogram, Shikaku, Pentominous, Japanese Sums, Minesweeper, Crossword";

/// A link with a puzzle in SudokuPad's own packing, or that part of one.
pub(super) fn read_link(word: &str) -> Option<Item> {
    let mut starts = std::iter::once(0).chain(word.match_indices(['/', '=', '?', '#']).map(|(at, _)| at + 1));
    starts.find_map(|start| {
        let (name, rest) = word[start..].split_at_checked(3).filter(|(_, rest)| rest.len() >= LONGEST_NAME)?;
        let first = &rest.as_bytes()[..LONGEST_NAME];
        let is_packed = first.iter().all(u8::is_ascii_alphanumeric) && first.iter().any(u8::is_ascii_uppercase);
        match name {
            "scl" | "ctc" if rest.starts_with(OPENING) => rest.split(['&', '?', '#', '.']).next().map(read_packed),
            "scf" if is_packed => Some(Err(Fault::Packing { name: "scf" }.into())),
            _ => None,
        }
    })
}

/// Why a text that has a link has no puzzle.
pub(super) fn bare_link(text: &str) -> Error {
    if HOSTS.iter().any(|host| text.contains(host)) { Unplayable::OnlyNamed.into() } else { Fault::BareLink.into() }
}

fn read_packed(packed: &str) -> Item {
    read_text(&lz_string::unpack(packed)?.ok_or(DAMAGED)?)
}

/// Whether a line is a puzzle in shorthand, which is no JSON.
pub(super) fn is_shorthand(line: &str) -> bool {
    line.starts_with('{') && (line.contains(",ce:[[") || line.starts_with("{ce:[["))
}

/// Looks for the end of such a line in the bytes so far.
pub(super) fn shorthand_end(bytes: &[u8]) -> Result<ControlFlow<usize>, Error> {
    let start = bytes.len() - bytes.trim_ascii_start().len();
    match memchr::memchr2(b'\n', b'\r', &bytes[start..]) {
        length if length.unwrap_or(bytes.len()) > Limit::Entry.most() => Err(Limit::Entry.passed()),
        length => Ok(length.map_or(ControlFlow::Continue(()), |length| ControlFlow::Break(start + length))),
    }
}

/// JSON or shorthand.
pub(super) fn read_text(text: &str) -> Item {
    read_puzzle(&shorthand::parse(text)?)
}

/// Whether an object of some JSON is a puzzle of SudokuPad. Other programs have `cells` too, but not with these keys.
pub(super) fn is_puzzle(node: &Node) -> bool {
    let has_own_key = || {
        let has_pairs =
            |lists: &Node| lists.children.iter().flat_map(|list| &list.children).all(|cell| cell.form == Form::List);
        ["cages", "lines", "arrows", "overlays", "underlays", "cellSize"].iter().any(|key| node.get(key).is_some())
            || (node["regions"].children.first().is_some_and(|first| first.form == Form::List)
                && has_pairs(&node["regions"]))
            || ["rules", "solution", "antiknight", "antiking"].iter().any(|key| node["metadata"].get(key).is_some())
    };
    let is_own_cell = |cell: &Node| {
        cell.form == Form::Object
            && cell["given"].text != "false"
            && cell.children.iter().all(|field| CELL_KEYS.iter().any(|key| field.is(key)))
    };
    let mut cells = node["cells"].children.iter().flat_map(|row| &row.children).peekable();
    cells.peek().is_some() && has_own_key() && cells.all(is_own_cell)
}

pub(super) fn read_puzzle(puzzle: &Node) -> Item {
    let metadata = Metadata::of(puzzle);
    let Assembled { givens, presentation, signs } =
        assembly::assemble(puzzle, &metadata).map_err(|cause| other_game(&metadata).unwrap_or(cause))?;
    let has_odd_solution = presentation.solution.is_none() && !metadata.solution.is_empty();
    let entry = Entry::new(Puzzle::from_givens(givens), Kind::Link).warned_if(metadata.has_fog, Warning::Fog);
    Ok(published::present(entry, presentation, signs)?.warned_if(has_odd_solution, Warning::OddSolution))
}

/// For a puzzle that is refused anyway: the game that its words name, which tells more than what is wrong with its grid.
fn other_game(metadata: &Metadata) -> Option<Error> {
    let words = format!("{} {}", metadata.title, metadata.rules).to_lowercase();
    if ["samurai", "gattai", "each grid", "overlapping grids"].iter().any(|name| words.contains(name)) {
        return Some(Unplayable::Samurai.into());
    }
    let name = OTHER_GAMES.split(", ").find(|name| words.contains(&name.to_lowercase()))?;
    (!words.contains("sudoku")).then(|| Fault::OtherPuzzle { name: name.into() }.into())
}
