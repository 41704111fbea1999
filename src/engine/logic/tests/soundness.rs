//! No step is ever false, on any position or board.

use rand::RngExt;

use super::{assert_sound, assert_told, generated, rated_puzzles, solution_of, walk};
use crate::engine::board::{Candidates, Grid, Mark};
use crate::engine::logic::{CandidateGrid, Step, Technique, all_steps, list_steps, next_step};
use crate::engine::solver::{self, Cancel, Cancelled};
use crate::testing::{CLASSIC, grid, rng};

/// The steps of every technique rated below `tenths`.
pub(super) fn steps_below(state: &CandidateGrid, tenths: u8) -> Vec<Step> {
    let techniques = Technique::ALL.into_iter().filter(|technique| technique.rating().tenths() < tenths);
    techniques.flat_map(|technique| all_steps(state, Some(technique), &Cancel::new()).unwrap()).collect()
}

/// The puzzle as a player might leave it: some true values entered and some false candidates struck, in no logical
/// order.
pub(super) fn half_played(givens: &Grid, seed: u64) -> CandidateGrid {
    let (mut state, mut random) = (CandidateGrid::from_grid(givens), rng(seed));
    let solution = solution_of(&state);
    let (entering, striking) = (random.random_range(0.0..0.5), random.random_range(0.0..0.4));
    for candidate in state.candidates_in(state.empty_cells(), state.shape().digits()) {
        match solution.get(candidate.cell) == Some(candidate.digit) {
            true if random.random_bool(entering) => state.place(candidate),
            false if random.random_bool(striking) => state.remove(candidate),
            _ => {}
        }
    }
    state
}

fn check_half_played(boards: &[(usize, u64)], tenths: u8) {
    for (seed, givens) in (0..).zip(boards.iter().flat_map(|&(side, count)| generated(side, count))) {
        let state = half_played(&givens, seed);
        let solution = solution_of(&state);
        for step in steps_below(&state, tenths) {
            assert_sound(&step, &state, &solution);
            assert_told(&step, &state);
        }
    }
}

#[test]
fn every_step_of_a_half_played_position_is_true() {
    check_half_played(&[(4, 10), (6, 30), (9, 150), (12, 3), (16, 2)], 60);
    check_half_played(&[(4, 3), (6, 3), (9, 4)], 90);
}

#[test]
#[ignore = "takes minutes"]
fn every_step_of_many_half_played_positions_is_true() {
    check_half_played(&[(4, 200), (6, 2000), (9, 10_000), (12, 100), (16, 20), (25, 2)], 60);
    check_half_played(&[(4, 30), (6, 100), (9, 200), (12, 3), (16, 1)], 90);
    check_half_played(&[(4, 5), (6, 5), (9, 5)], u8::MAX);
}

#[test]
fn with_several_solutions_each_step_holds_in_all() {
    let mut stuck = 0;
    for mut givens in generated(9, 12) {
        // The puzzles are minimal, so this leaves several solutions.
        let (cell, _) = givens.filled().next().unwrap();
        givens.set(cell, None);
        let mut solutions = Vec::new();
        let mut keep = |numbers: &[u8]| solutions.push(Grid::new(givens.rules(), numbers).unwrap());
        solver::for_each_solution(&(&givens).into(), 5000, &Cancel::new(), &mut keep).unwrap();
        assert!(solutions.len() > 1);
        let mut state = CandidateGrid::new(&givens, None, &(&givens).into(), false);
        loop {
            let steps = steps_below(&state, 75);
            assert!(steps.iter().all(|step| step.technique.family() != Technique::Bug1.family()));
            steps.iter().for_each(|step| solutions.iter().for_each(|solution| assert_sound(step, &state, solution)));
            steps.iter().for_each(|step| state.apply(step));
            if steps.is_empty() {
                break;
            }
        }
        stuck += usize::from(!state.is_solved());
    }
    assert_eq!(stuck, 12);
}

#[test]
fn the_tutor_stops_at_a_rectangle_that_can_go_either_way() {
    let values = grid(".2.4.4.221434321");
    let state = CandidateGrid::new(&values, None, &(&values).into(), false);
    assert_eq!(next_step(&state, &Cancel::new()), Ok(None));
}

#[test]
fn without_the_givens_rectangles_need_all_their_candidates() {
    let mut extra = 0;
    for (seed, givens) in (0..).zip(generated(9, 60)) {
        let known = half_played(&givens, seed);
        let unknown = CandidateGrid::new(known.values(), None, &known.to_candidates(), true);
        let count = |state, technique| all_steps(state, Some(technique), &Cancel::new()).unwrap().len();
        assert_eq!(count(&unknown, Technique::AvoidableRectangle), 0);
        for step in all_steps(&unknown, Some(Technique::UniqueRectangle1), &Cancel::new()).unwrap() {
            assert_eq!(step.remove.len(), 2);
        }
        extra += count(&known, Technique::UniqueRectangle1) - count(&unknown, Technique::UniqueRectangle1);
    }
    assert!(extra > 0);
}

#[test]
fn the_tutor_solves_puzzles_of_every_size() {
    for givens in [(4, 5), (6, 10), (9, 30), (12, 2), (16, 1), (25, 1)]
        .into_iter()
        .flat_map(|(side, count)| generated(side, count))
    {
        assert!(walk(CandidateGrid::from_grid(&givens), |_, _| {}).is_solved(), "{givens:?}");
    }
}

fn explain_rated(highest: u8, every: usize) {
    for (givens, _) in rated_puzzles(0..=highest, every).into_iter().flatten() {
        assert!(walk(CandidateGrid::from_grid(&givens), |_, _| {}).is_solved(), "{givens:?}");
    }
}

#[test]
fn the_tutor_solves_a_sample_of_the_rated_puzzles() {
    explain_rated(90, 25);
}

#[test]
#[ignore = "takes minutes"]
fn the_tutor_solves_all_the_rated_puzzles() {
    explain_rated(u8::MAX, 1);
}

#[test]
fn the_tutor_takes_the_lowest_rated_step() {
    for givens in generated(9, 25) {
        walk(CandidateGrid::from_grid(&givens), |state, step| {
            if (26..=60).contains(&step.rating.tenths()) {
                let lowest = steps_below(state, step.rating.tenths()).iter().map(|other| other.rating).min();
                assert!(lowest.is_none_or(|lowest| lowest >= step.rating), "{step:?} in {state:?}");
            }
        });
    }
}

#[test]
fn an_unmarked_cell_has_all_that_its_houses_allow() {
    let givens = grid(CLASSIC);
    let (shape, fresh) = (givens.rules(), CandidateGrid::from_grid(&givens));
    let [marked, unmarked] = ["r1c3", "r1c4"].map(|name| shape.parse_cell(name).unwrap());
    let kept = fresh.candidates_in([marked], shape.digits())[0];
    let ruled_out = givens.get(shape.cell(0, 0)).unwrap();
    let candidates =
        Candidates::from_fn(shape, |cell| [kept.digit, ruled_out].into_iter().filter(|_| cell == marked).collect());
    let state = CandidateGrid::new(&givens, None, &candidates, true);
    assert_eq!(state.candidates_in([marked], shape.digits()), [kept]);
    assert_eq!(state.candidates(unmarked), givens.allowed(unmarked));
}

#[test]
fn the_three_views_of_the_candidates_stay_in_step() {
    for (seed, givens) in (0..).zip([4, 6, 9, 12, 16].into_iter().flat_map(|side| generated(side, 2))) {
        let state = half_played(&givens, seed);
        let shape = state.rules();
        for (house, digit) in shape.houses().flat_map(|house| shape.digits().iter().map(move |digit| (house, digit))) {
            let plain: Vec<_> =
                shape.cells_in(house).iter().copied().filter(|&cell| state.has(Mark::new(cell, digit))).collect();
            assert!(state.cells_at(house, state.places(house, digit)).eq(plain.clone()));
            assert!((state.cells_with(digit) & state.house_cells(house)).iter().eq(plain));
        }
    }
}

#[test]
fn a_cancelled_tutor_says_so() {
    let (state, cancel) = (CandidateGrid::from_grid(&grid(CLASSIC)), Cancel::new());
    cancel.cancel();
    assert_eq!(next_step(&state, &cancel), Err(Cancelled));
    assert_eq!(all_steps(&state, None, &cancel), Err(Cancelled));
}

#[test]
fn a_list_hands_over_its_easy_steps_before_it_looks_for_hard_ones() {
    let (state, cancel, mut first) = (CandidateGrid::from_grid(&grid(CLASSIC)), Cancel::new(), Vec::new());
    let listed = list_steps(&state, None, &cancel, |steps| {
        first.extend(steps.first().map(|step| step.technique));
        cancel.cancel();
    });
    assert_eq!((listed, first[0]), (Err(Cancelled), Technique::HiddenSingle));
}
