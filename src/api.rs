//! The public API, whole.

pub use crate::board::{Level, Puzzle};
pub use crate::error::Error;
pub use crate::solver::Verdict;
