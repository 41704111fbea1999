//! Digits equally far from a line's middle have the same sum. A digit in the very middle is that sum.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};
use crate::engine::board::Cell;

pub(super) static RULE: Rule = Rule { key: "zipper", footprint: Footprint::Line(1), numbers: NO_NUMBER, state };

fn state(line: &Constraint, writer: &mut ConditionWriter) {
    let cells = line.cells();
    let teeth: Vec<[Cell; 2]> =
        (0..cells.len() / 2).map(|index| [cells[index], cells[cells.len() - 1 - index]]).collect();
    for (index, pair) in teeth.iter().enumerate() {
        match cells.len() % 2 {
            1 => writer.sum(pair, &[cells[cells.len() / 2]], 0),
            _ => teeth[index + 1..].iter().take(6).for_each(|other| writer.sum(pair, other, 0)),
        }
    }
}
