//! More sets of cells that do not repeat a digit. One with a cell for each digit is a house.

use super::{ConditionWriter, Constraint, Footprint, NO_NUMBER, Rule};
use crate::engine::board::{Cell, HouseKind};

pub(super) static REGION: Rule = Rule { key: "region", footprint: Footprint::Area, numbers: NO_NUMBER, state: region };

pub(super) static EXTRA: Rule =
    Rule { key: "extra-region", footprint: Footprint::Area, numbers: NO_NUMBER, state: region };

pub(super) static DISJOINT: Rule =
    Rule { key: "disjoint-groups", footprint: Footprint::Board, numbers: NO_NUMBER, state: disjoint };

fn region(region: &Constraint, writer: &mut ConditionWriter) {
    writer.house(HouseKind::Extra, region.cells());
}

fn disjoint(_: &Constraint, writer: &mut ConditionWriter) {
    let boxes = writer.boxes();
    for place in 0..writer.shape.side() {
        let group: Vec<Cell> = boxes.iter().filter_map(|cells| cells.get(place).copied()).collect();
        writer.house(HouseKind::Group, &group);
    }
}
