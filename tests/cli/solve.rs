//! `sudoku solve`.
