//! Coming back: recent games and the daily puzzles.

use chrono::{Datelike, Local, NaiveDate};

use super::dealing::game_of;
use super::jobs::{Lane, Worker};
use super::{App, Dialog, DialogAction};
use crate::desktop::store::{Listed, Snapshot, Store};
use crate::engine::game::{Daily, Origin};
use crate::engine::setter::{self, DAILY_TIERS};
use crate::engine::solver::Cancelled;

/// So many recent games are shown before the rest are read.
const FIRST_LISTED: usize = 50;

pub(crate) const DAILY_NAMES: [&str; DAILY_TIERS] = ["Gentle", "Tricky", "Tough"];

/// By the local clock, at the time of asking.
pub(crate) fn today() -> NaiveDate {
    Local::now().date_naive()
}

impl App {
    /// A job on all the stored games, which no save waits for.
    fn spawn_on_shelf<T: Send + 'static>(
        &mut self,
        lane: Lane,
        label: Option<&str>,
        work: impl FnOnce(Snapshot, &Worker) -> Result<T, Cancelled> + Send + 'static,
        then: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        let autosave = self.autosave.clone();
        self.spawn(lane, label, move |worker| work(autosave.ask(Store::snapshot).ok_or(Cancelled)?, worker), then);
    }

    pub(super) fn prune(&mut self) {
        if !self.jobs.is_running(Lane::Prune) {
            let examined = self.pruned;
            let prune = move |shelf: Snapshot, worker: &Worker| shelf.prune(examined, &worker.cancel);
            self.spawn_on_shelf(Lane::Prune, None, prune, |app, examined| app.pruned = examined);
        }
    }

    pub(super) fn list_recent(&mut self) {
        let running = self.slot.id().to_owned();
        let list = move |shelf: Snapshot, worker: &Worker| {
            let (mut games, mut notices) = (Vec::new(), Vec::new());
            for listed in shelf.list(&mut notices).filter(|listed| listed.id != running) {
                worker.cancel.poll()?;
                games.push(listed);
                if games.len() == FIRST_LISTED {
                    let first = games.clone();
                    worker.post(|app| app.show_recent(|games| *games = first));
                }
            }
            Ok((games, notices))
        };
        self.spawn_on_shelf(Lane::Recent, None, list, |app, (all, notices)| {
            app.show_recent(|games| *games = all);
            app.notify(notices);
        });
    }

    fn show_recent(&mut self, change: impl FnOnce(&mut Vec<Listed>)) {
        if let Some(Dialog::Recent { games, cursor }) =
            self.dialogs.iter_mut().find(|dialog| matches!(dialog, Dialog::Recent { .. }))
        {
            let games = games.get_or_insert_default();
            change(games);
            *cursor = games.len().saturating_sub(1).min(*cursor);
        }
    }

    pub(super) fn resume(&mut self, id: String) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Recent { .. }));
        self.jobs.cancel(Lane::Recent);
        let open = move |shelf: Snapshot, _: &Worker| {
            let mut notices = Vec::new();
            Ok((shelf.open(&id, &mut notices), notices))
        };
        self.spawn_on_shelf(Lane::Fetch, Some("Reading"), open, |app, (opened, notices)| {
            match opened {
                Ok((slot, kept)) => app.switch_to(slot, kept, false),
                Err(error) => app.tell("Cannot Resume", error.to_string()),
            }
            app.notify(notices);
        });
    }

    pub(super) fn ask_forget(&mut self, id: String) {
        let text = "Delete this game and its history for good?";
        self.open(Dialog::question("Delete Game", text, vec![("Delete".to_owned(), DialogAction::Forget(id).into())]));
    }

    pub(super) fn forget(&mut self, id: String) {
        let mailer = self.jobs.mailer.clone();
        self.autosave.run(move |store| {
            let outcome = store.forget(&id);
            mailer.post(move |app| match outcome {
                Ok(()) if app.jobs.is_running(Lane::Recent) => app.list_recent(),
                Ok(()) => app.show_recent(|games| games.retain(|listed| listed.id != id)),
                Err(error) => app.tell("Cannot Delete", error.to_string()),
            });
        });
    }

    /// Goes on with that day's game if it was begun, and deals it otherwise.
    pub(super) fn play_daily(&mut self, tier: u8) {
        let Some(Dialog::Daily { day, .. }) = self.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Daily { .. }))
        else {
            return;
        };
        let daily = Daily { year: day.year() as u16, month: day.month() as u8, day: day.day() as u8, tier };
        if self.game.daily() == Some(daily) {
            return;
        }
        self.spawn_on_shelf(
            Lane::Fetch,
            Some("Dealing"),
            move |shelf, worker| shelf.find_daily(daily, &worker.cancel),
            move |app, begun| match begun {
                Some(id) => app.resume(id),
                None => app.deal_daily(daily),
            },
        );
    }

    fn deal_daily(&mut self, daily: Daily) {
        let Daily { year, month, day, tier } = daily;
        self.spawn(
            Lane::Fetch,
            Some("Dealing"),
            move |worker| setter::daily(year.into(), month.into(), day.into(), tier.into(), &worker.cancel),
            move |app, dealt| {
                let mut game = game_of(dealt, Origin::User);
                game.record.daily = Some(daily);
                app.begin(game, None);
            },
        );
    }
}
