use std::fmt;

use super::{Alphabet, Cell, Digit, DigitSet, Shape};

/// A digit or a blank for each cell. The digits may clash.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    shape: &'static Shape,
    numbers: Box<[u8]>,
}

impl Grid {
    pub(crate) fn empty(shape: &'static Shape) -> Self {
        Self { shape, numbers: vec![0; shape.cell_count()].into() }
    }

    /// Row by row, 0 for a blank. `None` if their count or one of them fits no board.
    pub(crate) fn from_numbers(numbers: impl Into<Box<[u8]>>) -> Option<Self> {
        let numbers = numbers.into();
        let shape = Shape::with_cell_count(numbers.len())?;
        let highest = numbers.iter().fold(0, |highest, &number| number.max(highest));
        (usize::from(highest) <= shape.side()).then_some(Self { shape, numbers })
    }

    pub(crate) fn from_fn(shape: &'static Shape, mut value: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self { shape, numbers: shape.cells().map(|cell| value(cell).map_or(0, Digit::number)).collect() }
    }

    /// The inverse of [`Self::line`], and no more lenient than that.
    pub(crate) fn from_line(line: &str, alphabet: Alphabet) -> Option<Self> {
        let shape = Shape::with_cell_count(line.len())?;
        let number = |symbol| match symbol {
            '.' => Some(0),
            _ => alphabet.digit(symbol, shape).map(Digit::number),
        };
        Self::from_numbers(line.chars().map(number).collect::<Option<Box<[u8]>>>()?)
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.shape
    }

    /// Row by row, 0 for a blank.
    pub(crate) fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.numbers[cell.index()])
    }

    pub(crate) fn set(&mut self, cell: Cell, value: Option<Digit>) {
        self.numbers[cell.index()] = value.map_or(0, Digit::number);
    }

    /// The cells that hold a digit, in reading order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn filled_count(&self) -> usize {
        self.numbers.iter().filter(|&&number| number != 0).count()
    }

    /// The digits that no peer of `cell` holds.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        let taken: DigitSet = self.shape.peers(cell).iter().filter_map(|&peer| self.get(peer)).collect();
        self.shape.digits() - taken
    }

    /// Whether a peer holds the same digit.
    pub(crate) fn clashes(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(|digit| !self.allowed(cell).contains(digit))
    }

    /// Full, and free of clashes.
    pub(crate) fn is_solved(&self) -> bool {
        !self.numbers.contains(&0) && !self.shape.cells().any(|cell| self.clashes(cell))
    }

    /// Whether this holds every digit that `part` holds, in the same cell.
    pub(crate) fn extends(&self, part: &Self) -> bool {
        self.shape == part.shape && part.filled().all(|(cell, digit)| self.get(cell) == Some(digit))
    }

    /// The cells row by row, `.` for a blank.
    pub(crate) fn line(&self, alphabet: Alphabet) -> String {
        self.shape.cells().map(|cell| self.get(cell).map_or('.', |digit| alphabet.symbol(digit))).collect()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(Alphabet::default_for(self.shape)))
    }
}
