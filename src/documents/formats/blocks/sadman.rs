//! The sections of SadMan Sudoku's `.sdk`.

use crate::documents::formats::{Entry, Item, Kind, position};
use crate::engine::game::{Game, Position};

const KNOWN: [&str; 3] = ["PencilMarks", "Solution", "Colours"];

/// The part of a file that is being read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Section {
    /// No sign of this format so far.
    #[default]
    None,
    /// After `#A`, `#D` and the like.
    Headed,
    Puzzle,
    State,
    /// One that is known to hold no puzzle.
    Other,
    /// Only a sound puzzle is taken from it.
    Unknown,
}

impl Section {
    /// The section that a line opens, if any. Elsewhere than in such a file, `[Hard]` is a title.
    pub(crate) fn opened_by(self, text: &str) -> Option<Self> {
        if let [b'#', b'A' | b'B' | b'C' | b'D' | b'L' | b'S' | b'U', ..] = text.as_bytes() {
            return (self != Self::Puzzle).then_some(Self::Headed);
        }
        let name = text.strip_prefix('[')?.strip_suffix(']')?;
        let is_name = name.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == ' ');
        match name {
            _ if name.eq_ignore_ascii_case("puzzle") => Some(Self::Puzzle),
            _ if self == Self::None => None,
            _ if name.eq_ignore_ascii_case("state") => Some(Self::State),
            _ if KNOWN.iter().any(|known| name.eq_ignore_ascii_case(known)) => Some(Self::Other),
            // A header may be any comment that starts with its letter.
            _ => (is_name && self != Self::Headed).then_some(Self::Unknown),
        }
    }

    pub(crate) fn is_skipped(self) -> bool {
        matches!(self, Self::State | Self::Other)
    }
}

/// A puzzle with the values of its `[State]`.
pub(crate) fn join(puzzle: &Entry, state: Option<&Entry>) -> Item {
    let Some(state) = state else {
        return Ok(puzzle.clone().read_as(Kind::Sadman));
    };
    let mut position = Position::new(puzzle.puzzle().givens());
    position::add_values(&mut position, state.puzzle().givens()).map_err(|error| error.at_line(state.line()))?;
    Ok(Entry::from_game(Game::at(position, puzzle.puzzle().alphabet()), Kind::Sadman).at_line(puzzle.line()))
}
