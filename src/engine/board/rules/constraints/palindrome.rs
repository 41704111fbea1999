//! A line reads the same from both ends.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};

pub(super) static RULE: Rule = Rule { key: "palindrome", footprint: Footprint::Line(1), numbers: NO_NUMBER, state };

fn state(line: &Constraint, writer: &mut ConditionWriter) {
    let cells = line.cells();
    let twins = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    writer.pairs(twins.map(|(&one, &other)| [one, other]), |one, other| one == other);
}
