//! The public API, whole. All of it is a promise: add with care, and never change or take away.

mod generator;
mod puzzle;

pub use generator::Generator;

pub use crate::board::{Level, Puzzle};
pub use crate::error::Error;
pub use crate::logic::Rating;
pub use crate::setter::Symmetry;
pub use crate::solver::Verdict;
