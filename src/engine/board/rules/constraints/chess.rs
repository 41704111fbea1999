//! Cells that are a chess piece's move apart differ.

use super::{ConditionWriter, Footprint, NO_NUMBER, Rule};

pub(super) static KNIGHT: Rule = Rule {
    key: "anti-knight",
    footprint: Footprint::Board,
    numbers: NO_NUMBER,
    state: |_, writer| apart(writer, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
};

pub(super) static KING: Rule = Rule {
    key: "anti-king",
    footprint: Footprint::Board,
    numbers: NO_NUMBER,
    state: |_, writer| apart(writer, &[(1, -1), (1, 1)]),
};

/// The `moves` that go down the board are enough, and a king's straight ones stay in its row or column.
fn apart(writer: &mut ConditionWriter, moves: &[(isize, isize)]) {
    let shape = writer.shape;
    for cell in shape.cells() {
        for other in moves.iter().filter_map(|&(down, across)| shape.beside(cell, down, across)) {
            writer.peers(&[cell, other]);
        }
    }
}
