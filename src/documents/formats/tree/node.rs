//! One value of a JSON document, or one element of XML or HTML.

use std::ops::Index;

use super::shapes;
use crate::Error;
use crate::documents::formats::{Fault, excerpt, position};
use crate::engine::board::{Digit, DigitSet, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Holds all that the text has at its top level.
    Root,
    /// A string, a number or a word.
    Text,
    Null,
    List,
    Object,
    Element,
    Attribute,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) form: Form,
    pub(crate) line: usize,
    /// The name of a field, an element or an attribute.
    pub(crate) key: String,
    pub(crate) text: String,
    /// In the order of the document.
    pub(crate) children: Vec<Node>,
}

impl Node {
    pub(crate) const fn new(form: Form, line: usize, key: String, text: String) -> Self {
        Self { form, line, key, text, children: Vec::new() }
    }

    pub(crate) fn is(&self, key: &str) -> bool {
        self.key.trim_ascii().eq_ignore_ascii_case(key)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(key))
    }

    /// Its own text, and all that is written inside it.
    pub(crate) fn content(&self) -> String {
        let inside = self.children.iter().filter(|child| child.form != Form::Attribute);
        inside.fold(self.text.clone(), |text, child| text + &child.content())
    }

    /// Whether it says anything.
    pub(crate) fn is_filled(&self) -> bool {
        !self.children.is_empty() || !matches!(self.text.as_str(), "" | "false" | "0")
    }

    /// A whole number, bare or quoted.
    pub(crate) fn number(&self) -> Option<u64> {
        let number: f64 = self.text.trim().parse().ok()?;
        (number.fract() == 0.0 && number >= 0.0).then_some(number as u64)
    }

    /// A digit by its number.
    pub(crate) fn digit(&self, shape: &Shape) -> Result<Option<Digit>, Error> {
        position::digit(self.number().or((!self.is_filled()).then_some(0)).ok_or_else(|| self.no_digit())?, shape)
    }

    /// A list of digits, which may be absent.
    pub(crate) fn digits(&self, shape: &Shape) -> Result<DigitSet, Error> {
        if self.form != Form::List && self.is_filled() {
            return Err(Fault::MarksNotListed.into());
        }
        self.children.iter().map(|each| each.digit(shape)?.ok_or_else(|| each.no_digit())).collect()
    }

    /// The board and the cells of N lists of N.
    pub(crate) fn square(&self) -> Result<(&'static Shape, Vec<&Self>), Error> {
        if self.form != Form::List || self.children.iter().any(|row| row.form != Form::List) {
            return Err(Fault::NoRows.into());
        }
        let side = shapes::side_of_rows(&self.children.iter().map(|row| row.children.len()).collect::<Vec<_>>())?;
        Ok((position::shape(side as u64)?, self.children.iter().flat_map(|row| &row.children).collect()))
    }

    pub(crate) fn no_digit(&self) -> Error {
        let value = match self.form {
            Form::List => "[…]".to_owned(),
            Form::Object => "{…}".to_owned(),
            _ if self.text.parse::<u64>().is_ok() || self.text.parse::<bool>().is_ok() => self.text.clone(),
            _ => format!("{:?}", self.content()),
        };
        Fault::Value { value: excerpt(&value, 24) }.into()
    }
}

/// A key that is absent gives an empty text.
impl Index<&str> for Node {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        static ABSENT: Node = Node::new(Form::Text, 0, String::new(), String::new());
        self.get(key).unwrap_or(&ABSENT)
    }
}
