//! Tells which of the usual rules a setter's text speaks of, and whether it says anything else.
//!
//! It goes by the words of each sentence and not by their order, so what it finds is a hint. The embedded solution
//! decides, or else the solver.

use super::colour;
use super::phrases::{COMMON_WORDS, PHRASES, Topic};
use crate::engine::board::presentation::Ink;

/// In bytes. No usual rules are so long, and the rest of a longer text is not looked at.
const LONGEST: usize = 20_000;

const NEGATIONS: [&str; 9] = ["not", "no", "non", "cannot", "cant", "dont", "never", "without", "doesnt"];

const NUMBERS: [&str; 9] = ["three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"];

/// How well the text backs a reading of some figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TextSupport {
    None,
    /// It has the rule for figures of another colour.
    OtherColour,
    AnyColour,
    OwnColour,
}

pub(super) struct Prose {
    sentences: Vec<Vec<String>>,
    /// Each topic with the index of a sentence about it.
    mentions: Vec<(Topic, usize)>,
    /// It has only words that state the usual rules.
    pub(super) is_plain: bool,
}

impl Prose {
    pub(super) fn of(text: &str, side: usize) -> Self {
        let start = &text[..text.floor_char_boundary(LONGEST)];
        let lower = start.to_lowercase().replace(['\'', '’'], "").replace("i.e.", "ie").replace("e.g.", "eg");
        let sentences = lower.split(['.', '!', ';', '\n', '•']).map(words).filter(|words| !words.is_empty());
        let mut prose = Self { sentences: sentences.collect(), mentions: Vec::new(), is_plain: start == text };
        for (index, sentence) in prose.sentences.iter().enumerate() {
            let phrases: Vec<_> = PHRASES.iter().filter(|phrase| has_cue(sentence, phrase.cues)).collect();
            let is_known = |word: &String| {
                is_among(word, COMMON_WORDS)
                    || word.parse() == Ok(side)
                    || phrases.iter().any(|phrase| is_among(word, phrase.words) || colour::is_name(word))
            };
            prose.is_plain = prose.is_plain && sentence.iter().all(is_known);
            prose.mentions.extend(phrases.iter().map(|phrase| match phrase.topic {
                Topic::Whispers(_) => (Topic::Whispers(least_difference(sentence, side)), index),
                topic => (topic, index),
            }));
        }
        prose.mentions.retain(|&(topic, _)| topic != Topic::Aside);
        prose
    }

    pub(super) fn mentions(&self, topic: Topic) -> bool {
        self.mentions.iter().any(|each| each.0 == topic)
    }

    /// Whether it states the classic rules at most.
    pub(super) fn is_silent(&self) -> bool {
        self.is_plain && self.mentions.is_empty()
    }

    /// Whether some sentence has one of these cues, which are written as those of [`PHRASES`].
    pub(super) fn says(&self, cues: &str) -> bool {
        self.sentences.iter().any(|sentence| has_cue(sentence, cues))
    }

    /// With no `ink`, colours do not matter.
    pub(super) fn support(&self, topic: Topic, ink: Option<Ink>) -> TextSupport {
        let of_sentence = |&(_, index): &(Topic, usize)| {
            let mut colours = self.sentences[index].iter().filter(|word| colour::is_name(word)).peekable();
            match ink.filter(|_| colours.peek().is_some()) {
                Some(ink) if colours.any(|word| colour::is_called(ink, word)) => TextSupport::OwnColour,
                Some(_) => TextSupport::OtherColour,
                None => TextSupport::AnyColour,
            }
        };
        self.mentions.iter().filter(|each| each.0 == topic).map(of_sentence).max().unwrap_or(TextSupport::None)
    }
}

/// The many ways to forbid repeats become the one word `norepeat`, which leaves any other negation standing out.
fn words(sentence: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in sentence.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_repeat = ["repeat", "repetit", "duplicat"].iter().any(|start| word.starts_with(start));
        let mut near = words.len().saturating_sub(4)..words.len();
        let word = match near.rfind(|&at| is_repeat && NEGATIONS.contains(&words[at].as_str())) {
            Some(negation) => {
                words.remove(negation);
                "norepeat".to_owned()
            }
            None if is_repeat => "repeat".to_owned(),
            None => NUMBERS.iter().position(|&name| name == word).map_or(word.to_owned(), |at| (at + 3).to_string()),
        };
        words.push(word);
    }
    words
}

/// A pattern stands for its plural too, and one that ends in `*` for all words that start so.
fn is_like(word: &str, pattern: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => word.strip_prefix(pattern).is_some_and(|end| end.is_empty() || end == "s"),
    }
}

fn is_among(word: &str, patterns: &str) -> bool {
    patterns.split(' ').any(|pattern| is_like(word, pattern))
}

fn has_cue(sentence: &[String], cues: &str) -> bool {
    let has = |choices: &str| choices.split('/').any(|choice| sentence.iter().any(|word| is_like(word, choice)));
    let fits = |term: &str| term.strip_prefix('!').map_or_else(|| has(term), |barred| !has(barred));
    cues.split(", ").any(|cue| cue.split(' ').all(fits))
}

/// The number in "at least 5" or "5 or more", else that of the whisper's name.
fn least_difference(sentence: &[String], side: usize) -> u32 {
    let stated = sentence.windows(2).find_map(|pair| match [pair[0].as_str(), pair[1].as_str()] {
        ["least" | "of" | "by", number] | [number, "or" | "apart"] => number.parse().ok().filter(|&number| number > 1),
        _ => None,
    });
    stated.unwrap_or(side.div_ceil(2) as u32 - u32::from(has_cue(sentence, "dutch")))
}
