//! `fpuzzles`: the puzzles of f-puzzles, which SudokuPad plays too. A link holds LZ-String of JSON.

mod constraints;
mod drawing;
mod keys;
mod sketch;
mod write;

use super::lz_string;
use crate::Error;
use crate::documents::formats::{
    Entry, Fault, Form, Item, Kind, Node, Warning, clues, excerpt, json, position, published, variants,
};
use crate::engine::board::presentation::Presentation;
use crate::engine::board::{Cell, Constraint, ConstraintKind, Rules, Shape};
use crate::engine::game::Position;
pub(crate) use sketch::can_draw;
pub(crate) use write::write;

const DAMAGED: Fault = Fault::DamagedLink { site: "f-puzzles" };

/// The keys that are read by themselves, and those that hold no rule.
const PLAIN_KEYS: &str =
    "size grid diagonal+ diagonal- solution highlightConflicts disabledlogic truecandidatesoptions";

const FOG_KEYS: [&str; 3] = ["foglight", "fogofwar", "triggereffect"];

/// A shorter string is a puzzle's name.
const SHORTEST: usize = 24;

pub(super) fn read(word: &str) -> Option<Item> {
    let mut starts = std::iter::once(0).chain(word.match_indices(['/', '=', '?', '#']).map(|(at, _)| at + 1));
    starts.find_map(|start| {
        let part = Some(&word[start..]).filter(|part| part.len() >= SHORTEST)?;
        let packed = ["fpuzzles", "fpuz", "load="].iter().find_map(|name| part.strip_prefix(name));
        let bare = (start == 0 && part.starts_with("N4Ig")).then_some(part);
        let packed = packed.filter(|packed| packed.starts_with('N')).or(bare)?.split(['&', '?', '#', '.']).next()?;
        Some(unpack(packed).and_then(|puzzle| read_puzzle(&puzzle)))
    })
}

fn unpack(packed: &str) -> Result<Node, Error> {
    json::unpacked(&lz_string::unpack(packed)?.ok_or(DAMAGED)?, DAMAGED)
}

/// Whether an object lists clues as f-puzzles does, with cells such as `R1C2`.
pub(crate) fn lists_clues(puzzle: &Node) -> bool {
    let clues = puzzle.children.iter().filter(|field| keys::kind_of(field).is_some()).flat_map(|field| &field.children);
    clues.flat_map(drawing::cell_names).any(|name| name.starts_with('R'))
}

/// What the keys of a puzzle have said so far.
struct Contents {
    shape: &'static Shape,
    constraints: Vec<Constraint>,
    own: Presentation,
    /// The solution as a cage's label has it.
    labelled_solution: String,
    /// Of rules that are not read.
    signs: Vec<Warning>,
}

pub(crate) fn read_puzzle(puzzle: &Node) -> Item {
    let (shape, cells) = puzzle["grid"].square()?;
    if puzzle["size"].number().is_some_and(|side| side != shape.side() as u64)
        || cells.iter().any(|cell| cell.form != Form::Object)
    {
        return Err(DAMAGED.into());
    }
    let [title, author, text] = ["title", "author", "ruleset"].map(|key| puzzle[key].text.trim().to_owned());
    let own = Presentation { title, author, text, ..Presentation::default() };
    let mut contents =
        Contents { shape, constraints: Vec::new(), own, labelled_solution: String::new(), signs: Vec::new() };
    contents.shade(&cells);
    puzzle.children.iter().try_for_each(|field| contents.field(field))?;
    contents.draw(puzzle)?;
    let rules = contents.rules(puzzle, &cells)?;

    let mut position = position::blank(&rules);
    for (cell, fields) in shape.cells().zip(&cells) {
        let state = &mut position[cell];
        state.value = fields["value"].digit(shape)?;
        state.given = state.value.is_some() && fields["given"].is_filled();
        if fields["centerPencilMarks"].is_filled() {
            state.marks = fields["centerPencilMarks"].digits(shape)?;
        }
        state.notes = fields["cornerPencilMarks"].digits(shape)?;
    }
    let Contents { mut own, labelled_solution, signs, .. } = contents;
    let symbols = match puzzle.get("solution") {
        Some(list) if list.form == Form::List => list.children.iter().map(|symbol| symbol.text.as_str()).collect(),
        other => symbols_in(other.map_or(&labelled_solution, |solution| &solution.text)),
    };
    own.solution = published::solution(&symbols, &position.givens());
    // The setter of a variant often leaves its solution in the grid. That is no game to go on with.
    let values = position.values();
    let is_solution =
        own.solution.as_ref().map_or_else(|| values.is_solved(), |solution| **solution == *values.numbers());
    if is_solution && (rules.as_classic().is_none() || !signs.is_empty()) && values != position.givens() {
        (own.solution, position) = (Some(values.numbers().into()), Position::new(&position.givens()));
    }
    // Our own links state their rules for SudokuPad's players.
    if variants::states(&own.text, &rules) {
        own.text.clear();
    }
    // Beside constraints, a title such as "Killer Queen" is no news.
    let name = variants::named_in(&puzzle["title"].text).filter(|_| rules.constraints().is_empty());
    published::present(name.into_iter().fold(Entry::at(position, Kind::Link), variants::mention), own, signs)
}

fn symbols_in(text: &str) -> Vec<&str> {
    if text.contains(',') {
        text.split(',').collect()
    } else {
        text.matches(|sign: char| !sign.is_whitespace()).collect()
    }
}

impl Contents {
    fn field(&mut self, field: &Node) -> Result<(), Error> {
        let is_among = |keys: &[&str]| keys.iter().any(|key| field.is(key));
        match keys::kind_of(field) {
            Some(kind) if field.is_filled() => self.constraints_under(field, kind)?,
            None if field.is("negative") => {
                for word in &field.children {
                    match keys::NEGATIVES.iter().find(|(name, _)| *name == word.text) {
                        Some(&(_, kind)) => self.add(kind, Vec::new(), Vec::new())?,
                        None => self.doubt(Warning::UnknownKey { key: excerpt(&word.text, 40) }),
                    }
                }
            }
            None if is_among(&FOG_KEYS) && field.is_filled() => self.doubt(Warning::Fog),
            None if field.is(keys::UNREAD) && field.is_filled() => self.doubt(Warning::UnreadRules),
            None if is_among(&drawing::KEYS) || PLAIN_KEYS.split(' ').any(|key| field.is(key)) => {}
            None if field.text == "true" || !field.children.is_empty() => {
                self.doubt(Warning::UnknownKey { key: excerpt(&field.key, 40) });
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, kind: ConstraintKind, cells: Vec<Cell>, numbers: Vec<u32>) -> Result<(), Error> {
        self.constraints.push(Constraint::new(self.shape, kind, cells, numbers).map_err(Error::new)?);
        Ok(())
    }

    /// A few unknown keys are enough to warn by.
    fn doubt(&mut self, sign: Warning) {
        if !self.signs.contains(&sign) && (self.signs.len() < 8 || sign == Warning::Fog) {
            self.signs.push(sign);
        }
    }

    fn rules(&mut self, puzzle: &Node, cells: &[&Node]) -> Result<Rules, Error> {
        let shape = self.shape;
        // A cell that names no region is in its usual box, and `null` is no region at all.
        let usual = usual_boxes(shape);
        let region = |(cell, fields): (Cell, &&Node)| {
            fields.get("region").map_or(Some(usual.box_of(cell).index() as u64), Node::number)
        };
        let (rules, has_large) = clues::regions(shape, &shape.cells().zip(cells).map(region).collect::<Vec<_>>())?;
        if has_large {
            self.doubt(Warning::LargeRegion);
        }
        let rules = rules.with_diagonals(keys::DIAGONALS.map(|key| puzzle[key].is_filled()));
        let rules = clues::with(&rules, std::mem::take(&mut self.constraints))?;
        let permitted =
            cells.iter().map(|cell| cell["givenPencilMarks"].digits(shape)).collect::<Result<Vec<_>, _>>()?;
        Ok(rules
            .and_sukaku(|cell| Some(permitted[cell.index()]).filter(|set| !set.is_empty()).unwrap_or(shape.digits())))
    }
}

/// On a prime side they are the rows.
fn usual_boxes(shape: &'static Shape) -> Rules {
    Rules::with_usual_boxes(shape).unwrap_or_else(|| Rules::without_boxes(shape))
}
