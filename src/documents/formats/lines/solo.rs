//! `solo`: the game ID of Simon Tatham's Solo, such as `2x2:3c4_1d2_3c4`.
//!
//! Before the colon, `x` adds the diagonals, and `9j` is a jigsaw, whose walls follow the givens after a comma.

use crate::Error;
use crate::documents::formats::blocks::drawing;
use crate::documents::formats::{Entry, Fault, Item, Kind, position, variants};
use crate::engine::board::{Cell, Grid, Puzzle, Rules, Shape};
use crate::engine::game::Game;

/// `None` if the word is no game ID.
pub(crate) fn read(word: &str) -> Option<Item> {
    let (settings, cells) = word.split_at(word.find([':', '#'])?);
    let (rows, rest) = number(settings)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(boxes) => boxes,
        None => (1, Some(rest).filter(|flags| flags.contains('j'))?),
    };
    let is_flags = flags.len() <= 8 && flags.bytes().all(|byte| b"xjkrmad248tbieu".contains(&byte));
    let is_cells = cells[1..].bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,".contains(&byte));
    if !is_flags || !is_cells || cells.len() < 2 {
        return None;
    }
    match cells.strip_prefix(':') {
        _ if flags.contains('k') => Some(Err(variants::refuse("killer"))),
        // A size can also be the name before a line of digits.
        Some(cells) if !flags.contains(['x', 'j']) && cells.bytes().all(|byte| byte.is_ascii_digit()) => None,
        Some(cells) => Some(read_game(rows.into(), columns.into(), flags, cells)),
        None => Some(Err(Fault::SoloSeed.into())),
    }
}

fn number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn read_game(rows: usize, columns: usize, flags: &str, text: &str) -> Item {
    let shape = position::shape((rows * columns) as u64)?;
    let (cells, rules) = if flags.contains('j') || columns == 1 {
        let (cells, walls) = text.split_once(',').ok_or(Fault::SoloRegions)?;
        (cells, regions(shape, walls)?)
    } else {
        (text, Rules::with_boxes(rows, columns).map_err(Error::new)?)
    };
    let numbers = numbers(cells, shape)?;
    let wrong_count = Fault::Cells { count: numbers.len(), wanted: shape.cell_count() };
    let givens = Grid::new(if flags.contains('x') { rules.and_diagonals() } else { rules }, numbers);
    Ok(Entry::new(Puzzle::from_givens(givens.ok_or(wrong_count)?), Kind::Solo))
}

fn numbers(mut text: &str, shape: &Shape) -> Result<Vec<u8>, Error> {
    let mut numbers = Vec::new();
    while let Some(sign) = text.chars().next() {
        let mut rest = &text[1..];
        match (sign, number(text)) {
            ('a'..='z', _) => numbers.resize(numbers.len() + usize::from(sign as u8 - b'a') + 1, 0),
            ('_', _) => {}
            (_, Some((number @ 1.., after))) => {
                position::digit(number.into(), shape)?;
                numbers.push(number);
                rest = after;
            }
            _ => return Err(Fault::SoloSign { sign }.into()),
        }
        text = rest;
    }
    Ok(numbers)
}

/// The cells at each inner edge, in Solo's order: side by side, row by row; then one above the other, column by column.
fn edges(shape: &Shape) -> impl Iterator<Item = [Cell; 2]> {
    let places = || (0..shape.side()).flat_map(|line| (1..shape.side()).map(move |at| (line, at)));
    let beside = places().map(|(row, column)| [shape.cell(row, column - 1), shape.cell(row, column)]);
    beside.chain(places().map(|(column, row)| [shape.cell(row - 1, column), shape.cell(row, column)]))
}

/// `_` is a wall, and a letter is that many open edges and then a wall. One more wall closes the list.
fn regions(shape: &'static Shape, text: &str) -> Result<Rules, Error> {
    // `z` has no wall. Solo writes it for 25 open edges and reads it as 26, so the count of edges must decide.
    let unpack = |longest: usize| {
        let run = |sign: u8| match sign {
            b'z' => Some(vec![false; longest]),
            b'a'..=b'y' => Some([vec![false; usize::from(sign - b'a') + 1], vec![true]].concat()),
            _ => (sign == b'_').then(|| vec![true]),
        };
        let walls = text.bytes().map(run).collect::<Option<Vec<_>>>()?.concat();
        (walls.len() == edges(shape).count() + 1).then_some(walls)
    };
    let walls = unpack(25).or_else(|| unpack(26)).ok_or(Fault::SoloRegions)?;
    drawing::enclosed(shape, edges(shape).zip(walls).filter(|(_, is_wall)| !is_wall).map(|(cells, _)| cells))
}

pub(crate) fn write(game: &Game) -> String {
    let (givens, rules) = (game.position().givens(), game.position().rules());
    let size =
        rules.box_size().map_or_else(|| format!("{}j", rules.side()), |(height, width)| format!("{height}x{width}"));
    let mut text = format!("{size}{}:", if rules.has_diagonals() { "x" } else { "" });
    for stretch in givens.numbers().chunk_by(|one, next| (*one == 0) == (*next == 0)) {
        match stretch[0] {
            0 => text.extend(stretch.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1))),
            _ => text += &stretch.iter().map(u8::to_string).collect::<Vec<_>>().join("_"),
        }
    }
    if rules.box_size().is_none() {
        text.push(',');
        let walls: Vec<bool> = edges(rules).map(|[one, other]| rules.box_of(one) != rules.box_of(other)).collect();
        for open in walls.split(|&is_wall| is_wall).map(<[bool]>::len) {
            let longest_runs = open.saturating_sub(1) / 25;
            text += &"z".repeat(longest_runs);
            text.push(if open == 0 { '_' } else { char::from(b'a' + (open - 25 * longest_runs) as u8 - 1) });
        }
    }
    text + "\n"
}
