//! Death Blossom: whichever digit one cell takes, some almost locked set is left to use the same other digit.

use super::AlsProof;
use super::sets::Sets;
use crate::engine::board::{Cell, Digit};
use crate::engine::logic::advanced::shortlist::Shortlist;
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Technique};

pub(in crate::engine::logic::advanced) fn death_blossom(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let sets = Sets::of(state);
    let mut shortlist = Shortlist::new(sink);
    for candidate in state.candidates_in(state.empty_cells(), state.shape().digits()) {
        sink.poll()?;
        // With the candidate true, these sets must have these groups, which rules other candidates out.
        let forced: Vec<(usize, usize)> =
            sets.threatened_by(candidate).flat_map(|group| sets.forced_without(group)).collect();
        let mut ruled_out = vec![CellSet::EMPTY; state.shape().side()];
        for group in forced.iter().map(|&(_, group)| &sets.groups[group]) {
            ruled_out[group.digit.index()] |= group.threats;
        }
        let keeps_a_candidate = |digit: Digit| state.cells_with(digit) - ruled_out[digit.index()];
        let stems =
            state.shape().digits().iter().fold(state.empty_cells(), |stems, digit| stems - keeps_a_candidate(digit));
        for stem in stems.iter().filter(|&stem| state.candidates(stem).len() > 1) {
            blossom(stem, &forced, &sets, state).offer(Technique::DeathBlossom, state, &mut shortlist);
        }
    }
    shortlist.hand_to(sink)
}

/// For each candidate of the stem, the smallest of the `forced` sets that rules it out.
fn blossom(stem: Cell, forced: &[(usize, usize)], sets: &Sets, state: &CandidateGrid) -> AlsProof {
    let petal = |digit| {
        let rules_out = |group: usize| sets.groups[group].digit == digit && sets.groups[group].threats.contains(stem);
        let smallest = forced.iter().filter(|&&(_, group)| rules_out(group)).map(|&(set, _)| set).min()?;
        Some((digit, sets.all[smallest].clone()))
    };
    AlsProof::Blossom { stem, petals: state.candidates(stem).iter().filter_map(petal).collect() }
}
