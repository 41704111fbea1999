//! Cages, lines, dots and clues: seeded mixes of all kinds, and the public puzzles.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::soundness::half_played;
use super::{assert_sound, assert_told, solution_of, walk};
use crate::documents::formats::rules_text;
use crate::documents::words::say;
use crate::engine::board::{Alphabet, Candidates, ConstraintKind, Grid, Puzzle, Rules, Shape};
use crate::engine::logic::{
    CandidateGrid, Lesson, Step, Technique, all_steps, classic_step, next_step, rate, variants,
};
use crate::engine::solver::Cancel;
use crate::testing::{constraint_obeyed_by, puzzle_under, rng, shared_lines};

fn rules(side: usize, words: &str) -> Rules {
    rules_text::read(Shape::of(side).unwrap(), words.split_whitespace()).unwrap()
}

/// For each kind, a puzzle that has it and two random others.
fn mixes(seed: u64, side: usize, board: &str) -> impl Iterator<Item = Grid> {
    let (mut random, plain) = (rng(seed), rules(side, board));
    ConstraintKind::ALL.iter().map(move |&kind| {
        let solution = puzzle_under(&plain, &mut random).1;
        let kinds: Vec<_> = ConstraintKind::ALL.sample(&mut random, 2).copied().chain([kind]).collect();
        let tries = kinds.iter().flat_map(|&kind| [kind; 3]);
        let mut all = plain.clone();
        // A constraint can change what a negative rule or another sign asks, so each is held against them all.
        for more in tries.filter_map(|kind| constraint_obeyed_by(&solution, kind, &mut random)) {
            all = Some(all.and([more])).filter(|all| solution.clone().under(all).unwrap().is_solved()).unwrap_or(all);
        }
        puzzle_under(&all, &mut random).0
    })
}

fn lesson(step: &Step, state: &CandidateGrid) -> Lesson {
    step.lesson(state, Alphabet::default_for(state.shape()))
}

fn assert_fits(step: &Step, state: &CandidateGrid) {
    let (lesson, rules) = (lesson(step, state), state.rules());
    let text = [lesson.look.text(), say(&lesson.idea), lesson.text()].concat().replace("box indexer", "");
    assert!(rules.has_boxes() || !text.contains("box"), "{text}");
    let is_uniqueness = step.technique.family() == Technique::Bug1.family();
    assert!(!is_uniqueness || (rules.conditions().is_empty() && !rules.has_further_peers()), "{text}");
    variants::assert_links_suffice(step, state);
}

fn assert_finished(puzzles: impl Iterator<Item = Grid>) -> BTreeSet<Technique> {
    let mut used = BTreeSet::new();
    for givens in puzzles {
        let end = walk(CandidateGrid::from_grid(&givens), |state, step| {
            assert_fits(step, state);
            used.insert(step.technique);
        });
        assert!(end.values().is_solved(), "{givens:?} under {:?}", givens.rules());
    }
    used
}

#[test]
fn the_tutor_finishes_mixes_of_all_kinds() {
    let used = assert_finished(mixes(1, 6, ""));
    assert!(used.iter().filter(|each| each.is_for_variants()).count() >= 9, "{used:?}");
}

#[test]
fn a_board_without_boxes_never_speaks_of_one() {
    assert!(assert_finished(mixes(2, 5, "boxes=none")).contains(&Technique::HiddenSingle));
}

#[test]
#[ignore = "takes long"]
fn the_tutor_finishes_mixes_on_larger_boards() {
    for (side, board) in [(8, "diagonal=rising"), (9, ""), (9, "x"), (7, "boxes=none"), (10, "")] {
        assert!(assert_finished(mixes(3, side, board)).contains(&Technique::Supposition));
    }
}

#[test]
fn every_step_on_a_half_played_mix_is_true() {
    for (seed, givens) in (0..).zip(mixes(4, 6, "diagonal=falling")) {
        for state in [CandidateGrid::from_grid(&givens), half_played(&givens, seed)] {
            let solution = solution_of(&state);
            for technique in Technique::WITH_VARIANTS {
                for step in all_steps(&state, Some(technique), &Cancel::new()).unwrap().iter().take(6) {
                    assert_sound(step, &state, &solution);
                    assert_told(step, &state);
                    assert_fits(step, &state);
                }
            }
        }
    }
}

#[test]
fn a_rating_is_that_of_the_hardest_step() {
    for givens in mixes(5, 6, "").step_by(2) {
        let (mut state, mut hardest) = (CandidateGrid::from_grid(&givens), None);
        while !state.is_solved() {
            let step = classic_step(&state, &Cancel::new()).unwrap().unwrap();
            hardest = hardest.max(Some(step.rating));
            state.apply(&step);
        }
        assert_eq!(rate(&givens, None, &Cancel::new()).unwrap().map(|rated| rated.rating), hardest, "{givens:?}");
    }
}

#[test]
fn a_single_from_the_allowed_digits_names_the_cage_that_it_rests_on() {
    let values = Grid::parse(rules(4, "cage=3:r1c1,r1c2"), "............1...", Alphabet::FromOne).unwrap();
    let state =
        CandidateGrid::new(&values, None, &Candidates::from_fn(values.rules(), |cell| values.allowed(cell)), false);
    let lesson = lesson(&all_steps(&state, Some(Technique::NakedSingle), &Cancel::new()).unwrap()[0], &state);
    assert_eq!(
        lesson.text(),
        "What can go in row 1, column 1? Its column has 1. The cage at row 1, column 1 leaves no room for 3 or 4 \
         in row 1, column 1. That leaves only 2. So row 1, column 1 is 2."
    );
    assert!(lesson.needs_marks);
}

/// The public puzzles that have one solution, with their names.
fn published(file: &str) -> Vec<(String, Grid)> {
    let row = |line: &String| {
        let columns: Vec<&str> = line.split('\t').collect();
        (columns[2] == "unique")
            .then(|| (columns[0].to_owned(), columns[4].parse::<Puzzle>().unwrap().givens().clone()))
    };
    shared_lines(&format!("data/variants/{file}")).unwrap_or_default().iter().filter_map(row).collect()
}

#[test]
fn the_tutor_finishes_the_small_puzzles_of_solo() {
    assert_finished(published("solo.tsv").into_iter().map(|row| row.1).filter(|givens| givens.shape().side() <= 7));
}

#[test]
#[ignore = "takes minutes"]
fn the_tutor_finishes_the_public_variants() {
    for (file, percent) in [("solo.tsv", 100), ("fpuzzles.tsv", 90)] {
        let (puzzles, mut finished, mut slowest) = (published(file), 0, (Duration::ZERO, String::new()));
        for (name, givens) in &puzzles {
            let mut state = CandidateGrid::from_grid(givens);
            let solution = solution_of(&state);
            loop {
                let start = Instant::now();
                let step = next_step(&state, &Cancel::new()).unwrap();
                slowest = slowest.max((start.elapsed(), name.clone()));
                let Some(step) = step else { break };
                assert_sound(&step, &state, &solution);
                assert_told(&step, &state);
                assert_fits(&step, &state);
                state.apply(&step);
            }
            match state.is_solved() {
                true => finished += 1,
                false => println!("not finished: {name}"),
            }
        }
        println!(
            "{file}: {finished} of {} finished; the slowest step took {:?}, in {}",
            puzzles.len(),
            slowest.0,
            slowest.1
        );
        assert!(finished * 100 >= puzzles.len() * percent);
    }
}
