//! Puzzles whose setter has rules that could not be read.

use super::*;
use crate::engine::game::{Command, Outcome};

/// By the known rules its four empty cells can be 6, 7, 7, 6 or the other way round.
fn with_own_rules(solution: &str) -> Desk {
    let givens = ambiguous();
    Desk::playing(&format!("{givens} unread title=Mystery {solution}"))
}

fn with_solution() -> Desk {
    with_own_rules(&format!("solution={CLASSIC_SOLVED}"))
}

fn fill_in_the_other_way(desk: &mut Desk) -> &mut Desk {
    desk.enter("r1c4", 7).enter("r1c5", 6).enter("r4c4", 6).enter("r4c5", 7)
}

#[test]
fn only_the_setters_solution_wins_and_every_help_goes_by_it() {
    let mut desk = with_solution();
    assert_eq!((desk.title(), desk.dialog()), ("Sudoku - Mystery".into(), None));
    assert!(desk.enter("r1c4", 7).act(Command::Check).status().contains("differs from the setter's solution"));
    let stage = desk.act(TutorAction::More).activity().tutoring().unwrap().stage();
    assert_eq!(say(&stage.title), "A Mistake");
    assert!(fill_in_the_other_way(&mut desk).status().contains("this is not the setter's solution"));
    assert_eq!(desk.game().record.outcome, None);
    assert_eq!(desk.act(Action::ShowSolution).game().position().values().numbers(), grid(CLASSIC_SOLVED).numbers());

    let mut desk = with_solution();
    assert!(!fill_in_the_other_way(&mut desk).act(Action::BackToCorrect).game().position().has_entries());
    for _ in 0..4 {
        desk.act(Action::Spoil);
    }
    assert_eq!(desk.game().record.outcome, Some(Outcome::Won));
}

#[test]
fn verdicts_and_the_tutor_say_that_there_may_be_more_rules() {
    let mut desk = with_solution();
    let told = desk.act(SetterAction::Count).message();
    assert!(told.starts_with("Several solutions by the known rules") && told.contains("may have more rules"), "{told}");
    let stage = desk.accept().act(TutorAction::More).activity().tutoring().unwrap().stage();
    assert_eq!(say(&stage.title), "The Setter's Rules");
}

#[test]
fn without_a_solution_none_is_made_up_and_the_win_says_what_was_checked() {
    let mut desk = with_own_rules("");
    assert!(desk.act(Action::ShowSolution).message().starts_with("Solution Unknown"));
    assert!(fill_in_the_other_way(desk.accept()).status().ends_with("Only the known rules were checked"));
    assert_eq!(desk.game().record.outcome, Some(Outcome::Won));
}

#[test]
fn fog_is_named_before_the_board_shows() {
    let row = "[{},{},{},{}]";
    let foggy = format!(
        r#"{{"size":4,"grid":[[{{"value":1,"given":true}},{{}},{{}},{{}}],{row},{row},{row}],"fogofwar":["R1C1"]}}"#
    );
    let mut desk = Desk::playing(CLASSIC);
    assert!(desk.act(FileAction::Pasted(foggy.clone())).message().starts_with("A Puzzle in Fog"));
    assert_eq!(desk.act(Action::Escape).givens(), CLASSIC);
    desk.act(FileAction::Pasted(foggy)).accept();
    assert_eq!((desk.game().shape().side(), desk.dialog()), (4, None));
}
