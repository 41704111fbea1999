//! The choices that a print dialog offers.

use super::Content;
use super::content::one_line;
use crate::documents::render::Theme;
use crate::documents::words::text;

/// How many puzzles a page can hold.
pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(crate) const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The name on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) paper: Paper,
    /// One of [`PER_PAGE`].
    pub(crate) per_page: usize,
    /// At the back.
    pub(crate) solutions: bool,
    /// May be empty.
    pub(crate) title: String,
    pub(crate) content: Content,
    /// Lines and a setter's drawing keep their colours. Else all is black and grey.
    pub(crate) in_color: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            per_page: 1,
            solutions: false,
            title: String::new(),
            content: Content::Puzzle,
            in_color: false,
        }
    }
}

impl Layout {
    pub(super) fn theme(&self) -> &'static Theme {
        if self.in_color { &Theme::COLOR_PAPER } else { &Theme::PAPER }
    }

    /// The title as it is printed.
    pub(super) fn heading(&self) -> String {
        // No page has room for more, and each page measures it.
        let title = one_line(&self.title.chars().take(1000).collect::<String>());
        if title.is_empty() { text!("sheet-untitled") } else { title }
    }
}
