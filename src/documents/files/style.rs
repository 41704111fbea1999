//! How the user wants text sheets to look.

/// How many characters a cell of a text sheet takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CellSize {
    Dot,
    #[default]
    Normal,
    Big,
}

impl CellSize {
    pub(crate) const ALL: [Self; 3] = [Self::Dot, Self::Normal, Self::Big];

    /// The name in the ini and on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Dot => "dot",
            Self::Normal => "normal",
            Self::Big => "big",
        }
    }

    /// Characters across, and lines down.
    pub(crate) fn span(self) -> usize {
        match self {
            Self::Dot => 1,
            Self::Normal => 3,
            Self::Big => 7,
        }
    }
}

/// The characters of a filled cell, row by row. The digit replaces the middle one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frames {
    pub(crate) given: Vec<char>,
    pub(crate) value: Vec<char>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetStyle {
    pub(crate) size: CellSize,
    pub(crate) normal: Frames,
    pub(crate) big: Frames,
}

impl Default for SheetStyle {
    /// Neither frame is blank, or a value would look like a lone mark in the middle of its cell.
    fn default() -> Self {
        let join = |rows: &[&str]| rows.concat().chars().collect();
        Self {
            size: CellSize::default(),
            normal: Frames { given: join(&["   ", "[x]", "   "]), value: join(&["   ", "(x)", "   "]) },
            big: Frames {
                given: join(&["       ", "       ", " +---+ ", " | x | ", " +---+ ", "       ", "       "]),
                value: join(&["       ", "       ", "       ", " ( x ) ", "       ", "       ", "       "]),
            },
        }
    }
}
