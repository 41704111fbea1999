//! The threads that write. The window hands them snapshots, and never waits for a disk until it quits.
//!
//! One saves the game and the settings, and does nothing else that could take long. The other has the statistics
//! and the player's own files.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::jobs::Mailer;
use super::{Action, App, Dialog, Effect, FileAction, Purpose};
use crate::Error;
use crate::desktop::store::{Event, Kept, Store};

/// The least time between two writes, so that fast play costs a few of them a second.
const GAP: Duration = Duration::from_millis(150);

type Task = Box<dyn FnOnce(&mut Store) + Send>;

#[derive(Clone)]
pub(super) struct Autosave(Sender<Task>);

impl Autosave {
    pub(super) fn start(store: Store, mailer: Mailer, index: usize) -> Self {
        let (sender, tasks) = channel();
        std::thread::spawn(move || serve(store, &tasks, &mailer, index));
        Self(sender)
    }

    /// Runs `task` after all those before it. What it puts in the store is written soon after.
    pub(super) fn run(&self, task: impl FnOnce(&mut Store) + Send + 'static) {
        let _ = self.0.send(Box::new(task));
    }

    /// Waits for the answer of `task`.
    pub(super) fn ask<T: Send + 'static>(&self, task: impl FnOnce(&mut Store) -> T + Send + 'static) -> Option<T> {
        let (sender, answer) = channel();
        self.run(move |store| drop(sender.send(task(store))));
        answer.recv().ok()
    }

    /// Waits until all is written.
    pub(super) fn finish(&self) -> Result<(), Error> {
        self.ask(Store::flush).unwrap_or_else(|| Err(Error::new("saving has stopped")))
    }
}

fn serve(mut store: Store, tasks: &Receiver<Task>, mailer: &Mailer, index: usize) {
    let (mut failure, mut next_write) = (None, Instant::now());
    while let Ok(task) = tasks.recv() {
        task(&mut store);
        while let Ok(task) = tasks.recv_timeout(next_write.saturating_duration_since(Instant::now())) {
            task(&mut store);
            if Instant::now() >= next_write + GAP {
                break;
            }
        }
        next_write = Instant::now() + GAP;
        let (outcome, notices) = (store.flush().err(), store.take_notices());
        if outcome != failure || !notices.is_empty() {
            failure.clone_from(&outcome);
            mailer.post(move |app| {
                app.failures[index] = outcome;
                app.notify(notices);
            });
        }
    }
}

impl App {
    /// Runs `task` on the second thread, and `then` with its answer.
    pub(super) fn ask_store<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Store) -> T + Send + 'static,
        then: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        let mailer = self.jobs.mailer.clone();
        self.records.run(move |store| {
            let answer = task(store);
            mailer.post(move |app| then(app, answer));
        });
    }

    pub(super) fn save_game(&mut self) {
        let (slot, kept) = (self.slot.clone(), Kept { game: self.game.clone(), file: self.file.clone() });
        self.autosave.run(move |store| store.put_game(slot, kept));
        if self.failures[1].is_some() {
            self.records.run(|_| {});
        }
        self.settings.cell = Some(self.game.shape().cell_name(self.view.cursor()));
    }

    /// Hands over the settings if they changed. The selected cell alone is not worth a write until the end.
    pub(super) fn save_settings(&mut self, always: bool) {
        self.saved_settings.cell.clone_from(&self.settings.cell);
        if always || self.settings != self.saved_settings {
            self.saved_settings.clone_from(&self.settings);
            let settings = self.settings.clone();
            self.autosave.run(move |store| store.put_settings(settings));
        }
    }

    pub(super) fn count_event(&mut self, event: Event) {
        self.records.run(move |store| store.put_event(event));
        self.refresh_statistics();
    }

    pub(super) fn refresh_statistics(&mut self) {
        self.ask_store(Store::statistics, |app, statistics| app.statistics = statistics);
    }

    /// Tells the player of stored files that could not be used, each once.
    pub(super) fn notify(&mut self, mut notices: Vec<String>) {
        notices.retain(|notice| self.notices_told.insert(notice.clone()));
        if !notices.is_empty() {
            self.tell("Stored Files", notices.join("\n\n"));
        }
    }

    pub(super) fn quit(&mut self, at_any_price: bool) {
        self.save_game();
        self.save_settings(true);
        match self.autosave.finish().and(self.records.finish()) {
            Err(error) if !at_any_price => {
                let text = format!("{error}\n\nIf you quit now, what you played since the last save is lost.");
                let answers = vec![
                    ("Save Game As…".to_owned(), FileAction::Choose(Purpose::SaveGame).into()),
                    ("Quit Anyway".to_owned(), Action::QuitNow),
                ];
                self.open(Dialog::question("The Game Is Not Saved", text, answers));
            }
            _ => self.effects.push(Effect::Quit),
        }
    }
}
