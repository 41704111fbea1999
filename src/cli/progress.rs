//! The progress bar: only on a terminal, and only once work has lasted a while.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::pipeline::lock;
use crate::documents::words::text;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Counts puzzles. It shows while more have been begun than finished, so never at an idle prompt.
pub(super) struct Progress(Arc<Meter>);

#[derive(Default)]
struct Meter {
    total: Option<u64>,
    begun: AtomicU64,
    finished: AtomicU64,
    message: Mutex<String>,
    bar: Mutex<Option<ProgressBar>>,
}

impl Progress {
    /// With a `total`, all of it counts as begun.
    pub(super) fn new(total: Option<u64>) -> Self {
        let meter = Arc::new(Meter { total, begun: total.unwrap_or(0).into(), ..Meter::default() });
        if io::stderr().is_terminal() {
            let watched = Arc::downgrade(&meter);
            // Without the thread there is no bar, and nothing else is lost.
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(DELAY);
                while watched.upgrade().map(|meter| meter.draw()).is_some() {
                    thread::sleep(TICK);
                }
            });
        }
        Self(meter)
    }

    pub(super) fn begin(&self, puzzles: usize) {
        self.0.begun.fetch_add(puzzles as u64, Ordering::Relaxed);
    }

    pub(super) fn finish(&self, puzzles: usize) {
        self.0.finished.fetch_add(puzzles as u64, Ordering::Relaxed);
    }

    /// A remark beside the count.
    pub(super) fn say(&self, message: String) {
        *lock(&self.0.message) = message;
    }

    /// Takes the bar off the screen while `write` runs.
    pub(super) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &*lock(&self.0.bar) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.begun.store(0, Ordering::Relaxed);
        self.0.draw();
    }
}

impl Meter {
    fn draw(&self) {
        let mut shown = lock(&self.bar);
        let finished = self.finished.load(Ordering::Relaxed);
        if finished >= self.begun.load(Ordering::Relaxed) {
            *shown = None;
            return;
        }
        let bar = shown.get_or_insert_with(|| self.new_bar());
        bar.set_position(finished);
        bar.set_message(lock(&self.message).clone());
    }

    fn new_bar(&self) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => {
                let count = text!("cli-progress-of", done = "{human_pos}", total = "{human_len}");
                (ProgressBar::new(total), format!("{{bar:30}} {count} {{wide_msg}}"))
            }
            None => {
                let count = text!("cli-progress-answered", done = "{human_pos}");
                (ProgressBar::no_length(), format!("{{spinner}} {count} {{wide_msg}}"))
            }
        };
        let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
        bar.with_style(style).with_finish(ProgressFinish::AndClear)
    }
}
