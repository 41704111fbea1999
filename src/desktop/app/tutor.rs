//! The Tutor: each press reveals one more stage, and the last makes the move.

use super::advice::{self, Advice};
use super::jobs::Lane;
use super::{App, Stage, TutorAction, Walk};
use crate::desktop::store::Tip;
use crate::engine::board::{Cell, DigitSet};
use crate::engine::logic::Technique;

/// What is being explained on the board.
pub(crate) enum Coach {
    /// Counts the presses that came before the answer.
    Thinking(usize),
    Tutor(Tutoring),
    Walk(Box<Walk>),
}

pub(crate) struct Tutoring {
    advice: Advice,
    pub(crate) index: usize,
}

impl Tutoring {
    pub(crate) fn stage(&self) -> &Stage {
        &self.advice.stages[self.index]
    }

    pub(crate) fn stage_count(&self) -> usize {
        self.advice.stages.len()
    }

    /// Whether there is a move to make after the last stage.
    pub(crate) fn has_move(&self) -> bool {
        self.advice.command.is_some()
    }

    /// Once its name has been revealed.
    pub(crate) fn technique(&self) -> Option<Technique> {
        self.advice.technique.filter(|_| self.index > 0)
    }

    /// The marks to show in place of the player's.
    pub(crate) fn marks(&self) -> &[(Cell, DigitSet)] {
        if self.stage().with_marks { &self.advice.marks } else { &[] }
    }
}

impl App {
    pub(super) fn on_tutor(&mut self, action: TutorAction) {
        if self.game.record.typing {
            return self.say("Press Enter to play the puzzle first");
        }
        if matches!(self.coach, Some(Coach::Thinking(_))) && !self.jobs.is_running(Lane::Position) {
            self.coach = None;
        }
        match (action, &mut self.coach) {
            (TutorAction::More, None) if self.game.position().is_solved() => self.say("Nothing is left to find"),
            (TutorAction::More, None) => self.consult(),
            (TutorAction::More, Some(Coach::Thinking(presses))) => *presses += 1,
            (TutorAction::More, Some(Coach::Tutor(_))) => self.reveal(),
            (TutorAction::Back, Some(Coach::Tutor(tutoring))) => tutoring.index = tutoring.index.saturating_sub(1),
            (TutorAction::More, Some(Coach::Walk(walk))) => walk.turn(true),
            (TutorAction::Back, Some(Coach::Walk(walk))) => walk.turn(false),
            (TutorAction::WalkToRow(row), Some(Coach::Walk(walk))) => walk.go_to_row(row),
            (TutorAction::TakeOver, Some(Coach::Walk(walk))) => {
                let command = walk.take_over();
                self.play(command);
                self.coach = None;
            }
            (TutorAction::Walk, _) => self.walk_through(),
            (TutorAction::PractiseAgain, _) => self.practise_again(),
            _ => {}
        }
    }

    fn consult(&mut self) {
        self.settings.tips_used.insert(Tip::Tutor);
        self.clock.started = true;
        self.set_analyzing(false);
        self.coach = Some(Coach::Thinking(0));
        let (position, alphabet) = (self.game.position().clone(), self.game.alphabet());
        let wanted = self.practice.as_ref().filter(|practice| !practice.is_passed()).map(|practice| practice.technique);
        self.spawn(
            Lane::Position,
            Some("The Tutor is thinking"),
            move |worker| advice::advise(&position, alphabet, wanted, &worker.cancel),
            |app, advice| {
                let Some(Coach::Thinking(presses)) = app.coach else { return };
                if advice.is_help() {
                    app.count_help(|help| &mut help.tutor);
                }
                app.say("");
                app.coach = Some(Coach::Tutor(Tutoring { advice, index: 0 }));
                (0..presses).for_each(|_| app.on_tutor(TutorAction::More));
            },
        );
    }

    fn reveal(&mut self) {
        let Some(Coach::Tutor(tutoring)) = &mut self.coach else { return };
        if tutoring.index + 1 < tutoring.stage_count() {
            tutoring.index += 1;
            return;
        }
        let (command, title) = (tutoring.advice.command.take(), tutoring.technique().map(Technique::title));
        self.coach = None;
        if let Some(command) = command {
            self.play(command);
            if self.news.is_empty() {
                self.say(
                    title.map_or("Mended".to_owned(), |title| {
                        format!("Applied: {}", crate::documents::words::say(title))
                    }),
                );
            }
        }
    }
}
