//! Finds the way for an arrow, and a place for its number.
//!
//! An arrow swings out from its first mark, runs straight, and swings in to its second. Its two distances from the
//! direct line are chosen freely, which gives straight lines, bows, S-bends and lanes between two rows of marks.

use super::field::{Field, Spot};
use crate::documents::render::Point;
use crate::documents::render::path::{along, distance};

/// Distances from the direct line, in cells. Marks stand 0.3 apart, so the lanes lie at 0.15 and about 0.5.
const SWINGS: [f32; 8] = [0.0, 0.08, 0.15, 0.22, 0.3, 0.4, 0.51, 0.66];
/// The lengths of a swing, in cells: a gentle one, and a tight one to get round the next mark.
const REACHES: [f32; 2] = [0.7, 0.22];
/// The distance between the points of a path, in cells.
const STEP: f32 = 0.06;

/// The cheapest path, from the edge of one ring to the edge of the other. Empty if the two are the same.
pub(super) fn find(field: &Field, from: Spot, to: Spot, width: f32) -> Vec<Point> {
    let cell = field.cell();
    let outside = |point: &Point| [from, to].iter().all(|end| distance(*point, end.center) >= end.radius() + width);
    let swings = || SWINGS.into_iter().flat_map(|swing| [swing, -swing]).skip(1);
    let courses = REACHES.map(|reach| Course::new(from.center, to.center, cell, reach));
    let pairs = || swings().flat_map(|out| swings().map(move |back| (out, back)));
    let mut best = (f32::INFINITY, Vec::new());
    for (tight, (out, back)) in (0..courses.len()).flat_map(|tight| pairs().map(move |pair| (tight, pair))) {
        // Of two clear paths, the straighter and more even one wins.
        let mut cost = 2.0 * (out.abs() + back.abs()) + 4.0 * (out - back).abs() + 4.0 * tight as f32;
        let mut path: Vec<Point> = Vec::new();
        let mut length = 0.0;
        for point in courses[tight].points(out * cell, back * cell).filter(outside) {
            let step = path.last().map_or(0.0, |&last| distance(last, point)) / cell;
            cost += field.cost(point, width * 0.8) * step / STEP;
            length += step;
            path.push(point);
            if cost >= best.0 {
                break;
            }
        }
        // Between neighbours it has to bow, to show more than its head.
        cost += 400.0 * (0.42 - length).max(0.0);
        if cost < best.0 && path.len() > 1 {
            best = (cost, path);
        }
    }
    best.1
}

/// What all paths between two marks have in common.
struct Course {
    from: Point,
    to: Point,
    /// For each point: its share of the way, how far it has swung out, and its share of the second swing.
    stations: Vec<[f32; 3]>,
}

impl Course {
    fn new(from: Point, to: Point, cell: f32, reach: f32) -> Self {
        let length = distance(from, to) / cell;
        // The share of the way that each swing takes: a quarter of an ellipse, or of a parabola if there is room.
        let swing = (reach / length).min(0.5);
        let roundness = (0.5 + (length - 0.6).max(0.0)).min(1.0);
        let count = if length > 0.0 { (length / STEP) as usize + 24 } else { 0 };
        let station = |index: usize| {
            let even = index as f32 / count as f32;
            // Points crowd towards the ends, where the path bends.
            let share = (even + even * even * (3.0 - 2.0 * even)) / 2.0;
            let left = 1.0 - (share.min(1.0 - share) / swing).min(1.0);
            [share, (1.0 - left * left).powf(roundness), share * share * (3.0 - 2.0 * share)]
        };
        Self { from, to, stations: (1..count).map(station).collect() }
    }

    fn points(&self, out: f32, back: f32) -> impl Iterator<Item = Point> {
        let point = move |&[share, swung, second]: &[f32; 3]| {
            along(self.from, self.to, share, swung * (out + (back - out) * second))
        };
        self.stations.iter().map(point)
    }
}

/// On the path or touching it, where it covers least, and near the middle.
pub(super) fn place_for_number(field: &Field, path: &[Point], radius: f32) -> Option<Point> {
    let tip = *path.last()?;
    let length: f32 = path.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    let candidates = path.windows(2).enumerate().flat_map(|(index, pair)| {
        let off_middle = (index as f32 / path.len() as f32 - 0.45).abs();
        [0.0, 0.6, -0.6, 1.15, -1.15].map(|aside: f32| {
            let center = along(pair[0], pair[1], 0.0, aside * radius);
            let hides_head = (2.4 - distance(center, tip) / radius).max(0.0);
            // On a short arrow it would hide whether the line is solid or dashed.
            let preferred = if length < 5.0 * radius { 1.15 } else { 0.0 };
            let cost = 4.0 * off_middle + 4.0 * (aside.abs() - preferred).abs() + 12.0 * hides_head;
            (cost + field.cost(center, radius), center)
        })
    });
    candidates.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, center)| center)
}
