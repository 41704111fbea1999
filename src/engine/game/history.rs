//! Undo and redo. A step holds what changed, not the command, so no later rule can alter a saved undo.

use std::sync::Arc;

use super::{CellState, Position};
use crate::engine::board::{Cell, DigitSet, Mark};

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

impl Position {
    /// Empty if the two are the same.
    pub(super) fn step_to(&self, after: &Self) -> Move {
        let change = |cell| Change { cell, before: self[cell], after: after[cell] };
        self.shape().cells().map(change).filter(|change| change.before != change.after).collect()
    }

    pub(super) fn is_start_of(&self, step: &[Change]) -> bool {
        step.iter().all(|change| self[change.cell] == change.before)
    }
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

    /// The position that undoing every step leads to.
    pub(super) fn start(&self, present: &Position) -> Position {
        let mut position = present.clone();
        self.undo.iter().rev().flat_map(|step| step.iter()).for_each(|change| position[change.cell] = change.before);
        position
    }

    /// How many steps have followed the one in which the player typed this mark. `None` if it was filled in.
    pub(super) fn steps_since_jotted(&self, Mark { cell, digit }: Mark) -> Option<usize> {
        let gain = |change: &Change| change.after.marks - change.before.marks - change.before.struck;
        let brought_it = |step: &Move| step.iter().any(|change| change.cell == cell && gain(change).contains(digit));
        let (steps, step) = self.undo.iter().rev().enumerate().find(|(_, step)| brought_it(step))?;
        let is_typing = |change: &Change| {
            change.before.value == change.after.value && gain(change).is_subset(DigitSet::only(digit))
        };
        step.iter().all(is_typing).then_some(steps)
    }

    /// Rewrites the steps as if `unmarked` had been struck out before the first, and returns the position that
    /// they now lead to. Each digit stays struck until it is marked, or its cell's marks are wiped.
    pub(super) fn strike_from_start(&mut self, mut position: Position, mut unmarked: Vec<DigitSet>) -> Position {
        position.shape().cells().for_each(|cell| position[cell].struck |= unmarked[cell.index()]);
        let mut rewrite = |step: &mut Move| {
            let rewritten = step.iter().map(|&Change { cell, mut before, mut after }| {
                let unmarked = &mut unmarked[cell.index()];
                before.struck |= *unmarked;
                let is_wiped = (after.marks | after.struck).is_empty();
                *unmarked = if is_wiped { DigitSet::EMPTY } else { *unmarked - after.marks };
                after.struck |= *unmarked;
                Change { cell, before, after }
            });
            *step = rewritten.collect();
        };
        self.undo.iter_mut().chain(self.redo.iter_mut().rev()).for_each(&mut rewrite);
        self.undo.iter().flat_map(|step| step.iter()).for_each(|change| position[change.cell] = change.after);
        position
    }

    /// Every step from the start on, the undone ones last.
    pub(crate) fn timeline(&self) -> impl Iterator<Item = &Move> {
        self.undo.iter().chain(self.redo.iter().rev())
    }

    /// Adds a step that was just taken. Those that were undone can no longer be redone.
    pub(super) fn push(&mut self, step: Move) {
        self.edits += usize::from(edits_givens(&step));
        self.undo.push(step);
        self.redo.clear();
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
