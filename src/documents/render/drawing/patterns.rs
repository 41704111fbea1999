//! The ways to draw along a path that tell one kind of line from another without colour.

use super::Pen;
use crate::documents::render::path::{along, distance, length, piece};
use crate::documents::render::{Color, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Solid,
    /// A pale band with darker edges.
    Band,
    /// With a fine dark line down its middle.
    Cored,
    /// With a row of holes.
    Pierced,
    Double,
    Dashed,
    Beads,
    Zigzag,
    /// With teeth across it.
    Toothed,
}

impl Pattern {
    /// `path` has at least two points, and `width` is that of the solid line.
    pub(super) fn draw(self, pen: &mut Pen<'_>, path: &[Point], color: Color, width: f32) {
        let (unit, plain, deep) = (pen.unit, pen.theme.plain, color.mix(pen.theme.ink, 0.22));
        let line = |pen: &mut Pen<'_>, points: &[Point], color, width| pen.under.line(points, pen.stroke(color, width));
        match self {
            Self::Solid => line(pen, path, color, width),
            Self::Band => {
                line(pen, path, color.mix(deep, 0.6), width + 0.06);
                line(pen, path, color.mix(plain, 0.4), width);
            }
            Self::Cored => {
                line(pen, path, color, width);
                line(pen, path, color.mix(pen.theme.ink, 0.3), 0.035);
            }
            Self::Pierced => {
                line(pen, path, color, width);
                stations(path, 0.25 * unit, 0.0).for_each(|at| pen.under.circle(at, 0.055 * unit, Some(plain), None));
            }
            Self::Double => {
                line(pen, path, color, width + 0.04);
                line(pen, path, plain, width * 0.42);
            }
            Self::Dashed => {
                // Whole periods to each step put a dash on the middle of every cell, where the line may turn.
                let mut walked = 0.0;
                for step in path.windows(2).map(|pair| distance(pair[0], pair[1])).chain([0.0]) {
                    let count = (step / (0.48 * unit)).round().max(1.0);
                    for middle in (0..count as usize).map(|dash| walked + step * dash as f32 / count) {
                        let dash =
                            piece(path, (middle - 0.11 * unit).max(0.0), (middle + 0.11 * unit).min(length(path)));
                        line(pen, &dash, color, width * 0.85);
                    }
                    walked += step;
                }
            }
            Self::Beads => {
                line(pen, path, color, 0.04);
                stations(path, 0.25 * unit, 0.0).for_each(|at| pen.under.circle(at, 0.085 * unit, Some(color), None));
            }
            Self::Zigzag => {
                let sides = stations(path, 0.125 * unit, 0.075 * unit).zip(stations(path, 0.125 * unit, -0.075 * unit));
                let turns = sides.enumerate().map(|(index, (right, left))| if index % 2 == 0 { right } else { left });
                line(pen, &turns.collect::<Vec<_>>(), color, 0.075);
            }
            Self::Toothed => {
                line(pen, path, color, 0.09);
                for ends in stations(path, 0.2 * unit, 0.11 * unit).zip(stations(path, 0.2 * unit, -0.11 * unit)) {
                    line(pen, &[ends.0, ends.1], color, 0.06);
                }
            }
        }
    }
}

/// Points about `spacing` apart and `aside` to the right of the path, with one at each of its own points.
fn stations(path: &[Point], spacing: f32, aside: f32) -> impl Iterator<Item = Point> {
    path.windows(2).enumerate().flat_map(move |(index, pair)| {
        let count = (distance(pair[0], pair[1]) / spacing).round().max(1.0) as usize;
        (usize::from(index > 0)..=count).map(move |step| along(pair[0], pair[1], step as f32 / count as f32, aside))
    })
}
