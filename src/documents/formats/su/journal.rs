//! The text of a journal: `journal 12 p #3f; 15 u; 20 t r1c3=././.>4/./.`.
//!
//! An entry is its seconds and a letter. A move goes on with its step, and after `|` with its own part. Most steps
//! stand in the `undo` and `redo` lines already, in the same order, so `#` and a check byte stand for the next of those.
//! The check tells when the first release, which keeps these lines unread, has put another step in that place.

use std::fmt::Write;

use super::state::Speller;
use crate::engine::game::{Act, Game, History, JournalEntry, Move, MoveCause};

pub(super) const KEY: &str = "journal";

/// The first release keeps only so many unknown lines, so a line holds many entries.
const ENTRIES_IN_LINE: usize = 50;

const CAUSES: [(&str, MoveCause); 4] =
    [("p", MoveCause::Player), ("t", MoveCause::Tutor), ("a", MoveCause::Automatic), ("?", MoveCause::Unknown)];

fn check_byte(step: &Move) -> u8 {
    let mut check = crc32fast::Hasher::new();
    for change in step.iter() {
        let (state, value) = (change.after, change.after.value.map_or(0, |digit| digit.number()));
        let numbers = [change.cell.index() as u32, value.into(), state.marks.bits(), state.notes.bits()];
        numbers.iter().for_each(|number| check.update(&number.to_le_bytes()));
    }
    check.finalize() as u8
}

/// Nothing for a journal that says no more than the history does.
pub(super) fn write(out: &mut String, game: &Game, speller: &Speller) {
    if game.journal().entries().all(|entry| entry.seconds.is_none()) {
        return;
    }
    let mut listed = game.history().timeline().peekable();
    for (index, JournalEntry { seconds, act }) in game.journal().entries().enumerate() {
        match index {
            0 => *out += KEY,
            _ if index % ENTRIES_IN_LINE == 0 => out.extend(["\n", KEY]),
            _ => out.push(';'),
        }
        match seconds {
            Some(seconds) => write!(out, " {seconds} ").unwrap_or_default(),
            None => *out += " ? ",
        }
        match act {
            Act::Undo => out.push('u'),
            Act::Redo => out.push('r'),
            Act::Move { cause, step, own_part } => {
                out.extend(CAUSES.iter().filter(|each| each.1 == *cause).map(|each| each.0));
                match listed.next_if_eq(&step) {
                    Some(step) => write!(out, " #{:02x}", check_byte(step)).unwrap_or_default(),
                    None => speller.write_step(out, step),
                }
                if let Some(own_part) = own_part {
                    *out += " |";
                    speller.write_step(out, own_part);
                }
            }
        }
    }
    out.push('\n');
}

/// Why the entries end before their text does.
enum Break {
    /// The history has another step in this place: the game was played on without its journal.
    Outdated,
    Unreadable,
}

/// The entries of these lines as far as they agree with the history, and the index of a line that is unreadable.
pub(super) fn read(lines: &[&str], history: &History, speller: &Speller) -> (Vec<JournalEntry>, Option<usize>) {
    let (mut entries, mut listed) = (Vec::new(), history.timeline());
    for (index, text) in
        lines.iter().enumerate().flat_map(|(index, line)| line.split(';').map(move |text| (index, text)))
    {
        match read_entry(text.trim(), &mut listed, speller) {
            Ok(entry) => entries.push(entry),
            Err(Break::Outdated) => break,
            Err(Break::Unreadable) => return (entries, Some(index)),
        }
    }
    (entries, None)
}

fn read_entry<'a>(
    text: &str,
    listed: &mut impl Iterator<Item = &'a Move>,
    speller: &Speller,
) -> Result<JournalEntry, Break> {
    let mut words = text.splitn(3, ' ');
    let seconds = match words.next() {
        Some("?") | None => None,
        Some(number) => Some(number.parse().map_err(|_| Break::Unreadable)?),
    };
    let act = match (words.next(), words.next()) {
        (Some("u"), None) => Act::Undo,
        (Some("r"), None) => Act::Redo,
        (Some(letter), Some(steps)) => {
            let cause = CAUSES.iter().find(|each| each.0 == letter).ok_or(Break::Unreadable)?.1;
            let (step, own_part) = steps.split_once('|').map_or((steps, None), |(step, own)| (step, Some(own)));
            let step = match step.trim().strip_prefix('#') {
                Some(check) => {
                    let check = u8::from_str_radix(check, 16).map_err(|_| Break::Unreadable)?;
                    listed.next().filter(|step| check_byte(step) == check).ok_or(Break::Outdated)?.clone()
                }
                None => speller.read_step(step).ok_or(Break::Unreadable)?,
            };
            let own_part = own_part.map(|text| speller.read_changes(text).ok_or(Break::Unreadable)).transpose()?;
            Act::Move { cause, step, own_part }
        }
        _ => return Err(Break::Unreadable),
    };
    Ok(JournalEntry { seconds, act })
}
