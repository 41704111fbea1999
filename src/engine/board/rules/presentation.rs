//! What a setter published beside the rules that we know: words, a drawing, and the solution.

use crate::engine::board::Cell;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Presentation {
    pub(crate) title: String,
    pub(crate) author: String,
    /// The rules in the setter's own words.
    pub(crate) text: String,
    /// Row by row. It decides the win where there may be more rules.
    pub(crate) solution: Option<Box<[u8]>>,
    /// The text, the drawing or an unknown key may hold rules that the constraints do not.
    pub(crate) has_unread_rules: bool,
    /// The figures show the constraints too, so those are not drawn again.
    pub(crate) shows_constraints: bool,
    /// Later ones cover earlier ones.
    pub(crate) figures: Vec<Figure>,
}

/// In thousandths of a cell's side.
pub(crate) type Length = i32;

/// Across and down from the board's top left corner. It may lie outside the board.
pub(crate) type Spot = [Length; 2];

/// Red, green, blue and opacity.
pub(crate) type Ink = [u8; 4];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Figure {
    pub(crate) form: Outline,
    pub(crate) fill: Option<Ink>,
    pub(crate) stroke: Option<(Ink, Length)>,
    /// It lies over the grid's lines, and else under them.
    pub(crate) is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outline {
    /// With a fill it is a polygon. `head` is the length of an arrowhead at its end, or 0.
    Line { points: Vec<Spot>, head: Length },
    /// Turned clockwise by `degrees`. With `is_round`, its shorter sides are half circles.
    Box { center: Spot, size: [Length; 2], degrees: i32, is_round: bool },
    /// Written in the fill's ink. It may have several lines.
    Text { center: Spot, size: Length, degrees: i32, text: String },
    /// A dashed outline, with a label in its first cell.
    Cage { cells: Vec<Cell>, label: String },
}
