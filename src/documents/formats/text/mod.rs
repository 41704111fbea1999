//! From bytes to lines of plain signs.

mod encoding;
mod line;
mod source;

pub(crate) use encoding::decode;
pub(super) use line::{Line, plain};
pub(super) use source::{Cursor, Input, Patience, Raw, Source, Step, Stop};
