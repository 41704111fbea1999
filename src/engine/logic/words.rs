//! How sentences name this board's cells, houses and digits.

use super::{OldPage, Picture, Step};
use crate::engine::board::{Alphabet, Cell, Digit, DigitSet, House, HouseKind, Mark, Shape};

const BOXES: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "centre",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];

#[derive(Clone, Copy)]
pub(crate) struct Words {
    shape: &'static Shape,
    alphabet: Alphabet,
}

impl Words {
    pub(crate) fn new(shape: &'static Shape, alphabet: Alphabet) -> Self {
        Self { shape, alphabet }
    }

    /// "7"
    pub(crate) fn digit(&self, digit: Digit) -> char {
        self.alphabet.symbol(digit)
    }

    /// "3, 5 and 9"
    pub(crate) fn all_of(&self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), "and")
    }

    /// "3, 5 or 9"
    pub(crate) fn one_of(&self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), "or")
    }

    /// "row 2, column 3"
    pub(crate) fn cell(&self, cell: Cell) -> String {
        format!("row {}, column {}", self.shape.row(cell) + 1, self.shape.column(cell) + 1)
    }

    /// "row 5, columns 2 and 8", "rows 1 and 3, column 2", or "row 1, column 2 and row 3, column 4".
    pub(crate) fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.cells_joined(cells, "and")
    }

    /// [`Self::cells`] with "or".
    pub(crate) fn any_cell(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.cells_joined(cells, "or")
    }

    fn cells_joined(&self, cells: impl IntoIterator<Item = Cell>, joint: &str) -> String {
        let spots = sorted(cells.into_iter().map(|cell| (self.shape.row(cell), self.shape.column(cell))));
        let (rows, columns) = (sorted(spots.iter().map(|spot| spot.0)), sorted(spots.iter().map(|spot| spot.1)));
        let name = |rows: &[usize], columns: &[usize]| {
            format!("{}, {}", numbered("row", rows, joint), numbered("column", columns, joint))
        };
        let groups: Vec<String> = if rows.len() <= columns.len() {
            let across = |row| sorted(spots.iter().filter(|spot| spot.0 == row).map(|spot| spot.1));
            rows.iter().map(|&row| name(&[row], &across(row))).collect()
        } else {
            let down = |column| sorted(spots.iter().filter(|spot| spot.1 == column).map(|spot| spot.0));
            columns.iter().map(|&column| name(&down(column), &[column])).collect()
        };
        if spots.len() <= 2 { list(groups, joint) } else { long_list(&groups, joint) }
    }

    /// Cells of a house that the sentence has named already: "columns 2 and 8" in a row.
    pub(crate) fn cells_within(&self, house: House, cells: impl IntoIterator<Item = Cell>, joint: &str) -> String {
        let shape = self.shape;
        match shape.locate(house).0 {
            HouseKind::Box => self.cells_joined(cells, joint),
            HouseKind::Row => numbered("column", &sorted(cells.into_iter().map(|cell| shape.column(cell))), joint),
            _ => numbered("row", &sorted(cells.into_iter().map(|cell| shape.row(cell))), joint),
        }
    }

    /// "the 7 in row 2, column 3"
    pub(crate) fn mark(&self, mark: Mark) -> String {
        format!("the {} in {}", self.digit(mark.digit), self.cell(mark.cell))
    }

    /// "box", "row" or "column"
    pub(crate) fn kind(&self, house: House) -> &'static str {
        match self.shape.locate(house).0 {
            HouseKind::Box => "box",
            HouseKind::Row => "row",
            _ => "column",
        }
    }

    /// "row 5", "the top-left box". Other boards' boxes are named by their first cell.
    pub(crate) fn house(&self, house: House) -> String {
        match self.shape.locate(house) {
            (HouseKind::Box, number) if self.shape.side() == BOXES.len() => format!("the {} box", BOXES[number]),
            (HouseKind::Box, _) => format!("the box that starts at {}", self.cell(self.shape.cells_in(house)[0])),
            (_, number) => format!("{} {}", self.kind(house), number + 1),
        }
    }

    /// "rows 1 and 3, column 2 and the centre box"
    pub(crate) fn houses(&self, houses: impl IntoIterator<Item = House>) -> String {
        let houses = sorted(houses);
        let of_kind = |kind| houses.iter().filter(move |&&house| self.shape.locate(house).0 == kind);
        let mut parts = Vec::new();
        for (kind, noun) in [(HouseKind::Row, "row"), (HouseKind::Column, "column")] {
            let numbers = sorted(of_kind(kind).map(|&house| self.shape.locate(house).1));
            parts.extend((!numbers.is_empty()).then(|| numbered(noun, &numbers, "and")));
        }
        parts.extend(of_kind(HouseKind::Box).map(|&house| self.house(house)));
        list(parts, "and")
    }

    /// The row, else the column, else the box that holds both cells.
    pub(crate) fn shared_house(&self, one: Cell, other: Cell) -> Option<House> {
        let [square, row, column] = self.shape.houses_of(one);
        [row, column, square].into_iter().find(|house| self.shape.houses_of(other).contains(house))
    }

    /// "Remove 3 and 9 from row 5, column 4. Remove 3 from row 5, column 7."
    pub(crate) fn removal(&self, marks: &[Mark]) -> String {
        self.removal_naming(marks, |cells| self.cells(cells))
    }

    /// [`Self::removal`] in a house that the text has named already: "Remove 3 from column 4."
    pub(crate) fn removal_within(&self, house: House, marks: &[Mark]) -> String {
        self.removal_naming(marks, |cells| self.cells_within(house, cells, "and"))
    }

    fn removal_naming(&self, marks: &[Mark], name: impl Fn(Vec<Cell>) -> String) -> String {
        let cells = sorted(marks.iter().map(|mark| mark.cell));
        let lost = |cell| marks.iter().filter(|mark| mark.cell == cell).map(|mark| mark.digit).collect::<DigitSet>();
        let sentence = |digits| {
            let losers = cells.iter().copied().filter(|&cell| lost(cell) == digits);
            format!("Remove {} from {}.", self.all_of(digits), name(losers.collect()))
        };
        sorted(cells.iter().map(|&cell| lost(cell))).into_iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// "So row 2, column 3 is 7.", or the step's removals.
    pub(crate) fn conclusion(&self, step: &Step) -> String {
        let is = |mark: &Mark| format!("{} is {}", self.cell(mark.cell), self.digit(mark.digit));
        let placed = format!("So {}.", list(step.place.iter().map(is), "and"));
        match (step.place.is_empty(), step.remove.is_empty()) {
            (true, _) => self.removal(&step.remove),
            (false, true) => placed,
            (false, false) => format!("{placed} {}", self.removal(&step.remove)),
        }
    }

    /// "Row 5, column 7 shares a line with both, so it cannot be 8.", where one of `holders` is known to be 8.
    pub(crate) fn seen_by_all(&self, holders: &[Cell], doomed: &[Mark]) -> String {
        let shape = self.shape;
        let cells = sorted(doomed.iter().map(|mark| mark.cell));
        let in_line = |one, other| shape.row(one) == shape.row(other) || shape.column(one) == shape.column(other);
        let by_lines = cells.iter().all(|&cell| holders.iter().all(|&holder| in_line(cell, holder)));
        let house = if by_lines { "a line" } else { "a line or a box" };
        let whom = if holders.len() == 2 { "both".into() } else { format!("all {}", count(holders.len())) };
        let (share, they) = if cells.len() == 1 { ("shares", "it") } else { ("each share", "they") };
        let digits = self.one_of(doomed.iter().map(|mark| mark.digit).collect());
        format!("{} {share} {house} with {whom}, so {they} cannot be {digits}.", capital(self.cells(cells)))
    }

    /// The first hint: "Look at the 7s in rows 1 and 3.", with those houses tinted.
    pub(crate) fn look(&self, digit: Option<Digit>, houses: impl IntoIterator<Item = House>) -> OldPage {
        let houses = sorted(houses);
        let what = digit.map_or(String::new(), |digit| format!("where {} can go in ", self.digit(digit)));
        let text = format!("Look at {what}{}.", self.houses(houses.iter().copied()));
        OldPage { text, picture: Picture { houses, ..Picture::default() } }
    }
}

/// "a, b and c", where `joint` is "and".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A list whose items have commas of their own: "a; b; and c".
pub(crate) fn long_list(items: &[String], joint: &str) -> String {
    match items {
        [one, other] => format!("{one}, {joint} {other}"),
        [rest @ .., last] if !rest.is_empty() => format!("{}; {joint} {last}", rest.join("; ")),
        _ => items.concat(),
    }
}

/// The text with a capital first letter.
pub(crate) fn capital(text: impl AsRef<str>) -> String {
    let mut letters = text.as_ref().chars();
    letters.next().map_or(String::new(), |first| first.to_uppercase().chain(letters).collect())
}

/// "three"; figures from 13 up.
pub(crate) fn count(number: usize) -> String {
    let names = "no one two three four five six seven eight nine ten eleven twelve";
    names.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// "rows 1 and 3", "row 1 or 3"
fn numbered(noun: &str, indexes: &[usize], joint: &str) -> String {
    let plural = if indexes.len() > 1 && joint == "and" { "s" } else { "" };
    format!("{noun}{plural} {}", list(indexes.iter().map(|index| index + 1), joint))
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}
