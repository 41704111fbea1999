//! Answers a stream of puzzles: in order, in parallel and in bounded memory.
