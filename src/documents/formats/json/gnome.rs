//! The saved game of GNOME Sudoku.

use serde_json::Value;

use super::{digit, digits, is_filled};
use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::{Item, position};
use crate::engine::board::Shape;

pub(super) fn read(save: &Value) -> Item {
    let shape = Shape::classic();
    let mut position = position::blank(shape);
    let mut seen = vec![false; shape.cell_count()];
    for fields in save["cells"].as_array().into_iter().flatten() {
        let index = |axis: usize| {
            fields["position"][axis].as_u64().map(|index| index as usize).filter(|&index| index < shape.side())
        };
        let (row, column) = index(0).zip(index(1)).ok_or_else(|| Error::new("a cell has no position on the board"))?;
        let cell = shape.cell(row, column);
        if std::mem::replace(&mut seen[cell.index()], true) {
            return Err(Error::new(format!("{} is listed twice", shape.cell_name(cell))));
        }
        let state = &mut position[cell];
        state.value = digit(&fields["value"], shape)?;
        let fixed = &fields["fixed"];
        state.given = state.value.is_some() && is_filled(fixed) && *fixed != 0 && fixed != "false";
        state.marks = digits(&fields["earmarks"], shape)?;
    }
    let mut game = position::game(position);
    let elapsed = &save["time_elapsed"];
    game.record.seconds =
        elapsed.as_f64().or_else(|| elapsed.as_str()?.parse().ok()).map_or(0, |seconds| seconds as u64);
    Ok(Entry::from_game(game, Kind::Gnome))
}
