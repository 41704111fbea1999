//! A Sukaku prints the digits that each cell may take, in place of givens.

use super::{ConditionWriter, Constraint, Footprint, Rule};

pub(super) static RULE: Rule =
    Rule { key: "sukaku", footprint: Footprint::Board, numbers: (0..=usize::MAX, 0..=u32::MAX), state };

fn state(sukaku: &Constraint, writer: &mut ConditionWriter) {
    for (cell, bits) in writer.shape.cells().zip(sukaku.numbers()) {
        writer.only(cell, |digit| bits >> (digit - 1) & 1 != 0);
    }
}
