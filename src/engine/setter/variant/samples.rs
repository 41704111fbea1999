//! A small picture of each variant, to choose it by.

use super::{Style, clue, ground, lines, number_at, spots};
use crate::engine::board::{Cell, Classic, Constraint, ConstraintKind, Grid, Rules};

/// The full grid that the drawn clues agree with. Cells are numbered row by row, from 0.
const SOLUTION: [u8; 16] = [1, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2];
const REGIONS: &[u8; 16] = b"aaabcabbccdbcddd";

impl Style {
    /// A 4×4 board, or for Windoku a 9×9, that shows what the variant looks like. It is no puzzle.
    pub(crate) fn sample(self) -> Grid {
        if self == Self::Windoku {
            return Grid::empty(ground::board_rules(Classic::nine().into(), self.into()));
        }
        let board = Classic::with_side(4).expect("4 is among the sides");
        let boxes = match self {
            Self::Jigsaw => Rules::with_regions(board.shape(), REGIONS).expect("four regions of four cells"),
            _ => board.into(),
        };
        let solution = Grid::new(board, SOLUTION).expect("sixteen digits up to 4");
        let rules = ground::board_rules(boxes, self.into()).and(self.sample_clues(&solution));
        // A rule that draws nothing is hinted at by digits: two that it sets apart.
        let givens: &[(usize, u8)] = match self {
            Self::AntiKnight => &[(4, 1), (2, 2), (10, 3), (13, 4)],
            Self::AntiKing => &[(5, 1), (10, 2)],
            Self::NonConsecutive => &[(4, 3), (5, 1), (6, 4), (7, 2)],
            _ => &[],
        };
        let mut numbers = [0; 16];
        givens.iter().for_each(|&(cell, number)| numbers[cell] = number);
        Grid::new(rules, numbers).expect("sixteen digits up to 4")
    }

    fn sample_clues(self, solution: &Grid) -> Vec<Constraint> {
        let places: &[&[usize]] = match self {
            Self::Killer => &[&[0, 1, 4], &[2, 3], &[5, 6, 9], &[7, 11], &[8, 12, 13], &[10, 14, 15]],
            Self::Thermo => &[&[0, 1, 2, 3], &[9, 8, 12, 13]],
            Self::Arrow => &[&[2, 1, 0], &[10, 11, 7]],
            Self::Kropki => &[&[0, 1], &[2, 3], &[4, 8], &[6, 10], &[12, 13], &[11, 15]],
            Self::Xv => &[&[0, 4], &[2, 6], &[9, 10], &[11, 15]],
            Self::Whispers => &[&[0, 4, 8, 13], &[2, 7, 11, 14]],
            Self::Renban => &[&[4, 0, 1, 2], &[13, 14, 15, 11]],
            Self::OddEven => &[&[0], &[3], &[6], &[9], &[12], &[15]],
            Self::Sandwich => return spots::sandwiches(solution).collect(),
            _ => &[],
        };
        let drawn = |place: &&[usize]| {
            let cells: Vec<Cell> = place.iter().copied().map(Cell::new).collect();
            let sum = cells.iter().map(|&cell| number_at(solution, cell)).sum();
            match self {
                Self::Killer => Some(clue(solution.shape(), ConstraintKind::Cage, &cells, &[sum])),
                Self::Kropki | Self::Xv => spots::on_edge(solution, self, [cells[0], cells[1]]),
                Self::OddEven => Some(spots::parity(solution, cells[0])),
                _ => Some(lines::line(solution.shape(), self, &cells)),
            }
        };
        places.iter().filter_map(drawn).collect()
    }
}
