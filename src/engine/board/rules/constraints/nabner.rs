//! No two digits of a line are equal or consecutive, wherever they stand on it.

use super::{Footprint, NO_NUMBER, Rule};

pub(super) static RULE: Rule = Rule {
    key: "nabner",
    footprint: Footprint::Line(1),
    numbers: NO_NUMBER,
    state: |line, writer| writer.combination(&line.distinct_cells(), |digits| digits & digits >> 1 == 0),
};
