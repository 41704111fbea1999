//! The jobs that search the player's position: Check Game, Show Solution, Spoil and Back to Last Correct.

use crate::desktop::app::services::{JobKind, Request, Services};
use crate::documents::words::message;
use crate::engine::board::{Cell, Grid, Mark};
use crate::engine::game::{Command, Game};
use crate::engine::solver::{self, Cancel, Cancelled};

pub(crate) enum PositionResult {
    Solution(Reveal, Option<Grid>),
    /// The known rules do not settle the solution, and the setter gave none.
    Unknowable,
    Checked {
        is_dead_end: bool,
    },
    /// To the last position that has a solution, if any has.
    StepsBack(Option<usize>),
}

/// How much of a solution is to go on the board.
#[derive(Clone, Copy)]
pub(crate) enum Reveal {
    All,
    Cell(Cell),
}

impl Reveal {
    pub(super) fn request(self, solution: Grid, services: &mut Services) {
        match self {
            Self::All => services.ask(Command::ShowSolution(solution)),
            Self::Cell(cell) => {
                services.request(Request::Select(cell));
                solution.get(cell).into_iter().for_each(|digit| services.ask(Command::Spoil(Mark::new(cell, digit))));
            }
        }
    }
}

/// Reveals a solution, one that agrees with the player's values if any does.
pub(super) fn reveal(what: Reveal, game: &Game, is_unique: bool, services: &mut Services) {
    let (values, givens, known) = (game.position().values(), game.position().givens(), game.known_solution().cloned());
    let is_unread = game.rules().has_unread_rules();
    let will_do = |known: &Grid| is_unique || (!is_unread && known.extends(&values));
    if let Some(solution) = game.position().published_solution().or(known.clone().filter(will_do)) {
        return what.request(solution, services);
    }
    services.jobs.start(JobKind::Position, Some(message!("job-solving")), move |job| {
        if is_unread {
            let found = solver::search(&(&givens).into(), 2, &job.cancel)?;
            let is_settled = found.count == 1;
            return Ok(if is_settled {
                PositionResult::Solution(what, found.first)
            } else {
                PositionResult::Unknowable
            });
        }
        let solution = match solver::solve(&values, &job.cancel)? {
            None => completion(&givens, known, &job.cancel)?,
            agreeing => agreeing,
        };
        Ok(PositionResult::Solution(what, solution))
    });
}

pub(super) fn look_for_dead_end(game: &Game, services: &mut Services) {
    let position = game.position();
    if position.conflicts().is_empty() && position.empty_cells().next().is_some() {
        let game = game.clone();
        services.jobs.start(JobKind::Position, Some(message!("job-checking")), move |job| {
            Ok(PositionResult::Checked { is_dead_end: !can_be_won(&game, &job.cancel)? })
        });
    }
}

pub(super) fn look_back(game: &Game, is_unique: bool, services: &mut Services) {
    let game = game.clone();
    services.jobs.start(JobKind::Position, Some(message!("job-looking-back")), move |job| {
        steps_back(game, is_unique, &job.cancel).map(PositionResult::StepsBack)
    });
}

fn steps_back(mut game: Game, is_unique: bool, cancel: &Cancel) -> Result<Option<usize>, Cancelled> {
    let (givens, mut hopeless) = (game.position().givens(), None);
    for steps in 0_usize.. {
        cancel.poll()?;
        let (values, known) = (game.position().values(), game.known_solution().cloned());
        // No search is needed where the values hold a hopeless position, or differ from the only solution.
        let doomed = hopeless.as_ref().is_some_and(|hopeless| values.extends(hopeless))
            || (is_unique && values.extends(&givens) && known.as_ref().is_some_and(|known| !known.extends(&values)));
        if !doomed && can_be_won(&game, cancel)? {
            return Ok(Some(steps));
        }
        hopeless = Some(values);
        if game.undo().is_none() {
            break;
        }
    }
    Ok(None)
}

fn can_be_won(game: &Game, cancel: &Cancel) -> Result<bool, Cancelled> {
    let values = game.position().values();
    match game.position().published_solution() {
        Some(solution) => Ok(solution.extends(&values)),
        None => Ok(completion(&values, game.known_solution().cloned(), cancel)?.is_some()),
    }
}

/// A solution that keeps `values`: the known one if it does.
fn completion(values: &Grid, known: Option<Grid>, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    match known.filter(|known| known.extends(values)) {
        Some(known) => Ok(Some(known)),
        None => solver::solve(values, cancel),
    }
}
