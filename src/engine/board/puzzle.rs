use super::{Alphabet, Grid, Rules, Shape};

/// Givens and their rules, on a board from 4×4 to 25×25. Always well formed, not always solvable.
///
/// It is read from any text that the program reads, and displayed as one line: its cells, and then any rules
/// beyond the classic ones.
///
/// ```
/// let puzzle: sudoku_studio::Puzzle = "1 0 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4".parse()?;
/// assert_eq!(puzzle.to_string(), "1.....2..3.....4");
/// # Ok::<(), sudoku_studio::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    alphabet: Alphabet,
}

impl Puzzle {
    pub(crate) fn new(givens: Grid, alphabet: Alphabet) -> Self {
        Self { givens, alphabet }
    }

    /// In the alphabet of new puzzles.
    pub(crate) fn from_givens(givens: Grid) -> Self {
        Self { alphabet: Alphabet::default_for(givens.shape()), givens }
    }

    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.givens.rules()
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.givens.shape()
    }

    pub(crate) fn alphabet(&self) -> Alphabet {
        self.alphabet
    }
}
