//! Boards in lines that are no rows by themselves: with spaces for blanks, or a cell to a line.

use super::row;
use crate::Error;
use crate::documents::formats::remarks::LONG_RUN;
use crate::documents::formats::symbols::{self, EMPTY};
use crate::documents::formats::{Cursor, Entry, Fault, Input, Item, Kind, Line, Patience, Step, variants};
use crate::engine::board::Classic;

/// Fewer lines of three numbers could be anything.
const FEWEST_TRIPLES: usize = 10;

pub(crate) fn read(input: &mut Input, first: &Line, start: Cursor) -> Step<Option<(Item, Cursor)>> {
    let nine = |symbols: &[u8]| {
        symbols::puzzle(symbols, &Classic::nine().into(), None).map_err(|misfit| Error::new(misfit.cause))
    };
    let is_cell = |line: &Line| {
        !line.trimmed().contains(char::is_alphabetic)
            && row::cell(line.trimmed(), 9).is_some_and(|symbol| symbol != EMPTY)
    };
    if is_cell(first) {
        let (lines, end) = stretch(input, start, Patience::Wait, 81, is_cell)?;
        let cells: Vec<u8> = lines.iter().filter_map(|line| row::cell(line.trimmed(), 9)).collect();
        let (more, last) = stretch(input, end, Patience::Glance, 81, is_cell)?;
        // A few lone digits are counts, or the first rows of a spreadsheet.
        let count = cells.len() + more.len() % 81;
        let item = if count == 81 { nine(&cells) } else { Err(Fault::Cells { count, wanted: 81 }.into()) };
        let end = if count == 81 { end } else { last };
        return Ok((count >= LONG_RUN).then(|| (item.map(|puzzle| Entry::new(puzzle, Kind::Line)), end)));
    }
    if is_triple(first) {
        let (lines, end) = stretch(input, start, Patience::Wait, 81, is_triple)?;
        if lines.len() >= FEWEST_TRIPLES {
            return Ok(Some((Err(Fault::Triples.into()), end)));
        }
    }
    if !is_spaced(first) || first.text.is_empty() {
        return Ok(None);
    }
    let (cells, end, kind) = if first.text.len() == 81 && first.text.contains("  ") {
        (Some(first.text.clone().into_bytes()), stretch(input, start, Patience::Wait, 1, |_| true)?.1, Kind::Line)
    } else {
        // A row that is full could be the start of another grid, whose answer must not wait.
        let has_gap = first.text.contains("  ") || (first.text.len() == 9 && first.text.contains(' '));
        let (lines, end) =
            stretch(input, start, if has_gap { Patience::Wait } else { Patience::Glance }, 9, is_spaced)?;
        let is_followed = input
            .line(&mut { end }, Patience::Glance)?
            .is_some_and(|next| is_spaced(&next) && next.trimmed().len() > 3);
        (spaced_cells(&lines).filter(|_| !is_followed), end, Kind::Rows)
    };
    // Nothing else shows that the spaces were counted right.
    let puzzle = cells
        .and_then(|cells| nine(&cells).ok())
        .filter(|puzzle| (9..=70).contains(&puzzle.givens().filled_count()) && !variants::has_clash(puzzle.givens()));
    Ok(puzzle.map(|puzzle| (Ok(Entry::new(puzzle, kind)), end)))
}

/// Up to `most` lines that `fit`, and their end.
fn stretch(
    input: &mut Input,
    mut end: Cursor,
    patience: Patience,
    most: usize,
    fits: impl Fn(&Line) -> bool,
) -> Step<(Vec<Line>, Cursor)> {
    let (mut lines, mut cursor) = (Vec::new(), end);
    while lines.len() < most
        && let Some(line) = input.line(&mut cursor, patience)?.filter(&fits)
    {
        lines.push(line);
        end = cursor;
    }
    Ok((lines, end))
}

/// A row, a column and a digit.
fn is_triple(line: &Line) -> bool {
    let mut numbers = line.text.split(|sign| " \t,;()".contains(sign)).filter(|number| !number.is_empty());
    let mut next = |least| {
        numbers.next().is_some_and(|number| matches!(number.as_bytes(), &[digit] if (least..=b'9').contains(&digit)))
    };
    let has_gaps =
        line.text.contains("  ") || line.text.contains(",,") || line.text.contains("\t\t") || line.text.contains(";;");
    next(b'0') && next(b'0') && next(b'1') && numbers.next().is_none() && !has_gaps
}

fn is_spaced(line: &Line) -> bool {
    line.text.len() <= 81 && line.text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
}

/// The cells of nine rows, which touch or stand in every other place. Trailing spaces may have been trimmed.
fn spaced_cells(lines: &[Line]) -> Option<Vec<u8>> {
    // An empty last line may be a row or only end the text.
    lines.get(8).filter(|last| !last.text.is_empty())?;
    let places = || lines.iter().flat_map(|line| line.text.match_indices(|sign| sign != ' ').map(|(at, _)| at));
    let (least, most) = (places().min()?, places().max()?);
    let width = lines.iter().map(|line| line.text.len()).max()?;
    // Either the digits reach both edges, or the lines are exactly as wide as the board.
    let (left, pitch) = match (most - least, width) {
        (_, 9) => (0, 1),
        (8, _) => (least, 1),
        (16, _) => (least, 2),
        (_, 17) => (0, 2),
        _ => return None,
    };
    let cell = |line: &Line, column: usize| *line.text.as_bytes().get(left + column * pitch).unwrap_or(&EMPTY);
    let cells = lines.iter().flat_map(|line| (0..9).map(move |column| cell(line, column)));
    places().all(|at| (at - left).is_multiple_of(pitch)).then(|| cells.collect())
}
