//! How much is read before giving up.

use crate::Error;

const CLOSING: &str = "; the rest was not read";

#[derive(Clone, Copy)]
pub(super) enum Limit {
    Line,
    /// One puzzle's text, packed or not.
    Entry,
    /// A `.su`, XML or JSON file, which is held whole.
    Document,
    Nesting,
}

impl Limit {
    /// In bytes or levels.
    pub(super) const fn most(self) -> usize {
        match self {
            Self::Line => 64 << 10,
            Self::Entry => 1 << 20,
            Self::Document => 64 << 20,
            Self::Nesting => 32,
        }
    }

    pub(super) fn passed(self) -> Error {
        let cause = match self {
            Self::Line => "the line is longer than the limit of 64 KiB",
            Self::Entry => "the entry is larger than the limit of 1 MiB",
            Self::Document => "the document is larger than the limit of 64 MiB",
            Self::Nesting => "the nesting is deeper than the limit of 32",
        };
        Error::new(format!("{cause}{CLOSING}"))
    }

    /// Whether an error came from [`Self::passed`], and so ends its input.
    pub(super) fn caused(error: &Error) -> bool {
        error.cause().ends_with(CLOSING)
    }
}
