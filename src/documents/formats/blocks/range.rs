//! `tsv`: a spreadsheet's range, with a field for each cell.

use super::table::{Field, Record, Table};
use super::{marks, row};
use crate::documents::formats::lines::csv;
use crate::documents::formats::remarks::{has_long_run, has_word, is_comment, is_labels, is_rule};
use crate::documents::formats::symbols::{self, EMPTY, is_blank};
use crate::documents::formats::{Cursor, Input, Item, Line, Patience, ReadOptions, Step, excerpt};
use crate::engine::board::Shape;

/// The most lines that one range is taken to have, with its margins.
const MOST_LINES: usize = 200;

/// This many more rows with values are another puzzle, not stray values beside this one.
const NEXT_PUZZLE: usize = 3;

/// What the lines above a range say about it.
#[derive(Default)]
pub(crate) struct Above {
    /// The empty lines and lone digits just above, which may be rows that were cut short.
    pub(super) symbols: Vec<u8>,
    /// A title with empty fields after it shows that a whole sheet was saved, margins and all.
    pub(super) has_title: bool,
}

impl Above {
    /// Notes a line that is skipped.
    pub(crate) fn pass(&mut self, line: &Line) {
        match symbols::of_field(line.trimmed()).filter(|&symbol| symbol == EMPTY || !is_blank(symbol)) {
            Some(symbol) => self.symbols.push(symbol),
            None => {
                *self = Self {
                    symbols: Vec::new(),
                    has_title: ["\t\t", ",,", ";;"].iter().any(|end| line.text.ends_with(end)),
                }
            }
        }
        self.symbols.drain(..self.symbols.len().saturating_sub(Shape::LARGEST));
    }
}

/// The delimiter, if a range can start with this line.
pub(crate) fn opens(line: &Line) -> Option<u8> {
    let delimiter = csv::delimiter(&line.text).filter(|_| !line.text.contains('|') && !is_remark(line))?;
    let is_marks = delimiter == b'\t'
        && marks::read_row(line.trimmed()).is_some_and(|groups| groups.iter().any(|group| group.is_telling()));
    let record = record(line, delimiter)?;
    (!record.is_title() && !is_marks && row::sides(&line.text, None).first().is_none_or(|_| record.faults() == 0))
        .then_some(delimiter)
}

/// A comment, as against a row that starts with a formula's error.
fn is_remark(line: &Line) -> bool {
    let text = line.trimmed();
    is_comment(text)
        && !["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"].iter().any(|error| text.starts_with(error))
}

/// `None` for a line that is mostly something else than cells.
fn record(line: &Line, delimiter: u8) -> Option<Record> {
    let field = |text: &str| match symbols::of_field(text.trim_start_matches('\'')) {
        Some(EMPTY) => Field::Empty,
        Some(symbol) => Field::Cell(symbol),
        None if has_word(text) => Field::Words,
        None => Field::Faulty(excerpt(text, 20)),
    };
    let fields: Vec<Field> = csv::fields(&line.text, delimiter).iter().map(|text| field(text)).collect();
    let record = Record { line: line.number, fields };
    let words = record.fields.iter().filter(|field| **field == Field::Words).count();
    let is_cells = record.fields.len() >= 3 * (record.faults() + words)
        && (record.faults() == 0 || record.values() > 0 || record.fields.len() > 3);
    (is_cells && !has_long_run(&line.text)).then_some(record)
}

/// The puzzle of the range that starts at `cursor`, or `None` if it has no values.
pub(crate) fn read(
    input: &mut Input,
    mut cursor: Cursor,
    delimiter: u8,
    above: &Above,
    options: &ReadOptions,
) -> Step<(Option<Item>, Cursor)> {
    let mut table = Table::new(above, cursor.line, options);
    let mut end = cursor;
    // The rows and the end of the first whole puzzle.
    let mut whole: Option<(usize, Cursor)> = None;
    while table.records.len() < MOST_LINES {
        let Some(line) = input.line(&mut cursor, if whole.is_some() { Patience::Glance } else { Patience::Wait })?
        else {
            break;
        };
        let text = line.trimmed();
        if is_remark(&line)
            || (table.records.is_empty() && is_lettered_heading(&line, delimiter))
            || (text.contains("--") && is_rule(text))
        {
            end = cursor;
            continue;
        }
        if line.text.trim_matches(' ').is_empty()
            && (whole.is_some() || table.is_even_square() || is_another(input, cursor, delimiter, &table)?)
        {
            break;
        }
        let has_named_rows =
            whole.is_none() && table.records.last().is_some_and(|last| last.fields.first() == Some(&Field::Words));
        let Some(record) = record(&line, delimiter).filter(|record| !record.is_title() || has_named_rows) else {
            break;
        };
        table.records.push(record);
        end = cursor;
        match whole {
            None if table.is_whole() => whole = Some((table.records.len(), cursor)),
            Some((rows, cut))
                if table.records[rows..].iter().filter(|record| record.values() > 0).count() >= NEXT_PUZZLE =>
            {
                table.records.truncate(rows);
                end = cut;
                break;
            }
            _ => {}
        }
    }
    Ok((table.read(), end))
}

/// `A,B,C…` above a board too small to have letters.
fn is_lettered_heading(line: &Line, delimiter: u8) -> bool {
    let letters = line.text.matches(|sign: char| sign.is_ascii_alphabetic()).count();
    let fields = line.text.matches(char::from(delimiter)).count() + 1;
    (4..=9).contains(&letters) && fields <= letters + 1 && is_labels(line.trimmed())
}

/// Whether a whole range starts at `cursor`, so that a short one before it must not be filled up from it.
fn is_another(input: &mut Input, mut cursor: Cursor, delimiter: u8, table: &Table) -> Step<bool> {
    let width = table.width();
    for _ in 0..width {
        let line = if table.is_even() { input.line(&mut cursor, Patience::Glance)? } else { None };
        if line.and_then(|line| record(&line, delimiter)).is_none_or(|record| record.fields.len() != width) {
            return Ok(false);
        }
    }
    Ok(width >= 4)
}

pub(crate) fn write(line: &str, side: usize) -> String {
    let fields: Vec<&str> = line.matches(|_| true).map(|symbol| symbol.trim_matches('.')).collect();
    fields.chunks(side).map(|row| row.join("\t") + "\n").collect()
}
