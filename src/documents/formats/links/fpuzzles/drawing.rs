//! Reads what an f-puzzles puzzle only draws.

use std::collections::HashSet;

use super::{Contents, keys};
use crate::Error;
use crate::documents::formats::published::ink;
use crate::documents::formats::{Node, Warning};
use crate::engine::board::presentation::{Figure, Ink, Length, Outline, Spot};

/// From the lowest to the highest.
pub(super) const KEYS: [&str; 5] = ["line", "cage", "rectangle", "circle", "text"];

/// What a unit of a line's `width` comes to, and one of a text's `size`.
pub(super) const LINE_UNIT: f64 = 500.0;
pub(super) const TEXT_UNIT: f64 = 600.0;
pub(super) const CELL: Length = 1000;

/// Cells are shaded at half strength, as SudokuPad does it.
pub(super) const SHADE_OPACITY: u8 = 128;

const OUTLINE: Length = 20;
const BLACK: Ink = [0, 0, 0, u8::MAX];
const GREY: Ink = [0xa8, 0xa8, 0xa8, u8::MAX];

const COPY_TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "fromRangskSolver"];

impl Contents {
    pub(super) fn shade(&mut self, cells: &[&Node]) {
        for (cell, fields) in self.shape.cells().zip(cells) {
            let listed = &fields["cArray"].children[..];
            let colours = if listed.is_empty() { std::slice::from_ref(&fields["c"]) } else { listed };
            // Old puzzles number their colours.
            let ink = |colour: &Node| if colour.number().is_some() { Some(GREY) } else { ink(&colour.text) };
            let inks: Vec<Ink> = colours.iter().filter(|colour| colour.is_filled()).filter_map(ink).take(9).collect();
            let (left, top) = (self.shape.column(cell) as Length * CELL, self.shape.row(cell) as Length * CELL);
            // Several colours share the cell in stripes.
            for (&[red, green, blue, opacity], index) in inks.iter().zip(0..) {
                let width = CELL / inks.len() as Length;
                let center = [left + index * width + width / 2, top + CELL / 2];
                let form = Outline::Box { center, size: [width, CELL], degrees: 0, is_round: false };
                let fill = Some([red, green, blue, opacity.min(SHADE_OPACITY)]);
                self.own.figures.push(Figure { form, fill, stroke: None, is_over: false });
                self.doubt(Warning::Shading);
            }
        }
    }

    /// Leaves out the copies of constraints, which are drawn as those.
    pub(super) fn draw(&mut self, puzzle: &Node) -> Result<(), Error> {
        let extensions =
            puzzle.children.iter().filter(|field| keys::kind_of(field).and_then(keys::extension).is_some());
        let covered: HashSet<&str> = extensions.flat_map(|field| &field.children).flat_map(cell_names).collect();
        let is_copy = |object: &Node| {
            COPY_TAGS.iter().any(|tag| object[tag].is_filled()) && cell_names(object).all(|name| covered.contains(name))
        };
        for key in KEYS {
            for object in puzzle[key].children.iter().filter(|object| !is_copy(object)) {
                match key {
                    "line" => self.draw_lines(object)?,
                    "cage" if self.take_tag(object["value"].text.trim()) => {}
                    _ if keys::places(object).is_empty() => {}
                    "cage" => self.draw_cage(object)?,
                    "text" => self.draw_label(object)?,
                    _ => self.draw_box(object, key == "circle")?,
                }
            }
        }
        Ok(())
    }

    /// Takes a cage's label that is no label, but a word to SudokuPad such as `solution: 123…`.
    pub(super) fn take_tag(&mut self, label: &str) -> bool {
        if ["FOW", "FOGLIGHT"].contains(&label) {
            self.doubt(Warning::Fog);
            return true;
        }
        let is_tag = |(tag, _): &(&str, &str)| tag.len() > 2 && tag.bytes().all(|byte| byte.is_ascii_lowercase());
        let Some((tag, value)) = label.split_once(": ").filter(is_tag) else { return false };
        let field = match tag {
            "title" => &mut self.own.title,
            "author" => &mut self.own.author,
            "rules" => &mut self.own.text,
            "solution" => &mut self.labelled_solution,
            _ => return true,
        };
        field.extend([if field.is_empty() { "" } else { "\n" }, value]);
        true
    }

    fn figure(&mut self, form: Outline, fill: Option<Ink>, stroke: Option<(Ink, Length)>) {
        if fill.is_some() || stroke.is_some() {
            let is_over = !matches!(form, Outline::Line { .. });
            self.own.figures.push(Figure { form, fill, stroke, is_over });
            self.doubt(Warning::Drawing);
        }
    }

    fn draw_lines(&mut self, object: &Node) -> Result<(), Error> {
        let stroke = ink_under(object, "outlineC", GREY).map(|ink| (ink, length(&object["width"], 0.25, LINE_UNIT)));
        for line in object["lines"].children.iter().filter(|line| !line.children.is_empty()) {
            let points = line.children.chunks(1).map(middle).collect::<Result<_, _>>()?;
            self.figure(Outline::Line { points, head: 0 }, None, stroke);
        }
        Ok(())
    }

    pub(super) fn draw_cage(&mut self, object: &Node) -> Result<(), Error> {
        let stroke = ink_under(object, "outlineC", BLACK).map(|ink| (ink, OUTLINE));
        let label = object["value"].text.trim().to_owned();
        let form = Outline::Cage { cells: keys::cells(self.shape, keys::places(object))?, label: label.clone() };
        if stroke.is_some() {
            self.figure(form, None, stroke);
        } else if let Some(first) = keys::places(object).first().filter(|_| !label.is_empty()) {
            // A label without an outline.
            let center = middle(std::slice::from_ref(first))?.map(|at| at - CELL * 3 / 10);
            let form = Outline::Text { center, size: CELL / 4, degrees: 0, text: label };
            self.figure(form, ink_under(object, "fontC", BLACK), None);
        }
        Ok(())
    }

    fn draw_box(&mut self, object: &Node, is_round: bool) -> Result<(), Error> {
        let size = ["width", "height"].map(|key| length(&object[key], 0.5, CELL.into()));
        let form = Outline::Box { center: middle(keys::places(object))?, size, degrees: degrees(object), is_round };
        self.figure(form, ink(&object["baseC"].text), ink_under(object, "outlineC", BLACK).map(|ink| (ink, OUTLINE)));
        self.draw_text(object, (size[0].min(size[1]) * 2 / 3).clamp(CELL / 5, CELL / 2), 0)
    }

    pub(super) fn draw_label(&mut self, object: &Node) -> Result<(), Error> {
        self.draw_text(object, length(&object["size"], 0.7, TEXT_UNIT), degrees(object))
    }

    fn draw_text(&mut self, object: &Node, size: Length, degrees: i32) -> Result<(), Error> {
        let text = object["value"].text.trim().to_owned();
        if !text.is_empty() {
            let form = Outline::Text { center: middle(keys::places(object))?, size, degrees, text };
            self.figure(form, ink_under(object, "fontC", BLACK), None);
        }
        Ok(())
    }
}

pub(super) fn cell_names(object: &Node) -> impl Iterator<Item = &str> {
    let on_lines = object["lines"].children.iter().flat_map(|line| &line.children);
    keys::places(object).iter().chain(on_lines).map(|name| name.text.as_str())
}

/// A figure lies in the middle of its cells.
fn middle(names: &[Node]) -> Result<Spot, Error> {
    let points = names.iter().map(keys::point).collect::<Result<Vec<_>, _>>()?;
    let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    Ok([1, 0].map(|axis| ((mean(axis) + 0.5) * f64::from(CELL)).round() as Length))
}

fn ink_under(object: &Node, key: &str, usual: Ink) -> Option<Ink> {
    if object[key].is_filled() { ink(&object[key].text) } else { Some(usual) }
}

fn length(number: &Node, usual: f64, unit: f64) -> Length {
    (number.text.parse().unwrap_or(usual).clamp(0.0, 100.0) * unit).round() as Length
}

fn degrees(object: &Node) -> i32 {
    object["angle"].text.parse().map_or(0, |angle: f64| angle.round() as i32 % 360)
}
