use crate::engine::board::{Cell, Shape};

/// How the cells of a constraint lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footprint {
    /// It has no cells of its own.
    Board,
    Cell,
    /// Two cells, mostly side by side.
    Pair,
    /// Up to four cells that meet at a corner.
    Corner,
    /// Any cells, in no order.
    Area,
    /// Two lists of the same length, one after the other.
    Twins,
    /// At least so many cells, in order. Published lines also jump, and cross themselves.
    Line(usize),
    /// A whole row or column, from either end.
    Lane,
    /// A diagonal from one edge of the board to another.
    Ray,
}

impl Footprint {
    pub(super) fn is_unordered(self) -> bool {
        matches!(self, Self::Pair | Self::Corner | Self::Area)
    }

    pub(super) fn admits(self, shape: &Shape, cells: &[Cell]) -> bool {
        let spread = |axis: fn(&Shape, Cell) -> usize| {
            let indexes = cells.iter().map(|&cell| axis(shape, cell));
            indexes.clone().max().unwrap_or(0) - indexes.min().unwrap_or(0)
        };
        let is_straight = |steps: [(isize, isize); 4]| {
            let from_edge = |&(down, across): &(isize, isize)| {
                shape.beside(cells[0], -down, -across).is_none()
                    && shape.ray(cells[0], down, across).eq(cells.iter().copied())
            };
            !cells.is_empty() && steps.iter().any(from_edge)
        };
        match self {
            Self::Board => cells.is_empty(),
            Self::Cell => cells.len() == 1,
            Self::Pair => cells.len() == 2,
            Self::Corner => !cells.is_empty() && spread(Shape::row) <= 1 && spread(Shape::column) <= 1,
            Self::Area => !cells.is_empty(),
            Self::Twins => (2..=2 * shape.cell_count()).contains(&cells.len()) && cells.len().is_multiple_of(2),
            Self::Line(least) => (least..=shape.cell_count() + 1).contains(&cells.len()),
            Self::Lane => is_straight([(0, 1), (0, -1), (1, 0), (-1, 0)]),
            Self::Ray => is_straight([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
        }
    }
}
