//! Play on boards that are not classic.

use super::*;
use crate::testing::{puzzle_under, rng, variant_rules};

fn table_under(rules: &Rules) -> Table {
    let mut game = Game::new(&Puzzle::from_givens(Grid::empty(rules)), Origin::Imported);
    game.prepare(Auto::Off);
    Table { game, auto: Auto::Off }
}

#[test]
fn a_diagonal_makes_conflicts_and_rules_out_marks() {
    let mut table = table_under(&Rules::from(Classic::nine()).and_diagonals());
    table.play([Command::MarkAll, value("r1c1", 5)]);
    assert_eq!((table.marks("r9c9"), table.marks("r9c8")), ("12346789".into(), "123456789".into()));
    assert_eq!(table.play([value("r5c5", 5)]).game.position().conflicts(), cells("r1c1 r5c5"));
}

#[test]
fn promoting_enters_only_true_digits_and_only_the_rules_own_solution_wins() {
    for (seed, rules) in (0..).zip(variant_rules()) {
        let (givens, solution) = puzzle_under(&rules, &mut rng(seed));
        let mut game = Game::new(&Puzzle::from_givens(givens), Origin::Imported);
        game.prepare(Auto::Promote);
        for (cell, digit) in solution.filled() {
            assert!(solution.extends(&game.position().values()), "{rules:?}");
            game.apply(&Command::Value(vec![cell], digit), Auto::Promote).unwrap_or_default();
        }
        assert_eq!(game.record.outcome, Some(Outcome::Won), "{rules:?}");
        if rules.side() == 9 && !grid(CLASSIC_SOLVED).under(&rules).unwrap().is_solved() {
            assert_eq!(table_under(&rules).fill_in(CLASSIC_SOLVED).game.record.outcome, None);
        }
    }
}

#[test]
fn a_sukakus_marks_outlast_every_erasing_and_a_value_against_them_is_a_conflict() {
    let pair = [digit(2), digit(7)].into_iter().collect();
    let rules = Rules::from(Classic::nine());
    let mut table = table_under(&rules.and_sukaku(|at| if at == cell("r1c1") { pair } else { rules.digits() }));
    for wiping in [Command::Restart, Command::RemoveMarks, erase("r1c1"), Command::MarkAll] {
        assert_eq!(table.play([mark("r1c1", 2)]).marks("r1c1"), "7");
        assert_eq!(table.play([wiping]).marks("r1c1"), "27");
    }
    assert_eq!(table.game.apply(&erase("r1c1"), Auto::Off), Err(Refusal::PuzzleMarks));
    assert_eq!(table.play([mark("r1c1", 5)]).marks("r1c1"), "27");
    assert_eq!(table.play([value("r1c1", 5)]).game.position().conflicts(), cells("r1c1"));
}
