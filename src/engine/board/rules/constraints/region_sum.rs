//! Box borders cut a line into stretches that all have the same sum.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};
use crate::engine::board::Cell;

pub(super) static RULE: Rule = Rule { key: "region-sum", footprint: Footprint::Line(1), numbers: NO_NUMBER, state };

/// Each stretch is compared with so many after it. One would do for the check; more find a contradiction sooner.
const COMPARED: usize = 6;

fn state(line: &Constraint, writer: &mut ConditionWriter) {
    let boxes = writer.boxes();
    let box_of = |cell: &Cell| boxes.iter().position(|cells| cells.contains(cell));
    let mut cells = line.cells().to_vec();
    if cells.len() > 1 && cells.first() == cells.last() {
        // A loop has no start, so it is opened at a border.
        cells.pop();
        let first_stretch = cells.iter().take_while(|&cell| box_of(cell) == box_of(&cells[0])).count();
        cells.rotate_left(first_stretch);
    }
    let stretches: Vec<&[Cell]> = cells.chunk_by(|one, other| box_of(one) == box_of(other)).collect();
    for (index, stretch) in stretches.iter().enumerate() {
        stretches[index + 1..].iter().take(COMPARED).for_each(|other| writer.sum(stretch, other, 0));
    }
}
