//! Solving as people do: techniques, ratings and their wording.
//!
//! A [`finder::Finder`] looks at a [`State`] and reports [`Step`]s. `order` holds the one table of finders, which
//! the rater and the Tutor walk in their own ways. A step's proof is data, and turns into a [`Lesson`] on demand.

mod advanced;
mod bits;
mod cell_set;
mod chains;
mod finder;
mod layout;
mod lesson;
mod order;
mod patterns;
mod rater;
mod rating;
mod state;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod tutor;
mod words;

pub(crate) use cell_set::CellSet;
pub(crate) use lesson::{Lesson, Link, Page, Picture, Role};
pub(crate) use rater::{Rated, classic_step, rate, rate_from};
pub use rating::Rating;
pub(crate) use state::State;
pub(crate) use step::{Proof, Step};
pub(crate) use technique::Technique;
pub(crate) use tutor::{all_steps, next_step};
pub(crate) use words::{Words, capital};
