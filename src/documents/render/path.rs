//! Measures along a line of straight pieces.

use super::Point;

pub(super) fn distance(one: Point, other: Point) -> f32 {
    (one.x - other.x).hypot(one.y - other.y)
}

/// The point `share` of the way from `from` to `to`, moved `aside` to the right of that direction.
pub(super) fn along(from: Point, to: Point, share: f32, aside: f32) -> Point {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let aside = aside / dx.hypot(dy).max(f32::EPSILON);
    Point::new(from.x + dx * share - dy * aside, from.y + dy * share + dx * aside)
}

pub(super) fn length(path: &[Point]) -> f32 {
    path.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
}

/// The point `reach` from `from` in the direction of `to`, moved `aside` to the right.
pub(super) fn towards(from: Point, to: Point, reach: f32, aside: f32) -> Point {
    along(from, to, reach / distance(from, to).max(f32::EPSILON), aside)
}

/// The part of `path` between two distances from its start.
pub(super) fn piece(path: &[Point], start: f32, end: f32) -> Vec<Point> {
    let (mut points, mut walked) = (Vec::new(), 0.0);
    for pair in path.windows(2) {
        let step = distance(pair[0], pair[1]);
        let at = |goal: f32| along(pair[0], pair[1], ((goal - walked) / step).clamp(0.0, 1.0), 0.0);
        if step > 0.0 && walked + step > start && walked < end {
            if points.is_empty() {
                points.push(at(start));
            }
            points.push(at(end));
        }
        walked += step;
    }
    points
}
