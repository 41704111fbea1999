use std::collections::HashSet;
use std::time::Instant;

use super::grids::{any_candidates, any_grid, pigeonhole, shuffled, solved, thinned};
use super::{engines, nines};
use crate::engine::board::{Candidates, Classic, Grid, SIDES};
use crate::engine::solver::matching::every_house_fits;
use crate::engine::solver::{self, Cancel, Cancelled, Verdict, reference};
use crate::testing::{CLASSIC, grid, rng};

fn classic(side: usize) -> Classic {
    Classic::with_side(side).unwrap()
}

fn plain_count(grid: &Grid, limit: u64) -> u64 {
    reference::search(&grid.into(), limit, &Cancel::new()).unwrap().count
}

fn obeys(solution: &Grid, start: &Candidates) -> bool {
    solution.is_solved() && solution.filled().all(|(cell, digit)| start[cell].contains(digit))
}

#[test]
fn boxes_count_as_the_plain_solver_does_on_every_size() {
    let (cancel, mut rng) = (Cancel::new(), rng(1));
    for side in SIDES {
        let mut verdicts = HashSet::new();
        for round in 0..if side <= 9 { 600 } else { 60 } {
            let (start, limit) = (any_candidates(classic(side), &mut rng), [1, 2, 30][round % 3]);
            let expected = reference::search(&start, limit, &cancel).unwrap();
            verdicts.insert(expected.verdict());
            for engine in engines(&cancel) {
                let found = engine.search((&start).into(), limit, u64::MAX).unwrap().unwrap();
                assert_eq!(found.count, expected.count, "{:?} {start:?}", engine.backend);
                assert_eq!(found.first.map(|first| obeys(&first, &start)), expected.first.as_ref().map(|_| true));
            }
        }
        assert_eq!(verdicts.len(), 3, "{side}");
    }
}

#[test]
fn lanes_count_as_the_plain_solver_does_in_batches_of_any_length() {
    let (cancel, mut rng) = (Cancel::new(), rng(2));
    for (length, limit) in [(0, 2), (1, 2), (12, 2), (31, 500), (32, 1), (33, 3), (100, 40), (1500, 2)] {
        let grids: Vec<Grid> = (0..length).map(|_| any_grid(classic(9), &mut rng)).collect();
        let expected: Vec<u64> = grids.iter().map(|grid| plain_count(grid, limit)).collect();
        for engine in engines(&cancel) {
            assert_eq!(engine.count_nines(&nines(&grids), limit).unwrap(), expected, "{:?}", engine.backend);
        }
    }
}

#[test]
fn the_solution_from_lanes_depends_on_neither_the_batch_nor_the_back_end() {
    let (cancel, mut rng) = (Cancel::new(), rng(3));
    let mut grids: Vec<Grid> = (0..300).map(|_| any_grid(classic(9), &mut rng)).collect();
    grids.extend((0..30).map(|_| thinned(&solved(classic(9), &mut rng), 0.1, &mut rng)));
    let nines = nines(&grids);
    let alone: Vec<_> = nines.chunks(1).flat_map(|one| solver::solve_nines(one, &cancel).unwrap()).collect();
    for (grid, solution) in grids.iter().zip(&alone) {
        let sound = solution.map(|numbers| obeys(&Grid::new(classic(9), numbers).unwrap(), &grid.into()));
        assert_eq!(sound, (plain_count(grid, 1) == 1).then_some(true), "{grid:?}");
    }
    engines(&cancel).for_each(|engine| assert_eq!(engine.solve_nines(&nines).unwrap(), alone));
}

#[test]
fn lanes_that_share_one_puzzle_count_each_solution_once() {
    let (cancel, mut rng) = (Cancel::new(), rng(4));
    let mut counts = Vec::new();
    for _ in 0..30 {
        let grid = thinned(&solved(classic(9), &mut rng), 0.33, &mut rng);
        let expected = plain_count(&grid, 3000);
        engines(&cancel).for_each(|engine| {
            assert_eq!(engine.count_far(solver::nine_of(&grid).unwrap(), 3000), Ok(expected), "{grid:?}")
        });
        counts.push(expected);
    }
    assert!(counts.contains(&3000) && counts.iter().any(|count| (300..3000).contains(count)), "{counts:?}");
}

#[test]
fn solutions_are_listed_once_each_and_in_one_order_on_every_back_end() {
    let (cancel, mut rng) = (Cancel::new(), rng(5));
    for (side, kept) in [(6, 0.1), (9, 0.2), (12, 0.3), (16, 0.33), (16, 0.36), (25, 0.1)] {
        let start = Candidates::from(&thinned(&solved(classic(side), &mut rng), kept, &mut rng));
        let mut lists = engines(&cancel).map(|engine| {
            let mut list = Vec::new();
            let count =
                engine.list((&start).into(), 200, 200, &mut |numbers| list.extend(Grid::new(classic(side), numbers)));
            assert_eq!(count, Ok(200), "{side}");
            list
        });
        let first = lists.next().unwrap();
        assert_eq!(first.iter().filter(|solution| obeys(solution, &start)).collect::<HashSet<_>>().len(), 200);
        assert!(lists.all(|list| list == first), "{side}");
    }
}

#[test]
fn empty_boards_have_solutions_and_the_smallest_has_288() {
    let cancel = Cancel::new();
    for engine in engines(&cancel) {
        assert_eq!(engine.count((&Grid::empty(classic(4))).into(), 1000), Ok(288));
        for side in SIDES {
            let found = engine.search((&Grid::empty(classic(side))).into(), 2, 20_000).unwrap().unwrap();
            assert!(found.count == 2 && found.first.unwrap().is_solved());
        }
    }
}

#[test]
fn a_pigeonhole_is_refuted_in_few_guesses() {
    let (cancel, mut rng) = (Cancel::new(), rng(6));
    for side in [9, 16, 25] {
        let trap = shuffled(&pigeonhole(classic(side)), &mut rng);
        for engine in engines(&cancel) {
            assert_eq!(engine.search((&trap).into(), 2, 1000).unwrap().map(|found| found.count), Some(0));
        }
    }
}

#[test]
fn the_matching_test_moves_cells_on_and_sees_a_crowd() {
    let with_first_row = |row: [u32; 4]| [&row[..], &[0b1111; 12]].concat();
    assert!(every_house_fits(&classic(4), &with_first_row([0b0011, 0b0110, 0b1100, 0b0001])));
    assert!(!every_house_fits(&classic(4), &with_first_row([0b0011, 0b1111, 0b0011, 0b0011])));
}

#[test]
fn a_budget_of_no_guesses_leaves_propagation() {
    let within = |grid: &Grid| solver::search_within(&grid.into(), 2, 0, &Cancel::new()).unwrap();
    assert_eq!(within(&grid(CLASSIC)).map(|found| found.verdict()), Some(Verdict::Unique));
    assert_eq!(within(&Grid::empty(classic(9))), None);
}

#[test]
fn many_grids_of_mixed_sizes_are_checked_in_order() {
    let grids = [grid(CLASSIC), Grid::empty(classic(4)), pigeonhole(classic(16))];
    assert_eq!(solver::check_many(&grids, &Cancel::new()), Ok(vec![Verdict::Unique, Verdict::Multiple, Verdict::None]));
}

#[test]
fn a_cancelled_search_never_reads_as_no_solution() {
    let raised = Cancel::new();
    raised.cancel();
    let grids = vec![grid(CLASSIC); 50];
    for cancel in [raised, Cancel::new().until(Instant::now())] {
        assert_eq!(solver::solve(&grids[0], &cancel), Err(Cancelled));
        assert_eq!(solver::check(&grids[0], &cancel), Err(Cancelled));
        assert_eq!(solver::check_many(&grids, &cancel), Err(Cancelled));
        assert_eq!(solver::solve_nines(&nines(&grids), &cancel), Err(Cancelled));
    }
}

#[test]
fn an_endless_search_stops_soon_after_it_is_cancelled() {
    for side in [9, 16, 25] {
        let (cancel, mut seen) = (Cancel::new(), 0);
        let visit = &mut |_: &[u8]| {
            cancel.cancel();
            seen += 1;
        };
        assert_eq!(
            solver::for_each_solution(&(&Grid::empty(classic(side))).into(), u64::MAX, &cancel, visit),
            Err(Cancelled)
        );
        assert!((1..1000).contains(&seen), "{seen}");
    }
    let soon = Cancel::new().until(Instant::now() + std::time::Duration::from_millis(20));
    assert_eq!(solver::count(&Grid::empty(classic(9)), u64::MAX, &soon), Err(Cancelled));
}
