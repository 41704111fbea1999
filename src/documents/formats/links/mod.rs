//! Links to puzzle sites, and the packed strings in them. A link is never fetched.

pub(super) mod coach;
pub(super) mod exchange;
pub(super) mod fpuzzles;
pub(super) mod lz_string;
mod sudokuwiki;

use percent_encoding::percent_decode_str;

use super::lines::{line, solo};
use super::symbols::all_fit;
use super::{Board, Entry, Item, Kind, Line, ReadOptions, Unread, boards, sudokupad, variants};

/// A part of the path of a page that plays a variant which is refused.
const VARIANT_PAGES: [&str; 3] = ["killer", "windoku", "jigsaw"];

/// The puzzles of a line that has a link, a packed string or a Solo game ID with a puzzle in it.
pub(super) fn read(line: &Line, options: &ReadOptions) -> Vec<Item> {
    let (mut items, mut rest) = (Vec::new(), String::new());
    if !line.text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return items;
    }
    let mut has_retried = false;
    for word in words(&line.text).filter(|word| word.len() >= 5) {
        match read_encoded(word) {
            found if found.is_empty() => rest.extend([word, " "]),
            found if found[0].is_err() && word.contains("N4") && !std::mem::replace(&mut has_retried, true) => {
                let whole = read_encoded(&rejoined(&line.text, word));
                items.extend(if whole.first().is_some_and(Result::is_ok) { whole } else { found });
            }
            found => items.extend(found),
        }
    }
    if items.is_empty() {
        return items;
    }
    // A forum's link repeats its address as its text, and the cells may stand beside it too.
    let beside = line::boards(line, &rest, options).into_iter().map(|(_, board)| board);
    boards::entries(items.into_iter().map(Board::known).chain(beside))
}

/// Mail scanners wrap a link in another, and so encode it twice.
fn read_encoded(word: &str) -> Vec<Item> {
    let once = percent_decode_str(word).decode_utf8_lossy();
    read_word(&percent_decode_str(&once).decode_utf8_lossy())
}

/// A packed `word` of the text and all that may belong to it, as some sites turn each `+` into a space.
fn rejoined(text: &str, word: &str) -> String {
    let after = text.split_once(word).map_or("", |(_, after)| after);
    let packed = after.chars().take_while(|&sign| sign.is_ascii_alphanumeric() || " +/%".contains(sign));
    word.chars().chain(packed).collect()
}

/// For a line in which [`read`] found nothing: whether it has a link, and if so whether that is all it has.
pub(super) fn bare(text: &str) -> Option<bool> {
    words(text).any(is_address).then(|| words(text).count() == 1)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`', '|']);
    words.map(|word| word.trim_end_matches([',', ';', '!'])).filter(|word| !word.is_empty())
}

fn is_address(word: &str) -> bool {
    let is_host = |(host, _): (&str, &str)| {
        host.rsplit_once('.').is_some_and(|(name, end)| {
            name.contains(char::is_alphabetic)
                && (2..=6).contains(&end.len())
                && end.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'x')
        })
    };
    word.contains("://") || word.starts_with("www.") || word.split_once('/').is_some_and(is_host)
}

fn read_word(word: &str) -> Vec<Item> {
    if let Some(item) = coach::read(word).or_else(|| fpuzzles::read(word)).or_else(|| sudokupad::read_link(word)) {
        return vec![item];
    }
    // What follows the `?` of an address is often pasted alone.
    if !(is_address(word) || word.contains('&') && word.contains('=')) {
        let item = solo::read(word.trim_end_matches('.')).or_else(|| sudokuwiki::read(word.trim_start_matches("bd=")));
        return Vec::from_iter(item);
    }
    let parts: Vec<&str> = word.split(['/', '?', '&', '=', '#', ';', ':', ',']).collect();
    let game_id = || solo::read(word.split_once('#')?.1.trim_end_matches('.'));
    let packed =
        game_id().or_else(|| parts.iter().copied().find_map(sudokuwiki::read)).or_else(|| exchange::read(word));
    let names = std::iter::once(&"").chain(&parts);
    let bare = parts.iter().zip(names).filter_map(|(part, name)| Some(board(part)?.named(name)));
    let items = boards::entries(packed.map(Board::known).into_iter().chain(bare));

    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let page = address
        .split_once('/')
        .map_or("", |(_, path)| path.split(['?', '#']).next().unwrap_or(path))
        .to_ascii_lowercase();
    // SudokuWiki numbers its jigsaws.
    let has_shape =
        parts.windows(2).any(|pair| pair[0].eq_ignore_ascii_case("shape") && pair[1].parse::<u32>().is_ok());
    let under_page = |entry: Entry| {
        let lacks_regions = entry.puzzle().rules().box_size().is_some();
        match VARIANT_PAGES.iter().find(|&&name| page.contains(name) && (name != "jigsaw" || lacks_regions)) {
            Some(name) => Err(variants::refuse(name)),
            None if has_shape && lacks_regions => Err(variants::refuse_kind(Unread::NumberedShape)),
            None => Ok(if page.contains("sudokux") { entry.and_diagonals() } else { entry }),
        }
    };
    items.into_iter().map(|item| item.and_then(under_page)).collect()
}

/// A part of an address that is 81 cells, or nearly.
fn board(part: &str) -> Option<Board> {
    // A dot among digits alone ends the sentence or starts an extension.
    let digits = part.split_at_checked(81).filter(|(cells, rest)| !cells.contains('.') && rest.starts_with('.'));
    let cells = digits.map_or(part, |(cells, _)| cells);
    ((70..=90).contains(&cells.len()) && (all_fit(cells, 9) || variants::is_region_map(cells.as_bytes()))).then(|| {
        let puzzle = line::puzzle(cells, &ReadOptions::default());
        Board::new(puzzle.map(|puzzle| Entry::new(puzzle, Kind::Link)), cells.as_bytes())
    })
}
