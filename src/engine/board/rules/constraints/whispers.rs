//! Neighbours along a line differ by at least its number.

use super::{Footprint, Rule};

pub(super) static RULE: Rule = Rule {
    key: "whispers",
    footprint: Footprint::Line(1),
    numbers: (1..=1, 0..=15),
    state: |line, writer| writer.pairs(line.pairs(1), |one, other| one.abs_diff(other) >= line.number()),
};
