//! The text around puzzles: titles, comments, dates, rules and labels.

use super::symbols::{is_blank, least_side};
use crate::engine::board::SIDES;

/// A run of this many cells is a puzzle, if perhaps a faulty one, whatever stands around it.
pub(super) const LONG_RUN: usize = 40;

const BORDER_SIGNS: &str = "|!+-=*.:'_~—― \t";

/// Whether a line that is no puzzle and no row can be passed over without a word.
pub(super) fn is_skipped(text: &str) -> bool {
    is_comment(text) || is_prose(text) || is_figure(text) || is_labels(text) || is_rule(text)
}

/// Whether a line without a word has too little of a puzzle to be a damaged one: `+1`, `...`, `1) r1c2 = 4`.
pub(super) fn is_chatter(text: &str) -> bool {
    let signs: Vec<char> = text.chars().filter(|&sign| !" \t|,".contains(sign)).take(LONG_RUN).collect();
    let has_stray_sign = signs.iter().any(|&sign| !sign.is_ascii() || least_side(sign as u8) > 25);
    let names_cell = signs.windows(4).any(|name| matches!(name, ['r' | 'R', '1'..='9', 'c' | 'C', '1'..='9']));
    match signs.len() {
        LONG_RUN => names_cell,
        _ if names_cell => true,
        // As long as a row or a 4×4, it may have a blank that is unknown here.
        9 | 15..=17 | 25.. => false,
        count if !signs.iter().any(char::is_ascii_alphanumeric) => count < 9 || has_stray_sign,
        count => has_stray_sign || (2..4).contains(&count),
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    ["#", "//", "```", "~~~"].iter().any(|start| text.starts_with(start))
}

fn is_prose(text: &str) -> bool {
    let is_assignment = text.ends_with('=') && text.starts_with(char::is_alphabetic);
    (has_word(text) || is_assignment) && !has_long_run(text) && !is_letter_row(text)
}

/// Two letters in a row that are not both the blank `x`, or one of a script without case.
pub(super) fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| match letters.chars().count() {
        0 => false,
        1 => !letters.contains(|letter: char| letter.is_lowercase() || letter.is_uppercase()),
        _ => !letters.bytes().all(is_blank),
    };
    text.split(|sign: char| !sign.is_alphabetic()).any(is_word)
}

/// Capitals among blanks, such as a row of a 16×16 that lost a cell.
fn is_letter_row(text: &str) -> bool {
    let signs = || text.bytes().filter(|byte| !b" |".contains(byte));
    signs().count() >= 11
        && signs().all(|byte| !byte.is_ascii_lowercase() && least_side(byte) <= 25)
        && signs().filter(|&byte| is_blank(byte)).count() >= 4
        && !(text.contains(' ') && text.split(' ').any(|word| word.bytes().filter(u8::is_ascii_uppercase).count() > 4))
}

/// Whether some stretch can only be meant as a puzzle. A row of blanks alone is an ornament.
pub(super) fn has_long_run(text: &str) -> bool {
    let is_cells = |run: &[u8], length| run.len() >= length && !run.iter().all(|&byte| is_blank(byte));
    let runs = |side| text.as_bytes().split(move |&byte| least_side(byte) > side);
    text.len() >= LONG_RUN
        && (runs(9).any(|run| is_cells(run, LONG_RUN))
            || runs(25).any(|run| is_cells(run, 100) && run.iter().filter(|&&byte| is_blank(byte)).count() > 20)
            || text
                .split([' ', ','])
                .filter(|word| matches!(word.as_bytes(), &[byte] if least_side(byte) <= 9))
                .count()
                >= LONG_RUN)
}

/// A count, a number in a list, a year, a date, a time or a rating.
pub(super) fn is_figure(text: &str) -> bool {
    if text.len() > 40 {
        return false;
    }
    let pattern: String = text.chars().map(|sign| if sign.is_ascii_digit() { '9' } else { sign }).collect();
    let is_count = matches!(pattern.trim_start_matches('(').trim_end_matches([')', ':']), "9" | "99" | "999");
    let is_year = pattern == "9999" && (text.starts_with("19") || text.starts_with("20"));
    let is_rating = pattern.split('/').all(|part| matches!(part.trim(), "9.9" | "99.9" | "9.99"));
    let is_time = |text: &str| text.contains("9:99") && text.chars().all(|sign| "9:.+-Z ".contains(sign));
    let pattern = pattern.replace(". ", ".");
    let (date, time) = pattern.split_once([' ', 'T', ',']).unwrap_or((&pattern, ""));
    let is_date = |between| {
        let parts: Vec<&str> = date.trim_end_matches('.').split(between).collect();
        matches!(parts[..], ["9" | "99", "9" | "99", "99" | "9999"] | ["9999", "9" | "99", "9" | "99"])
    };
    let is_dated = ['.', '/', '-'].into_iter().any(is_date) && (time.is_empty() || is_time(time));
    is_count || is_year || is_rating || is_dated || is_time(&pattern) || pattern == "9."
}

/// The names of the columns: `1 2 3 …`, `A B C …` or `c1 c2 c3 …`.
pub(super) fn is_labels(text: &str) -> bool {
    let between = |sign: char| " \t|!:,;\"+".contains(sign);
    if !text.trim_start_matches(between).starts_with(['0', '1', 'A', 'a', 'C', 'c']) {
        return false;
    }
    let words = text.split(between).filter(|word| !word.is_empty());
    let signs = || text.matches(|sign| !between(sign));
    text.contains(between) && (counts_up(words) || counts_up(signs()))
}

/// Whether there is a label for each row of some board, and they count up from the first number or letter.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let mut ranks = labels.map(label_rank);
    let Some(Some(first @ 0..=1)) = ranks.next() else { return false };
    let last = ranks.try_fold(first, |before, rank| {
        rank.filter(|&rank| rank == before + 1 || (before, rank) == (9, 1)).map(|_| before + 1)
    });
    last.is_some_and(|last| SIDES.contains(&(last + 1 - first)))
}

/// The place in its series of a label such as `4`, `D`, `r4` or `Row 4`.
pub(super) fn label_rank(label: &str) -> Option<usize> {
    if let &[letter] = label.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    }
    let named = ["Row", "row", "R", "r", "C", "c"].iter().find_map(|name| label.strip_prefix(name));
    let number = named.map_or(label, str::trim_start);
    number.parse().ok().filter(|_| number.len() <= 2 && !number.starts_with('+'))
}

/// Whether a line has border signs alone, and a stroke among them.
pub(super) fn is_rule(text: &str) -> bool {
    text.chars().all(|sign| BORDER_SIGNS.contains(sign))
        && (text.contains(['-', '=', '—', '―', '+']) || !text.contains(['.', '\'']))
}

/// Whether a rule cannot be a row with some dashes among its blanks.
pub(super) fn is_drawn(rule: &str) -> bool {
    rule.contains("--") || rule.contains(['=', '+'])
}
