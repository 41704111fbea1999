//! Other solutions that lie one swap away from a known one, found without a search.
//!
//! Two digits can change places, and so can two lines that run through the same boxes. Such a swap falls into closed
//! parts that each work alone. A part that holds no given is a second solution.

use crate::engine::board::{Cell, Classic, Digit, Grid, HouseKind};

/// Calls `found` with the cells of each closed part of a swap in `solution`.
pub(super) fn for_each_swap(board: Classic, solution: &Grid, found: &mut impl FnMut(&[Cell])) {
    let side = board.side();
    let places = DigitPlaces::of(board, solution);
    for (one, other) in (0..side).flat_map(|other| (0..other).map(move |one| (one, other))) {
        let digits = [one, other].map(Digit::from_index);
        let holders = (0..side).map(|row| places.find(board.house(HouseKind::Row, row).index(), digits[0]));
        let rivals = |cell: Cell| {
            let rival = digits[usize::from(solution.get(cell) == Some(digits[0]))];
            [0, 1, 2].map(|kind| places.find(board.houses_of(cell)[kind].index(), rival))
        };
        closed_parts(board, holders, rivals, found);
        for (kind, breadth) in [(HouseKind::Row, board.box_height()), (HouseKind::Column, board.box_width())] {
            if one / breadth == other / breadth {
                line_swaps(board, solution, &places, kind, [one, other], found);
            }
        }
    }
}

fn line_swaps(
    board: Classic,
    solution: &Grid,
    places: &DigitPlaces,
    kind: HouseKind,
    numbers: [usize; 2],
    found: &mut impl FnMut(&[Cell]),
) {
    let lines = numbers.map(|number| board.house(kind, number));
    let partners = |cell: Cell| {
        let facing = lines[usize::from(board.houses_of(cell).contains(&lines[0]))];
        let along = if kind == HouseKind::Row { board.column(cell) } else { board.row(cell) };
        let twin = solution.get(cell).map_or(cell, |digit| places.find(facing.index(), digit));
        [board.cells_in(facing)[along], twin]
    };
    closed_parts(board, board.cells_in(lines[0]).iter().copied(), partners, found);
}

/// The sets of cells that hang together by `links`, from each of `starts`.
fn closed_parts<const N: usize>(
    board: Classic,
    starts: impl Iterator<Item = Cell>,
    links: impl Fn(Cell) -> [Cell; N],
    found: &mut impl FnMut(&[Cell]),
) {
    let mut seen = vec![false; board.cell_count()];
    let mut part = Vec::new();
    for start in starts {
        part.clear();
        let mut pending = vec![start];
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut seen[cell.index()], true) {
                part.push(cell);
                pending.extend(links(cell));
            }
        }
        if !part.is_empty() {
            found(&part);
        }
    }
}

/// Where each house of a full grid has each digit.
struct DigitPlaces {
    side: usize,
    cells: Vec<Cell>,
}

impl DigitPlaces {
    fn of(board: Classic, solution: &Grid) -> Self {
        let side = board.side();
        let mut cells = vec![Cell::default(); board.houses().count() * side];
        for (cell, digit) in solution.filled() {
            board.houses_of(cell).iter().for_each(|house| cells[house.index() * side + digit.index()] = cell);
        }
        Self { side, cells }
    }

    fn find(&self, house: usize, digit: Digit) -> Cell {
        self.cells[house * self.side + digit.index()]
    }
}
