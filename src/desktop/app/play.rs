//! Running commands on the game, and all that follows a change: news, sound, the win and the save.

use super::jobs::Lane;
use super::{App, Effect, Tone, clock_text, counted};
use crate::desktop::store::{Event, Switch, Tip};
use crate::documents::words::{say, text};
use crate::engine::board::{Cell, Digit, Grid, Mark};
use crate::engine::game::{Command, Help, Move, Outcome, Position};
use crate::engine::setter::random_seed;
use crate::engine::solver::{self, Cancel, Cancelled};

impl App {
    pub(super) fn play(&mut self, command: Command) {
        self.clock.started |= !matches!(command, Command::EditGivens(_));
        let (before, was_running) = (self.game.position().clone(), self.game.record.outcome.is_none());
        let standing = (!self.game.is_untouched()).then(|| Event::of(&self.game));
        let changed = match self.game.apply(&command, self.auto()) {
            Ok(changed) => changed,
            Err(refusal) => return self.say(say(refusal)),
        };
        self.say(self.news_of(&command, &before, changed));
        if changed {
            self.use_tip(&command);
            self.changed();
            self.sound_for(&command, &before);
            let won = was_running && self.game.record.outcome == Some(Outcome::Won);
            self.report_standing(standing);
            if won {
                self.say(format!("Solved in {}", clock_text(self.game.record.seconds)));
            }
        }
        if command == Command::Check {
            self.look_for_dead_end();
        }
    }

    /// To be called after every change of the position.
    pub(super) fn changed(&mut self) {
        self.jobs.cancel(Lane::Position);
        self.coach = None;
        self.won_at = None;
        self.disposable = false;
        self.judge_practice();
        // A restart sets the clock back, and the higher of two readings is the one that is believed.
        if self.game.record.earlier.is_some() {
            self.note_clock();
        }
        self.save_game();
        self.follow_givens();
    }

    /// Tells the statistics how the game stands, unless that is as `before`.
    fn report_standing(&mut self, before: Option<Event>) {
        let (game, standing) = (&self.game, Event::of(&self.game));
        let counts = !game.record.typing && !game.is_edited() && !game.record.origin.is_practice();
        if counts && before.as_ref() != Some(&standing) {
            self.count_event(standing);
        }
    }

    fn use_tip(&mut self, command: &Command) {
        self.settings.tips_used.extend(match command {
            Command::Value(..) => Some(Tip::Value),
            Command::Mark(..) => Some(Tip::Mark),
            _ => None,
        });
    }

    fn sound_for(&mut self, command: &Command, before: &Position) {
        let (position, cursor) = (self.game.position(), self.view.cursor());
        let entered = position.shape().cells().find(|&cell| before[cell].value != position[cell].value);
        let tone = match (command, entered.and_then(|cell| Some((cell, position[cell].value?)))) {
            (Command::ShowSolution(_), _) | (_, None) => return,
            _ if position.is_solved() => Tone::Win,
            (_, Some((cell, _))) if self.is_on(Switch::Conflicts) && position.values().clashes(cell) => Tone::Conflict,
            (_, Some((_, digit))) => Tone::Entry(digit),
        };
        if tone == Tone::Win {
            self.won_at = Some((self.now, cursor));
        }
        if self.is_on(Switch::Sound) {
            self.effects.push(Effect::Play(tone));
        }
    }

    fn news_of(&self, command: &Command, before: &Position, changed: bool) -> String {
        let (position, shape) = (self.game.position(), self.game.shape());
        let filled = before.empty_cells().count().saturating_sub(position.empty_cells().count());
        match command {
            Command::Check => self.standing(),
            Command::Value(cells, _) if filled > cells.len() => {
                format!("Promoted {}", counted(filled - cells.len(), "unique hint"))
            }
            Command::PromoteUnique => format!("Promoted {}", counted(filled, "unique hint")),
            Command::ShowUnique => match position.unique_marks().sets().iter().filter(|set| !set.is_empty()).count() {
                0 => "No hint is unique".to_owned(),
                cells => format!("{} with a unique hint", counted(cells, "cell")),
            },
            Command::Spoil(mark) => format!("{} is {}", shape.cell_name(mark.cell), self.symbol(mark.digit)),
            Command::Value(cells, digit) | Command::Mark(cells, digit) | Command::Note(cells, digit) => {
                self.news_of_unseen(cells, *digit, before).unwrap_or_default()
            }
            _ if !changed => "There was nothing to change".to_owned(),
            Command::StrikeFromPeers(_) => text!("game-marks-updated"),
            Command::Restart => "Restarted. Undo brings your game back".to_owned(),
            Command::ShowSolution(_) => "This is a solution. Undo brings your game back".to_owned(),
            Command::MarkAll => "Every empty cell has its hints".to_owned(),
            Command::RemoveMarks => "Hints removed".to_owned(),
            Command::RemoveTints => "Background colors removed".to_owned(),
            Command::ClearPaint => "Paint cleared".to_owned(),
            _ => String::new(),
        }
    }

    /// Says what became of a mark or note that was toggled only where it is not drawn.
    fn news_of_unseen(&self, cells: &[Cell], digit: Digit, before: &Position) -> Option<String> {
        let (position, rules) = (self.game.position(), self.game.rules());
        let pencil = |position: &Position, cell: Cell| (position[cell].marks, position[cell].notes);
        let (drawn_before, drawn) = (self.as_drawn(before), self.as_drawn(position));
        if before.values() != position.values()
            || cells.iter().any(|&at| pencil(&drawn_before, at) != pencil(&drawn, at))
        {
            return None;
        }
        let &cell = cells.iter().find(|&&cell| pencil(before, cell) != pencil(position, cell))?;
        Some(match rules.peers(cell).iter().find(|&&peer| position[peer].value == Some(digit)) {
            Some(&peer) => text!("game-ruled-out", digit = self.symbol(digit), peer = rules.cell_name(peer)),
            None => text!("game-not-permitted", digit = self.symbol(digit)),
        })
    }

    /// What Check Game says before any search.
    fn standing(&self) -> String {
        let position = self.game.position();
        match (position.conflicts().len(), position.empty_cells().count()) {
            (0, 0) => "Solved: every row, column and box is right".to_owned(),
            (0, left) => format!("No conflicts, {} to go", counted(left, "cell")),
            (conflicts, _) => format!("{} in conflict", counted(conflicts, "cell")),
        }
    }

    fn look_for_dead_end(&mut self) {
        let position = self.game.position();
        if position.conflicts().is_empty() && !position.is_solved() {
            let (values, known) = (position.values(), self.game.known_solution().cloned());
            self.spawn(
                Lane::Position,
                Some("Checking"),
                move |worker| completion(&values, known, &worker.cancel),
                |app, solution| {
                    if solution.is_none() {
                        app.count_help(|help| &mut help.checked);
                        app.say("Nothing clashes, but no solution is left. Ctrl+B goes back");
                    }
                },
            );
        }
    }

    pub(super) fn retrace(&mut self, forwards: bool) {
        let step = if forwards { self.game.redo() } else { self.game.undo() };
        let Some(step) = step else {
            return self.say(if forwards { "Nothing to redo" } else { "Nothing to undo" });
        };
        self.clock.started = true;
        self.say("");
        if let Some(cell) = subject_of(&step) {
            self.view.select(cell);
        }
        self.changed();
    }

    /// Calls `then` with a solution, one that agrees with the player's values if any does.
    fn with_solution(&mut self, then: impl FnOnce(&mut App, Grid) + Send + 'static) {
        let (position, known) = (self.game.position(), self.game.known_solution().cloned());
        let (values, givens) = (position.values(), position.givens());
        if let Some(solution) = known.clone().filter(|known| self.facts.is_unique() || known.extends(&values)) {
            return then(self, solution);
        }
        self.spawn(
            Lane::Position,
            Some("Solving"),
            move |worker| match solver::solve(&values, &worker.cancel)? {
                Some(solution) => Ok(Some(solution)),
                None => completion(&givens, known, &worker.cancel),
            },
            |app, solution| match solution {
                Some(solution) => then(app, solution),
                None => app.tell(
                    "No Solution",
                    "This puzzle has no solution. Unique Puzzle › Analyze shows the givens that clash.",
                ),
            },
        );
    }

    pub(super) fn show_solution(&mut self) {
        self.with_solution(|app, solution| app.play(Command::ShowSolution(solution)));
    }

    pub(super) fn spoil(&mut self) {
        let empty: Vec<Cell> = self.game.position().empty_cells().collect();
        if empty.is_empty() {
            return self.say("No cell is empty");
        }
        let cell = empty[(random_seed() % empty.len() as u64) as usize];
        self.with_solution(move |app, solution| {
            if let Some(digit) = solution.get(cell) {
                app.view.select(cell);
                app.play(Command::Spoil(Mark::new(cell, digit)));
            }
        });
    }

    pub(super) fn back_to_correct(&mut self) {
        let (mut game, unique) = (self.game.clone(), self.facts.is_unique());
        let mut steps_back = move |cancel: &Cancel| {
            let (givens, mut hopeless) = (game.position().givens(), None);
            for steps in 0_usize.. {
                cancel.poll()?;
                let (values, known) = (game.position().values(), game.known_solution().cloned());
                let doomed = hopeless.as_ref().is_some_and(|hopeless| values.extends(hopeless))
                    || (unique
                        && values.extends(&givens)
                        && known.as_ref().is_some_and(|known| !known.extends(&values)));
                if !doomed && completion(&values, known, cancel)?.is_some() {
                    return Ok(Some(steps));
                }
                hopeless = Some(values);
                if game.undo().is_none() {
                    break;
                }
            }
            Ok(None)
        };
        self.spawn(Lane::Position, Some("Looking back"), move |worker| steps_back(&worker.cancel), Self::go_back);
    }

    fn go_back(&mut self, steps: Option<usize>) {
        match steps {
            None => {
                self.count_help(|help| &mut help.checked);
                self.say("No earlier position has a solution");
            }
            Some(0) => self.say("This position still has a solution"),
            Some(steps) => {
                self.count_help(|help| &mut help.rewound);
                (0..steps).for_each(|_| drop(self.game.undo()));
                self.changed();
                self.say(format!("Went back {}. Redo returns", counted(steps, "step")));
            }
        }
    }

    /// Counts help that changes no cell, and saves it at once.
    pub(super) fn count_help(&mut self, kind: fn(&mut Help) -> &mut u32) {
        let standing = Event::of(&self.game);
        self.game.record.count_help(kind, 1);
        self.report_standing(Some(standing));
        self.save_game();
    }
}

/// A solution that keeps `values`: the known one if it does.
fn completion(values: &Grid, known: Option<Grid>, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    match known.filter(|known| known.extends(values)) {
        Some(known) => Ok(Some(known)),
        None => solver::solve(values, cancel),
    }
}

/// The cell that a step is about, if it is about one.
fn subject_of(step: &Move) -> Option<Cell> {
    let mut revalued = step.iter().filter(|change| change.before.value != change.after.value);
    match (revalued.next(), revalued.next(), &step[..]) {
        (Some(change), None, _) | (None, _, [change]) => Some(change.cell),
        _ => None,
    }
}
