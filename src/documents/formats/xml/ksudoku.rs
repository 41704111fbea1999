//! The saved game of KSudoku, whose cells run column by column.

use crate::Error;
use crate::documents::formats::{Entry, Fault, Item, Kind, Node, position, variants};
use crate::engine::board::{Cell, Digit, DigitSet, Rules, Shape};
use crate::engine::game::{CellState, Position};

pub(crate) fn read(game: &Node) -> Item {
    let rules = read_graph(&game["puzzle"]["graph"])?;
    let values: String = game["puzzle"].get("values").ok_or(Fault::NoGraph)?.content().split_whitespace().collect();
    if values.chars().count() != rules.cell_count() {
        return Err(Fault::Cells { count: values.chars().count(), wanted: rules.cell_count() }.into());
    }
    let mut position = position::blank(&rules);
    for (index, letter) in values.chars().enumerate().filter(|(_, letter)| *letter != '_') {
        let number = letter.is_ascii_lowercase().then(|| u64::from(letter as u8 - b'a'));
        let value = position::digit(number.ok_or(Fault::Sign { sign: letter.into() })?, &rules)?;
        position[cell_at(index, &rules)] = CellState { value, given: value.is_some(), ..CellState::default() };
    }
    replay(&game["history"], &mut position)?;
    Ok(Entry::at(position, Kind::KSudoku).timed(game["msecs-elapsed"].number().unwrap_or(0) / 1000))
}

fn read_graph(graph: &Node) -> Result<Rules, Error> {
    let (kind, specific) = (graph["type"].text.as_str(), graph["specific-type"].text.as_str());
    let refusal = || {
        variants::refuse(
            [specific, &graph["name"].text, kind].into_iter().find(|name| !["", "Plain"].contains(name)).unwrap_or(""),
        )
    };
    let is_plain = kind == "sudoku" && ["", "Plain"].contains(&specific);
    if !is_plain && (!["XSudoku", "Jigsaw", "Aztec"].contains(&specific) || graph.get("cage").is_some()) {
        return Err(refusal());
    }
    let shape = position::shape(number(graph, "order")?.ok_or(Fault::NoOrder)?)?;
    let usual = position::classic(shape.side());
    let cells = |clique: &Node| {
        let index =
            |word: &str| Some(cell_at(word.parse().ok().filter(|&index| index < shape.cell_count())?, shape).index());
        clique.content().split_whitespace().map(index).collect::<Option<Vec<usize>>>()
    };
    let cliques = graph.children.iter().filter(|child| child.is("clique")).map(cells);
    let mut cliques: Vec<Vec<usize>> = cliques.collect::<Option<_>>().ok_or_else(refusal)?;
    // Rows and columns may be listed among the regions.
    let side = shape.side();
    cliques.retain(|cells| {
        !cells.iter().all(|cell| cell / side == cells[0] / side)
            && !cells.iter().all(|cell| cell % side == cells[0] % side)
    });
    match specific {
        "XSudoku" => Ok(usual?.and_diagonals()),
        "Jigsaw" | "Aztec" => variants::from_regions(shape, &cliques).map_err(|_| refusal()),
        _ => usual,
    }
}

fn number(element: &Node, name: &str) -> Result<Option<u64>, Error> {
    Ok(element.get(name).map(|value| value.number().ok_or(Fault::NamedNoNumber { name: name.into() })).transpose()?)
}

fn cell_at(index: usize, shape: &Shape) -> Cell {
    shape.cell(index % shape.side(), index / shape.side())
}

/// An event gives a cell either a value or marks, in place of all it had. Others only group events.
fn replay(event: &Node, position: &mut Position) -> Result<(), Error> {
    if !event.is("simple-event") {
        return event.children.iter().try_for_each(|inner| replay(inner, position));
    }
    let shape = position.shape();
    let index = number(event, "index")?.filter(|&index| index < shape.cell_count() as u64);
    let cell = cell_at(index.ok_or(Fault::EventIndex)? as usize, shape);
    let marked = event["markers"].text.bytes().take(shape.side()).enumerate().filter(|(_, flag)| *flag != b'0');
    let marks: DigitSet = marked.map(|(index, _)| Digit::from_index(index)).collect();
    let value = position::digit(number(event, "value")?.unwrap_or(0), shape)?;
    let given = value.is_some() && event["given"].text == "true";
    if given || !position[cell].given {
        position[cell] = CellState { value, given, marks, ..CellState::default() };
    }
    Ok(())
}
