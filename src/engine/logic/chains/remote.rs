//! Remote pairs: a chain of cells with the same two candidates, along which the two digits alternate.

use super::ChainProof;
use crate::engine::board::Cell;
use crate::engine::logic::finder::{Flow, Goal, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Step, Technique};

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let pairs = state.bivalue_cells();
    let mut steps: Vec<(usize, Step)> = Vec::new();
    for start in pairs {
        sink.poll()?;
        let alike: CellSet = pairs.iter().filter(|&cell| state.candidates(cell) == state.candidates(start)).collect();
        for path in paths(state, start, alike).into_iter().filter(|path| path.len() >= 4) {
            let (cells, step) = (path.len(), step(state, path));
            steps.push((cells, step));
        }
    }
    steps.sort_by_key(|(cells, step)| (*cells, std::cmp::Reverse(step.remove.len())));
    let mut listed = Vec::new();
    for (_, step) in steps {
        if sink.goal() != Goal::All || !listed.contains(&step.remove) {
            listed.push(step.remove.clone());
            sink.emit(step)?;
        }
    }
    Ok(())
}

/// A shortest path to each of `cells` that can be reached.
fn paths(state: &CandidateGrid, start: Cell, cells: CellSet) -> Vec<Vec<Cell>> {
    let (mut paths, mut unseen, mut next) = (vec![vec![start]], cells.without(start), 0);
    while let Some(path) = paths.get(next).cloned() {
        let reached = unseen & state.peers(path[path.len() - 1]);
        paths.extend(reached.iter().map(|cell| [&path[..], &[cell]].concat()));
        (unseen, next) = (unseen - reached, next + 1);
    }
    paths
}

fn step(state: &CandidateGrid, path: Vec<Cell>) -> Step {
    let seeing = |first| path.iter().skip(first).step_by(2).fold(CellSet::EMPTY, |all, &cell| all | state.peers(cell));
    let remove = state.candidates_in(seeing(0) & seeing(1), state.candidates(path[0]));
    ChainProof::RemotePair(path).step(Technique::RemotePair, Technique::RemotePair.rating(), Vec::new(), remove)
}
