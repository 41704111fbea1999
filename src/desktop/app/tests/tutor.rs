use super::*;
use crate::engine::game::Command;
use crate::engine::logic::Technique;

impl Desk {
    pub(super) fn stage(&self) -> &Stage {
        self.activity().tutoring().expect("an open Tutor").stage()
    }

    pub(super) fn stage_title(&self) -> String {
        say(&self.stage().title)
    }

    fn walk(&self) -> &WalkThrough {
        self.activity().walk_through().expect("an open Walk Through")
    }

    /// Presses on until the Tutor has made its move.
    pub(super) fn take_a_step(&mut self) -> &mut Self {
        while self.act(TutorAction::More).activity().is_explaining() {}
        self
    }

    pub(super) fn practising(technique: Technique) -> (Self, Vec<crate::engine::logic::Step>) {
        let mut desk = Self::new();
        let row = Technique::ALL.iter().position(|&each| each == technique).unwrap();
        desk.act(DialogAction::Practice).act(DialogAction::Pick(row)).accept();
        let position = desk.game().position();
        let state = crate::engine::logic::CandidateGrid::new(
            &position.values(),
            Some(&position.givens()),
            &position.candidates(),
            true,
        );
        let steps = crate::engine::logic::all_steps(&state, Some(technique), &Cancel::new()).unwrap();
        (desk, steps)
    }
}

#[test]
fn each_press_reveals_more_and_the_last_is_one_undo_step() {
    let mut desk = Desk::playing(CLASSIC);
    let stages = [(); 3].map(|()| desk.act(TutorAction::More).stage().clone());
    assert_eq!(stages.each_ref().map(|stage| say(&stage.title)), ["Where to Look", "Hidden Single", "Hidden Single"]);
    assert!(!stages[0].page.picture.houses.is_empty() && stages[1].page.picture.place.is_empty());
    assert!(desk.game().is_untouched());
    let mark = stages[2].page.picture.place[0];
    assert_eq!(desk.act(TutorAction::More).game().position()[mark.cell].value, Some(mark.digit));
    assert_eq!((desk.game().history().undo_steps().len(), desk.game().record.help.tutor), (1, 1));
    assert!(!desk.act(TutorAction::More).act(Action::Escape).activity().is_explaining());
    assert!(!desk.act(TutorAction::More).toggle_mark("r9c1", 3).activity().is_explaining());
}

#[test]
fn presses_that_come_before_the_answer_count() {
    let mut desk = Desk::playing(CLASSIC);
    (0..3).for_each(|_| desk.handle(TutorAction::More));
    assert_eq!(desk.act(TutorAction::More).game().position().empty_cells().count(), 50);
}

#[test]
fn the_tutor_alone_finishes_a_puzzle_that_needs_marks_with_or_without_auto_hints() {
    let criteria = Criteria::level(Classic::nine(), Level::Impossible);
    let dealt = setter::generate(&criteria, 5, 0, &Cancel::new(), &mut |_| {}).unwrap();
    for ini in ["", "[settings]\nAutoHints=on"] {
        let mut desk = Desk::with_ini(ini);
        desk.act(FileAction::Pasted(format!("{:?}", dealt.givens)));
        while !desk.game().is_finished() {
            let steps = desk.game().history().undo_steps().len();
            assert_eq!(desk.take_a_step().game().history().undo_steps().len(), steps + 1);
        }
        assert_eq!(desk.game().position().values(), dealt.solution);
        assert!(!desk.act(TutorAction::More).activity().is_explaining());
    }
}

#[test]
fn a_mistake_comes_first_and_in_stages() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(Command::MarkAll).toggle_mark("r1c4", 6).enter("r9c1", 1).act(TutorAction::More);
    assert_eq!((&*desk.stage_title(), &desk.stage().page.picture), ("A Mistake", &Default::default()));
    desk.act(TutorAction::More).act(TutorAction::More);
    assert_eq!(desk.stage().page.picture.cells, [desk.cell("r9c1")]);
    assert_eq!(desk.act(TutorAction::More).value("r9c1"), 0);
    assert_eq!(desk.take_a_step().marks("r1c4"), "26");
}

#[test]
fn values_that_fit_a_solution_each_but_none_together_are_a_mistake() {
    let mut desk = Desk::playing(&ambiguous());
    assert_eq!(desk.enter("r1c4", 6).enter("r4c5", 7).act(TutorAction::More).stage_title(), "A Mistake");
}

#[test]
fn walk_through_folds_singles_and_leaves_the_game_until_the_player_takes_over() {
    let mut desk = Desk::playing(CLASSIC);
    desk.act(TutorAction::Walk)
        .act(TutorAction::More)
        .act(TutorAction::More)
        .act(TutorAction::More)
        .act(TutorAction::Back);
    let (walk, row) = (desk.walk(), desk.walk().row(0));
    assert_eq!(
        (say(walk.caption()), walk.row_count(), &*say(&row.label), row.hardest),
        ("Step 3 of 51".into(), 2, "51 singles", true)
    );
    assert!(desk.game().is_untouched());
    assert_eq!(desk.act(TutorAction::TakeOver).game().position().empty_cells().count(), 49);
}

#[test]
fn any_valid_instance_counts_and_another_move_does_not() {
    let (mut desk, steps) = Desk::practising(Technique::XWing);
    let cell = desk.game().position().empty_cells().next().unwrap();
    let true_digit = desk.game().known_solution().unwrap().get(cell).unwrap();
    assert!(desk.act(Command::Mark(vec![cell], true_digit)).remark().starts_with("That is not"));
    desk.act(Action::Undo).act(TutorAction::More).act(TutorAction::More);
    assert_eq!(desk.stage_title(), "X-Wing");
    for mark in &steps.last().unwrap().remove {
        desk.act(Command::Mark(vec![mark.cell], mark.digit));
    }
    assert!(desk.remark().ends_with("without the Tutor."));

    let (mut desk, steps) = Desk::practising(Technique::NakedSingle);
    let mark = steps[0].place[0];
    assert!(desk.act(Command::Value(vec![mark.cell], mark.digit)).remark().starts_with("That is it"));
}

#[test]
fn with_several_solutions_it_shows_a_cell_that_can_go_either_way() {
    let mut desk = Desk::playing(&ambiguous());
    let stage = desk.act(TutorAction::More).stage().clone();
    assert!(stage.page.text().contains("can be 6 or 7"), "{}", stage.page.text());
    assert_eq!(stage.page.picture.cells, [desk.cell("r1c4")]);
}
