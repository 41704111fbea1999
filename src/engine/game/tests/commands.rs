use rand::RngExt;

use super::*;
use crate::testing::rng;

#[test]
fn a_value_hides_marks_and_keeps_them_and_givens_stay() {
    let mut table = table(Auto::Off);
    table.play([mark("r1c3", 2), value("r1c3", 4)]);
    assert_eq!((table.marks("r1c3"), table.at("r1c3").marks.len()), (String::new(), 1));
    assert_eq!(table.game.apply(&value("r1c1", 4), Auto::Off), Err(Refusal::Given));
}

#[test]
fn clearing_brings_back_the_earlier_marks_or_the_right_ones() {
    assert_eq!(table(Auto::Off).play([mark("r1c3", 1), value("r1c3", 4), erase("r1c3")]).marks("r1c3"), "1");
    let mut table = table(Auto::Marks);
    let before = table.game.position().clone();
    assert_eq!(table.play([value("r1c3", 2), erase("r1c3")]).game.position(), &before);
}

#[test]
fn a_mark_toggles() {
    assert_eq!(table(Auto::Off).play([mark("r1c3", 2), mark("r1c3", 4), mark("r1c3", 2)]).marks("r1c3"), "4");
}

#[test]
fn any_valid_completion_wins_and_undo_takes_it_back() {
    let mut table =
        Table { game: Game::new(&Puzzle::from_givens(grid(&".".repeat(16))), Origin::User), auto: Auto::Off };
    table.game.solution = Some(grid("1234341221434321"));
    table.fill_in("4321214334121234");
    assert_eq!(table.tinted(Tint::Green).split(' ').count(), 16);
    assert_eq!(table.game.record.outcome, Some(Outcome::Won));
    table.game.undo();
    assert_eq!(table.tinted(Tint::Green), "");
}

#[test]
fn one_undo_takes_back_a_value_and_all_that_it_promoted() {
    let mut table = table(Auto::Promote);
    let before = table.game.position().clone();
    assert!(table.play([value("r1c3", 4)]).game.position().is_solved());
    assert_eq!(table.game.record.help.promoted, 50);
    table.game.undo();
    assert_eq!(table.game.position(), &before);
}

#[test]
fn undo_and_redo_retrace_any_play() {
    for (seed, auto) in (0..).zip([Auto::Off, Auto::Marks, Auto::Unique, Auto::Promote]) {
        let (mut table, mut rng) = (table(auto), rng(seed));
        let mut seen = vec![table.game.position().clone()];
        for _ in 0..300 {
            let (at, number) = (Cell::new(rng.random_range(0..81)), digit(rng.random_range(1..=9)));
            let command = match rng.random_range(0..12) {
                0..3 => Command::Value(vec![at], number),
                3..5 => Command::Mark(vec![at], number),
                5 => Command::Erase(vec![at]),
                6 => Command::Note(vec![at], number),
                7 => Command::Paint(vec![at], paint(rng.random_range(1..=6))),
                8 => Command::MakePlayers(vec![at]),
                9 => Command::ShowValue(at),
                10 => Command::Check,
                _ => [Command::Restart, Command::MarkAll, Command::PromoteUnique][at.index() % 3].clone(),
            };
            if table.game.apply(&command, auto) == Ok(true) {
                seen.push(table.game.position().clone());
            }
            assert_eq!(Some(table.game.position()), seen.last());
        }
        for earlier in seen.iter().rev().skip(1) {
            table.game.undo().unwrap();
            assert_eq!(table.game.position(), earlier);
        }
        assert_eq!(table.game.level(), Origin::Imported);
        while table.game.redo().is_some() {}
        assert_eq!(Some(table.game.position()), seen.last());
    }
}

#[test]
fn conflicts_turn_yellow_until_they_are_mended() {
    let mut table = table(Auto::Off);
    assert_eq!(table.play([value("r1c3", 7), Command::Check]).tinted(Tint::Yellow), "r1c3 r1c5");
    assert_eq!(table.play([erase("r1c3")]).tinted(Tint::Yellow), "");
    table.fill_in(CLASSIC_SOLVED).play([Command::RemoveTints, Command::Check]);
    assert_eq!(table.tinted(Tint::Green).split(' ').count(), 81);
}

#[test]
fn restart_removes_values_and_marks_and_marks_again_if_asked() {
    for auto in [Auto::Off, Auto::Marks] {
        let mut table = table(auto);
        let fresh = table.game.position().clone();
        assert_eq!(table.play([mark("r1c4", 2), value("r1c3", 4), Command::Restart]).game.position(), &fresh);
    }
}

#[test]
fn the_solution_is_dark_yellow_and_no_win() {
    let mut table = table(Auto::Off);
    table.play([value("r1c3", 1), Command::ShowSolution(grid(CLASSIC_SOLVED))]);
    assert_eq!(table.game.position().values(), grid(CLASSIC_SOLVED));
    assert_eq!(table.tinted(Tint::DarkYellow).split(' ').count(), 51);
    assert_eq!(table.game.record.outcome, Some(Outcome::Shown));
}

#[test]
fn a_corrected_value_gives_marks_back_but_not_the_struck_ones() {
    let mut table = table(Auto::Marks);
    assert_eq!((table.marks("r1c4"), table.marks("r2c2")), ("26".into(), "247".into()));
    table.play([mark("r2c2", 2), value("r1c3", 2)]);
    assert_eq!(table.marks("r1c4"), "6");
    table.play([value("r1c3", 4)]);
    assert_eq!((table.marks("r1c4"), table.marks("r2c2")), ("26".into(), "7".into()));
    assert_eq!(table.play([Command::MarkAll]).marks("r2c2"), "27");
}

#[test]
fn highlights_follow_the_marks_also_through_undo() {
    let mut table = table(Auto::Unique);
    let before = table.tinted(Tint::Cyan);
    assert!(before.contains("r5c5") && !before.contains("r1c4"));
    assert!(table.play([mark("r1c4", 2)]).tinted(Tint::Cyan).contains("r1c4"));
    table.game.undo();
    assert_eq!(table.tinted(Tint::Cyan), before);
}

#[test]
fn auto_promote_runs_after_a_strike_but_not_after_a_clear_or_at_a_contradiction() {
    assert!(table(Auto::Promote).play([mark("r1c3", 1)]).game.position().is_solved());
    let mut table = table(Auto::Promote);
    assert_eq!(table.play([value("r1c3", 7)]).game.position().empty_cells().count(), 50);
    assert_eq!(table.play([erase("r1c3")]).game.position().empty_cells().count(), 51);
    assert_eq!(table.play([Command::Restart]).game.position().empty_cells().count(), 51);
}

#[test]
fn the_settings_are_a_ladder() {
    assert_eq!(Auto::Off.toggled(Auto::Promote), Auto::Promote);
    assert_eq!(Auto::Promote.toggled(Auto::Unique), Auto::Marks);
    assert_eq!(Auto::Promote.toggled(Auto::Marks), Auto::Off);
}

#[test]
fn marks_are_filled_in_updated_and_removed() {
    let mut table = table(Auto::Off);
    table.play([Command::MarkCells(cells("r1c3"))]);
    assert_eq!((table.marks("r1c3"), table.marks("r1c4")), ("124".into(), String::new()));
    assert_eq!(table.play([Command::MarkAll, value("r1c3", 2)]).at("r1c4").marks.len(), 2);
    assert_eq!(table.play([Command::StrikeFromPeers(cell("r1c3"))]).at("r1c4").marks.single(), Some(digit(6)));
    assert_eq!(table.play([Command::RemoveMarks]).marks("r1c4"), "");
}

#[test]
fn promote_leaves_two_unique_marks_and_rival_peers_alone() {
    let mut table = table(Auto::Off);
    table.play([mark("r1c3 r1c4", 2), mark("r9c1", 1), mark("r9c1", 3), mark("r5c5", 5), Command::PromoteUnique]);
    let filled = ["r1c3", "r1c4", "r9c1", "r5c5"].map(|name| table.at(name).value);
    assert_eq!(filled, [None, None, None, Some(digit(5))]);
}

#[test]
fn magenta_replaces_the_earlier_and_colours_go_but_paint_stays() {
    let mut table = table(Auto::Off);
    table.play([Command::Paint(cells("r1c3"), paint(1)), Command::ShowValue(cell("r1c1"))]);
    assert_eq!(table.play([Command::ShowValue(cell("r1c2"))]).tinted(Tint::Magenta), "r1c2 r4c9 r5c6");
    assert_eq!(table.play([Command::RemoveTints]).tinted(Tint::Magenta), "");
    assert!(!table.at("r1c3").paints.is_empty());
    assert!(table.play([Command::ClearPaint]).at("r1c3").paints.is_empty());
}

#[test]
fn editing_givens_keeps_the_value_and_makes_the_puzzle_the_users() {
    let mut table = table(Auto::Off);
    table.play([value("r1c3", 4), Command::MakeGiven(cells("r1c3")), Command::MakePlayers(cells("r1c1"))]);
    assert!(table.at("r1c3").given && !table.at("r1c1").given);
    assert_eq!((table.at("r1c1").value, table.game.level()), (Some(digit(5)), Origin::User));
}

#[test]
fn notes_are_no_marks_but_auto_marks_clear_them() {
    let mut table = table(Auto::Off);
    table.play([Command::Note(cells("r1c4"), digit(2))]);
    assert_eq!(table.game.apply(&Command::PromoteUnique, Auto::Off), Err(Refusal::NoUniqueMark));
    table.auto = Auto::Marks;
    assert!(table.play([value("r1c3", 2)]).at("r1c4").notes.is_empty());
}

#[test]
fn a_mark_on_a_mixed_selection_goes_on_all_then_comes_off_all() {
    let mut table = table(Auto::Off);
    table.play([mark("r1c3", 2), mark("r1c1 r1c3 r1c4", 2)]);
    assert_eq!((table.marks("r1c3"), table.marks("r1c4")), ("2".into(), "2".into()));
    table.play([mark("r1c1 r1c3 r1c4", 2)]);
    assert_eq!(table.marks("r1c3") + &table.marks("r1c4"), "");
}

#[test]
fn a_value_in_cells_of_one_house_is_a_mark_and_erase_goes_layer_by_layer() {
    let mut table = table(Auto::Off);
    assert_eq!(table.play([value("r1c3 r1c4", 2)]).marks("r1c4"), "2");
    table.play([value("r1c3 r5c5", 4), Command::Paint(cells("r1c3"), paint(2)), erase("r1c3 r1c4 r5c5")]);
    assert_eq!((table.at("r5c5").value, table.marks("r1c4")), (None, "2".into()));
    assert!(!table.play([erase("r1c3 r1c4")]).at("r1c3").paints.is_empty());
    assert_eq!(table.play([erase("r1c3 r1c4")]).at("r1c3"), CellState::default());
}

#[test]
fn a_third_paint_replaces_the_older_and_a_disc_goes_with_its_mark() {
    let mut table = table(Auto::Marks);
    table.play([1, 2, 3].map(|number| Command::Paint(cells("r1c3"), paint(number))));
    assert_eq!(table.at("r1c3").paints.iter().map(Paint::number).collect::<Vec<_>>(), [2, 3]);
    table.play([Command::Disc(Mark::new(cell("r1c3"), digit(2)), paint(5))]);
    assert_eq!(table.at("r1c3").discs.get(digit(2)), Some(paint(5)));
    assert_eq!(table.play([mark("r1c3", 2)]).at("r1c3").discs, Discs::default());
}
