//! Finds the board in a puzzle's grid, which is often padded to make room for outside clues.

use super::Unplayable;
use crate::Error;
use crate::documents::formats::{Fault, Node, position};
use crate::engine::board::presentation::{Length, Spot};
use crate::engine::board::{Cell, Shape};

/// A row and a column of the whole grid, from 0.
pub(super) type GridPlace = [i32; 2];

/// The side of a cell, as a [`Length`].
pub(super) const CELL: Length = 1000;

/// In cells. Whatever lies further out is drawn there.
const FARTHEST: f64 = 100.0;

/// What a solution has for a cell that stays empty, or is not checked.
const FILLERS: [char; 4] = ['.', '?', '0', ' '];

#[derive(Clone, Copy)]
pub(super) struct Crop {
    pub(super) shape: &'static Shape,
    /// Of the board's first cell.
    corner: GridPlace,
    /// Of the whole grid.
    columns: usize,
}

impl Crop {
    /// `solution` is empty, or has a sign for each cell of the grid.
    pub(super) fn find(
        [rows, columns]: [usize; 2],
        regions: &[Vec<GridPlace>],
        solution: &[char],
    ) -> Result<Self, Error> {
        let cropped = |(corner, side): (GridPlace, usize)| Some(Self { shape: Shape::of(side)?, corner, columns });
        let is_inside = |&(corner, side): &(GridPlace, usize)| {
            corner.iter().zip([rows, columns]).all(|(&start, all)| start >= 0 && start as usize + side <= all)
        };
        let place = |index: usize| [(index / columns) as i32, (index % columns) as i32];
        let filled: Vec<GridPlace> =
            (0..solution.len()).filter(|&at| !FILLERS.contains(&solution[at])).map(place).collect();
        let by_solution = square_around(&filled).filter(|(_, side)| side * side == filled.len()).and_then(cropped);
        if let Some(crop) = by_solution.filter(|crop| crop.solution(solution).is_ok()) {
            return Ok(crop);
        }
        for side in (4..rows.max(columns).min(Shape::LARGEST + 1)).rev() {
            let boxes: Vec<GridPlace> = regions.iter().filter(|cells| cells.len() == side).flatten().copied().collect();
            let square = square_around(&boxes).filter(|square| square.1 == side).filter(is_inside);
            match square.and_then(cropped) {
                // More digits than outside clues would need belong to another board.
                Some(_) if filled.len() > side * (side + 6) => return Err(Unplayable::Samurai.into()),
                // The last box may be left out, as the others outline it.
                Some(crop) if boxes.len() >= side * (side - 1) => return Ok(crop),
                None if boxes.len() > side * (side + 2) && side * side < rows * columns => {
                    return Err(Unplayable::Samurai.into());
                }
                _ => {}
            }
        }
        match by_solution {
            Some(crop) => Ok(crop),
            None if rows != columns => Err(Unplayable::Oblong { rows, columns }.into()),
            None => Ok(Self { shape: position::shape(rows as u64)?, corner: [0, 0], columns }),
        }
    }

    pub(super) fn cell(&self, place: GridPlace) -> Option<Cell> {
        cell_at(self.shape, self.on_board(place))
    }

    /// `None` if one of them is not on the board.
    pub(super) fn cells(&self, places: &[GridPlace]) -> Option<Vec<Cell>> {
        places.iter().map(|&place| self.cell(place)).collect()
    }

    /// Counted from the board's first cell.
    pub(super) fn on_board(&self, [row, column]: GridPlace) -> GridPlace {
        [row - self.corner[0], column - self.corner[1]]
    }

    /// From a point of the grid, in cells.
    pub(super) fn spot(&self, down: f64, across: f64) -> Spot {
        [length(across) - self.corner[1] * CELL, length(down) - self.corner[0] * CELL]
    }

    /// The board's part of the grid's solution, if that is a Latin square.
    pub(super) fn solution(&self, signs: &[char]) -> Result<Box<[u8]>, Unplayable> {
        let (shape, side) = (self.shape, self.shape.side());
        let number = |cell: Cell| {
            let [row, column] =
                [shape.row(cell) + self.corner[0] as usize, shape.column(cell) + self.corner[1] as usize];
            let sign = signs.get(row * self.columns + column).copied().unwrap_or('.');
            match sign.to_digit(36) {
                Some(number) if (1..=side as u32).contains(&number) => Ok(number as u8),
                Some(_) => Err(Unplayable::OtherDigits { side }),
                None => Err(Unplayable::EmptyCells),
            }
        };
        let numbers: Box<[u8]> = shape.cells().map(number).collect::<Result<_, _>>()?;
        let is_whole = |first, down, across| {
            shape.ray(first, down, across).fold(0_u32, |seen, cell| seen | 1 << (numbers[cell.index()] - 1))
                == shape.digits().bits()
        };
        let is_latin = (0..side).all(|at| is_whole(shape.cell(at, 0), 0, 1) && is_whole(shape.cell(0, at), 1, 0));
        if is_latin { Ok(numbers) } else { Err(Unplayable::Repeats) }
    }
}

/// The rows and the columns of a puzzle's `cells`.
pub(super) fn grid_size(cells: &Node) -> Result<[usize; 2], Error> {
    let columns = cells.children.first().map_or(0, |row| row.children.len());
    match cells.children.iter().position(|row| row.children.len() != columns) {
        _ if columns == 0 => Err(Fault::NoRows.into()),
        Some(row) => {
            Err(Fault::RowLength { row: row + 1, count: cells.children[row].children.len(), side: columns }.into())
        }
        None => Ok([cells.children.len(), columns]),
    }
}

/// The corner and the side of the square that just holds `places`, if it is one.
fn square_around(places: &[GridPlace]) -> Option<(GridPlace, usize)> {
    let span = |axis: usize| {
        let values = places.iter().map(|place| place[axis]);
        Some((values.clone().min()?, values.max()?))
    };
    let ((top, bottom), (left, right)) = (span(0)?, span(1)?);
    (bottom - top == right - left).then_some(([top, left], (bottom - top + 1) as usize))
}

pub(super) fn cell_at(shape: &Shape, [row, column]: GridPlace) -> Option<Cell> {
    shape.beside(Cell::new(0), row as isize, column as isize)
}

/// From a number of cells.
pub(super) fn length(cells: f64) -> Length {
    (cells.clamp(-FARTHEST, FARTHEST) * f64::from(CELL)).round() as Length
}

pub(super) fn decimal(node: &Node) -> Option<f64> {
    node.text.trim().trim_end_matches("px").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A point, or a cell's row and column.
pub(super) fn pair(node: &Node) -> Option<[f64; 2]> {
    Some([decimal(node.children.first()?)?, decimal(node.children.get(1)?)?])
}

/// A list of cells, in reading order and each once.
pub(super) fn places(list: &Node) -> Vec<GridPlace> {
    let whole = |point: [f64; 2]| point.map(|cells| length(cells).div_euclid(CELL));
    let mut places: Vec<GridPlace> = list.children.iter().filter_map(pair).map(whole).collect();
    places.sort_unstable();
    places.dedup();
    places
}
