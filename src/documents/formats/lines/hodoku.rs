//! `hodoku`: a line of HoDoKu's library, `:technique:digits:cells:deleted:…`.

use super::line;
use crate::documents::formats::remarks::LONG_RUN;
use crate::documents::formats::{Entry, Fault, Item, Kind, Line, ReadOptions, position};
use crate::engine::board::{Classic, Digit};
use crate::engine::game::{Game, Position};

pub(crate) fn read(line: &Line) -> Option<Item> {
    let mut fields = line.trimmed().strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next().filter(|cells| cells.len() >= LONG_RUN)?;
    Some(read_fields(line, cells, fields.next().unwrap_or("")))
}

fn read_fields(line: &Line, cells: &str, deleted: &str) -> Item {
    let options = ReadOptions { size: Some(9), ..ReadOptions::default() };
    let (shape, symbols) = (Classic::nine(), cells.replace('+', ""));
    if symbols.len() != shape.cell_count() {
        return Err(line::fault(line, &symbols, &options));
    }
    let values = line::of_run(line, &symbols, &options)?.givens().clone();
    let mut position = Position::new(&values);
    for (earlier, (at, _)) in cells.match_indices('+').enumerate() {
        let played = shape.cells().nth(at - earlier).filter(|&cell| position[cell].given);
        position[played.ok_or_else(|| line.error_at(&cells[at..], Fault::LonePlus))?].given = false;
    }
    shape
        .cells()
        .filter(|&cell| values.get(cell).is_none())
        .for_each(|cell| position[cell].marks = values.allowed(cell));
    for mark in deleted.split_ascii_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = mark.as_bytes() else {
            return Err(line.error_at(mark, Fault::DeletedMark));
        };
        let [digit, row, column] = [digit, row, column].map(|symbol| usize::from(symbol - b'1'));
        let state = &mut position[shape.cell(row, column)];
        state.marks.remove(Digit::from_index(digit));
        state.struck.insert(Digit::from_index(digit));
    }
    Ok(Entry::at(position, Kind::Hodoku))
}

pub(crate) fn write(game: &Game) -> String {
    let (position, shape) = (game.position(), game.shape());
    let (values, candidates) = (position.values(), position::candidates(position));
    let (mut cells, mut deleted) = (String::new(), Vec::new());
    for cell in shape.cells() {
        match position[cell].value {
            Some(digit) => cells += &format!("{}{}", if position[cell].given { "" } else { "+" }, digit.number()),
            None => {
                cells.push('.');
                let (row, column) = (shape.row(cell) + 1, shape.column(cell) + 1);
                deleted.extend(
                    (values.allowed(cell) - candidates[cell])
                        .iter()
                        .map(|digit| format!("{}{row}{column}", digit.number())),
                );
            }
        }
    }
    format!(":0000:x:{cells}:{}::\n", deleted.join(" "))
}
