//! Where a document starts and ends among other text.

use std::ops::ControlFlow;

use crate::Error;
use crate::documents::formats::limits::Limit;
use crate::documents::formats::remarks::{has_word, is_comment};

/// Which opening bracket of a line, from 0, starts a document. Those before it belong to `int grid[9][9] =`.
pub(in crate::documents::formats) fn opening(text: &str) -> Option<usize> {
    let first = text.find(['[', '{']).filter(|_| !is_comment(text))?;
    let equals = text.find('=').filter(|&at| at < first || (!text[..at].contains(['"', '\'', '{']) && first > 0));
    let from = equals.map_or(0, |at| at + 1);
    let typed = text[from..].rfind("[]").filter(|_| text[from..].trim_start().starts_with("new "));
    let from = typed.map_or(from, |at| from + at + 2);
    let at = from + text[from..].find(['[', '{'])?;
    let call = text[from..at].trim();
    let is_call = call.is_empty() || call.ends_with(':') || (call.ends_with(['(', '!']) && !call.contains(' '));
    let is_named = equals.is_some() || !call.is_empty();
    (is_call && is_value(&text[at..], is_named)).then(|| text[..at].matches(['[', '{']).count())
}

/// Whether the text from a bracket on is data, and not a sentence or a label that happens to start so.
fn is_value(text: &str, is_named: bool) -> bool {
    let inside = text[1..].trim_start();
    let (key, after_key) =
        inside.split_at(inside.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(inside.len()));
    if text.starts_with('{') && (inside.starts_with(['"', '\'']) || (has_word(key) && after_key.starts_with(':'))) {
        return true;
    }
    let mut extent = Extent::new(0);
    let _ = extent.scan(text.as_bytes());
    let bare = text.split(['"', '\'', '#', '/', ')']).next().unwrap_or(text);
    let has_prose = bare
        .split(|sign: char| !sign.is_alphabetic())
        .any(|word| has_word(word) && !matches!(word, "None" | "null" | "nan"));
    match extent.closed_at {
        None => !has_prose || inside.starts_with('{'),
        Some(end) => {
            let rest = text[end..].trim_start_matches([')', ';', ',', ' ']);
            let ends_there =
                rest.is_empty() || is_comment(rest) || rest.starts_with(['[', '{']) || rest.starts_with("dtype");
            let is_list = text[..end].contains([',', ' ', '"', '\'']) && end >= 16;
            ends_there && (!has_prose || inside.starts_with('{')) && (is_list || (!is_named && end == 2))
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Before the document, with this many brackets to pass.
    Before(usize),
    Code,
    Text(u8),
    Escape(u8),
    LineComment,
    BlockComment,
}

/// Follows brackets, strings and comments to the end of a document.
pub(in crate::documents::formats) struct Extent {
    state: State,
    depth: usize,
    seen: usize,
    /// The last two signs outside strings and comments.
    last: [u8; 2],
    closed_at: Option<usize>,
}

impl Extent {
    pub(in crate::documents::formats) fn new(opening: usize) -> Self {
        Self { state: State::Before(opening), depth: 0, seen: 0, last: [0; 2], closed_at: None }
    }

    /// Goes on from where it stopped in `bytes`, and breaks with the document's length.
    pub(in crate::documents::formats) fn scan(&mut self, bytes: &[u8]) -> Result<ControlFlow<usize>, Error> {
        while let Some(&byte) = bytes.get(self.seen) {
            let at = self.seen;
            if self.closed_at.is_some() {
                if !b");, \t".contains(&byte) {
                    return Ok(ControlFlow::Break(at));
                }
            } else if self.starts_another(bytes, at) || !self.take(byte, bytes[at.saturating_sub(1)]) {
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
            && self.state == State::Code
            && bytes.starts_with(b"{\"")
            && matches!(bytes[at - 1], b'\n' | b'\r')
            && !matches!(self.last, [_, b'[' | b':'] | [b'}', b','])
    }

    /// False at a line end inside a string, after which nothing can be trusted.
    fn take(&mut self, byte: u8, before: u8) -> bool {
        self.state = match (self.state, byte) {
            (State::Before(0) | State::Code, b'[' | b'{') => {
                self.depth += 1;
                State::Code
            }
            (State::Code, b']' | b'}') => {
                self.depth -= 1;
                self.closed_at = (self.depth == 0).then_some(self.seen + 1);
                State::Code
            }
            (State::Before(count), b'[' | b'{') => State::Before(count - 1),
            (State::Code, b'"' | b'\'') => State::Text(byte),
            (State::Code, b'#') => State::LineComment,
            (State::Code, b'/') if before == b'/' => State::LineComment,
            (State::Code, b'*') if before == b'/' => State::BlockComment,
            (State::Before(_) | State::Text(_) | State::Escape(_), b'\n' | b'\r') => return false,
            (State::Text(quote), b'\\') => State::Escape(quote),
            (State::Text(quote), _) if byte == quote => State::Code,
            (State::Escape(quote), _) => State::Text(quote),
            (State::LineComment, b'\n' | b'\r') => State::Code,
            (State::BlockComment, b'/') if before == b'*' => State::Code,
            (state, _) => state,
        };
        if self.state == State::Code && !byte.is_ascii_whitespace() {
            self.last = [self.last[1], byte];
        }
        true
    }
}
