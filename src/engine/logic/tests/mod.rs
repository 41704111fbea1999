//! Tests of the engine as a whole. The chains and the advanced patterns have more of their own.

mod constraints;
mod english;
mod library;
mod ratings;
mod soundness;
pub(super) mod variants;
mod wording;

use std::ops::RangeInclusive;

use super::{CandidateGrid, Rating, Step, next_step};
use crate::engine::board::{Alphabet, Classic, Grid, Level, Mark};
use crate::engine::setter::{self, Criteria, Givens};
use crate::engine::solver::{self, Cancel};
use crate::testing::{grid, shared_lines};

/// New puzzles: minimal ones up to 9×9, and of the hard level above that.
fn generated(side: usize, count: u64) -> impl Iterator<Item = Grid> {
    let givens = if side <= 9 { Givens::Minimal } else { Givens::Level(Level::Hard) };
    let wish = Criteria::new(Classic::with_side(side).unwrap(), givens);
    (0..count).map(move |index| setter::generate(&wish, 1, index, &Cancel::new(), &mut |_| {}).unwrap().givens)
}

/// One in `every` of the public puzzles that Sudoku Explainer rates within a band of tenths.
fn rated_puzzles(band: RangeInclusive<u8>, every: usize) -> Option<Vec<(Grid, Rating)>> {
    let lines = shared_lines("data/logic/rated.txt")?;
    let all = lines
        .iter()
        .flat_map(|line| line.split_once(' '))
        .map(|(puzzle, rating)| (grid(puzzle), rating.parse::<Rating>().unwrap()));
    Some(all.filter(|(_, rating)| band.contains(&rating.tenths())).step_by(every).collect())
}

pub(super) fn solution_of(state: &CandidateGrid) -> Grid {
    solver::search(&state.to_candidates(), 1, &Cancel::new()).unwrap().first.expect("a solution")
}

/// The step changes something, agrees with `solution`, and has a lesson that fits the position.
pub(super) fn assert_sound(step: &Step, state: &CandidateGrid, solution: &Grid) {
    let is_true = |candidate: &Mark| solution.get(candidate.cell) == Some(candidate.digit);
    let context = || format!("{step:?} in {state:?}");
    assert!(step.place.iter().all(is_true) && !step.remove.iter().any(is_true), "false: {}", context());
    assert!(step.place.len() + step.remove.len() > 0, "idle: {}", context());
    assert!(
        step.place.iter().chain(&step.remove).all(|&candidate| state.has(candidate)),
        "no such mark: {}",
        context()
    );
    assert!(step.rating >= step.technique.rating(), "underrated: {}", context());
}

/// The lesson is whole sentences, and draws only candidates that are there.
pub(super) fn assert_told(step: &Step, state: &CandidateGrid) {
    let lesson = step.lesson(state, Alphabet::default_for(state.shape()));
    assert!(!lesson.pages.is_empty(), "{step:?}");
    for page in lesson.pages.iter().chain([&lesson.look]) {
        let (text, picture) = (page.text(), &page.picture);
        assert!(
            text.starts_with(|first: char| first.is_uppercase() || first == '(') && text.ends_with(['.', ':']),
            "{}: {text}",
            step.technique
        );
        assert!(
            !["  ", " ,", " .", "..", ",,", ",."].iter().any(|slip| text.contains(slip)),
            "{}: {text}",
            step.technique
        );
        let ends = picture.links.iter().flat_map(|link| [link.from, link.to]);
        assert!(
            picture.rings.iter().map(|ring| ring.0).chain(ends).all(|candidate| state.has(candidate)),
            "{step:?} in {state:?}"
        );
    }
    let look = &lesson.look.picture;
    assert!(look.place.is_empty() && look.remove.is_empty(), "the first hint gives it away: {step:?}");
    assert!(!look.houses.is_empty() || !look.cells.is_empty(), "nowhere to look: {step:?}");
}

/// Follows the Tutor as far as it goes, checking each step, and returns the last position.
pub(super) fn walk(mut state: CandidateGrid, mut visit: impl FnMut(&CandidateGrid, &Step)) -> CandidateGrid {
    let solution = solution_of(&state);
    while let Some(step) = next_step(&state, &Cancel::new()).unwrap() {
        assert_sound(&step, &state, &solution);
        assert_told(&step, &state);
        visit(&state, &step);
        state.apply(&step);
    }
    state
}
