//! One line as a row of a board of a known size.

use super::grid::{self, Frame};
use super::marks::{self, Group};
use crate::documents::formats::remarks::has_word;
use crate::documents::formats::symbols::{self, EMPTY, all_fit, side_for};
use crate::engine::board::Shape;

/// The sizes that a line is tried as, the likeliest first.
const SIDES: [usize; 6] = [9, 16, 25, 12, 6, 4];

#[derive(Clone, Debug, Default)]
pub(in crate::documents::formats) struct Row {
    /// Empty in a row of marks.
    pub(super) symbols: Vec<u8>,
    pub(super) marks: Option<[Group; 9]>,
    pub(super) frame: Frame,
}

impl Row {
    /// The sign that fills the row, if it could as well be a rule or a spacer.
    pub(super) fn filler(&self) -> Option<u8> {
        let sign = *self.symbols.first().filter(|sign| [b'-', b'*', b'_', EMPTY].contains(sign))?;
        self.symbols.iter().all(|&symbol| symbol == sign).then_some(sign)
    }
}

/// The sizes of which a line is a row.
pub(in crate::documents::formats) fn sides(text: &str, only: Option<usize>) -> Vec<usize> {
    let tried = SIDES.into_iter().filter(|&side| only.is_none_or(|only| only == side));
    let mut found: Vec<(bool, usize)> =
        tried.filter_map(|side| Some((read(text, side)?.frame.is_open, side))).collect();
    found.sort_by_key(|&(is_open, _)| is_open);
    found.into_iter().map(|(_, side)| side).collect()
}

pub(in crate::documents::formats) fn read(text: &str, side: usize) -> Option<Row> {
    let trimmed = text.trim_ascii();
    if trimmed.len() == side && all_fit(trimmed, side) {
        return Some(Row { symbols: trimmed.into(), ..Row::default() });
    }
    let plain = |text: &str| match grid::has_bars(text) {
        true => grid::read_row(text, Shape::with_side(side)?),
        false => Some(Row { symbols: spaced(text, side, side).or_else(|| listed(text, side))?, ..Row::default() }),
    };
    let between_stars =
        || plain(&Some(text).filter(|_| trimmed.starts_with("* ") && trimmed.ends_with(" *"))?.replace('*', "|"));
    let of_marks = || Some(Row { marks: Some(marks::read_row(trimmed).filter(|_| side == 9)?), ..Row::default() });
    (trimmed.len() >= side.min(2)).then_some(())?;
    plain(text).or_else(between_stars).or_else(|| plain(before_remark(text, side)?)).or_else(of_marks)
}

/// Exactly `count` cells, touching or set apart by spaces.
pub(super) fn spaced(text: &str, count: usize, side: usize) -> Option<Vec<u8>> {
    let words = text.split_ascii_whitespace();
    let length: usize = words.clone().map(str::len).sum();
    if length == count {
        // Uneven groups of letters are words, and those of digits may be numbers.
        let group = words.clone().next()?.len();
        let is_even = || {
            [1, count, Shape::with_side(side).map_or(1, Shape::box_width)].contains(&group)
                && words.clone().all(|word| word.len() == group)
        };
        let fits = words.clone().all(|word| all_fit(word, side)) && (side <= 9 || is_even());
        return fits.then(|| words.flat_map(str::bytes).collect());
    }
    let are_floats = || words.clone().all(|word| word.get(1..3) == Some(".0"));
    (words.clone().count() == count && (side > 9 || are_floats())).then_some(())?;
    words.map(|word| cell(word, side)).collect()
}

/// One cell with room around it. Above 9×9 it may be two signs wide.
pub(super) fn cell(text: &str, side: usize) -> Option<u8> {
    match text.trim_ascii().as_bytes() {
        &[sign, same] if side > 9 && sign == same && symbols::is_blank_sign(sign) => Some(sign),
        [_, _] if side <= 9 => None,
        _ => symbols::of_field(text).filter(|&symbol| side_for(symbol) <= side),
    }
}

/// A row as a program prints a list: `[5, 3, 0, …]`.
pub(in crate::documents::formats) fn listed(text: &str, side: usize) -> Option<Vec<u8>> {
    let inside =
        text.trim_ascii().trim_end_matches(',').strip_prefix(['[', '(', '{'])?.strip_suffix([']', ')', '}'])?;
    let field = |field: &str| cell(field.trim_ascii().trim_matches(['"', '\'']), side);
    let cells = match inside.contains(',') {
        true => inside.split(',').map(field).collect(),
        false => inside.split_ascii_whitespace().map(field).collect::<Option<Vec<u8>>>(),
    };
    cells.filter(|cells| cells.len() == side)
}

/// The text before a remark in words.
pub(super) fn before_remark(text: &str, side: usize) -> Option<&str> {
    let is_cells = |word: &str| {
        let is_lowercase_word = word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_lowercase()) && has_word(word);
        let is_label = word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !has_word(word);
        (is_label && grid::has_bars(text))
            || (!is_lowercase_word && word.split(grid::is_bar).all(|part| all_fit(part, side)))
    };
    let remark = text.split_ascii_whitespace().skip(1).find(|word| !is_cells(word));
    let remark = remark.map(|word| word.as_ptr() as usize - text.as_ptr() as usize);
    let (row, remark) = text.split_at(remark.into_iter().chain(text.find('#')).min()?);
    // A dash that leads to the remark must not make up for a lost cell.
    let undashed = row.trim_ascii_end().trim_end_matches('-');
    let has_dash = undashed.ends_with(' ') && !undashed.contains('-') && undashed.contains(['.', '0']);
    // Nor may cells with a stray sign among them pass for its start.
    let first = remark.split_ascii_whitespace().next()?;
    let starts_well = has_word(first)
        || first.chars().all(char::is_alphabetic)
        || !first.starts_with(|sign: char| sign.is_alphanumeric() || sign == '.');
    (has_word(remark) && starts_well).then_some(if has_dash { undashed } else { row })
}

/// About how many cells a faulty row has.
pub(in crate::documents::formats) fn count_cells(text: &str, side: usize) -> usize {
    let words = || {
        text.split(|sign: char| sign.is_whitespace() || grid::is_bar(sign) || ",[]".contains(sign))
            .filter(|word| !word.is_empty())
    };
    let signs: usize = words().map(|word| word.chars().count()).sum();
    let are_numbers = side > 9 && words().count() > side / 2 && words().all(|word| word.len() <= 2);
    if are_numbers { words().count() } else { signs }
}
