//! The saved game of KSudoku, whose cells run column by column.

use crate::Error;
use crate::documents::formats::{Entry, Fault, Item, Kind, Node, clues, excerpt, position, variants};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Digit, DigitSet, Rules, Shape};
use crate::engine::game::{CellState, Position};

const OTHER_GAMES: [&str; 4] = ["Mathdoku", "Samurai", "TinySamurai", "Roxdoku"];

/// The `operator` of a killer's cage.
const ADDITION: &str = "4";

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
    let name = [specific, &graph["name"].text, kind].into_iter().find(|name| !["", "Plain"].contains(name));
    let (name, is_jigsaw) = (name.unwrap_or(""), ["Jigsaw", "Aztec"].contains(&specific));
    let refusal = || variants::refuse(name);
    let order = number(graph, "order")?;
    let is_flat = ["sizeX", "sizeY"].iter().all(|key| graph[key].number().is_none_or(|size| Some(size) == order))
        && graph["sizeZ"].number().is_none_or(|depth| depth <= 1);
    if kind == "roxdoku" || OTHER_GAMES.contains(&specific) || (!is_flat && order.is_some()) {
        return Err(Fault::OtherPuzzle { name: excerpt(name, 60) }.into());
    }
    let elements = |name| graph.children.iter().filter(move |child| child.is(name));
    let is_described =
        kind == "sudoku" || specific == "XSudoku" || elements("sudokugroups").chain(elements("clique")).count() > 0;
    let is_known = is_jigsaw || ["", "Plain", "XSudoku"].contains(&specific);
    if !(is_known && is_described) && (specific != "KillerSudoku" || elements("cage").count() == 0) {
        return Err(refusal());
    }
    let shape = position::shape(order.ok_or(Fault::NoOrder)?)?;
    let cells = |element: &Node| {
        let cell = |word: &str| Some(cell_at(word.parse().ok().filter(|&index| index < shape.cell_count())?, shape));
        element.content().split_whitespace().map(cell).collect::<Option<Vec<Cell>>>()
    };
    let cage = |cage: &Node| {
        let cells = cells(cage).filter(|cells| cage["operator"].text == ADDITION || cells.len() == 1)?;
        Constraint::new(shape, ConstraintKind::Cage, cells, [cage["value"].text.parse().ok()?]).ok()
    };
    let has_boxes = !is_jigsaw && graph["sudokugroups"]["withblocks"].text != "0";
    let boxes = has_boxes.then(|| position::classic(shape.side())).transpose()?;
    let rules = clues::groups(shape, boxes, elements("clique").map(cells).collect::<Option<_>>().ok_or_else(refusal)?)?;
    if is_jigsaw && !rules.has_boxes() {
        return Err(refusal());
    }
    let rules = if specific == "XSudoku" { rules.and_diagonals() } else { rules };
    clues::with(&rules, elements("cage").map(cage).collect::<Option<_>>().ok_or_else(refusal)?)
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
