//! Errors of the operating system, as ours.

use std::io;
use std::path::Path;

use crate::engine::error::Error;
use crate::engine::message::messages;

messages! {
    pub(crate) enum IoFailure {
        Read { cause: String } = "common-cannot-read",
        Write { cause: String } = "common-cannot-write",
        Create { cause: String } = "common-cannot-create",
        Delete { cause: String } = "common-cannot-delete",
        SetAside { cause: String } = "common-cannot-set-aside",
    }
}

/// What was being done to a file.
#[derive(Clone, Copy)]
pub(crate) enum Doing {
    Read,
    Write,
    Create,
    Delete,
    SetAside,
}

impl Doing {
    pub(crate) fn failed(self, error: &io::Error) -> IoFailure {
        let cause = system_text(error);
        match self {
            Self::Read => IoFailure::Read { cause },
            Self::Write => IoFailure::Write { cause },
            Self::Create => IoFailure::Create { cause },
            Self::Delete => IoFailure::Delete { cause },
            Self::SetAside => IoFailure::SetAside { cause },
        }
    }
}

/// The system's own words, without the number that Rust puts after them.
pub(crate) fn system_text(error: &io::Error) -> String {
    let text = error.to_string();
    let number = error.raw_os_error().map_or_else(String::new, |code| format!(" (os error {code})"));
    text.strip_suffix(&number).unwrap_or(&text).to_owned()
}

impl Error {
    /// `a.txt: cannot read: Permission denied`
    pub(crate) fn io(doing: Doing, path: &Path, cause: &io::Error) -> Self {
        Self::new(doing.failed(cause)).in_source(path.display())
    }
}
