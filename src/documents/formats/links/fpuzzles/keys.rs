//! The names that f-puzzles has for constraints and cells.

use crate::Error;
use crate::documents::formats::clues::{self, Square};
use crate::documents::formats::{Fault, Node, excerpt};
use crate::engine::board::{Cell, ConstraintKind, Shape};

/// The keys that f-puzzles itself draws.
const BUILT_IN: [(&str, ConstraintKind); 21] = {
    use ConstraintKind::*;
    [
        ("antiknight", AntiKnight),
        ("antiking", AntiKing),
        ("disjointgroups", DisjointGroups),
        ("nonconsecutive", NonConsecutive),
        ("killercage", Cage),
        ("extraregion", ExtraRegion),
        ("odd", Odd),
        ("even", Even),
        ("minimum", Minimum),
        ("maximum", Maximum),
        ("difference", Difference),
        ("ratio", Ratio),
        ("xv", Xv),
        ("quadruple", Quadruple),
        ("clone", Clone),
        ("arrow", Arrow),
        ("littlekillersum", LittleKiller),
        ("sandwichsum", Sandwich),
        ("thermometer", Thermo),
        ("palindrome", Palindrome),
        ("betweenline", Between),
    ]
};

/// A key that scripts have added. It comes with a drawn copy, for programs that do not know it.
pub(super) struct Extension {
    pub(super) key: &'static str,
    pub(super) kind: ConstraintKind,
    /// What its copy is tagged with.
    pub(super) name: &'static str,
    pub(super) colour: &'static str,
}

const EXTENSIONS: [Extension; 15] = {
    use ConstraintKind::*;
    const fn new(key: &'static str, kind: ConstraintKind, name: &'static str, colour: &'static str) -> Extension {
        Extension { key, kind, name, colour }
    }
    [
        new("xsum", XSum, "X Sum", "#000000"),
        new("skyscraper", Skyscraper, "Skyscraper", "#000000"),
        new("rowindexer", RowIndexer, "Row Indexer", "#7CC77C"),
        new("columnindexer", ColumnIndexer, "Column Indexer", "#C77C7C"),
        new("boxindexer", BoxIndexer, "Box Indexer", "#7C7CC7"),
        new("slowthermometer", SlowThermo, "Slow Thermometer", "#6495ED"),
        new("lockout", Lockout, "Lockout", "#AABEEF"),
        new("renban", Renban, "Renban", "#F067F0"),
        new("nabner", Nabner, "Nabner", "#C9C883"),
        new("whispers", Whispers, "Whispers", "#67F067"),
        new("regionsumline", RegionSum, "Region Sum Line", "#2ECBFF"),
        new("entropicline", Entropic, "Entropic Line", "#FFCCAA"),
        new("modularline", Modular, "Modular Line", "#33BBBB"),
        new("zipperline", Zipper, "Zipper Line", "#CDB1EC"),
        new("doublearrow", DoubleArrow, "Double Arrow", "#A1A1A1"),
    ]
};

/// The words of the list `negative`.
pub(super) const NEGATIVES: [(&str, ConstraintKind); 2] =
    [("ratio", ConstraintKind::NoRatio), ("xv", ConstraintKind::NoXv)];

/// From the top left corner, and from the top right one.
pub(super) const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

pub(super) const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

/// Our own key. To any reader it is an unknown rule, which is what it says.
pub(super) const UNREAD: &str = "unreadrules";

pub(super) fn all() -> impl Iterator<Item = (&'static str, ConstraintKind)> {
    BUILT_IN.into_iter().chain(EXTENSIONS.iter().map(|extension| (extension.key, extension.kind)))
}

pub(super) fn kind_of(field: &Node) -> Option<ConstraintKind> {
    all().find(|(key, _)| field.is(key)).map(|(_, kind)| kind)
}

pub(super) fn extension(kind: ConstraintKind) -> Option<&'static Extension> {
    EXTENSIONS.iter().find(|extension| extension.kind == kind)
}

pub(super) fn name([row, column]: Square) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

/// The row and the column of `R1C2`, from 0. Those of a drawing may have a fraction.
pub(super) fn point(name: &Node) -> Result<[f64; 2], Error> {
    let parts = || name.text.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c']);
    let index = |text: &str| text.parse::<f64>().ok().filter(|index| index.abs() < 100.0).map(|index| index - 1.0);
    parts().and_then(|(row, column)| Some([index(row)?, index(column)?])).ok_or_else(|| no_cell(name))
}

pub(super) fn square(name: &Node) -> Result<Square, Error> {
    let whole = Some(point(name)?).filter(|point| point.iter().all(|index| index.fract() == 0.0));
    Ok(whole.ok_or_else(|| no_cell(name))?.map(|index| index as isize))
}

pub(super) fn cells<'a>(shape: &Shape, names: impl IntoIterator<Item = &'a Node>) -> Result<Vec<Cell>, Error> {
    names.into_iter().map(|name| clues::cell_at(shape, square(name)?).ok_or_else(|| no_cell(name))).collect()
}

/// The names under `cell`, or else those under `cells`.
pub(super) fn places(object: &Node) -> &[Node] {
    object.get("cell").map_or(&object["cells"].children, std::slice::from_ref)
}

fn no_cell(name: &Node) -> Error {
    Fault::NoCell { name: excerpt(&name.text, 20) }.into()
}
