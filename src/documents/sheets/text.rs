//! Sheets of plain text, which line up in any fixed-width font.

use super::content::{has_marks, is_sukaku, one_line};
use super::{Content, rubric};
use crate::Error;
use crate::documents::files::{CellSize, SheetStyle};
use crate::documents::render::drawing;
use crate::documents::words::{message, say, text};
use crate::engine::board::{Alphabet, Cell, Footprint, House, Rules, Shape, Variant};
use crate::engine::game::{Game, Position};
use crate::engine::message::{Argument, Joint};

/// The width that a setter's rules are wrapped to, in characters.
const COLUMNS: usize = 72;

/// The sheet, and a notice if it could not be as the style asks. A puzzle that needs a drawing is refused.
pub(crate) fn sheet(
    game: &Game,
    content: Content,
    style: &SheetStyle,
    title: Option<&str>,
) -> Result<(String, Option<String>), Error> {
    let (position, rules) = (content.of(game), game.rules());
    refuse_drawings(rules)?;
    let (size, notice) = fitting_size(&position, content, style.size);
    let board = TextSheet { position: &position, alphabet: game.alphabet(), style, size }.draw();
    let own = rubric::setters_words(rules).into_iter().map(|passage| wrapped(&passage.text));
    let sentences = rubric::untold(rules).into_iter().flat_map(|variant| match variant {
        // No diagonal is marked here, so the sentence has to name it.
        Variant::OneDiagonal if rules.diagonals()[0] => vec![text!("sheet-falling-diagonal")],
        Variant::OneDiagonal => vec![text!("sheet-rising-diagonal")],
        _ => rules.stating(variant).into_iter().map(say).collect(),
    });
    let words: String = own.chain(sentences).map(|sentence| sentence + "\n").collect();
    Ok((title.map(heading).unwrap_or_default() + &board + &words, notice))
}

fn refuse_drawings(rules: &Rules) -> Result<(), Error> {
    let is_drawn =
        |variant: &Variant| matches!(variant, Variant::Constraint { kind } if kind.footprint() != Footprint::Board);
    let drawn: Vec<Variant> = rules.variants().into_iter().filter(is_drawn).collect();
    match (drawn.is_empty(), drawing::is_needed(rules)) {
        (false, _) => Err(Error::new(message!("sheet-text-lacks-rules", rules = Argument::list(Joint::Comma, drawn)))),
        (true, true) => Err(Error::new(message!("sheet-text-lacks-drawing"))),
        (true, false) => Ok(()),
    }
}

fn wrapped(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < COLUMNS => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

/// No rule is ever left out: where the size asked for cannot show one, a larger size does.
fn fitting_size(position: &Position, content: Content, size: CellSize) -> (CellSize, Option<String>) {
    let (rules, roomy) = (position.rules(), smallest_with_marks(position.shape()));
    let (asked, needed) = (size.key(), roomy.key());
    if size < roomy && (content == Content::AllMarks || is_sukaku(rules)) {
        (roomy, Some(text!("sheet-size-raised", asked = asked, needed = needed)))
    } else if size == CellSize::Dot && rules.has_boxes() && rules.box_size().is_none() {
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

    /// `None` outside the board, so its rim is a border like any other. A board without boxes is one box.
    fn box_at(&self, row: usize, column: usize) -> Option<House> {
        let rules = self.position.rules();
        let cell = (row.max(column) < rules.side()).then(|| rules.cell(row, column))?;
        Some(if rules.has_boxes() { rules.box_of(cell) } else { House::new(0) })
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
