//! Practice: a position in which one technique is the way on. Any instance of it that the player makes counts.

use super::App;
use super::jobs::Lane;
use crate::documents::words::say;
use crate::engine::board::{Alphabet, Mark};
use crate::engine::game::{Game, Origin, Position};
use crate::engine::logic::{self, CandidateGrid, Step, Technique};
use crate::engine::setter::{self, Dealt};

pub(crate) struct Practice {
    pub(crate) technique: Technique,
    pub(crate) solved: bool,
    /// What the player is told of the moves so far.
    pub(crate) remark: String,
    start: CandidateGrid,
    instances: Vec<Step>,
}

/// The game of a practice position: its values and all its marks.
fn game_at(dealt: &Dealt, state: &CandidateGrid) -> Game {
    let mut position = Position::new(&dealt.givens);
    for cell in state.shape().cells() {
        position[cell].value = state.values().get(cell);
        position[cell].marks = state.candidates(cell);
        position[cell].struck = state.values().allowed(cell) - state.candidates(cell);
    }
    let mut game = Game::at(position, Alphabet::default_for(state.shape()));
    game.record.origin = Origin::User;
    game.solution = Some(dealt.solution.clone());
    game
}

impl Practice {
    fn task(&self) -> String {
        let places = self.instances.iter().any(|step| !step.place.is_empty());
        let how = if places {
            "enter the value that it gives"
        } else {
            "strike the marks that it rules out, with Shift and the digit"
        };
        format!("Find it on this board, and {how}.")
    }

    /// Goes by the values entered if there are any, since they take marks with them; else by the marks struck.
    fn judge(&mut self, position: &Position, helped: bool) {
        let open = || position.shape().cells().filter(|&cell| self.start.values().get(cell).is_none());
        let placed: Vec<Mark> = open().filter_map(|cell| Some(Mark::new(cell, position[cell].value?))).collect();
        let lost =
            |cell| (self.start.candidates(cell) - position[cell].marks).iter().map(move |digit| Mark::new(cell, digit));
        let struck: Vec<Mark> = open().flat_map(lost).collect();
        let left_to_do = |step: &Step| {
            let places = placed.iter().any(|mark| step.place.contains(mark));
            let strikes = placed.is_empty() && struck.iter().all(|mark| step.remove.contains(mark));
            let left = step.remove.iter().filter(|mark| !struck.contains(mark)).count();
            let done = places || (left == 0 && !step.remove.is_empty());
            if done { Some(0) } else { (strikes && left > 0).then_some(left) }
        };
        let left = self.instances.iter().filter_map(left_to_do).min();
        self.solved = left == Some(0);
        self.remark = match left {
            Some(0) if helped => "That is it. Now try another without the Tutor.".to_owned(),
            Some(0) => "That is it. Well found!".to_owned(),
            _ if placed.is_empty() && struck.is_empty() => self.task(),
            Some(left) => format!("Right so far. It rules out {}.", super::counted(left, "more mark")),
            None => "That is not what this technique gives here. Undo it, or ask the Tutor.".to_owned(),
        };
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
                let instances = logic::all_steps(&start, Some(technique), &worker.cancel)?;
                let game = game_at(&dealt, &start);
                Ok(Some((game, Practice { technique, solved: false, remark: String::new(), start, instances })))
            },
            move |app, found| {
                let Some((game, practice)) = found else {
                    return app.say(format!("There is no position to practise {}", say(technique.title())));
                };
                // One exercise after another should not bury the recent games.
                app.disposable |= app.practice.is_some() && app.game.history().undo_steps().len() < 10;
                app.begin(game, None);
                app.practice = Some(practice);
                app.judge_practice();
            },
        );
    }

    pub(super) fn practise_again(&mut self) {
        if let Some(technique) = self.practice.as_ref().map(|practice| practice.technique) {
            self.practise(technique);
        }
    }

    pub(super) fn judge_practice(&mut self) {
        if let Some(practice) = self.practice.as_mut().filter(|practice| !practice.solved) {
            practice.judge(self.game.position(), self.game.record.help.tutor > 0);
        }
    }
}
