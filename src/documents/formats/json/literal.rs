//! Parses JSON as people paste it: with single or curly quotes, comments, `None`, the braces of C, and commas
//! left out or left over.

use serde_json::{Map, Value};

use crate::Error;
use crate::documents::formats::limits::Limit;

/// A place in the text.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    at: usize,
    line: usize,
}

pub(super) struct Parser {
    text: String,
    mark: Mark,
    /// Where the entry being parsed starts.
    entry: Mark,
}

impl Parser {
    pub(super) fn new(text: String, at: usize, line: usize) -> Self {
        let mark = Mark { at, line };
        Self { text, mark, entry: mark }
    }

    pub(super) fn mark(&self) -> Mark {
        self.mark
    }

    pub(super) fn rewind(&mut self, mark: Mark) {
        self.mark = mark;
    }

    /// The next value, and the line where it starts.
    pub(super) fn entry(&mut self) -> Result<(usize, Value), Error> {
        self.peek();
        self.entry = self.mark;
        Ok((self.entry.line, self.value(1)?))
    }

    /// Steps into a list, or into the list of `{"puzzles": […]}`.
    pub(super) fn enter_collection(&mut self) -> Result<bool, Error> {
        if !self.is_object() {
            return Ok(self.take(&['[', '{']));
        }
        self.take(&['{']);
        while self.has_element()? {
            if self.key()?.eq_ignore_ascii_case("puzzles") && self.take(&['[']) {
                return Ok(true);
            }
            self.entry()?;
        }
        Ok(false)
    }

    /// Steps over the comma before an element, or over the closing bracket.
    pub(super) fn has_element(&mut self) -> Result<bool, Error> {
        let before = self.text[..self.mark.at].trim_end();
        if !before.ends_with(['[', '{', '(', ',']) {
            self.take(&[',']);
        }
        match self.peek() {
            None => Err(self.error("the text ends before its brackets close")),
            Some(_) => Ok(!self.take(&[']', '}', ')'])),
        }
    }

    fn rest(&self) -> &str {
        &self.text[self.mark.at..]
    }

    /// The next sign after white space, comments and mail's quoting.
    fn peek(&mut self) -> Option<char> {
        loop {
            let rest = self.rest();
            let sign = rest.chars().next()?;
            let length = match sign {
                '#' | '/' if sign == '#' || rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
                '/' if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
                _ if is_space(sign) => sign.len_utf8(),
                _ => return Some(sign),
            };
            self.mark.line += rest.as_bytes()[..length].iter().filter(|&&byte| byte == b'\n').count();
            self.mark.at += length;
        }
    }

    fn take(&mut self, signs: &[char]) -> bool {
        let found = self.peek().filter(|sign| signs.contains(sign));
        self.mark.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    fn error(&self, cause: &str) -> Error {
        let column = self.text[..self.mark.at].chars().rev().take_while(|&sign| sign != '\n').count() + 1;
        Error::new(cause).at_line(self.mark.line).at_column(column)
    }

    /// Whether a brace opens an object, and not a list of C.
    fn is_object(&mut self) -> bool {
        let start = self.mark;
        let is_object = self.take(&['{']) && (self.take(&['}']) || (self.scalar().is_ok() && self.take(&[':'])));
        self.mark = start;
        is_object
    }

    fn key(&mut self) -> Result<String, Error> {
        let key = match self.scalar()? {
            Value::String(key) => key,
            other => other.to_string(),
        };
        if self.take(&[':']) { Ok(key) } else { Err(self.error("a ':' is missing")) }
    }

    fn value(&mut self, depth: usize) -> Result<Value, Error> {
        if !matches!(self.peek(), Some('[' | '{' | '(')) {
            let scalar = self.scalar()?;
            return self.within_limit(scalar);
        }
        if depth > Limit::Nesting.most() {
            return Err(Limit::Nesting.passed().at_line(self.mark.line));
        }
        let is_object = self.is_object();
        self.mark.at += 1;
        let (mut fields, mut list) = (Map::new(), Vec::new());
        while self.has_element()? {
            if is_object {
                fields.insert(self.key()?, self.value(depth + 1)?);
            } else {
                list.push(self.value(depth + 1)?);
            }
        }
        self.within_limit(if is_object { Value::Object(fields) } else { Value::Array(list) })
    }

    fn within_limit(&self, value: Value) -> Result<Value, Error> {
        let is_within = self.mark.at - self.entry.at <= Limit::Entry.most();
        is_within.then_some(value).ok_or_else(|| Limit::Entry.passed().at_line(self.entry.line))
    }

    fn scalar(&mut self) -> Result<Value, Error> {
        match self.peek() {
            Some('"') => self.string(&['"']),
            Some('\'') => self.string(&['\'']),
            Some('“' | '”' | '„') => self.string(&['“', '”']),
            Some('‘' | '’') => self.string(&['‘', '’']),
            _ => self.word(),
        }
    }

    fn string(&mut self, closing: &[char]) -> Result<Value, Error> {
        let mut signs = self.rest().chars();
        signs.next();
        let inside = signs.as_str();
        let mut escaped = false;
        let ends = |sign| {
            let was_escaped = std::mem::replace(&mut escaped, false);
            escaped = sign == '\\' && !was_escaped;
            sign == '\n' || (closing.contains(&sign) && !was_escaped)
        };
        let end = inside.match_indices(ends).next().filter(|(_, quote)| *quote != "\n");
        let (length, quote) = end.ok_or_else(|| self.error("a string has no closing quote"))?;
        let raw = &inside[..length];
        let unescaped = raw.contains('\\').then(|| serde_json::from_str(&format!("\"{raw}\"")).ok()).flatten();
        let text = unescaped.unwrap_or_else(|| raw.to_owned());
        self.mark.at = self.text.len() - inside.len() + length + quote.len();
        Ok(Value::String(text))
    }

    /// A bare word stays text unless it is a small whole number, so that `003020600` keeps its zeros.
    fn word(&mut self) -> Result<Value, Error> {
        let rest = self.rest();
        let word = &rest[..rest.find(|sign| is_space(sign) || "[]{}(),:\"'#/".contains(sign)).unwrap_or(rest.len())];
        let value = match word {
            "" => return Err(self.error("a value is missing")),
            "null" | "None" => Value::Null,
            "true" | "True" => Value::Bool(true),
            "false" | "False" => Value::Bool(false),
            _ => word.parse::<u64>().ok().filter(|_| word.len() <= 3).map_or_else(|| word.into(), Value::from),
        };
        self.mark.at += word.len();
        Ok(value)
    }
}

fn is_space(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '>' | '\u{200b}' | '\u{feff}')
}
