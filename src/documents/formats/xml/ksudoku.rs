//! The saved game of KSudoku, whose cells run column by column.

use quick_xml::events::BytesStart;

use super::{Node, Nodes, attribute, is, seconds};
use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::limits::Limit;
use crate::documents::formats::symbols::counted;
use crate::documents::formats::{Item, position, variant};
use crate::engine::board::{Cell, Digit, DigitSet, Shape};
use crate::engine::game::{CellState, Position};

/// Reads on to the end of the `game` element that was just opened.
pub(super) fn read(game: &BytesStart, nodes: &mut Nodes) -> Item {
    let depth = nodes.depth;
    let (mut shape, mut position) = (None, None);
    while nodes.depth >= depth
        && let Some(node) = nodes.next()?
    {
        match (node, shape, &mut position) {
            (Node::Open(tag), ..) if is(&tag, "graph") => shape = Some(read_graph(&tag)?),
            (Node::Open(tag), Some(shape), _) if is(&tag, "values") => position = Some(read_values(nodes, shape)?),
            (Node::Open(tag), _, Some(position)) if is(&tag, "simple-event") => replay(&tag, position)?,
            _ => {}
        }
    }
    let mut saved = position::game(position.ok_or_else(|| Error::new("the game has no graph with values"))?);
    saved.record.seconds = seconds(game, "msecs-elapsed")?;
    Ok(Entry::from_game(saved, Kind::KSudoku))
}

fn read_graph(graph: &BytesStart) -> Result<&'static Shape, Error> {
    let (kind, specific) = (attribute(graph, "type")?.unwrap_or_default(), attribute(graph, "specific-type")?);
    let specific = specific.filter(|name| name != "Plain");
    if kind != "sudoku" || specific.is_some() {
        let name = specific.or(attribute(graph, "name")?).unwrap_or(kind);
        return Err(variant(if name == "XSudoku" { "X (diagonals, XSudoku)" } else { &name }));
    }
    position::shape(number(graph, "order")?.ok_or_else(|| Error::new("the graph has no order"))?)
}

fn number(tag: &BytesStart, name: &str) -> Result<Option<u64>, Error> {
    attribute(tag, name)?
        .map(|text| text.trim().parse().map_err(|_| Error::new(format!("the {name} is no number"))))
        .transpose()
}

fn cell_at(index: usize, shape: &Shape) -> Cell {
    shape.cell(index % shape.side(), index / shape.side())
}

fn read_values(nodes: &mut Nodes, shape: &'static Shape) -> Result<Position, Error> {
    let mut text = String::new();
    while let Some(Node::Text(more)) = nodes.next()? {
        text.extend(more.split_whitespace());
        if text.len() > Limit::Entry.most() {
            return Err(Limit::Entry.passed());
        }
    }
    if text.chars().count() != shape.cell_count() {
        return Err(Error::new(format!("{}, not {}", counted(text.chars().count(), "cell"), shape.cell_count())));
    }
    let mut position = position::blank(shape);
    for (index, letter) in text.chars().enumerate().filter(|(_, letter)| *letter != '_') {
        let number = letter.is_ascii_lowercase().then(|| u64::from(letter as u8 - b'a'));
        let value =
            position::digit(number.ok_or_else(|| Error::new(format!("'{letter}' is no digit or blank")))?, shape)?;
        position[cell_at(index, shape)] = CellState { value, given: value.is_some(), ..CellState::default() };
    }
    Ok(position)
}

/// An event gives a cell either a value or marks, in place of all it had.
fn replay(event: &BytesStart, position: &mut Position) -> Result<(), Error> {
    let shape = position.shape();
    let index = number(event, "index")?.filter(|&index| index < shape.cell_count() as u64);
    let cell = cell_at(index.ok_or_else(|| Error::new("an event's index is not on the board"))? as usize, shape);
    let markers = attribute(event, "markers")?.unwrap_or_default();
    let marked = markers.bytes().take(shape.side()).enumerate().filter(|(_, flag)| *flag != b'0');
    let marks: DigitSet = marked.map(|(index, _)| Digit::from_index(index)).collect();
    let value = position::digit(number(event, "value")?.unwrap_or(0), shape)?;
    let given = value.is_some() && attribute(event, "given")?.as_deref() == Some("true");
    if given || !position[cell].given {
        position[cell] = CellState { value, given, marks, ..CellState::default() };
    }
    Ok(())
}
