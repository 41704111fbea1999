//! Small sets held in a word.

use crate::engine::board::DigitSet;

/// Cells of one house: bit `i` is its `i`th cell in reading order.
pub(crate) type PlaceSet = u32;

/// The numbers of the set bits, lowest first.
pub(crate) fn bits(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

pub(crate) fn is_single(word: u32) -> bool {
    (word != 0) & (word & word.wrapping_sub(1) == 0)
}

pub(crate) fn is_pair(word: u32) -> bool {
    is_single(word & word.wrapping_sub(1))
}

/// Whether no more than `count` bits are set. For a small count this beats counting without `popcnt`.
pub(crate) fn at_most(word: u32, count: usize) -> bool {
    (0..count).fold(word, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Which digits some sets hold once, and which more often.
#[derive(Clone, Copy, Default)]
pub(crate) struct DigitTally {
    seen: DigitSet,
    repeated: DigitSet,
}

impl DigitTally {
    pub(crate) fn add(&mut self, digits: DigitSet) {
        self.repeated |= self.seen & digits;
        self.seen |= digits;
    }

    pub(crate) fn lone(self) -> DigitSet {
        self.seen - self.repeated
    }

    pub(crate) fn repeated(self) -> DigitSet {
        self.repeated
    }
}
