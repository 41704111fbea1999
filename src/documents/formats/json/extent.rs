//! Where a document starts and ends among other text.

use std::ops::ControlFlow;

use crate::Error;
use crate::documents::formats::remarks::{has_word, is_comment};
use crate::documents::formats::{Limit, symbols};

/// Which opening bracket of a line, from 0, starts a document. Those before it belong to `int grid[9][9] =`.
pub(crate) fn opening(text: &str) -> Option<usize> {
    let first = text.find(['[', '{']).filter(|_| !is_comment(text))?;
    // An `=` after the first bracket assigns to a declared array, unless it is inside the data.
    let equals = text.find('=').filter(|&at| at < first || (!text[..at].contains(['"', '\'', '{']) && first > 0));
    let from = equals.map_or(0, |at| at + 1);
    // Java repeats the type: `= new int[][] {`.
    let typed = text[from..].rfind("[]").filter(|_| text[from..].trim_start().starts_with("new "));
    let from = typed.map_or(from, |at| from + at + 2);
    let at = from + text[from..].find(['[', '{'])?;
    // Only a label or a call, such as `np.array(` or `vec!`, may lead to the bracket. More is a sentence.
    let call = text[from..at].trim();
    let is_call = call.is_empty() || call.ends_with(':') || (call.ends_with(['(', '!']) && !call.contains(' '));
    let is_named = equals.is_some() || !call.is_empty();
    (is_call && is_value(&text[at..], is_named)).then(|| text[..at].matches(['[', '{']).count())
}

/// Whether the text from a bracket on is data, and not a sentence or a label that happens to start so.
fn is_value(text: &str, is_named: bool) -> bool {
    let inside = text[1..].trim_start();
    let key = inside.split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap_or("");
    // A key makes it an object.
    if text.starts_with('{')
        && (inside.starts_with(['"', '\'']) || (has_word(key) && inside[key.len()..].starts_with(':')))
    {
        return true;
    }
    // A list has no words outside its strings and comments, as "[Hard]" or "[see below" has.
    let bare = text.split(['"', '\'', '#', '/', ')']).next().unwrap_or(text);
    let is_prose = |word: &str| has_word(word) && symbols::of_field(word).is_none();
    let is_data = inside.starts_with('{') || !bare.split(|sign: char| !sign.is_alphabetic()).any(is_prose);
    let mut extent = Extent::new(0);
    let _ = extent.scan(text.as_bytes());
    is_data
        && extent.first_end.is_none_or(|end| {
            // Closed on this line, it must end the line and be long enough for a board, unlike "[1] a footnote".
            let rest = text[end..].trim_start_matches([')', ';', ',', ' ']);
            let ends_there =
                rest.is_empty() || is_comment(rest) || rest.starts_with(['[', '{']) || rest.starts_with("dtype");
            let is_list = text[..end].contains([',', ' ', '"', '\'']) && end >= 16;
            ends_there && (is_list || (!is_named && end == 2))
        })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// Before the document, with this many brackets to pass.
    Before(usize),
    Code,
    Text(u8),
    Escape(u8),
    LineComment,
    BlockComment,
    /// In the rest of the line where a value closed. Another may start there, unless a comment did.
    After {
        in_comment: bool,
    },
}

/// Follows brackets, strings and comments to the end of the line where a document ends.
pub(crate) struct Extent {
    place: Place,
    depth: usize,
    seen: usize,
    /// The last two signs outside strings and comments.
    last: [u8; 2],
    first_end: Option<usize>,
}

impl Extent {
    pub(crate) fn new(opening: usize) -> Self {
        Self { place: Place::Before(opening), depth: 0, seen: 0, last: [0; 2], first_end: None }
    }

    /// Goes on from where it stopped in `bytes`, and breaks with the document's length.
    pub(crate) fn scan(&mut self, bytes: &[u8]) -> Result<ControlFlow<usize>, Error> {
        while let Some(&byte) = bytes.get(self.seen) {
            let at = self.seen;
            if self.starts_another(bytes, at) || !self.take(byte, bytes[at.saturating_sub(1)]) {
                return Ok(ControlFlow::Break(at));
            } else if self.depth > Limit::Nesting.most() {
                return Err(Limit::Nesting.passed());
            }
            self.seen += 1;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Whether a line opens an object where none can stand, so that the line before it was cut short.
    fn starts_another(&self, bytes: &[u8], at: usize) -> bool {
        bytes[at] == b'{'
            && self.place == Place::Code
            && bytes.starts_with(b"{\"")
            && matches!(bytes[at - 1], b'\n' | b'\r')
            && !matches!(self.last, [_, b'[' | b':'] | [b'}', b','])
    }

    /// False at the end. A line end inside a string is one, since nothing after it can be trusted.
    fn take(&mut self, byte: u8, before: u8) -> bool {
        self.place = match (self.place, byte) {
            (Place::Before(0) | Place::Code | Place::After { in_comment: false }, b'[' | b'{') => {
                self.depth += 1;
                Place::Code
            }
            (Place::Code, b']' | b'}') => {
                self.depth -= 1;
                self.first_end = self.first_end.or((self.depth == 0).then_some(self.seen + 1));
                if self.depth == 0 { Place::After { in_comment: false } } else { Place::Code }
            }
            (Place::After { .. }, b'#' | b'/') => Place::After { in_comment: true },
            (Place::Before(count), b'[' | b'{') => Place::Before(count - 1),
            (Place::Code, b'"' | b'\'') => Place::Text(byte),
            (Place::Code, b'#') => Place::LineComment,
            (Place::Code, b'/') if before == b'/' => Place::LineComment,
            (Place::Code, b'*') if before == b'/' => Place::BlockComment,
            (Place::Before(_) | Place::After { .. } | Place::Text(_) | Place::Escape(_), b'\n' | b'\r') => {
                return false;
            }
            (Place::Text(quote), b'\\') => Place::Escape(quote),
            (Place::Text(quote), _) if byte == quote => Place::Code,
            (Place::Escape(quote), _) => Place::Text(quote),
            (Place::LineComment, b'\n' | b'\r') => Place::Code,
            (Place::BlockComment, b'/') if before == b'*' => Place::Code,
            (place, _) => place,
        };
        if self.place == Place::Code && !byte.is_ascii_whitespace() {
            self.last = [self.last[1], byte];
        }
        true
    }
}
