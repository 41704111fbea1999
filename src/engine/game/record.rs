//! What is known about a game besides its cells. Undo takes back neither time nor help.

use super::{Command, Position};
use crate::engine::board::Level;
use crate::engine::logic::Technique;

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Dealt(Level),
    /// Dealt with the ini's number of givens, or edited.
    User,
    /// Dealt to a chosen rating or technique.
    Custom,
    /// An exercise in one technique.
    Practice(Technique),
    #[default]
    Imported,
}

impl Origin {
    /// The name in files.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Dealt(level) => level.key(),
            Self::User => "user",
            Self::Custom => "custom",
            Self::Practice(_) => "practice",
            Self::Imported => "imported",
        }
    }

    pub(crate) fn is_practice(self) -> bool {
        matches!(self, Self::Practice(_))
    }

    /// A level, `user` or `imported`: the keys that every version knows.
    pub(crate) fn from_key(key: &str) -> Option<Self> {
        let own = [Self::User, Self::Imported].into_iter().find(|origin| origin.key() == key);
        own.or_else(|| Level::from_key(key).map(Self::Dealt))
    }
}

/// How a game ended. From then on its clock stands, unless it is restarted.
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
    /// Values that Promote or Auto promote placed.
    pub(crate) promoted: u32,
    /// Back to Last Correct.
    pub(crate) rewound: u32,
    /// Answers that told whether a solution was left.
    pub(crate) checked: u32,
    /// Restarts after the solution had been on the board.
    pub(crate) replayed: u32,
}

impl Help {
    pub(crate) fn any(self) -> bool {
        self != Self::default()
    }
}

/// The result of a game that was then restarted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) seconds: u64,
    pub(crate) help: Help,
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
    /// What undoing the restart brings back.
    pub(crate) earlier: Option<Ending>,
    pub(crate) daily: Option<Daily>,
    /// Nobody would miss it as it stands: it is untouched, or an exercise that was passed.
    pub(crate) disposable: bool,
    /// The givens are still being typed in.
    pub(crate) typing: bool,
    /// Keys of a `.su` file that this version does not know, kept for the next save.
    pub(crate) unknown: Vec<(String, String)>,
}

impl Record {
    /// Help counts only while the game runs.
    pub(crate) fn count_help(&mut self, kind: fn(&mut Help) -> &mut u32, times: usize) {
        if self.outcome.is_none() && !self.typing {
            let count = kind(&mut self.help);
            *count = count.saturating_add(times as u32);
        }
    }

    /// Counts the help in a command that changed the game, and notes if it ended the game.
    /// `promoted` is how many values Auto promote added.
    pub(super) fn note(&mut self, command: &Command, before: &Position, after: &Position, promoted: usize) {
        self.disposable = false;
        let filled = before.empty_cells().filter(|&cell| after[cell].value.is_some()).count();
        self.count_help(|help| &mut help.promoted, if *command == Command::PromoteUnique { filled } else { promoted });
        match command {
            Command::Spoil(_) => self.count_help(|help| &mut help.spoiled, 1),
            // Make Unique fills cells, and after a new given the status line tells whether a solution is left.
            Command::EditGivens(_) => self.count_help(|help| &mut help.spoiled, filled),
            Command::MakeGiven(_) => self.count_help(|help| &mut help.checked, 1),
            _ => {}
        }
        self.outcome = self.outcome.or(match command {
            Command::ShowSolution(_) => Some(Outcome::Shown),
            _ => (after.is_solved() && !before.is_solved() && !self.typing).then_some(Outcome::Won),
        });
    }

    /// Gives a game that had ended a new clock. Its solution is known, which counts as help. False if it was running.
    pub(super) fn begin_anew(&mut self) -> bool {
        let Some(outcome) = self.outcome.take() else { return false };
        self.earlier = Some(Ending { outcome, seconds: self.seconds, help: self.help });
        (self.seconds, self.help) = (0, Help { replayed: self.help.replayed.saturating_add(1), ..Help::default() });
        true
    }

    /// After an undo or redo. One that brings back the solved board of before a restart brings back its result.
    pub(super) fn follow_retracing(&mut self, is_solved: bool) {
        self.disposable = false;
        if let Some(Ending { outcome, seconds, help }) = self.earlier.take_if(|_| is_solved && self.outcome.is_none()) {
            (self.outcome, self.seconds, self.help) = (Some(outcome), seconds, help);
        }
    }
}
