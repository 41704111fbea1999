//! `json`: our own object.

use serde_json::json;

use crate::documents::formats::lines::line;
use crate::documents::formats::rules_text::Likeness;
use crate::documents::formats::symbols::alphabet_named;
use crate::documents::formats::{Entry, Fault, Form, Item, Kind, Node, ReadOptions, position, rules_text};
use crate::engine::board::{Digit, Puzzle};
use crate::engine::game::{Game, Position};

const KEYS: [&str; 5] = ["givens", "values", "marks", "alphabet", "constraints"];

/// Whether [`read`] takes care of this field.
pub(crate) fn reads(field: &Node) -> bool {
    KEYS.iter().any(|key| field.is(key))
}

/// `None` unless the object has its givens as a string under our key, and any rules as a list of words.
pub(crate) fn read(object: &Node, options: &ReadOptions) -> Option<Item> {
    let has_words = || {
        object["constraints"].text.is_empty()
            && object["constraints"]
                .children
                .iter()
                .all(|word| word.text.contains('=') || rules_text::likeness(&word.text) == Likeness::Bare)
    };
    let is_own =
        object.form == Form::Object && object["givens"].text.len() >= 16 && object["values"].children.is_empty();
    (is_own && has_words()).then(|| game(object, options))
}

fn game(object: &Node, options: &ReadOptions) -> Item {
    let (givens, values) = (&object["givens"].text, &object["values"].text);
    let mut options =
        ReadOptions { alphabet: alphabet_named(&object["alphabet"].text).or(options.alphabet), ..*options };
    let words = || object["constraints"].children.iter().map(|word| word.text.as_str());
    let rules =
        words().next().map(|_| rules_text::read(position::shape(givens.len().isqrt() as u64)?, words())).transpose()?;
    let board = |text, options: &ReadOptions| match &rules {
        Some(rules) => line::puzzle_under(text, rules, options.alphabet),
        None => line::puzzle(text, options),
    };
    // The values have more symbols to tell the alphabet by.
    let values = (!values.is_empty()).then(|| board(values, &options)).transpose()?;
    options.alphabet = values.as_ref().map(Puzzle::alphabet).or(options.alphabet);
    let puzzle = board(givens, &options)?;
    let (shape, marks) = (puzzle.shape(), &object["marks"].children);
    let sizes = [shape.side(), shape.cell_count(), shape.digit_table().1.max(shape.digit_table().0)];
    if let Some(size) = object["size"].number().filter(|&size| !sizes.contains(&(size as usize))) {
        return Err(Fault::StatedSize { size, side: shape.side() }.into());
    } else if values.as_ref().is_none_or(|values| *values == puzzle) && !marks.iter().any(Node::is_filled) {
        return Ok(Entry::new(puzzle, Kind::Json));
    } else if !marks.is_empty() && marks.len() != shape.cell_count() {
        return Err(Fault::MarkLists { count: marks.len(), wanted: shape.cell_count() }.into());
    }
    let mut position = Position::new(puzzle.givens());
    values.map_or(Ok(()), |values| position::add_values(&mut position, values.givens()))?;
    for (cell, list) in shape.cells().zip(marks) {
        position[cell].marks = list.digits(shape)?;
    }
    Ok(Entry::from_game(Game::at(position, puzzle.alphabet()), Kind::Json))
}

pub(crate) fn write(game: &Game) -> String {
    let (position, shape, alphabet) = (game.position(), game.shape(), game.alphabet());
    let marks: Vec<Vec<u8>> =
        shape.cells().map(|cell| position[cell].marks.iter().map(Digit::number).collect()).collect();
    let (side, givens, values) = (shape.side(), position.givens().line(alphabet), position.values().line(alphabet));
    let named = if side > 9 { format!(r#","alphabet":"{}""#, alphabet.spell(shape.digits())) } else { String::new() };
    let rules = rules_text::write_whole(position.rules());
    // Under this key, version 1.0 refuses the puzzle. It would pass over any other and read a classic one.
    let rules = if rules.is_empty() { String::new() } else { format!(r#","constraints":{}"#, json!(rules)) };
    format!(
        "{{\"size\":{side},\"givens\":\"{givens}\",\"values\":\"{values}\",\"marks\":{}{named}{rules}}}\n",
        json!(marks)
    )
}
