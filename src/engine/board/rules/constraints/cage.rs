//! A killer's cage repeats no digit, and adds up to its number if it has one.

use super::{A_SUM, ConditionWriter, Constraint, Footprint, Rule};

pub(super) static RULE: Rule = Rule { key: "cage", footprint: Footprint::Area, numbers: (0..=1, A_SUM.1), state };

fn state(cage: &Constraint, writer: &mut ConditionWriter) {
    writer.peers(cage.cells());
    if let &[sum] = cage.numbers() {
        writer.sum(cage.cells(), &[], sum);
    }
}
