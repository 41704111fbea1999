//! Every rule of play. No clock, randomness, search or I/O.

mod auto;
mod command;
mod history;
mod marks;
mod paint;
mod position;
mod record;
#[cfg(test)]
mod tests;

pub(crate) use auto::Auto;
pub(crate) use command::{Command, Refusal};
pub(crate) use history::{Change, History, Move};
pub(crate) use paint::{Discs, Paint, Paints, Tint};
pub(crate) use position::{CellState, Position};
pub(crate) use record::{Daily, Help, Origin, Outcome, Record};

use crate::engine::board::{Alphabet, Grid, Puzzle, Shape};

/// A puzzle being played: all that a `.su` file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    position: Position,
    history: History,
    alphabet: Alphabet,
    /// A solution of the givens, once one is known.
    pub(crate) solution: Option<Grid>,
    pub(crate) record: Record,
}

impl Game {
    pub(crate) fn new(puzzle: &Puzzle, origin: Origin) -> Self {
        let mut game = Self::at(Position::new(puzzle.givens()), puzzle.alphabet());
        game.record.origin = origin;
        game
    }

    /// An imported game with no history.
    pub(crate) fn at(position: Position, alphabet: Alphabet) -> Self {
        Self { position, history: History::default(), alphabet, solution: None, record: Record::default() }
    }

    /// Takes a stored history, unless its steps do not lead to and from this position.
    pub(crate) fn adopt(&mut self, history: History) -> bool {
        let fits = history.fits(&self.position);
        if fits {
            self.history = history;
        }
        fits
    }

    /// Gives a game that nobody has played the marks and tints of the Auto settings, as no undo step.
    pub(crate) fn prepare(&mut self, auto: Auto) {
        if auto >= Auto::Marks && self.is_untouched() && !self.record.typing {
            let unmarked: Vec<_> =
                self.position.empty_cells().filter(|&cell| self.position[cell].marks.is_empty()).collect();
            self.position.mark_afresh(&unmarked);
            // Marks that an imported position lacks were struck by its player.
            let values = self.position.values();
            for cell in self.shape().cells().filter(|&cell| values.get(cell).is_none()) {
                self.position[cell].struck = values.allowed(cell) - self.position[cell].marks;
            }
            if auto >= Auto::Unique {
                self.position.tint_unique();
            }
        }
    }

    /// Runs a command and all that `auto` adds to it, as one undo step. False if nothing changed.
    pub(crate) fn apply(&mut self, command: &Command, auto: Auto) -> Result<bool, Refusal> {
        let mut next = self.position.clone();
        next.run(command)?;
        let promoted = next.settle(&self.position, command, if self.record.typing { Auto::Off } else { auto });
        let changed = self.history.record(&self.position, &next);
        if changed && self.record.outcome.is_none() {
            self.record.note(command, promoted, next.is_solved() && !self.position.is_solved());
        }
        self.position = next;
        Ok(changed)
    }

    /// Returns the step that was taken back.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        self.history.undo(&mut self.position)
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        self.history.redo(&mut self.position)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.history.undo_steps().is_empty() && self.history.redo_steps().is_empty()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.record.outcome.is_some() && self.position.is_solved()
    }

    /// Whether the givens were changed since the game began.
    pub(crate) fn is_edited(&self) -> bool {
        self.history.edits_givens()
    }

    /// Which daily puzzle it is, while its givens are that puzzle's.
    pub(crate) fn daily(&self) -> Option<Daily> {
        self.record.daily.filter(|_| !self.is_edited())
    }

    /// A light copy that looks the same.
    pub(crate) fn without_history(&self) -> Self {
        let record = Record { origin: self.level(), daily: self.daily(), ..self.record.clone() };
        Self { record, ..Self::at(self.position.clone(), self.alphabet) }
    }

    /// The stored solution, if it still fits the givens.
    pub(crate) fn known_solution(&self) -> Option<&Grid> {
        self.solution.as_ref().filter(|solution| solution.extends(&self.position.givens()))
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.position.shape()
    }

    pub(crate) fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The givens as they stand.
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.position.givens(), self.alphabet)
    }

    /// The level to show: a puzzle whose givens were edited is the user's, until that is undone.
    pub(crate) fn level(&self) -> Origin {
        if self.is_edited() { Origin::User } else { self.record.origin }
    }
}
