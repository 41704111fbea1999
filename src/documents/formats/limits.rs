//! How much is read before giving up.

use crate::Error;
use crate::engine::message::messages;

messages! {
    /// As a message, that it was passed.
    #[derive(Copy)]
    pub(crate) enum Limit {
        Line = "read-long-line",
        /// One puzzle's text, packed or not.
        Entry = "read-large-entry",
        /// A `.su`, XML or JSON file, which is held whole.
        Document = "read-large-document",
        Nesting = "read-deep-nesting",
    }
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
        Error::new(self)
    }

    /// Whether an error came from [`Self::passed`], and so ends its input.
    pub(super) fn caused(error: &Error) -> bool {
        [Self::Line, Self::Entry, Self::Document, Self::Nesting].iter().any(|&limit| *error.kind() == limit.into())
    }
}
