//! What a puzzle has on its board besides digits: its constraints, and its setter's own figures.
//!
//! It follows SudokuPad's conventions, and no two kinds differ in colour alone. Lengths are in cells, and a *place*
//! is a point in cells from the board's top left corner. To draw a new kind, give it a [`Form`].

mod areas;
mod figures;
mod hues;
mod inks;
pub(crate) mod legend;
mod lettering;
mod lines;
mod outside;
mod patterns;
mod symbols;
#[cfg(test)]
mod tests;

use self::inks::Inks;
use self::lines::LineStyle;
use super::path::towards;
use super::{Color, Geometry, Item, Medium, Point, Rect, Scene, Stroke, Text, Theme, Weight, font};
use crate::engine::board::presentation::Figure;
use crate::engine::board::{Cell, Constraint, ConstraintKind, Rules, Shape};

/// It depends on the rules, the board's place and the theme alone, so it can be kept from frame to frame.
#[derive(Debug, PartialEq)]
pub(crate) struct Drawing {
    /// Under the grid's lines.
    pub(super) under: Vec<Item>,
    /// Over them, and under the digits.
    pub(super) over: Vec<Item>,
}

impl Drawing {
    pub(crate) fn new(geometry: &Geometry, theme: &Theme) -> Self {
        let (mut pen, rules) = (Pen::new(geometry, theme), geometry.rules());
        let (constraints, figures) = (drawn_constraints(rules), figures_of(rules));
        figures::draw(&mut pen, figures);
        draw_constraints(&mut pen, constraints, figures, lines::has_several_kinds(rules));
        Self { under: pen.under.items, over: pen.over.items }
    }
}

/// With `is_patterned`, each kind of line has a pattern of its own.
fn draw_constraints(pen: &mut Pen<'_>, constraints: &[Constraint], figures: &[Figure], is_patterned: bool) {
    let corners: Vec<Point> = corner_circles(pen.geometry.shape(), constraints, figures);
    areas::draw(pen, &areas::all(pen.geometry.shape(), constraints, figures), &corners);
    symbols::draw_in_cells(pen, constraints);
    lines::draw(pen, constraints, is_patterned);
    pen.under.items.append(&mut pen.veils.items);
    symbols::draw_between_cells(pen, constraints);
    outside::draw(pen, constraints);
}

/// Whether the board shows more than its grid, its diagonals and its digits.
pub(crate) fn is_needed(rules: &Rules) -> bool {
    !figures_of(rules).is_empty() || rules.constraints().iter().any(|each| Form::of(each.kind()) != Form::Unseen)
}

/// The font size of cage sums, if the board has any.
pub(crate) fn label_size(geometry: &Geometry) -> Option<f32> {
    let rules = geometry.rules();
    let all = areas::all(rules.shape(), drawn_constraints(rules), figures_of(rules));
    all.iter().any(areas::Area::has_sum).then(|| geometry.cell_size() * areas::LABEL)
}

fn drawn_constraints(rules: &Rules) -> &[Constraint] {
    if rules.presentation().is_some_and(|own| own.shows_constraints) { &[] } else { rules.constraints() }
}

fn figures_of(rules: &Rules) -> &[Figure] {
    rules.presentation().map_or(&[], |own| &own.figures)
}

/// How a kind of constraint is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// A sentence alone tells of it.
    Unseen,
    /// Outlined or shaded cells.
    Area,
    InCell,
    OnEdge,
    OnCorner,
    Outside,
    Line(LineStyle),
}

impl Form {
    fn of(kind: ConstraintKind) -> Self {
        use ConstraintKind::*;
        match kind {
            Sukaku | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | NoRatio | NoXv => Self::Unseen,
            Region | ExtraRegion | Cage | Clone | RowIndexer | ColumnIndexer | BoxIndexer => Self::Area,
            Odd | Even | Minimum | Maximum => Self::InCell,
            Difference | Ratio | Xv => Self::OnEdge,
            Quadruple => Self::OnCorner,
            LittleKiller | Sandwich | XSum | Skyscraper => Self::Outside,
            Thermo => Self::Line(LineStyle::THERMO),
            SlowThermo => Self::Line(LineStyle::SLOW_THERMO),
            Arrow => Self::Line(LineStyle::ARROW),
            DoubleArrow => Self::Line(LineStyle::DOUBLE_ARROW),
            Between => Self::Line(LineStyle::BETWEEN),
            Lockout => Self::Line(LineStyle::LOCKOUT),
            Palindrome => Self::Line(LineStyle::PALINDROME),
            Renban => Self::Line(LineStyle::RENBAN),
            Nabner => Self::Line(LineStyle::NABNER),
            Whispers => Self::Line(LineStyle::WHISPERS),
            RegionSum => Self::Line(LineStyle::REGION_SUM),
            Entropic => Self::Line(LineStyle::ENTROPIC),
            Modular => Self::Line(LineStyle::MODULAR),
            Zipper => Self::Line(LineStyle::ZIPPER),
        }
    }
}

/// Room that the drawing needs.
pub(super) enum Claim {
    /// So far in from each side of a cell.
    Rim(f32),
    /// So far down from the top of a cell, for labels.
    Top(f32),
    /// So far in from the left, top, right and bottom of one cell.
    Within(Cell, [f32; 4]),
    /// A circle on this corner of four cells.
    Corner(Point),
    /// Places that have to be in view.
    Area(Rect),
}

pub(super) fn claims(rules: &Rules) -> Vec<Claim> {
    let (shape, constraints, figures) = (rules.shape(), drawn_constraints(rules), figures_of(rules));
    let mut claims = areas::claims(&areas::all(shape, constraints, figures));
    for corner in corner_circles(shape, constraints, figures) {
        claims.extend([Claim::Corner(corner), Claim::Area(Rect::around(corner, 0.6, 0.6))]);
    }
    claims.extend(constraints.iter().filter_map(symbols::claim));
    claims.extend(outside::claims(shape, constraints));
    claims.extend(figures.iter().flat_map(|figure| figures::claims(shape, figure)));
    claims
}

fn corner_circles(shape: &Shape, constraints: &[Constraint], figures: &[Figure]) -> Vec<Point> {
    let quadruples = constraints.iter().filter(|each| Form::of(each.kind()) == Form::OnCorner);
    let corners = quadruples.map(|quadruple| symbols::corner(shape, quadruple));
    corners.chain(figures.iter().filter_map(figures::corner_circle)).collect()
}

/// The place of a cell's middle.
fn middle(shape: &Shape, cell: Cell) -> Point {
    Point::new(shape.column(cell) as f32 + 0.5, shape.row(cell) as f32 + 0.5)
}

/// A drawing in the making.
struct Pen<'a> {
    geometry: &'a Geometry,
    theme: &'a Theme,
    inks: Inks<'a>,
    /// The side of a cell.
    unit: f32,
    under: Scene,
    /// Grey shading. It goes over the lines and shapes, which are grey too and would be lost in it.
    veils: Scene,
    over: Scene,
}

impl<'a> Pen<'a> {
    fn new(geometry: &'a Geometry, theme: &'a Theme) -> Self {
        let (under, veils, over) = Default::default();
        Self { geometry, theme, inks: Inks(theme), unit: geometry.cell_size(), under, veils, over }
    }

    fn center(&self, cell: Cell) -> Point {
        self.geometry.cell_rect(cell).center()
    }

    /// In a colour, or else in grey.
    fn shade(&mut self, cell: Cell, color: Option<Color>) {
        let is_grey = color.is_none() || self.theme.medium == Medium::Grey;
        let scene = if is_grey { &mut self.veils } else { &mut self.under };
        scene.round(self.geometry.cell_rect(cell), 0.0, Some(self.inks.shading(color)), None);
    }

    /// Never so thin that it fades away.
    fn stroke(&self, color: Color, width: f32) -> Stroke {
        Stroke { color, width: (width * self.unit).max(self.geometry.pixel.max(0.4)) }
    }

    /// Centred, over the grid, and smaller than `size` if it would be wider than `room`.
    fn write(&mut self, text: &str, center: Point, [size, room]: [f32; 2], weight: Weight, color: Color) {
        let size = size.min(room / font::width(text, 1.0, weight)) * self.unit;
        self.over.text(Text::centered(text, center, size, weight, color));
    }

    /// A few letters on a small plate, to say what a line's form cannot.
    fn badge(&mut self, text: &str, center: Point) {
        let width = (font::width(text, 0.19, Weight::Bold) + 0.09).max(0.25);
        let (plate, edge) =
            (Rect::around(center, width * self.unit, 0.25 * self.unit), self.stroke(self.theme.quiet, 0.012));
        self.over.round(plate, 0.05 * self.unit, Some(self.theme.plain), Some(edge));
        self.write(text, center, [0.19, width], Weight::Bold, self.theme.ink);
    }
}

/// The two barbs of an open arrowhead at `tip`, for a shaft that comes from `from`.
fn arrowhead(from: Point, tip: Point, length: f32) -> [Point; 3] {
    let barb = |side: f32| towards(tip, from, length * 0.75, length * 0.66 * side);
    [barb(-1.0), tip, barb(1.0)]
}
