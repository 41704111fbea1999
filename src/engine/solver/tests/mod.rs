//! Every back end is held to the plain solver, and both to outside answers.

mod grids;
mod outside;
mod properties;

use super::dispatch::Engine;
use super::simd::Backend;
use super::{Cancel, Nine};
use crate::engine::board::Grid;

fn engines(cancel: &Cancel) -> impl Iterator<Item = Engine<'_>> {
    Backend::available().map(move |backend| Engine { backend, cancel })
}

fn nines(grids: &[Grid]) -> Vec<&Nine> {
    grids.iter().map(|grid| grid.numbers().try_into().unwrap()).collect()
}
