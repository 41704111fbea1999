//! A setter's rules speak of "green lines". Where there are only greys, a letter stands for each colour.

use std::collections::BTreeSet;

use super::inks::{color_of, extremes, is_grey};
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
