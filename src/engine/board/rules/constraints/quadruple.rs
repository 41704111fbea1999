//! The cells round a circle hold its digits, each as often as it is listed.

use super::{ConditionWriter, Constraint, Footprint, Rule};
use crate::engine::board::rules::conditions::{Pattern, bit};

pub(super) static RULE: Rule = Rule { key: "quadruple", footprint: Footprint::Corner, numbers: (0..=4, 1..=16), state };

fn state(quadruple: &Constraint, writer: &mut ConditionWriter) {
    writer.pattern(quadruple.cells(), Quadruple(quadruple.numbers().into()));
}

struct Quadruple(Box<[u32]>);

impl Quadruple {
    /// Gives each of the `listed` digits a cell of its own, in every way, and notes what each cell can then be.
    fn share_out(listed: &[u32], sets: &mut [u32], possible: &mut [u32]) {
        let Some((digit, rest)) = listed.split_first() else {
            return possible.iter_mut().zip(sets).for_each(|(possible, set)| *possible |= *set & !TAKEN);
        };
        for index in 0..sets.len() {
            let set = sets[index];
            if set & TAKEN == 0 && set & bit(*digit) != 0 {
                sets[index] = bit(*digit) | TAKEN;
                Self::share_out(rest, sets, possible);
                sets[index] = set;
            }
        }
    }
}

/// Flags a cell that stands for a listed digit already.
const TAKEN: u32 = 1 << 31;

impl Pattern for Quadruple {
    fn holds(&self, digits: &[u32]) -> bool {
        let times = |list: &[u32], digit| list.iter().filter(|&each| each == digit).count();
        self.0.iter().all(|digit| times(digits, digit) >= times(&self.0, digit))
    }

    fn prune(&self, sets: &mut [u32]) {
        let mut possible = [0; 4];
        Self::share_out(&self.0, sets, &mut possible);
        sets.copy_from_slice(&possible[..sets.len()]);
    }

    fn required(&self) -> u32 {
        self.0.iter().fold(0, |digits, &digit| digits | bit(digit))
    }
}
