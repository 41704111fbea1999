use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A flag that stops searches, from any thread. Clones share it, and once raised it stays so.
///
/// ```
/// let puzzle: sudoku_studio::Puzzle = ".".repeat(81).parse()?;
/// let cancel = sudoku_studio::Cancel::new();
/// std::thread::scope(|scope| {
///     let search = scope.spawn(|| puzzle.try_count(u64::MAX, &cancel));
///     cancel.cancel();
///     assert!(search.join().unwrap().is_err());
/// });
/// # Ok::<(), sudoku_studio::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    raised: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

/// A search was stopped before it knew its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Cancel {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same flag, which also counts as raised from `deadline` on.
    pub(crate) fn until(&self, deadline: Instant) -> Self {
        let deadline = self.deadline.map_or(deadline, |earlier| earlier.min(deadline));
        Self { raised: Arc::clone(&self.raised), deadline: Some(deadline) }
    }

    /// Raises the flag. Each search that was given it soon ends with an error.
    pub fn cancel(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub(crate) fn poll(&self) -> Result<(), Cancelled> {
        let late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.raised.load(Ordering::Relaxed) || late() { Err(Cancelled) } else { Ok(()) }
    }
}
