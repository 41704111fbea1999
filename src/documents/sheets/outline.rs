//! A scene's items as paths and glyphs, which is what all three file formats are made of.

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::documents::render::{Align, Color, Item, Point, Rect, Stroke, Text, Weight, font};

pub(crate) struct PathFigure {
    pub(crate) path: Path,
    pub(crate) fill: Option<Color>,
    pub(crate) stroke: Option<Stroke>,
}

/// `None` for text, and for a shape with nothing to draw.
pub(crate) fn figure(item: &Item) -> Option<PathFigure> {
    let (path, fill, stroke) = match item {
        Item::Rect { rect, color } => (rounded(*rect, 0.0), Some(*color), None),
        Item::Round { rect, radius, fill, stroke } => (rounded(*rect, *radius), *fill, *stroke),
        Item::Polygon { points, color } => (through(points), Some(*color), None),
        Item::Line { points, stroke } => (through(points), None, Some(*stroke)),
        Item::Text(_) => return None,
    };
    Some(PathFigure { path: path?, fill, stroke })
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (first, rest) = points.split_first()?;
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    if radius <= 0.0 {
        return tiny_skia::Rect::from_ltrb(left, top, right, bottom).map(PathBuilder::from_rect);
    }
    let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
    // How far from the corner a quarter circle's control points lie.
    let near = radius * 0.447_715;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    // Each corner, and the direction in which the outline reaches it.
    for (x, y, dx, dy) in
        [(right, top, 1.0, 0.0), (right, bottom, 0.0, 1.0), (left, bottom, -1.0, 0.0), (left, top, 0.0, -1.0)]
    {
        path.line_to(x - dx * radius, y - dy * radius);
        path.cubic_to(x - dx * near, y - dy * near, x - dy * near, y + dx * near, x - dy * radius, y + dx * radius);
    }
    path.close();
    path.finish()
}

/// Where the text's first glyph stands.
pub(crate) fn start(text: &Text) -> Point {
    let share = match text.align {
        Align::Left => return text.at,
        Align::Center => 0.5,
        Align::Right => 1.0,
    };
    Point::new(text.at.x - share * font::width(&text.content, text.size, text.weight), text.at.y)
}

/// The font's box stands for a character that it lacks.
pub(crate) fn glyph(character: char, weight: Weight) -> GlyphId {
    font::face(weight).glyph_index(character).unwrap_or_default()
}

/// Each character of the text, with its origin.
pub(crate) fn characters(text: &Text) -> impl Iterator<Item = (char, Point)> {
    text.content.chars().scan(start(text), |pen, character| {
        let origin = *pen;
        pen.x += font::width(character.encode_utf8(&mut [0; 4]), text.size, text.weight);
        Some((character, origin))
    })
}

/// Each glyph of the text, with its origin.
pub(super) fn glyphs(text: &Text) -> impl Iterator<Item = (GlyphId, Point)> {
    characters(text).map(|(character, origin)| (glyph(character, text.weight), origin))
}

/// The side of the em square that [`glyph_path`] draws in.
pub(crate) const EM: f32 = 1000.0;

/// With y downwards, as in a scene. `None` for a space.
pub(crate) fn glyph_path(glyph: GlyphId, weight: Weight) -> Option<Path> {
    let (face, mut pen) = (font::face(weight), GlyphPath(PathBuilder::new()));
    face.outline_glyph(glyph, &mut pen)?;
    let scale = EM / f32::from(face.units_per_em());
    pen.0.finish()?.transform(tiny_skia::Transform::from_scale(scale, -scale))
}

/// Finer than any printer, and short in a file.
pub(super) fn hundredths(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

struct GlyphPath(PathBuilder);

impl OutlineBuilder for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
