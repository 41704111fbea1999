//! Finds the board in a spreadsheet's range, among its margins and labels.

use std::ops::{Range, RangeInclusive};

use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::remarks::counts_up;
use crate::documents::formats::symbols::{self, EMPTY, counted, is_blank_sign, side_for};
use crate::documents::formats::{Item, ReadOptions};
use crate::engine::board::{SIDES, Shape};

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
    pub(super) fn new(above: &[u8], line: usize, options: &'a ReadOptions) -> Self {
        let field = |symbol| if symbol == EMPTY { Field::Empty } else { Field::Cell(symbol) };
        let record = |(index, &symbol): (usize, _)| Record {
            line: (line + index).saturating_sub(above.len()),
            fields: vec![field(symbol)],
        };
        Self { above: above.iter().enumerate().map(record).collect(), records: Vec::new(), line, options }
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
        let spells_blanks = |record: &Record| {
            let zeros = record.cells().filter(|cell| cell.1 == b'0').count();
            zeros > 1
                || record
                    .cells()
                    .any(|(_, symbol)| is_blank_sign(symbol) || (self.highest() <= 9 && symbols::is_blank(symbol)))
        };
        self.records.iter().any(spells_blanks)
    }

    /// N rows of N fields.
    pub(super) fn is_even_square(&self) -> bool {
        let side = self.written().count();
        Shape::with_side(side).is_some()
            && self.written().all(|record| record.fields.len() == side)
            && self.highest() <= side
            && self.options.size.is_none_or(|size| size == side)
    }

    /// Whether the rows so far leave no doubt about the board.
    pub(super) fn is_whole(&self) -> bool {
        let filled = || self.records.iter().filter(|record| record.values() > 0);
        let side = filled().count();
        let is_full = Shape::with_side(side).is_some()
            && filled().all(|record| record.values() == side)
            && self.highest() <= side
            && (self.used_columns().len() == side || self.is_spelled_out());
        let spans_board = self.used_rows().len() == 9 && self.used_columns().len() == 9 && self.highest() <= 9;
        (self.is_even_square() && self.records[0].values() > 0)
            || is_full
            || (spans_board && self.width() < 12 && !self.records.iter().any(Record::is_bare))
    }

    /// `None` if there is nothing to read.
    pub(super) fn read(mut self) -> Option<Item> {
        let faulty = self.records.iter().find_map(|record| {
            record.fields.iter().find_map(|field| match field {
                Field::Faulty(text) => Some(Error::new(format!("'{text}' is no digit or blank")).at_line(record.line)),
                _ => None,
            })
        });
        let is_remark =
            self.used_rows().len() <= 1 && (self.cells().count() <= 1 || are_labels(self.cells().map(|cell| cell.1)));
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
            labelled.above.clear();
            *self = labelled;
        }
    }

    fn error(&self, cause: String) -> Error {
        Error::new(cause).at_line(self.line)
    }

    fn side(&self) -> usize {
        let (width, highest) = (self.width(), self.highest());
        let extent = self.used_rows().len().max(self.used_columns().len());
        let is_exact = Shape::with_side(width).is_some() && highest <= width && self.written().count() <= width;
        let is_large = highest > 9 && self.cells().filter(|cell| side_for(cell.1) > 9).count() > 2;
        match self.options.size {
            Some(size) => size,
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
        let shape = Shape::with_side(side).ok_or_else(|| self.error(format!("{}, not 9", counted(side, "column"))))?;
        let symbols: Vec<u8> = rows.iter().flat_map(|(_, symbols)| symbols).copied().collect();
        let puzzle = symbols::puzzle(&symbols, shape, self.options.alphabet);
        Ok(Entry::new(
            puzzle.map_err(|misfit| Error::new(misfit.cause).at_line(rows[misfit.index / side].0))?,
            Kind::Range,
        ))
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
                Err(self.error(format!("{}, not {}", counted(rows[0].1.len(), "cell"), side * side)))
            }
            Some(row) => {
                Err(Error::new(format!("row {} has {}, not {side}", row + 1, counted(rows[row].1.len(), "cell")))
                    .at_line(rows[row].0))
            }
            None if rows.len() != side => Err(self.error(format!("{}, not {side}", counted(rows.len(), "row")))),
            None => Ok((side, rows)),
        }
    }

    /// The same, where empty fields are the blanks.
    fn window(&self) -> Result<(usize, Rows), Error> {
        let side = self.side();
        let mut table = self.clone();

        let written = table.records.iter().rposition(|record| !record.is_bare()).map_or(0, |last| last + 1);
        if written >= side {
            table.records.truncate(written);
        } else {
            table.records.splice(..0, self.above[self.above.len().saturating_sub(side - written)..].iter().cloned());
        }
        let (used_rows, used_columns) = (table.used_rows(), table.used_columns());
        let room = if table.is_even() || table.width() <= side { table.width() } else { usize::MAX };
        let (tops, lefts) = (starts(&used_rows, table.records.len(), side), starts(&used_columns, room, side));
        if table.records.len() < side || tops.is_empty() {
            return Err(self.error(format!(
                "{}, not {side}",
                counted(table.records.len().min(used_rows.len().max(written)), "row")
            )));
        }
        if lefts.is_empty() {
            return Err(self.error(format!("the values take up {} columns, not {side}", used_columns.len())));
        }
        if tops.start() != tops.end() || lefts.start() != lefts.end() {
            return Err(self.error(format!(
                "the empty margins leave it open where the board lies; copy exactly {side} rows and columns"
            )));
        }
        let row = |record: &Record| {
            let symbol = |column| match record.fields.get(column) {
                Some(Field::Cell(symbol)) => Ok(*symbol),
                Some(Field::Words) => {
                    Err(Error::new(format!("field {} holds words, not a digit", column + 1)).at_line(record.line))
                }
                _ => Ok(EMPTY),
            };
            Ok((record.line, (*lefts.start()..).take(side).map(symbol).collect::<Result<_, _>>()?))
        };
        Ok((side, table.records[*tops.start()..][..side].iter().map(row).collect::<Result<_, Error>>()?))
    }
}
