//! The digits between a line's lowest and highest digit add up to its clue.

use super::{A_SUM, ConditionWriter, Constraint, Footprint, Rule};
use crate::engine::board::rules::conditions::{Pattern, bit, combinations, divide};

pub(super) static RULE: Rule = Rule { key: "sandwich", footprint: Footprint::Lane, numbers: A_SUM, state };

fn state(clue: &Constraint, writer: &mut ConditionWriter) {
    let side = writer.shape.side() as u32;
    let crusts = bit(1) | bit(side);
    let inner = writer.shape.digits().bits() & !crusts;
    let fillings = (0..side as usize - 1).map(|length| combinations(inner, length, clue.number())).collect();
    writer.pattern(clue.cells(), Sandwich { sum: clue.number(), crusts, inner, fillings });
}

struct Sandwich {
    sum: u32,
    crusts: u32,
    /// All other digits.
    inner: u32,
    /// By their length.
    fillings: Vec<Vec<u32>>,
}

impl Pattern for Sandwich {
    fn holds(&self, digits: &[u32]) -> bool {
        let mut parts = digits.split(|&digit| bit(digit) & self.crusts != 0);
        parts.nth(1).is_some_and(|filling| filling.iter().sum::<u32>() == self.sum)
    }

    fn prune(&self, sets: &mut [u32]) {
        let mut possible = [0; 16];
        let turned = |set: u32| match set & self.crusts {
            0 => 0,
            one if one.is_power_of_two() => self.crusts ^ one,
            both => both,
        };
        for first in (0..sets.len()).filter(|&first| sets[first] & self.crusts != 0) {
            for (last, fillings) in (first + 1..sets.len()).zip(&self.fillings) {
                let crust = sets[first] & turned(sets[last]);
                if crust == 0 {
                    continue;
                }
                let (within, without) = (&sets[first + 1..last], sets[..first].iter().chain(&sets[last + 1..]));
                let Some([inside, outside]) = divide(fillings, self.inner, within.iter(), without) else { continue };
                for (index, possible) in possible[..sets.len()].iter_mut().enumerate() {
                    *possible |= match index {
                        _ if index == first => crust,
                        _ if index == last => turned(crust),
                        _ if first < index && index < last => inside,
                        _ => outside,
                    };
                }
            }
        }
        sets.iter_mut().zip(possible).for_each(|(set, possible)| *set &= possible);
    }
}
