//! What a sheet shows of a game.

use crate::engine::game::{Game, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Content {
    /// The givens.
    #[default]
    Puzzle,
    /// The givens, and every digit in each other cell, to strike through.
    Hints,
    /// The givens, and the player's values and marks.
    Game,
}

impl Content {
    pub(crate) const ALL: [Self; 3] = [Self::Puzzle, Self::Hints, Self::Game];

    /// The name on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Hints => "hints",
            Self::Game => "game",
        }
    }

    /// The cells as they are printed. Colours stay on the screen.
    pub(super) fn of(self, game: &Game) -> Position {
        let mut shown = Position::new(&game.position().givens());
        for cell in game.shape().cells() {
            let (state, played) = (&mut shown[cell], game.position()[cell]);
            match self {
                Self::Puzzle => {}
                Self::Hints => state.marks = game.shape().digits(),
                Self::Game => (state.value, state.marks, state.notes) = (played.value, played.marks, played.notes),
            }
        }
        shown
    }
}

pub(super) fn has_marks(position: &Position) -> bool {
    position.empty_cells().any(|cell| !position[cell].marks.is_empty())
}

/// A user's text as one line, free of what would steer a printer or break a file.
pub(super) fn one_line(text: &str) -> String {
    let breaks = |each: char| each.is_whitespace() || each.is_control() || matches!(each, '\u{fffe}' | '\u{ffff}');
    text.split(breaks).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
