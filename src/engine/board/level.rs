use crate::engine::message::{Argument, Message, messages};

/// How hard a new puzzle is.
///
/// ```
/// assert_eq!(sudoku_studio::Level::Hard.to_string(), "Hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// At 9×9, 50 givens and a rating up to 1.2.
    Easy,
    /// At 9×9, 40 givens and a rating from 1.5 to 2.3.
    Medium,
    /// At 9×9, 30 givens and a rating from 2.6 to 4.4.
    Hard,
    /// At 9×9, 20 givens and a rating from 4.5 to 9.0.
    Impossible,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Impossible];

    /// The name in files and on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Impossible => "impossible",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key))
    }
}

messages! {
    enum Name {
        Easy = "common-easy",
        Medium = "common-medium",
        Hard = "common-hard",
        Impossible = "common-impossible",
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        Self::from(match level {
            Level::Easy => Name::Easy,
            Level::Medium => Name::Medium,
            Level::Hard => Name::Hard,
            Level::Impossible => Name::Impossible,
        })
    }
}

impl From<Level> for Argument {
    fn from(level: Level) -> Self {
        Message::from(level).into()
    }
}
