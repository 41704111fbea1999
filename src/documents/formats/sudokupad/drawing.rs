//! Turns a puzzle's lines, arrows, shapes, texts and cages into figures.

use super::colour::{self, BLACK};
use super::crop::{self, CELL, Crop, GridPlace, decimal, length, pair};
use super::{Unplayable, metadata, svg_path};
use crate::documents::formats::{Node, excerpt};
use crate::engine::board::Cell;
use crate::engine::board::presentation::{Figure, Ink, Length, Outline, Spot};

/// Thicknesses, font sizes and SVG paths are in pixels, of which a cell has so many.
const PIXELS: f64 = 64.0;

const MOST_POINTS: usize = 100_000;
const LONGEST_TEXT: usize = 500;

/// The layers that SudokuPad paints after the grid's lines.
const UPPER_LAYERS: [&str; 5] = ["overlay", "cell-grids", "cell-givens", "cell-values", "cell-pen"];

/// A cage that lies on the board.
pub(super) struct DrawnCage {
    pub(super) cells: Vec<Cell>,
    pub(super) label: String,
    /// The file says that it repeats no digit.
    pub(super) is_unique: bool,
    pub(super) is_hidden: bool,
}

pub(super) struct Artwork {
    crop: Crop,
    pub(super) figures: Vec<Figure>,
    pub(super) cages: Vec<DrawnCage>,
}

impl Artwork {
    pub(super) fn of(puzzle: &Node, crop: Crop) -> Result<Self, Unplayable> {
        let mut drawing = Self { crop, figures: Vec::new(), cages: Vec::new() };
        puzzle["underlays"].children.iter().for_each(|shape| drawing.add_shape(shape, is_over(shape, false)));
        puzzle["lines"].children.iter().for_each(|line| drawing.add_line(line, false));
        puzzle["arrows"].children.iter().for_each(|arrow| drawing.add_line(arrow, true));
        puzzle["cages"].children.iter().for_each(|cage| drawing.add_cage(cage));
        puzzle["overlays"].children.iter().for_each(|shape| drawing.add_shape(shape, is_over(shape, true)));
        drawing.figures.retain(|figure| !hides_padding(figure, crop.shape.side() as Length * CELL));
        let points = |figure: &Figure| if let Outline::Line { points, .. } = &figure.form { points.len() } else { 0 };
        match drawing.figures.iter().map(points).sum::<usize>() {
            ..=MOST_POINTS => Ok(drawing),
            _ => Err(Unplayable::ManyPoints { most: MOST_POINTS }),
        }
    }

    fn add_line(&mut self, line: &Node, is_arrow: bool) {
        let crop = self.crop;
        let way_points = line["wayPoints"].children.iter().filter_map(pair);
        let mut strokes: Vec<Vec<Spot>> = vec![way_points.map(|[down, across]| crop.spot(down, across)).collect()];
        if strokes[0].is_empty() {
            let spot = |[across, down]: [f64; 2]| crop.spot(down / PIXELS, across / PIXELS);
            let paths = svg_path::strokes(&either(line, ["d", "d2"]).text);
            strokes = paths.into_iter().map(|points| points.into_iter().map(spot).collect()).collect();
        }
        let width = pixels(either(line, ["thickness", "stroke-width"]), 1.0);
        let stroke = colour::parse(&either(line, ["color", "stroke"]).text).zip(Some(width).filter(|&width| width > 0));
        // Several outlines may be holes in each other, and would cover the board if each were filled.
        let fill = colour::parse(&line["fill"].text).filter(|_| strokes.len() == 1);
        let head = if is_arrow { decimal(&line["headLength"]).map_or(4 * width, length).clamp(1, CELL) } else { 0 };
        for points in strokes.into_iter().filter(|points| points.len() > 1) {
            self.add(Outline::Line { points, head }, fill, stroke, is_over(line, false));
        }
    }

    fn add_shape(&mut self, shape: &Node, is_over: bool) {
        let Some([down, across]) = pair(&shape["center"]) else { return };
        let mut center = self.crop.spot(down, across);
        let size = ["width", "height"].map(|key| decimal(&shape[key]).map_or(0, length));
        let degrees = decimal(&shape["angle"]).map_or(0, |angle| (angle % 360.0).round() as i32);
        let fill = colour::parse_fill(&shape["backgroundColor"].text);
        let width = pixels(either(shape, ["borderSize", "thickness"]), 2.0);
        let has_border = width > 0 && shape["borderColor"].text != shape["backgroundColor"].text;
        let stroke = colour::parse(&shape["borderColor"].text).filter(|_| has_border).map(|ink| (ink, width));
        if size.iter().all(|&side| side > 0) {
            self.add(
                Outline::Box { center, size, degrees, is_round: shape["rounded"].is_filled() },
                fill,
                stroke,
                is_over,
            );
        }
        let text = excerpt(&shape["text"].text, LONGEST_TEXT);
        let size = pixels(&shape["fontSize"], 16.0);
        if shape["dominant-baseline"].text == "alphabetic" {
            center[1] -= size * 35 / 100;
        }
        let ink = either(shape, ["textColor", "color"]);
        let ink = if ink.text.is_empty() { Some(BLACK) } else { colour::parse(&ink.text) };
        if !text.trim().is_empty() && size > 0 {
            self.add(Outline::Text { center, size, degrees, text }, ink, None, is_over);
        }
    }

    fn add_cage(&mut self, cage: &Node) {
        let places = crop::places(&cage["cells"]);
        if places.is_empty() || metadata::is_lamp(cage) {
            return;
        }
        let label = excerpt(either(cage, ["value", "sum"]).text.trim(), LONGEST_TEXT);
        let is_hidden = cage["hidden"].is_filled() || cage["style"].text == "hidden";
        let ink = colour::parse(&either(cage, ["outlineC", "borderColor"]).text).unwrap_or(BLACK);
        match self.crop.cells(&places) {
            Some(cells) => {
                let form = Outline::Cage { cells: cells.clone(), label: label.clone() };
                if !is_hidden {
                    self.add(form, None, Some((ink, length(1.5 / PIXELS))), true);
                }
                self.cages.push(DrawnCage { cells, label, is_unique: cage["unique"].is_filled(), is_hidden });
            }
            None if is_hidden => {}
            None => {
                self.add_border(&places, 1.0);
                self.add_text(places[0], [CELL / 5; 2], CELL / 4, &label);
            }
        }
    }

    /// A black line round some cells of the grid, so many pixels thick.
    pub(super) fn add_border(&mut self, places: &[GridPlace], thickness: f64) {
        for &[row, column] in places {
            let [top, left] = self.crop.on_board([row, column]);
            let sides = [
                ([-1, 0], [0, 0], [1, 0]),
                ([1, 0], [0, 1], [1, 1]),
                ([0, -1], [0, 0], [0, 1]),
                ([0, 1], [1, 0], [1, 1]),
            ];
            for ([down, across], from, to) in sides {
                if places.binary_search(&[row + down, column + across]).is_err() {
                    let points = [from, to].map(|[x, y]| [(left + x) * CELL, (top + y) * CELL]).into();
                    self.add(Outline::Line { points, head: 0 }, None, Some((BLACK, length(thickness / PIXELS))), true);
                }
            }
        }
    }

    /// Writes in a cell of the grid, at `offset` from its corner.
    pub(super) fn add_text(&mut self, place: GridPlace, offset: Spot, size: Length, text: &str) {
        let [row, column] = self.crop.on_board(place);
        let (center, text) = ([column * CELL + offset[0], row * CELL + offset[1]], excerpt(text.trim(), LONGEST_TEXT));
        if !text.is_empty() {
            self.add(Outline::Text { center, size, degrees: 0, text }, Some(BLACK), None, true);
        }
    }

    fn add(&mut self, form: Outline, fill: Option<Ink>, stroke: Option<(Ink, Length)>, is_over: bool) {
        if fill.is_some() || stroke.is_some() {
            self.figures.push(Figure { form, fill, stroke, is_over });
        }
    }
}

fn either<'a>(node: &'a Node, [key, other]: [&str; 2]) -> &'a Node {
    node.get(key).unwrap_or(&node[other])
}

fn pixels(node: &Node, default: f64) -> Length {
    length(decimal(node).unwrap_or(default) / PIXELS).clamp(0, 20 * CELL)
}

fn is_over(part: &Node, default: bool) -> bool {
    part.get("target").map_or(default, |layer| UPPER_LAYERS.contains(&layer.text.as_str()))
}

/// Whether a figure is only white paint over the lines of the cells that pad the board, whose side is `end`.
fn hides_padding(figure: &Figure, end: Length) -> bool {
    let is_white = figure.fill.into_iter().chain(figure.stroke.map(|(ink, _)| ink)).all(colour::is_white);
    let is_beyond = |ends: &[Spot]| {
        (0..2).any(|axis| ends.iter().all(|spot| spot[axis] <= 0) || ends.iter().all(|spot| spot[axis] >= end))
    };
    is_white
        && match &figure.form {
            Outline::Line { points, .. } => points.windows(2).all(is_beyond),
            Outline::Box { size, .. } => !figure.is_over && size.iter().all(|&side| side >= end),
            _ => false,
        }
}
