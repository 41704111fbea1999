//! One language's sentences. An id's first word is its topic, and each topic is a file.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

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

    fn format(&self, Message { id, arguments }: &Message) -> Option<String> {
        let bundle = self.bundle(topic_of(id))?;
        let pattern = bundle.get_message(id)?.value()?;
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => (*number).into(),
            Argument::Text(text) => text.as_str().into(),
            Argument::Message(message) => self.word(message).into(),
            Argument::List(joint, items) => self.list(*joint, items),
        }
    }

    /// Joins from the left, two at a time, as Unicode's list patterns do.
    fn list<'a>(&self, joint: Joint, items: &'a [Argument]) -> FluentValue<'a> {
        let Some((first, rest)) = items.split_first() else { return "".into() };
        if rest.is_empty() {
            return self.value(first);
        }
        let mut joined = first.clone();
        for (index, item) in rest.iter().enumerate() {
            let (head, last) = (joined, item.clone());
            let pair = match (joint, index + 1 == rest.len()) {
                (Joint::Sentences, _) => message!("common-sentences", head = head, last = last),
                (Joint::And, true) => message!("common-and", head = head, last = last),
                (Joint::Or, true) => message!("common-or", head = head, last = last),
                (Joint::LongAnd, true) => message!("common-long-and", head = head, last = last, count = items.len()),
                (Joint::LongOr, true) => message!("common-long-or", head = head, last = last, count = items.len()),
                (Joint::LongAnd | Joint::LongOr, false) => message!("common-semicolon", head = head, last = last),
                (Joint::And | Joint::Or | Joint::Comma, _) => message!("common-comma", head = head, last = last),
            };
            joined = Argument::Text(self.word(&pair));
        }
        self.value(&joined).into_owned()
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
