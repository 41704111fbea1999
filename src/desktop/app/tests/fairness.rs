//! Right play is not misjudged, and no record is forged.

use super::*;
use crate::engine::game::{Command, Outcome};
use crate::engine::logic::Technique;

impl Desk {
    pub(super) fn remark(&self) -> String {
        say(self.activity().practice().unwrap().remark())
    }

    fn strike_all(&mut self, marks: &[crate::engine::board::Mark]) -> &mut Self {
        marks.iter().for_each(|mark| self.handle(Command::Mark(vec![mark.cell], mark.digit)));
        self
    }

    fn recent_titles(&mut self) -> Vec<String> {
        self.recent().iter().map(|listed| say(level_text(&listed.game))).collect()
    }

    fn imported_times(&self) -> Vec<(u64, bool)> {
        self.statistics().summary(9, "imported").recent
    }
}

#[test]
fn the_tutor_works_on_from_partial_marks_and_finishes() {
    let mut desk = Desk::playing(CLASSIC);
    desk.toggle_mark("r1c3", 2).toggle_mark("r2c2", 2).toggle_mark("r5c5", 5).toggle_mark("r5c5", 5);
    while !desk.game().is_finished() {
        assert_eq!(desk.act(TutorAction::More).stage_title(), "Where to Look");
        desk.take_a_step();
    }
}

#[test]
fn a_typed_mark_that_a_value_rules_out_says_so_unless_such_marks_are_drawn() {
    let mut desk = Desk::playing(CLASSIC);
    let drawn = |desk: &Desk| desk.as_drawn(desk.game().position())[desk.cell("r1c3")].marks.len();
    assert_eq!(desk.toggle_mark("r1c3", 7).status(), "The 7 in r1c5 rules out a 7 here, so that mark stays hidden");
    assert_eq!(drawn(&desk), 0);
    desk.act(Action::Toggle(Switch::RuledOutMarks));
    let mut desk = desk.restart();
    assert_eq!(desk.toggle_mark("r1c3", 5).status(), "");
    assert_eq!(drawn(&desk), 2);
}

#[test]
fn practice_fails_when_anything_is_wrong_beside_the_right_use() {
    let (mut desk, steps) = Desk::practising(Technique::XWing);
    assert!(desk.act(Command::RemoveMarks).remark().contains("erasing"), "{}", desk.remark());
    let mut empty = desk.game().position().empty_cells();
    let cell = empty.find(|&cell| steps[0].remove.iter().all(|mark| mark.cell != cell)).unwrap();
    drop(empty);
    let true_digit = desk.game().known_solution().unwrap().get(cell).unwrap();
    desk.act(Action::Undo).act(Command::Mark(vec![cell], true_digit)).strike_all(&steps[0].remove);
    assert!(desk.remark().contains("nothing rules out"), "{}", desk.remark());
    assert_eq!(desk.act(Command::Mark(vec![cell], true_digit)).remark(), "That is it. Well found!");
    desk.act(Command::Value(vec![cell], digit(true_digit.number() % 9 + 1)));
    assert!(desk.remark().contains("cannot be"), "{}", desk.remark());
    assert!(desk.act(Command::Restart).remark().starts_with("Find it"));
    assert!(desk.act(Action::ShowSolution).remark().contains("does not count"));
}

#[test]
fn an_exercise_has_its_title_outlasts_a_restart_and_is_dropped_once_passed() {
    let (mut desk, steps) = Desk::practising(Technique::XWing);
    desk.act(Command::ShowUnique).act(Command::Paint(vec![Cell::new(0)], crate::engine::game::Paint::FIRST));
    assert!(desk.game().is_worth_keeping());
    let mut desk = desk.restart();
    assert_eq!(desk.title(), "Sudoku - Practice: X-Wing");
    assert_eq!(desk.strike_all(&steps[0].remove).remark(), "That is it. Well found!");
    let mut desk = desk.restart();
    assert_eq!(desk.act(TutorAction::PractiseAgain).recent_titles(), [""; 0]);
    assert_eq!(desk.statistics(), &Statistics::default());
}

#[test]
fn untouched_boards_are_not_listed_but_a_typed_in_one_is() {
    let mut desk = Desk::playing(CLASSIC).restart();
    desk.act(DialogAction::Custom).accept();
    assert!(desk.title().starts_with("Sudoku - Custom ("), "{}", desk.title());
    desk.act(SetterAction::TypeIn).enter("r1c1", 5).act(BoardAction::Enter).act(FileAction::Pasted(CLASSIC.into()));
    assert_eq!(desk.recent_titles(), ["Imported (1)"]);
}

#[test]
fn promoting_and_hearing_of_a_dead_end_are_help_that_outlasts_a_restart() {
    let mut desk = Desk::playing(CLASSIC);
    assert!(!desk.enter("r5c5", 5).act(Command::Check).game().record.help.any());
    desk.enter("r1c3", 1).act(Command::Check);
    assert_eq!(desk.restart().solve().imported_times(), [(0, true)]);

    let mut desk = Desk::playing(CLASSIC);
    desk.act(Command::MarkAll).pass(1);
    (0..20).for_each(|_| desk.handle(Command::PromoteUnique));
    assert_eq!(desk.act(Action::Escape).imported_times(), [(1, true)]);
}

#[test]
fn a_puzzle_whose_solution_was_seen_sets_no_record() {
    for again in [Action::from(Command::Restart), FileAction::Pasted(CLASSIC.into()).into()] {
        let mut desk = Desk::playing(CLASSIC);
        desk.act(Action::ShowSolution).act(again).select("r1c3").pass(3).solve();
        assert_eq!(desk.imported_times(), [(3, true)]);
    }
}

#[test]
fn a_restart_after_a_win_runs_the_clock_from_zero_and_leaves_the_record() {
    let mut desk = Desk::playing(CLASSIC);
    desk.select("r1c3").pass(61).solve().act(Command::Restart);
    let mut desk = desk.restart();
    desk.select("r1c3").pass(4).solve();
    assert_eq!((desk.game().record.seconds, desk.game().record.outcome), (4, Some(Outcome::Won)));
    assert_eq!(desk.imported_times(), [(61, false)]);
}

#[test]
fn each_daily_puzzle_has_its_own_best_time() {
    let mut desk = Desk::new();
    for (tier, seconds) in [(0, 20), (2, 50)] {
        desk.act(DialogAction::Daily).act(DialogAction::PlayDaily(tier)).select("r1c1").pass(seconds).solve();
    }
    let best = Statistics::DAILY_TIERS.map(|tier| desk.statistics().summary(9, tier).best);
    assert_eq!(best, [Some(20), None, Some(50)]);
}

#[test]
fn what_is_copied_or_printed_leaves_out_the_marks_that_a_value_rules_out() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(Command::MarkAll).enter("r1c3", 2).act(FileAction::Copy(crate::documents::formats::Format::Json));
    let Some(Effect::Copy(json)) = desk.take_effects().pop() else { panic!("nothing was copied") };
    let sheet = desk.path("sheet.txt");
    desk.act(FileAction::Write(Purpose::Sheet(crate::documents::sheets::Content::Game), sheet.clone()));
    assert!(std::fs::read_to_string(sheet).unwrap().lines().nth(1).unwrap().starts_with("#   |   |   #   |"));
    assert_eq!(desk.act(FileAction::Pasted(json)).marks("r1c4"), "6");
}

#[test]
fn a_grid_of_marks_that_is_copied_from_partial_ones_has_every_candidate() {
    let mut desk = Desk::playing(CLASSIC);
    desk.toggle_mark("r1c3", 1).toggle_mark("r1c3", 2).act(FileAction::Copy(crate::documents::formats::Format::Marks));
    let Some(Effect::Copy(grid)) = desk.take_effects().pop() else { panic!("nothing was copied") };
    assert_eq!(desk.act(FileAction::Pasted(grid)).marks("r1c3"), "124");
}
