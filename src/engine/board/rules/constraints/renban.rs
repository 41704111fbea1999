//! A line holds a run of consecutive digits, in any order.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};

pub(super) static RULE: Rule = Rule { key: "renban", footprint: Footprint::Line(1), numbers: NO_NUMBER, state };

fn state(line: &Constraint, writer: &mut ConditionWriter) {
    writer.combination(&line.distinct_cells(), |digits| ((digits >> digits.trailing_zeros()) + 1).is_power_of_two());
}
