//! Lines that are neither a puzzle nor clearly the first row of one.

use super::detect::is_foreign;
use crate::documents::formats::blocks::row;
use crate::documents::formats::blocks::rows::{Block, Gap, Rows};
use crate::documents::formats::lines::{line, wrapped};
use crate::documents::formats::remarks::{has_long_run, is_chatter, is_comment, is_skipped};
use crate::documents::formats::symbols::least_side;
use crate::documents::formats::{Cursor, Input, Item, Line, Patience, ReadOptions, Step};

/// Whether a run of 16 cells is a row, and not a whole 4×4. It proves so by the symbols of it and those below it.
pub(super) fn is_16_by_16(input: &mut Input, first: &Line, mut cursor: Cursor, options: &ReadOptions) -> Step<bool> {
    let count_above = |line: &Line, side| {
        line::runs(&line.text)
            .find(|run| run.len() == 16)
            .map(|run| run.bytes().filter(|&byte| least_side(byte) > side).count())
    };
    let (mut large, mut digits, mut rows) = (count_above(first, 4).unwrap_or(0), count_above(first, 0).unwrap_or(0), 1);
    // One such symbol may be a slip in a list of 4×4 lines.
    while options.size.is_none() && large < 2 && rows < 16 {
        let Some(line) = input.line(&mut cursor, Patience::Wait)? else { break };
        match count_above(&line, 4).filter(|_| row::read(&line.text, 16).is_some()) {
            Some(more) => (large, digits, rows) = (large + more, digits + count_above(&line, 0).unwrap_or(0), rows + 1),
            None if line.trimmed().is_empty() => {}
            None => break,
        }
    }
    Ok(options.size.map_or(large >= 2 || (rows == 16 && digits < 32), |size| size == 16))
}

/// The entry, if any, of a line that started no sound block. `failed` is the block that it did start.
pub(super) fn read(
    input: &mut Input,
    first: &Line,
    start: Cursor,
    after: Cursor,
    failed: Option<(usize, Block)>,
    options: &ReadOptions,
) -> Step<(Option<Item>, Cursor)> {
    let text = first.trimmed();
    let is_remark = is_skipped(text) && (is_comment(text) || line::lost_digits(first, text).is_none());
    // "...." is a row of a 4×4 only if rows with digits follow.
    if failed.as_ref().map_or(is_remark, |(_, block)| !block.has_digits && is_chatter(text)) {
        return Ok((None, after));
    }
    if let Some((entry, end)) = wrapped::read(input, first, after)? {
        return Ok((Some(Ok(entry.at_line(first.number))), end));
    }
    let side = if has_long_run(text) { None } else { side_below(input, text, after, options)? };
    match (failed, side) {
        (Some((own, block)), _) if side.is_none_or(|side| side == own) => return Ok((Some(block.item), block.end)),
        _ if is_remark => return Ok((None, after)),
        (_, Some(side)) if resembles_row(text, side) => {
            // It is a faulty first row, unless a whole board follows it.
            let mut rows = Rows { input, side, options, is_foreign };
            let below = rows.attempt(after, true)?;
            if below.item.is_err() || rows.gap_after(below.end, Patience::Glance)? == Gap::None {
                let block = rows.attempt(start, true)?;
                if block.item.is_err() && block.end.line >= after.line {
                    return Ok((Some(block.item), block.end));
                }
            }
        }
        _ => {}
    }
    let is_remark = is_chatter(text) && line::lost_digits(first, text).is_none();
    Ok(((!is_remark).then(|| Err(line::fault(first, text, options))), after))
}

fn resembles_row(text: &str, side: usize) -> bool {
    let groups = text.split_ascii_whitespace().count();
    row::count_cells(text, side).abs_diff(side) <= 3 || groups.abs_diff(side) <= 1 || text.contains('|')
}

/// The size of which most of the next lines are rows.
fn side_below(input: &mut Input, text: &str, mut cursor: Cursor, options: &ReadOptions) -> Step<Option<usize>> {
    let is_near_row = [9, 16].into_iter().any(|side| row::count_cells(text, side).abs_diff(side) == 1);
    let mut sides = Vec::new();
    for patience in [if is_near_row { Patience::Wait } else { Patience::Glance }, Patience::Glance, Patience::Glance] {
        let Some(line) =
            input.line(&mut cursor, patience)?.filter(|line| !line.trimmed().is_empty() && !is_foreign(line))
        else {
            break;
        };
        sides.extend(row::sides(&line.text, options.size).first());
    }
    Ok(sides.iter().copied().max_by_key(|&side| sides.iter().filter(|&&other| other == side).count()))
}
