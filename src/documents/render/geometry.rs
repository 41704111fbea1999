//! Where a board's cells and marks lie. Drawing and clicking share it.

use super::{Point, Rect};
use crate::engine::board::{Cell, Digit, DigitSet, Shape};

/// The smallest font, in device pixels, at which a mark can be read.
const LEGIBLE: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Geometry {
    shape: &'static Shape,
    origin: Point,
    cell: f32,
    thin: f32,
    thick: f32,
    /// The size of a device pixel; 0 on paper.
    pixel: f32,
    /// Each cell's marks, where they are too small for their fixed places and close ranks instead.
    packed: Option<Vec<DigitSet>>,
}

impl Geometry {
    /// The largest board in the middle of `area`, with equal cells and lines on whole device pixels.
    pub(crate) fn on_screen(shape: &'static Shape, area: Rect, pixel: f32) -> Self {
        let snap = |length: f32| (length / pixel).round().max(1.0) * pixel;
        let room = area.width.min(area.height) / shape.side() as f32;
        let thick = (room / 12.0).clamp(1.0, 3.0).max(room / 30.0);
        Self::new(shape, area, snap(1.0), snap(thick), pixel)
    }

    /// The largest board in the middle of `area`, with cell and box lines of these widths.
    pub(crate) fn on_paper(shape: &'static Shape, area: Rect, thin: f32, thick: f32) -> Self {
        Self::new(shape, area, thin, thick, 0.0)
    }

    fn new(shape: &'static Shape, area: Rect, thin: f32, thick: f32, pixel: f32) -> Self {
        let floor = |length: f32| if pixel > 0.0 { (length / pixel + 1e-3).floor() * pixel } else { length };
        let side = shape.side() as f32;
        let lines = |boxes: usize| (side + 1.0) * thin + (boxes + 1) as f32 * (thick - thin);
        let (across, down) = (lines(shape.box_height()), lines(shape.box_width()));
        let cell = floor((area.width.min(area.height) - across.max(down)) / side).max(pixel);
        let center = area.center();
        let origin =
            Point::new(floor(center.x - (cell * side + across) / 2.0), floor(center.y - (cell * side + down) / 2.0));
        Self { shape, origin, cell, thin, thick, pixel, packed: None }
    }

    /// Lets marks leave their fixed places if they could not be read there.
    pub(crate) fn packing(mut self, marks: impl Fn(Cell) -> DigitSet) -> Self {
        let fixed_size = self.font_for(self.shape.box_width());
        let cramped = self.shape.side() > 9 && fixed_size < LEGIBLE * self.pixel;
        self.packed = cramped.then(|| self.shape.cells().map(marks).collect());
        self
    }

    pub(crate) fn is_packed(&self) -> bool {
        self.packed.is_some()
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.shape
    }

    /// The side of a cell, without its lines.
    pub(crate) fn cell_size(&self) -> f32 {
        self.cell
    }

    /// `length` in whole device pixels, at least one.
    pub(crate) fn snap(&self, length: f32) -> f32 {
        if self.pixel > 0.0 { (length / self.pixel).round().max(1.0) * self.pixel } else { length }
    }

    /// The whole board with its border.
    pub(crate) fn bounds(&self) -> Rect {
        let side = self.shape.side();
        let (width, height) = (self.offset(side, self.shape.box_width()), self.offset(side, self.shape.box_height()));
        Rect::new(self.origin.x, self.origin.y, width, height)
    }

    /// From the board's edge to the cell at `index`, along an axis with `span` cells to a box.
    fn offset(&self, index: usize, span: usize) -> f32 {
        self.thick + index as f32 * (self.cell + self.thin) + (index / span) as f32 * (self.thick - self.thin)
    }

    /// Without its lines.
    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        let x = self.origin.x + self.offset(self.shape.column(cell), self.shape.box_width());
        let y = self.origin.y + self.offset(self.shape.row(cell), self.shape.box_height());
        Rect::new(x, y, self.cell, self.cell)
    }

    /// Each line of the grid, and whether it borders a box. Box lines come last.
    pub(crate) fn lines(&self) -> Vec<(Rect, bool)> {
        let bounds = self.bounds();
        let line = |index: usize, span: usize| {
            let heavy = index.is_multiple_of(span);
            let width = if heavy { self.thick } else { self.thin };
            (self.offset(index, span) - width, width, heavy)
        };
        let mut lines = Vec::new();
        for index in 0..=self.shape.side() {
            let (x, width, heavy) = line(index, self.shape.box_width());
            lines.push((Rect::new(bounds.x + x, bounds.y, width, bounds.height), heavy));
            let (y, height, heavy) = line(index, self.shape.box_height());
            lines.push((Rect::new(bounds.x, bounds.y + y, bounds.width, height), heavy));
        }
        lines.sort_by_key(|&(_, heavy)| heavy);
        lines
    }

    /// A point on a line belongs to a cell beside it, so no click on the board is lost.
    pub(crate) fn cell_at(&self, point: Point) -> Option<Cell> {
        let index = |distance: f32, span: usize| {
            (1..self.shape.side()).take_while(|&index| self.offset(index, span) - self.thin <= distance).count()
        };
        let row = index(point.y - self.origin.y, self.shape.box_height());
        let column = index(point.x - self.origin.x, self.shape.box_width());
        self.bounds().contains(point).then(|| self.shape.cell(row, column))
    }

    /// The font size of a value.
    pub(crate) fn value_size(&self) -> f32 {
        self.cell * if self.shape.side() > 9 { 0.66 } else { 0.6 }
    }

    /// The font size of this cell's marks.
    pub(crate) fn mark_size(&self, cell: Cell) -> f32 {
        self.font_for(self.mark_grid(cell).0)
    }

    fn font_for(&self, columns: usize) -> f32 {
        let share = if self.shape.side() <= 9 { 0.27 } else { (1.0 / columns as f32).min(0.45) };
        self.cell * share
    }

    /// The columns and rows that this cell's marks stand in, and the digits that have a place.
    fn mark_grid(&self, cell: Cell) -> (usize, usize, DigitSet) {
        match self.packed.as_ref().map(|marks| marks[cell.index()]) {
            Some(marks) if marks.len() <= 4 => (2, 2, marks),
            Some(marks) if marks.len() <= 9 => (3, 3, marks),
            _ => (self.shape.box_width(), self.shape.box_height(), self.shape.digits()),
        }
    }

    /// The part of the cell that belongs to a mark.
    pub(crate) fn mark_rect(&self, cell: Cell, digit: Digit) -> Rect {
        let (columns, rows, placed) = self.mark_grid(cell);
        let slot = placed.iter().take_while(|&each| each < digit).count().min(columns * rows - 1);
        let inner = self.cell_rect(cell).inset(self.cell * 0.05);
        let (width, height) = (inner.width / columns as f32, inner.height / rows as f32);
        Rect::new(inner.x + (slot % columns) as f32 * width, inner.y + (slot / columns) as f32 * height, width, height)
    }

    pub(crate) fn mark_center(&self, cell: Cell, digit: Digit) -> Point {
        self.mark_rect(cell, digit).center()
    }

    /// The digit whose place in `cell` is nearest to `point`.
    pub(crate) fn mark_at(&self, cell: Cell, point: Point) -> Option<Digit> {
        let distance = |digit: &Digit| {
            let center = self.mark_center(cell, *digit);
            (center.x - point.x).hypot(center.y - point.y)
        };
        self.mark_grid(cell).2.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
