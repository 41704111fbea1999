//! `sudoku generate`.
