//! Digits rise along a thermometer from its bulb. On a slow one they may also stay the same.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};

pub(super) static STRICT: Rule =
    Rule { key: "thermo", footprint: Footprint::Line(1), numbers: NO_NUMBER, state: strict };

pub(super) static SLOW: Rule =
    Rule { key: "slow-thermo", footprint: Footprint::Line(1), numbers: NO_NUMBER, state: slow };

/// Cells far apart are paired too, so that each digit at once leaves room for those between.
fn strict(thermo: &Constraint, writer: &mut ConditionWriter) {
    for distance in 1..thermo.cells().len().min(writer.shape.side() + 1) {
        writer.pairs(thermo.pairs(distance), |low, high| low + distance as u32 <= high);
    }
}

fn slow(thermo: &Constraint, writer: &mut ConditionWriter) {
    let all = (1..thermo.cells().len().min(writer.shape.side() + 1)).flat_map(|distance| thermo.pairs(distance));
    writer.pairs(all, |low, high| low <= high);
}
