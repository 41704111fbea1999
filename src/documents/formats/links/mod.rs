//! Links to puzzle sites, and the packed strings in them. A link is never fetched.

pub(super) mod coach;
pub(super) mod exchange;
pub(super) mod fpuzzles;
mod lz_string;
mod sudokuwiki;

use percent_encoding::percent_decode_str;

use super::entry::{Entry, Kind};
use super::lines::{line, solo};
use super::symbols::all_fit;
use super::{Item, ReadOptions, variant};
use crate::Error;

/// A part of the path of a page that plays a variant, and that variant's name.
const VARIANT_PAGES: [(&str, &str); 4] =
    [("sudokux", "X (diagonals)"), ("jigsaw", "jigsaw"), ("killer", "killer"), ("windoku", "windoku")];

/// The puzzle of the first link, packed string or Solo game ID in a line that holds one.
pub(super) fn read(text: &str) -> Option<Item> {
    if !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    words(text).filter(|word| word.len() >= 5).find_map(|word| {
        // Mail scanners wrap a link in another, and so encode it twice.
        let once = percent_decode_str(word).decode_utf8_lossy();
        read_word(&percent_decode_str(&once).decode_utf8_lossy())
    })
}

/// For a line in which [`read`] found nothing: whether it has a link, and if so whether that is all it has.
pub(super) fn bare(text: &str) -> Option<bool> {
    words(text).any(is_address).then(|| words(text).count() == 1)
}

pub(super) fn without_digits() -> Error {
    Error::new(
        "the link does not hold the digits of a puzzle, and links are never fetched; copy the puzzle from the page",
    )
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

fn read_word(word: &str) -> Option<Item> {
    if let Some(item) = coach::read(word).or_else(|| fpuzzles::read(word)) {
        return Some(item);
    }
    if !is_address(word) {
        return solo::read(word.trim_end_matches('.')).or_else(|| sudokuwiki::read(word.trim_start_matches("bd=")));
    }
    let parts = || word.split(['/', '?', '&', '=', '#', ';', ':', ',']);
    let game_id = || solo::read(word.split_once('#')?.1.trim_end_matches('.'));
    let item = game_id()
        .or_else(|| parts().find_map(sudokuwiki::read))
        .or_else(|| exchange::read(word))
        .or_else(|| read_cells(parts()))?;
    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let page = address
        .split_once('/')
        .map_or("", |(_, path)| path.split(['?', '#']).next().unwrap_or(path))
        .to_ascii_lowercase();
    Some(VARIANT_PAGES.iter().find(|(part, _)| page.contains(part)).map_or(item, |(_, name)| Err(variant(name))))
}

/// The first part of an address that is 81 cells, or nearly.
fn read_cells<'a>(parts: impl Iterator<Item = &'a str> + Clone) -> Option<Item> {
    let cells = |part: &'a str| {
        // A dot among digits alone ends the sentence or starts an extension.
        let digits = part.split_at_checked(81).filter(|(cells, rest)| !cells.contains('.') && rest.starts_with('.'));
        Some(digits.map_or(part, |(cells, _)| cells))
            .filter(|cells| (70..=90).contains(&cells.len()) && all_fit(cells, 9))
    };
    let mut rest = parts.skip_while(|part| cells(part).is_none());
    let puzzle = line::puzzle(cells(rest.next()?)?, &ReadOptions::default());
    if rest.any(|part| part.len() == 81 && line::is_region_map(part)) {
        return Some(Err(line::jigsaw()));
    }
    Some(puzzle.map(|puzzle| Entry::new(puzzle, Kind::Link)))
}

fn damaged(site: &str) -> Error {
    Error::new(format!("the {site} link is damaged or cut short"))
}
