//! What a setter wants to know of a grid under any rules: what is spare, what is open, and what cannot be.

use rand::seq::SliceRandom;

use super::dig::{Dig, denying};
use super::swaps::for_each_swap;
use super::symmetry::Symmetry;
use super::{Dealt, stream};
use crate::engine::board::{Cell, Grid, Mark};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

const SHORT_PROOF: u64 = 300;
/// The guesses that all the long proofs of a 25×25 share.
const VAST_GUESSES: u64 = 1_000_000;
/// With more givens to add than this, a 25×25 cannot be thinned to the end. Halfway would only make it hard to solve.
const MOST_IN_DOUBT: usize = 40;

/// Each list is in reading order, and empty unless the verdict calls for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) verdict: Verdict,
    /// Of several, the one that `add` leaves.
    pub(crate) solution: Option<Grid>,
    /// Unique: each given whose removal alone keeps it so.
    pub(crate) redundant: Vec<Cell>,
    /// Multiple: each cell that differs between some two solutions.
    pub(crate) ambiguous: Vec<Cell>,
    /// Multiple: givens that together make it unique, none of them spare but for `unproven`.
    pub(crate) add: Vec<Mark>,
    /// None: givens that have no solution together, none of them spare but for `unproven`. Empty if the rules alone
    /// have none.
    pub(crate) clash: Vec<Cell>,
    /// How many of `add` or `clash` stayed because it would take too long to tell if they are spare. Only at 25×25.
    pub(crate) unproven: usize,
}

/// The quick part of [`analyze`], for each keystroke: all but `redundant` and `add`.
pub(crate) fn diagnose(grid: &Grid, cancel: &Cancel) -> Result<Analysis, Cancelled> {
    let found = solver::search(&grid.into(), 2, cancel)?;
    let verdict = found.verdict();
    let (clash, unproven) = if verdict == Verdict::None { clash(grid, cancel)? } else { Default::default() };
    let ambiguous = match &found.first {
        Some(solution) if verdict == Verdict::Multiple => ambiguous(grid, solution, cancel)?,
        _ => Vec::new(),
    };
    Ok(Analysis { verdict, solution: found.first, redundant: Vec::new(), ambiguous, add: Vec::new(), unproven, clash })
}

pub(crate) fn analyze(grid: &Grid, cancel: &Cancel) -> Result<Analysis, Cancelled> {
    let mut analysis = diagnose(grid, cancel)?;
    match &analysis.solution {
        None => {}
        Some(solution) if analysis.verdict == Verdict::Unique => {
            analysis.redundant = redundant(grid, solution, cancel)?
        }
        Some(solution) => (analysis.add, analysis.unproven) = additions(grid, solution, &analysis.ambiguous, cancel)?,
    }
    Ok(analysis)
}

/// A unique puzzle less its spare givens, so that none of the rest is spare. Any other grid comes back as it is.
pub(crate) fn minimize(grid: &Grid, cancel: &Cancel) -> Result<Grid, Cancelled> {
    let found = solver::search(&grid.into(), 2, cancel)?;
    let (Verdict::Unique, Some(solution)) = (found.verdict(), found.first) else { return Ok(grid.clone()) };
    let orbits = Symmetry::None.orbits(grid.shape());
    let untried = scattered(grid).into_iter().map(|mark| orbits[mark.cell.index()]).collect();
    Ok(Dig::new(Dealt { givens: grid.clone(), solution }, untried, None).run(cancel)?.givens)
}

/// Whether the unique `grid` stays so without the given `mark`.
pub(super) fn is_spare(grid: &Grid, mark: Mark, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(solver::search(&denying(grid, mark), 1, cancel)?.count == 0)
}

/// Swaps only spare some searches. Under other rules a swap need not be a solution, and the searches do it all.
fn known_swaps(solution: &Grid, found: &mut impl FnMut(&[Cell])) {
    if let Some(board) = solution.rules().as_classic() {
        for_each_swap(board, solution, found);
    }
}

fn redundant(grid: &Grid, solution: &Grid, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
    // The only given in a swap is needed, and takes no search.
    let mut doubtful = grid.clone();
    known_swaps(solution, &mut |cells| {
        let mut givens = cells.iter().filter(|&&cell| grid.get(cell).is_some());
        if let (Some(&only), None) = (givens.next(), givens.next()) {
            doubtful.set(only, None);
        }
    });
    let spare = |(cell, digit)| Ok(is_spare(grid, Mark::new(cell, digit), cancel)?.then_some(cell));
    doubtful.filled().map(spare).filter_map(Result::transpose).collect()
}

fn ambiguous(grid: &Grid, solution: &Grid, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
    let shape = grid.shape();
    let mut differs = vec![false; shape.cell_count()];
    let note = |other: &Grid, differs: &mut [bool]| {
        shape.cells().for_each(|cell| differs[cell.index()] |= other.get(cell) != solution.get(cell));
        known_swaps(other, &mut |cells| {
            if cells.iter().all(|&cell| grid.get(cell).is_none()) {
                cells.iter().for_each(|cell| differs[cell.index()] = true);
            }
        });
    };
    note(solution, &mut differs);
    // A cell that is proven fixed shortens the later proofs.
    let mut known = grid.clone();
    for (cell, digit) in solution.filled() {
        if grid.get(cell).is_none() && !differs[cell.index()] {
            match solver::search(&denying(&known, Mark::new(cell, digit)), 1, cancel)?.first {
                Some(other) => note(&other, &mut differs),
                None => known.set(cell, Some(digit)),
            }
        }
    }
    Ok(shape.cells().filter(|cell| differs[cell.index()]).collect())
}

/// Gives every ambiguous cell its digit, and takes back all that can go. Also counts those that may yet be spare.
fn additions(
    grid: &Grid,
    solution: &Grid,
    ambiguous: &[Cell],
    cancel: &Cancel,
) -> Result<(Vec<Mark>, usize), Cancelled> {
    let extra = Grid::from_fn(grid.rules(), |cell| ambiguous.binary_search(&cell).ok().and(solution.get(cell)));
    let mut full = Grid::from_fn(grid.rules(), |cell| grid.get(cell).or(extra.get(cell)));
    let mut doubtful = thin(&mut full, scattered(&extra), 0, cancel)?;
    if !is_vast(grid) || doubtful.len() <= MOST_IN_DOUBT {
        doubtful = thin_hard(&mut full, doubtful, cancel)?;
    }
    let kept = extra.filled().filter(|&(cell, _)| full.get(cell).is_some());
    Ok((kept.map(|(cell, digit)| Mark::new(cell, digit)).collect(), doubtful.len()))
}

/// Also counts the givens that may yet be spare.
fn clash(grid: &Grid, cancel: &Cancel) -> Result<(Vec<Cell>, usize), Cancelled> {
    let twin = |(cell, digit)| {
        grid.rules().peers(cell).iter().find(|&&peer| grid.get(peer) == Some(digit)).map(|&peer| [cell, peer])
    };
    if let Some(pair) = grid.filled().find_map(twin) {
        return Ok((pair.to_vec(), 0));
    }
    let mut core = grid.clone();
    let doubtful = thin(&mut core, scattered(grid), 0, cancel)?;
    let doubtful = thin_hard(&mut core, doubtful, cancel)?;
    Ok((core.filled().map(|(cell, _)| cell).collect(), doubtful.len()))
}

/// Takes each of `marks` out of `grid` if so many `guesses` show that this lets in no solution. Returns the undecided.
fn thin(grid: &mut Grid, marks: Vec<Mark>, guesses: u64, cancel: &Cancel) -> Result<Vec<Mark>, Cancelled> {
    let mut undecided = Vec::new();
    for mark in marks {
        match solver::search_within(&denying(grid, mark), 1, guesses, cancel)? {
            None => undecided.push(mark),
            Some(found) if found.count == 0 => grid.set(mark.cell, None),
            Some(_) => {}
        }
    }
    Ok(undecided)
}

/// [`thin`] with all the effort that the board allows. Short proofs go first, which keeps the rest from growing hard.
fn thin_hard(grid: &mut Grid, marks: Vec<Mark>, cancel: &Cancel) -> Result<Vec<Mark>, Cancelled> {
    let marks = thin(grid, marks, SHORT_PROOF, cancel)?;
    let guesses = if is_vast(grid) { VAST_GUESSES / marks.len().max(1) as u64 } else { u64::MAX };
    thin(grid, marks, guesses, cancel)
}

/// Whether one exact answer can take minutes.
fn is_vast(grid: &Grid) -> bool {
    grid.shape().side() > 16
}

/// The givens in a fixed order that jumps about, so that thinning them leaves no corner bare.
fn scattered(grid: &Grid) -> Vec<Mark> {
    let mut marks: Vec<Mark> = grid.filled().map(|(cell, digit)| Mark::new(cell, digit)).collect();
    marks.shuffle(&mut stream(0, 0));
    marks
}
