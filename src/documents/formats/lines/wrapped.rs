//! A line of 81 cells that mail or an editor broke in two or three.

use super::line;
use crate::documents::formats::remarks::has_word;
use crate::documents::formats::symbols::{self, all_fit};
use crate::documents::formats::{Cursor, Entry, Input, Kind, Line, Patience, Step};
use crate::engine::board::Classic;

/// A shorter first part is more likely a slip, whose answer should not wait for the next line.
const WORTH_WAITING: usize = 27;

/// Joins `first` with the one or two lines after it, if they make up 81 cells.
pub(crate) fn read(input: &mut Input, first: &Line, mut cursor: Cursor) -> Step<Option<(Entry, Cursor)>> {
    let after_name = || line::runs(first.trimmed()).last().filter(|run| run.len() >= WORTH_WAITING);
    let Some(mut cells) = cells_of(first.trimmed()).or_else(|| cells_of(after_name()?)) else { return Ok(None) };
    let patience = if cells.len() >= WORTH_WAITING { Patience::Wait } else { Patience::Glance };
    for _ in 0..2 {
        let next = if cells.len() < 81 { input.line(&mut cursor, patience)? } else { None };
        let Some(next) = next else { break };
        let before_remark =
            || line::runs(next.trimmed()).next().filter(|run| cells.len() + run.len() == 81 && has_word(&next.text));
        let Some(more) = cells_of(next.trimmed()).or_else(|| cells_of(before_remark()?)) else { break };
        cells.extend(more);
        if cells.len() == 81 {
            let puzzle = symbols::puzzle(&cells, &Classic::nine().into(), None).ok();
            return Ok(puzzle.map(|puzzle| (Entry::new(puzzle, Kind::Line), cursor)));
        }
    }
    Ok(None)
}

fn cells_of(text: &str) -> Option<Vec<u8>> {
    // Quoted-printable mail ends a broken line with `=`.
    let groups: Vec<&str> =
        text.strip_suffix('=').unwrap_or(text).split([' ', ',', '/']).filter(|group| !group.is_empty()).collect();
    let is_even = groups.len() == 1 || [1, 3, 9].into_iter().any(|size| groups.iter().all(|group| group.len() == size));
    let cells = groups.concat();
    let is_rule = cells.len() > 9 && cells.bytes().all(|byte| byte == b'-');
    (!cells.is_empty() && is_even && !is_rule && all_fit(&cells, 9)).then(|| cells.into_bytes())
}
