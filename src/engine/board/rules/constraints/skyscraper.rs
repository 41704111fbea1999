//! Digits are heights, and the clue counts those that can be seen from it: each is above all before it.

use super::{Footprint, Rule};
use crate::engine::board::rules::conditions::{Pattern, above_lowest, below_highest};

pub(super) static RULE: Rule = Rule {
    key: "skyscraper",
    footprint: Footprint::Lane,
    numbers: (1..=1, 1..=16),
    state: |clue, writer| writer.pattern(clue.cells(), Skyscraper(clue.number() as usize)),
};

struct Skyscraper(usize);

impl Pattern for Skyscraper {
    fn holds(&self, digits: &[u32]) -> bool {
        let is_seen = |&index: &usize| digits[..index].iter().all(|&before| before < digits[index]);
        (0..digits.len()).filter(is_seen).count() == self.0
    }

    /// `tops[cell][seen]` has the heights that the highest so far can have. It is filled from the clue on, and then
    /// cut down from the far end to what leads to the right count.
    fn prune(&self, sets: &mut [u32]) {
        let (last, mut tops) = (sets.len() - 1, [[0; 18]; 16]);
        tops[0][1] = sets[0];
        for cell in 1..=last {
            for seen in 1..=self.0 {
                let (hidden, new) = (
                    tops[cell - 1][seen] & above_lowest(sets[cell]),
                    sets[cell] & above_lowest(tops[cell - 1][seen - 1]),
                );
                // The highest of so many different digits is at least their number.
                tops[cell][seen] = (hidden | new) & (u32::MAX << cell);
            }
        }
        let mut after = [0; 18];
        after[self.0] = tops[last][self.0];
        for cell in (1..=last).rev() {
            let (mut before, mut possible) = ([0; 18], 0);
            for seen in 1..=self.0 {
                let hiding = tops[cell - 1][seen] & after[seen] & above_lowest(sets[cell]);
                let new = sets[cell] & after[seen + 1] & above_lowest(tops[cell - 1][seen]);
                possible |= new | below_highest(hiding);
                before[seen] = hiding | tops[cell - 1][seen] & below_highest(new);
            }
            sets[cell] &= possible;
            after = before;
        }
        sets[0] &= after[1];
    }
}
