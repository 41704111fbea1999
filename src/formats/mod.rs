//! Reading and writing puzzles.

mod entry;
mod format;
mod reader;
pub(crate) mod su;

pub(crate) use entry::Entry;
pub(crate) use format::{Format, Written, write};
pub(crate) use reader::{ReadOptions, Reader, decode};
