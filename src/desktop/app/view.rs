//! How the player looks at a game: the selection, the mode and the filter. None of it is an undo step.

use crate::engine::board::{Cell, Digit, Shape};
use crate::engine::game::{Paint, Position};

/// What a digit key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Value,
    Mark,
    Note,
    Paint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filter {
    Digit(Digit),
    /// The cells with exactly two marks.
    Pairs,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    /// Never empty. The last is the one that arrows move from.
    selection: Vec<Cell>,
    pub(crate) mode: Mode,
    pub(crate) filter: Option<Filter>,
    /// The pad key that stays down in digit-first play.
    pub(crate) held: Option<Digit>,
    pub(super) last_paint: Paint,
}

impl View {
    pub(super) fn new(position: &Position) -> Self {
        let selection = vec![position.empty_cells().next().unwrap_or_default()];
        Self { selection, mode: Mode::Value, filter: None, held: None, last_paint: Paint::FIRST }
    }

    pub(crate) fn selection(&self) -> &[Cell] {
        &self.selection
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.selection.last().copied().unwrap_or_default()
    }

    pub(super) fn select(&mut self, cell: Cell) {
        self.selection = vec![cell];
    }

    pub(super) fn extend(&mut self, cell: Cell) {
        self.selection.retain(|&other| other != cell);
        self.selection.push(cell);
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        if self.selection.len() > 1 && self.selection.contains(&cell) {
            self.selection.retain(|&other| other != cell);
        } else {
            self.extend(cell);
        }
    }

    pub(super) fn select_all(&mut self, shape: &Shape) {
        let cursor = self.cursor();
        self.selection = shape.cells().collect();
        self.extend(cursor);
    }

    /// The cell so far from the cursor, round the edges.
    pub(super) fn beside(&self, shape: &Shape, down: isize, across: isize) -> Cell {
        let wrap = |index: usize, by: isize| (index as isize + by).rem_euclid(shape.side() as isize) as usize;
        shape.cell(wrap(shape.row(self.cursor()), down), wrap(shape.column(self.cursor()), across))
    }
}
