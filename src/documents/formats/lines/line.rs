//! `line` and `sdk`: all the cells in one run, or in even groups.

use crate::Error;
use crate::documents::formats::remarks::{LONG_RUN, has_word};
use crate::documents::formats::symbols::{self, all_fit, is_blank, least_side};
use crate::documents::formats::{Board, Entry, Fault, Item, Kind, Line, ReadOptions, Warning, boards, variants};
use crate::engine::board::{Alphabet, Classic, Puzzle, Rules, SIDES};

/// The length of nine rows with a dot between each two.
const DOTTED: usize = 89;

/// The stretches of a line between names, ratings and solutions, less any brackets or quotes around them.
pub(crate) fn runs(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let parts = |byte| matches!(byte, b' ' | b'\t' | b'\x0c' | b'#' | b':' | b';' | b',' | b'|' | b'"' | b'=');
        rest = &rest[rest.bytes().position(|byte| !parts(byte))?..];
        let run;
        (run, rest) = rest.split_at(rest.bytes().position(parts).unwrap_or(rest.len()));
        Some(match run.as_bytes() {
            [b'\'', .., b'\''] | [b'`', .., b'`'] | [b'(', .., b')'] | [b'[', .., b']'] | [b'<', .., b'>'] => {
                &run[1..run.len() - 1]
            }
            _ => run,
        })
    })
}

/// The puzzles in `text`, a slice of the line. None if no part of it has a whole board's cells.
pub(crate) fn read(line: &Line, text: &str, options: &ReadOptions) -> Vec<Item> {
    let entry = |puzzle: Result<Puzzle, Error>| puzzle.map(|puzzle| Entry::new(puzzle, Kind::Line));
    let mut long_runs = runs(text).filter(|run| run.len() >= 16);
    match (long_runs.next(), long_runs.next()) {
        (Some(run), None) if text.len() < run.len() + LONG_RUN && is_board(run, text) => {
            vec![entry(of_run(line, run, options))]
        }
        _ => match boards(line, text, options) {
            boards if boards.iter().any(|(run, _)| is_board(run, run)) => {
                // What is left could be a second puzzle in groups.
                let rest = runs(text).filter(|run| run.len() < 16 && all_fit(run, 9)).map(str::len).sum::<usize>();
                let items = boards::entries(boards.into_iter().map(|(_, board)| board)).into_iter();
                items.map(|item| Ok(item?.warned_if(rest >= 81, Warning::PassedOver))).collect()
            }
            _ => Vec::from_iter(grouped(text).map(|cells| {
                entry(symbols::puzzle(&cells, &Classic::nine().into(), None).map_err(|misfit| line.error(misfit.cause)))
            })),
        },
    }
}

/// The runs of `text` that are boards, damaged ones too, each named by the word before it.
pub(crate) fn boards<'a>(line: &Line, text: &'a str, options: &ReadOptions) -> Vec<(&'a str, Board)> {
    let (mut found, mut name, has_words) = (Vec::new(), "", has_word(text));
    for run in runs(text) {
        // Among words, a short run of blanks is a line to write on.
        let is_ornament = has_words && run.len() < LONG_RUN && run.bytes().all(is_blank);
        let cells = run.bytes().filter(|&byte| least_side(byte) <= 9).count();
        let is_damaged = run.len() >= LONG_RUN
            && cells * 10 >= run.len() * 9
            && run.bytes().any(is_blank)
            && !run.bytes().all(is_blank);
        if (is_board(run, run) && !is_ornament) || is_damaged || variants::is_region_map(run.as_bytes()) {
            let item = of_run(line, run, options).map(|puzzle| Entry::new(puzzle, Kind::Line));
            found.push((run, Board::new(item, run.as_bytes()).named(name)));
        }
        name = run;
    }
    // The wanted size settles which run is meant.
    let is_wanted = |run: &str| options.size.is_some_and(|side| run.len() == side * side);
    if found.iter().any(|(run, _)| is_wanted(run)) {
        found.retain(|(run, board)| is_wanted(run) || board.item.is_err());
    }
    found
}

/// The classic board that has as many cells as a bare run.
fn board_of(run: &str) -> Option<Classic> {
    Classic::with_side(run.len().isqrt()).filter(|board| board.cell_count() == run.len() && run.is_ascii())
}

/// Whether a run has the length of a board, and is neither a word nor an ornament.
fn is_board(run: &str, text: &str) -> bool {
    let Some(side) = board_of(run).map(|board| board.side()) else { return false };
    let misfits = run.bytes().filter(|&byte| least_side(byte) > side).count();
    match side {
        4 | 6 => misfits == 0 && (run.len() == text.len() || !run.bytes().all(is_blank) || !has_word(text)),
        _ => misfits * 5 < run.len(),
    }
}

pub(crate) fn of_run(line: &Line, run: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    let rules = board_of(run).ok_or_else(|| fault(line, run, options))?.into();
    symbols::puzzle(run.as_bytes(), &rules, options.alphabet)
        .map_err(|misfit| line.error_at(&run[misfit.index..], misfit.cause))
}

/// The symbols of 81 cells set apart singly, in threes or in nines.
fn grouped(text: &str) -> Option<Vec<u8>> {
    if text.len() <= 81 {
        return None;
    }
    if let Some(run) = runs(text).find(|run| run.len() == DOTTED && all_fit(run, 9)) {
        let rows: Vec<&str> = run.split('.').collect();
        return rows.iter().all(|row| row.len() == 9).then(|| rows.concat().into_bytes());
    }
    // Empty fields are blanks.
    if text.contains(",,") || text.contains("\t\t") || text.contains(";;") {
        let fields: Option<Vec<u8>> =
            text.split([',', ';', '\t']).map(|field| symbols::of_field(field.trim_matches('"'))).collect();
        return fields.filter(|fields| fields.len() == 81);
    }
    let words: Vec<&str> = text.split([' ', '\t', ',', ';', '/', '|', '"']).filter(|word| !word.is_empty()).collect();
    if words.len() == 81 && words.contains(&"-1") {
        return words.into_iter().map(symbols::of_field).collect();
    }
    let first = words.iter().position(|word| all_fit(word, 9))?;
    let groups: Vec<&str> = words[first..].iter().copied().take_while(|word| all_fit(word, 9)).collect();
    // The number of "Puzzle 7" must not make up for a lost cell.
    let is_set_off = first == 0 || words[first - 1].ends_with([':', '=']);
    let is_even = matches!(groups[0].len(), 1 | 3 | 9) && groups.iter().all(|group| group.len() == groups[0].len());
    let ends_there = words[first + groups.len()..].first().is_none_or(|word| has_word(word) || word.starts_with('#'));
    Some(groups.concat().into_bytes()).filter(|cells| cells.len() == 81 && is_set_off && is_even && ends_there)
}

/// What is wrong with `text`, a slice of the line that should have been a puzzle.
pub(crate) fn fault(line: &Line, text: &str, options: &ReadOptions) -> Error {
    if let Some(error) = lost_digits(line, text) {
        return error;
    }
    let longest = runs(text).min_by_key(|run| std::cmp::Reverse(run.len())).unwrap_or(text);
    let with_blanks = runs(text).find(|run| run.len() >= LONG_RUN && run.bytes().any(is_blank));
    let cells = with_blanks.or((longest.len() >= LONG_RUN).then_some(longest)).unwrap_or(text);
    let between = b" \t,;/|\"";
    let count = cells.chars().filter(|&sign| !between.iter().any(|&byte| sign == char::from(byte))).count();
    let nearest = SIDES.into_iter().min_by_key(|side| (side * side).abs_diff(count)).unwrap_or(9);
    let side =
        options.size.unwrap_or(if nearest > 9 || ((nearest * nearest).abs_diff(count) <= 1) { nearest } else { 9 });
    symbols::first_misfit(line, cells, side, between).unwrap_or_else(|| match count == side * side {
        true => line.error(Fault::Uneven { count }),
        false => line.error(Fault::Cells { count, wanted: side * side }),
    })
}

/// The error for a number such as `5.3E+80`, which a spreadsheet made of a puzzle.
pub(crate) fn lost_digits(line: &Line, text: &str) -> Option<Error> {
    let is_huge = |word: &&str| {
        let (mantissa, exponent) = word.split_once(['E', 'e']).unwrap_or_default();
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| b"0123456789.".contains(&byte));
        is_number(mantissa) && exponent.strip_prefix('+').is_some_and(|power| power.len() >= 2 && is_number(power))
    };
    runs(text).find(is_huge).map(|number| line.error_at(number, Fault::LostDigits))
}

/// The classic puzzle of a document's string, whose errors have no place yet.
pub(crate) fn puzzle(text: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    let line = Line::new(1, text);
    let cells: String = line.text.split_ascii_whitespace().collect();
    of_run(&line, &cells, options).map_err(|error| Error::new(error.kind()))
}

/// Likewise, under rules that the document states.
pub(crate) fn puzzle_under(text: &str, rules: &Rules, alphabet: Option<Alphabet>) -> Result<Puzzle, Error> {
    let line = Line::new(1, text);
    let cells: String = line.text.split_ascii_whitespace().collect();
    if let Some(error) = symbols::first_misfit(&line, &cells, 25, b"") {
        return Err(Error::new(error.kind()));
    } else if cells.len() != rules.cell_count() {
        return Err(Fault::Cells { count: cells.len(), wanted: rules.cell_count() }.into());
    }
    Ok(symbols::puzzle(cells.as_bytes(), rules, alphabet).map_err(|misfit| misfit.cause)?)
}
