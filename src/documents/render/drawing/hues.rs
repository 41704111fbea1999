//! A setter's rules speak of "green lines". Where there are only greys, a letter stands for each colour.

use std::collections::BTreeSet;

use super::Pen;
use super::figures::{DOT, is_visible, place};
use super::inks::{color_of, extremes, is_grey};
use crate::documents::render::path::{along, distance};
use crate::documents::render::{Point, Rect};
use crate::documents::words::text;
use crate::engine::board::presentation::{Figure, Outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hue(&'static str);

impl Hue {
    /// Of the figure's fill, or else of its stroke. Text and cages have none.
    pub(super) fn of(figure: &Figure) -> Option<Self> {
        let inks = figure.fill.into_iter().chain(figure.stroke.map(|(ink, _)| ink));
        let color = inks.map(color_of).find(|&color| color.opacity() > 0 && !is_grey(color));
        let color = color.filter(|_| matches!(figure.form, Outline::Line { .. } | Outline::Box { .. }))?;
        let ([red, green, blue], (low, high)) = (color.rgb().map(f32::from), extremes(color));
        let degrees = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
        Some(Self(match degrees as u32 {
            ..14 | 345.. if low > 170 => "pink",
            ..14 | 345.. => "red",
            14..42 if high < 180 => "brown",
            14..42 => "orange",
            42..70 => "yellow",
            70..160 => "green",
            160..186 => "turquoise",
            186..255 => "blue",
            255..310 => "purple",
            _ => "pink",
        }))
    }

    pub(super) fn letter(self) -> String {
        text!("drawing-hue-letter", hue = self.0)
    }

    /// "G is green".
    pub(super) fn explained(self) -> String {
        text!("drawing-hue", letter = self.letter(), hue = self.0)
    }
}

/// The hues that need a letter: none where all lines and shapes have the same.
pub(super) fn to_tell_apart(figures: &[Figure]) -> BTreeSet<Hue> {
    let is_broad_grey = |figure: &Figure| match figure.form {
        Outline::Line { head: 0, .. } => figure.stroke.is_some_and(|(ink, width)| width >= 100 && ink[1] < 240),
        _ => false,
    };
    let hues: BTreeSet<Hue> = figures.iter().filter_map(Hue::of).collect();
    let has_grey = figures.iter().any(|figure| Hue::of(figure).is_none() && is_broad_grey(figure));
    if hues.len() > 1 || has_grey { hues } else { BTreeSet::new() }
}

/// Puts the letter of its colour on each figure, which comes with its extent.
pub(super) fn put_letters(pen: &mut Pen<'_>, figures: &[(&Figure, Rect)]) {
    let hued: Vec<_> =
        figures.iter().filter_map(|&(figure, extent)| Some((Hue::of(figure)?, steps(figure), extent))).collect();
    let is_sign =
        |(figure, extent): &&(&Figure, Rect)| extent.height < 0.9 && steps(figure).is_empty() && is_visible(figure);
    let mut taken: Vec<Rect> = figures.iter().filter(is_sign).map(|sign| sign.1.inset(-0.1)).collect();
    let mut named: Vec<(Hue, Point)> = Vec::new();
    for &(hue, ref steps, extent) in &hued {
        let passes = |&[from, to]: &[Point; 2]| {
            distance(from, extent.center()) + distance(extent.center(), to) - distance(from, to) < 0.01
        };
        // A bulb or a bead goes by the letter of its line.
        if steps.is_empty() && hued.iter().any(|other| other.0 == hue && other.1.iter().any(passes)) {
            continue;
        }
        let places = places_for_letter(steps, extent);
        let free = places.iter().find(|&&at| !taken.iter().any(|rect| rect.contains(at))).or(places.first());
        if let Some(&at) = free.filter(|&&at| !named.iter().any(|other| other.0 == hue && distance(other.1, at) < 0.4))
        {
            pen.badge(&hue.letter(), pen.geometry.point(at));
            named.push((hue, at));
            taken.push(Rect::around(at, 0.55, 0.55));
        }
    }
}

/// The straight pieces of a line. Other figures have none.
fn steps(figure: &Figure) -> Vec<[Point; 2]> {
    let Outline::Line { points, .. } = &figure.form else { return Vec::new() };
    points.windows(2).map(|pair| [place(pair[0]), place(pair[1])]).collect()
}

/// The best first: where a line crosses from cell to cell, since no digit stands there.
fn places_for_letter(steps: &[[Point; 2]], extent: Rect) -> Vec<Point> {
    let at = |reach: f32| {
        steps.iter().map(move |&[from, to]| {
            along(from, to, reach / (from.x - to.x).abs().max((from.y - to.y).abs()).max(1.0), 0.0)
        })
    };
    match steps {
        [] if extent.width < DOT => vec![Point::new(extent.right() + 0.11, extent.y - 0.05)],
        [] => vec![Point::new(extent.right() - 0.16, extent.bottom() - 0.16)],
        _ => at(0.5).chain(at(0.2)).collect(),
    }
}
