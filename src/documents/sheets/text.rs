//! Sheets of plain text, which line up in any fixed-width font.

use super::Content;
use super::content::{has_marks, one_line};
use crate::documents::files::{CellSize, SheetStyle};
use crate::documents::words::text;
use crate::engine::board::{Alphabet, Cell, Shape};
use crate::engine::game::{Game, Position};

/// The sheet, and a notice if it could not be as the style asks.
pub(crate) fn sheet(
    game: &Game,
    content: Content,
    style: &SheetStyle,
    title: Option<&str>,
) -> (String, Option<String>) {
    let position = content.of(game);
    let roomy = smallest_with_marks(game.shape());
    let (asked, needed) = (style.size.key(), roomy.key());
    let (size, notice) = match content {
        _ if style.size >= roomy => (style.size, None),
        Content::Hints => (roomy, Some(text!("sheet-size-raised", asked = asked, needed = needed))),
        _ if has_marks(&position) => (style.size, Some(text!("sheet-marks-left-out", asked = asked, needed = needed))),
        _ => (style.size, None),
    };
    let sheet = Sheet { position: &position, alphabet: game.alphabet(), style, size };
    (title.map(heading).unwrap_or_default() + &sheet.draw(), notice)
}

/// A line of its own and an empty one. Nothing for an empty title.
pub(crate) fn heading(title: &str) -> String {
    let title = one_line(title);
    if title.is_empty() { title } else { title + "\n\n" }
}

fn smallest_with_marks(shape: &Shape) -> CellSize {
    if shape.box_width() <= CellSize::Normal.span() { CellSize::Normal } else { CellSize::Big }
}

struct Sheet<'a> {
    position: &'a Position,
    alphabet: Alphabet,
    style: &'a SheetStyle,
    size: CellSize,
}

/// How one line of text runs along a row: what stands at a box's border, and between the cells of a box.
struct Joints {
    heavy: &'static str,
    light: &'static str,
}

impl Sheet<'_> {
    fn draw(&self) -> String {
        let (shape, span) = (self.position.shape(), self.size.span());
        let rule = |heavy, light, fill: &str| self.line(Joints { heavy, light }, |_| fill.repeat(span));
        // At one character a cell, only the boxes have borders.
        let (heavy_rule, light_rule, heavy, light) = match self.size {
            CellSize::Dot => (rule("-+-", "-", "-"), String::new(), " | ", " "),
            _ => (rule("#", "=", "="), rule("#", "+", "-"), "#", "|"),
        };
        let mut text = String::new();
        for row in 0..shape.side() {
            text += if row % shape.box_height() == 0 { &heavy_rule } else { &light_rule };
            let cells: Vec<_> = (0..shape.side()).map(|column| self.cell(shape.cell(row, column))).collect();
            for line in 0..span {
                text +=
                    &self.line(Joints { heavy, light }, |column| cells[column][line * span..][..span].iter().collect());
            }
        }
        text + &heavy_rule
    }

    fn line(&self, joints: Joints, cell: impl Fn(usize) -> String) -> String {
        let shape = self.position.shape();
        let mut line = String::new();
        for column in 0..shape.side() {
            line += if column % shape.box_width() == 0 { joints.heavy } else { joints.light };
            line += &cell(column);
        }
        line += joints.heavy;
        // The outer borders need no padding outside.
        let padding = joints.heavy.len() / 2;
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

    /// Marks stand as the cells of a box do.
    fn marks(&self, cell: Cell) -> Vec<char> {
        let (shape, span) = (self.position.shape(), self.size.span());
        let mut block = vec![' '; span * span];
        if self.size >= smallest_with_marks(shape) {
            for digit in self.position[cell].marks {
                let row = spread(digit.index() / shape.box_width(), shape.box_height(), span);
                let column = spread(digit.index() % shape.box_width(), shape.box_width(), span);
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
