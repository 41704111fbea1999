//! Coming back: recent games and the daily puzzles.

use chrono::{Datelike, Local, NaiveDate};

use super::dealing::game_of;
use super::jobs::Lane;
use super::{App, Dialog, DialogAction};
use crate::engine::game::{Daily, Origin};
use crate::engine::setter::{self, DAILY_TIERS};

pub(crate) const DAILY_NAMES: [&str; DAILY_TIERS] = ["Gentle", "Tricky", "Tough"];

/// By the local clock, at the time of asking.
pub(crate) fn today() -> NaiveDate {
    Local::now().date_naive()
}

impl App {
    pub(super) fn list_recent(&mut self) {
        self.ask_store(
            |store| {
                let _ = store.flush();
                store.list()
            },
            |app, mut listed| {
                listed.retain(|game| game.id != app.slot.id());
                for dialog in &mut app.dialogs {
                    if let Dialog::Recent { games, cursor } = dialog {
                        *cursor = listed.len().saturating_sub(1).min(*cursor);
                        *games = Some(std::mem::take(&mut listed));
                    }
                }
            },
        );
    }

    pub(super) fn resume(&mut self, id: String) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Recent { .. }));
        self.ask_store(
            move |store| {
                let _ = store.flush();
                store.open(&id)
            },
            |app, opened| match opened {
                Ok((slot, kept)) => app.switch_to(slot, kept, false),
                Err(error) => app.tell("Cannot Resume", error.to_string()),
            },
        );
    }

    pub(super) fn ask_forget(&mut self, id: String) {
        let text = "Delete this game and its history for good?";
        self.open(Dialog::question("Delete Game", text, vec![("Delete".to_owned(), DialogAction::Forget(id).into())]));
    }

    pub(super) fn forget(&mut self, id: String) {
        self.ask_store(
            move |store| store.forget(&id),
            |app, outcome| outcome.unwrap_or_else(|error| app.tell("Cannot Delete", error.to_string())),
        );
        self.list_recent();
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
        self.ask_store(
            move |store| store.list().into_iter().find(|listed| listed.game.daily() == Some(daily)),
            move |app, begun| match begun {
                Some(listed) => app.resume(listed.id),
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
