//! Small signs: odd and even, minimum and maximum, dots, X and V, and quadruples.

use super::inks::{BLACK, WHITE};
use super::{Claim, Form, Pen, middle};
use crate::documents::render::path::{along, towards};
use crate::documents::render::{Point, Rect, Weight};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Shape};

const DOT: f32 = 0.115;
const QUADRUPLE: f32 = 0.27;
/// How far a chevron reaches into its cell.
const CHEVRON: f32 = 0.125;

pub(super) fn claim(constraint: &Constraint) -> Option<Claim> {
    match constraint.kind() {
        ConstraintKind::Minimum | ConstraintKind::Maximum => Some(Claim::Rim(CHEVRON)),
        kind => (Form::of(kind) == Form::OnEdge).then_some(Claim::Rim(DOT - 0.015)),
    }
}

pub(super) fn draw_in_cells(pen: &mut Pen<'_>, constraints: &[Constraint]) {
    for clue in constraints.iter().filter(|each| Form::of(each.kind()) == Form::InCell) {
        let (cell, grey) = (clue.cells()[0], Some(pen.inks.solid()));
        let rect = pen.geometry.cell_rect(cell);
        match clue.kind() {
            ConstraintKind::Odd => pen.under.circle(rect.center(), 0.37 * pen.unit, grey, None),
            ConstraintKind::Even => pen.under.round(rect.inset(pen.geometry.snap(0.15 * pen.unit)), 0.0, grey, None),
            kind => {
                let is_alike = |other| constraints.iter().any(|each| each.kind() == kind && each.cells() == [other]);
                pen.shade(cell, None);
                for other in pen.geometry.shape().neighbours(cell).filter(|&other| !is_alike(other)) {
                    chevron(pen, cell, other, kind == ConstraintKind::Maximum);
                }
            }
        }
    }
}

/// It points at the lower of the two cells, as `>` does.
fn chevron(pen: &mut Pen<'_>, cell: Cell, other: Cell, points_out: bool) {
    let at = |reach: f32, aside: f32| towards(pen.center(cell), pen.center(other), reach * pen.unit, aside * pen.unit);
    let (inner, outer) = (0.51 - CHEVRON, 0.46);
    let (tip, base) = if points_out { (outer, inner) } else { (inner, outer) };
    let (points, stroke) = ([at(base, -0.11), at(tip, 0.0), at(base, 0.11)], pen.stroke(pen.inks.outline(), 0.028));
    pen.over.line(points, stroke);
}

pub(super) fn draw_between_cells(pen: &mut Pen<'_>, constraints: &[Constraint]) {
    let on_edges: Vec<&Constraint> = constraints.iter().filter(|each| Form::of(each.kind()) == Form::OnEdge).collect();
    for &clue in &on_edges {
        // Signs on one edge stand side by side along it.
        let sharing = || on_edges.iter().filter(|other| other.cells() == clue.cells());
        let aside = sharing().take_while(|&&other| other != clue).count() as f32 - (sharing().count() - 1) as f32 / 2.0;
        let [one, other] = [0, 1].map(|end| pen.center(clue.cells()[end]));
        if !pen.geometry.shape().neighbours(clue.cells()[0]).any(|cell| cell == clue.cells()[1]) {
            let ends = [towards(one, other, 0.35 * pen.unit, 0.0), towards(other, one, 0.35 * pen.unit, 0.0)];
            pen.under.line(ends, pen.stroke(pen.inks.wire(), 0.025));
        }
        on_edge(pen, clue, along(one, other, 0.5, aside * 0.29 * pen.unit));
    }
    constraints.iter().filter(|each| Form::of(each.kind()) == Form::OnCorner).for_each(|clue| quadruple(pen, clue));
}

/// A white dot is white and a black one black in any theme, since the rules name them so.
fn on_edge(pen: &mut Pen<'_>, clue: &Constraint, center: Point) {
    let (fill, ink, usual) = match clue.kind() {
        ConstraintKind::Difference => (WHITE, BLACK, 1),
        ConstraintKind::Ratio => (BLACK, WHITE, 2),
        _ => {
            let plate = Rect::around(center, 0.24 * pen.unit, 0.27 * pen.unit);
            pen.over.round(plate, 0.08 * pen.unit, Some(pen.theme.plain), None);
            return pen.write(
                if clue.number() == 5 { "V" } else { "X" },
                center,
                [0.29, 1.0],
                Weight::Bold,
                pen.theme.ink,
            );
        }
    };
    let radius = if clue.number() == usual { DOT } else { DOT + 0.02 };
    pen.over.circle(center, radius * pen.unit, Some(fill), Some(pen.stroke(pen.theme.ink, 0.02)));
    if clue.number() != usual {
        pen.write(&clue.number().to_string(), center, [0.21, 0.2], Weight::Bold, ink);
    }
}

/// The place where a quadruple's cells meet. Fewer than four lie along the board's edge.
pub(super) fn corner(shape: &Shape, quadruple: &Constraint) -> Point {
    let line = |axis: fn(Point) -> f32| {
        let places = quadruple.cells().iter().map(|&cell| axis(middle(shape, cell)));
        let (low, high) = places.fold((f32::MAX, 0.0_f32), |(low, high), place| (low.min(place), high.max(place)));
        if high < 1.0 { 0.0 } else { low + 0.5 }
    };
    Point::new(line(|place| place.x), line(|place| place.y))
}

fn quadruple(pen: &mut Pen<'_>, clue: &Constraint) {
    let center = pen.geometry.point(corner(pen.geometry.shape(), clue));
    pen.over.circle(center, QUADRUPLE * pen.unit, Some(pen.theme.plain), Some(pen.stroke(pen.theme.ink, 0.02)));
    let (digits, rows) = (clue.numbers(), clue.numbers().len().div_ceil(2));

    for (row, pair) in digits.chunks(2).enumerate() {
        for (column, &number) in pair.iter().enumerate() {
            let shift = |index: usize, count: usize| (index as f32 - (count - 1) as f32 / 2.0) * pen.unit;
            let at = Point::new(center.x + 0.17 * shift(column, pair.len()), center.y + 0.205 * shift(row, rows));
            pen.write(
                &number.to_string(),
                at,
                [if rows > 1 { 0.22 } else { 0.26 }, 0.17],
                Weight::Regular,
                pen.theme.ink,
            );
        }
    }
}
