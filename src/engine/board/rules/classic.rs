use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::OnceLock;

use super::boxes::Boxes;
use super::houses::{Extras, Houses, Plan};
use crate::engine::board::Shape;

/// The sides of the classic boards.
pub(crate) const SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// Proof that a board has rows, columns, the usual boxes and no other rule.
///
/// Code that holds only for such a board takes this, so that no variant can reach it: the tuned kernels, the
/// uniqueness techniques and the generator. It also answers for its [`Houses`].
#[derive(Clone, Copy)]
pub(crate) struct Classic(&'static Houses);

impl Classic {
    /// `None` unless `side` is one of [`SIDES`].
    pub(crate) fn with_side(side: usize) -> Option<Self> {
        static BOARDS: [OnceLock<Option<Houses>>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        let build = || {
            let shape = Shape::of(side)?;
            Some(Houses::new(Plan { shape, boxes: Boxes::usual(shape)?, diagonals: [false; 2] }, &Extras::default()))
        };
        BOARDS[SIDES.iter().position(|&known| known == side)?].get_or_init(build).as_ref().map(Self)
    }

    pub(crate) fn nine() -> Self {
        Self::with_side(9).expect("9 is among the sides")
    }

    /// Rows in a box.
    pub(crate) fn box_height(self) -> usize {
        self.side().isqrt()
    }

    /// Columns in a box.
    pub(crate) fn box_width(self) -> usize {
        self.side() / self.box_height()
    }

    /// Its tables, which live for good.
    pub(crate) fn tables(self) -> &'static Houses {
        self.0
    }
}

impl Deref for Classic {
    type Target = Houses;

    fn deref(&self) -> &Houses {
        self.0
    }
}

impl PartialEq for Classic {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Classic {}

impl Hash for Classic {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.side().hash(state);
    }
}

impl fmt::Debug for Classic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape().fmt(f)
    }
}
