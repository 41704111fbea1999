//! The digits along an arrow add up to its bulb, or to the bulbs at both its ends.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};

pub(super) static ARROW: Rule =
    Rule { key: "arrow", footprint: Footprint::Line(1), numbers: (1..=1, 1..=3), state: arrow };

pub(super) static DOUBLE: Rule =
    Rule { key: "double-arrow", footprint: Footprint::Line(2), numbers: NO_NUMBER, state: double };

/// A bulb of several cells is a decimal number, in reading order. One without a shaft says nothing.
fn arrow(arrow: &Constraint, writer: &mut ConditionWriter) {
    let (bulb, shaft) = arrow.cells().split_at(arrow.number() as usize);
    let mut bulb = bulb.to_vec();
    bulb.sort_unstable();
    let places = bulb.into_iter().rev().zip([-1, -10, -100]);
    if !shaft.is_empty() {
        writer.weighted_sum(shaft.iter().map(|&cell| (cell, 1)).chain(places), 0);
    }
}

fn double(line: &Constraint, writer: &mut ConditionWriter) {
    let (ends, inner) = line.ends_and_inner();
    writer.sum(inner, &ends, 0);
}
