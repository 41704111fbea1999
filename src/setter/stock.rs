//! Positions that our generator found for each technique, kept because the rare ones take hours to find.
//!
//! A line of `assets/practice.txt` has the technique, then the 81 cells (1–9 for a given, a–i for a value that the
//! Tutor placed), then each mark that the Tutor struck, as row, column and digit.

use super::shuffle::Shuffle;
use crate::board::{Candidates, Cell, Digit, Grid, Mark, Shape};
use crate::logic::{State, Technique};

const STOCK: &str = include_str!("../../assets/practice.txt");

/// A 9×9 position on the way to its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stocked {
    pub(super) givens: Grid,
    pub(super) values: Grid,
    pub(super) struck: Vec<Mark>,
}

impl Stocked {
    /// The clearest first.
    pub(super) fn all(technique: Technique) -> impl Iterator<Item = Self> {
        STOCK.lines().filter_map(move |line| Self::read(line.strip_prefix(technique.name())?.strip_prefix(' ')?))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let shape = Shape::classic();
        let mut fields = text.split(' ').map(str::as_bytes);
        let cells = fields.next().filter(|cells| cells.len() == shape.cell_count())?;
        let index = |symbol: u8, first: u8| Some(usize::from(symbol.checked_sub(first)?)).filter(|&index| index < 9);
        let digit = |cell: Cell, first| index(cells[cell.index()], first).map(Digit::from_index);
        let mark = |field: &[u8]| {
            let [row, column, digit] = <[u8; 3]>::try_from(field).ok()?.map(|symbol| index(symbol, b'1'));
            Some(Mark::new(shape.cell(row?, column?), Digit::from_index(digit?)))
        };
        Some(Self {
            givens: Grid::from_fn(shape, |cell| digit(cell, b'1')),
            values: Grid::from_fn(shape, |cell| digit(cell, b'1').or(digit(cell, b'a'))),
            struck: fields.map(mark).collect::<Option<_>>()?,
        })
    }

    pub(super) fn shuffled(&self, shuffle: &Shuffle) -> Self {
        let struck = self.struck.iter().map(|&mark| shuffle.mark(mark)).collect();
        Self { givens: shuffle.grid(&self.givens), values: shuffle.grid(&self.values), struck }
    }

    pub(super) fn state(&self) -> State {
        let mut state = State::new(&self.values, Some(&self.givens), &Candidates::from(&self.values), true);
        self.struck.iter().for_each(|&mark| state.remove(mark));
        state
    }
}
