//! Public puzzles whose answers other solvers gave.

use super::grids::shuffled;
use super::{engines, nines};
use crate::engine::board::Grid;
use crate::engine::solver::{Cancel, nine_of, reference};
use crate::testing::{grid, rng, shared_lines};

/// Each set, its puzzles' number of solutions up to two, and how many of them make a quick sample.
const SETS: [(&str, u64, usize); 10] = [
    ("easy", 1, 500),
    ("17-clue", 1, 500),
    ("top1465", 1, 200),
    ("hardest", 1, 50),
    ("hardest-375", 1, 20),
    ("multiple", 2, 200),
    ("16-judge", 1, 20),
    ("16-top44", 1, 3),
    ("16-hard", 1, 3),
    ("25", 1, 2),
];

fn check_sets(whole: bool) {
    let (cancel, mut rng) = (Cancel::new(), rng(7));
    for (name, count, sample) in SETS {
        let Some(lines) = shared_lines(&format!("data/{name}.txt")) else { return };
        let taken = lines.iter().take(if whole { usize::MAX } else { sample });
        let grids: Vec<Grid> = taken.map(|line| shuffled(&grid(line), &mut rng)).collect();
        for engine in engines(&cancel) {
            for grid in &grids {
                let found = engine.search(grid.into(), 2, u64::MAX).unwrap().unwrap();
                assert_eq!(found.count, count, "{name} {grid:?}");
                assert!(found.first.is_some_and(|first| first.is_solved() && first.extends(grid)));
            }
            if grids[0].shape().side() == 9 {
                assert_eq!(engine.count_nines(&nines(&grids), 2), Ok(vec![count; grids.len()]), "{name}");
            }
        }
    }
}

#[test]
fn samples_of_the_public_sets_get_their_verdicts() {
    check_sets(false);
}

#[test]
#[ignore = "takes 20 s"]
fn the_whole_public_sets_get_their_verdicts() {
    check_sets(true);
}

#[test]
fn the_public_counts_hold() {
    let cancel = Cancel::new();
    for line in shared_lines("data/counts.txt").unwrap_or_default() {
        let (puzzle, count) = line.split_once(' ').unwrap();
        let (grid, count): (Grid, u64) = (grid(puzzle), count.parse().unwrap());
        assert_eq!(reference::search(&(&grid).into(), 100, &cancel).unwrap().count, count.min(100), "{line}");
        for engine in engines(&cancel) {
            let counted = match nine_of(&grid) {
                Some(nine) => engine.count_far(nine, u64::MAX),
                None => engine.count((&grid).into(), u64::MAX),
            };
            assert_eq!(counted, Ok(count), "{line}");
        }
    }
}

#[test]
fn no_public_trap_takes_many_guesses() {
    let (cancel, mut rng) = (Cancel::new(), rng(8));
    for line in shared_lines("data/traps.txt").unwrap_or_default() {
        let (puzzle, verdict) = line.split_once(' ').unwrap();
        let copies: Vec<Grid> = (0..12).map(|_| shuffled(&grid(puzzle), &mut rng)).collect();
        for engine in engines(&cancel) {
            for copy in &copies[..3] {
                let found = engine.search(copy.into(), 2, 3000).unwrap();
                assert_eq!(found.map(|found| found.verdict().word()), Some(verdict), "{copy:?}");
            }
            if puzzle.len() == 81 {
                let count = if verdict == "none" { 0 } else { 2 };
                assert_eq!(engine.count_nines(&nines(&copies), 2), Ok(vec![count; 12]), "{line}");
            }
        }
    }
}
