//! Draws an arrow along a path, and its number.

use crate::documents::render::path::{along, length, piece};
use crate::documents::render::{Color, Geometry, Point, Scene, Stroke, Text, Weight};

pub(super) struct Pen {
    pub(super) width: f32,
    /// The font size of numbers.
    size: f32,
    color: Color,
    on_color: Color,
}

impl Pen {
    pub(super) fn new(geometry: &Geometry, color: Color, on_color: Color) -> Self {
        let cell = geometry.cell_size();
        Self { width: (cell / 34.0).clamp(1.5, 3.0), size: (cell * 0.165).clamp(8.0, 15.0), color, on_color }
    }

    pub(super) fn number_radius(&self) -> f32 {
        self.size * 0.62
    }

    /// Solid if `strong`, else dashed. Dashes are lines of their own, since the toolkit's are jagged.
    pub(super) fn arrow(&self, scene: &mut Scene, path: &[Point], strong: bool) {
        let length = length(path);
        let head = (self.width * 4.0).min(length / 2.0);
        let (shaft, stroke) = (length - head * 0.8, Stroke { color: self.color, width: self.width });
        let &[base, .., tip] = &piece(path, length - head, length)[..] else { return };
        if !strong {
            // A grid line that showed through the gaps would make it look solid.
            scene.line(piece(path, 0.0, shaft), Stroke { color: self.on_color, ..stroke });
        }
        let dashes = if strong { 1.0 } else { (shaft / (self.width * 4.4)).round().max(2.0) };
        // A dash is 0.45 of the period, and its round ends add to that.
        let period = shaft / (dashes - 0.55);
        for start in (0..dashes as usize).map(|dash| dash as f32 * period) {
            scene.line(piece(path, start, start + period * 0.45), stroke);
        }
        scene.polygon([tip, along(base, tip, 0.0, head * 0.48), along(base, tip, 0.0, -head * 0.48)], self.color);
    }

    /// Light on a solid disc, so that nobody takes it for a mark.
    pub(super) fn number(&self, scene: &mut Scene, center: Point, number: usize) {
        let size = self.size * if number < 10 { 1.0 } else { 0.88 };
        scene.circle(center, self.number_radius(), Some(self.color), None);
        scene.text(Text::centered(number.to_string(), center, size, Weight::Bold, self.on_color));
    }
}
