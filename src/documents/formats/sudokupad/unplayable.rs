use crate::Error;
use crate::engine::message::messages;

messages! {
    /// Why a puzzle that SudokuPad can show is none that can be played here.
    pub(super) enum Unplayable {
        OnlyNamed = "sudokupad-only-named",
        Samurai = "sudokupad-samurai",
        Oblong { rows: usize, columns: usize } = "sudokupad-oblong",
        OtherDigits { side: usize } = "sudokupad-other-digits",
        EmptyCells = "sudokupad-empty-cells",
        Repeats = "sudokupad-repeats",
        NoSudoku = "sudokupad-no-sudoku",
        ManyPoints { most: usize } = "sudokupad-many-points",
    }
}

impl From<Unplayable> for Error {
    fn from(cause: Unplayable) -> Self {
        Self::new(cause)
    }
}
