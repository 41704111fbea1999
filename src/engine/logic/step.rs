use super::{CandidateGrid, Lesson, Page, Picture, Rating, Sentence, Subject, Technique, Words, patterns};
use crate::engine::board::{Alphabet, Mark};

/// One deduction. The rater, the Tutor's picture and its sentences all read this.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) place: Vec<Mark>,
    pub(crate) remove: Vec<Mark>,
    pub(crate) proof: Proof,
}

/// What a step rests on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    Pattern(patterns::Proof),
    Chain(super::chains::Proof),
    Advanced(Box<super::advanced::Proof>),
}

/// The part of a [`Lesson`] that a proof words and draws itself.
pub(crate) struct Telling {
    /// Where to look, without giving the step away.
    pub(crate) look: OldPage,
    /// At least one. The last one's picture gets the step's placements and removals.
    pub(crate) pages: Vec<OldPage>,
}

impl Step {
    /// A step at the technique's own rating.
    pub(crate) fn removing(technique: Technique, remove: Vec<Mark>, proof: Proof) -> Self {
        Self { technique, rating: technique.rating(), place: Vec::new(), remove, proof }
    }

    /// A step at the technique's own rating.
    pub(crate) fn placing(technique: Technique, mark: Mark, proof: Proof) -> Self {
        Self { technique, rating: technique.rating(), place: vec![mark], remove: Vec::new(), proof }
    }

    /// The same step, rated higher.
    pub(crate) fn plus(self, tenths: u8) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
    }

    /// `state` is the position before the step.
    pub(crate) fn lesson(&self, state: &CandidateGrid, alphabet: Alphabet) -> Lesson {
        let words = Words::new(state.shape(), alphabet);
        let Telling { look, mut pages } = match &self.proof {
            Proof::Pattern(proof) => proof.tell(self, state, &words),
            Proof::Chain(proof) => proof.tell(self, state, &words),
            Proof::Advanced(proof) => proof.tell(self, state, &words),
        };
        if let Some(last) = pages.last_mut() {
            last.picture.place.clone_from(&self.place);
            last.picture.remove.clone_from(&self.remove);
        }
        let needs_marks = !matches!(&self.proof, Proof::Pattern(proof) if proof.rests_on_values(self, state));
        Lesson {
            look: look.page(),
            title: self.technique.title(),
            idea: self.technique.idea(),
            pages: pages.into_iter().map(OldPage::page).collect(),
            needs_marks,
        }
    }
}

/// A page whose sentences are not in the catalogue yet.
#[derive(Clone, Default)]
pub(crate) struct OldPage {
    pub(crate) text: String,
    pub(crate) picture: Picture,
}

impl OldPage {
    fn page(self) -> Page {
        let (mut sentences, mut rest, mut subject) = (Vec::new(), self.text.as_str(), Subject::Whole);
        for number in 1.. {
            let Some((before, after)) = rest.split_once(&format!(" ({number}) ")) else { break };
            sentences.push(Sentence::new(before, subject));
            (rest, subject) = (after, Subject::Link(number));
        }
        sentences.push(Sentence::new(rest, subject));
        Page { sentences, picture: self.picture }
    }
}
