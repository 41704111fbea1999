//! Short cuts for the forms that long lists come in. They take only what `detect` would read the same way.

use super::detect::Context;
use crate::documents::formats::{Entry, Input, Kind};
use crate::engine::board::{Alphabet, Classic, Grid, Puzzle};

/// A line with no more blanks than this could be a map of regions.
const FEWEST_BLANKS: u8 = 10;

/// The numbers of a line of 81 digits, dots and zeros, and its length with its end.
#[inline]
fn line(bytes: &[u8]) -> Option<([u8; 81], usize)> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let length = 81 + line_end(rest)?;
    // No branches, so that it vectorises.
    let (mut numbers, mut highest, mut blanks) = ([0; 81], 0, 0);
    for (number, &cell) in numbers.iter_mut().zip(cells) {
        *number = if cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
        highest = highest.max(*number);
        blanks += u8::from(*number == 0);
    }
    (highest <= 9 && blanks >= FEWEST_BLANKS).then_some((numbers, length))
}

#[inline]
fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// Takes up to `most` plain lines. The last of a stretch is left, since what follows it may belong to it.
#[inline]
fn take_lines(input: &mut Input, context: &mut Context, most: usize, mut take: impl FnMut(&[u8; 81])) -> usize {
    if !context.allows_short_cut(9) {
        return 0;
    }
    let bytes = input.buffered();
    let Some((mut numbers, mut length)) = line(bytes) else { return 0 };
    let (mut at, mut count) = (0, 0);
    while count < most
        && let Some(next) = line(&bytes[at + length..])
    {
        take(&numbers);
        (at, count) = (at + length, count + 1);
        (numbers, length) = next;
    }
    if count > 0 {
        input.skip(at, count);
        context.note_short_cut();
    }
    count
}

pub(super) fn lines(input: &mut Input, context: &mut Context, numbers: &mut Vec<u8>) -> usize {
    take_lines(input, context, usize::MAX, |line| numbers.extend_from_slice(line))
}

pub(super) fn entry(input: &mut Input, context: &mut Context) -> Option<Entry> {
    let (line, mut givens) = (input.start().line, None);
    take_lines(input, context, 1, |numbers| givens = Grid::new(Classic::nine(), &numbers[..]));
    let entry = givens.map(|givens| Entry::new(Puzzle::new(givens, Alphabet::FromOne), Kind::Line));
    Some(entry.or_else(|| letter_entry(input, context))?.at_line(line))
}

/// A 16×16 in letters: the judges' sixteen rows, or a line that another follows.
fn letter_entry(input: &mut Input, context: &mut Context) -> Option<Entry> {
    let bytes = Some(input.buffered()).filter(|_| context.allows_short_cut(16))?;
    let (numbers, length, lines, kind) = match letters::<256>(bytes, b'.') {
        Some((numbers, length)) => letters::<256>(&bytes[length..], b'.').map(|_| (numbers, length, 1, Kind::Line))?,
        None => judge_rows(bytes).map(|(numbers, length)| (numbers, length, 16, Kind::Rows))?,
    };
    let givens = Grid::new(Classic::with_side(16)?, numbers)?;
    input.skip(length, lines);
    context.note_short_cut();
    Some(Entry::new(Puzzle::new(givens, Alphabet::FromA), kind))
}

fn judge_rows(bytes: &[u8]) -> Option<([u8; 256], usize)> {
    let (mut numbers, mut length) = ([0; 256], 0);
    for row in numbers.as_chunks_mut::<16>().0 {
        let (cells, more) = letters(&bytes[length..], b'-')?;
        (*row, length) = (cells, length + more);
    }
    Some((numbers, length))
}

/// The numbers of a line of `A` to `P` and blanks, with some of both, and its length with its end.
fn letters<const N: usize>(bytes: &[u8], blank: u8) -> Option<([u8; N], usize)> {
    let (cells, rest) = bytes.split_first_chunk::<N>()?;
    let length = N + line_end(rest)?;
    let numbers = cells.map(|cell| if cell == blank { 0 } else { cell.wrapping_sub(b'A').saturating_add(1) });
    let highest = numbers.iter().fold(0, |highest, &number| number.max(highest));
    let blanks: u16 = numbers.iter().map(|&number| u16::from(number == 0)).sum();
    (highest <= 16 && (N / 4..N).contains(&usize::from(blanks))).then_some((numbers, length))
}
