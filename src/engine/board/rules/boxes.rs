//! How a board is cut into boxes: equal oblongs, a jigsaw's regions, or not at all.

use crate::engine::board::{Cell, Shape};
use crate::engine::message::messages;

/// There is one value for each way to cut a board, however a file numbered its regions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Boxes {
    Oblong {
        height: usize,
    },
    /// Each cell's region. Regions are numbered in the order of their first cells.
    Jigsaw(Box<[u8]>),
    /// Each row stands in for a box, so that every cell still has one.
    None,
}

messages! {
    pub(crate) enum BadBoxes {
        Size { height: usize, width: usize } = "rules-bad-boxes",
        Cells { count: usize, wanted: usize } = "rules-bad-map",
        Region { cell: String, count: usize, wanted: usize } = "rules-bad-region",
    }
}

impl Boxes {
    /// The squarest boxes, wider than high. A prime side has none.
    pub(super) fn usual(shape: &Shape) -> Option<Self> {
        Self::oblongs(shape)
            .take_while(|height| height * height <= shape.side())
            .last()
            .map(|height| Self::Oblong { height })
    }

    /// Each height that a box can have.
    fn oblongs(shape: &Shape) -> impl Iterator<Item = usize> {
        let side = shape.side();
        (2..side).filter(move |&height| side.is_multiple_of(height))
    }

    /// From a label for each cell, row by row. Cells with equal labels form a region.
    pub(super) fn from_labels<T: PartialEq>(shape: &Shape, labels: &[T]) -> Result<Self, BadBoxes> {
        if labels.len() != shape.cell_count() {
            return Err(BadBoxes::Cells { count: labels.len(), wanted: shape.cell_count() });
        }
        let (mut firsts, mut regions): (Vec<&T>, Vec<u8>) = Default::default();
        for (cell, label) in shape.cells().zip(labels) {
            let known = firsts.iter().position(|&first| first == label);
            regions.push(known.unwrap_or(firsts.len()) as u8);
            if known.is_none() {
                let count = labels.iter().filter(|&other| other == label).count();
                if count != shape.side() {
                    return Err(BadBoxes::Region { cell: shape.cell_name(cell), count, wanted: shape.side() });
                }
                firsts.push(label);
            }
        }
        let is_same =
            |oblong: &Self| shape.cells().all(|cell| oblong.of(shape, cell) == usize::from(regions[cell.index()]));
        let oblong = Self::oblongs(shape).map(|height| Self::Oblong { height }).find(is_same);
        Ok(oblong.unwrap_or_else(|| Self::Jigsaw(regions.into())))
    }

    /// The number of the cell's box.
    pub(super) fn of(&self, shape: &Shape, cell: Cell) -> usize {
        match self {
            &Self::Oblong { height } => {
                shape.row(cell) / height * height + shape.column(cell) / (shape.side() / height)
            }
            Self::Jigsaw(regions) => regions[cell.index()].into(),
            Self::None => shape.row(cell),
        }
    }
}
