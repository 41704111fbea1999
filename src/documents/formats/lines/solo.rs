//! `solo`: the game ID of Simon Tatham's Solo, such as `2x2:3c4_1d2_3c4`.
//!
//! Before the colon, `x` adds the diagonals, and `9j` is a jigsaw, whose walls follow the givens after a comma.
//! `k` is a killer: the walls of its cages follow likewise, and then their sums, which run as the givens do.

use std::str::FromStr;

use crate::Error;
use crate::documents::formats::blocks::drawing;
use crate::documents::formats::{Entry, Fault, Item, Kind, clues, position};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Grid, Puzzle, Rules, Shape};
use crate::engine::game::Game;

/// `None` if the word is no game ID.
pub(crate) fn read(word: &str) -> Option<Item> {
    let (settings, cells) = word.split_at(word.find([':', '#'])?);
    let (rows, rest) = number::<u8>(settings)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number::<u8>) {
        Some(boxes) => boxes,
        None => (1, Some(rest).filter(|flags| flags.contains('j'))?),
    };
    let is_flags = flags.len() <= 8 && flags.bytes().all(|byte| b"xjkrmad248tbieu".contains(&byte));
    let is_cells = cells[1..].bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,".contains(&byte));
    if !is_flags || !is_cells || cells.len() < 2 {
        return None;
    }
    match cells.strip_prefix(':') {
        // A size can also be the name before a line of digits.
        Some(cells) if !flags.contains(['x', 'j', 'k']) && cells.bytes().all(|byte| byte.is_ascii_digit()) => None,
        Some(cells) => Some(read_game(rows.into(), columns.into(), flags, cells)),
        None => Some(Err(Fault::SoloSeed.into())),
    }
}

fn number<T: FromStr>(text: &str) -> Option<(T, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn read_game(rows: usize, columns: usize, flags: &str, text: &str) -> Item {
    let shape = position::shape((rows * columns) as u64)?;
    let is_killer = flags.contains('k');
    let (text, cages) = match text.rsplitn(3, ',').collect::<Vec<_>>()[..] {
        [sums, walls, rest] if is_killer => (rest, cages(shape, walls, sums)?),
        _ if is_killer => return Err(Fault::SoloCages.into()),
        _ => (text, Vec::new()),
    };
    let (cells, rules) = if flags.contains('j') || columns == 1 {
        let (cells, walls) = text.split_once(',').ok_or(Fault::SoloRegions)?;
        (cells, drawing::enclosed(shape, open_edges(shape, walls).ok_or(Fault::SoloRegions)?.into_iter())?)
    } else {
        (text, Rules::with_boxes(rows, columns).map_err(Error::new)?)
    };
    let digit = |number: u32| position::digit(number.into(), shape).map(|_| number as u8);
    let numbers = numbers(cells)?.into_iter().map(digit).collect::<Result<Vec<u8>, _>>()?;
    let wrong_count = Fault::Cells { count: numbers.len(), wanted: shape.cell_count() };
    let givens = Grid::new(clues::with(&rules.with_diagonals([flags.contains('x'); 2]), cages)?, numbers);
    Ok(Entry::new(Puzzle::from_givens(givens.ok_or(wrong_count)?), Kind::Solo))
}

fn numbers(mut text: &str) -> Result<Vec<u32>, Error> {
    let mut numbers = Vec::new();
    while let Some(sign) = text.chars().next() {
        let mut rest = &text[1..];
        match (sign, number(text)) {
            ('a'..='z', _) => numbers.resize(numbers.len() + usize::from(sign as u8 - b'a') + 1, 0),
            ('_', _) => {}
            (_, Some((number @ 1.., after))) => {
                numbers.push(number);
                rest = after;
            }
            _ => return Err(Fault::SoloSign { sign }.into()),
        }
        text = rest;
    }
    Ok(numbers)
}

/// Each cage has its sum in one of its cells.
fn cages(shape: &Shape, walls: &str, sums: &str) -> Result<Vec<Constraint>, Error> {
    let sums = Some(numbers(sums)?).filter(|sums| sums.len() == shape.cell_count()).ok_or(Fault::SoloCages)?;
    let cage = |cells: Vec<Cell>| {
        let own: Vec<u32> = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum > 0).collect();
        let sum = Some(own).filter(|own| own.len() == 1).ok_or(Fault::SoloCages)?;
        Constraint::new(shape, ConstraintKind::Cage, cells, sum).map_err(Error::new)
    };
    pieces(shape, open_edges(shape, walls).ok_or(Fault::SoloCages)?).into_iter().map(cage).collect()
}

/// The sets of cells that the `open` edges join.
fn pieces(shape: &Shape, open: Vec<[Cell; 2]>) -> Vec<Vec<Cell>> {
    let labels = drawing::joined(shape, open.into_iter());
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.sort_by_key(|cell| labels[cell.index()]);
    cells.chunk_by(|one, next| labels[one.index()] == labels[next.index()]).map(<[Cell]>::to_vec).collect()
}

/// The cells at each inner edge, in Solo's order: side by side, row by row; then one above the other, column by column.
fn edges(shape: &Shape) -> impl Iterator<Item = [Cell; 2]> {
    let places = || (0..shape.side()).flat_map(|line| (1..shape.side()).map(move |at| (line, at)));
    let beside = places().map(|(row, column)| [shape.cell(row, column - 1), shape.cell(row, column)]);
    beside.chain(places().map(|(column, row)| [shape.cell(row - 1, column), shape.cell(row, column)]))
}

/// `_` is a wall, and a letter is that many open edges and then a wall. One more wall closes the list.
fn open_edges(shape: &Shape, text: &str) -> Option<Vec<[Cell; 2]>> {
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
    let walls = unpack(25).or_else(|| unpack(26))?;
    Some(edges(shape).zip(walls).filter(|(_, is_wall)| !is_wall).map(|(cells, _)| cells).collect())
}

fn cages_of(rules: &Rules) -> impl Iterator<Item = &Constraint> + Clone {
    rules.constraints().iter().filter(|constraint| constraint.kind() == ConstraintKind::Cage)
}

fn share_cage(rules: &Rules, [one, other]: [Cell; 2]) -> bool {
    cages_of(rules).any(|cage| cage.cells().contains(&one) && cage.cells().contains(&other))
}

/// Whether walls and sums can tell the cages: they tile the board, each in one piece and with a sum.
pub(crate) fn holds_cages(rules: &Rules) -> bool {
    let pieces = pieces(rules, edges(rules).filter(|&edge| share_cage(rules, edge)).collect());
    let is_cage = |cells: &Vec<Cell>| cages_of(rules).any(|cage| cage.cells() == cells && cage.number() > 0);
    pieces.len() == cages_of(rules).count() && pieces.iter().all(is_cage)
}

pub(crate) fn write(game: &Game) -> String {
    let (givens, rules) = (game.position().givens(), game.position().rules());
    let is_killer = rules.has(ConstraintKind::Cage);
    let size =
        rules.box_size().map_or_else(|| format!("{}j", rules.side()), |(height, width)| format!("{height}x{width}"));
    let flags = [if rules.has_diagonals() { "x" } else { "" }, if is_killer { "k" } else { "" }].concat();
    let mut parts = vec![write_numbers(&givens.numbers().iter().map(|&number| number.into()).collect::<Vec<_>>())];
    if rules.box_size().is_none() {
        parts.push(write_walls(rules, |[one, other]| rules.box_of(one) == rules.box_of(other)));
    }
    if is_killer {
        let sum = |cell| cages_of(rules).find(|cage| cage.cells()[0] == cell).map_or(0, Constraint::number);
        parts.push(write_walls(rules, |edge| share_cage(rules, edge)));
        parts.push(write_numbers(&rules.cells().map(sum).collect::<Vec<_>>()));
    }
    format!("{size}{flags}:{}\n", parts.join(","))
}

fn write_numbers(numbers: &[u32]) -> String {
    let mut text = String::new();
    for stretch in numbers.chunk_by(|one, next| (*one == 0) == (*next == 0)) {
        match stretch[0] {
            0 => text.extend(stretch.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1))),
            _ => text += &stretch.iter().map(u32::to_string).collect::<Vec<_>>().join("_"),
        }
    }
    text
}

fn write_walls(shape: &Shape, is_open: impl Fn([Cell; 2]) -> bool) -> String {
    let mut text = String::new();
    for open in edges(shape).map(is_open).collect::<Vec<_>>().split(|&is_open| !is_open).map(<[bool]>::len) {
        let longest_runs = open.saturating_sub(1) / 25;
        text += &"z".repeat(longest_runs);
        text.push(if open == 0 { '_' } else { char::from(b'a' + (open - 25 * longest_runs) as u8 - 1) });
    }
    text
}
