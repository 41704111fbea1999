//! A line of cells followed by its rules, `CELLS boxes=3x2 x`, which is how any puzzle is displayed.

use std::fmt;

use super::line;
use crate::documents::formats::remarks::has_long_run;
use crate::documents::formats::symbols::{self, all_fit};
use crate::documents::formats::{Entry, Item, Kind, Line, ReadOptions, Warning, rules_text};
use crate::engine::board::{Puzzle, Shape};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.givens().line(self.alphabet()))?;
        rules_text::write(self.rules()).iter().try_for_each(|word| write!(f, " {word}"))
    }
}

/// `None` unless a word of rules follows the cells. A name may stand before them, and a remark after the rules.
pub(crate) fn read(line: &Line, options: &ReadOptions) -> Option<Item> {
    let text = Some(line.trimmed()).filter(|text| text.contains(['=', 'x']))?;
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let has_value = |word: &str| {
        word.split_once('=')
            .is_some_and(|(name, _)| ["boxes", "jigsaw", "sukaku"].iter().any(|rule| rule.eq_ignore_ascii_case(name)))
    };
    // The x of "x marks the spot" is no rule.
    let is_rule_at = |at: usize| {
        let ends_rules = |next: &&str| has_value(next) || !next.starts_with(char::is_alphabetic);
        words.get(at).is_some_and(|&word| has_value(word) || (word == "x" && words.get(at + 1).is_none_or(ends_rules)))
    };
    let first =
        (1..words.len()).find(|&at| words[at - 1].len() >= 16 && all_fit(words[at - 1], 25) && is_rule_at(at))?;
    let (cells, end) = (words[first - 1], (first..).find(|&at| !is_rule_at(at))?);
    let Some(shape) = Shape::of(cells.len().isqrt()).filter(|shape| shape.cell_count() == cells.len()) else {
        return has_long_run(cells).then(|| Err(line::fault(line, cells, options)));
    };
    let has_more = words[..first - 1]
        .iter()
        .chain(&words[end..])
        .any(|word| word.len() == cells.len() && word.contains(['.', '0']));
    Some(rules_text::read(shape, words[first..end].iter().copied()).and_then(|rules| {
        let puzzle = symbols::puzzle(cells.as_bytes(), &rules, options.alphabet);
        let puzzle = puzzle.map_err(|misfit| line.error_at(&cells[misfit.index..], misfit.cause))?;
        Ok(Entry::new(puzzle, Kind::Notation).warned_if(has_more, Warning::PassedOver))
    }))
}
