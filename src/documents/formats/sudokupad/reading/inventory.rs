//! A drawing's figures, sorted by form, and where they lie among the cells.

use super::super::colour;
use super::super::crop::{CELL, GridPlace, cell_at};
use crate::engine::board::presentation::{Figure, Ink, Length, Outline, Spot};
use crate::engine::board::{Cell, Shape};

/// So far from the middle of a cell or an edge, or from a corner, a figure still counts as being there.
const SLACK: Length = 130;

/// A point so near a line of the grid is in neither cell.
const HAIR: Length = 20;

/// Each of these knows its figure's index.
pub(super) struct Inventory<'a> {
    pub(super) shape: &'static Shape,
    pub(super) strokes: Vec<PenLine<'a>>,
    pub(super) patches: Vec<Patch>,
    pub(super) labels: Vec<Inscription<'a>>,
    /// For each figure, whether it is blank paper, a line of the grid, or a cage. Those are read from the file.
    pub(super) needs_no_reading: Vec<bool>,
}

pub(super) struct PenLine<'a> {
    pub(super) figure: usize,
    pub(super) points: &'a [Spot],
    pub(super) ink: Ink,
    pub(super) width: Length,
    /// It has a head, or is the filled outline of one.
    pub(super) is_arrow: bool,
}

/// A disc, a pill or a rectangle.
pub(super) struct Patch {
    pub(super) figure: usize,
    pub(super) center: Spot,
    pub(super) size: [Length; 2],
    pub(super) is_round: bool,
    /// White where it has none.
    pub(super) fill: Ink,
}

pub(super) struct Inscription<'a> {
    pub(super) figure: usize,
    pub(super) center: Spot,
    pub(super) text: &'a str,
}

impl<'a> Inventory<'a> {
    pub(super) fn of(shape: &'static Shape, figures: &'a [Figure]) -> Self {
        let (mut strokes, mut patches, mut labels, mut needs_no_reading) = (vec![], vec![], vec![], vec![]);
        for (figure, Figure { form, fill, stroke, .. }) in figures.iter().enumerate() {
            let is_paper = stroke.is_none_or(|(ink, _)| colour::is_white(ink)) && fill.is_none_or(colour::is_white);
            needs_no_reading.push(match *form {
                Outline::Line { ref points, head } => {
                    let (ink, width) = stroke.or(fill.map(|ink| (ink, 0))).unwrap_or_default();
                    strokes.push(PenLine { figure, points, ink, width, is_arrow: head > 0 || fill.is_some() });
                    let is_on_grid =
                        |ends: &[Spot]| (0..2).any(|axis| ends[0][axis] == ends[1][axis] && ends[0][axis] % CELL == 0);
                    head == 0
                        && colour::are_alike(ink, colour::BLACK)
                        && width < 70
                        && points.windows(2).all(is_on_grid)
                }
                Outline::Box { .. } if is_paper => true,
                Outline::Box { center, mut size, degrees, is_round } => {
                    if degrees.abs() % 180 == 90 {
                        size.reverse();
                    }
                    patches.push(Patch { figure, center, size, is_round, fill: fill.unwrap_or([255; 4]) });
                    false
                }
                Outline::Text { center, ref text, .. } => {
                    labels.push(Inscription { figure, center, text: text.trim() });
                    false
                }
                Outline::Cage { .. } => true,
            });
        }
        Self { shape, strokes, patches, labels, needs_no_reading }
    }

    /// The one cell whose middle is at `spot`, the two of an edge, or those of a corner. Else none.
    pub(super) fn cells_at(&self, spot: Spot) -> Vec<Cell> {
        let [columns, rows] = spot.map(|at| {
            let halves = (at + CELL / 4).div_euclid(CELL / 2);
            let count = if (at - halves * CELL / 2).abs() > SLACK { 0 } else { 2 - halves.rem_euclid(2) };
            let first = (halves - 1).div_euclid(2);
            first..first + count
        });
        let places = rows.flat_map(|row| columns.clone().map(move |column| [row, column]));
        places.map(|place| cell_at(self.shape, place)).collect::<Option<_>>().unwrap_or_default()
    }

    /// The patches that about fill one cell, each with that cell.
    pub(super) fn in_cells(&self) -> impl Iterator<Item = (Cell, &Patch)> {
        let fitting = self.patches.iter().filter(|patch| patch.size.iter().all(|side| (400..=1050).contains(side)));
        fitting.filter_map(|patch| <[Cell; 1]>::try_from(self.cells_at(patch.center)).ok().map(|[cell]| (cell, patch)))
    }

    /// The cells whose middles a patch covers, in reading order.
    pub(super) fn cells_under(&self, patch: &Patch) -> Vec<Cell> {
        let is_under = |&cell: &Cell| {
            let middle = [self.shape.column(cell), self.shape.row(cell)].map(|at| at as Length * CELL + CELL / 2);
            (0..2).all(|axis| 2 * (middle[axis] - patch.center[axis]).abs() < patch.size[axis])
        };
        self.shape.cells().filter(is_under).collect()
    }

    /// The cells that a stroke visits, or nothing if it does not run from cell to cell. One that goes back over itself
    /// to draw a branch gives a path for each branch.
    pub(super) fn paths(&self, stroke: &PenLine) -> Vec<Vec<Cell>> {
        let is_in_cell = |spot: &&Spot| spot.iter().all(|at| (HAIR..=CELL - HAIR).contains(&at.rem_euclid(CELL)));
        let stops: Option<Vec<Cell>> =
            stroke.points.iter().filter(is_in_cell).map(|&spot| cell_at(self.shape, place_of(spot))).collect();
        let has_ends = stroke.points.first().iter().chain(&stroke.points.last()).all(is_in_cell);
        let mut paths: Vec<Vec<Cell>> = Vec::new();
        let mut walked = std::collections::HashSet::new();
        for ends in stops.filter(|_| has_ends).unwrap_or_default().windows(2) {
            for (from, to) in self.run(ends[0], ends[1]).windows(2).map(|step| (step[0], step[1])) {
                if walked.insert((from.min(to), from.max(to))) {
                    match paths.last_mut().filter(|path| path.last() == Some(&from)) {
                        Some(path) => path.push(to),
                        None => paths.push(vec![from, to]),
                    }
                }
            }
        }
        paths
    }

    /// Both cells, with those between them if they are in line.
    fn run(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let [down, across] =
            [Shape::row, Shape::column].map(|axis| axis(self.shape, to) as isize - axis(self.shape, from) as isize);
        match down == 0 || across == 0 || down.abs() == across.abs() {
            true => self
                .shape
                .ray(from, down.signum(), across.signum())
                .take(down.abs().max(across.abs()) as usize + 1)
                .collect(),
            false => vec![from, to],
        }
    }
}

pub(super) fn place_of([across, down]: Spot) -> GridPlace {
    [down.div_euclid(CELL), across.div_euclid(CELL)]
}

/// The larger of the distances across and down.
pub(super) fn distance(one: Spot, other: Spot) -> Length {
    (one[0] - other[0]).abs().max((one[1] - other[1]).abs())
}
