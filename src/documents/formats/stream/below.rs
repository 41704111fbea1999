//! What a post says below its puzzle: its rules in the text form or in prose, or a map of the regions.

use crate::documents::formats::remarks::{is_chatter, is_skipped};
use crate::documents::formats::rules_text::{self, Likeness};
use crate::documents::formats::{Cursor, Entry, Input, Item, Limit, Patience, Raw, Step, variants};

/// Enough for some remarks and a map.
const MOST_LINES: usize = 32;

/// Between a puzzle and its rules.
const MOST_EMPTY: usize = 2;

/// Takes from the input the lines from `end` on that are rules in the text form, and adds those to the entry's.
pub(super) fn rules(input: &mut Input, entry: Entry, mut end: Cursor) -> Step<(Item, Cursor)> {
    let (mut cursor, mut words, mut first_line) = (end, Vec::new(), None);
    // Where each cell has a line of its own, an x below is the next puzzle's first blank.
    let is_column = end.line.saturating_sub(entry.line()) >= entry.puzzle().shape().cell_count();
    // Looking ahead must not pass the limit of an entry.
    while cursor.line - end.line <= MOST_EMPTY && input.distance(cursor) < Limit::Entry.most() / 2 {
        let start = cursor;
        let Raw::Line(bytes) = input.raw_line(&mut cursor, Limit::Line.most(), Patience::Glance)? else { break };
        // A long list must not pay for decoding each line twice.
        match bytes.trim_ascii_start().first() {
            None => continue,
            Some(first) if !first.is_ascii_lowercase() && !bytes.contains(&b'=') => break,
            Some(_) => cursor = start,
        }
        let Some(line) = input.line(&mut cursor, Patience::Glance)? else { break };
        let own: Vec<&str> =
            line.trimmed().split_ascii_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let is_rules = match own.first().map_or(Likeness::None, |word| rules_text::likeness(word)) {
            Likeness::Sure => true,
            // A row may have x for its blanks.
            Likeness::Bare => {
                !is_column && own[1..].iter().all(|&word| word != own[0] && rules_text::likeness(word) > Likeness::None)
            }
            Likeness::Follower => first_line.is_some(),
            Likeness::None => false,
        };
        if !is_rules {
            break;
        }
        words.extend(own.into_iter().map(str::to_owned));
        (end, first_line) = (cursor, first_line.or(Some(line.number)));
    }
    let Some(first_line) = first_line else { return Ok((Ok(entry), end)) };
    let known = rules_text::write_whole(entry.puzzle().rules());
    let rules = rules_text::read(entry.puzzle().shape(), known.iter().chain(&words).map(String::as_str));
    Ok((rules.map(|rules| entry.under(&rules)).map_err(|error| error.at_line(first_line)), end))
}

/// Whether a line is rules in the text form that [`rules`] has not taken, so that their puzzle went without them.
pub(super) fn is_stray_rule(text: &str) -> bool {
    text.split_ascii_whitespace()
        .next()
        .is_some_and(|word| word.contains('=') && rules_text::likeness(word) == Likeness::Sure)
}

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
