//! `rows`, and how the lines of any block are gathered into one board.

use super::borders;
use super::marks::{self, Group};
use super::row::{self, Row};
use crate::Error;
use crate::documents::formats::remarks::{has_long_run, is_drawn, is_figure, is_labels, is_rule, is_skipped};
use crate::documents::formats::symbols::{self, EMPTY, is_blank, is_blank_sign};
use crate::documents::formats::{Cursor, Entry, Fault, Input, Item, Kind, Line, Patience, ReadOptions, Step};
use crate::engine::board::{Classic, Rules, SIDES, Shape};

/// The most lines with something on them that one block spans. Without a bound, each of many rules in a row would
/// look through all the others.
const MOST_LINES: usize = 150;

/// What lies between two rows, or after the last; the more it parts them, the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    None,
    Rule,
    Empty,
    Words,
    /// No row follows.
    End,
}

enum Seen {
    Row(Row),
    Faulty,
    Gap(Gap),
}

struct Placed {
    line: Line,
    /// `None` for a faulty one.
    row: Option<Row>,
    gap_before: Gap,
    after: Cursor,
}

/// The outcome of reading one board.
pub(crate) struct Block {
    pub(crate) item: Item,
    pub(crate) end: Cursor,
    /// How many lines counted as rows, and whether each of them could be skipped instead.
    rows: usize,
    is_all_remarks: bool,
    pub(crate) has_digits: bool,
    has_fillers: bool,
    gap_after_first: Gap,
}

/// Reads boards of one size.
pub(crate) struct Rows<'a, 'b> {
    pub(crate) input: &'a mut Input<'b>,
    pub(crate) side: usize,
    pub(crate) options: &'a ReadOptions,
    /// Whether a line starts an entry of another format.
    pub(crate) is_foreign: fn(&Line) -> bool,
}

impl Rows<'_, '_> {
    /// The block that starts with `first`, or `None` if that line only looks like a row.
    pub(crate) fn read(&mut self, first: &Line, start: Cursor, after: Cursor, below_rule: bool) -> Step<Option<Block>> {
        let block = self.attempt(start, true)?;
        let is_remark = is_skipped(first.trimmed());
        if block.item.is_err()
            && (block.rows == 0
                || (block.is_all_remarks && block.rows <= 2)
                || (is_remark && block.gap_after_first > Gap::None))
        {
            return Ok(None);
        }
        let is_full = block.item.as_ref().is_ok_and(|entry| !entry.puzzle().givens().numbers().contains(&0));
        let may_be_heading = is_remark && !below_rule && !(is_full && block.gap_after_first == Gap::None);
        if !may_be_heading && !block.has_fillers {
            return Ok(Some(block));
        }
        // A row too many shows that one of those counted was none.
        let is_ruled_off = may_be_heading && block.gap_after_first == Gap::Rule;
        let next = self.gap_after(block.end, if is_ruled_off { Patience::Wait } else { Patience::Glance })?;
        if block.item.is_ok() && next > if is_ruled_off { Gap::Rule } else { Gap::None } {
            return Ok(Some(block));
        }
        let is_better = |rows: &mut Self, other: &Block| {
            Ok(other.item.is_ok() && (block.item.is_err() || rows.gap_after(other.end, Patience::Wait)? > next))
        };
        if may_be_heading && self.attempt(after, true).and_then(|other| is_better(self, &other))? {
            return Ok(None);
        }
        if block.has_fillers && block.item.is_ok() {
            let other = self.attempt(start, false)?;
            if is_better(self, &other)? {
                return Ok(Some(other));
            }
        }
        Ok(Some(block))
    }

    /// Reads the next N rows. `with_fillers`, a row of dashes is one where the dash is the blank.
    pub(crate) fn attempt(&mut self, start: Cursor, with_fillers: bool) -> Step<Block> {
        let mut placed = self.gather(start, with_fillers)?;
        if placed.len() == self.side
            && let Some(kept) = self.rows_of_own(&placed)?
        {
            placed.truncate(kept);
        }
        Ok(Block {
            item: self.entry(&placed).map(|entry| entry.at_line(placed[0].line.number)),
            end: placed.last().map_or(start, |last| last.after),
            rows: placed.len(),
            is_all_remarks: placed.iter().all(|each| is_skipped(each.line.trimmed())),
            has_digits: placed.iter().flat_map(Placed::symbols).any(|&symbol| !is_blank(symbol)),
            has_fillers: placed.iter().any(|each| each.filler().is_some()),
            gap_after_first: placed.get(1).map_or(Gap::End, |second| second.gap_before),
        })
    }

    fn gather(&mut self, mut cursor: Cursor, with_fillers: bool) -> Step<Vec<Placed>> {
        let (mut placed, mut gap): (Vec<Placed>, _) = (Vec::with_capacity(self.side), Gap::None);
        // A filler is a row only if another row has its sign as a blank, or if no other has any blank.
        let (mut is_used, mut lines) = ([false; 256], 0);
        let counts = |is_used: &[bool; 256], each: &Placed| {
            each.filler().is_none_or(|sign| (with_fillers || sign == EMPTY) && is_used[usize::from(sign)])
        };
        let are_all_rows = |placed: &[Placed]| {
            let is_plain = |each: &Placed| each.filler().is_some() || !each.symbols().iter().copied().any(is_blank);
            with_fillers
                && placed.len() == self.side
                && placed.iter().all(|each| is_plain(each) && each.row.as_ref().is_some_and(|row| row.marks.is_none()))
        };
        while placed.len() < self.side
            || (placed.len() < 4 * self.side && placed.iter().filter(|each| counts(&is_used, each)).count() < self.side)
        {
            let line = self.input.line(&mut cursor, Patience::Wait)?.filter(|_| lines < MOST_LINES);
            lines += usize::from(line.as_ref().is_some_and(|line| !line.trimmed().is_empty()));
            let seen = line.as_ref().map_or(Seen::Gap(Gap::End), |line| see(line, self.side, gap, self.is_foreign));
            let row = match seen {
                Seen::Row(row) => Some(row),
                Seen::Faulty => None,
                Seen::Gap(more) if more >= Gap::Empty && are_all_rows(&placed) => return Ok(placed),
                Seen::Gap(more) if more == Gap::End || (placed.is_empty() && lines > 2) => break,
                Seen::Gap(Gap::Words)
                    if placed.iter().all(|each| each.filler().is_some())
                        || (placed.len() == 1 && is_skipped(placed[0].line.trimmed())) =>
                {
                    break;
                }
                Seen::Gap(more) => {
                    gap = gap.max(more);
                    continue;
                }
            };
            let symbols = row.iter().filter(|row| row.filler().is_none()).flat_map(|row| &row.symbols);
            symbols.for_each(|&symbol| is_used[usize::from(symbol)] = true);
            placed.extend(line.map(|line| Placed {
                line,
                row,
                gap_before: std::mem::replace(&mut gap, Gap::None),
                after: cursor,
            }));
        }

        let mut rows: Vec<Placed> = Vec::with_capacity(self.side);
        gap = Gap::None;
        for mut each in placed {
            let counts = counts(&is_used, &each);
            gap = gap.max(each.gap_before).max(if counts { Gap::None } else { Gap::Rule });
            if counts && rows.len() < self.side {
                each.gap_before = std::mem::replace(&mut gap, Gap::None);
                rows.push(each);
            }
        }
        Ok(rows)
    }

    /// If a block with too few rows was filled up from the next, how many are its own.
    fn rows_of_own(&mut self, placed: &[Placed]) -> Step<Option<usize>> {
        let gaps = || (1..placed.len()).filter(|&row| placed[row].gap_before > Gap::None);
        let Some(widest) = gaps().max_by_key(|&row| placed[row].gap_before) else { return Ok(None) };
        let mut cursor = placed[placed.len() - 1].after;
        let mut following = 0;
        while following < self.side
            && let Some(line) = self.input.line(&mut cursor, Patience::Glance)?
            && matches!(see(&line, self.side, Gap::None, self.is_foreign), Seen::Row(row) if row.filler().is_none())
            && !is_skipped(line.trimmed())
        {
            following += 1;
        }
        let band = groups(placed, self.side).unwrap_or(self.side.isqrt());
        let is_regular = gaps().count() == self.side - 1 || gaps().all(|row| row % band == 0);
        let gaps_of = |kind| gaps().filter(move |&row| placed[row].gap_before == kind).count();
        // An empty line or words amid ruled rows part two grids.
        let is_break =
            placed[widest].gap_before > Gap::Rule && gaps_of(Gap::Rule) > 0 && gaps_of(placed[widest].gap_before) == 1;
        let starts_next =
            following % self.side > 0 && (!is_regular || (self.side - widest + following).is_multiple_of(self.side));
        Ok((starts_next || (is_break && placed[widest].gap_before == Gap::Empty && widest % band == 0))
            .then_some(widest))
    }

    /// What parts the row that ends at `cursor` from the next.
    pub(crate) fn gap_after(&mut self, mut cursor: Cursor, patience: Patience) -> Step<Gap> {
        let mut gap = Gap::None;
        for _ in 0..MOST_LINES {
            let Some(line) = self.input.line(&mut cursor, patience)? else { return Ok(Gap::End) };
            match see(&line, self.side, gap, self.is_foreign) {
                Seen::Gap(Gap::Rule) => gap = Gap::Rule,
                Seen::Gap(wider) => return Ok(wider),
                Seen::Row(_) if is_labels(line.trimmed()) || is_figure(line.trimmed()) => return Ok(Gap::Words),
                Seen::Row(_) | Seen::Faulty => break,
            }
        }
        Ok(gap)
    }

    fn entry(&self, placed: &[Placed]) -> Item {
        let side = self.side;
        let marked = placed.iter().filter(|each| each.marks().is_some()).count();
        let is_marks = placed.iter().filter_map(Placed::marks).flatten().any(|group| group.is_telling())
            && (marked * 2 > placed.len() || !placed.iter().any(|each| each.symbols().iter().copied().any(is_blank)));
        let is_faulty = |each: &Placed| if is_marks { each.groups().is_none() } else { each.symbols().is_empty() };
        if let Some(index) = placed.iter().position(is_faulty) {
            return Err(fault(&placed[index].line, index, side, is_marks));
        }
        let Some(rules) = Shape::of(side).filter(|_| placed.len() == side).and_then(usual_rules) else {
            let line = placed.first().map_or(0, |first| first.line.number);
            return Err(Fault::Rows { count: placed.len(), side }.at_line(line));
        };
        if is_marks {
            return Ok(marks::entry(&placed.iter().filter_map(Placed::groups).flatten().collect::<Vec<_>>()));
        }
        if let Some(index) = misaligned(placed) {
            return Err(fault(&placed[index].line, index, side, false));
        }
        let symbols: Vec<u8> = placed.iter().flat_map(Placed::symbols).copied().collect();
        let puzzle = symbols::puzzle(&symbols, &rules, self.options.alphabet).map_err(|misfit| {
            let line = &placed[misfit.index / side].line;
            line.error_at(
                line.text.find(char::from(symbols[misfit.index])).map_or("", |at| &line.text[at..]),
                misfit.cause,
            )
        })?;
        let has_borders = placed
            .iter()
            .any(|each| each.gap_before == Gap::Rule || each.row.as_ref().is_some_and(|row| row.frame.bars > 0));
        let entry = Entry::new(puzzle, if has_borders { Kind::Grid } else { Kind::Rows });
        let gaps: Vec<Gap> = placed.iter().map(|each| each.gap_before).collect();
        Ok(borders::with_diagonals(
            borders::with_boxes(entry, groups(placed, side), borders::band_height(&gaps)),
            &symbols,
        ))
    }
}

fn usual_rules(shape: &'static Shape) -> Option<Rules> {
    Classic::with_side(shape.side()).map(Rules::from).or_else(|| Rules::with_usual_boxes(shape))
}

/// Into how many groups every row falls, if those could be boxes. There are as many across as a box has rows.
fn groups(placed: &[Placed], side: usize) -> Option<usize> {
    let mut counts = placed.iter().filter_map(|each| each.row.as_ref()).map(|row| row.frame.groups);
    counts
        .next()
        .filter(|&first| (2..side).contains(&first) && side.is_multiple_of(first) && counts.all(|count| count == first))
}

impl Placed {
    fn symbols(&self) -> &[u8] {
        self.row.as_ref().map_or(&[], |row| &row.symbols)
    }

    fn marks(&self) -> Option<[Group; 9]> {
        self.row.as_ref()?.marks
    }

    fn filler(&self) -> Option<u8> {
        self.row.as_ref()?.filler()
    }

    /// The row as marks, though it may have only lone digits.
    fn groups(&self) -> Option<[Group; 9]> {
        self.marks()
            .or_else(|| self.symbols().iter().copied().map(Group::lone).collect::<Option<Vec<_>>>()?.try_into().ok())
    }
}

fn see(line: &Line, side: usize, gap: Gap, is_foreign: fn(&Line) -> bool) -> Seen {
    let text = line.trimmed();
    if text.is_empty() {
        return Seen::Gap(Gap::Empty);
    }
    match row::read(&line.text, side) {
        Some(row) if row.filler().is_some() || !(is_rule(text) && is_drawn(text)) => Seen::Row(row),
        _ if is_rule(text) => Seen::Gap(Gap::Rule),
        _ if has_long_run(text) || is_foreign(line) => Seen::Gap(Gap::End),
        _ if is_skipped(text) => Seen::Gap(Gap::Words),
        _ if gap >= Gap::Empty && !row::sides(text, None).is_empty() => Seen::Gap(Gap::End),
        _ => Seen::Faulty,
    }
}

/// The first row whose cells could be read only by taking it to be unlike the others.
fn misaligned(placed: &[Placed]) -> Option<usize> {
    let rows: Vec<&Row> = placed.iter().filter_map(|each| each.row.as_ref()).collect();
    let is_spaced = |row: &Row| row.frame.bars > 0 && row.symbols.contains(&EMPTY);
    let has_spaces = rows.iter().any(|row| is_spaced(row));
    let has_signs = rows.iter().any(|row| row.symbols.iter().copied().any(is_blank_sign));
    let agree = |one: &Row, other: &Row| {
        one.frame.label.is_some() == other.frame.label.is_some()
            && (SIDES.contains(&one.symbols.len()) || one.frame.groups == other.frame.groups)
            && (!has_spaces || (one.frame.bars == other.frame.bars && one.frame.widths == other.frame.widths))
    };
    let usual = if agree(rows[0], rows[1]) { rows[0] } else { rows[2] };
    let follows = |index: usize| {
        index == 0
            || rows[index - 1]
                .frame
                .label
                .zip(rows[index].frame.label)
                .is_none_or(|(before, label)| before != label && (before.abs_diff(label) <= 2 || label == 1))
    };
    (0..rows.len())
        .find(|&index| !agree(usual, rows[index]) || (has_signs && is_spaced(rows[index])) || !follows(index))
}

fn fault(line: &Line, index: usize, side: usize, is_marks: bool) -> Error {
    let row = index + 1;
    if is_marks {
        return line.error(Fault::Groups { row });
    }
    let cells = row::before_remark(&line.text, side).unwrap_or(&line.text);
    symbols::first_misfit(line, cells, side, b" \t|!:+,[]").unwrap_or_else(|| match row::count_cells(cells, side) {
        count if count == side || (count < side && cells.contains('|') && !cells.contains(['.', '0'])) => {
            line.error(Fault::Misaligned { row, side })
        }
        count => line.error(Fault::RowLength { row, count, side }),
    })
}

pub(crate) fn write(line: &str, side: usize) -> String {
    (0..side).flat_map(|row| [&line[row * side..][..side], "\n"]).collect()
}
