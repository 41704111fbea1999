//! Making puzzles, and telling a setter what is wrong with one.
