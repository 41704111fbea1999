//! `sudoku promises`.
