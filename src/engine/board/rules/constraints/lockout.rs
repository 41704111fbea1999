//! The diamonds at a line's ends differ by at least its number, and its other digits lie outside their range.

use super::{ConditionWriter, Constraint, Footprint, Rule};
use crate::engine::board::rules::conditions::{above_lowest, below_highest, bit};

pub(super) static RULE: Rule = Rule { key: "lockout", footprint: Footprint::Line(2), numbers: (1..=1, 0..=15), state };

fn state(line: &Constraint, writer: &mut ConditionWriter) {
    let (ends, inner) = line.ends_and_inner();
    let outside = |low, high| below_highest(bit(low)) | above_lowest(bit(high));
    writer.ends(ends, inner, |low, high| (high - low >= line.number()).then(|| outside(low, high)));
}
