//! What can be asked of a puzzle.

use crate::Error;
use crate::documents::words::message;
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
        to_the_end(|cancel| self.try_solve(cancel))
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
        to_the_end(|cancel| self.try_check(cancel))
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
        to_the_end(|cancel| self.try_count(limit, cancel))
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
        to_the_end(|cancel| self.try_rate(cancel))
    }

    /// [`Self::solve`], or an error once `cancel` is raised. Some variants take minutes.
    pub fn try_solve(&self, cancel: &Cancel) -> Result<Option<Self>, Error> {
        let solution = unless_raised(cancel, || solver::solve(self.givens(), cancel))?;
        Ok(solution.map(|solution| Self::new(solution, self.alphabet())))
    }

    /// [`Self::check`], or an error once `cancel` is raised.
    pub fn try_check(&self, cancel: &Cancel) -> Result<Verdict, Error> {
        unless_raised(cancel, || solver::check(self.givens(), cancel))
    }

    /// [`Self::count`], or an error once `cancel` is raised.
    pub fn try_count(&self, limit: u64, cancel: &Cancel) -> Result<u64, Error> {
        unless_raised(cancel, || solver::count(self.givens(), limit, cancel))
    }

    /// [`Self::rate`], or an error once `cancel` is raised.
    pub fn try_rate(&self, cancel: &Cancel) -> Result<Option<Rating>, Error> {
        if self.try_check(cancel)? != Verdict::Unique {
            return Ok(None);
        }
        Ok(unless_raised(cancel, || logic::rate(self.givens(), None, cancel))?.map(|rated| rated.rating))
    }
}

/// A short search might end before it looks at the flag.
fn unless_raised<T>(cancel: &Cancel, search: impl FnOnce() -> Result<T, Cancelled>) -> Result<T, Error> {
    cancel.poll().and_then(|()| search()).map_err(|Cancelled| Error::new(message!("library-cancelled")))
}

fn to_the_end<T>(search: impl FnOnce(&Cancel) -> Result<T, Error>) -> T {
    search(&Cancel::new()).expect("nobody else holds the flag")
}
