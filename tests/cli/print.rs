//! `sudoku print`.
