//! A step as the player is told it: sentences, and a picture for each. No geometry and no colours.

use crate::engine::board::{Cell, House, Mark};

/// All that the Tutor reveals about one step, in the order that it does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    /// Where to look, without giving the step away.
    pub(crate) look: Page,
    /// The technique, as a heading: "Naked Pair".
    pub(crate) title: String,
    /// The technique's idea, for any board.
    pub(crate) idea: String,
    /// The reasoning on this board. Each branch or inner chain has a page; the last concludes.
    pub(crate) pages: Vec<Page>,
    /// False for a step that is told from the values alone.
    pub(crate) needs_marks: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub(crate) text: String,
    pub(crate) picture: Picture,
}

/// What to draw over the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    /// Tinted.
    pub(crate) houses: Vec<House>,
    /// Framed: the pattern's cells, or the values that it rests on.
    pub(crate) cells: Vec<Cell>,
    pub(crate) rings: Vec<(Mark, Role)>,
    /// Numbered arrows, in the order of the text.
    pub(crate) links: Vec<Link>,
    pub(crate) place: Vec<Mark>,
    /// Crossed out.
    pub(crate) remove: Vec<Mark>,
}

/// The part that a ringed mark plays. Each has an outline of its own as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The pattern itself, or a mark held true.
    Main,
    /// A pattern's other half, or a mark held false.
    Other,
    /// A fin, an extra digit, or the assumption.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) from: Mark,
    pub(crate) to: Mark,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub(crate) strong: bool,
}
