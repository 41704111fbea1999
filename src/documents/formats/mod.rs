//! Reading and writing puzzles.
//!
//! `text` turns bytes into lines. `stream` tells from a line which format starts there, and hands it to that
//! format's file: in `lines` and `links` a puzzle is one line, in `blocks` it is a line for each row, and `json`,
//! `xml` and `su` are documents. A format's writer stands beside its reader.

mod blocks;
mod entry;
mod format;
mod json;
mod limits;
mod lines;
mod links;
mod position;
mod remarks;
pub(crate) mod rules_text;
mod stream;
pub(crate) mod su;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod xml;

pub(crate) use entry::Entry;
pub(crate) use format::{Format, Written, write};
pub(crate) use stream::{ReadOptions, Reader};
pub(crate) use text::decode;

/// A puzzle, or why some text that should be one is not.
type Item = Result<Entry, crate::Error>;

/// Refuses a kind of Sudoku that has more rules than ours.
fn variant(name: &str) -> crate::Error {
    crate::Error::new(format!("this is a variant, {name:.60}; only classic Sudoku can be read"))
}
