//! Clues beside the board. A sandwich's number is bare, an X-sum's in a circle and a skyscraper's in a square.

use super::{Claim, Form, Pen, arrowhead, middle};
use crate::documents::render::{Point, Rect, Weight};
use crate::engine::board::{Constraint, ConstraintKind, Shape};

/// The depth of one row of clues.
const ROW: f32 = 0.78;

/// A clue with its places.
struct Posted<'a> {
    clue: &'a Constraint,
    center: Point,
    /// A little killer's arrow, from its tail to its tip.
    arrow: Option<[Point; 2]>,
    /// It shares the space beside one cell with another little killer.
    is_cramped: bool,
}

fn moved(place: Point, way: Point, reach: f32) -> Point {
    Point::new(place.x + way.x * reach, place.y + way.y * reach)
}

/// The middle of the cell outside the board that the clue belongs in, and the step from there to its first cell.
fn entry(shape: &Shape, clue: &Constraint) -> (Point, Point) {
    let first = middle(shape, clue.cells()[0]);
    let step = match clue.cells().get(1).map(|&second| middle(shape, second)) {
        Some(second) => Point::new(second.x - first.x, second.y - first.y),
        // The diagonal of a corner cell alone runs across that corner.
        None => Point::new(if first.x < 1.0 { -1.0 } else { 1.0 }, if first.y < 1.0 { 1.0 } else { -1.0 }),
    };
    (moved(first, step, -1.0), step)
}

/// Clues for the same space stand in rows, little killers innermost.
fn post<'a>(shape: &Shape, constraints: &'a [Constraint]) -> Vec<Posted<'a>> {
    let clues = constraints.iter().filter(|each| Form::of(each.kind()) == Form::Outside);
    let entries: Vec<_> = clues.map(|clue| (clue, entry(shape, clue))).collect();
    let is_diagonal = |clue: &Constraint| clue.kind() == ConstraintKind::LittleKiller;
    let post = |(index, &(clue, (home, step))): (usize, &(&'a Constraint, (Point, Point)))| {
        let sharing = |entries: &[(&Constraint, (Point, Point))], diagonal: bool| {
            entries.iter().filter(|(other, (place, _))| *place == home && is_diagonal(other) == diagonal).count()
        };
        let (border, diagonals) = (moved(home, step, 0.5), sharing(&entries, true));
        if !is_diagonal(clue) {
            let row = sharing(&entries[..index], false) + diagonals.min(1);
            return Posted {
                clue,
                center: moved(border, step, -0.44 - ROW * row as f32),
                arrow: None,
                is_cramped: false,
            };
        }
        let is_cramped = diagonals > 1;
        let mut center = moved(border, step, -0.52);
        if is_cramped && (0.0..shape.side() as f32).contains(&home.x) {
            center.x += step.x * 0.27;
        } else if is_cramped {
            center.y += step.y * 0.3;
        }
        let tail = if is_cramped { -0.23 } else { -0.3 };
        Posted { clue, center, arrow: Some([moved(border, step, tail), moved(border, step, -0.07)]), is_cramped }
    };
    entries.iter().enumerate().map(post).collect()
}

pub(super) fn claims(shape: &Shape, constraints: &[Constraint]) -> impl Iterator<Item = Claim> {
    post(shape, constraints).into_iter().map(|posted| Claim::Area(Rect::around(posted.center, 0.68, 0.68)))
}

pub(super) fn draw(pen: &mut Pen<'_>, constraints: &[Constraint]) {
    let (ink, stroke) = (pen.theme.ink, pen.stroke(pen.inks.outline(), 0.025));
    for Posted { clue, center, arrow, is_cramped } in post(pen.geometry.shape(), constraints) {
        let center = pen.geometry.point(center);
        let frame = |side: f32| Rect::around(center, side * pen.unit, side * pen.unit);
        let (circle, square) = (frame(0.64), frame(0.56));
        let fit = match clue.kind() {
            ConstraintKind::XSum => {
                pen.over.round(circle, circle.width / 2.0, None, Some(stroke));
                [0.36, 0.5]
            }
            ConstraintKind::Skyscraper => {
                pen.over.round(square, 0.0, None, Some(stroke));
                [0.38, 0.48]
            }
            ConstraintKind::LittleKiller if is_cramped => [0.28, 0.42],
            ConstraintKind::LittleKiller => [0.38, 0.56],
            _ => [0.46, 0.68],
        };
        pen.write(&clue.number().to_string(), center, fit, Weight::Regular, ink);
        if let Some([tail, tip]) = arrow.map(|ends| ends.map(|place| pen.geometry.point(place))) {
            pen.over.line([tail, tip], stroke);
            pen.over.line(arrowhead(tail, tip, 0.14 * pen.unit), stroke);
        }
    }
}
