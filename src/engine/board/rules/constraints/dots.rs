//! Kropki's dots, and the rules that say what is not so where there is no dot.

use super::{ConditionWriter, Constraint, ConstraintKind, Footprint, NO_NUMBER, Rule};

pub(super) static DIFFERENCE: Rule = Rule {
    key: "difference",
    footprint: Footprint::Pair,
    numbers: (1..=1, 0..=15),
    state: |dot, writer| writer.pairs(dot.pairs(1), |one, other| one.abs_diff(other) == dot.number()),
};

pub(super) static RATIO: Rule = Rule {
    key: "ratio",
    footprint: Footprint::Pair,
    numbers: (1..=1, 1..=16),
    state: |dot, writer| writer.pairs(dot.pairs(1), |one, other| have_ratio(one, other, dot.number())),
};

pub(super) static NON_CONSECUTIVE: Rule = Rule {
    key: "non-consecutive",
    footprint: Footprint::Board,
    numbers: NO_NUMBER,
    state: |_, writer| writer.pairs(writer.edges_without(&DOTS), |one, other| one.abs_diff(other) != 1),
};

pub(super) static NO_RATIO: Rule =
    Rule { key: "no-ratio", footprint: Footprint::Board, numbers: NO_NUMBER, state: no_ratio };

/// Either colour lifts both negative rules: 1 and 2 are consecutive and in the ratio 1:2.
const DOTS: [ConstraintKind; 2] = [ConstraintKind::Difference, ConstraintKind::Ratio];

fn have_ratio(one: u32, other: u32, factor: u32) -> bool {
    one == other * factor || other == one * factor
}

fn no_ratio(_: &Constraint, writer: &mut ConditionWriter) {
    let mut factors: Vec<u32> = writer.all(ConstraintKind::Ratio).map(Constraint::number).collect();
    if factors.is_empty() {
        factors.push(2);
    }
    writer
        .pairs(writer.edges_without(&DOTS), |one, other| !factors.iter().any(|&factor| have_ratio(one, other, factor)));
}
