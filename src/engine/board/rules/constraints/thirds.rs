//! Lines on which any three cells in a row have one digit of each of three groups.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};

pub(super) static ENTROPIC: Rule =
    Rule { key: "entropic", footprint: Footprint::Line(1), numbers: NO_NUMBER, state: entropic };

pub(super) static MODULAR: Rule = Rule {
    key: "modular",
    footprint: Footprint::Line(1),
    numbers: NO_NUMBER,
    state: |line, writer| cycle(line, writer, |digit| digit % 3),
};

/// Low, middle and high. Where the digits do not divide by three, the groups stay symmetric.
fn entropic(line: &Constraint, writer: &mut ConditionWriter) {
    let side = writer.shape.side() as u32;
    let outer = (side + 1) / 3;
    cycle(line, writer, |digit| u32::from(digit > outer) + u32::from(digit > side - outer));
}

/// The groups repeat every three cells, which is said of cells far apart too.
fn cycle(line: &Constraint, writer: &mut ConditionWriter, group: impl Fn(u32) -> u32) {
    for distance in 1..line.cells().len().min(10) {
        writer.pairs(line.pairs(distance), |one, other| (group(one) == group(other)) == (distance % 3 == 0));
    }
}
