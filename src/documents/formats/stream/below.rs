//! What a post says below its puzzle: the rules in words, or a map of the regions.

use crate::documents::formats::remarks::{is_chatter, is_skipped};
use crate::documents::formats::{Cursor, Entry, Input, Item, Limit, Patience, Step, variants};

/// Enough for some remarks and a map.
const MOST_LINES: usize = 32;

/// Applies to an entry the lines from `end` on, unless they lead to another puzzle. Only a map is taken from the input.
pub(super) fn read(input: &mut Input, entry: Entry, end: Cursor) -> Step<(Item, Cursor)> {
    let side = entry.puzzle().shape().side();
    let (mut cursor, mut name, mut labels) = (end, None, Vec::new());
    for _ in 0..MOST_LINES {
        // Looking ahead must not pass the limit of an entry.
        let is_near = input.distance(cursor) < Limit::Line.most();
        let Some(line) = (if is_near { input.line(&mut cursor, Patience::Glance)? } else { None }) else { break };
        let text = line.trimmed();
        let signs: Vec<u8> = text.bytes().filter(|byte| !b" \t|,;".contains(byte)).collect();
        let has_repeat = signs.windows(2).any(|pair| pair[0] == pair[1]) || !labels.is_empty();
        if signs.len() == side
            && has_repeat
            && signs.iter().all(u8::is_ascii_alphanumeric)
            && variants::named_in(text).is_none()
        {
            labels.extend(signs);
            if labels.len() == side * side && variants::is_region_map(&labels) {
                let line = entry.line();
                return Ok((variants::with_regions(entry, &labels).map_err(|error| error.at_line(line)), cursor));
            }
        } else if text.is_empty() || is_skipped(text) || is_chatter(text) {
            name = name.or_else(|| variants::named_in(text).map(str::to_owned));
        } else {
            return Ok((Ok(entry), end));
        }
    }
    Ok((
        Ok(name
            .filter(|_| labels.len() < side * side)
            .iter()
            .fold(entry, |entry, name| variants::mention(entry, name))),
        end,
    ))
}
