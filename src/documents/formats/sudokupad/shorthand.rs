//! Parses what a link unpacks to: JSON, or SudokuPad's shorthand for it.
//!
//! The shorthand has short bare keys, single quotes, `t` and `f`, bare colours, and nothing at all for an empty
//! object in a list: `{ce:[[,{v:5},]],l:[{c:#0}]}` has a row of three cells.

use super::DAMAGED;
use crate::Error;
use crate::documents::formats::{Form, Limit, Node};

const SHORT_KEYS: &str = "ce=cells re=regions ca=cages l=lines a=arrows o=overlays u=underlays v=value wp=wayPoints \
    ct=center w=width h=height r=rounded te=text c=color c1=borderColor c2=backgroundColor th=thickness \
    hl=headLength fs=fontSize t=title";

pub(super) fn parse(text: &str) -> Result<Node, Error> {
    let long_keys = SHORT_KEYS.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    let mut parser = ShorthandParser { rest: text, long_keys };
    let whole = parser.value(String::new(), 0)?;
    if parser.rest.trim().is_empty() { Ok(whole) } else { Err(DAMAGED.into()) }
}

struct ShorthandParser<'a> {
    rest: &'a str,
    long_keys: Vec<(&'static str, &'static str)>,
}

impl<'a> ShorthandParser<'a> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.chars().next()
    }

    fn take(&mut self, sign: char) -> bool {
        let is_next = self.peek() == Some(sign);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn expect(&mut self, sign: char) -> Result<(), Error> {
        if self.take(sign) { Ok(()) } else { Err(DAMAGED.into()) }
    }

    fn value(&mut self, key: String, depth: usize) -> Result<Node, Error> {
        if depth == Limit::Nesting.most() {
            return Err(Limit::Nesting.passed());
        }
        let mut node = Node::new(Form::Text, 1, key, String::new());
        if self.take('{') {
            (node.form, node.children) = (Form::Object, self.fields(depth + 1)?);
        } else if self.take('[') {
            (node.form, node.children) = (Form::List, self.elements(depth + 1)?);
        } else if let Some(text) = self.string()? {
            node.text = text;
        } else {
            match self.word() {
                "null" | "undefined" => node.form = Form::Null,
                "t" => node.text = "true".into(),
                "f" => node.text = "false".into(),
                word => node.text = word.into(),
            }
        }
        Ok(node)
    }

    fn fields(&mut self, depth: usize) -> Result<Vec<Node>, Error> {
        let mut fields = Vec::new();
        while !self.take('}') {
            let key = self.string()?.unwrap_or_else(|| {
                let word = self.word();
                self.long_keys.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long).to_owned()
            });
            self.expect(':')?;
            fields.push(self.value(key, depth)?);
            self.take(',');
        }
        Ok(fields)
    }

    fn elements(&mut self, depth: usize) -> Result<Vec<Node>, Error> {
        let mut elements = Vec::new();
        while !self.take(']') {
            if !elements.is_empty() {
                self.expect(',')?;
            }
            elements.push(match self.peek() {
                Some(',' | ']') => Node::new(Form::Object, 1, String::new(), String::new()),
                _ => self.value(String::new(), depth)?,
            });
        }
        Ok(elements)
    }

    fn word(&mut self) -> &'a str {
        let word;
        (word, self.rest) =
            self.rest.split_at(self.rest.find([',', ':', '[', ']', '{', '}']).unwrap_or(self.rest.len()));
        word.trim_ascii()
    }

    /// `None` if no quote is next.
    fn string(&mut self) -> Result<Option<String>, Error> {
        let Some(quote) = ['\'', '"'].into_iter().find(|&quote| self.take(quote)) else { return Ok(None) };
        // An escape names one half of a surrogate pair, so the text is gathered as UTF-16.
        let (mut signs, mut units) = (self.rest.chars(), Vec::new());
        loop {
            let sign = match signs.next().ok_or(DAMAGED)? {
                sign if sign == quote => break,
                '\\' => match signs.next().ok_or(DAMAGED)? {
                    'n' => '\n',
                    't' | 'r' | 'b' | 'f' => ' ',
                    'u' => {
                        let code: String = signs.by_ref().take(4).collect();
                        units.push(u16::from_str_radix(&code, 16).map_err(|_| DAMAGED)?);
                        continue;
                    }
                    sign => sign,
                },
                sign => sign,
            };
            units.extend_from_slice(sign.encode_utf16(&mut [0; 2]));
        }
        self.rest = signs.as_str();
        Ok(Some(String::from_utf16_lossy(&units)))
    }
}
