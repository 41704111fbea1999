//! Puzzles on paper.

mod content;
pub(crate) mod text;

pub(crate) use content::Content;
