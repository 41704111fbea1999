//! Rules that are not classic, through the entry points that the rest of the program uses.

use std::collections::HashSet;

use rand::RngExt;

use super::grids::thinned;
use crate::engine::board::{Candidates, Cell, Classic, Constraint, ConstraintKind, Digit, DigitSet, Grid, Rules};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict, general, reference};
use crate::testing::{CLASSIC, CLASSIC_SOLVED, grid, puzzle_under, rng, variant_rules};

fn count(rules: &Rules, first_row: bool) -> u64 {
    let given = |cell: Cell| (first_row && cell.index() < rules.side()).then(|| Digit::from_index(cell.index()));
    solver::count(&Grid::from_fn(rules, given), u64::MAX, &Cancel::new()).unwrap()
}

fn anti_knight() -> Rules {
    let nine = Rules::from(Classic::nine());
    nine.and(Constraint::new(&nine, ConstraintKind::AntiKnight, [], []))
}

/// Sudoku grids of sides 4 and 6, Latin squares, and diagonal Latin squares whose first row is in order.
#[test]
fn published_numbers_of_grids_hold() {
    let (four, six) = (Rules::with_boxes(2, 2).unwrap(), Rules::with_boxes(2, 3).unwrap());
    assert_eq!(count(&four, false), 288);
    assert_eq!(count(&six, true) * 720, 28_200_960);
    assert_eq!(count(&Rules::with_boxes(3, 2).unwrap(), true) * 720, 28_200_960);
    let latin = |side| Rules::without_boxes(crate::engine::board::Shape::of(side).unwrap());
    assert_eq!([4, 5].map(|side| count(&latin(side), false)), [576, 161_280]);
    assert_eq!([4, 5, 6].map(|side| count(&latin(side).and_diagonals(), true)), [2, 8, 128]);
}

#[test]
fn every_kind_of_rules_counts_as_the_plain_solver_does() {
    let (cancel, mut rng) = (Cancel::new(), rng(21));
    for rules in variant_rules().into_iter().chain([anti_knight()]) {
        let (givens, solution) = puzzle_under(&rules, &mut rng);
        assert_eq!(reference::search(&(&givens).into(), 2, &cancel).unwrap().verdict(), Verdict::Unique);
        let mut verdicts = HashSet::new();
        for round in 0..60 {
            let mut grid =
                if round % 2 == 0 { thinned(&solution, 0.3, &mut rng) } else { thinned(&givens, 0.95, &mut rng) };
            if round % 3 == 0 {
                let cell = Cell::new(rng.random_range(0..rules.cell_count()));
                grid.set(cell, Some(Digit::from_index(rng.random_range(0..rules.side()))));
            }
            let expected = reference::search(&(&grid).into(), 20, &cancel).unwrap();
            verdicts.insert(expected.verdict());
            assert_eq!(solver::count(&grid, 20, &cancel), Ok(expected.count), "{rules:?} {grid:?}");
            assert_eq!(solver::check_many(&[grid.clone()], &cancel), Ok(vec![expected.verdict()]));
            let sound = solver::solve(&grid, &cancel).unwrap().map(|found| found.is_solved() && found.extends(&grid));
            assert_eq!(sound, expected.first.map(|_| true));
        }
        assert_eq!(verdicts.len(), 3, "{rules:?}");
    }
}

#[test]
fn the_general_solver_agrees_with_the_kernels_on_classic_boards() {
    let (cancel, mut rng) = (Cancel::new(), rng(22));
    for (side, rounds) in [(4, 100), (9, 200), (16, 10), (25, 3)] {
        for _ in 0..rounds {
            let start = super::grids::any_candidates(Classic::with_side(side).unwrap(), &mut rng);
            let count = general::search(&start, 9, u64::MAX, &cancel, &mut |_| {});
            assert_eq!(count, Ok(Some(solver::search(&start, 9, &cancel).unwrap().count)), "{start:?}");
        }
    }
}

#[test]
fn a_list_of_nines_with_other_rules_gets_no_classic_answer() {
    let x = grid(CLASSIC).under(Rules::from(Classic::nine()).and_diagonals()).unwrap();
    let grids: Vec<Grid> = [grid(CLASSIC), x].into_iter().cycle().take(40).collect();
    assert_eq!(solver::check_many(&grids, &Cancel::new()), Ok([Verdict::Unique, Verdict::None].repeat(20)));
}

#[test]
fn a_sukakus_marks_bind_even_candidates_that_ignore_them() {
    let solved = grid(CLASSIC_SOLVED);
    let rules = solved.rules().and_sukaku(|cell| solved.get(cell).into_iter().collect::<DigitSet>());
    let found = solver::search(&Candidates::from_fn(&rules, |_| rules.digits()), 5, &Cancel::new()).unwrap();
    assert_eq!((found.count, found.first), (1, solved.under(rules)));
}

#[test]
fn a_search_under_any_rules_keeps_to_its_guesses_and_can_be_cancelled() {
    let empty = Candidates::from(&Grid::empty(Rules::with_boxes(2, 4).unwrap()));
    assert_eq!(solver::search_within(&empty, 2, 3, &Cancel::new()), Ok(None));
    let cancel = Cancel::new();
    assert_eq!(solver::for_each_solution(&empty, u64::MAX, &cancel, &mut |_| cancel.cancel()), Err(Cancelled));
}

#[test]
fn empty_boards_of_every_side_have_solutions_in_few_guesses() {
    for (height, width) in [(2, 4), (4, 2), (2, 5), (4, 3), (2, 7), (5, 3), (2, 8), (4, 4)] {
        let plain = Rules::with_boxes(height, width).unwrap();
        for rules in [plain.and_diagonals(), plain] {
            let found = solver::search_within(&(&Grid::empty(&rules)).into(), 2, 20_000, &Cancel::new()).unwrap();
            assert!(found.is_some_and(|found| found.count == 2 && found.first.unwrap().is_solved()), "{rules:?}");
        }
    }
}
