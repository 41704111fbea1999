//! Soundness on positions of our own. The public positions are in `logic::tests::library`.

use std::collections::BTreeSet;

use rand::RngExt;

use super::EXTRAS;
use super::plane::Plane;
use crate::engine::board::{Candidates, Classic, DigitSet, Grid, Level, Mark};
use crate::engine::logic::finder::{Goal, Sink};
use crate::engine::logic::tests::{assert_sound, assert_told};
use crate::engine::logic::{CandidateGrid, Step, Technique};
use crate::engine::setter::{Criteria, Dealt, Givens, generate};
use crate::engine::solver::{self, Cancel};
use crate::testing::rng;

fn steps(state: &CandidateGrid, goal: Goal) -> Vec<Step> {
    let cancel = Cancel::new();
    let run = |finder| {
        let mut sink = Sink::new(goal, None, &cancel);
        sink.run(finder, state).unwrap();
        sink.into_steps()
    };
    EXTRAS.iter().flat_map(run).collect()
}

fn deal(side: usize, givens: Givens, seed: u64) -> Dealt {
    generate(&Criteria::new(Classic::with_side(side).unwrap(), givens), seed, 0, &Cancel::new(), &mut |_| {}).unwrap()
}

/// The position once the steps up to pairs have run out.
fn stuck(mut state: CandidateGrid) -> CandidateGrid {
    let is_easy = |step: &Step| step.rating <= Technique::NakedPair.rating();
    while let Some(step) = crate::engine::logic::classic_step(&state, &Cancel::new()).unwrap().filter(is_easy) {
        state.apply(&step);
    }
    state
}

#[test]
fn every_step_is_sound_and_told_on_half_played_positions() {
    let (mut random, mut seen) = (rng(1), BTreeSet::new());
    for (side, puzzles) in [(4, 10), (6, 20), (9, 60), (12, 2)] {
        for seed in 0..puzzles {
            let Dealt { givens, solution } = deal(side, Givens::Minimal, seed);
            let mut thinned = CandidateGrid::from_grid(&givens);
            let candidates = thinned.candidates_in(thinned.empty_cells(), givens.shape().digits());
            let is_false = |candidate: &Mark| solution.get(candidate.cell) != Some(candidate.digit);
            candidates
                .into_iter()
                .filter(is_false)
                .filter(|_| random.random_ratio(1, 4))
                .for_each(|candidate| thinned.remove(candidate));
            for state in [stuck(CandidateGrid::from_grid(&givens)), thinned] {
                for step in [Goal::Tutor, Goal::All].into_iter().flat_map(|goal| steps(&state, goal)) {
                    assert_sound(&step, &state, &solution);
                    assert_told(&step, &state);
                    seen.insert(step.technique);
                }
            }
        }
    }
    assert_eq!(seen, EXTRAS.iter().flat_map(|finder| finder.techniques).copied().collect());
}

#[test]
fn large_boards_get_sound_steps_within_the_bounds() {
    for side in [16, 25] {
        let Dealt { givens, solution } = deal(side, Givens::Level(Level::Impossible), 1);
        let state = stuck(CandidateGrid::from_grid(&givens));
        let found = steps(&state, Goal::Tutor);
        assert!(found.len() >= 3, "{side}");
        for step in found {
            assert_sound(&step, &state, &solution);
            assert_told(&step, &state);
        }
    }
}

#[test]
fn with_several_solutions_no_step_loses_one() {
    let mut checked = 0;
    for seed in 0..8 {
        let mut givens = deal(9, Givens::Minimal, seed).givens;
        let first = givens.filled().next().unwrap().0;
        givens.set(first, None);
        let state = CandidateGrid::new(&givens, None, &Candidates::from(&givens), false);
        for step in steps(&state, Goal::All) {
            let removed = step.remove.iter().map(|candidate| (candidate.cell, DigitSet::only(candidate.digit)));
            let denied = step
                .place
                .iter()
                .map(|candidate| (candidate.cell, givens.shape().digits() - DigitSet::only(candidate.digit)));
            for (cell, digits) in removed.chain(denied) {
                let mut contrary = state.to_candidates();
                contrary[cell] = digits;
                assert_eq!(solver::search(&contrary, 1, &Cancel::new()).unwrap().count, 0, "{step:?} in {state:?}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn an_empty_board_has_the_known_number_of_layouts() {
    for (side, layouts) in [(4, 16), (6, 288)] {
        let empty = Grid::empty(Classic::with_side(side).unwrap());
        let state = CandidateGrid::new(&empty, None, &Candidates::from(&empty), false);
        let plane = Plane::new(&state, empty.shape().digits().first().unwrap()).unwrap();
        assert_eq!((plane.layouts(1000).unwrap().len(), plane.unusable()), (layouts, 0));
        assert_eq!(plane.layouts(layouts - 1), None);
    }
}
