//! Draws the picture of a Tutor step over a board.
