//! The names of cells and houses.

use super::HouseKey;
use crate::engine::message::{Argument, messages};

messages! {
    pub(crate) enum PlaceName {
        Cell { row: usize, column: usize } = "place-cell",
        Cells { rows: Argument, columns: Argument } = "place-cells",
        Row { number: usize } = "place-row",
        Column { number: usize } = "place-column",
        Rows { numbers: Argument } = "place-rows",
        Columns { numbers: Argument } = "place-columns",
        AnyRow { numbers: Argument } = "place-any-row",
        AnyColumn { numbers: Argument } = "place-any-column",
        Box { number: usize } = "place-box",
        BoxAt { cell: Argument } = "place-box-at",
        Region { cell: Argument } = "place-region",
        ExtraRegion { cell: Argument } = "place-extra-region",
        Group { cell: Argument } = "place-group",
        FallingDiagonal = "place-falling-diagonal",
        RisingDiagonal = "place-rising-diagonal",
        Kind { kind: HouseKey } = "place-kind",
    }
}
