//! What is known about a game besides its cells. Undo leaves all of it alone.

use super::Command;
use crate::engine::board::Level;

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Dealt(Level),
    /// Dealt to the user's own wish, or edited.
    User,
    #[default]
    Imported,
}

impl Origin {
    /// The name in files.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Dealt(level) => level.key(),
            Self::User => "user",
            Self::Imported => "imported",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        let own = [Self::User, Self::Imported].into_iter().find(|origin| origin.key() == key);
        own.or_else(|| Level::from_key(key).map(Self::Dealt))
    }
}

/// How a game first ended. From then on its clock stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    /// By Show Solution.
    Shown,
}

/// How often the player took each kind of help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub(crate) tutor: u32,
    pub(crate) spoiled: u32,
    /// Values that Auto promote placed.
    pub(crate) promoted: u32,
    /// Back to Last Correct.
    pub(crate) rewound: u32,
}

impl Help {
    pub(crate) fn any(self) -> bool {
        self != Self::default()
    }
}

/// Which daily puzzle a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Daily {
    pub(crate) year: u16,
    pub(crate) month: u8,
    pub(crate) day: u8,
    /// 0 to 2, easiest first.
    pub(crate) tier: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) origin: Origin,
    /// On the clock.
    pub(crate) seconds: u64,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) help: Help,
    pub(crate) daily: Option<Daily>,
    /// The givens are still being typed in.
    pub(crate) typing: bool,
    /// Keys of a `.su` file that this version does not know, kept for the next save.
    pub(crate) unknown: Vec<(String, String)>,
}

impl Record {
    /// Counts the help in a command that changed a running game, and notes if it ended the game.
    pub(super) fn note(&mut self, command: &Command, promoted: usize, solved: bool) {
        let help = &mut self.help;
        help.promoted = help.promoted.saturating_add(promoted as u32);
        help.spoiled = help.spoiled.saturating_add(u32::from(matches!(command, Command::Spoil(_))));
        self.outcome = match command {
            Command::ShowSolution(_) => Some(Outcome::Shown),
            _ => (solved && !self.typing).then_some(Outcome::Won),
        };
    }
}
