//! What the rules make of a position's values. Asking cages and lines is slow, and every frame wants the answers
//! many times over, so they are kept until a value changes.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::engine::board::{Cell, DigitSet, Grid};

/// Each answer is worked out when it is first asked for.
pub(super) struct Survey {
    values: Grid,
    allowed: Box<[OnceLock<DigitSet>]>,
    conflicts: OnceLock<Vec<Cell>>,
}

impl Survey {
    pub(super) fn allowed(&self, cell: Cell) -> DigitSet {
        *self.allowed[cell.index()].get_or_init(|| self.values.allowed(cell))
    }

    pub(super) fn conflicts(&self) -> &[Cell] {
        self.conflicts.get_or_init(|| self.values.shape().cells().filter(|&cell| self.values.clashes(cell)).collect())
    }
}

/// It is no part of what a position is, so any two are equal.
#[derive(Default)]
pub(super) struct LastSurvey(Mutex<Option<Arc<Survey>>>);

impl LastSurvey {
    pub(super) fn of(&self, values: Grid) -> Arc<Survey> {
        let mut last = self.lock();
        last.take_if(|survey| survey.values.numbers() != values.numbers());
        Arc::clone(last.get_or_insert_with(|| {
            let allowed = values.shape().cells().map(|_| OnceLock::new()).collect();
            Arc::new(Survey { values, allowed, conflicts: OnceLock::new() })
        }))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Arc<Survey>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for LastSurvey {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.lock().clone()))
    }
}

impl PartialEq for LastSurvey {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LastSurvey {}

impl fmt::Debug for LastSurvey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
