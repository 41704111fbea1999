use std::fmt;

use super::message::Message;

/// What went wrong, and where. Displayed as `a.txt:1:17: 'l' is no digit or blank`.
///
/// ```
/// let error = "12345".repeat(16).parse::<sudoku_studio::Puzzle>().unwrap_err();
/// assert!(error.to_string().contains("80 cells, not 81"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: Message,
    source: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    pub(crate) fn new(kind: impl Into<Message>) -> Self {
        Self(Box::new(Details { kind: kind.into(), source: None, line: None, column: None }))
    }

    /// Names the file or other input.
    pub(crate) fn in_source(mut self, name: impl fmt::Display) -> Self {
        self.0.source = Some(name.to_string());
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at_column(mut self, column: usize) -> Self {
        self.0.column = Some(column);
        self
    }

    /// What went wrong, without its place.
    pub(crate) fn kind(&self) -> &Message {
        &self.0.kind
    }

    pub(crate) fn source_name(&self) -> Option<&str> {
        self.0.source.as_deref()
    }

    /// The line of the text where the fault is, from 1.
    ///
    /// ```
    /// let error = "1...\n..2.\n.3?l\n...4".parse::<sudoku_studio::Puzzle>().unwrap_err();
    /// assert_eq!(error.line(), Some(3));
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The character of that line where the fault is, from 1.
    ///
    /// ```
    /// let text = format!("..l{}", ".".repeat(78));
    /// assert_eq!(text.parse::<sudoku_studio::Puzzle>().unwrap_err().column(), Some(3));
    /// ```
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }
}
