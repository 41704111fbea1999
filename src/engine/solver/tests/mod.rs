//! Every back end is held to the plain solver, and both to outside answers.

mod constraints;
mod grids;
mod outside;
mod properties;
mod variants;

use super::boxes::Start;
use super::dispatch::Engine;
use super::simd::Backend;
use super::{Cancel, Nine};
use crate::engine::board::{Candidates, Grid};

impl<'a> From<&'a Grid> for Start<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self::of_grid(grid).expect("classic rules")
    }
}

impl<'a> From<&'a Candidates> for Start<'a> {
    fn from(candidates: &'a Candidates) -> Self {
        Self::of_candidates(candidates).expect("classic rules")
    }
}

fn engines(cancel: &Cancel) -> impl Iterator<Item = Engine<'_>> {
    Backend::available().map(move |backend| Engine { backend, cancel })
}

fn nines(grids: &[Grid]) -> Vec<&Nine> {
    grids.iter().map(|grid| super::nine_of(grid).unwrap()).collect()
}
