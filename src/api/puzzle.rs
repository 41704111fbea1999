//! What can be asked of a puzzle.

use crate::engine::board::{Digit, Puzzle};
use crate::engine::logic::{self, Rating};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

impl Puzzle {
    /// The cells in a row: from 4 to 16, or 25.
    ///
    /// ```
    /// let puzzle: sudoku_studio::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.size(), 4);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn size(&self) -> usize {
        self.shape().side()
    }

    /// The given in a cell, from 1 to the size, whatever symbol it is written with. Rows and columns count from 0.
    /// `None` for an empty cell, and for one outside the board.
    ///
    /// ```
    /// let puzzle: sudoku_studio::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.get(1, 2), Some(2));
    /// assert_eq!(puzzle.get(0, 1), None);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        let cell = (row.max(column) < self.size()).then(|| self.shape().cell(row, column))?;
        self.givens().get(cell).map(Digit::number)
    }

    /// A solution, as a puzzle with the same rules and every cell given. Which of several is not promised.
    ///
    /// ```
    /// let puzzle: sudoku_studio::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.solve().unwrap().to_string(), "1243342143122134");
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn solve(&self) -> Option<Self> {
        to_the_end(|cancel| solver::solve(self.givens(), cancel)).map(|solution| Self::new(solution, self.alphabet()))
    }

    /// Whether there is no solution, one or several.
    ///
    /// ```
    /// use sudoku_studio::{Puzzle, Verdict};
    ///
    /// assert_eq!("1.....2..3.....4".parse::<Puzzle>()?.check(), Verdict::Unique);
    /// assert_eq!("11..............".parse::<Puzzle>()?.check(), Verdict::None);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn check(&self) -> Verdict {
        to_the_end(|cancel| solver::check(self.givens(), cancel))
    }

    /// The number of solutions, or `limit` if there are more.
    ///
    /// ```
    /// let puzzle: sudoku_studio::Puzzle = "1...............".parse()?;
    /// assert_eq!(puzzle.count(1000), 72);
    /// assert_eq!(puzzle.count(10), 10);
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn count(&self, limit: u64) -> u64 {
        to_the_end(|cancel| solver::count(self.givens(), limit, cancel))
    }

    /// How hard it is for a person. `None` unless it has exactly one solution.
    ///
    /// The hardest 9×9 puzzles take seconds, and hard larger ones can take much longer.
    ///
    /// ```
    /// let puzzle: sudoku_studio::Puzzle = "1.....2..3.....4".parse()?;
    /// assert_eq!(puzzle.rate().unwrap().to_string(), "1.2");
    /// # Ok::<(), sudoku_studio::Error>(())
    /// ```
    pub fn rate(&self) -> Option<Rating> {
        if self.check() != Verdict::Unique {
            return None;
        }
        to_the_end(|cancel| logic::rate(self.givens(), None, cancel)).map(|rated| rated.rating)
    }
}

fn to_the_end<T>(search: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    search(&Cancel::new()).expect("nobody else holds the flag")
}
