//! `sudoku explain`.
