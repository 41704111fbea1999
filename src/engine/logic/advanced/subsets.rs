//! The sets of cells in a house that have few digits between them.

use crate::engine::board::{DigitSet, House};
use crate::engine::logic::CandidateGrid;
use crate::engine::logic::bits::PlaceSet;

#[derive(Clone, Copy, Default)]
pub(super) struct CellSubset {
    pub(super) places: PlaceSet,
    pub(super) len: usize,
    pub(super) digits: DigitSet,
}

/// Each set of empty cells in `house` with at most `slack` more digits than cells. Large boards give only small ones.
pub(super) fn subsets(state: &CandidateGrid, house: House, slack: usize) -> Vec<CellSubset> {
    let most_cells = match state.shape().side() {
        ..=9 => 8,
        10..=16 => 4,
        _ => 3,
    };
    let mut all = vec![CellSubset::default()];
    for (place, &cell) in state.cells_in(house).iter().enumerate() {
        let candidates = state.candidates(cell);
        for at in (0..all.len()).filter(|_| !candidates.is_empty()) {
            let CellSubset { places, len, digits } = all[at];
            if len < most_cells && (digits | candidates).len() <= most_cells + slack {
                all.push(CellSubset { places: places | 1 << place, len: len + 1, digits: digits | candidates });
            }
        }
    }
    all.retain(|subset| subset.len > 0 && subset.digits.len() <= subset.len + slack);
    all
}
