use std::fmt;
use std::io;
use std::path::Path;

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
    cause: String,
    source: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details { cause: cause.into(), source: None, line: None, column: None }))
    }

    /// A failed `verb` of a file: `a.txt: cannot read: Permission denied`.
    pub(crate) fn io(verb: &str, path: &Path, cause: &io::Error) -> Self {
        let text = cause.to_string();
        let plain = text.split(" (os error").next().unwrap_or(&text);
        Self::new(format!("cannot {verb}: {plain}")).in_source(path.display())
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

    /// The message without its place.
    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { cause, source, line, column } = &*self.0;
        match (source, line, column) {
            (Some(source), Some(line), Some(column)) => write!(f, "{source}:{line}:{column}: {cause}"),
            (Some(source), Some(line), None) => write!(f, "{source}:{line}: {cause}"),
            (Some(source), None, _) => write!(f, "{source}: {cause}"),
            (None, Some(line), Some(column)) => write!(f, "line {line}, column {column}: {cause}"),
            (None, Some(line), None) => write!(f, "line {line}: {cause}"),
            (None, None, _) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}
