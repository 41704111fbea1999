//! The formats that are written.

use super::blocks::{grid, marks, range, rows};
use super::json::{ipuz, object};
use super::limits::Limit;
use super::lines::{csv, hodoku, solo, sukaku};
use super::links::exchange;
use super::su;
use super::xml::opensudoku;
use crate::Error;
use crate::engine::game::Game;
use crate::engine::message::{Message, messages};

messages! {
    #[derive(Copy)]
    pub(crate) enum Format {
        Line = "format-line",
        Rows = "format-rows",
        Grid = "format-grid",
        Marks = "format-marks",
        Sdk = "format-sdk",
        Ss = "format-ss",
        Sdx = "format-sdx",
        Sukaku = "format-sukaku",
        Hodoku = "format-hodoku",
        Csv = "format-csv",
        Tsv = "format-tsv",
        Json = "format-json",
        Ipuz = "format-ipuz",
        OpenSudoku = "format-opensudoku",
        Solo = "format-solo",
        Link = "format-link",
        Su = "format-su",
    }
}

/// A game as text, which ends in a line feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) text: String,
    pub(crate) warning: Option<Message>,
}

/// The whole text of a file with one game. Refuses a size that the format cannot hold.
pub(crate) fn write(format: Format, game: &Game) -> Result<Written, Error> {
    let (mut written, [header, footer]) = (format.body(game)?, format.frame());
    written.text.insert_str(0, header);
    written.text += footer;
    Ok(written)
}

impl Format {
    pub(crate) const ALL: [Self; 17] = {
        use Format::*;
        [Line, Rows, Grid, Marks, Sdk, Ss, Sdx, Sukaku, Hodoku, Csv, Tsv, Json, Ipuz, OpenSudoku, Solo, Link, Su]
    };

    /// The name on the command line, with which the id of its title ends.
    pub(crate) fn key(self) -> &'static str {
        self.title().id.trim_start_matches("format-")
    }

    /// The name in a menu.
    pub(crate) fn title(self) -> Message {
        self.into()
    }

    /// Without the dot.
    pub(crate) fn extension(self) -> &'static str {
        use Format::*;
        if matches!(self, Line | Rows | Grid | Marks | Sukaku | Hodoku | Solo | Link) { "txt" } else { self.key() }
    }

    /// Whether it can hold a board of this side.
    pub(crate) fn holds(self, side: usize) -> bool {
        side == 9
            || !matches!(self, Self::Marks | Self::Sdx | Self::Sukaku | Self::Hodoku | Self::OpenSudoku | Self::Link)
    }

    /// Whether it holds any of the player's values or marks.
    pub(crate) fn holds_progress(self) -> bool {
        self.binds_marks() || matches!(self, Self::Hodoku | Self::Json | Self::Ipuz | Self::OpenSudoku | Self::Su)
    }

    /// Whether its marks are part of the puzzle.
    pub(crate) fn binds_marks(self) -> bool {
        matches!(self, Self::Marks | Self::Sdx | Self::Sukaku)
    }

    /// What stands once before and after the games of a file.
    pub(crate) fn frame(self) -> [&'static str; 2] {
        match self {
            Self::Csv => [csv::HEADER, ""],
            Self::OpenSudoku => [opensudoku::HEADER, opensudoku::FOOTER],
            _ => ["", ""],
        }
    }

    /// One game, without the frame.
    pub(crate) fn body(self, game: &Game) -> Result<Written, Error> {
        if !self.holds(game.shape().side()) {
            return Err(Error::new(format!(
                "the {} format holds only 9×9 puzzles, not {:?}",
                self.key(),
                game.shape()
            )));
        }
        let mut warning = None;
        let text = match self {
            Self::Line | Self::Sdk | Self::Csv => game.puzzle().to_string() + "\n",
            Self::Rows => rows::write(game),
            Self::Grid => grid::write(game),
            Self::Marks => marks::write(game)?,
            Self::Ss => grid::write_ss(game),
            Self::Sdx => marks::write_sdx(game)?,
            Self::Sukaku => sukaku::write(game),
            Self::Hodoku => hodoku::write(game),
            Self::Tsv => range::write(game),
            Self::Json => object::write(game),
            Self::Ipuz => ipuz::write(game),
            Self::OpenSudoku => opensudoku::write(game),
            Self::Solo => solo::write(game),
            Self::Link => exchange::write(game),
            Self::Su => {
                let (text, dropped) = su::write_within(game, Limit::Document.most());
                warning = (dropped > 0).then(|| {
                    format!("the {dropped} oldest steps of history were left out, to keep the file within 64 MiB")
                        .into()
                });
                text
            }
        };
        Ok(Written { text, warning })
    }
}
