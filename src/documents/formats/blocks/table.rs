//! Finds the board in a spreadsheet's range, among its margins and labels.
//!
//! An empty field is a blank or a margin, and nothing tells which. So the board is the one square that holds all the
//! values, and where several do, the range is refused: a board shifted by a row would be another puzzle.

use std::ops::{Range, RangeInclusive};

use super::range::Above;
use crate::Error;
use crate::documents::formats::remarks::counts_up;
use crate::documents::formats::symbols::{self, EMPTY, is_blank_sign, side_for};
use crate::documents::formats::{Entry, Fault, Item, Kind, ReadOptions, position, variants};
use crate::engine::board::SIDES;
use crate::engine::solver::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Empty,
    Cell(u8),
    Words,
    Faulty(String),
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) line: usize,
    pub(super) fields: Vec<Field>,
}

impl Record {
    /// The columns and symbols of the fields that hold one.
    fn cells(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.fields
            .iter()
            .enumerate()
            .filter_map(|(column, field)| if let Field::Cell(symbol) = field { Some((column, *symbol)) } else { None })
    }

    pub(super) fn values(&self) -> usize {
        self.cells().count()
    }

    pub(super) fn faults(&self) -> usize {
        self.fields.iter().filter(|field| matches!(field, Field::Faulty(_))).count()
    }

    /// Words, with at most a number after them.
    pub(super) fn is_title(&self) -> bool {
        let first = self.fields.iter().find(|field| **field != Field::Empty);
        first.is_some_and(|first| *first == Field::Words || (self.values() == 0 && self.faults() == 1))
            && self.values() <= 1
    }

    /// An empty line, which may be a row or only part things.
    fn is_bare(&self) -> bool {
        self.fields == [Field::Empty]
    }
}

#[derive(Clone)]
pub(super) struct Table<'a> {
    /// Lines before the first delimiter, which are rows only if rows are lacking.
    above: Vec<Record>,
    has_title: bool,
    pub(super) records: Vec<Record>,
    line: usize,
    options: &'a ReadOptions,
}

/// The line and the symbols of each row.
type Rows = Vec<(usize, Vec<u8>)>;

/// Whether symbols are the labels of rows or columns.
fn are_labels(symbols: impl Iterator<Item = u8>) -> bool {
    let name =
        |symbol: u8| if symbol.is_ascii() { char::from(symbol).to_string() } else { side_for(symbol).to_string() };
    counts_up(symbols.map(name).collect::<Vec<_>>().iter().map(String::as_str))
}

fn span(places: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    places.clone().min().unwrap_or(0)..places.max().map_or(0, |last| last + 1)
}

/// Where a window of `side` can start within `room`, and hold all of `used`.
fn starts(used: &Range<usize>, room: usize, side: usize) -> RangeInclusive<usize> {
    used.end.saturating_sub(side)..=used.start.min(room.saturating_sub(side))
}

impl<'a> Table<'a> {
    pub(super) fn new(above: &Above, line: usize, options: &'a ReadOptions) -> Self {
        let field = |symbol| if symbol == EMPTY { Field::Empty } else { Field::Cell(symbol) };
        let record = |(index, &symbol): (usize, _)| Record {
            line: (line + index).saturating_sub(above.symbols.len()),
            fields: vec![field(symbol)],
        };
        let (above, has_title) = (above.symbols.iter().enumerate().map(record).collect(), above.has_title);
        Self { above, has_title, records: Vec::new(), line, options }
    }

    fn cells(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.records.iter().flat_map(Record::cells)
    }

    fn written(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| !record.is_bare())
    }

    pub(super) fn width(&self) -> usize {
        self.records.iter().map(|record| record.fields.len()).max().unwrap_or(0)
    }

    /// Whether no row stops early, as when a spreadsheet wrote them.
    pub(super) fn is_even(&self) -> bool {
        let width = self.width();
        self.written().all(|record| record.fields.len() == width)
    }

    fn used_columns(&self) -> Range<usize> {
        span(self.cells().map(|(column, _)| column))
    }

    fn used_rows(&self) -> Range<usize> {
        span((0..self.records.len()).filter(|&row| self.records[row].values() > 0))
    }

    fn highest(&self) -> usize {
        self.cells().map(|(_, symbol)| side_for(symbol)).max().unwrap_or(0)
    }

    /// Whether blanks are written out, so that empty fields are only spacing.
    fn is_spelled_out(&self) -> bool {
        // Above 9×9, 0 and x may be digits, but no digit comes twice in a row.
        let is_blank = if self.highest() <= 9 { symbols::is_blank } else { is_blank_sign };
        let has_zeros = |record: &Record| record.cells().filter(|cell| cell.1 == b'0').count() > 1;
        self.cells().any(|(_, symbol)| is_blank(symbol)) || self.records.iter().any(has_zeros)
    }

    /// N rows of N fields.
    pub(super) fn is_even_square(&self) -> bool {
        let side = self.written().count();
        SIDES.contains(&side)
            && self.written().all(|record| record.fields.len() == side)
            && self.highest() <= side
            && self.options.size.is_none_or(|size| size == side)
    }

    /// Whether the rows so far leave no doubt about the board.
    pub(super) fn is_whole(&self) -> bool {
        let filled = || self.records.iter().filter(|record| record.values() > 0);
        let side = filled().count();
        // Every cell of a square is written.
        let is_full = SIDES.contains(&side)
            && filled().all(|record| record.values() == side)
            && self.highest() <= side
            && (self.used_columns().len() == side || self.is_spelled_out());
        // The values reach all four edges of a 9×9, and there is no room for a larger board.
        let spans_board = self.used_rows().len() == 9 && self.used_columns().len() == 9 && self.highest() <= 9;
        (self.is_even_square() && self.records[0].values() > 0)
            || is_full
            || (spans_board && self.width() < 12 && !self.records.iter().any(Record::is_bare))
    }

    /// `None` if there is nothing to read.
    pub(super) fn read(mut self) -> Option<Item> {
        let faulty = self.records.iter().find_map(|record| {
            record.fields.iter().find_map(|field| match field {
                Field::Faulty(text) => Some(Fault::Sign { sign: text.clone() }.at_line(record.line)),
                _ => None,
            })
        });
        // One line with a few numbers, or with labels, is a remark that has commas.
        let is_remark =
            self.used_rows().len() <= 1 && (self.cells().count() <= 3 || are_labels(self.cells().map(|cell| cell.1)));
        if faulty.is_none()
            && is_remark
            && !self.is_even_square()
            && (self.records.len() < 4 || self.cells().count() == 0)
        {
            return None;
        }
        // Where empty rows are written out in full, an empty line is only spacing.
        let enough = if self.highest() <= 9 { self.width().min(9) } else { self.width() };
        if self.is_even() && self.written().count() >= enough {
            self.records.retain(|record| !record.is_bare());
        }
        self.drop_labels();
        let line = self.line;
        Some(faulty.map_or_else(|| self.board(), Err).map(|entry| entry.at_line(line)))
    }

    /// Drops a first row that counts up, and the column of labels with it, if a whole board is left below.
    fn drop_labels(&mut self) {
        let rows = self.used_rows();
        let Some(first) = self.records.get(rows.start).filter(|first| are_labels(first.cells().map(|cell| cell.1)))
        else {
            return;
        };
        let (side, below) =
            (first.values(), self.records[rows.start + 1..].iter().filter(|record| !record.is_bare()).count());
        let columns = span(first.cells().map(|(column, _)| column));
        let heads_all = columns.len() == side && self.used_columns().len() <= side + 1;
        if !heads_all || below < side || (side > 9 && rows.len() <= side && rows.start > 0) {
            return;
        }
        let mut labelled = self.clone();
        labelled.records = self.records[rows.start + 1..].to_vec();
        let labels =
            labelled.records.iter().filter_map(|record| record.cells().next().filter(|cell| cell.0 < columns.start));
        let has_row_labels = labels.clone().count() == side && are_labels(labels.map(|cell| cell.1));
        // A first row of 1 to 9 amid empty margins is a row all the same.
        if has_row_labels || rows.len() > side || (below == side && rows.start == 0) {
            let from = if has_row_labels || labelled.used_columns().start >= columns.start { columns.start } else { 0 };
            labelled.records.iter_mut().for_each(|record| drop(record.fields.drain(..from.min(record.fields.len()))));
            (labelled.above, labelled.has_title) = (Vec::new(), false);
            *self = labelled;
        }
    }

    fn side(&self) -> usize {
        let (width, highest) = (self.width(), self.highest());
        let extent = self.used_rows().len().max(self.used_columns().len());
        let is_exact = SIDES.contains(&width) && highest <= width && self.written().count() <= width;
        // One or two high numbers are slips in a 9×9.
        let is_large = highest > 9 && self.cells().filter(|cell| side_for(cell.1) > 9).count() > 2;
        match self.options.size {
            Some(size) => size,
            // A wide range is the board itself, unless what it holds could be a 9×9 with margins.
            None if is_exact
                && extent <= width
                && (width <= 9 || highest > 9 || extent > 9 || self.cells().count() < 17) =>
            {
                width
            }
            None if is_large || extent >= 12 => {
                SIDES.into_iter().find(|&side| side >= extent.max(highest).max(10)).unwrap_or(25)
            }
            None => 9,
        }
    }

    fn board(self) -> Item {
        let (side, rows) = match self.is_spelled_out() {
            true => {
                self.spelled_out().or_else(|error| self.window().ok().filter(|_| self.is_even_square()).ok_or(error))?
            }
            false => self.window()?,
        };
        let rules = position::classic(side).map_err(|error| error.at_line(self.line))?;
        let symbols: Vec<u8> = rows.iter().flat_map(|(_, symbols)| symbols).copied().collect();
        let puzzle = symbols::puzzle(&symbols, &rules, self.options.alphabet);
        Ok(Entry::new(puzzle.map_err(|misfit| misfit.cause.at_line(rows[misfit.index / side].0))?, Kind::Range))
    }

    /// The side and the rows, where every cell is written.
    fn spelled_out(&self) -> Result<(usize, Rows), Error> {
        let filled = self.records.iter().filter(|record| record.values() > 0);
        let rows: Rows = filled.map(|record| (record.line, record.cells().map(|cell| cell.1).collect())).collect();
        let usual = rows
            .iter()
            .map(|row| row.1.len())
            .filter(|&side| SIDES.contains(&side))
            .max_by_key(|&side| rows.iter().filter(|row| row.1.len() == side).count());
        let side = self.options.size.or(usual).unwrap_or(9);
        match rows.iter().position(|row| row.1.len() != side) {
            Some(_) if rows.len() == 1 => {
                Err(Fault::Cells { count: rows[0].1.len(), wanted: side * side }.at_line(self.line))
            }
            Some(row) => Err(Fault::RowLength { row: row + 1, count: rows[row].1.len(), side }.at_line(rows[row].0)),
            None if rows.len() != side => Err(Fault::Rows { count: rows.len(), side }.at_line(self.line)),
            None => Ok((side, rows)),
        }
    }

    /// The same, where empty fields are the blanks.
    fn window(&self) -> Result<(usize, Rows), Error> {
        let (side, mut table) = (self.side(), self.clone());
        let written = table.records.iter().rposition(|record| !record.is_bare()).map_or(0, |last| last + 1);
        // Empty lines at the end, and lines above the first delimiter, are rows only if rows are lacking.
        if written >= side {
            table.records.truncate(written);
        } else {
            table.records.splice(..0, self.above[self.above.len().saturating_sub(side - written)..].iter().cloned());
        }
        let (used_rows, used_columns, height) = (table.used_rows(), table.used_columns(), table.records.len());
        // Rows that stop early may have any number of blanks after them.
        let room = if table.is_even() || table.width() <= side { table.width() } else { usize::MAX };
        let (tops, lefts) = (starts(&used_rows, height, side), starts(&used_columns, room, side));
        let (top, left) = (*tops.start(), *lefts.start());
        let fault = if height < side || tops.is_empty() {
            Fault::Rows { count: height.min(used_rows.len().max(written)), side }
        } else if lefts.is_empty() {
            Fault::Columns { count: used_columns.len(), side }
        } else if top != *tops.end() || left != *lefts.end() || table.may_lie_further(top, left, side) {
            Fault::Margins { side }
        } else {
            return Ok((side, table.rows_at(top, left, side)?));
        };
        Err(fault.at_line(self.line))
    }

    fn rows_at(&self, top: usize, left: usize, side: usize) -> Result<Rows, Error> {
        let row = |row: usize| {
            let (line, fields) =
                self.records.get(row).map_or((self.line, &[][..]), |record| (record.line, &record.fields));
            let symbol = |column: usize| match fields.get(column) {
                Some(Field::Cell(symbol)) => Ok(*symbol),
                Some(Field::Words) => Err(Fault::Words { field: column + 1 }.at_line(line)),
                _ => Ok(EMPTY),
            };
            Ok((line, (left..left + side).map(symbol).collect::<Result<_, _>>()?))
        };
        (top..top + side).map(row).collect()
    }

    /// A saved sheet ends with its last value, so a board whose last row or column is empty reaches beyond the range,
    /// and what seem to be its first are a margin. That is likely under a title, or if it makes a better puzzle.
    fn may_lie_further(&self, top: usize, left: usize, side: usize) -> bool {
        let merit = |top, left| {
            let symbols: Vec<u8> = self.rows_at(top, left, side).ok()?.into_iter().flat_map(|row| row.1).collect();
            let puzzle = symbols::puzzle(&symbols, &position::classic(side).ok()?, self.options.alphabet).ok()?;
            let verdict = (!variants::has_clash(puzzle.givens())).then(|| variants::solutions(puzzle.givens()).0)?;
            (verdict != Verdict::None).then_some(verdict == Verdict::Unique)
        };
        let (lowest, rightmost) = (self.used_rows().start.min(top + 2), self.used_columns().start.min(left + 2));
        let others = (top..=lowest).flat_map(|row| (left..=rightmost).map(move |column| (row, column))).skip(1);
        let best = others.filter_map(|(row, column)| merit(row, column)).max();
        best.is_some() && (self.has_title || best > merit(top, left))
    }
}
