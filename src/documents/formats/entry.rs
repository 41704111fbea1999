//! One puzzle as it was read.

use crate::engine::board::{Candidates, Puzzle};
use crate::engine::game::{Game, Origin};
use crate::engine::message::{Message, messages};

messages! {
    /// What the text of an entry looked like.
    #[derive(Copy)]
    pub(crate) enum Kind {
        Line = "format-read-line",
        Rows = "format-read-rows",
        Grid = "format-read-grid",
        Marks = "format-read-marks",
        Sukaku = "format-read-sukaku",
        Hodoku = "format-read-hodoku",
        Sadman = "format-read-sadman",
        Csv = "format-read-csv",
        Range = "format-read-range",
        Json = "format-read-json",
        Ipuz = "format-read-ipuz",
        Gnome = "format-read-gnome",
        OpenSudoku = "format-read-opensudoku",
        KSudoku = "format-read-ksudoku",
        Solo = "format-read-solo",
        Link = "format-read-link",
        Su = "format-read-su",
    }
}

/// A puzzle, and whatever else its text held. Small, as a collection keeps a million of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    puzzle: Puzzle,
    line: usize,
    pub(super) kind: Kind,
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Extras {
    game: Option<Game>,
    binding: Option<Candidates>,
    warnings: Vec<Message>,
    note: Option<String>,
    partial: bool,
}

impl Entry {
    pub(super) fn new(puzzle: Puzzle, kind: Kind) -> Self {
        Self { puzzle, line: 1, kind, extras: None }
    }

    pub(super) fn from_game(game: Game, kind: Kind) -> Self {
        let mut entry = Self::new(game.puzzle(), kind);
        entry.extras().game = Some(game);
        entry
    }

    fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    pub(super) fn bound_by(mut self, marks: Candidates) -> Self {
        self.extras().binding = Some(marks);
        self
    }

    pub(super) fn noted(mut self, note: &str) -> Self {
        if !note.trim().is_empty() {
            self.extras().note = Some(note.trim().to_owned());
        }
        self
    }

    pub(super) fn warned(mut self, warning: impl Into<Message>) -> Self {
        self.extras().warnings.push(warning.into());
        self
    }

    /// Says that the file holds more than was read.
    pub(super) fn partial(mut self, warning: impl Into<Message>) -> Self {
        self.extras().partial = true;
        self.warned(warning)
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The digits that each cell may take, where the format's marks are part of the question.
    pub(crate) fn binding(&self) -> Option<&Candidates> {
        self.extras.as_ref()?.binding.as_ref()
    }

    /// The givens with the player's values, marks and history, as far as the format has them.
    pub(crate) fn into_game(self) -> Game {
        self.extras.and_then(|extras| extras.game).unwrap_or_else(|| Game::new(&self.puzzle, Origin::Imported))
    }

    /// The line of the input where the entry starts, from 1.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn format_name(&self) -> Message {
        self.kind.into()
    }

    /// Whether it came a row to a line, so that its solution should too.
    pub(crate) fn is_block(&self) -> bool {
        matches!(self.kind, Kind::Rows | Kind::Grid | Kind::Marks | Kind::Sadman | Kind::Range)
    }

    pub(crate) fn is_su(&self) -> bool {
        self.kind == Kind::Su
    }

    pub(crate) fn warnings(&self) -> &[Message] {
        self.extras.as_ref().map_or(&[], |extras| &extras.warnings)
    }

    /// Whether the file holds more than was read, so that it must not be overwritten unasked.
    pub(crate) fn is_partial(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.partial)
    }

    /// A title or a ruleset to show.
    pub(crate) fn note(&self) -> Option<&str> {
        self.extras.as_ref()?.note.as_deref()
    }
}
