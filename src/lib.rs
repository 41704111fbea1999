//! Read, solve, rate and make Sudoku puzzles from 4×4 to 25×25.
// Much of the model serves only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// A module uses only those that stand above it here.
mod engine;

mod documents;

mod api;

#[cfg(any(feature = "gui", fuzzing))]
mod desktop;

mod cli;

#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(test)]
mod testing;

pub use api::*;

/// The whole program, for `main.rs`. It is no part of the library's promise.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
