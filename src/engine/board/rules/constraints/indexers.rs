//! A cell whose digit tells where its column, row or box has the number of the cell's own place there.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};
use crate::engine::board::{Cell, Shape};

pub(super) static ROW: Rule = Rule {
    key: "row-indexer",
    footprint: Footprint::Cell,
    numbers: NO_NUMBER,
    state: |clue, writer| along(clue, writer, Shape::column),
};

pub(super) static COLUMN: Rule = Rule {
    key: "column-indexer",
    footprint: Footprint::Cell,
    numbers: NO_NUMBER,
    state: |clue, writer| along(clue, writer, Shape::row),
};

pub(super) static BOX: Rule =
    Rule { key: "box-indexer", footprint: Footprint::Cell, numbers: NO_NUMBER, state: in_box };

fn along(clue: &Constraint, writer: &mut ConditionWriter, line_of: fn(&Shape, Cell) -> usize) {
    let (shape, cell) = (writer.shape, clue.cells()[0]);
    let line: Vec<Cell> = shape.cells().filter(|&other| line_of(shape, other) == line_of(shape, cell)).collect();
    index(writer, cell, &line);
}

fn in_box(clue: &Constraint, writer: &mut ConditionWriter) {
    let cell = clue.cells()[0];
    writer.boxes().iter().filter(|cells| cells.contains(&cell)).for_each(|cells| index(writer, cell, cells));
}

/// A house has each digit once, so the rule also holds from the other cell's side.
fn index(writer: &mut ConditionWriter, cell: Cell, house: &[Cell]) {
    let own = house.iter().take_while(|&&other| other != cell).count() as u32 + 1;
    for (&other, place) in house.iter().zip(1..).filter(|&(&other, _)| other != cell) {
        writer.pairs([[cell, other]], |digit, there| (digit == place) == (there == own));
    }
}
