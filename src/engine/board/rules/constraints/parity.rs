//! A grey disc is odd, and a grey square is even.

use super::{Footprint, NO_NUMBER, Rule};

pub(super) static ODD: Rule = Rule {
    key: "odd",
    footprint: Footprint::Cell,
    numbers: NO_NUMBER,
    state: |clue, writer| writer.only(clue.cells()[0], |digit| digit % 2 == 1),
};

pub(super) static EVEN: Rule = Rule {
    key: "even",
    footprint: Footprint::Cell,
    numbers: NO_NUMBER,
    state: |clue, writer| writer.only(clue.cells()[0], |digit| digit % 2 == 0),
};
