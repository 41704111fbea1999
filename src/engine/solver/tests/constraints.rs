//! Random mixes of every constraint, held to the plain solver, which knows only their checks.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::grids::{solved, thinned};
use crate::engine::board::{Candidates, ConstraintKind, DigitSet, Grid, Rules};
use crate::engine::solver::{self, Cancel, reference};
use crate::testing::{any_constraint, constraint_obeyed_by, puzzle_under, rng};

#[test]
fn random_mixes_count_as_the_plain_solver_does() {
    let (cancel, mut rng, mut verdicts) = (Cancel::new(), rng(31), HashSet::new());
    for (height, width, kept, rounds) in [(2, 2, 0.0, 300), (2, 3, 0.22, 200), (3, 3, 0.4, 80), (3, 4, 0.55, 20)] {
        let plain = Rules::with_boxes(height, width).unwrap();
        let solutions: Vec<Grid> = (0..3).map(|_| solved(plain.as_classic().unwrap(), &mut rng)).collect();
        for round in 0..rounds {
            let solution = solutions.choose(&mut rng).unwrap();
            let mut constraints = Vec::new();
            for kind in ConstraintKind::ALL.sample(&mut rng, 1 + round % 4).copied().collect::<Vec<_>>() {
                constraints.extend((0..4).filter_map(|_| constraint_obeyed_by(solution, kind, &mut rng)));
                constraints
                    .extend(rng.random_bool(0.1).then(|| any_constraint(plain.shape(), kind, &mut rng)).flatten());
            }
            let grid = thinned(solution, kept, &mut rng).under(plain.and(constraints)).unwrap();
            let expected = reference::search(&(&grid).into(), 300, &cancel).unwrap();
            verdicts.insert(expected.verdict());
            let mut found = HashSet::new();
            let visit = &mut |numbers: &[u8]| assert!(found.insert(Grid::new(grid.rules(), numbers).unwrap()));
            let count = solver::for_each_solution(&(&grid).into(), 300, &cancel, visit);
            assert_eq!(count, Ok(expected.count), "{:?} {grid:?}", grid.rules());
            assert!(found.iter().take(5).all(|found| found.is_solved() && found.extends(&grid)));
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn no_kind_of_constraint_rules_out_a_true_digit_and_each_rules_out_some() {
    let mut rng = rng(32);
    let plain = Rules::with_boxes(2, 3).unwrap();
    let solution = puzzle_under(&plain, &mut rng).1;
    for &kind in ConstraintKind::ALL {
        let mut has_bitten = false;
        for _ in 0..60 {
            let Some(constraint) = any_constraint(plain.shape(), kind, &mut rng) else { continue };
            has_bitten |= !solution.clone().under(plain.and([constraint])).unwrap().is_solved();
            let Some(constraint) = constraint_obeyed_by(&solution, kind, &mut rng) else { continue };
            let rules = plain.and([constraint]);
            let values = thinned(&solution, 0.4, &mut rng).under(&rules).unwrap();
            assert!(
                solution.filled().all(|(cell, digit)| values.allowed(cell).contains(digit) && !values.clashes(cell))
            );
            let noise = |cell| solution.get(cell).into_iter().collect::<DigitSet>() | DigitSet::from_bits(rng.random());
            let candidates = Candidates::from_fn(&rules, noise);
            for condition in rules.conditions() {
                let left = condition.narrow(&rules, |cell| candidates[cell]).expect("it can hold");
                assert!(condition.cells.iter().zip(left).all(|(&cell, set)| set.contains(solution.get(cell).unwrap())));
            }
        }
        assert!(has_bitten, "{kind:?}");
    }
}
