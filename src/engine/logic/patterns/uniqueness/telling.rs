//! The words and picture of an argument from uniqueness: first the trap, then what follows from it.

use super::{Argument, Pattern, Reason};
use crate::engine::board::{Cell, DigitSet, House, Mark};
use crate::engine::logic::patterns::rings;
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::{capital, count, long_list};
use crate::engine::logic::{CandidateGrid, OldPage, Picture, Role, Step, Words};

impl Argument {
    pub(in crate::engine::logic::patterns) fn tell(
        &self,
        step: &Step,
        state: &CandidateGrid,
        words: &Words,
    ) -> Telling {
        let exits = self.trap.exits.iter().flat_map(|&(cell, digits)| state.marks_in([cell], digits));
        let mut picture = Picture { rings: rings(exits, Role::Special), ..Picture::default() };
        let (look, trap) = match &self.trap.pattern {
            Pattern::Loop { cells, pair } => {
                picture.cells.clone_from(cells);
                let inside = state.marks_in(cells.iter().copied(), *pair);
                picture.rings.extend(rings(inside.into_iter().filter(|mark| !step.remove.contains(mark)), Role::Main));
                let look = words.look(None, cells.iter().map(|&cell| state.shape().houses_of(cell)[0]));
                let text = look.text.replace("Look at", &format!("Look at the digits {} in", words.all_of(*pair)));
                (OldPage { text, ..look }, loop_text(cells, *pair, state, words))
            }
            Pattern::Grave => {
                picture.cells = self.trap.exit_cells().collect();
                let look = words.look(None, self.trap.exit_cells().map(|cell| state.shape().houses_of(cell)[0]));
                let text = format!("Nearly every empty cell has two marks. {}", look.text);
                (OldPage { text, ..look }, self.grave_text(words))
            }
        };
        let first = OldPage { text: trap, picture: picture.clone() };
        let text = self.consequence(step, state, words, &mut picture);
        Telling { look, pages: vec![first, OldPage { text, picture }] }
    }

    /// "the 3 in row 1, column 2, and the 4 and 5 in row 1, column 7"
    fn exits_text(&self, words: &Words, joint: &str) -> String {
        let digits = |digits| if joint == "and" { words.all_of(digits) } else { words.one_of(digits) };
        let each = |&(cell, exits): &(Cell, DigitSet)| format!("the {} in {}", digits(exits), words.cell(cell));
        long_list(&self.trap.exits.iter().map(each).collect::<Vec<_>>(), joint)
    }

    fn grave_text(&self, words: &Words) -> String {
        format!(
            "Without {}, every empty cell would have two marks, and every mark would appear exactly twice in its row, \
             column and box. Any solution of such a board gives a second one, by taking the other mark in every cell. \
             This puzzle has only one solution, so it needs a way out: {} must be true.",
            self.exits_text(words, "and"),
            if self.trap.exits.len() == 1 && self.trap.exit_digits().len() == 1 {
                "that mark"
            } else {
                "one of those marks"
            }
        )
    }

    fn consequence(&self, step: &Step, state: &CandidateGrid, words: &Words, picture: &mut Picture) -> String {
        let exits: Vec<Cell> = self.trap.exit_cells().collect();
        let (cells, extra) = (words.cells(exits.clone()), words.one_of(self.trap.exit_digits()));
        let (either, removal) = (words.any_cell(exits.clone()), words.conclusion(step));
        match self.reason {
            Reason::OneCell => format!("Only {cells} has a way out, so it must be {extra}. {removal}"),
            Reason::OneDigit => format!(
                "The only way out is the {extra} in {cells}, so one of those cells is {extra}. {}",
                words.seen_by_all(&exits, &step.remove)
            ),
            Reason::NakedSet { house, places, digits } => {
                let partners: Vec<Cell> = state.cells_at(house, places).collect();
                show_set(picture, house, state.marks_in(partners.clone(), digits));
                let (house, size) = (words.house(house), count(digits.len()));
                format!(
                    "So {either} must be {extra}. Count whichever it is with {}, which can hold only {}. That makes \
                     {size} cells of {house} for the {size} digits {}, so they use them up, and the rest of {house} \
                     cannot have them. {removal}",
                    words.cells(partners.clone()),
                    words.one_of(partners.iter().fold(DigitSet::EMPTY, |all, &cell| all | state.candidates(cell))),
                    words.all_of(digits)
                )
            }
            Reason::HiddenSet { house, places, digits } => {
                let partners: Vec<Cell> = state.cells_at(house, places).collect();
                show_set(picture, house, state.marks_in(partners.clone(), digits));
                let rest =
                    if partners.len() == 1 { "that cell must take the other" } else { "the rest fill those cells" };
                format!(
                    "So {either} must be {extra}, and those two cells take at most one of the digits {}. Elsewhere \
                     in {}, those digits fit only {}, so {rest}. {removal}",
                    words.all_of(digits),
                    words.house(house),
                    words.cells(partners)
                )
            }
            Reason::Confined { house, digit } => {
                picture.houses = vec![house];
                format!(
                    "The only ways out are {}. But the {digit} of {} fits only those same two cells. So one of them \
                     takes the {digit} and the other its way out, which leaves no room for anything else. {removal}",
                    self.exits_text(words, "and"),
                    words.house(house),
                    digit = words.digit(digit)
                )
            }
            Reason::Parallel { lines, digit } => {
                picture.houses = lines.into();
                format!(
                    "In {}, the digit {digit} fits only the rectangle, so it goes in two opposite corners. If it went \
                     in {}, the other two corners would both be {}, and there would be no way out. {removal}",
                    words.houses(lines),
                    words.cells(
                        self.corners().iter().copied().filter(|&cell| !self.is_bare_diagonal(cell, step, state))
                    ),
                    words.one_of(self.pair() - DigitSet::only(digit)),
                    digit = words.digit(digit)
                )
            }
            Reason::Corner { corner, digit } => {
                let [_, row, column] = state.shape().houses_of(corner);
                picture.houses = vec![row, column];
                let opposite = self.corners().iter().copied().filter(|&cell| is_opposite(state, cell, corner));
                format!(
                    "In {}, the digit {digit} fits only the rectangle. If {} were {other}, the two corners in line \
                     with it would both be {digit}, and {} ({}) would be {other}. There would be no way out. {removal}",
                    words.houses([row, column]),
                    words.cell(corner),
                    words.cells(opposite),
                    words.one_of(self.pair()),
                    other = words.one_of(self.pair() - DigitSet::only(digit)),
                    digit = words.digit(digit)
                )
            }
        }
    }

    fn corners(&self) -> &[Cell] {
        if let Pattern::Loop { cells, .. } = &self.trap.pattern { cells } else { &[] }
    }

    fn pair(&self) -> DigitSet {
        if let Pattern::Loop { pair, .. } = self.trap.pattern { pair } else { DigitSet::EMPTY }
    }

    /// Whether a corner is off the diagonal that loses marks.
    fn is_bare_diagonal(&self, cell: Cell, step: &Step, state: &CandidateGrid) -> bool {
        step.remove.iter().all(|mark| mark.cell != cell && !is_opposite(state, mark.cell, cell))
    }
}

fn is_opposite(state: &CandidateGrid, one: Cell, other: Cell) -> bool {
    let shape = state.shape();
    shape.row(one) != shape.row(other) && shape.column(one) != shape.column(other)
}

fn show_set(picture: &mut Picture, house: House, marks: Vec<Mark>) {
    picture.houses = vec![house];
    picture.rings.extend(rings(marks, Role::Other));
}

fn loop_text(cells: &[Cell], pair: DigitSet, state: &CandidateGrid, words: &Words) -> String {
    let shape = state.shape();
    let opening = if cells.len() == 4 {
        let lines = |kind: usize| words.houses(cells.iter().map(|&cell| shape.houses_of(cell)[kind]));
        format!("{} cross {} in a rectangle of four cells, in two boxes.", capital(lines(1)), lines(2))
    } else {
        let (size, cells) = (count(cells.len()), words.cells(cells.iter().copied()));
        format!("Take these {size} cells: {cells}. Every row, column and box that has one of them has two.")
    };
    let filled = cells.iter().any(|&cell| state.values().get(cell).is_some());
    let whole = cells.iter().all(|&cell| pair.is_subset(state.candidates(cell)));
    let caveat = match (filled, whole) {
        (true, _) => " Some are filled, but none is a given.",
        (false, false) => " Some marks are gone, but none of the cells is a given.",
        (false, true) => "",
    };
    format!(
        "{opening}{caveat} If they ended up holding only {}, the two digits could be swapped to make a second \
         solution. This puzzle has only one, so at least one of these cells needs a way out: some other digit.",
        words.all_of(pair)
    )
}
