//! The digits of a line lie strictly between those in the circles at its ends.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};
use crate::engine::board::rules::conditions::{above_lowest, below_highest, bit};

pub(super) static RULE: Rule = Rule { key: "between", footprint: Footprint::Line(2), numbers: NO_NUMBER, state };

fn state(line: &Constraint, writer: &mut ConditionWriter) {
    let (ends, inner) = line.ends_and_inner();
    writer.ends(ends, inner, |low, high| Some(above_lowest(bit(low)) & below_highest(bit(high))));
}
