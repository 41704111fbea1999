//! The room that a board's drawing takes: beside the board, and from the marks in each cell.

use super::Point;
use super::drawing::{self, Claim};
use crate::engine::board::{Cell, Rules};

/// What marks keep from the lines of a bare cell.
const BARE: f32 = 0.05;
/// What marks keep from two sides of a cell to stay out of a circle on the corner between them.
const BESIDE_CIRCLE: f32 = 0.18;

/// All lengths are in cells, for the left, top, right and bottom side.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Clearance {
    pub(super) margins: [f32; 4],
    /// The same in all cells, so that a digit has one place throughout the board.
    insets: [f32; 4],
    /// The cells that have to give more, in order, and how much.
    cramped: Vec<(Cell, [f32; 4])>,
}

impl Clearance {
    pub(super) fn of(rules: &Rules) -> Self {
        let mut clearance = Self { margins: [0.0; 4], insets: [BARE; 4], cramped: Vec::new() };
        let side = rules.side() as f32;
        for claim in drawing::claims(rules) {
            match claim {
                Claim::Rim(depth) => clearance.insets = clearance.insets.map(|inset| inset.max(depth)),
                Claim::Top(depth) => clearance.insets[1] = clearance.insets[1].max(depth),
                Claim::Within(cell, insets) => clearance.cramped.push((cell, insets)),
                Claim::Corner(corner) => clearance.cramped.extend(cells_around(rules, corner)),
                Claim::Area(area) => {
                    let beyond = [-area.x, -area.y, area.right() - side, area.bottom() - side];
                    // A line along the border needs no margin.
                    for (margin, beyond) in clearance.margins.iter_mut().zip(beyond).filter(|(_, beyond)| *beyond > 0.1)
                    {
                        *margin = margin.max(beyond);
                    }
                }
            }
        }
        clearance.cramped.sort_unstable_by_key(|&(cell, _)| cell);
        clearance
    }

    pub(super) fn insets(&self, cell: Cell) -> [f32; 4] {
        let first = self.cramped.partition_point(|&(each, _)| each < cell);
        let own = self.cramped[first..].iter().take_while(|&&(each, _)| each == cell);
        own.fold(self.insets, |insets, (_, more)| std::array::from_fn(|side| insets[side].max(more[side])))
    }

    /// Whether the marks have all of the cell.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.insets(cell) == [BARE; 4]
    }
}

fn cells_around(rules: &Rules, corner: Point) -> impl Iterator<Item = (Cell, [f32; 4])> {
    let index = |line: f32, is_before: bool| {
        usize::try_from(line.round() as isize - isize::from(is_before)).ok().filter(|&index| index < rules.side())
    };
    [(false, false), (false, true), (true, false), (true, true)].into_iter().filter_map(move |(is_left, is_above)| {
        let cell = rules.cell(index(corner.y, is_above)?, index(corner.x, is_left)?);
        Some((cell, [!is_left, !is_above, is_left, is_above].map(|is_near| if is_near { BESIDE_CIRCLE } else { 0.0 })))
    })
}
