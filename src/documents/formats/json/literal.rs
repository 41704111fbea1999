//! Parses JSON as people paste it: with single or curly quotes, comments, `None`, the braces of C, and commas
//! left out or left over.

use crate::Error;
use crate::documents::formats::{Fault, Form, Limit, Node, Tree};

/// Hands `tree` each value from byte `at` on, and the text between them.
pub(super) fn parse(text: &str, at: usize, line: usize, tree: &mut Tree) -> Result<(), Error> {
    let mut parser = Parser { text, at, line };
    while parser.peek().is_some() {
        parser.value(String::new(), tree)?;
        let rest = parser.rest().trim_start_matches([')', ';', ',', ' ', '\t']);
        let between =
            &rest[..rest.find(['[', '{']).filter(|&next| !rest[..next].contains(['#', '/'])).unwrap_or(rest.len())];
        parser.at = text.len() - rest.len() + between.len();
        if between.len() >= 16 {
            tree.add(Node::new(Form::Text, parser.line, String::new(), between.to_owned()), parser.at)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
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
            self.line += rest.as_bytes()[..length].iter().filter(|&&byte| byte == b'\n').count();
            self.at += length;
        }
    }

    fn take(&mut self, signs: &[char]) -> bool {
        let found = self.peek().filter(|sign| signs.contains(sign));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    fn error(&self, fault: Fault) -> Error {
        let column = self.text[..self.at].chars().rev().take_while(|&sign| sign != '\n').count() + 1;
        fault.at_line(self.line).at_column(column)
    }

    /// Whether a brace opens an object, and not a list of C.
    fn is_object(mut self) -> bool {
        self.take(&['{']) && (self.take(&['}']) || (self.scalar().is_ok() && self.take(&[':'])))
    }

    fn value(&mut self, key: String, tree: &mut Tree) -> Result<(), Error> {
        if !matches!(self.peek(), Some('[' | '{' | '(')) {
            let form = if self.rest().starts_with("null") { Form::Null } else { Form::Text };
            let node = Node::new(form, self.line, key, self.scalar().map_err(|fault| self.error(fault))?);
            return tree.add(node, self.at);
        } else if tree.unclosed().len() == Limit::Nesting.most() {
            return Err(Limit::Nesting.passed().at_line(self.line));
        }
        let form = if self.is_object() { Form::Object } else { Form::List };
        tree.open(Node::new(form, self.line, key, String::new()), self.at);
        self.at += 1;
        while !self.take(&[']', '}', ')']) {
            self.peek().ok_or_else(|| self.error(Fault::OpenBrackets))?;
            let key =
                if form == Form::Object { self.scalar().map_err(|fault| self.error(fault))? } else { String::new() };
            if form == Form::Object && !self.take(&[':']) {
                return Err(self.error(Fault::NoColon));
            }
            self.value(key, tree)?;
            self.take(&[',']);
        }
        tree.close(self.at)
    }

    /// Numbers stay text, so that `003020600` keeps its zeros.
    fn scalar(&mut self) -> Result<String, Fault> {
        match self.peek() {
            Some('"') => return self.string(&['"']),
            Some('\'') => return self.string(&['\'']),
            Some('“' | '”' | '„') => return self.string(&['“', '”']),
            Some('‘' | '’') => return self.string(&['‘', '’']),
            _ => {}
        }
        let word = self.rest().split(|sign| is_space(sign) || "[]{}(),:\"'#/".contains(sign)).next().unwrap_or("");
        self.at += word.len();
        match word {
            "" => Err(Fault::NoValue),
            "null" | "None" | "nil" | "undefined" => Ok(String::new()),
            "True" | "False" => Ok(word.to_ascii_lowercase()),
            _ => Ok(word.to_owned()),
        }
    }

    fn string(&mut self, closing: &[char]) -> Result<String, Fault> {
        let mut signs = self.rest().chars();
        signs.next();
        let inside = signs.as_str();
        let mut escaped = false;
        let ends = |sign| {
            let was_escaped = std::mem::replace(&mut escaped, false);
            escaped = sign == '\\' && !was_escaped;
            sign == '\n' || (closing.contains(&sign) && !was_escaped)
        };
        let (length, quote) =
            inside.match_indices(ends).next().filter(|(_, quote)| *quote != "\n").ok_or(Fault::OpenString)?;
        let raw = &inside[..length];
        let unescaped = raw.contains('\\').then(|| serde_json::from_str(&format!("\"{raw}\"")).ok()).flatten();
        self.at = self.text.len() - inside.len() + length + quote.len();
        Ok(unescaped.unwrap_or_else(|| raw.to_owned()))
    }
}

fn is_space(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '>' | '\u{200b}' | '\u{feff}')
}
