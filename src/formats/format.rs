//! The formats that are written.

use super::su;
use crate::Error;
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Line,
    Rows,
    Su,
}

/// A game as text, which ends in a line feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) text: String,
    pub(crate) warning: Option<String>,
}

impl Format {
    pub(crate) const ALL: [Self; 3] = [Self::Line, Self::Rows, Self::Su];

    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Line => ["line", "Line", "txt"],
            Self::Rows => ["rows", "Rows", "txt"],
            Self::Su => ["su", "Saved Game", "su"],
        }
    }

    pub(crate) fn key(self) -> &'static str {
        self.names()[0]
    }

    pub(crate) fn title(self) -> &'static str {
        self.names()[1]
    }

    pub(crate) fn extension(self) -> &'static str {
        self.names()[2]
    }
}

pub(crate) fn write(format: Format, game: &Game) -> Result<Written, Error> {
    let line = game.puzzle().to_string();
    let side = game.shape().side();
    let text = match format {
        Format::Line => line + "\n",
        Format::Rows => (0..side).map(|row| format!("{}\n", &line[row * side..][..side])).collect(),
        Format::Su => su::write(game),
    };
    Ok(Written { text, warning: None })
}
