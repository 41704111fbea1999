//! Slow work on other threads. A job owns its input, and only the answer of a job that is still awaited counts.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::App;
use crate::engine::solver::{Cancel, Cancelled};

/// Work that ends sooner than this is never shown as running.
const UNNOTICED: Duration = Duration::from_millis(200);
/// How long the window holds still for a text to be read, so that the keys typed next meet the new game.
const BLINK: Duration = Duration::from_millis(100);
/// Work that nobody waits for is stopped after this long.
const UNASKED: Duration = Duration::from_millis(1500);

/// A kind of work. A new job cancels the one before it in its lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lane {
    /// Brings the next game: a file, a daily puzzle, a practice position.
    Fetch,
    Deal,
    Export,
    /// Depends on the player's position.
    Position,
    /// Depends on the givens, and was asked for.
    Givens,
    Analysis,
    Facts,
    Preview,
    Folder,
    Recent,
    Prune,
}

impl Lane {
    /// Whether its work is a search, which may never end by itself.
    fn is_open_ended(self) -> bool {
        !matches!(self, Self::Folder | Self::Recent | Self::Prune)
    }
}

type Message = Box<dyn FnOnce(&mut App) + Send>;

/// The way from any thread back to the application.
#[derive(Clone)]
pub(super) struct Mailer {
    sender: Sender<Message>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Mailer {
    pub(super) fn post(&self, message: impl FnOnce(&mut App) + Send + 'static) {
        if self.sender.send(Box::new(message)).is_ok() {
            (self.wake)();
        }
    }
}

/// What the status line shows of a running job.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) label: crate::engine::message::Message,
    /// From 0 to 1, where the end is known.
    pub(crate) share: Option<f32>,
    pub(crate) since: Instant,
}

struct Job {
    ticket: u64,
    cancel: Cancel,
    started: Instant,
    /// `None` for work that nobody waits for.
    progress: Option<Progress>,
}

pub(super) struct Jobs {
    running: BTreeMap<Lane, Job>,
    tickets: u64,
    pub(super) mailer: Mailer,
    pub(super) inbox: Receiver<Message>,
}

/// A job's own end of things.
pub(super) struct Worker {
    pub(super) cancel: Cancel,
    lane: Lane,
    ticket: u64,
    mailer: Mailer,
}

impl Worker {
    /// Runs `message` on the application, if it still awaits this job.
    pub(super) fn post(&self, message: impl FnOnce(&mut App) + Send + 'static) {
        let (lane, ticket) = (self.lane, self.ticket);
        self.mailer.post(move |app| {
            if app.jobs.running.get(&lane).is_some_and(|job| job.ticket == ticket) {
                message(app);
            }
        });
    }

    pub(super) fn report(&self, label: String, share: Option<f32>) {
        let lane = self.lane;
        self.post(move |app| {
            if let Some(progress) = app.jobs.running.get_mut(&lane).and_then(|job| job.progress.as_mut()) {
                (progress.label, progress.share) = (label.into(), share);
            }
        });
    }
}

impl Jobs {
    pub(super) fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let (sender, inbox) = channel();
        Self { running: BTreeMap::new(), tickets: 0, mailer: Mailer { sender, wake }, inbox }
    }

    pub(super) fn is_running(&self, lane: Lane) -> bool {
        self.running.contains_key(&lane)
    }

    pub(super) fn cancel(&mut self, lane: Lane) {
        if let Some(job) = self.running.remove(&lane) {
            job.cancel.cancel();
        }
    }

    /// The lanes whose jobs the player waits for.
    pub(super) fn awaited(&self) -> Vec<Lane> {
        self.running.iter().filter(|(_, job)| job.progress.is_some()).map(|(&lane, _)| lane).collect()
    }

    /// From now on the player waits for the job in `lane`.
    pub(super) fn show(&mut self, lane: Lane, label: &str, now: Instant) {
        if let Some(job) = self.running.get_mut(&lane) {
            job.progress = Some(Progress { label: label.into(), share: None, since: now });
        }
    }

    /// When each search that nobody waits for is to be stopped.
    pub(super) fn deadlines(&self) -> impl Iterator<Item = (Lane, Instant)> {
        let unasked = self.running.iter().filter(|(lane, job)| lane.is_open_ended() && job.progress.is_none());
        unasked.map(|(&lane, job)| (lane, job.started + UNASKED))
    }

    pub(super) fn stop_overdue(&mut self, now: Instant) {
        let overdue: Vec<_> = self.deadlines().filter(|&(_, deadline)| deadline <= now).collect();
        overdue.into_iter().for_each(|(lane, _)| self.cancel(lane));
    }

    #[cfg(test)]
    pub(super) fn is_idle(&self) -> bool {
        self.running.is_empty()
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.running.values().for_each(|job| job.cancel.cancel());
    }
}

impl App {
    /// Runs `work` on a thread of its own, and `then` with its answer. With a `label` the player waits for it.
    pub(super) fn spawn<T: Send + 'static>(
        &mut self,
        lane: Lane,
        label: Option<&str>,
        work: impl FnOnce(&Worker) -> Result<T, Cancelled> + Send + 'static,
        then: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        let jobs = &mut self.jobs;
        jobs.cancel(lane);
        jobs.tickets += 1;
        let worker = Worker { cancel: Cancel::new(), lane, ticket: jobs.tickets, mailer: jobs.mailer.clone() };
        jobs.running.insert(
            lane,
            Job { ticket: worker.ticket, cancel: worker.cancel.clone(), started: self.now, progress: None },
        );
        if let Some(label) = label {
            jobs.show(lane, label, self.now);
        }
        let started = std::thread::Builder::new().spawn(move || {
            let answer = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&worker)));
            worker.post(move |app| {
                app.jobs.running.remove(&lane);
                match answer {
                    Ok(Ok(answer)) => then(app, answer),
                    Ok(Err(Cancelled)) => {}
                    Err(_) => {
                        app.tell("Internal Error", "That work failed by a fault in the program. Your game is safe.")
                    }
                }
            });
        });
        if let Err(cause) = started {
            self.jobs.cancel(lane);
            self.say(format!("Cannot start that work: {cause}"));
        }
    }

    /// Gives the job in `lane` a blink to end in.
    pub(super) fn wait_briefly(&mut self, lane: Lane) {
        let ticket = |app: &App| app.jobs.running.get(&lane).map(|job| job.ticket);
        let (awaited, deadline) = (ticket(self), Instant::now() + BLINK);
        while ticket(self) == awaited
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(message) = self.jobs.inbox.recv_timeout(left)
        {
            message(self);
        }
    }

    /// The work that the player has been waiting for long enough to notice.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        let shown = self.jobs.running.values().filter_map(|job| job.progress.as_ref());
        shown.into_iter().find(|progress| self.now.saturating_duration_since(progress.since) >= UNNOTICED)
    }
}
