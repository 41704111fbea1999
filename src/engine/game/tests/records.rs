use super::*;

fn won_in(seconds: u64) -> Table {
    let mut table = table(Auto::Off);
    table.game.record.seconds = seconds;
    table.fill_in(CLASSIC_SOLVED);
    table
}

#[test]
fn every_command_that_enters_a_digit_for_the_player_is_help() {
    let four = Mark::new(cell("r1c3"), digit(4));
    for commands in [
        vec![Command::MarkAll, Command::PromoteUnique],
        vec![Command::Spoil(four)],
        vec![Command::EditGivens(vec![(four.cell, Some(four.digit))])],
        vec![value("r1c3", 4), Command::MakeGiven(cells("r1c3"))],
    ] {
        let mut table = table(Auto::Off);
        table.play(commands.clone()).game.undo();
        assert!(table.game.record.help.any(), "{commands:?}");
    }
    let aids = [Command::MarkAll, Command::ShowUnique, value("r1c3", 4), Command::Check, Command::Restart];
    assert!(!table(Auto::Unique).play(aids).game.record.help.any());
}

#[test]
fn a_restart_after_the_end_has_a_new_clock_and_undo_brings_back_the_result() {
    let mut table = won_in(61);
    let won = table.game.record.clone();
    let record = &mut table.play([Command::Restart]).game.record;
    assert_eq!((record.outcome, record.seconds, record.help.any()), (None, 0, true));
    record.seconds = 5;
    table.game.undo();
    assert_eq!(table.game.record, won);
    table.game.redo();
    assert_eq!((table.game.record.outcome, table.game.record.seconds), (None, 0));
    assert_eq!(table.fill_in(CLASSIC_SOLVED).game.record.outcome, Some(Outcome::Won));
}

#[test]
fn a_restart_in_mid_game_keeps_the_clock_and_the_help() {
    let mut table = table(Auto::Off);
    table.play([Command::Spoil(Mark::new(cell("r1c3"), digit(4)))]).game.record.seconds = 30;
    let before = table.game.record.clone();
    assert_eq!(table.play([Command::Restart]).game.record, before);
}

#[test]
fn a_won_game_that_was_undone_to_its_start_can_be_restarted() {
    let mut table = won_in(61);
    while table.game.undo().is_some() {}
    assert_eq!(table.game.apply(&Command::Restart, Auto::Off), Ok(true));
    assert_eq!(table.game.record.outcome, None);
}

#[test]
fn a_new_game_is_worth_keeping_from_its_first_move_and_a_stored_one_always() {
    let mut table = table(Auto::Unique);
    assert!(!table.game.is_worth_keeping());
    table.play([mark("r1c3", 1)]).game.undo();
    assert!(table.game.is_worth_keeping() && table.game.without_history().is_worth_keeping());
    assert!(Game::new(&table.game.puzzle(), Origin::Imported).is_worth_keeping());
}
