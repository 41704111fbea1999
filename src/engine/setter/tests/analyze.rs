use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{assert_minimal, classic, deal, each_less_one, solutions};
use crate::engine::board::{Candidates, Cell, Digit, DigitSet, Grid, Level};
use crate::engine::setter::swaps::for_each_swap;
use crate::engine::setter::{Analysis, Criteria, Givens, analyze, diagnose, minimize, solvable};
use crate::engine::solver::{Cancel, Cancelled, Verdict, reference};
use crate::testing::{CLASSIC, grid, puzzle_under, rng, variant_rules};

fn analysis(grid: &Grid) -> Analysis {
    analyze(grid, &Cancel::new()).unwrap()
}

fn only(grid: &Grid, cells: &[Cell]) -> Grid {
    Grid::from_fn(grid.rules(), |cell| grid.get(cell).filter(|_| cells.contains(&cell)))
}

fn completed(grid: &Grid, analysis: &Analysis) -> Grid {
    let mut full = grid.clone();
    analysis.add.iter().for_each(|mark| full.set(mark.cell, Some(mark.digit)));
    full
}

fn assert_right(grid: &Grid) -> Verdict {
    let (found, shape) = (analysis(grid), grid.shape());
    assert_eq!(found.verdict, [Verdict::None, Verdict::Unique, Verdict::Multiple][solutions(grid) as usize]);
    let is_spare = |less: &Grid| found.verdict == Verdict::Unique && solutions(less) == 1;
    let spare = grid.filled().zip(each_less_one(grid)).filter(|(_, less)| is_spare(less));
    assert_eq!(found.redundant, spare.map(|((cell, _), _)| cell).collect::<Vec<_>>(), "{grid:?}");
    let can_take = |cell, digit| {
        let mut candidates = Candidates::from(grid);
        candidates[cell] &= DigitSet::only(digit);
        reference::search(&candidates, 1, &Cancel::new()).unwrap().count == 1
    };
    let is_open = |&cell: &Cell| grid.allowed(cell).iter().filter(|&digit| can_take(cell, digit)).nth(1).is_some();
    assert_eq!(found.ambiguous, shape.cells().filter(is_open).collect::<Vec<_>>(), "{grid:?}");
    if found.verdict == Verdict::None {
        let core = only(grid, &found.clash);
        assert!(solutions(&core) == 0 && each_less_one(&core).all(|less| solutions(&less) > 0), "{grid:?}");
    } else {
        let full = completed(grid, &found);
        assert!(found.clash.is_empty() && found.unproven == 0 && solutions(&full) == 1, "{grid:?}");
        assert!(found.solution.is_some_and(|solution| solution.extends(&full)));
        let added = full.filled().zip(each_less_one(&full)).filter(|((cell, _), _)| grid.get(*cell).is_none());
        assert!(added.into_iter().all(|(_, less)| solutions(&less) == 2), "{grid:?}");
    }
    found.verdict
}

#[test]
fn every_list_agrees_with_the_plain_solver() {
    let mut random = rng(4);
    let mut verdicts = Vec::new();
    for (side, givens) in [(4, 5), (6, 12), (9, 27), (12, 60)] {
        for seed in 0..6 {
            let unique = deal(&Criteria::new(classic(side), Givens::Exactly(givens)), seed).givens;
            let thinned = Grid::from_fn(classic(side), |cell| unique.get(cell).filter(|_| random.random_ratio(5, 6)));
            let blanks: Vec<Cell> = classic(side).cells().filter(|&cell| unique.get(cell).is_none()).collect();
            let (mut spoilt, cell) = (unique.clone(), *blanks.choose(&mut random).unwrap());
            spoilt.set(cell, unique.allowed(cell).first());
            verdicts.extend([unique, thinned, spoilt].iter().map(assert_right));
        }
    }
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(verdicts.iter().filter(|&&each| each == verdict).count() > 8, "{verdict}");
    }
}

#[test]
fn every_list_agrees_with_the_plain_solver_under_any_rules() {
    let mut random = rng(5);
    for rules in variant_rules() {
        let (minimal, solution) = puzzle_under(&rules, &mut random);
        let generous = Grid::from_fn(&rules, |cell| {
            minimal.get(cell).or(solution.get(cell).filter(|_| random.random_ratio(1, 4)))
        });
        assert_eq!(assert_right(&generous), Verdict::Unique, "{rules:?}");
        let thinned = minimize(&generous, &Cancel::new()).unwrap();
        assert!(generous.extends(&thinned));
        assert_minimal(&thinned);
        assert_eq!(assert_right(&each_less_one(&thinned).next().unwrap()), Verdict::Multiple, "{rules:?}");
        let wrong_in = |cell| Some((cell, (thinned.allowed(cell) - solution.get(cell).into_iter().collect()).first()?));
        let (cell, digit) = rules.cells().filter(|&cell| thinned.get(cell).is_none()).find_map(wrong_in).unwrap();
        let mut spoilt = generous;
        spoilt.set(cell, Some(digit));
        assert_eq!(assert_right(&spoilt), Verdict::None, "{rules:?}");
    }
}

#[test]
fn an_empty_board_is_open_everywhere_and_is_given_a_whole_puzzle() {
    assert_eq!(assert_right(&Grid::empty(classic(9))), Verdict::Multiple);
    for side in [16, 25] {
        let empty = Grid::empty(classic(side));
        assert_eq!(diagnose(&empty, &Cancel::new()).unwrap().ambiguous.len(), side * side);
    }
}

#[test]
fn a_sparse_large_board_is_made_unique() {
    for (side, givens) in [(16, 40), (25, 60)] {
        let sparse = solvable(classic(side), givens, 1).givens;
        let found = analysis(&sparse);
        assert_eq!(crate::engine::solver::check(&completed(&sparse, &found), &Cancel::new()), Ok(Verdict::Unique));
        assert!(side == 25 || found.unproven == 0);
    }
}

#[test]
fn a_digit_twice_in_a_house_is_the_clash_that_is_named() {
    let mut twice = grid(CLASSIC);
    twice.set(Cell::new(8), Digit::new(7));
    assert_eq!(analysis(&twice).clash, [4, 8].map(Cell::new));
}

#[test]
fn minimizing_keeps_the_solution_and_leaves_other_grids_alone() {
    let cancel = Cancel::new();
    let dealt = deal(&Criteria::level(classic(9), Level::Easy), 1);
    let minimal = minimize(&dealt.givens, &cancel).unwrap();
    assert!(dealt.givens.extends(&minimal));
    assert_minimal(&minimal);
    let open = each_less_one(&minimal).next().unwrap();
    assert_eq!(minimize(&open, &cancel), Ok(open));
}

#[test]
fn each_swap_hides_a_second_solution() {
    for side in [4, 6, 9, 12] {
        let (solution, mut swaps) = (solvable(classic(side), 0, 7).solution, 0);
        for_each_swap(classic(side), &solution, &mut |cells| {
            let rest = Grid::from_fn(classic(side), |cell| solution.get(cell).filter(|_| !cells.contains(&cell)));
            let mut candidates = Candidates::from(&rest);
            cells.iter().for_each(|&cell| candidates[cell].remove(solution.get(cell).unwrap()));
            assert_eq!(reference::search(&candidates, 1, &Cancel::new()).unwrap().count, 1, "{rest:?}");
            swaps += 1;
        });
        assert!(swaps >= side * (side - 1) / 2);
    }
}

#[test]
fn a_cancelled_analysis_has_no_verdict() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(analyze(&Grid::empty(classic(25)), &cancel), Err(Cancelled));
}
