//! Two areas hold the same digits in the same places.

use super::{Footprint, NO_NUMBER, Rule};

pub(super) static RULE: Rule = Rule {
    key: "clone",
    footprint: Footprint::Twins,
    numbers: NO_NUMBER,
    state: |twins, writer| writer.pairs(twins.pairs(twins.cells().len() / 2), |one, other| one == other),
};
