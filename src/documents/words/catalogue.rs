//! One language's sentences. An id's first word is its topic, and each topic is a file.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::message;
use crate::engine::message::{Argument, Joint, Message};

/// Each topic with its text, in the order of their names.
pub(super) const ENGLISH: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// Changes the fixed text of every sentence, and none of its arguments.
type Disguise = fn(&str) -> Cow<'_, str>;

pub(super) struct Catalogue {
    /// A topic is parsed when it is first needed, so a start pays only for what it shows.
    topics: [OnceLock<FluentBundle<FluentResource>>; ENGLISH.len()],
    disguise: Option<Disguise>,
}

impl Catalogue {
    pub(super) const fn new(disguise: Option<Disguise>) -> Self {
        Self { topics: [const { OnceLock::new() }; ENGLISH.len()], disguise }
    }

    /// A message that the catalogue lacks shows as its id. The tests let none through.
    pub(super) fn word(&self, message: &Message) -> String {
        let text = self.format(message);
        debug_assert!(text.is_some(), "the catalogue cannot word {message:?}");
        text.unwrap_or_else(|| message.id.to_owned())
    }

    fn format(&self, message: &Message) -> Option<String> {
        let mut text = String::with_capacity(64);
        self.write(message, &mut text).map(|()| text)
    }

    fn write(&self, Message { id, arguments }: &Message, text: &mut String) -> Option<()> {
        let bundle = self.bundle(topic_of(id))?;
        let pattern = bundle.get_message(id)?.value()?;
        let start = text.len();
        if self.fill_gaps(pattern, arguments, text).is_some() {
            return Some(());
        }
        text.truncate(start);
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let mut errors = Vec::new();
        bundle.write_pattern(text, pattern, Some(&arguments), &mut errors).ok().filter(|()| errors.is_empty())
    }

    /// Writes a pattern that is only text and arguments, as most are. Fluent takes twice as long over these, and
    /// `explain` words ten of them for each step.
    fn fill_gaps(&self, pattern: &Pattern<&str>, arguments: &[(&str, Argument)], text: &mut String) -> Option<()> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => match self.disguise {
                    Some(disguise) => text.push_str(&disguise(value)),
                    None => text.push_str(value),
                },
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => {
                    self.write_argument(&arguments.iter().find(|(name, _)| *name == id.name)?.1, text)?;
                }
                PatternElement::Placeable { .. } => return None,
            }
        }
        Some(())
    }

    fn write_argument(&self, argument: &Argument, text: &mut String) -> Option<()> {
        match argument {
            Argument::Number(number) => write!(text, "{number}").ok()?,
            Argument::Text(own) => text.push_str(own),
            Argument::Message(message) => self.write(message, text)?,
            Argument::List(joint, items) => text.push_str(&self.list(*joint, items)),
        }
        Some(())
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => (*number).into(),
            Argument::Text(text) => text.as_str().into(),
            Argument::Message(message) => self.word(message).into(),
            Argument::List(joint, items) => self.list(*joint, items).into(),
        }
    }

    /// Joins from the left, two at a time, as Unicode's list patterns do.
    fn list(&self, joint: Joint, items: &[Argument]) -> String {
        let worded = |item| {
            let mut text = String::new();
            let known = self.write_argument(item, &mut text);
            debug_assert!(known.is_some(), "the catalogue cannot word {item:?}");
            text
        };
        let Some((first, rest)) = items.split_first() else { return String::new() };
        let mut joined = worded(first);
        for (index, item) in rest.iter().enumerate() {
            let (head, last) = (joined, worded(item));
            let pair = match (joint, index + 1 == rest.len()) {
                (Joint::Sentences, _) => message!("common-sentences", head = head, last = last),
                (Joint::And, true) => message!("common-and", head = head, last = last),
                (Joint::Or, true) => message!("common-or", head = head, last = last),
                (Joint::LongAnd, true) => message!("common-long-and", head = head, last = last, count = items.len()),
                (Joint::LongOr, true) => message!("common-long-or", head = head, last = last, count = items.len()),
                (Joint::LongAnd | Joint::LongOr, false) => message!("common-semicolon", head = head, last = last),
                (Joint::And | Joint::Or | Joint::Comma, _) => message!("common-comma", head = head, last = last),
            };
            joined = self.word(&pair);
        }
        joined
    }

    fn bundle(&self, topic: &str) -> Option<&FluentBundle<FluentResource>> {
        let index = ENGLISH.binary_search_by_key(&topic, |&(name, _)| name).ok()?;
        Some(self.topics[index].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
            // Otherwise each argument is wrapped in invisible marks, which scripts would find in the output.
            bundle.set_use_isolating(false);
            bundle.set_transform(self.disguise);
            bundle.add_function("CAPITAL", capital).expect("a new bundle has no functions");
            let resource = FluentResource::try_new(ENGLISH[index].1.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        }))
    }
}

pub(super) fn topic_of(id: &str) -> &str {
    id.split_once('-').map_or(id, |(topic, _)| topic)
}

/// `CAPITAL($cell)`, for a sentence that opens with a name.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match positional {
        [FluentValue::String(text)] => {
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters).collect::<String>().into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
