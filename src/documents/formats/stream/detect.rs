//! Tells which format starts at a line. This is the only place that does.

use super::sequel::{self, Answered};
use super::{ReadOptions, stray};
use crate::Error;
use crate::documents::formats::blocks::rows::Rows;
use crate::documents::formats::blocks::sadman::{self, Section};
use crate::documents::formats::blocks::{marks, range, row};
use crate::documents::formats::entry::Kind;
use crate::documents::formats::limits::Limit;
use crate::documents::formats::lines::{csv, hodoku, line, sukaku};
use crate::documents::formats::remarks::{is_comment, is_drawn, is_rule};
use crate::documents::formats::symbols::{self, EMPTY, is_blank};
use crate::documents::formats::text::{Cursor, Input, Line, Patience, Raw, Step, Stop};
use crate::documents::formats::{Item, json, links, su, xml};
use crate::engine::board::Alphabet;

pub(super) enum Found {
    Nothing,
    Entry(Item),
    /// An entry that the next line, which has not come, may yet add to.
    Early(Item, Answered),
    Document(Box<dyn Iterator<Item = Item> + Send>),
    /// With the reason why no puzzle was found, if there is one to give.
    End(Option<Error>),
}

/// What the lines so far say about those to come. It changes only once a line is known not to be read again.
#[derive(Default)]
pub(super) struct Context {
    pub(super) options: ReadOptions,
    pub(super) has_entries: bool,
    pub(super) after_su: bool,
    header: Option<csv::Header>,
    section: Section,
    /// The empty lines and lone digits just above, which may be a range's first rows.
    above: Vec<u8>,
    below_rule: bool,
    excuse: Option<Error>,
}

impl Context {
    pub(super) fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    pub(super) fn note(&mut self, item: &Item) {
        self.note_short_cut();
        self.after_su = item.as_ref().is_ok_and(|entry| entry.is_su());
    }

    pub(super) fn allows_short_cut(&self, side: usize) -> bool {
        matches!(self.section, Section::None | Section::Headed)
            && self.options.size.is_none_or(|size| size == side)
            && (side == 9 || self.options.alphabet.is_none_or(|alphabet| alphabet == Alphabet::FromA))
    }

    pub(super) fn note_short_cut(&mut self) {
        (self.has_entries, self.after_su, self.below_rule) = (true, false, false);
        self.above.clear();
    }

    /// Reads what starts at the input's start, and returns it with its end.
    pub(super) fn detect(&mut self, input: &mut Input) -> Step<(Found, Cursor)> {
        let mut after = input.start();
        let (line, is_overlong) = match input.first_line(&mut after)? {
            Raw::Line(line) => (line, false),
            Raw::Overlong(line) => (line, true),
            Raw::Pending | Raw::End => {
                return Ok((Found::End(self.excuse.take().filter(|_| !self.has_entries)), after));
            }
        };
        if let Some(document) = self.document(input, &line)? {
            return Ok(document);
        }
        if is_overlong {
            return Err(Stop::Fatal(Limit::Line.passed().at_line(line.number)));
        }
        if su::opens_variant(line.trimmed().as_bytes()) {
            return sequel::variant_game(input, &line, after, &self.options);
        }
        if let Some(section) = self.section.opened_by(line.trimmed()) {
            self.section = section;
            // A header is a comment like any other.
            if section != Section::Headed || line.trimmed().starts_with("#U") {
                return Ok((Found::Nothing, after));
            }
        }
        let start = input.start();
        let found = match self.section.is_skipped() || line.text.trim_matches(' ').is_empty() {
            true => (None, after),
            false => self.text_entry(input, &line, start, after)?,
        };
        match found {
            (Some(Ok(entry)), end)
                if self.section == Section::Puzzle
                    || (self.section == Section::Headed && matches!(entry.kind, Kind::Rows | Kind::Grid)) =>
            {
                self.with_state(input, Ok(entry), end)
            }
            (Some(item), end) if end.line == after.line && sequel::may_follow(&line, &item) => {
                sequel::read(input, self, line, item, end)
            }
            (Some(item), end) => Ok((Found::Entry(item), end)),
            (None, end) => {
                self.pass(&line);
                Ok((Found::Nothing, end))
            }
        }
    }

    /// Notes a line that is skipped.
    fn pass(&mut self, line: &Line) {
        let text = line.trimmed();
        self.below_rule = !text.is_empty() && is_rule(text);
        self.header = csv::Header::of(&line.text).filter(|_| !is_comment(text)).or(self.header);
        match symbols::of_field(text).filter(|&symbol| symbol == EMPTY || !is_blank(symbol)) {
            Some(symbol) => self.above.push(symbol),
            None => self.above.clear(),
        }
        self.above.drain(..self.above.len().saturating_sub(25));
        if self.excuse.is_none() && !is_comment(text) && links::bare(text).is_some() {
            self.excuse = Some(links::without_digits().at_line(line.number));
        }
    }

    fn document(&self, input: &mut Input, line: &Line) -> Step<Option<(Found, Cursor)>> {
        let text = line.trimmed();
        if xml::opens(text) {
            let mut seen = 0;
            let (text, end) = input.document(|bytes| Ok(xml::scan(bytes, &mut seen)))?;
            let document = xml::Document::new(text, line.number);
            return Ok(Some((
                document.map_or_else(|error| Found::Entry(Err(error)), |games| Found::Document(Box::new(games))),
                end,
            )));
        }
        let Some(opening) = json_opening(text).filter(|_| !self.section.is_skipped()) else { return Ok(None) };
        let mut extent = json::Extent::new(opening);
        let (text, end) = input.document(|bytes| extent.scan(bytes))?;
        let start = text.match_indices(['[', '{']).nth(opening).map_or(text.len(), |(at, _)| at);
        Ok(Some((Found::Document(Box::new(json::Document::new(text, start, line.number, self.options))), end)))
    }

    /// The entry, if any, that starts with `line` and is no document.
    fn text_entry(
        &self,
        input: &mut Input,
        line: &Line,
        start: Cursor,
        mut after: Cursor,
    ) -> Step<(Option<Item>, Cursor)> {
        let text = line.trimmed();
        let placed =
            |item: Item| item.map(|entry| entry.at_line(line.number)).map_err(|error| error.at_line(line.number));
        if let Some(header) = self.header.filter(|_| !is_comment(text))
            && let Some(item) = header.record(input, line, &mut after, &self.options)?
        {
            return Ok((Some(placed(item)), after));
        }
        let is_row_of_16 = row::read(text, 16).is_some_and(|_| line::runs(text).any(|run| run.len() == 16));
        let is_large = is_row_of_16 && stray::is_16_by_16(input, line, after, &self.options)?;
        if !is_large && let Some(item) = one_line(line, &self.options) {
            return Ok((Some(placed(item)), after));
        }
        if let Some(delimiter) = range::opens(line) {
            let (item, end) = range::read(input, start, delimiter, &self.above, &self.options)?;
            return Ok((item, if end.line > line.number { end } else { after }));
        }
        let mut failed = None;
        for side in row::sides(&line.text, self.options.size)
            .into_iter()
            .filter(|&side| side != 16 || is_large || !is_row_of_16)
        {
            let mut rows = Rows { input, side, options: &self.options, is_foreign };
            match rows.read(line, start, after, self.below_rule)? {
                Some(block) if block.item.is_ok() => return Ok((Some(block.item), block.end)),
                block => failed = failed.or(block.map(|block| (side, block))),
            }
        }
        if links::bare(text) == Some(true) && !is_comment(text) {
            return Ok((Some(placed(Err(links::without_digits()))), after));
        }
        stray::read(input, line, start, after, failed, &self.options)
    }

    /// Adds the values of a `[State]` that follows, past any other sections.
    fn with_state(&mut self, input: &mut Input, item: Item, end: Cursor) -> Step<(Found, Cursor)> {
        let patience =
            if self.options.progress && self.section == Section::Puzzle { Patience::Wait } else { Patience::Glance };
        let (mut section, mut start, mut after) = (self.section, end, end);
        while let Some(line) = input.line(&mut after, patience)? {
            let text = line.trimmed();
            match section.opened_by(text) {
                Some(opened) if opened.is_skipped() => section = opened,
                Some(_) => break,
                None if section == Section::State => {
                    if let (Some(state), end) = self.text_entry(input, &line, start, after)? {
                        self.section = section;
                        return Ok((Found::Entry(item.and_then(|puzzle| sadman::join(&puzzle, Some(&state?)))), end));
                    }
                }
                None if section.is_skipped() || text.is_empty() => {}
                None => break,
            }
            start = after;
        }
        Ok((Found::Entry(item.and_then(|puzzle| sadman::join(&puzzle, None))), end))
    }
}

/// The formats in which a line is a whole entry.
pub(super) fn one_line(line: &Line, options: &ReadOptions) -> Option<Item> {
    let text = line.trimmed();
    if (is_rule(text) && is_drawn(text) && !(text.len() >= 81 && text.contains('.') && !text.contains(' ')))
        || marks::is_untouched_row(text)
    {
        return None;
    }
    let item = hodoku::read(line)
        .or_else(|| links::read(text))
        .or_else(|| sukaku::read(line))
        .or_else(|| line::read(line, text, options));
    item.filter(|item| item.is_ok() || !is_comment(text) || item.as_ref().is_err_and(Limit::caused))
}

/// Which bracket of a line opens a JSON document or an array, unless it holds just one row.
fn json_opening(text: &str) -> Option<usize> {
    let opening = json::opening(text)?;
    let is_row = |side| {
        row::listed(text, side).is_some_and(|cells| side != 16 || cells.iter().any(|&cell| symbols::side_for(cell) > 4))
    };
    (!crate::engine::board::SIDES.into_iter().any(is_row)).then_some(opening)
}

/// Whether a line starts something that ends a block of rows.
pub(super) fn is_foreign(line: &Line) -> bool {
    let text = line.trimmed();
    xml::opens(text)
        || (json_opening(text).is_some() && row::count_cells(text, 9) > 12)
        || Section::Puzzle.opened_by(text).is_some()
        || one_line(line, &ReadOptions::default()).is_some()
}
