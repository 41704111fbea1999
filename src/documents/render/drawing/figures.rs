//! A setter's own drawing, in colours that are fitted to the theme. Its cages are drawn with ours, in `areas`.

use super::hues;
use super::inks::{Use, color_of, extremes, is_grey, on};
use super::lettering::{self, turned};
use super::{Claim, Pen, arrowhead};

use crate::documents::render::{Color, Medium, Point, Rect, Scene, Stroke, Text, Weight, font};
use crate::engine::board::Shape;
use crate::engine::board::presentation::{Figure, Ink, Length, Outline, Spot};

/// From this width on, digits are read against a line and not across it.
const BROAD: f32 = 0.09;
/// The largest shape that is a dot, and no ground for a digit.
pub(super) const DOT: f32 = 0.45;
/// Of text, as a share of its size.
const LINE_PITCH: f32 = 1.1;

fn cells(length: Length) -> f32 {
    length as f32 / 1000.0
}

pub(super) fn place([x, y]: Spot) -> Point {
    Point::new(cells(x), cells(y))
}

/// The places that the figure covers. `None` for a cage.
fn extent(figure: &Figure) -> Option<Rect> {
    let turned_box = |center: Spot, width: f32, height: f32, degrees: i32| {
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        Rect::around(place(center), width * cos.abs() + height * sin.abs(), width * sin.abs() + height * cos.abs())
    };
    let bare = match &figure.form {
        Outline::Line { points, .. } => {
            let corner = |pick: fn(Length, Length) -> Length| {
                points.iter().copied().reduce(|one, other| [pick(one[0], other[0]), pick(one[1], other[1])]).map(place)
            };
            Rect::between(corner(Length::min)?, corner(Length::max)?)
        }
        &Outline::Box { center, size, degrees, .. } => {
            turned_box(center, cells(size[0]).abs(), cells(size[1]).abs(), degrees)
        }
        Outline::Text { center, size, degrees, text } => {
            let size = cells(*size).abs();
            let width = text.lines().map(|line| font::width(line, size, Weight::Regular)).reduce(f32::max)?;
            turned_box(*center, width, size * LINE_PITCH * text.lines().count() as f32, *degrees)
        }
        Outline::Cage { .. } => return None,
    };
    Some(bare.inset(-figure.stroke.map_or(0.0, |(_, width)| cells(width).abs() / 2.0)))
}

/// Its extent, unless it strays so far that the board would be lost beside it.
fn extent_in_view(shape: &Shape, figure: &Figure) -> Option<Rect> {
    let side = shape.side() as f32;
    let view = Rect::new(0.0, 0.0, side, side).inset(-side.max(9.0));
    extent(figure)
        .filter(|own| view.contains(Point::new(own.x, own.y)) && view.contains(Point::new(own.right(), own.bottom())))
}

/// Whether it shows on white paper. Setters pad and mask their drawings with what does not.
pub(super) fn is_visible(figure: &Figure) -> bool {
    let stroke = figure.stroke.filter(|&(_, width)| width > 0).map(|(ink, _)| ink);
    figure.fill.into_iter().chain(stroke).any(|ink| ink[3] > 0 && extremes(color_of(ink)).0 < 250)
}

/// How far a place is from the nearest grid line, across and down.
fn off_lines(place: Point) -> [f32; 2] {
    [place.x, place.y].map(|axis| (axis - axis.round()).abs())
}

pub(super) fn claims(shape: &Shape, figure: &Figure) -> Vec<Claim> {
    let Some(extent) = extent_in_view(shape, figure).filter(|_| is_visible(figure)) else { return Vec::new() };
    let (center, side) = (extent.center(), shape.side() as f32);
    let is_sign = extent.height < DOT && Rect::new(0.0, 0.0, side, side).inset(0.05).contains(center);
    let within = match (&figure.form, off_lines(center)) {
        (Outline::Line { .. }, _) => None,
        (_, [across, down]) if is_sign && across.min(down) < 0.03 => Some(Claim::Rim(0.1)),
        // Many setters write a cage's sum, or another label, as a text of its own.
        (Outline::Text { .. }, _) if is_sign && center.y.fract() < 0.3 => Some(Claim::Top(0.27)),
        _ => None,
    };
    within.into_iter().chain([Claim::Area(extent)]).collect()
}

/// The corner of four cells that the figure is a circle on, like a quadruple.
pub(super) fn corner_circle(figure: &Figure) -> Option<Point> {
    let Outline::Box { center, size, is_round: true, .. } = figure.form else { return None };
    let is_circle = size.iter().all(|&side| (DOT..0.9).contains(&cells(side))) && is_visible(figure);
    let center = place(center);
    (is_circle && off_lines(center).iter().all(|&off| off < 0.03))
        .then(|| Point::new(center.x.round(), center.y.round()))
}

/// Rules name small dots by their colours, so black and white ones do not trade places in the dark theme.
fn is_dot(figure: &Figure) -> bool {
    let is_small = |size: [Length; 2]| size.iter().all(|&side| cells(side) < DOT);
    let is_black_or_white = |ink: Ink| ink[3] > 200 && !matches!(extremes(color_of(ink)), (..240, 60..));
    matches!(figure.form, Outline::Box { size, is_round: true, .. } if is_small(size))
        && figure.fill.is_some_and(is_black_or_white)
        && is_visible(figure)
}

pub(super) fn draw(pen: &mut Pen<'_>, figures: &[Figure]) {
    let shape = pen.geometry.shape();
    let shown: Vec<(&Figure, Rect)> =
        figures.iter().filter_map(|each| Some((each, extent_in_view(shape, each)?))).collect();
    let (mut dots, outer) = (Vec::new(), pen.geometry.outer_bounds().inset(-0.15 * pen.unit));
    for &(figure, extent) in &shown {
        // A white mask claims no room, and must not spill over what stands beside the board.
        let corners = [Point::new(extent.x, extent.y), Point::new(extent.right(), extent.bottom())];
        if !is_visible(figure) && !corners.iter().all(|&corner| outer.contains(pen.geometry.point(corner))) {
            continue;
        }
        dots.extend(is_dot(figure).then_some(extent));
        let is_on_dot =
            matches!(figure.form, Outline::Text { .. }) && dots.iter().any(|dot| dot.contains(extent.center()));
        let mut scene = Scene::default();
        Brush { pen, figure, extent, keeps_fill: is_dot(figure) || is_on_dot }.draw(&mut scene);
        if figure.is_over { &mut pen.over } else { &mut pen.under }.items.append(&mut scene.items);
    }
    if pen.theme.medium == Medium::Grey && !hues::to_tell_apart(figures).is_empty() {
        hues::put_letters(pen, &shown);
    }
}

/// The pale grey that is usual for arrows is too faint for a fine line, on paper and in the dark theme.
fn firm(ink: Ink) -> Ink {
    const PALEST: u8 = 165;
    let is_pale = is_grey(color_of(ink)) && (PALEST..225).contains(&ink[1]);
    if is_pale { [PALEST, PALEST, PALEST, ink[3]] } else { ink }
}

struct Brush<'a> {
    pen: &'a Pen<'a>,
    figure: &'a Figure,
    extent: Rect,
    keeps_fill: bool,
}

impl Brush<'_> {
    fn fill(&self) -> Option<Color> {
        let (ink, inks) = (self.figure.fill.filter(|ink| ink[3] > 0)?, self.pen.inks);
        let is_detail =
            matches!(self.figure.form, Outline::Text { .. }) || self.extent.width.min(self.extent.height) < DOT;
        Some(match self.keeps_fill {
            true => inks.unchanged(color_of(ink)),
            false => inks.adapted(ink, if is_detail { Use::Detail } else { Use::Ground }),
        })
    }

    fn stroke(&self) -> Option<Stroke> {
        if is_dot(self.figure) {
            return Some(self.pen.stroke(self.pen.theme.ink, 0.02));
        }
        let (ink, width) = self.figure.stroke.filter(|&(ink, width)| ink[3] > 0 && width > 0)?;
        if self.figure.fill == Some(ink) {
            return self.fill().map(|color| self.pen.stroke(color, cells(width)));
        }
        let purpose = if cells(width) < BROAD || self.follows_grid() { Use::Detail } else { Use::Ground };
        let ink = if purpose == Use::Detail { firm(ink) } else { ink };
        Some(self.pen.stroke(self.pen.inks.adapted(ink, purpose), cells(width)))
    }

    /// Such a line is a border, which no digit stands on.
    fn follows_grid(&self) -> bool {
        let is_on_line = |pair: &[Spot]| (0..2).any(|axis| pair[0][axis] == pair[1][axis] && pair[0][axis] % 1000 == 0);
        matches!(&self.figure.form, Outline::Line { points, .. } if points.windows(2).all(is_on_line))
    }

    fn draw(&self, scene: &mut Scene) {
        let (point, unit) = (|spot: Spot| self.pen.geometry.point(place(spot)), self.pen.unit);
        match &self.figure.form {
            Outline::Line { points, head } => {
                let mut points: Vec<Point> = points.iter().copied().map(point).collect();
                points.dedup();
                self.path(scene, &points);
                if let (&[.., from, tip], Some(stroke), 1..) = (&points[..], self.stroke(), head) {
                    scene.line(arrowhead(from, tip, cells(*head).min(1.0) * unit), stroke);
                }
            }
            &Outline::Box { center, size, degrees, is_round } => {
                self.oblong(scene, place(center), size, degrees, is_round)
            }
            Outline::Text { center, size, degrees, text } => {
                self.text(scene, text, point(*center), cells(*size).abs() * unit, (degrees % 360) as f32);
            }
            Outline::Cage { .. } => {}
        }
    }

    fn path(&self, scene: &mut Scene, points: &[Point]) {
        self.fill().into_iter().filter(|_| points.len() > 2).for_each(|color| scene.polygon(points, color));
        match (points, self.stroke()) {
            (&[only], Some(stroke)) => scene.circle(only, stroke.width / 2.0, Some(stroke.color), None),
            (_, stroke) => stroke.into_iter().for_each(|stroke| scene.line(points, stroke)),
        }
    }

    fn oblong(&self, scene: &mut Scene, center: Point, size: [Length; 2], degrees: i32, is_round: bool) {
        let (geometry, [width, height]) = (self.pen.geometry, size.map(|side| cells(side).abs()));
        if degrees % 90 == 0 || (is_round && size[0] == size[1]) {
            let (width, height) = if degrees % 180 == 0 { (width, height) } else { (height, width) };
            let corner =
                |sign: f32| geometry.point(Point::new(center.x + sign * width / 2.0, center.y + sign * height / 2.0));
            // Box lines make the cells' pitch uneven: an oblong keeps to the grid, and a circle stays round.
            let rect = match is_round && size[0] == size[1] {
                true => Rect::around(geometry.point(center), width * self.pen.unit, width * self.pen.unit),
                false => Rect::between(corner(-1.0), corner(1.0)),
            };
            let radius = if is_round { rect.width.min(rect.height) / 2.0 } else { 0.0 };
            return scene.round(rect, radius, self.fill(), self.stroke());
        }
        let radius = if is_round { width.min(height) / 2.0 } else { 0.0 };
        let mut points = Vec::new();
        for (quarter, (right, low)) in (0_u8..).zip([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]) {
            let pivot = Point::new(right * (width / 2.0 - radius), low * (height / 2.0 - radius));
            let arc =
                (0..=6_u8).map(|step| turned(Point::new(radius, 0.0), f32::from(quarter * 6 + step) * 15.0, pivot));
            points.extend(arc.map(|at| geometry.point(turned(at, degrees as f32, center))));
        }
        points.push(points[0]);
        points.dedup();
        self.path(scene, &points);
    }

    fn text(&self, scene: &mut Scene, text: &str, center: Point, size: f32, degrees: f32) {
        let Some(color) = self.fill().map(|color| on(self.pen.theme.plain, color, color.opacity())) else { return };
        if let Some(way) = lettering::arrow_degrees(text) {
            let [tail, tip] = [-0.36, 0.36].map(|reach| turned(Point::new(reach * size, 0.0), degrees + way, center));
            let stroke = self.pen.stroke(color, 0.07 * size / self.pen.unit);
            scene.line([tail, tip], stroke);
            return scene.line(arrowhead(tail, tip, 0.3 * size), stroke);
        }
        let count = text.lines().count() as f32;
        for (index, line) in text.lines().enumerate() {
            let (line, down) =
                (line.replace(char::is_control, " "), (index as f32 - (count - 1.0) / 2.0) * size * LINE_PITCH);
            let middle = turned(Point::new(0.0, down), degrees, center);
            if degrees == 0.0 {
                scene.text(Text::centered(line, middle, size, Weight::Regular, color));
                continue;
            }
            for letter in lettering::polygons(&line, size) {
                scene.polygon(letter.into_iter().map(|at| turned(at, degrees, middle)).collect::<Vec<_>>(), color);
            }
        }
    }
}
