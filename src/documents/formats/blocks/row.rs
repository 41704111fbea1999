//! One line as a row of a board of a known size.

use super::grid::{self, Frame};
use super::marks::{self, Group};
use crate::documents::formats::lines::line;
use crate::documents::formats::remarks::has_word;
use crate::documents::formats::symbols::{self, EMPTY, all_fit, side_for};
use crate::engine::board::SIDES;

/// The sizes that a line is tried as, the likeliest first. The last four count only where bars show their boxes.
const TRIED: [usize; 10] = [9, 16, 25, 12, 6, 4, 8, 10, 14, 15];

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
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
pub(crate) fn sides(text: &str, only: Option<usize>) -> Vec<usize> {
    let tried = TRIED.into_iter().filter(|&side| only.is_none_or(|only| only == side));
    let mut found: Vec<(bool, usize)> =
        tried.filter_map(|side| Some((read(text, side)?.frame.is_open, side))).collect();
    found.sort_by_key(|&(is_open, _)| is_open);
    found.into_iter().map(|(_, side)| side).collect()
}

pub(crate) fn read(text: &str, side: usize) -> Option<Row> {
    let (trimmed, is_classic) = (text.trim_ascii(), SIDES.contains(&side));
    if trimmed.len() == side && is_classic && all_fit(trimmed, side) {
        return Some(Row { symbols: trimmed.into(), ..Row::default() });
    }
    let plain = |text: &str| match grid::has_bars(text) {
        true => grid::read_row(text, side).filter(|row| {
            is_classic || ((2..side).contains(&row.frame.groups) && row.filler().is_none_or(|sign| sign == EMPTY))
        }),
        false => {
            let symbols = is_classic.then(|| spaced(text, side, side).or_else(|| listed(text, side)))??;
            // Wider gaps, or the only ones, may show the boxes.
            let gap = if text.split_ascii_whitespace().count() == side { "  " } else { " " };
            let groups = text.split(gap).filter(|group| !group.trim_ascii().is_empty()).count();
            Some(Row { symbols, marks: None, frame: Frame { groups, ..Frame::default() } })
        }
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
            [1, count, side.isqrt(), side / side.isqrt()].contains(&group)
                && words.clone().all(|word| word.len() == group)
        };
        let fits = words.clone().all(|word| all_fit(word, side)) && (side <= 9 || is_even());
        return fits.then(|| words.flat_map(str::bytes).collect());
    }
    // Up to 9×9, only what programs print is wider than one sign.
    let are_printed =
        || words.clone().all(|word| word.len() == 1 || word.starts_with("-1") || word.get(1..3) == Some(".0"));
    (words.clone().count() == count && (side > 9 || are_printed())).then_some(())?;
    words.map(|word| cell(word, side)).collect()
}

/// One cell with room around it. Above 9×9 it may be two signs wide.
pub(super) fn cell(text: &str, side: usize) -> Option<u8> {
    match text.trim_ascii().as_bytes() {
        &[sign, same] if side > 9 && sign == same && symbols::is_blank_sign(sign) => Some(sign),
        [first, _] if side <= 9 && *first != b'-' => None,
        _ => symbols::of_field(text).filter(|&symbol| side_for(symbol) <= side),
    }
}

/// A row as a program prints a list: `[5, 3, 0, …]`.
pub(crate) fn listed(text: &str, side: usize) -> Option<Vec<u8>> {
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
    let has_bars = grid::has_bars(text);
    let is_cells = |word: &str| {
        let is_lowercase_word = word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_lowercase()) && has_word(word);
        let is_label = word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !has_word(word);
        (is_label && has_bars) || (!is_lowercase_word && word.split(grid::is_bar).all(|part| all_fit(part, side)))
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
    // Nor may the row of a second board hide in it.
    let has_row = line::runs(remark)
        .any(|run| run.len() == side && side >= 9 && all_fit(run, side) && !has_word(run) && run.contains(['.', '0']));
    (has_word(remark) && starts_well && !has_row).then_some(if has_dash { undashed } else { row })
}

/// About how many cells a faulty row has.
pub(crate) fn count_cells(text: &str, side: usize) -> usize {
    let words = || {
        text.split(|sign: char| sign.is_whitespace() || grid::is_bar(sign) || ",[]".contains(sign))
            .filter(|word| !word.is_empty())
    };
    let signs: usize = words().map(|word| word.chars().count()).sum();
    let are_numbers = side > 9 && words().count() > side / 2 && words().all(|word| word.len() <= 2);
    if are_numbers { words().count() } else { signs }
}
