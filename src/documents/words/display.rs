//! How the library's types are displayed, where that takes words.

use std::fmt;

use super::{say, text};
use crate::engine::board::Level;
use crate::engine::error::Error;

impl Error {
    /// The message without its place.
    pub(crate) fn cause(&self) -> String {
        say(self.kind())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = self.cause();
        // With a file's name, the place is written as compilers write it, which editors can follow.
        match (self.source_name(), self.line(), self.column()) {
            (Some(source), Some(line), Some(column)) => write!(f, "{source}:{line}:{column}: {cause}"),
            (Some(source), Some(line), None) => write!(f, "{source}:{line}: {cause}"),
            (Some(source), None, _) => write!(f, "{source}: {cause}"),
            (None, Some(line), Some(column)) => {
                f.write_str(&text!("common-at-column", line = line, column = column, cause = cause))
            }
            (None, Some(line), None) => f.write_str(&text!("common-at-line", line = line, cause = cause)),
            (None, None, _) => f.write_str(&cause),
        }
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say(*self))
    }
}
