use super::*;
use crate::desktop::store::Tip;
use crate::engine::game::{Command, Outcome, Tint};

fn step(down: isize, across: isize, extend: bool) -> BoardAction {
    BoardAction::Move { down, across, extend }
}

#[test]
fn arrows_wrap_round_the_edges_and_visit_givens() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(BoardAction::SelectFirst).act(step(-1, 0, false)).act(step(0, -1, false));
    assert_eq!(desk.view().selection(), [desk.cell("r9c9")]);
    assert_eq!(desk.act(BoardAction::Key(digit(1), None)).status(), "That cell is a given");
}

#[test]
fn a_win_has_a_sound_and_a_wave_which_is_shorter_in_silence() {
    let mut desk = Desk::playing(CLASSIC);
    desk.enter("r1c3", 5).enter("r1c3", 4);
    assert_eq!(desk.take_effects(), [Effect::Play(Tone::Conflict), Effect::Play(Tone::Entry(digit(4)))]);
    assert_eq!(desk.solve().take_effects().pop(), Some(Effect::Play(Tone::Win)));
    let half_a_second = desk.now() + Duration::from_millis(500);
    desk.advance(half_a_second);
    assert!(desk.celebration().is_some());

    let mut desk = Desk::playing(CLASSIC);
    assert_eq!(desk.act(Action::Toggle(Switch::Sound)).solve().take_effects(), []);
    assert!(desk.celebration().is_some());
    let half_a_second = desk.now() + Duration::from_millis(500);
    desk.advance(half_a_second);
    assert_eq!((desk.celebration(), desk.next_tick()), (None, None));
}

#[test]
fn check_tells_of_a_dead_end_and_back_to_last_correct_leaves_it() {
    let mut desk = Desk::playing(CLASSIC);
    assert_eq!(desk.enter("r5c5", 5).act(Command::Check).status(), "No conflicts, 50 cells to go");
    desk.enter("r1c3", 1).enter("r9c1", 3);
    assert!(desk.act(Command::Check).status().starts_with("Nothing clashes, but no solution is left"));
    desk.act(Action::BackToCorrect);
    assert_eq!([desk.value("r5c5"), desk.value("r1c3"), desk.value("r9c1")], [5, 0, 0]);
    assert_eq!(desk.act(Action::Redo).value("r1c3"), 1);
    assert_eq!(desk.game().record.help.rewound, 1);
}

#[test]
fn an_imported_puzzle_is_solved_on_the_spot_or_a_message_says_why_not() {
    let mut desk = Desk::new();
    desk.handle(FileAction::Pasted(CLASSIC.to_owned()));
    desk.wait_until(|app| app.game().puzzle().to_string() == CLASSIC);
    assert_eq!(desk.act(Action::ShowSolution).game().position().values(), grid(CLASSIC_SOLVED));
    assert_eq!(desk.statistics().summary(9, "imported").solved, 0);
    assert!(Desk::playing(&hopeless()).act(Action::ShowSolution).message().starts_with("No Solution"));
}

#[test]
fn a_spoiled_cell_is_green_and_agrees_with_the_players_values() {
    for (first, second) in [(6, 7), (7, 6)] {
        let mut desk = Desk::playing(&ambiguous());
        desk.enter("r1c4", first).act(Action::Spoil);
        assert_eq!(desk.game().position()[desk.view().cursor()].tint, Some(Tint::Green));
        desk.act(Action::Spoil).act(Action::Spoil);
        assert_eq!((desk.value("r1c5"), desk.game().record.outcome), (second, Some(Outcome::Won)));
    }
}

#[test]
fn switching_on_runs_hints_and_the_ini_rules_until_the_menu_does() {
    let mut desk = Desk::playing(CLASSIC);
    assert_eq!(desk.act(Action::Toggle(Switch::AutoUnique)).marks("r1c3"), "124");
    assert!(desk.is_on(Switch::AutoMarks) && !desk.is_on(Switch::AutoPromote));

    let mut desk = Desk::with_ini("[settings]\nAutoUnique=on\nSound=off\n");
    assert!(desk.is_on(Switch::AutoMarks) && !desk.is_on(Switch::Sound));
    assert!(desk.game().position().empty_cells().all(|cell| !desk.game().position()[cell].marks.is_empty()));
    desk.act(Action::Toggle(Switch::AutoMarks));
    let desk = desk.restart();
    assert!(!desk.is_on(Switch::AutoUnique) && !desk.is_on(Switch::Sound));
}

#[test]
fn the_mode_decides_unless_a_held_key_does_and_a_game_starts_in_value() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(BoardAction::SwitchMode).enter("r1c3", 1).act(BoardAction::Key(digit(2), Some(Mode::Note)));
    desk.act(BoardAction::SetMode(Mode::Paint)).act(BoardAction::Pad(digit(3), None));
    let state = desk.at("r1c3");
    assert_eq!(
        (desk.marks("r1c3"), state.notes.single(), state.paints.iter().count()),
        ("1".into(), Some(digit(2)), 1)
    );
    assert_eq!(desk.act(FileAction::Pasted(CLASSIC.into())).view().mode(), Mode::Value);
}

#[test]
fn a_right_click_toggles_a_mark_and_a_double_click_makes_it_the_value() {
    let mut desk = Desk::playing(CLASSIC);
    let cell = desk.cell("r1c3");
    assert_eq!(desk.act(BoardAction::DoubleClick(cell, Some(digit(4)))).value("r1c3"), 0);
    desk.act(BoardAction::RightClick(cell, Some(digit(4)))).act(BoardAction::DoubleClick(cell, Some(digit(4))));
    assert_eq!(desk.value("r1c3"), 4);
}

#[test]
fn digit_first_holds_a_key_and_each_click_toggles() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(Action::Toggle(Switch::DigitFirst)).act(BoardAction::Pad(digit(4), None));
    assert_eq!((desk.focus_digit(), desk.value("r1c3")), (Some(digit(4)), 0));
    assert_eq!(desk.select("r1c3").value("r1c3"), 4);
    assert_eq!(desk.select("r1c3").value("r1c3"), 0);
    let cell = desk.cell("r1c3");
    assert_eq!(desk.act(BoardAction::RightClick(cell, Some(digit(9)))).marks("r1c3"), "4");
}

#[test]
fn focus_and_filters_are_no_undo_step_and_escape_peels_them_off() {
    let mut desk = Desk::playing(CLASSIC);
    assert_eq!(desk.select("r1c1").focus_digit(), Some(digit(5)));
    assert_eq!(desk.act(BoardAction::Pad(digit(2), None)).view().filter(), Some(Filter::Digit(digit(2))));
    desk.act(BoardAction::Filter(-1)).act(BoardAction::Filter(-1)).act(step(1, 0, true));
    assert_eq!((desk.focus_digit(), desk.view().selection().len()), (Some(digit(9)), 2));
    assert_eq!((desk.act(Action::Escape).view().filter(), desk.view().selection().len()), (None, 2));
    assert_eq!(desk.act(Action::Escape).view().selection().len(), 1);
    assert!(desk.game().is_untouched());
}

#[test]
fn the_clock_runs_from_the_first_input_and_not_while_paused_minimised_or_asleep() {
    let mut desk = Desk::playing(CLASSIC);
    assert_eq!((desk.pass(3).game().record.seconds, desk.next_tick()), (0, None));
    desk.select("r1c3").pass(5);
    desk.act(Action::Pause).pass(7).act(Action::Pause).pass(1);
    desk.act(Action::Minimised(true)).pass(7).act(Action::Minimised(false)).pass(1);
    let next_morning = desk.now() + Duration::from_secs(30_000);
    desk.advance(next_morning);
    assert_eq!(desk.game().record.seconds, 7);
}

#[test]
fn a_solved_games_time_never_changes() {
    let mut desk = Desk::playing(CLASSIC);
    desk.select("r1c3").pass(61).solve().pass(9).act(Action::Undo).pass(9).solve();
    let mut desk = desk.restart();
    assert_eq!(desk.select("r1c3").pass(9).game().record.seconds, 61);
    assert_eq!(desk.statistics().summary(9, "imported").recent, [(61, false)]);
}

#[test]
fn the_first_run_is_an_easy_puzzle_and_each_tip_goes_once_used() {
    let mut desk = Desk::new();
    assert_eq!((desk.title(), desk.dialog()), ("Sudoku - Easy".into(), None));
    assert_eq!(desk.game().position()[desk.view().cursor()].value, None);
    desk.act(BoardAction::Key(digit(1), Some(Mode::Mark)));
    assert_eq!(desk.restart().settings().tips_used, [Tip::Mark].into());
}
