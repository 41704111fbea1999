//! Positions that our generator found for each technique, kept because the rare ones take hours to find.
//!
//! A line of `assets/practice.txt` has the technique, `easiest` or `applies`, the 81 cells (1–9 for a given, a–i for
//! a value that the Tutor placed), and each candidate that the Tutor struck, as row, column and digit.
//! `tests/restock.rs` writes the file.

use rand::seq::IteratorRandom;

use super::shuffle::Shuffle;
use super::{Dealt, Random};
use crate::engine::board::{Candidates, Cell, Classic, Digit, Grid, Mark};
use crate::engine::logic::{CandidateGrid, Technique};
use crate::engine::solver::Cancel;

const STOCK: &str = include_str!("../../../assets/practice.txt");

/// A 9×9 position on the way to its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stocked {
    /// Whether the technique is the Tutor's own choice here.
    pub(super) is_easiest: bool,
    pub(super) givens: Grid,
    pub(super) values: Grid,
    pub(super) struck: Vec<Mark>,
}

impl Stocked {
    /// The clearest first.
    pub(super) fn all(technique: Technique) -> impl Iterator<Item = Self> {
        STOCK.lines().filter_map(move |line| Self::read(line.strip_prefix(technique.name())?.strip_prefix(' ')?))
    }

    /// One of them, shuffled.
    pub(super) fn any(technique: Technique, random: &mut Random) -> Option<Self> {
        let stocked = Self::all(technique).choose(random)?;
        let shuffle = Shuffle::new(Classic::nine(), random);
        let struck = stocked.struck.iter().map(|&mark| shuffle.mark(mark)).collect();
        Some(Self { givens: shuffle.grid(&stocked.givens), values: shuffle.grid(&stocked.values), struck, ..stocked })
    }

    fn read(text: &str) -> Option<Self> {
        let board = Classic::nine();
        let mut fields = text.split(' ').map(str::as_bytes);
        let is_easiest = fields.next()? == b"easiest";
        let cells = fields.next().filter(|cells| cells.len() == board.cell_count())?;
        let index = |symbol: u8, first: u8| Some(usize::from(symbol.checked_sub(first)?)).filter(|&index| index < 9);
        let digit = |cell: Cell, first| index(cells[cell.index()], first).map(Digit::from_index);
        let mark = |field: &[u8]| {
            let [row, column, digit] = <[u8; 3]>::try_from(field).ok()?.map(|symbol| index(symbol, b'1'));
            Some(Mark::new(board.cell(row?, column?), Digit::from_index(digit?)))
        };
        Some(Self {
            is_easiest,
            givens: Grid::from_fn(board, |cell| digit(cell, b'1')),
            values: Grid::from_fn(board, |cell| digit(cell, b'1').or(digit(cell, b'a'))),
            struck: fields.map(mark).collect::<Option<_>>()?,
        })
    }

    pub(super) fn dealt(&self) -> Option<Dealt> {
        Dealt::solving(self.givens.clone(), &Cancel::new()).ok()?
    }

    pub(super) fn state(&self) -> CandidateGrid {
        let mut state = CandidateGrid::new(&self.values, Some(&self.givens), &Candidates::from(&self.values), true);
        self.struck.iter().for_each(|&mark| state.remove(mark));
        state
    }
}
