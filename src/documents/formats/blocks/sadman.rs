//! The sections of SadMan Sudoku's `.sdk`.

use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::{Item, position};
use crate::engine::game::{Game, Position};

const KNOWN: [&str; 3] = ["PencilMarks", "Solution", "Colours"];

/// The part of a file that is being read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::documents::formats) enum Section {
    /// No sign of this format so far.
    #[default]
    None,
    /// After `#A`, `#D` and the like.
    Headed,
    Puzzle,
    State,
    Other,
}

impl Section {
    /// The section that a line opens, if any. Elsewhere than in such a file, `[Hard]` is a title.
    pub(in crate::documents::formats) fn opened_by(self, text: &str) -> Option<Self> {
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
            // A header may be any comment that starts with its letter.
            _ if self == Self::Headed => {
                KNOWN.iter().any(|known| name.eq_ignore_ascii_case(known)).then_some(Self::Other)
            }
            _ => is_name.then_some(Self::Other),
        }
    }

    pub(in crate::documents::formats) fn is_skipped(self) -> bool {
        matches!(self, Self::State | Self::Other)
    }
}

/// A puzzle with the values of its `[State]`.
pub(in crate::documents::formats) fn join(puzzle: &Entry, state: Option<&Entry>) -> Item {
    let Some(state) = state else {
        return Ok(Entry::new(puzzle.puzzle().clone(), Kind::Sadman).at_line(puzzle.line()));
    };
    let mut position = Position::new(puzzle.puzzle().givens());
    position::add_values(&mut position, state.puzzle().givens()).map_err(|error| error.at_line(state.line()))?;
    Ok(Entry::from_game(Game::at(position, puzzle.puzzle().alphabet()), Kind::Sadman).at_line(puzzle.line()))
}
