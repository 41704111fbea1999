//! `solo`: the game ID of Simon Tatham's Solo, such as `2x2:3c4_1d2_3c4`.

use crate::Error;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::symbols::counted;
use crate::documents::formats::{Item, position, variant};
use crate::engine::board::{Grid, Puzzle};
use crate::engine::game::Game;

const VARIANTS: [(char, &str); 3] = [('x', "X (diagonals)"), ('j', "jigsaw"), ('k', "killer")];

/// `None` if the word is no game ID.
pub(in crate::documents::formats) fn read(word: &str) -> Option<Item> {
    let (settings, cells) = word.split_at(word.find([':', '#'])?);
    let (rows, rest) = number(settings)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(boxes) => boxes,
        None => (1, Some(rest).filter(|flags| flags.starts_with('j'))?),
    };
    let is_flags = flags.len() <= 8 && flags.bytes().all(|byte| b"xjkrmad248tbieu".contains(&byte));
    let is_cells = cells[1..].bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,".contains(&byte));
    if !is_flags || !is_cells || cells.len() < 2 {
        return None;
    }
    if let Some((_, name)) = VARIANTS.iter().rfind(|(flag, _)| flags.contains(*flag)) {
        return Some(Err(variant(name)));
    }
    match cells.strip_prefix(':') {
        // A size can also be the name before a line of digits.
        Some(cells) if cells.bytes().all(|byte| byte.is_ascii_digit()) => None,
        Some(cells) => Some(read_cells(rows, columns, cells)),
        None => Some(Err(Error::new("a Solo seed does not hold the digits; use the game ID, from Game > Specific"))),
    }
}

fn number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn read_cells(rows: u8, columns: u8, mut text: &str) -> Item {
    let shape = position::shape(u64::from(rows) * u64::from(columns))?;
    if usize::from(rows) != shape.box_height() {
        return Err(variant(&format!("boxes of {rows} rows by {columns}")));
    }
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
            _ => return Err(Error::new(format!("'{sign}' is out of place in a Solo game ID"))),
        }
        text = rest;
    }
    let count = numbers.len();
    let givens = Grid::from_numbers(numbers).filter(|givens| givens.shape() == shape);
    let givens = givens.ok_or_else(|| Error::new(format!("{}, not {}", counted(count, "cell"), shape.cell_count())))?;
    Ok(Entry::new(Puzzle::from_givens(givens), Kind::Solo))
}

pub(in crate::documents::formats) fn write(game: &Game) -> String {
    let (givens, shape) = (game.position().givens(), game.shape());
    let mut text = format!("{}x{}:", shape.box_height(), shape.box_width());
    for stretch in givens.numbers().chunk_by(|one, next| (*one == 0) == (*next == 0)) {
        match stretch[0] {
            0 => text.extend(stretch.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1))),
            _ => text += &stretch.iter().map(u8::to_string).collect::<Vec<_>>().join("_"),
        }
    }
    text + "\n"
}
