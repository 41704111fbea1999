//! Work on several threads whose results come out in order, in bounded memory.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::engine::solver::{Cancel, Cancelled};

/// How many results each thread may finish ahead of the one that is due.
const LEAD: usize = 16;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Threads {
    /// Threads to work on [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

/// Does `work` on each job, and hands the results to `deliver` in the jobs' order, each as soon as it is due.
/// When `deliver` breaks, the work in hand is cancelled and no more is taken.
pub(super) fn run<J, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J, &Cancel) -> Result<R, Cancelled> + Sync,
    deliver: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    run_in_parts(threads, jobs, |job, _, cancel| work(job, cancel), deliver);
}

/// [`run`] for work that hands in parts of its result ahead of the last. Those of the job that is due go out at once.
pub(super) fn run_in_parts<J, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J, &dyn Fn(R), &Cancel) -> Result<R, Cancelled> + Sync,
    deliver: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let queue = Queue {
        waiting: Mutex::new(Waiting { due: 0, early: BTreeMap::new(), deliver }),
        moved: Condvar::new(),
        room: LEAD * threads,
        cancel: Cancel::new(),
    };
    let worker = || {
        let _guard = StopOnPanic(&queue);
        while queue.has_room() {
            let Some((number, job)) = lock(&jobs).next() else { return };
            match work(job, &|part| queue.hand_in(number, part, false), &queue.cancel) {
                Ok(result) => queue.hand_in(number, result, true),
                Err(Cancelled) => queue.stop(),
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // With fewer threads than asked for, the results are the same.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// A thread's panic is reported when it is joined, so the others need not repeat it.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where results wait for their turn.
struct Queue<R, D> {
    waiting: Mutex<Waiting<R, D>>,
    moved: Condvar,
    room: usize,
    cancel: Cancel,
}

struct Waiting<R, D> {
    due: usize,
    early: BTreeMap<usize, EarlyParts<R>>,
    deliver: D,
}

/// What a job has handed in and is not delivered yet.
struct EarlyParts<R> {
    results: Vec<R>,
    is_whole: bool,
}

impl<R, D> Queue<R, D> {
    /// Waits while too many results are early. False once the run has stopped.
    fn has_room(&self) -> bool {
        let running = || self.cancel.poll().is_ok();
        drop(self.moved.wait_while(lock(&self.waiting), |waiting| waiting.early.len() >= self.room && running()));
        running()
    }

    fn stop(&self) {
        let _waiting = lock(&self.waiting);
        self.cancel.cancel();
        self.moved.notify_all();
    }
}

impl<R, D: FnMut(R) -> ControlFlow<()>> Queue<R, D> {
    fn hand_in(&self, number: usize, result: R, is_last: bool) {
        let waiting = &mut *lock(&self.waiting);
        let was_full = waiting.early.len() >= self.room;
        let parts = waiting.early.entry(number).or_insert_with(|| EarlyParts { results: Vec::new(), is_whole: false });
        parts.results.push(result);
        parts.is_whole = is_last;
        while self.cancel.poll().is_ok()
            && let Some(parts) = waiting.early.remove(&waiting.due)
        {
            waiting.due += usize::from(parts.is_whole);
            if parts.results.into_iter().try_for_each(&mut waiting.deliver).is_break() {
                self.cancel.cancel();
            }
        }
        if was_full {
            self.moved.notify_all();
        }
    }
}

/// Keeps the other threads from waiting for a result that will never come.
struct StopOnPanic<'a, R, D>(&'a Queue<R, D>);

impl<R, D> Drop for StopOnPanic<'_, R, D> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stop();
        }
    }
}
