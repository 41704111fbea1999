//! A cell that is below, or above, each of its neighbours but those with the same sign.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};

pub(super) static MINIMUM: Rule = Rule {
    key: "minimum",
    footprint: Footprint::Cell,
    numbers: NO_NUMBER,
    state: |clue, writer| compare(clue, writer, |own, other| own < other),
};

pub(super) static MAXIMUM: Rule = Rule {
    key: "maximum",
    footprint: Footprint::Cell,
    numbers: NO_NUMBER,
    state: |clue, writer| compare(clue, writer, |own, other| own > other),
};

fn compare(clue: &Constraint, writer: &mut ConditionWriter, holds: fn(u32, u32) -> bool) {
    let cell = clue.cells()[0];
    let plain =
        writer.shape.neighbours(cell).filter(|&other| writer.all(clue.kind()).all(|each| each.cells() != [other]));
    writer.pairs(plain.map(|other| [cell, other]).collect::<Vec<_>>(), holds);
}
