//! The rater against Sudoku Explainer's answers, and its shortcuts against the plain way.

use std::ops::RangeInclusive;

use super::{generated, rated_puzzles};
use crate::engine::board::Grid;
use crate::engine::logic::{CandidateGrid, Rating, Technique, classic_step, rate};
use crate::engine::setter::Shuffle;
use crate::engine::solver::{Cancel, Cancelled};
use crate::testing::{CLASSIC, CLASSIC_SOLVED, grid, rng};

const OWN: &str = include_str!("rated.txt");

fn rating_of(givens: &Grid) -> Rating {
    rate(givens, None, &Cancel::new()).unwrap().expect("a rating").rating
}

/// Asserts the percentages of the band that are rated exactly, and within 0.2.
fn assert_agreement(band: RangeInclusive<u8>, every: usize, shuffled: bool, least: [f64; 2]) {
    let Some(puzzles) = rated_puzzles(band.clone(), every) else { return };
    let mut random = rng(5);
    let mut gap = |(givens, expected): &(Grid, Rating)| {
        let copy = if shuffled {
            Shuffle::new(givens.rules().as_classic().unwrap(), &mut random).grid(givens)
        } else {
            givens.clone()
        };
        rating_of(&copy).tenths().abs_diff(expected.tenths())
    };
    let gaps: Vec<u8> = puzzles.iter().map(&mut gap).collect();
    let shares = [0, 2].map(|most| 100.0 * gaps.iter().filter(|&&gap| gap <= most).count() as f64 / gaps.len() as f64);
    eprintln!("{band:?} tenths, shuffled {shuffled}: {:.1}% exact, {:.1}% within 0.2", shares[0], shares[1]);
    assert!(shares[0] >= least[0] && shares[1] >= least[1]);
}

#[test]
fn ratings_up_to_4_4_are_exact_however_the_puzzle_is_turned() {
    assert_agreement(0..=44, 1, false, [100.0, 100.0]);
    assert_agreement(0..=44, 1, true, [100.0, 100.0]);
}

#[test]
fn ratings_up_to_7_agree() {
    assert_agreement(45..=70, 1, false, [99.0, 99.5]);
    assert_agreement(45..=70, 1, true, [99.0, 99.5]);
}

#[test]
fn a_sample_of_the_ratings_above_7_agrees() {
    assert_agreement(71..=98, 8, false, [90.0, 98.0]);
}

#[test]
#[ignore = "rates a thousand hard puzzles twice"]
fn all_ratings_above_7_agree() {
    assert_agreement(71..=98, 1, false, [90.0, 98.0]);
    assert_agreement(71..=98, 1, true, [85.0, 98.0]);
    assert_agreement(99..=120, 1, false, [0.0, 85.0]);
}

#[test]
fn our_own_puzzles_get_the_ratings_of_sudoku_explainer() {
    for (puzzle, expected) in OWN.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split_once(' ')) {
        assert_eq!(rating_of(&grid(puzzle)).to_string(), expected, "{puzzle}");
    }
}

#[test]
fn taking_steps_in_bulk_rates_as_taking_them_one_by_one() {
    for givens in [(4, 10), (6, 40), (9, 200)].into_iter().flat_map(|(side, count)| generated(side, count)) {
        let (mut state, mut hardest) = (CandidateGrid::from_grid(&givens), Rating::from_tenths(0));
        while let Some(step) = classic_step(&state, &Cancel::new()).unwrap().filter(|_| !state.is_solved()) {
            hardest = hardest.max(step.rating);
            state.apply(&step);
        }
        assert_eq!(rating_of(&givens), hardest, "{givens:?}");
    }
}

#[test]
fn a_ceiling_lets_through_just_the_ratings_up_to_it() {
    for givens in generated(9, 40) {
        let rating = rating_of(&givens);
        let under = |tenths| rate(&givens, Some(Rating::from_tenths(tenths)), &Cancel::new()).unwrap();
        assert_eq!(under(rating.tenths()).map(|rated| rated.rating), Some(rating));
        assert_eq!(under(rating.tenths() - 1), None);
    }
}

#[test]
fn a_last_empty_cell_is_a_full_house() {
    let rated = rate(&grid(&CLASSIC_SOLVED.replacen('5', ".", 1)), None, &Cancel::new()).unwrap().unwrap();
    assert_eq!((rated.rating.tenths(), rated.technique), (10, Technique::FullHouse));
}

#[test]
fn a_cancelled_rating_says_so() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(rate(&grid(CLASSIC), None, &cancel), Err(Cancelled));
}

#[test]
fn ratings_are_read_with_one_decimal_at_most() {
    for (text, tenths) in [("4.2", 42), ("10", 100), ("11.9", 119), ("0", 0)] {
        assert_eq!(text.parse::<Rating>().unwrap().tenths(), tenths);
    }
    for text in ["", ".", "4.", ".5", "4.25", "-1", "+4", "26", "4,2", "four", "4.é"] {
        assert!(text.parse::<Rating>().unwrap_err().to_string().contains("not a rating"), "{text}");
    }
}
