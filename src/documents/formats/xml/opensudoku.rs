//! `opensudoku`: the collections and saved games of the Android app.

use quick_xml::events::BytesStart;

use super::{attribute, seconds};
use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::lines::line;
use crate::documents::formats::symbols::counted;
use crate::documents::formats::{Item, ReadOptions, position};
use crate::engine::board::{Digit, DigitSet, Shape};
use crate::engine::game::{Game, Position};

pub(in crate::documents::formats) const HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\"Sudoku\" created=\"0\">\n";
pub(in crate::documents::formats) const FOOTER: &str = "  </folder>\n</opensudoku>\n";

pub(super) fn read(game: &BytesStart) -> Item {
    let data = attribute(game, "data")?.ok_or_else(|| Error::new("the game has no data"))?;
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return Ok(Entry::new(line::puzzle(&data, &ReadOptions::default())?, Kind::OpenSudoku));
    };
    let (version, cells) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or((versioned.trim(), ""));
    if !matches!(version, "1" | "2" | "3") {
        return Err(Error::new(format!("OpenSudoku data of version {version:.10}; versions 1 to 3 are read")));
    }
    let mut saved = position::game(read_cells(cells, version == "1")?);
    saved.record.seconds = seconds(game, "time")?;
    Ok(Entry::from_game(saved, Kind::OpenSudoku))
}

fn read_cells(text: &str, marks_are_listed: bool) -> Result<Position, Error> {
    let shape = Shape::classic();
    let fields: Vec<&str> = text.trim().split_terminator('|').map(str::trim).collect();
    if fields.len() != 3 * shape.cell_count() {
        return Err(Error::new(format!("{}, not three for each of 81 cells", counted(fields.len(), "field"))));
    }
    let number = |text: &str| text.parse().map_err(|_| Error::new(format!("'{text:.20}' is no number")));
    let mut position = position::blank(shape);
    for (cell, &[value, marks, editable]) in shape.cells().zip(fields.as_chunks().0) {
        let state = &mut position[cell];
        state.value = position::digit(number(value)?, shape)?;
        state.given = number(editable)? == 0 && state.value.is_some();
        state.marks = match marks {
            "-" | "" => DigitSet::EMPTY,
            _ if marks_are_listed => {
                let digits = marks.split_terminator(',').map(|mark| position::digit(number(mark)?, shape));
                digits.filter_map(Result::transpose).collect::<Result<_, _>>()?
            }
            _ => position::mask(number(marks)?, shape)?,
        };
    }
    Ok(position)
}

pub(in crate::documents::formats) fn write(game: &Game) -> String {
    const PLAYING: u8 = 0;
    const NOT_STARTED: u8 = 1;
    let cells = || game.shape().cells().map(|cell| game.position()[cell]);
    let data: String = cells()
        .map(|state| {
            format!("{}|{}|{}|", state.value.map_or(0, Digit::number), state.marks.bits(), u8::from(!state.given))
        })
        .collect();
    let state = if cells().all(|state| state.given == state.value.is_some() && state.marks.is_empty()) {
        NOT_STARTED
    } else {
        PLAYING
    };
    let time = game.record.seconds.saturating_mul(1000);
    format!(
        "    <game created=\"0\" state=\"{state}\" time=\"{time}\" last_played=\"0\" data=\"version: 3&#10;{data}\" note=\"\" />\n"
    )
}
