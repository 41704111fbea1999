//! Techniques that are patterns to spot, a family a file.

mod singles;

use super::finder::Finder;
use super::step::Telling;
use super::{State, Step, Technique as T, Words};

pub(super) const RATED: &[Finder] = &[
    Finder::new(&[T::FullHouse], singles::full_house),
    Finder::new(&[T::HiddenSingle], singles::hidden),
    Finder::new(&[T::NakedSingle], singles::naked),
];

pub(super) const EXTRAS: &[Finder] = &[];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    Single(crate::board::House),
}

impl Proof {
    pub(super) fn tell(&self, step: &Step, _state: &State, words: &Words) -> Telling {
        let Self::Single(house) = self;
        let page = super::Page { text: words.conclusion(step), ..Default::default() };
        Telling { look: words.look(None, [*house]), pages: vec![page] }
    }

    pub(super) fn rests_on_values(&self, _step: &Step, _state: &State) -> bool {
        false
    }
}
