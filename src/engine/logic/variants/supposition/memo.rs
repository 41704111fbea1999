//! Suppositions meet the same clause with the same candidates again and again, so its answers are kept.

use crate::engine::board::Rules;
use crate::engine::logic::variants::clause::Clause;

const SLOTS: usize = 1 << 13;

/// The candidates of all a clause's cells, packed. None is empty, so 0 stands for no answer.
#[derive(Clone, Copy, Default)]
struct Slot {
    asked: u128,
    left: u128,
    clause: usize,
    required: u32,
}

pub(super) struct Memo<'a> {
    rules: &'a Rules,
    clauses: &'a [Clause],
    slots: Vec<Slot>,
    pub(super) work: u64,
}

impl<'a> Memo<'a> {
    pub(super) fn new(rules: &'a Rules, clauses: &'a [Clause]) -> Self {
        Self { rules, clauses, slots: vec![Slot::default(); if clauses.is_empty() { 0 } else { SLOTS }], work: 0 }
    }

    /// As [`Clause::narrow`].
    pub(super) fn narrow(&mut self, clause: usize, sets: &mut [u32]) -> Option<u32> {
        let side = self.rules.side();
        self.work += 2;
        if sets.len() * side > u128::BITS as usize {
            return self.clauses[clause].narrow(self.rules, sets, &mut self.work);
        }
        let pack = |sets: &[u32]| sets.iter().rev().fold(0, |all, &set| all << side | u128::from(set));
        let asked = pack(sets);
        let mix = |word: u64| word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(asked as u64 ^ mix((asked >> 64) as u64 ^ mix(clause as u64)));
        let slot = &mut self.slots[(hash >> (u64::BITS - SLOTS.ilog2())) as usize];
        if (slot.asked, slot.clause) != (asked, clause) {
            let required = self.clauses[clause].narrow(self.rules, sets, &mut self.work);
            *slot = Slot { asked, left: required.map_or(0, |_| pack(sets)), clause, required: required.unwrap_or(0) };
            return required;
        }
        for (index, set) in sets.iter_mut().enumerate() {
            *set &= (slot.left >> (index * side)) as u32;
        }
        (slot.left != 0).then_some(slot.required)
    }
}
