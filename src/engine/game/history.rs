//! Undo and redo. A step holds what changed, not the command, so no later rule can alter a saved undo.

use std::sync::Arc;

use super::{CellState, Position};
use crate::engine::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) cell: Cell,
    pub(crate) before: CellState,
    pub(crate) after: CellState,
}

/// One undo step. Shared, so that a snapshot of a long game is cheap.
pub(crate) type Move = Arc<[Change]>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    undo: Vec<Move>,
    redo: Vec<Move>,
    /// How many steps of `undo` change the givens.
    edits: usize,
}

fn edits_givens(step: &[Change]) -> bool {
    let given = |state: &CellState| state.value.filter(|_| state.given);
    step.iter().any(|change| given(&change.before) != given(&change.after))
}

impl History {
    /// In both lists the next step to take is the last.
    pub(crate) fn new(undo: Vec<Move>, redo: Vec<Move>) -> Self {
        let edits = undo.iter().filter(|step| edits_givens(step)).count();
        Self { undo, redo, edits }
    }

    pub(crate) fn undo_steps(&self) -> &[Move] {
        &self.undo
    }

    pub(crate) fn redo_steps(&self) -> &[Move] {
        &self.redo
    }

    pub(super) fn edits_givens(&self) -> bool {
        self.edits > 0
    }

    /// Records the way from `before` to `after` as one step, unless they are the same.
    pub(super) fn record(&mut self, before: &Position, after: &Position) -> bool {
        let change = |cell| Change { cell, before: before[cell], after: after[cell] };
        let step: Move = before.shape().cells().map(change).filter(|change| change.before != change.after).collect();
        if step.is_empty() {
            return false;
        }
        self.edits += usize::from(edits_givens(&step));
        self.undo.push(step);
        self.redo.clear();
        true
    }

    pub(super) fn undo(&mut self, position: &mut Position) -> Option<Move> {
        let step = self.undo.pop()?;
        step.iter().for_each(|change| position[change.cell] = change.before);
        self.edits -= usize::from(edits_givens(&step));
        self.redo.push(Arc::clone(&step));
        Some(step)
    }

    pub(super) fn redo(&mut self, position: &mut Position) -> Option<Move> {
        let step = self.redo.pop()?;
        step.iter().for_each(|change| position[change.cell] = change.after);
        self.edits += usize::from(edits_givens(&step));
        self.undo.push(Arc::clone(&step));
        Some(step)
    }

    /// Whether every step, taken from `position`, finds the cells as it left them, and changes each only once.
    pub(super) fn fits(&self, position: &Position) -> bool {
        let leads = |steps: &[Move], ends: fn(&Change) -> (CellState, CellState)| {
            let (mut position, mut last_step) = (position.clone(), vec![usize::MAX; position.shape().cell_count()]);
            let mut changes =
                steps.iter().rev().enumerate().flat_map(|(index, step)| step.iter().map(move |change| (index, change)));
            changes.all(|(index, change)| {
                let (from, to) = ends(change);
                last_step.get_mut(change.cell.index()).is_some_and(|last| std::mem::replace(last, index) != index)
                    && std::mem::replace(&mut position[change.cell], to) == from
            })
        };
        leads(&self.undo, |change| (change.after, change.before))
            && leads(&self.redo, |change| (change.before, change.after))
    }
}
