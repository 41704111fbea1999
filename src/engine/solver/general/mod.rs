//! The solver for any rules: propagation, and a depth-first search that branches where it has failed before.

mod propagation;

use propagation::{Propagator, Stuck};

use super::matching::every_house_fits;
use super::{Cancel, Outcome};
use crate::engine::board::{Candidates, Cell, Houses};

/// Guesses between two looks at the cancel flag.
const POLL: u64 = 64;
/// Failures between two pigeonhole tests, and between two fadings of the blame.
const PERIOD: u64 = 32;
const FADING: f32 = 0.97;

/// Shows `visit` each solution up to `limit`, and counts them. `None` if that takes more than `guesses`.
///
/// Whatever the rules forbid in a cell of an empty board must be gone from `start` already.
pub(super) fn search(
    start: &Candidates,
    limit: u64,
    guesses: u64,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&[u8]),
) -> Outcome {
    cancel.poll()?;
    let houses: &Houses = start.rules();
    let mut search = Search::new(houses);
    let mut sets: Vec<u32> = start.sets().iter().map(|set| set.bits()).collect();
    let mut settled = search.propagator.settle(&mut sets, houses.cells());
    let (mut count, mut guessed) = (0, 0);
    while count < limit {
        match settled {
            Err(stuck) => search.blame(stuck),
            Ok(()) if search.doubting && !every_house_fits(houses, &sets) => {}
            Ok(()) => match search.choose(&sets) {
                Some(_) if guessed == guesses => return Ok(None),
                Some(cell) => {
                    guessed += 1;
                    if guessed % POLL == 0 {
                        cancel.poll()?;
                    }
                    search.guess(&mut sets, cell);
                    settled = search.propagator.settle(&mut sets, [cell]);
                    continue;
                }
                None => {
                    count += 1;
                    visit(&sets.iter().map(|set| set.trailing_zeros() as u8 + 1).collect::<Vec<u8>>());
                }
            },
        }
        let Some(cell) = search.backtrack(&mut sets) else { break };
        settled = search.propagator.settle(&mut sets, [cell]);
    }
    Ok(Some(count))
}

struct Search<'a> {
    houses: &'a Houses,
    propagator: Propagator<'a>,
    /// The boards that wait for their turn, one after the other, and the cell in which each differs from its parent.
    waiting: Vec<u32>,
    guessed_cells: Vec<Cell>,
    /// For each cell, how often the search has lately failed there.
    blame: Vec<f32>,
    failures: u64,
    /// Boards get the pigeonhole test, until one passes.
    doubting: bool,
}

impl<'a> Search<'a> {
    fn new(houses: &'a Houses) -> Self {
        Self {
            houses,
            propagator: Propagator::new(houses),
            waiting: Vec::new(),
            guessed_cells: Vec::new(),
            blame: vec![0.0; houses.cell_count()],
            failures: 0,
            doubting: true,
        }
    }

    /// The open cell with the most blame for each of its candidates.
    fn choose(&self, sets: &[u32]) -> Option<Cell> {
        let mut best = (0.0, None);
        for (index, (set, blame)) in sets.iter().zip(&self.blame).enumerate() {
            let score = (1.0 + blame) / set.count_ones().pow(2) as f32;
            if score > best.0 && !set.is_power_of_two() {
                best = (score, Some(Cell::new(index)));
            }
        }
        best.1
    }

    /// Goes on with the cell's lowest digit, and leaves its others for later.
    fn guess(&mut self, sets: &mut [u32], cell: Cell) {
        let all = sets[cell.index()];
        let others = all & (all - 1);
        sets[cell.index()] = others;
        self.waiting.extend_from_slice(sets);
        self.guessed_cells.push(cell);
        sets[cell.index()] = all ^ others;
        self.doubting = false;
    }

    fn backtrack(&mut self, sets: &mut [u32]) -> Option<Cell> {
        let cell = self.guessed_cells.pop()?;
        let start = self.waiting.len() - sets.len();
        sets.copy_from_slice(&self.waiting[start..]);
        self.waiting.truncate(start);
        Some(cell)
    }

    fn blame(&mut self, stuck: Stuck) {
        match stuck {
            Stuck::Cell(cell) => self.blame[cell.index()] += 1.0,
            Stuck::House(house) => self.houses.cells_in(house).iter().for_each(|cell| self.blame[cell.index()] += 0.5),
        }
        self.failures += 1;
        if self.failures.is_multiple_of(PERIOD) {
            self.blame.iter_mut().for_each(|blame| *blame *= FADING);
            self.doubting = true;
        }
    }
}
