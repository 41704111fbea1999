//! The public API, whole. All of it is a promise: add with care, and never change or take away.

mod generator;
mod puzzle;

pub use generator::Generator;
pub(crate) use generator::{style_named, technique_named};

pub use crate::engine::board::{Level, Puzzle};
pub use crate::engine::error::Error;
pub use crate::engine::logic::Rating;
pub use crate::engine::setter::Symmetry;
pub use crate::engine::solver::{Cancel, Verdict};
