//! The digits of a diagonal add up to the clue that points along it. They may repeat.

use super::{A_SUM, Footprint, Rule};

pub(super) static RULE: Rule = Rule {
    key: "little-killer",
    footprint: Footprint::Ray,
    numbers: A_SUM,
    state: |clue, writer| writer.sum(clue.cells(), &[], clue.number()),
};
