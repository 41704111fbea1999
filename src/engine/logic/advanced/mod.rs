//! The extras that take a search of their own: fish with fins, colouring, templates and almost locked sets.
//!
//! Each search is bounded by counts and never by time, so a position gives the same steps on every machine.

mod als;
mod colouring;
mod fish;
mod plane;
mod shortlist;
mod subsets;
mod sue_de_coq;
mod template;

#[cfg(test)]
mod tests;

use super::finder::Finder;
use super::step::Telling;
use super::{CandidateGrid, OldPage, Role, Step, Technique as T, Words};
use crate::engine::board::{Cell, Digit, Mark};

pub(super) const EXTRAS: &[Finder] = &[
    Finder::new(&[T::FinnedXWing, T::SashimiXWing], fish::finned::<2>),
    Finder::new(&[T::SimpleColouring], colouring::simple),
    Finder::new(&[T::FinnedSwordfish, T::SashimiSwordfish], fish::finned::<3>),
    Finder::new(&[T::FinnedJellyfish, T::SashimiJellyfish], fish::finned::<4>),
    Finder::new(&[T::MultiColouring], colouring::multi),
    Finder::new(&[T::SiameseFish], fish::siamese),
    Finder::new(&[T::SueDeCoq], sue_de_coq::find),
    Finder::new(&[T::AlsXz], als::xz),
    Finder::new(&[T::AlsXyWing], als::xy_wing),
    Finder::new(&[T::FrankenFish], fish::franken),
    Finder::new(&[T::AlsChain], als::chain),
    Finder::new(&[T::DeathBlossom], als::death_blossom),
    Finder::new(&[T::MutantFish], fish::mutant),
    Finder::new(&[T::Template], template::find),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    /// One, or Siamese twins.
    Fish(Vec<fish::Fish>),
    Colouring(colouring::Colouring),
    Template(template::Template),
    SueDeCoq(sue_de_coq::SueDeCoq),
    Als(als::Proof),
}

impl Proof {
    pub(super) fn tell(&self, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
        let mut telling = match self {
            Self::Fish(school) => fish::tell(school, state, words),
            Self::Colouring(colouring) => colouring.tell(step, state, words),
            Self::Template(template) => template::tell(template, step, state, words),
            Self::SueDeCoq(pattern) => pattern.tell(state, words),
            Self::Als(proof) => proof.tell(step, state, words),
        };
        if let Some(last) = telling.pages.last_mut() {
            *last = std::mem::take(last).and(&words.conclusion(step));
        }
        telling
    }

    fn removing(self, technique: T, remove: Vec<Mark>) -> Step {
        Step::removing(technique, remove, super::Proof::Advanced(Box::new(self)))
    }
}

impl OldPage {
    fn and(self, sentence: &str) -> Self {
        Self { text: format!("{} {sentence}", self.text), ..self }
    }
}

fn ringed(marks: impl IntoIterator<Item = Mark>, role: Role) -> impl Iterator<Item = (Mark, Role)> {
    marks.into_iter().map(move |mark| (mark, role))
}

fn marks(digit: Digit, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Mark> {
    cells.into_iter().map(move |cell| Mark::new(cell, digit))
}

/// "row 3", for two cells that share it.
fn between(words: &Words, one: Cell, other: Cell) -> String {
    words.shared_house(one, other).map_or_else(String::new, |house| words.house(house))
}
