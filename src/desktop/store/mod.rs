//! What the window keeps between starts: games, settings and statistics.
//!
//! Nothing here overwrites what it cannot read. A damaged file is renamed, a newer one is left as it is, and
//! either way a notice tells the player where it lies.

mod document;
mod settings;
mod shelf;
mod statistics;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub(crate) use settings::{Place, Settings, Switch, ThemeChoice, Tip};
pub(crate) use shelf::{Kept, Listed, Slot};
pub(crate) use statistics::{Event, Statistics, Summary};

use crate::Error;
use crate::documents::io_failure::Doing;
use shelf::Shelf;

/// The data folder, and all that has yet to reach it. What a full disk refuses stays here for the next try.
pub(crate) struct Store {
    folder: Option<PathBuf>,
    games: Vec<(Arc<Slot>, Kept)>,
    settings: Option<Settings>,
    events: Vec<Event>,
    notices: Vec<String>,
}

impl Store {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, games: Vec::new(), settings: None, events: Vec::new(), notices: Vec::new() }
    }

    fn folder(&self) -> Result<&Path, Error> {
        self.folder.as_deref().ok_or_else(|| Error::new("there is no home folder to save in"))
    }

    fn shelf(&self) -> Result<Shelf, Error> {
        self.folder().map(Shelf::inside)
    }

    /// What the player should be told about files that could not be used.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(crate) fn load_settings(&mut self) -> Settings {
        self.load::<Settings>().sanitized()
    }

    /// With the events that are not written yet.
    pub(crate) fn statistics(&mut self) -> Statistics {
        let mut statistics: Statistics = self.load();
        self.events.iter().for_each(|event| statistics.apply(event));
        statistics
    }

    fn load<T: document::Document>(&mut self) -> T {
        let Some(folder) = &self.folder else { return T::default() };
        document::load(folder, &mut self.notices).unwrap_or_else(|error| {
            self.notices.push(error.to_string());
            T::default()
        })
    }

    /// The game that a start shows: the one last played, or else the newest that no window has open.
    pub(crate) fn resume(&mut self, last: Option<&str>) -> Option<(Arc<Slot>, Kept)> {
        self.shelf().ok()?.resume(last, &mut self.notices)
    }

    pub(crate) fn open(&mut self, id: &str) -> Result<(Arc<Slot>, Kept), Error> {
        match self.games.iter().find(|(slot, _)| slot.id() == id) {
            Some(unsaved) => Ok(unsaved.clone()),
            None => self.shelf()?.open(id, &mut self.notices),
        }
    }

    /// Every kept game, the newest first.
    pub(crate) fn list(&mut self) -> Vec<Listed> {
        let unsaved = self.games.iter().rev().map(|(slot, kept)| Listed::of(slot.id(), &kept.game, SystemTime::now()));
        let mut games: Vec<Listed> = unsaved.collect();
        let saved = self.shelf().map(|shelf| shelf.list(&mut self.notices)).unwrap_or_default();
        games.extend(saved.into_iter().filter(|game| self.games.iter().all(|(slot, _)| slot.id() != game.id)));
        games
    }

    /// Deletes a game that no window has open.
    pub(crate) fn forget(&mut self, id: &str) -> Result<(), Error> {
        self.games.retain(|(slot, _)| slot.id() != id);
        self.shelf().map_or(Ok(()), |shelf| shelf.forget(id))
    }

    /// Deletes the finished games beyond the newest fifty.
    pub(crate) fn prune(&mut self) {
        if let Ok(shelf) = self.shelf() {
            shelf.prune();
        }
    }

    pub(crate) fn put_game(&mut self, slot: Arc<Slot>, kept: Kept) {
        self.games.retain(|(other, _)| other.id() != slot.id());
        self.games.push((slot, kept));
    }

    pub(crate) fn put_settings(&mut self, settings: Settings) {
        self.settings = Some(settings);
    }

    pub(crate) fn put_event(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Writes all that was put. Each part is tried, whatever became of the others.
    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        if self.games.is_empty() && self.settings.is_none() && self.events.is_empty() {
            return Ok(());
        }
        let folder = self.folder()?.to_owned();
        let mut outcome = Ok(());
        let mut fails = |result: Result<(), Error>| {
            let failed = result.is_err();
            if outcome.is_ok() {
                outcome = result;
            }
            failed
        };
        self.games.retain(|(slot, kept)| fails(Shelf::inside(&folder).save(slot, kept)));
        let notices = &mut self.notices;
        if let Some(settings) = &self.settings
            && !fails(document::update(&folder, notices, |stored: &mut Settings| stored.clone_from(settings)))
        {
            self.settings = None;
        }
        let count = |stored: &mut Statistics| self.events.iter().for_each(|event| stored.apply(event));
        if !self.events.is_empty() && !fails(document::update(&folder, notices, count)) {
            self.events.clear();
        }
        outcome
    }
}

fn create_folder(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::io(Doing::Create, folder, &cause))
}

/// Renames a damaged file to a name that nothing reads, and says so.
fn set_aside(path: &Path, why: &str, notices: &mut Vec<String>) -> Result<(), Error> {
    let named = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".damaged".to_owned() } else { format!(".damaged-{number}") });
        PathBuf::from(name)
    };
    let aside = (1..).map(named).find(|aside| aside.symlink_metadata().is_err()).unwrap_or_default();
    std::fs::rename(path, &aside).map_err(|cause| Error::io(Doing::SetAside, path, &cause))?;
    notices.push(format!("A stored file is damaged ({why}). It is kept as {}", aside.display()));
    Ok(())
}

fn newer_notice(path: &Path) -> String {
    format!("A newer version of Sudoku wrote {}. It is left as it is.", path.display())
}
