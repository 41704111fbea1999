//! Formats that put a puzzle on one line.

pub(super) mod csv;
pub(super) mod hodoku;
pub(super) mod line;
pub(super) mod notation;
pub(super) mod solo;
pub(super) mod sukaku;
pub(super) mod wrapped;
