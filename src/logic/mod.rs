//! Solving as people do: techniques, ratings and their wording.

mod advanced;
mod chains;
mod lesson;

pub(crate) use lesson::{Lesson, Link, Page, Picture, Role};
