use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A flag that every search polls. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel {
    raised: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

/// A search was stopped before it knew its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Cancel {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// The same flag, which also counts as raised from `deadline` on.
    pub(crate) fn until(&self, deadline: Instant) -> Self {
        let deadline = self.deadline.map_or(deadline, |earlier| earlier.min(deadline));
        Self { raised: Arc::clone(&self.raised), deadline: Some(deadline) }
    }

    pub(crate) fn cancel(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub(crate) fn poll(&self) -> Result<(), Cancelled> {
        let late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.raised.load(Ordering::Relaxed) || late() { Err(Cancelled) } else { Ok(()) }
    }
}
