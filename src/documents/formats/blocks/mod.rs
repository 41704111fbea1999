//! Formats that give each row a line.

pub(super) mod borders;
pub(super) mod drawing;
pub(super) mod grid;
pub(super) mod loose;
pub(super) mod marks;
pub(super) mod range;
pub(super) mod row;
pub(super) mod rows;
pub(super) mod sadman;
mod table;
