//! The setter's side: what is known about the givens, and the tools that change them.

use std::time::{Duration, Instant};

use super::jobs::Lane;
use super::{App, BoardAction, Dialog, SetterAction, counted};
use crate::desktop::store::Switch;
use crate::engine::board::{Cell, Digit, Grid, Puzzle, Shape};
use crate::engine::game::{Command, Game, Origin};
use crate::engine::logic::{self, Rated};
use crate::engine::setter::{self, Analysis};
use crate::engine::solver::{self, Found, Verdict};

/// What background work has found out about the givens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    about: Option<Grid>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) rated: Option<Rated>,
    /// Only while it is shown.
    pub(crate) analysis: Option<Analysis>,
}

impl Facts {
    pub(super) fn is_unique(&self) -> bool {
        self.verdict == Some(Verdict::Unique)
    }
}

pub(crate) fn verdict_text(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::None => "No solution",
        Verdict::Unique => "Exactly one solution",
        Verdict::Multiple => "More than one solution",
    }
}

impl App {
    pub(super) fn on_setter(&mut self, action: SetterAction) {
        let cells = self.view.selection().to_vec();
        match action {
            SetterAction::Count => self.count_solutions(true),
            SetterAction::Promote => self.edit_givens(Command::MakeGiven(cells)),
            SetterAction::Degrade => self.edit_givens(Command::MakePlayers(cells)),
            SetterAction::Analyze => self.set_analyzing(!self.analyzing),
            SetterAction::MakeUnique => self.make_unique(),
            SetterAction::MakeMinimal => self.make_minimal(),
            SetterAction::TypeIn => self.start_typing(),
            SetterAction::PlayTyped => {
                self.disposable = true;
                self.begin(Game::new(&self.game.puzzle(), Origin::Imported), None);
                // Typing it in was work, so it is kept even untouched.
                self.game.record.disposable = false;
                self.save_game();
            }
        }
    }

    /// Finds out about the givens anew, if they have changed.
    pub(super) fn follow_givens(&mut self) {
        let givens = self.game.position().givens();
        if self.facts.about.as_ref() == Some(&givens) {
            return;
        }
        let edited = self.facts.about.is_some();
        self.facts = Facts { about: Some(givens.clone()), ..Facts::default() };
        self.jobs.cancel(Lane::Givens);
        self.analyze();
        self.spawn(
            Lane::Facts,
            None,
            move |worker| {
                let found = solver::search(&(&givens).into(), 2, &worker.cancel)?;
                let unique = found.count == 1;
                worker.post(move |app| app.learn(found, edited));
                if unique { logic::rate(&givens, None, &worker.cancel) } else { Ok(None) }
            },
            |app, rated| app.facts.rated = rated,
        );
    }

    fn learn(&mut self, found: Found, edited: bool) {
        let verdict = found.verdict();
        self.facts.verdict = Some(verdict);
        if self.game.known_solution().is_none() && self.game.solution != found.first {
            self.game.solution = found.first;
            self.save_game();
        }
        if self.game.record.typing {
            self.say(verdict_text(verdict));
        } else if edited && verdict == Verdict::None && !self.is_on(Switch::AutoCheck) {
            self.say("With these givens no solution is left");
        }
    }

    fn count_solutions(&mut self, in_dialog: bool) {
        let givens = self.game.position().givens();
        self.spawn(
            Lane::Givens,
            Some("Counting solutions"),
            move |worker| {
                let start = Instant::now();
                Ok((solver::search(&(&givens).into(), 2, &worker.cancel)?, start.elapsed()))
            },
            move |app, (found, time)| {
                let (verdict, time) = (verdict_text(found.verdict()), duration_text(time));
                app.learn(found, false);
                app.say(format!("{verdict} ({time})"));
                if in_dialog {
                    app.tell(verdict, format!("Calculated from the givens alone, in {time}."));
                }
            },
        );
    }

    fn edit_givens(&mut self, command: Command) {
        let before = self.game.position().givens();
        self.play(command);
        let givens = self.game.position().givens();
        if givens != before {
            self.say(format!("The puzzle has {}", counted(givens.filled_count(), "given")));
            if self.is_on(Switch::AutoCheck) {
                self.count_solutions(false);
            }
        }
    }

    pub(super) fn set_analyzing(&mut self, on: bool) {
        self.analyzing = on;
        self.coach = None;
        self.facts.analysis = None;
        self.analyze();
    }

    fn analyze(&mut self) {
        self.jobs.cancel(Lane::Analysis);
        if self.analyzing || self.game.record.typing {
            let (givens, in_full) = (self.game.position().givens(), self.analyzing);
            self.spawn(
                Lane::Analysis,
                self.analyzing.then_some("Analyzing"),
                move |worker| (if in_full { setter::analyze } else { setter::diagnose })(&givens, &worker.cancel),
                |app, analysis| app.facts.analysis = Some(analysis),
            );
        }
    }

    fn make_unique(&mut self) {
        let givens = self.game.position().givens();
        let apply = |app: &mut App, analysis: Analysis| match analysis.verdict {
            Verdict::Unique => app.say("The puzzle is unique already"),
            Verdict::None => app.say("The puzzle has no solution: Analyze shows the givens that clash"),
            Verdict::Multiple => {
                app.play(Command::EditGivens(analysis.add.iter().map(|mark| (mark.cell, Some(mark.digit))).collect()));
                app.say(format!("Added {}: exactly one solution", counted(analysis.add.len(), "given")));
            }
        };
        self.spawn(
            Lane::Givens,
            Some("Making it unique"),
            move |worker| setter::analyze(&givens, &worker.cancel),
            apply,
        );
    }

    fn make_minimal(&mut self) {
        let givens = self.game.position().givens();
        self.spawn(
            Lane::Givens,
            Some("Making it minimal"),
            move |worker| {
                if solver::check(&givens, &worker.cancel)? != Verdict::Unique {
                    return Ok(None);
                }
                let minimal = setter::minimize(&givens, &worker.cancel)?;
                let spare = givens.filled().filter(|&(cell, _)| minimal.get(cell).is_none());
                Ok(Some(spare.map(|(cell, _)| (cell, None)).collect::<Vec<_>>()))
            },
            |app, spare| match spare {
                None => app.say("Only a puzzle with exactly one solution can be made minimal"),
                Some(spare) if spare.is_empty() => app.say("The puzzle is minimal already"),
                Some(spare) => {
                    let removed = counted(spare.len(), "given");
                    app.play(Command::EditGivens(spare));
                    app.say(format!("Removed {removed}: none is spare now"));
                }
            },
        );
    }

    fn start_typing(&mut self) {
        let shape = Shape::with_side(self.settings.size).unwrap_or(Shape::classic());
        let mut game = Game::new(&Puzzle::from_givens(Grid::empty(shape)), Origin::Imported);
        game.record.typing = true;
        self.begin(game, None);
    }

    /// Handles input while givens are typed in. False for input that means the same as in play.
    pub(super) fn type_in(&mut self, action: BoardAction) -> bool {
        let (cursor, count) = (self.view.cursor(), self.game.shape().cell_count());
        let (next, previous) =
            (Cell::new((cursor.index() + 1).min(count - 1)), Cell::new(cursor.index().saturating_sub(1)));
        match action {
            BoardAction::Key(digit, _) | BoardAction::Pad(digit, _) => self.type_given(cursor, Some(digit), next),
            BoardAction::Blank | BoardAction::SwitchMode => self.type_given(cursor, None, next),
            BoardAction::Erase => self.type_given(cursor, None, cursor),
            // The cursor cannot move on from the last cell, so a digit there is the one just typed.
            BoardAction::Backspace if next == cursor && self.game.position()[cursor].given => {
                self.type_given(cursor, None, cursor);
            }
            BoardAction::Backspace => self.type_given(previous, None, previous),
            BoardAction::Enter if self.game.position().givens().filled_count() == 0 => {
                self.say("Type some givens first")
            }
            BoardAction::Enter if self.facts.verdict == Some(Verdict::None) => {
                let answers = vec![("Play Anyway".to_owned(), SetterAction::PlayTyped.into())];
                self.open(Dialog::question(
                    "No Solution",
                    "These givens have no solution. One may be mistyped.",
                    answers,
                ));
            }
            BoardAction::Enter => self.on_setter(SetterAction::PlayTyped),
            BoardAction::RightClick(cell, _) => self.view.select(cell),
            _ => return false,
        }
        true
    }

    fn type_given(&mut self, cell: Cell, value: Option<Digit>, then: Cell) {
        if value.is_some_and(|digit| !self.game.shape().digits().contains(digit)) {
            return;
        }
        self.view.select(then);
        if self.game.position()[cell].value != value {
            let news = self.news.clone();
            self.play(Command::EditGivens(vec![(cell, value)]));
            // The next verdict is a blink away, and an empty line would flicker.
            self.news = news;
        }
    }
}

fn duration_text(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.1} s"),
        seconds if seconds >= 0.01 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{:.3} ms", seconds * 1e3),
    }
}
