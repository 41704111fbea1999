//! A line of text, with the look-alikes of word processors and mail made plain.

use std::borrow::Cow;

use crate::Error;
use crate::engine::message::Message;

/// Markup that forums and web pages put around a puzzle, often on its first line.
const TAGS: [&str; 6] = ["[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>"];

#[derive(Clone, Debug)]
pub(in crate::documents::formats) struct Line {
    pub(in crate::documents::formats) number: usize,
    /// Indents stay, as a spreadsheet's leading tabs are cells.
    pub(in crate::documents::formats) text: String,
    /// What was typed, if its characters are not where those of `text` are.
    typed: Option<String>,
}

impl Line {
    pub(in crate::documents::formats) fn new(number: usize, typed: &str) -> Self {
        let mut text = plain(typed).into_owned();
        let quote = text.bytes().take_while(|byte| b"> ".contains(byte)).count();
        if text.as_bytes()[..quote].contains(&b'>') {
            text.replace_range(..quote, &" ".repeat(quote));
        }
        if memchr::memchr2(b'[', b'<', text.as_bytes()).is_some() {
            text = TAGS.iter().fold(text, |text, tag| text.replace(tag, &" ".repeat(tag.len())));
        }
        Self { number, text, typed: (!typed.is_ascii()).then(|| typed.to_owned()) }
    }

    pub(in crate::documents::formats) fn trimmed(&self) -> &str {
        self.text.trim_ascii()
    }

    pub(in crate::documents::formats) fn error(&self, cause: impl Into<Message>) -> Error {
        Error::new(cause).at_line(self.number)
    }

    /// An error at the start of `part`, which is a slice of this line's text.
    pub(in crate::documents::formats) fn error_at(&self, part: &str, cause: impl Into<Message>) -> Error {
        let offset = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        if offset > self.text.len() {
            return self.error(cause);
        }
        let before = self.typed.as_ref().map_or(offset, |typed| {
            let mut made = String::new();
            let is_before = |&sign: &char| {
                push_plain(&mut made, sign);
                made.len() <= offset
            };
            typed.trim_start_matches('\u{feff}').chars().take_while(is_before).count()
        });
        self.error(cause).at_column(before + 1)
    }
}

/// Replaces each look-alike by the ASCII sign that it stands for. Bars become `|`, other box drawing `=`.
pub(in crate::documents::formats) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len());
    text.chars().for_each(|sign| push_plain(&mut out, sign));
    Cow::Owned(out)
}

fn push_plain(out: &mut String, sign: char) {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match sign {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
        '…' => out.push_str("..."),
        '！'..='～' => out.extend(char::from_u32(sign as u32 - FULL_WIDTH_OFFSET)),
        '·' | '□' => out.push('.'),
        '–' | '−' | '‐' | '‑' => out.push('-'),
        '“' | '”' | '„' => out.push('"'),
        '‘' | '’' => out.push('\''),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => out.push('|'),
        '\u{2500}'..='\u{257f}' => out.push('='),
        _ if sign.is_whitespace() && !sign.is_ascii() => out.push(' '),
        _ => out.push(sign),
    }
}
