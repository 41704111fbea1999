//! Short cuts for the two forms that long lists come in. They take only what `detect` would read the same way.

use super::detect::Context;
use crate::board::{Alphabet, Grid, Puzzle};
use crate::formats::entry::{Entry, Kind};
use crate::formats::text::Input;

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
    take_lines(input, context, 1, |numbers| givens = Grid::from_numbers(&numbers[..]));
    let entry = givens.map(|givens| Entry::new(Puzzle::new(givens, Alphabet::FromOne), Kind::Line));
    Some(entry.or_else(|| judge_block(input, context))?.at_line(line))
}

/// Sixteen rows of `A` to `P` and `-`, each with some of both.
fn judge_block(input: &mut Input, context: &mut Context) -> Option<Entry> {
    let bytes = Some(input.buffered()).filter(|_| context.allows_short_cut(16))?;
    let (mut numbers, mut at) = ([0; 256], 0);
    for row in numbers.as_chunks_mut::<16>().0 {
        let (cells, rest) = bytes[at..].split_first_chunk::<16>()?;
        at += 16 + line_end(rest)?;
        *row = cells.map(|cell| if cell == b'-' { 0 } else { cell.wrapping_sub(b'A').saturating_add(1) });
        let (highest, blanks) = row
            .iter()
            .fold((0, 0_u8), |(highest, blanks), &number| (number.max(highest), blanks + u8::from(number == 0)));
        (highest <= 16 && (4..16).contains(&blanks)).then_some(())?;
    }
    let givens = Grid::from_numbers(numbers)?;
    input.skip(at, 16);
    context.note_short_cut();
    Some(Entry::new(Puzzle::new(givens, Alphabet::FromA), Kind::Rows))
}
