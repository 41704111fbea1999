//! Thermometers, arrows, whispers and renban lines. No two share a cell or cross, and none turns sharply.
//!
//! All the lines that the full grid obeys are listed, and the handsomest that still have room are drawn.

use std::cmp::Reverse;

use rand::RngExt;

use super::{Mix, Style, clue, number_at, scaled};
use crate::engine::board::{Cell, Constraint, Grid, Level, Shape};
use crate::engine::setter::Random;

/// Clockwise from north, so that the even ones run along a row or column.
const HEADINGS: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

// What makes a line handsome: its length, less what is restless in it, and a little luck.
const FOR_A_CELL: i32 = 10;
const FOR_A_TURN: i32 = -4;
const FOR_A_SLANT: i32 = -4;
const LUCK: i32 = 10;

pub(super) fn draw(solution: &Grid, mix: Mix, level: Level, random: &mut Random) -> Vec<Constraint> {
    let (shape, styles) = (solution.shape(), mix.styles().filter(|style| style.is_line()));
    let mut offers: Vec<_> = styles.map(|style| (style, Surveyor::list(solution, style, random).into_iter())).collect();
    let cells_of_nine = match level {
        _ if mix.contains(Style::Killer) => 18,
        Level::Easy => 32,
        _ => 40,
    };
    let (mut room, mut lines) = (Room::new(shape), Vec::new());
    let mut covered = 0;
    // The kinds take turns, so that each gets its share.
    while covered < scaled(cells_of_nine, shape) && !offers.is_empty() {
        offers.retain_mut(|(style, paths)| {
            let Some(path) = paths.find(|path| room.fits(path)) else { return false };
            room.take(&path);
            covered += path.len();
            lines.push(line(shape, *style, &path));
            true
        });
    }
    lines
}

pub(super) fn line(shape: &Shape, style: Style, path: &[Cell]) -> Constraint {
    let numbers: &[u32] = match style {
        Style::Arrow => &[1],
        Style::Whispers => &[whispers_gap(shape)],
        _ => &[],
    };
    clue(shape, style.kinds()[0], path, numbers)
}

fn whispers_gap(shape: &Shape) -> u32 {
    shape.side().div_ceil(2) as u32
}

/// Walks all the lines of one style.
struct Surveyor<'a> {
    solution: &'a Grid,
    style: Style,
    longest: usize,
    path: Vec<Cell>,
    digits: Vec<u32>,
    found: Vec<(i32, Vec<Cell>)>,
}

impl<'a> Surveyor<'a> {
    /// The handsomest first.
    fn list(solution: &'a Grid, style: Style, random: &mut Random) -> Vec<Vec<Cell>> {
        let longest = match style {
            Style::Arrow => 4,
            Style::Renban => 5,
            _ => 6,
        };
        let longest = longest.min(solution.shape().side() * 2 / 3).max(3);
        let mut surveyor = Self { solution, style, longest, path: Vec::new(), digits: Vec::new(), found: Vec::new() };
        solution.shape().cells().for_each(|cell| surveyor.step_to(cell, None, 0));
        surveyor.found.iter_mut().for_each(|(score, _)| *score += random.random_range(0..LUCK));
        surveyor.found.sort_by_key(|&(score, _)| Reverse(score));
        surveyor.found.into_iter().map(|(_, path)| path).collect()
    }

    fn step_to(&mut self, cell: Cell, heading: Option<usize>, score: i32) {
        self.path.push(cell);
        self.digits.push(number_at(self.solution, cell));
        if self.may_hold() {
            if self.path.len() >= 3 && self.holds() {
                self.found.push((score, self.path.clone()));
            }
            if self.path.len() < self.longest {
                self.go_on(cell, heading, score);
            }
        }
        self.path.pop();
        self.digits.pop();
    }

    fn go_on(&mut self, from: Cell, heading: Option<usize>, score: i32) {
        let shape = self.solution.shape();
        for (next, (down, across)) in HEADINGS.into_iter().enumerate() {
            // In eighths of a full turn.
            let turn = heading.map_or(0, |last| last.abs_diff(next).min(8 - last.abs_diff(next)));
            let is_slanted = next % 2 == 1;
            // A right angle between two slants makes a zigzag.
            let is_gentle = turn <= if is_slanted { 1 } else { 2 };
            let Some(cell) = shape.beside(from, down, across).filter(|_| is_gentle) else { continue };
            let earlier = &self.path[..self.path.len() - 1];
            if !earlier.contains(&cell) && !shape.neighbours(cell).any(|other| earlier.contains(&other)) {
                let gain = FOR_A_CELL + FOR_A_TURN * i32::from(turn > 0) + FOR_A_SLANT * i32::from(is_slanted);
                self.step_to(cell, Some(next), score + gain);
            }
        }
    }

    /// Whether the path, which could become a line before its last cell, still can.
    fn may_hold(&self) -> bool {
        let [ref before @ .., previous, last] = self.digits[..] else { return true };
        match self.style {
            Style::Thermo => previous < last,
            Style::Whispers => previous.abs_diff(last) >= whispers_gap(self.solution.shape()),
            Style::Arrow => self.digits[1..].iter().sum::<u32>() <= self.digits[0],
            _ => previous != last && !before.contains(&last) && self.span() <= self.longest,
        }
    }

    fn holds(&self) -> bool {
        // A line without a direction is found from both ends.
        let is_forwards = self.path.first() < self.path.last();
        match self.style {
            Style::Thermo => true,
            Style::Whispers => is_forwards,
            Style::Arrow => self.digits[1..].iter().sum::<u32>() == self.digits[0],
            _ => is_forwards && self.span() == self.digits.len(),
        }
    }

    /// How many digits there are from the path's lowest to its highest.
    fn span(&self) -> usize {
        let (low, high) =
            self.digits.iter().fold((u32::MAX, 0), |(low, high), &digit| (low.min(digit), high.max(digit)));
        (high - low + 1) as usize
    }
}

/// The cells that lines have taken, and the corners that they pass through.
struct Room {
    shape: &'static Shape,
    cells: Vec<bool>,
    /// Each by the cell above it and to its left.
    corners: Vec<bool>,
}

impl Room {
    fn new(shape: &'static Shape) -> Self {
        Self { shape, cells: vec![false; shape.cell_count()], corners: vec![false; shape.cell_count()] }
    }

    fn fits(&self, path: &[Cell]) -> bool {
        !path.iter().any(|cell| self.cells[cell.index()])
            && !corners(self.shape, path).any(|corner| self.corners[corner.index()])
    }

    fn take(&mut self, path: &[Cell]) {
        path.iter().for_each(|cell| self.cells[cell.index()] = true);
        corners(self.shape, path).for_each(|corner| self.corners[corner.index()] = true);
    }
}

fn corners(shape: &Shape, path: &[Cell]) -> impl Iterator<Item = Cell> {
    path.windows(2).filter_map(|step| {
        let (rows, columns) = ([0, 1].map(|end| shape.row(step[end])), [0, 1].map(|end| shape.column(step[end])));
        (rows[0] != rows[1] && columns[0] != columns[1])
            .then(|| shape.cell(rows[0].min(rows[1]), columns[0].min(columns[1])))
    })
}
