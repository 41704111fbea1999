//! What a setter wants to know of a grid: what is spare, what is open, and what cannot be.

use super::Dealt;
use super::dig::{Dig, denying};
use super::swaps::for_each_swap;
use super::symmetry::Symmetry;
use crate::board::{Candidates, Cell, Grid, Mark};
use crate::solver::{self, Cancel, Cancelled, Verdict};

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
    /// How many of `add` were kept because the search for a second solution without them ran too long.
    pub(crate) unproven: usize,
    /// None: givens that have no solution together, none of them spare.
    pub(crate) clash: Vec<Cell>,
}

/// The quick part of [`analyze`], for each keystroke: all but `redundant` and `add`.
pub(crate) fn diagnose(grid: &Grid, cancel: &Cancel) -> Result<Analysis, Cancelled> {
    let found = solver::search(&grid.into(), 2, cancel)?;
    let verdict = found.verdict();
    let clash = if verdict == Verdict::None { clash(grid, cancel)? } else { Vec::new() };
    let ambiguous = match &found.first {
        Some(solution) if verdict == Verdict::Multiple => ambiguous(grid, solution, cancel)?,
        _ => Vec::new(),
    };
    Ok(Analysis {
        verdict,
        solution: found.first,
        redundant: Vec::new(),
        ambiguous,
        add: Vec::new(),
        unproven: 0,
        clash,
    })
}

pub(crate) fn analyze(grid: &Grid, cancel: &Cancel) -> Result<Analysis, Cancelled> {
    let mut analysis = diagnose(grid, cancel)?;
    match &analysis.solution {
        None => {}
        Some(_) if analysis.verdict == Verdict::Unique => analysis.redundant = redundant(grid, cancel)?,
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
    let mut dig = Dig::new(Dealt { givens: grid.clone(), solution }, untried, None);
    while dig.advance(cancel)? {}
    Ok(dig.finish().givens)
}

/// Whether the unique `grid` stays so without the given `mark`.
pub(super) fn is_spare(grid: &Grid, mark: Mark, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(solver::search(&denying(grid, mark), 1, cancel)?.count == 0)
}

fn redundant(grid: &Grid, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
    let spare = |(cell, digit)| Ok(is_spare(grid, Mark::new(cell, digit), cancel)?.then_some(cell));
    grid.filled().map(spare).filter_map(Result::transpose).collect()
}

fn ambiguous(grid: &Grid, solution: &Grid, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
    let shape = grid.shape();
    let mut differs = vec![false; shape.cell_count()];
    let note = |other: &Grid, differs: &mut [bool]| {
        shape.cells().for_each(|cell| differs[cell.index()] |= other.get(cell) != solution.get(cell));
        for_each_swap(other, &mut |cells| {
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

/// Gives every ambiguous cell its digit, and takes back all that can go.
fn additions(
    grid: &Grid,
    solution: &Grid,
    ambiguous: &[Cell],
    cancel: &Cancel,
) -> Result<(Vec<Mark>, usize), Cancelled> {
    let extra = Grid::from_fn(grid.shape(), |cell| ambiguous.binary_search(&cell).ok().and(solution.get(cell)));
    let mut full = Grid::from_fn(grid.shape(), |cell| grid.get(cell).or(extra.get(cell)));
    // Exact answers for a nearly minimal 25×25 take minutes each.
    let efforts: &[u64] = if grid.shape().side() > 16 { &[0, 30] } else { &[0, 300, u64::MAX] };
    let unproven = thin(&mut full, scattered(&extra), denying, efforts, cancel)?;
    let kept = extra.filled().filter(|&(cell, _)| full.get(cell).is_some());
    Ok((kept.map(|(cell, digit)| Mark::new(cell, digit)).collect(), unproven))
}

fn clash(grid: &Grid, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
    let shape = grid.shape();
    let twin =
        |(cell, digit)| shape.peers(cell).iter().find(|&&peer| grid.get(peer) == Some(digit)).map(|&peer| [cell, peer]);
    if let Some(pair) = grid.filled().find_map(twin) {
        return Ok(pair.to_vec());
    }
    let mut core = grid.clone();
    thin(&mut core, scattered(grid), denying, &[0, 300, u64::MAX], cancel)?;
    Ok(core.filled().map(|(cell, _)| cell).collect())
}

/// Takes each of `marks` out of `grid` if the `question` about it has no solution, in a round for each of `efforts`.
/// The cheap proofs go first, so that what is left has the short reasons. Returns how many stayed unanswered.
fn thin(
    grid: &mut Grid,
    mut marks: Vec<Mark>,
    question: fn(&Grid, Mark) -> Candidates,
    efforts: &[u64],
    cancel: &Cancel,
) -> Result<usize, Cancelled> {
    for &guesses in efforts {
        for mark in std::mem::take(&mut marks) {
            match solver::search_within(&question(grid, mark), 1, guesses, cancel)? {
                None => marks.push(mark),
                Some(found) if found.count == 0 => grid.set(mark.cell, None),
                Some(_) => {}
            }
        }
    }
    Ok(marks.len())
}

/// The givens in a fixed order that jumps about, so that thinning them leaves no corner bare.
fn scattered(grid: &Grid) -> Vec<Mark> {
    let mut marks: Vec<Mark> = grid.filled().map(|(cell, digit)| Mark::new(cell, digit)).collect();
    rand::seq::SliceRandom::shuffle(&mut marks[..], &mut super::stream(0, 0));
    marks
}
