//! A line whose two ends decide which digits its other cells may have.

use super::{Pattern, bit, digits_of};

/// The two ends come first, then the inner cells.
pub(super) struct Ends {
    /// For the digits of the two ends, those of the inner cells. `None` where the ends do not go together.
    pub(super) inner: Box<[[Option<u32>; 16]; 16]>,
}

impl Ends {
    fn inner(&self, one: u32, other: u32) -> Option<u32> {
        self.inner[one as usize - 1][other as usize - 1]
    }
}

impl Pattern for Ends {
    fn holds(&self, digits: &[u32]) -> bool {
        self.inner(digits[0], digits[1]).is_some_and(|inner| digits[2..].iter().all(|&digit| inner & bit(digit) != 0))
    }

    fn prune(&self, sets: &mut [u32]) {
        let (mut ends, mut possible) = ([0; 2], 0);
        for one in digits_of(sets[0]) {
            for other in digits_of(sets[1]) {
                if let Some(inner) = self.inner(one, other).filter(|inner| sets[2..].iter().all(|set| set & inner != 0))
                {
                    (ends, possible) = ([ends[0] | bit(one), ends[1] | bit(other)], possible | inner);
                }
            }
        }
        sets[..2].copy_from_slice(&ends);
        sets[2..].iter_mut().for_each(|set| *set &= possible);
    }
}
