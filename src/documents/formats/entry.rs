//! One puzzle as it was read.

use crate::engine::board::{Candidates, Puzzle};
use crate::engine::game::{Game, Origin};

/// What the text of an entry looked like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Line,
    Rows,
    Grid,
    Marks,
    Sukaku,
    Hodoku,
    Sadman,
    Csv,
    Range,
    Json,
    Ipuz,
    Gnome,
    OpenSudoku,
    KSudoku,
    Solo,
    Link,
    Su,
}

/// A puzzle, and whatever else its text held. Small, as a collection keeps a million of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    puzzle: Puzzle,
    line: usize,
    kind: Kind,
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Extras {
    game: Option<Game>,
    binding: Option<Candidates>,
    warnings: Vec<String>,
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

    pub(super) fn at_line(mut self, line: usize) -> Self {
        self.line = line;
        self
    }

    pub(super) fn bound_by(mut self, marks: Candidates) -> Self {
        self.extras().binding = Some(marks);
        self
    }

    pub(super) fn noted(mut self, note: Option<&str>) -> Self {
        if let Some(note) = note.map(str::trim).filter(|note| !note.is_empty()) {
            self.extras().note = Some(note.to_owned());
        }
        self
    }

    pub(super) fn warned(mut self, warning: String) -> Self {
        self.extras().warnings.push(warning);
        self
    }

    /// Says that the file holds more than was read.
    pub(super) fn partial(mut self, warning: String) -> Self {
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

    /// For the user's eyes.
    pub(crate) fn format_name(&self) -> &'static str {
        match self.kind {
            Kind::Line => "Line",
            Kind::Rows => "Rows",
            Kind::Grid => "Grid",
            Kind::Marks => "Pencil marks",
            Kind::Sukaku => "Sukaku",
            Kind::Hodoku => "HoDoKu library",
            Kind::Sadman => "SadMan Sudoku",
            Kind::Csv => "CSV",
            Kind::Range => "Spreadsheet range",
            Kind::Json => "JSON or array",
            Kind::Ipuz => "ipuz",
            Kind::Gnome => "GNOME Sudoku save",
            Kind::OpenSudoku => "OpenSudoku",
            Kind::KSudoku => "KSudoku",
            Kind::Solo => "Solo",
            Kind::Link => "Link",
            Kind::Su => "Saved game",
        }
    }

    /// Whether it came a row to a line, so that its solution should too.
    pub(crate) fn is_block(&self) -> bool {
        matches!(self.kind, Kind::Rows | Kind::Grid | Kind::Marks | Kind::Sadman | Kind::Range)
    }

    pub(super) fn is_plain_block(&self) -> bool {
        matches!(self.kind, Kind::Rows | Kind::Grid)
    }

    pub(super) fn is_line(&self) -> bool {
        self.kind == Kind::Line
    }

    pub(crate) fn is_su(&self) -> bool {
        self.kind == Kind::Su
    }

    pub(crate) fn warnings(&self) -> &[String] {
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
