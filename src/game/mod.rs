//! Every rule of play. No clock, randomness, search or I/O.

mod history;
mod paint;
mod position;
mod record;

pub(crate) use history::{Change, History, Move};
pub(crate) use paint::{Discs, Paint, Paints, Tint};
pub(crate) use position::{CellState, Position};
pub(crate) use record::{Daily, Help, Origin, Outcome, Record};

use crate::board::{Alphabet, Grid, Puzzle, Shape};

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
        if self.history.edits_givens() { Origin::User } else { self.record.origin }
    }
}
