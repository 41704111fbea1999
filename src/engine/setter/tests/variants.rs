use std::collections::HashSet;

use super::{classic, deal};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Footprint, Grid, HouseKind, Level, Shape};
use crate::engine::logic::{self, CandidateGrid};
use crate::engine::setter::variant::Grade;
use crate::engine::setter::{Criteria, Dealt, Mix, Series, Style, Symmetry, generate, variant_level};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

fn criteria(mix: &str, side: usize, level: Level) -> Criteria {
    Criteria::variant(classic(side), level, Mix::from_key(mix).unwrap())
}

/// The plain solver would take hours on a killer. The general one is held to it in the solver's own tests.
fn verdict(grid: &Grid) -> Verdict {
    solver::check(grid, &Cancel::new()).unwrap()
}

fn is_connected(shape: &Shape, cells: &[Cell]) -> bool {
    let mut reached = HashSet::from([cells[0]]);
    for _ in cells {
        let touching = |cell: &&Cell| shape.neighbours(**cell).any(|other| reached.contains(&other));
        let more: Vec<Cell> = cells.iter().filter(touching).copied().collect();
        reached.extend(more);
    }
    reached.len() == cells.len()
}

fn assert_tidy(givens: &Grid) {
    let rules = givens.rules();
    let cages = rules.constraints().iter().filter(|clue| clue.kind() == ConstraintKind::Cage).map(Constraint::cells);
    let mut caged = cages.clone().collect::<Vec<_>>().concat();
    caged.sort_unstable();
    assert!(caged.is_empty() || caged.into_iter().eq(rules.cells()), "cages cover the board once: {rules:?}");
    let boxes = (0..rules.side()).map(|number| rules.cells_in(rules.house(HouseKind::Box, number)));
    assert!(cages.chain(boxes).all(|cells| cells.len() > 1 && is_connected(rules, cells)), "{rules:?}");

    // In half cells, two steps that cross have the same middle.
    let mut points = HashSet::new();
    let middle = |one, other| (rules.row(one) + rules.row(other), rules.column(one) + rules.column(other));
    for clue in rules.constraints() {
        if let footprint @ (Footprint::Line(_) | Footprint::Pair) = clue.kind().footprint() {
            let centres = clue.cells().iter().filter(|_| footprint != Footprint::Pair).map(|&cell| middle(cell, cell));
            let steps = clue.cells().windows(2).map(|step| middle(step[0], step[1]));
            assert!(centres.chain(steps).all(|point| points.insert(point)), "{clue:?} meets another: {rules:?}");
        }
    }
    assert!(givens.filled().all(|(cell, _)| rules.permitted(cell) == rules.digits()), "a given hides a clue");
}

fn assert_as_promised(mix: &str, side: usize, level: Level) -> Grid {
    let criteria = criteria(mix, side, level);
    let Dealt { givens, solution } = deal(&criteria, 1);
    let about = format!("{level:?} {mix}: {givens:?} {:?}", givens.rules());
    assert!(solution.is_solved() && solution.extends(&givens), "{about}");
    assert_eq!(verdict(&givens), Verdict::Unique, "{about}");
    for style in criteria.mix.styles() {
        let without = givens.clone().under(style.taken_from(givens.rules())).unwrap();
        assert_eq!(verdict(&without), Verdict::Multiple, "without {style:?}, {about}");
    }
    let rating = logic::rate(&givens, None, &Cancel::new()).unwrap().unwrap().rating;
    assert!(Grade::of(criteria.board, criteria.mix, level).band.contains(&rating), "{rating} for {about}");
    assert!(side == 4 || variant_level(&givens, rating) == level, "{rating} for {about}");
    if criteria.mix.contains(Style::Killer) && level > Level::Easy {
        assert_eq!(givens.filled_count(), 0, "{about}");
    }
    assert_tidy(&givens);
    givens
}

fn assert_each_variant(level: Level) {
    for style in Style::ALL {
        let side = if criteria(style.key(), 6, level).check().is_ok() { 6 } else { 9 };
        let givens = assert_as_promised(style.key(), side, level);
        let mut state = CandidateGrid::from_grid(&givens);
        while let Some(step) = logic::next_step(&state, &Cancel::new()).unwrap() {
            state.apply(&step);
        }
        assert!(state.is_solved(), "the Tutor is stuck in {givens:?} {:?}", givens.rules());
    }
}

#[test]
fn each_easy_variant_is_as_promised() {
    assert_each_variant(Level::Easy);
}

#[test]
fn each_medium_variant_is_as_promised() {
    assert_each_variant(Level::Medium);
}

#[test]
fn each_hard_variant_is_as_promised() {
    assert_each_variant(Level::Hard);
}

#[test]
fn each_impossible_variant_is_as_promised() {
    assert_each_variant(Level::Impossible);
}

#[test]
fn each_variant_is_dealt_on_a_nine_by_nine_and_on_its_smallest_board() {
    for style in Style::ALL {
        assert_as_promised(style.key(), 9, Level::Medium);
        assert_as_promised(style.key(), style.sides()[0], Level::Easy);
    }
}

#[test]
fn a_mix_needs_each_of_its_rules() {
    for mix in ["killer,x", "jigsaw,x", "thermo,arrow,renban", "kropki,xv,whispers", "anti-knight,odd-even"] {
        assert_as_promised(mix, 9, Level::Medium);
    }
}

#[test]
fn givens_keep_their_symmetry() {
    let givens = deal(&Criteria { symmetry: Symmetry::Mirror, ..criteria("x", 9, Level::Hard) }, 1).givens;
    assert!(givens.filled().all(|(cell, _)| givens.get(Symmetry::Mirror.image(givens.shape(), cell)).is_some()));
}

#[test]
fn killers_without_givens_are_told_apart_by_their_cages() {
    let killers = criteria("killer", 6, Level::Medium);
    let (first, second) = (deal(&killers, 1), deal(&killers, 2));
    assert_eq!(first, deal(&killers, 1));
    let mut series = Series::new(killers, 1);
    assert_eq!([&first, &second, &first].map(|dealt| series.admit(&dealt.givens)), [true, true, false]);
}

#[test]
fn dealing_is_cancelled() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(generate(&criteria("killer", 16, Level::Impossible), 1, 0, &cancel, &mut |_| {}), Err(Cancelled));
}

#[test]
fn no_four_by_four_obeys_the_variants_that_leave_it_out() {
    for style in [Style::AntiKing, Style::NonConsecutive] {
        assert!(!style.sides().contains(&4));
        assert_eq!(verdict(&Grid::empty(style.sample().rules())), Verdict::None);
    }
}

#[test]
fn each_sample_shows_its_variant_and_breaks_no_rule() {
    for style in Style::ALL {
        let sample = style.sample();
        assert!(!sample.rules().variants().is_empty(), "{style:?}");
        assert!(!sample.shape().cells().any(|cell| sample.clashes(cell)), "{style:?}");
        assert!(sample.filled_count() > 0 || verdict(&sample) != Verdict::None, "{style:?}");
        assert_tidy(&sample);
    }
}
