//! Sheets of plain text, which line up in any fixed-width font.

use super::Content;
use super::content::{has_marks, is_sukaku, one_line, rules_in_words};
use crate::documents::files::{CellSize, SheetStyle};
use crate::documents::words::text;
use crate::engine::board::{Alphabet, Cell, House, Shape};
use crate::engine::game::{Game, Position};

/// The sheet, and a notice if it could not be as the style asks.
pub(crate) fn sheet(
    game: &Game,
    content: Content,
    style: &SheetStyle,
    title: Option<&str>,
) -> (String, Option<String>) {
    let (position, rules) = (content.of(game), game.rules());
    let (size, notice) = fitting_size(&position, content, style.size);
    let board = TextSheet { position: &position, alphabet: game.alphabet(), style, size }.draw();
    let words: String = rules_in_words(rules).into_iter().map(|sentence| sentence + "\n").collect();
    (title.map(heading).unwrap_or_default() + &board + &words, notice)
}

/// No rule is ever left out: where the size asked for cannot show one, a larger size does.
fn fitting_size(position: &Position, content: Content, size: CellSize) -> (CellSize, Option<String>) {
    let (rules, roomy) = (position.rules(), smallest_with_marks(position.shape()));
    let (asked, needed) = (size.key(), roomy.key());
    if size < roomy && (content == Content::AllMarks || is_sukaku(rules)) {
        (roomy, Some(text!("sheet-size-raised", asked = asked, needed = needed)))
    } else if size == CellSize::Dot && rules.box_size().is_none() {
        let size = if has_marks(position) { roomy } else { CellSize::Normal };
        (size, Some(text!("sheet-size-raised-for-regions", asked = asked, needed = size.key())))
    } else {
        (
            size,
            (size < roomy && has_marks(position))
                .then(|| text!("sheet-marks-left-out", asked = asked, needed = needed)),
        )
    }
}

/// A line of its own and an empty one. Nothing for an empty title.
pub(crate) fn heading(title: &str) -> String {
    let title = one_line(title);
    if title.is_empty() { title } else { title + "\n\n" }
}

fn smallest_with_marks(shape: &Shape) -> CellSize {
    if shape.digit_table().0 <= CellSize::Normal.span() { CellSize::Normal } else { CellSize::Big }
}

struct TextSheet<'a> {
    position: &'a Position,
    alphabet: Alphabet,
    style: &'a SheetStyle,
    size: CellSize,
}

impl TextSheet<'_> {
    fn draw(&self) -> String {
        let (shape, span) = (self.position.shape(), self.size.span());
        let mut text = String::new();
        for row in 0..shape.side() {
            text += &self.rule_above(row);
            let cells: Vec<_> = (0..shape.side()).map(|column| self.cell(shape.cell(row, column))).collect();
            let joint = |column| match (self.size, self.is_border_left_of(row, column)) {
                (CellSize::Dot, true) => " | ",
                (CellSize::Dot, false) => " ",
                (_, true) => "#",
                (_, false) => "|",
            };
            for line in 0..span {
                text += &self.line(joint, |column| cells[column][line * span..][..span].iter().collect());
            }
        }
        text + &self.rule_above(shape.side())
    }

    /// The line between two rows, edge by edge. At one character a cell, only the boxes have borders.
    fn rule_above(&self, row: usize) -> String {
        let is_heavy = |column| self.is_border_above(row, column);
        let is_crossed =
            |column| self.is_border_left_of(row, column) || self.is_border_left_of(row.wrapping_sub(1), column);
        match self.size {
            CellSize::Dot if !is_heavy(0) => String::new(),
            CellSize::Dot => self.line(|column| if is_crossed(column) { "-+-" } else { "-" }, |_| "-".into()),
            _ => {
                let joint = |column| {
                    if is_crossed(column) {
                        "#"
                    } else if is_heavy(column) {
                        "="
                    } else {
                        "+"
                    }
                };
                self.line(joint, |column| if is_heavy(column) { "=" } else { "-" }.repeat(self.size.span()))
            }
        }
    }

    fn is_border_above(&self, row: usize, column: usize) -> bool {
        self.box_at(row.wrapping_sub(1), column) != self.box_at(row, column)
    }

    fn is_border_left_of(&self, row: usize, column: usize) -> bool {
        self.box_at(row, column.wrapping_sub(1)) != self.box_at(row, column)
    }

    /// `None` outside the board, so its rim is a border like any other.
    fn box_at(&self, row: usize, column: usize) -> Option<House> {
        let rules = self.position.rules();
        (row.max(column) < rules.side()).then(|| rules.box_of(rules.cell(row, column)))
    }

    /// Each column's `cell`, with the `joint` that stands to the left of it, and one more at the end.
    fn line(&self, joint: impl Fn(usize) -> &'static str, cell: impl Fn(usize) -> String) -> String {
        let side = self.position.shape().side();
        let mut line = String::new();
        for column in 0..side {
            line += joint(column);
            line += &cell(column);
        }
        line += joint(side);
        // The outer borders need no padding outside.
        let padding = joint(0).len() / 2;
        format!("{}\n", &line[padding..line.len() - padding])
    }

    /// The cell's characters, row by row.
    fn cell(&self, cell: Cell) -> Vec<char> {
        let state = self.position[cell];
        let frames = match self.size {
            CellSize::Dot => return vec![state.value.map_or('.', |value| self.alphabet.symbol(value))],
            CellSize::Normal => &self.style.normal,
            CellSize::Big => &self.style.big,
        };
        let Some(value) = state.value else { return self.marks(cell) };
        let mut frame = if state.given { frames.given.clone() } else { frames.value.clone() };
        frame[self.size.span().pow(2) / 2] = self.alphabet.symbol(value);
        frame
    }

    /// Each mark has a fixed place.
    fn marks(&self, cell: Cell) -> Vec<char> {
        let (shape, span) = (self.position.shape(), self.size.span());
        let mut block = vec![' '; span * span];
        if self.size >= smallest_with_marks(shape) {
            let (columns, rows) = shape.digit_table();
            for digit in self.position[cell].marks {
                let row = spread(digit.index() / columns, rows, span);
                let column = spread(digit.index() % columns, columns, span);
                block[row * span + column] = self.alphabet.symbol(digit);
            }
        }
        block
    }
}

/// The place of one of `count` marks, centred in `span` characters, and spaced out where they fit so.
fn spread(index: usize, count: usize, span: usize) -> usize {
    let step = if 2 * count - 1 <= span { 2 } else { 1 };
    (span - 1 - (count - 1) * step) / 2 + index * step
}
