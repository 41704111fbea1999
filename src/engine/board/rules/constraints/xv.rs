//! Neighbours add up to 10 at an X, and to 5 at a V.

use super::{ConstraintKind, Footprint, NO_NUMBER, Rule};

pub(super) static RULE: Rule = Rule {
    key: "xv",
    footprint: Footprint::Pair,
    numbers: (1..=1, 5..=10),
    state: |clue, writer| writer.sum(clue.cells(), &[], clue.number()),
};

pub(super) static NEGATIVE: Rule = Rule {
    key: "no-xv",
    footprint: Footprint::Board,
    numbers: NO_NUMBER,
    state: |_, writer| {
        writer.pairs(writer.edges_without(&[ConstraintKind::Xv]), |one, other| !matches!(one + other, 5 | 10))
    },
};
