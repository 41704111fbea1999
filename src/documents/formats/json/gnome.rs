//! The saved game of GNOME Sudoku.

use crate::documents::formats::{Entry, Fault, Item, Kind, Node, position};
use crate::engine::board::Classic;

pub(crate) fn read(save: &Node) -> Item {
    let board = Classic::nine();
    let mut position = position::blank(board);
    let mut seen = vec![false; board.cell_count()];
    for fields in &save["cells"].children {
        let index =
            |axis: usize| Some(fields["position"].children.get(axis)?.number().filter(|&index| index < 9)? as usize);
        let (row, column) = index(0).zip(index(1)).ok_or(Fault::NoPosition)?;
        let cell = board.cell(row, column);
        if std::mem::replace(&mut seen[cell.index()], true) {
            return Err(Fault::ListedTwice { cell: board.cell_name(cell) }.into());
        }
        let state = &mut position[cell];
        state.value = fields["value"].digit(&board)?;
        state.given = state.value.is_some() && fields["fixed"].is_filled();
        state.marks = fields["earmarks"].digits(&board)?;
    }
    Ok(Entry::at(position, Kind::Gnome)
        .timed(save["time_elapsed"].text.parse().map_or(0, |seconds: f64| seconds as u64)))
}
