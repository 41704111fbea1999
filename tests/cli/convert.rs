//! `sudoku convert`.
