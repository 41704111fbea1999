//! `line` and `sdk`: all the cells in one run, or in even groups.

use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::remarks::{LONG_RUN, has_word};
use crate::documents::formats::symbols::{self, all_fit, counted, is_blank, least_side};
use crate::documents::formats::text::Line;
use crate::documents::formats::{Item, ReadOptions, variant};
use crate::engine::board::{Grid, Puzzle, SIDES, Shape};

/// The length of nine rows with a dot between each two.
const DOTTED: usize = 89;

/// The stretches of a line between names, ratings and solutions, less any brackets or quotes around them.
pub(in crate::documents::formats) fn runs(text: &str) -> impl Iterator<Item = &str> + Clone {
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

/// `None` if no part of `text`, a slice of the line, has a whole board's cells.
pub(in crate::documents::formats) fn read(line: &Line, text: &str, options: &ReadOptions) -> Option<Item> {
    let boards = runs(text).filter(|run| is_board(run, text));
    let wanted = |run: &&str| options.size.is_none_or(|side| run.len() == side * side);
    let longest = boards.clone().min_by_key(|run| (!wanted(run), std::cmp::Reverse(run.len())));
    let puzzle = match longest {
        Some(run) if run.len() == text.len() => of_run(line, run, options),
        Some(run) => among_others(line, text, run, options),
        None => symbols::puzzle(&grouped(text)?, Shape::classic(), None).map_err(|misfit| line.error(misfit.cause)),
    };
    Some(puzzle.map(|puzzle| Entry::new(puzzle, Kind::Line)))
}

/// Whether a run has the length of a board, and is neither a word nor an ornament.
fn is_board(run: &str, text: &str) -> bool {
    let Some(shape) = Shape::with_cell_count(run.len()).filter(|_| run.is_ascii()) else { return false };
    let misfits = run.bytes().filter(|&byte| least_side(byte) > shape.side()).count();
    match shape.side() {
        4 | 6 => misfits == 0 && (run.len() == text.len() || !run.bytes().all(is_blank) || !has_word(text)),
        _ => misfits * 5 < run.len(),
    }
}

pub(super) fn of_run(line: &Line, run: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    let shape =
        Shape::with_cell_count(run.len()).filter(|_| run.is_ascii()).ok_or_else(|| fault(line, run, options))?;
    symbols::puzzle(run.as_bytes(), shape, options.alphabet)
        .map_err(|misfit| line.error_at(&run[misfit.index..], misfit.cause))
}

/// Reads `run`, unless the other runs of its line show that it is not the puzzle.
fn among_others(line: &Line, text: &str, run: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    let puzzle = of_run(line, run, options)?;
    let is_full = !puzzle.givens().numbers().contains(&0);
    for other in runs(text).filter(|other| other.len() >= LONG_RUN.min(run.len()) && !std::ptr::eq(*other, run)) {
        if other.len() == run.len() && other.as_ptr() > run.as_ptr() && is_region_map(other) {
            return Err(jigsaw().at_line(line.number));
        }
        let is_cells = other.bytes().filter(|&byte| least_side(byte) <= puzzle.shape().side().max(9)).count() * 10
            >= other.len() * 9;
        // Beside a damaged puzzle, neither its solution nor a short name must pass for it.
        let could_stand_in =
            (is_full && other.bytes().any(is_blank)) || (run.len() < LONG_RUN && other.len() >= LONG_RUN);
        if is_cells && could_stand_in && options.size.is_none_or(|_| is_full) {
            let other = of_run(line, other, options)?;
            if puzzle.givens().extends(other.givens()) {
                return Ok(other);
            }
        }
    }
    Ok(puzzle)
}

pub(in crate::documents::formats) fn jigsaw() -> Error {
    variant("jigsaw (it has a map of regions)")
}

/// Whether a run has each of N symbols N times, and yet is no solution.
pub(in crate::documents::formats) fn is_region_map(run: &str) -> bool {
    let Some(shape) = Shape::with_cell_count(run.len()) else { return false };
    let (mut numbers, mut counts, mut known) = ([0_u8; 256], [0; 26], 0_u8);
    for byte in run.bytes() {
        let number = &mut numbers[usize::from(byte)];
        if *number == 0 {
            known += 1;
            *number = known;
        }
        if usize::from(known) > shape.side()
            || counts[usize::from(*number)] == shape.side()
            || !byte.is_ascii_alphanumeric()
        {
            return false;
        }
        counts[usize::from(*number)] += 1;
    }
    let number = |cell: &crate::engine::board::Cell| numbers[usize::from(run.as_bytes()[cell.index()])];
    let is_whole = |house| {
        shape.cells_in(house).iter().fold(0_u32, |seen, cell| seen | 1 << number(cell)).count_ones() as usize
            == shape.side()
    };
    !shape.houses().all(is_whole)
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
    if text.contains(",,") || text.contains("\t\t") || text.contains(";;") {
        let fields: Option<Vec<u8>> =
            text.split([',', ';', '\t']).map(|field| symbols::of_field(field.trim_matches('"'))).collect();
        return fields.filter(|fields| fields.len() == 81);
    }
    let words: Vec<&str> = text.split([' ', '\t', ',', ';', '/', '|', '"']).filter(|word| !word.is_empty()).collect();
    let first = words.iter().position(|word| all_fit(word, 9))?;
    let groups: Vec<&str> = words[first..].iter().copied().take_while(|word| all_fit(word, 9)).collect();
    // The number of "Puzzle 7" must not make up for a lost cell.
    let is_set_off = first == 0 || words[first - 1].ends_with([':', '=']);
    let is_even = matches!(groups[0].len(), 1 | 3 | 9) && groups.iter().all(|group| group.len() == groups[0].len());
    let ends_there = words[first + groups.len()..].first().is_none_or(|word| has_word(word) || word.starts_with('#'));
    Some(groups.concat().into_bytes()).filter(|cells| cells.len() == 81 && is_set_off && is_even && ends_there)
}

/// What is wrong with `text`, a slice of the line that should have been a puzzle.
pub(in crate::documents::formats) fn fault(line: &Line, text: &str, options: &ReadOptions) -> Error {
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
        true => line.error(format!("{count} cells, but set apart unevenly")),
        false => line.error(format!("{}, not {}", counted(count, "cell"), side * side)),
    })
}

/// The error for a number such as `5.3E+80`, which a spreadsheet made of a puzzle.
pub(in crate::documents::formats) fn lost_digits(line: &Line, text: &str) -> Option<Error> {
    let is_huge = |word: &&str| {
        let (mantissa, exponent) = word.split_once(['E', 'e']).unwrap_or_default();
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| b"0123456789.".contains(&byte));
        is_number(mantissa) && exponent.strip_prefix('+').is_some_and(|power| power.len() >= 2 && is_number(power))
    };
    runs(text).find(is_huge).map(|number| rounded(line, number))
}

pub(super) fn rounded(line: &Line, number: &str) -> Error {
    line.error_at(number, "a spreadsheet took the puzzle for a number and lost its digits; format the cell as text")
}

/// The grid of a text that is one run and nothing else.
pub(in crate::documents::formats) fn grid(text: &str) -> Result<Grid, Error> {
    Ok(puzzle(text, &ReadOptions::default())?.givens().clone())
}

/// The puzzle of a document's string, whose errors have no place yet.
pub(in crate::documents::formats) fn puzzle(text: &str, options: &ReadOptions) -> Result<Puzzle, Error> {
    let line = Line::new(1, text);
    let cells: String = line.text.split_ascii_whitespace().collect();
    of_run(&line, &cells, options).map_err(|error| Error::new(error.kind()))
}
