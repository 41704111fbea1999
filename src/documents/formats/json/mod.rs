//! JSON, and the arrays of Python, NumPy and C that look like it.

mod extent;
pub(super) mod gnome;
pub(super) mod ipuz;
mod literal;
pub(super) mod object;

use super::{Fault, Item, Kind, Limit, Node, ReadOptions, Tree};
use crate::Error;
pub(super) use extent::{Extent, opening};

/// The entries of the values in `text` from byte `start` on. The text starts at `line` of its input.
pub(super) fn read(text: &str, start: usize, line: usize, mut tree: Tree) -> Vec<Item> {
    match literal::parse(text, start, line, &mut tree) {
        Ok(()) => tree.finish(None),
        Err(fault) => tree.salvage(fault),
    }
}

/// Parses the JSON that a link held.
pub(super) fn unpacked(text: &str, damaged: Fault) -> Result<Node, Error> {
    let mut tree = Tree::new(1, Kind::Json, ReadOptions::default(), true);
    match literal::parse(text, 0, 1, &mut tree) {
        Err(error) if Limit::caused(&error) => Err(Error::new(error.kind())),
        parsed => Ok(parsed.ok().and_then(|()| tree.into_value()).ok_or(damaged)?),
    }
}
