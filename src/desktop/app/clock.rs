//! The playing time. It goes by the monotonic clock, so a changed system time does not move it.

use std::time::{Duration, Instant};

use super::App;
use crate::desktop::store::Switch;
use crate::engine::board::Cell;

/// The clock ticks each second, so a longer gap means that the computer slept.
const ASLEEP: Duration = Duration::from_secs(5);
const FRAME: Duration = Duration::from_millis(16);
const PROGRESS_FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Clock {
    /// The player has touched this game since it came on screen.
    pub(super) started: bool,
    pub(super) paused: bool,
    pub(super) minimised: bool,
    /// The part of a second that the game's record does not have yet.
    rest: Duration,
}

impl App {
    fn clock_runs(&self) -> bool {
        let (clock, record) = (&self.clock, &self.game.record);
        clock.started && !clock.paused && !clock.minimised && record.outcome.is_none() && !record.typing
    }

    /// Lets time pass.
    pub(crate) fn advance(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(self.now);
        self.now = now;
        self.jobs.stop_overdue(now);
        if self.clock_runs() && gap < ASLEEP {
            let total = self.clock.rest + gap;
            self.clock.rest = Duration::new(0, total.subsec_nanos());
            if total.as_secs() > 0 {
                self.game.record.seconds = self.game.record.seconds.saturating_add(total.as_secs());
                self.note_clock();
            }
        }
        if self.celebration().is_none() {
            self.won_at = None;
        }
    }

    pub(super) fn note_clock(&self) {
        let (slot, seconds) = (self.slot.clone(), self.game.record.seconds);
        self.autosave.run(move |_| slot.note_clock(seconds));
    }

    /// How soon the picture changes by itself. `None` lets the window sleep.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let ticks = [
            self.won_at.map(|_| FRAME),
            self.jobs.deadlines().map(|(_, deadline)| deadline.saturating_duration_since(self.now)).min(),
            (!self.jobs.awaited().is_empty()).then_some(PROGRESS_FRAME),
            self.clock_runs().then(|| Duration::from_secs(1) - self.clock.rest),
        ];
        ticks.into_iter().flatten().min()
    }

    /// While a win's wave runs: the cell that it starts from, and how far it is, from 0 to 1.
    pub(crate) fn celebration(&self) -> Option<(Cell, f32)> {
        let (since, cell) = self.won_at?;
        let length = if self.is_on(Switch::Sound) { 0.9 } else { 0.35 };
        let share = self.now.saturating_duration_since(since).as_secs_f32() / length;
        (share < 1.0).then_some((cell, share))
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock.paused
    }

    pub(crate) fn now(&self) -> Instant {
        self.now
    }
}

/// `4:07`, or `1:04:07` from an hour on.
pub(crate) fn clock_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
