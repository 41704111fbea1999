//! A grid that has room for a wall between any two cells, which is how a jigsaw is drawn.
//!
//! ```text
//! +---+---+---+---+      Rows and rules take turns. The walls may be the only lines,
//! | 1   .   . | . |      or the heavier ones among lighter lines.
//! +   +---+---+   +
//! | . | .   2 | . |
//! ```

use std::ops::Range;

use super::{borders, row};
use crate::Error;
use crate::documents::formats::symbols::{self, least_side};
use crate::documents::formats::{Cursor, Entry, Input, Item, Kind, Line, Patience, ReadOptions, Step};
use crate::engine::board::{Cell, Rules, Shape};

/// Wider than a 25×25 with five signs for each cell.
const WIDEST: usize = 130;

/// How heavy a sign is as a wall between two cells of a row.
fn upright_weight(sign: char) -> usize {
    match sign {
        ':' | '!' | '¦' | '┆' | '┊' | '╎' => 1,
        '|' | '│' => 2,
        '┃' | '║' | '#' => 4,
        _ => 0,
    }
}

/// Likewise between two cells of a column.
fn level_weight(sign: char) -> usize {
    match sign {
        '.' | '┄' | '┈' | '╌' => 1,
        '-' | '_' | '─' => 2,
        '=' | '━' | '═' | '#' => 4,
        _ => 0,
    }
}

fn is_cell_sign(sign: char) -> bool {
    sign.is_ascii() && least_side(sign as u8) <= 25
}

fn is_row_line(line: &[char]) -> bool {
    let has_stroke = line.windows(3).any(|signs| signs == ['-'; 3]);
    !has_stroke && line.iter().all(|&sign| sign == ' ' || is_cell_sign(sign) || upright_weight(sign) > 0)
}

fn is_rule_line(line: &[char]) -> bool {
    let is_border = |sign: &char| " +*'.:|!#-_=".contains(*sign) || ('\u{2500}'..='\u{257f}').contains(sign);
    // A row of dots is none.
    line.iter().all(is_border) && line.iter().any(|&sign| sign != ' ') && (!is_row_line(line) || !line.contains(&'.'))
}

#[derive(Default)]
struct Drawing {
    rows: Vec<Vec<char>>,
    /// The one above each row. Above the first there may be none.
    rules: Vec<Vec<char>>,
}

/// `None` unless such a grid starts at `cursor` and its walls tell more than other readers see.
pub(crate) fn read(
    input: &mut Input,
    mut cursor: Cursor,
    first: &Line,
    options: &ReadOptions,
) -> Step<Option<(Item, Cursor)>> {
    if first.text.len() > WIDEST
        || !(first.text.contains(['|', '+', '=', ':', '#'])
            || first.text.contains("---")
            || first.trimmed().contains("   "))
    {
        return Ok(None);
    }
    let (mut drawing, mut patience, mut failed) = (Drawing::default(), Patience::Wait, None);
    if is_row_line(&first.drawn()) && !first.text.contains("##") {
        drawing.rules.push(Vec::new());
    }
    while drawing.rows.len() < Shape::LARGEST
        && let Some(line) = input.line(&mut cursor, patience)?
    {
        let (signs, is_rules_turn) = (line.drawn(), drawing.rules.len() == drawing.rows.len());
        if signs.len() > WIDEST
            || !if is_rules_turn { is_rule_line(&signs) } else { is_row_line(&signs) && !signs.is_empty() }
        {
            break;
        }
        if is_rules_turn { &mut drawing.rules } else { &mut drawing.rows }.push(signs);
        let columns = if is_rules_turn || drawing.rows.len() < 4 { continue } else { drawing.columns() };
        // Where blanks are spaces, a wall further down may yet show another column.
        patience = if drawing.rows.len() >= columns.len() { Patience::Glance } else { Patience::Wait };
        match drawing.entry(&columns, options) {
            Some(Ok(entry)) => return Ok(Some((Ok(entry.at_line(first.number)), cursor))),
            Some(Err(error)) => failed = Some((Err(error.at_line(first.number)), cursor)),
            None => {}
        }
    }
    Ok(failed)
}

impl Drawing {
    /// Where the cells stand: wherever some row has a sign, and else midway between two walls.
    fn columns(&self) -> Vec<Range<usize>> {
        let width = self.rows.iter().chain(&self.rules).map(Vec::len).max().unwrap_or(0);
        let has = |lines: &[Vec<char>], at: usize, test: &dyn Fn(char) -> bool| {
            lines.iter().any(|line| line.get(at).is_some_and(|&sign| test(sign)))
        };
        let is_corner = |sign| sign != ' ' && level_weight(sign) == 0;
        let (mut columns, mut last_wall): (Vec<Range<usize>>, Option<usize>) = Default::default();
        for at in 0..width {
            if has(&self.rows, at, &is_cell_sign) {
                let start = columns.pop_if(|last| last.end == at).map_or(at, |last| last.start);
                columns.push(start..at + 1);
            } else if has(&self.rows, at, &|sign| upright_weight(sign) > 0) || has(&self.rules, at, &is_corner) {
                let is_bare = |&wall: &usize| wall + 1 < at && columns.last().is_none_or(|last| last.start < wall);
                columns.extend(last_wall.replace(at).filter(is_bare).map(|wall| (wall + at) / 2..(wall + at) / 2 + 1));
            }
        }
        columns
    }

    /// `None` if the rows do not make a square, or if their walls are all alike.
    fn entry(&self, columns: &[Range<usize>], options: &ReadOptions) -> Option<Item> {
        let shape = Shape::of(columns.len()).filter(|shape| shape.side() == self.rows.len())?;
        let signs = |line: &[char], span: Range<usize>| {
            line.iter().take(span.end).skip(span.start).copied().collect::<Vec<_>>()
        };
        let left = |cell: Cell| {
            let gap = columns[shape.column(cell) - 1].end..columns[shape.column(cell)].start;
            signs(&self.rows[shape.row(cell)], gap).into_iter().map(upright_weight).sum::<usize>()
        };
        let above = |cell: Cell| {
            let (rule, at) = (&self.rules[shape.row(cell)], columns[shape.column(cell)].end - 1);
            // A lone dash, as in `+ - +`, is lighter than a stroke.
            let is_lone = signs(rule, at.saturating_sub(1)..at + 2).iter().filter(|&&sign| sign == ' ').count() == 2;
            rule.get(at).map_or(0, |&sign| level_weight(sign).min(if is_lone { 1 } else { 4 }))
        };
        let beside = shape
            .cells()
            .filter(|&cell| shape.column(cell) > 0)
            .map(|cell| ([Cell::new(cell.index() - 1), cell], left(cell)));
        let below =
            shape.cells().skip(shape.side()).map(|cell| ([Cell::new(cell.index() - shape.side()), cell], above(cell)));
        let edges: [Vec<([Cell; 2], usize)>; 2] = [beside.collect(), below.collect()];
        // The heaviest lines of each direction are the walls, if there are lighter ones or gaps too.
        let heaviest = edges.each_ref().map(|edges| edges.iter().map(|edge| edge.1).max().unwrap_or(0));
        let open = |way: usize| edges[way].iter().filter(move |edge| edge.1 < heaviest[way]).map(|edge| edge.0);
        let rules = enclosed(shape, open(0).chain(open(1)));
        // Straight walls that enclose no boxes are left to the reader of plain grids.
        let is_straight =
            edges[0].chunks(shape.side() - 1).all(|row| row.iter().zip(&edges[0]).all(|(one, first)| one.1 == first.1));
        if is_straight && rules.as_ref().map_or(true, |rules| rules.box_size().is_none()) {
            return None;
        }
        let field = |cell: Cell| {
            signs(&self.rows[shape.row(cell)], columns[shape.column(cell)].clone()).into_iter().collect::<String>()
        };
        let symbols: Vec<u8> =
            shape.cells().map(|cell| row::cell(&field(cell), Shape::LARGEST)).collect::<Option<_>>()?;
        Some(rules.and_then(|rules| {
            let puzzle = symbols::puzzle(&symbols, &rules, options.alphabet).map_err(|misfit| misfit.cause)?;
            Ok(borders::with_diagonals(Entry::new(puzzle, Kind::Grid), &symbols))
        }))
    }
}

/// The rules whose regions are joined by the `open` edges, each given by its two cells.
pub(crate) fn enclosed(shape: &'static Shape, open: impl Iterator<Item = [Cell; 2]>) -> Result<Rules, Error> {
    Rules::with_regions(shape, &joined(shape, open)).map_err(Error::new)
}

/// A label for each cell, which it shares with all that the `open` edges lead to.
pub(crate) fn joined(shape: &Shape, open: impl Iterator<Item = [Cell; 2]>) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..shape.cell_count()).collect();
    for [one, other] in open {
        let (kept, lost) = (labels[one.index()], labels[other.index()]);
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    labels
}

/// The grid with walls around its regions, and a corner at every crossing.
pub(super) fn write(line: &str, rules: &Rules) -> String {
    let side = rules.side();
    let region =
        |row: usize, column: usize| (row < side && column < side).then(|| rules.box_of(rules.cell(row, column)));
    let mut text = String::new();
    for row in 0..=side {
        let rule = (0..side)
            .map(|column| if region(row.wrapping_sub(1), column) == region(row, column) { "+   " } else { "+---" });
        text.extend(rule.chain(["+\n"]));
        for column in (0..side).filter(|_| row < side) {
            let wall = if region(row, column.wrapping_sub(1)) == region(row, column) { ' ' } else { '|' };
            text += &format!(
                "{wall} {} {}",
                &line[row * side + column..][..1],
                if column + 1 == side { "|\n" } else { "" }
            );
        }
    }
    text
}
