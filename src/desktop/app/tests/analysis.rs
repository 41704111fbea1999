use super::*;
use crate::engine::solver::Verdict;

#[test]
fn says_none_one_or_more_from_the_givens_alone_and_keeps_a_solution() {
    for (puzzle, answer) in
        [(CLASSIC.into(), "Exactly one"), (ambiguous(), "More than one"), (hopeless(), "No solution")]
    {
        let mut desk = Desk::playing(&puzzle);
        let message = desk.enter("r1c4", 9).act(SetterAction::Count).message();
        assert!(message.starts_with(answer) && message.ends_with("s."), "{message}");
        assert_eq!(desk.game().known_solution().is_some(), answer != "No solution");
    }
}

#[test]
fn the_stored_solution_follows_a_new_given_or_the_player_is_told() {
    for number in [6, 7] {
        let mut desk = Desk::playing(&ambiguous());
        desk.enter("r1c4", number).act(SetterAction::Promote);
        assert_eq!(desk.game().solution.as_ref().unwrap().get(desk.cell("r1c4")), Some(digit(number)));
    }
    assert!(
        Desk::playing(CLASSIC).enter("r1c3", 1).act(SetterAction::Promote).status().contains("no solution is left")
    );
}

#[test]
fn degrading_counts_in_the_status_line_and_the_title_follows() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(Action::Toggle(Switch::AutoCheck)).select("r1c1").act(SetterAction::Degrade);
    assert!(desk.status().starts_with("Exactly one solution") && desk.dialog().is_none());
    assert_eq!(
        (desk.title(), desk.difficulty(), desk.ini().difficulty),
        ("Sudoku - User defined (29)".into(), Origin::User, 23)
    );
    assert_eq!(desk.restart().act(Action::Undo).title(), "Sudoku - Imported (30)");
}

#[test]
fn the_analysis_follows_make_unique_and_make_minimal_which_are_one_step_each() {
    let mut desk = Desk::playing(&ambiguous());
    assert_eq!(desk.act(SetterAction::Analyze).activity().analysis().unwrap().ambiguous.len(), 4);
    assert_eq!(desk.act(SetterAction::MakeUnique).title(), "Sudoku - User defined (78)");
    assert!(!desk.activity().analysis().unwrap().redundant.is_empty());
    let analysis = desk.act(SetterAction::MakeMinimal).activity().analysis().cloned().unwrap();
    assert_eq!((analysis.verdict, analysis.redundant.len()), (Verdict::Unique, 0));
    assert_eq!(desk.act(Action::Undo).act(Action::Undo).givens(), ambiguous());
}

#[test]
fn type_in_moves_on_skips_goes_back_and_keeps_telling() {
    let mut desk = Desk::new();
    desk.act(SetterAction::TypeIn).act(BoardAction::Key(digit(5), None)).act(BoardAction::Key(digit(5), None));
    assert_eq!((&*desk.status(), desk.activity().analysis().unwrap().clash.len()), ("No solution", 2));
    assert!(desk.act(BoardAction::Enter).message().starts_with("No Solution"));
    assert_eq!(desk.act(Action::Escape).act(BoardAction::Backspace).status(), "More than one solution");
    for number in &grid(CLASSIC).numbers()[1..] {
        desk.handle(Digit::new(*number).map_or(BoardAction::Blank, |digit| BoardAction::Key(digit, None)));
    }
    desk.settle();
    assert_eq!(desk.status(), "Exactly one solution");
    let mut desk = desk.restart();
    assert_eq!(
        (desk.act(BoardAction::Enter).givens(), desk.title()),
        (CLASSIC.into(), "Sudoku - Imported (30)".into())
    );
    assert!(desk.game().is_untouched() && desk.recent().is_empty());
}
