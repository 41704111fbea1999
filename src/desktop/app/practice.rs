//! Practice: dealing an exercise in one technique, and telling the player how it stands.

use super::App;
use super::jobs::Lane;
use crate::documents::words::text;
use crate::engine::board::Alphabet;
use crate::engine::game::{Exercise, Game, Judgement, Origin, Outcome, Position};
use crate::engine::logic::{self, CandidateGrid, Technique};
use crate::engine::setter::{self, Dealt};
use crate::engine::solver::{Cancel, Cancelled};

/// A player who makes so many moves after passing is playing the puzzle out, and may want it back.
const PLAYED_ON: usize = 10;

pub(crate) struct Practice {
    pub(crate) technique: Technique,
    /// What the player is told of the moves so far.
    pub(crate) remark: String,
    exercise: Exercise,
    /// While the moves pass: how many there were when they first did.
    passed_at: Option<usize>,
}

/// The game of a practice position: its values and all its marks.
fn game_at(technique: Technique, dealt: &Dealt, state: &CandidateGrid) -> Game {
    let mut position = Position::new(&dealt.givens);
    for cell in state.shape().cells() {
        position[cell].value = state.values().get(cell);
        position[cell].marks = state.candidates(cell);
    }
    let mut game = Game::at(position, Alphabet::default_for(state.shape()));
    game.record.origin = Origin::Practice(technique);
    game.solution = Some(dealt.solution.clone());
    game.complete_imported_marks();
    game
}

impl Practice {
    /// `None` unless the game is an exercise.
    fn of(game: &Game, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let (Origin::Practice(technique), Some(solution)) = (game.level(), game.known_solution().cloned()) else {
            return Ok(None);
        };
        let start = game.start();
        let state = CandidateGrid::new(&start.values(), Some(&start.givens()), &start.candidates(), true);
        let uses = logic::all_steps(&state, Some(technique), cancel)?;
        Ok(Some(Self {
            technique,
            remark: String::new(),
            exercise: Exercise { start, solution, uses },
            passed_at: None,
        }))
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.passed_at.is_some()
    }

    fn judge(&mut self, game: &mut Game) {
        let is_shown = game.record.outcome == Some(Outcome::Shown);
        let (judgement, moves) = (self.exercise.judge(game.position()), game.history().undo_steps().len());
        let passed = judgement == Judgement::Passed && !is_shown;
        self.passed_at = passed.then(|| self.passed_at.unwrap_or(moves));
        game.record.disposable |= self.passed_at.is_some_and(|then| moves < then + PLAYED_ON);
        self.remark = if is_shown { text!("game-practice-shown") } else { self.remark_on(judgement, game) };
    }

    fn remark_on(&self, judgement: Judgement, game: &Game) -> String {
        let (name, symbol) = (|cell| game.shape().cell_name(cell), |digit| game.alphabet().symbol(digit));
        match judgement {
            Judgement::NotBegun if self.exercise.asks_for_value() => text!("game-practice-enter"),
            Judgement::NotBegun => text!("game-practice-strike"),
            Judgement::WrongValue(mark) => {
                text!("game-practice-wrong-value", cell = name(mark.cell), digit = symbol(mark.digit))
            }
            Judgement::WrongStrike(mark) => {
                text!("game-practice-wrong-strike", cell = name(mark.cell), digit = symbol(mark.digit))
            }
            Judgement::Erased(cell) => text!("game-practice-erased", cell = name(cell)),
            Judgement::OtherMove => text!("game-practice-other-move"),
            Judgement::Unfinished(marks) => text!("game-practice-unfinished", count = marks),
            Judgement::Passed if game.record.help.tutor > 0 => text!("game-practice-passed-with-tutor"),
            Judgement::Passed if game.record.help.any() => text!("game-practice-passed-with-help"),
            Judgement::Passed => text!("game-practice-passed"),
        }
    }
}

impl App {
    pub(super) fn practise(&mut self, technique: Technique) {
        self.spawn(
            Lane::Fetch,
            Some("Finding a position"),
            move |worker| {
                let Some((dealt, start)) = setter::practice(technique, setter::random_seed(), &worker.cancel)? else {
                    return Ok(None);
                };
                let game = game_at(technique, &dealt, &start);
                Ok(Practice::of(&game, &worker.cancel)?.map(|practice| (game, practice)))
            },
            move |app, found| {
                let Some((game, practice)) = found else {
                    return app.say(text!("game-practice-none", technique = technique.title()));
                };
                app.begin(game, None);
                app.jobs.cancel(Lane::Fetch);
                app.take_up(Some(practice));
            },
        );
    }

    /// Gives an exercise that was stored its card again.
    pub(super) fn resume_practice(&mut self) {
        if self.game.level().is_practice() {
            let game = self.game.clone();
            self.spawn(
                Lane::Fetch,
                Some("Finding a position"),
                move |worker| Practice::of(&game, &worker.cancel),
                Self::take_up,
            );
        }
    }

    fn take_up(&mut self, practice: Option<Practice>) {
        let was_disposable = self.game.record.disposable;
        self.practice = practice;
        self.judge_practice();
        // One that was played on after it was passed stays worth keeping.
        if let Some(practice) = self.practice.as_mut().filter(|practice| practice.is_passed() && !was_disposable) {
            (practice.passed_at, self.game.record.disposable) = (Some(0), false);
        }
    }

    pub(super) fn practise_again(&mut self) {
        if let Some(technique) = self.practice.as_ref().map(|practice| practice.technique) {
            self.practise(technique);
        }
    }

    pub(super) fn judge_practice(&mut self) {
        if let Some(practice) = &mut self.practice {
            practice.judge(&mut self.game);
        }
    }
}
