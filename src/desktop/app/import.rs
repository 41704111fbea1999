//! Puzzles coming in: a file, the clipboard or Input Puzzle, one puzzle or a collection.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Lane;
use super::reading::{Reading, Source};
use super::{App, Dialog};
use crate::Error;
use crate::desktop::store::Kept;
use crate::documents::formats::Entry;
use crate::documents::words::say;
use crate::engine::board::Candidates;
use crate::engine::solver::{self, Verdict};

/// The warnings of so many of a collection's puzzles are told as it opens. Each puzzle tells its own when played.
const MOST_WARNED: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Collection {
    pub(crate) name: String,
    pub(crate) reading: Arc<Reading>,
    /// The entry last played, and the id of its game.
    current: Option<(usize, String)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct InputDialog {
    pub(crate) text: String,
    /// `None` while the text is empty or being read.
    pub(crate) reading: Option<Arc<Reading>>,
    /// Of the first puzzle.
    pub(crate) verdict: Option<Verdict>,
}

impl InputDialog {
    pub(crate) fn is_playable(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| !reading.entries.is_empty())
    }
}

impl App {
    fn read(&mut self, lane: Lane, source: Source, then: impl FnOnce(&mut App, Reading) + Send + 'static) {
        self.spawn(
            lane,
            Some("Reading"),
            move |worker| {
                source.read(&worker.cancel, &|count| worker.report(format!("Reading: {count} puzzles"), None))
            },
            then,
        );
        self.wait_briefly(lane);
    }

    /// Plays the puzzle in `source`, or lists them if there are several. A failure leaves the game alone.
    pub(crate) fn import(&mut self, source: Source) {
        let path = match &source {
            Source::File(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
            Source::Text(_) => None,
        };
        self.read(Lane::Fetch, source, |app, reading| app.take_in(Arc::new(reading), path));
    }

    pub(super) fn paste(&mut self, text: String) {
        if text.trim().is_empty() {
            return self.tell("Nothing to Paste", "The clipboard holds no text. Copy a puzzle first.");
        }
        self.import(Source::Text(text));
    }

    fn take_in(&mut self, reading: Arc<Reading>, path: Option<PathBuf>) {
        match (&reading.entries[..], &reading.first_error) {
            ([], error) => {
                let error = error.as_ref().map(Error::to_string).unwrap_or_default();
                let (title, lead) =
                    if path.is_some() { ("Cannot Open", "") } else { ("No Puzzle", "That text cannot be played: ") };
                self.tell(title, format!("{lead}{error}"));
            }
            ([entry], None) => self.play_entry(entry.clone(), path.filter(|_| reading.saved_game().is_some())),
            _ => {
                let name =
                    path.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy().into_owned());
                let told = reading.warned.iter().take(MOST_WARNED).flat_map(|&index| {
                    reading.entries[index]
                        .warnings()
                        .iter()
                        .map(move |warning| format!("Puzzle {}: {}", index + 1, say(warning)))
                });
                let more = reading.warned.len().checked_sub(MOST_WARNED).filter(|&more| more > 0);
                let warnings: Vec<String> = told.chain(more.map(|more| format!("And {more} more."))).collect();
                self.collection =
                    Some(Collection { name: name.unwrap_or("Pasted text".into()), reading, current: None });
                self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Collection { .. }));
                self.show_collection();
                if !warnings.is_empty() {
                    self.tell("Opened, with a Warning", warnings.join("\n\n"));
                }
            }
        }
    }

    fn play_entry(&mut self, entry: Entry, file: Option<PathBuf>) {
        let (note, warnings, format) = (
            entry.note().map(String::from),
            entry.warnings().iter().map(say).collect::<Vec<_>>().join("\n\n"),
            say(entry.format_name()),
        );
        let mut game = entry.into_game();
        Kept::strip_keys(&mut game);
        self.begin(game, file);
        self.note = note;
        self.say(format!("Read as: {format}"));
        if !warnings.is_empty() {
            self.tell("Opened, with a Warning", warnings);
        }
    }

    /// The place in the collection of the game on the board, if that is where it came from.
    pub(crate) fn place_in_collection(&self) -> Option<usize> {
        let (index, id) = self.collection.as_ref()?.current.as_ref()?;
        (id == self.slot.id()).then_some(*index)
    }

    pub(super) fn show_collection(&mut self) {
        match &self.collection {
            Some(collection) => {
                self.open(Dialog::Collection { cursor: collection.current.as_ref().map_or(0, |at| at.0) })
            }
            None => self.say("No collection is open. Load a file of several puzzles"),
        }
    }

    pub(super) fn browse(&mut self, step: isize) {
        let Some(collection) = &self.collection else { return self.show_collection() };
        let next = collection.current.as_ref().map_or(Some(0), |(index, _)| index.checked_add_signed(step));
        match next.filter(|&index| index < collection.reading.entries.len()) {
            Some(index) => self.play_from_collection(index),
            None => self.say(if step > 0 { "This is the last puzzle" } else { "This is the first puzzle" }),
        }
    }

    pub(super) fn play_from_collection(&mut self, index: usize) {
        let Some(reading) = self.collection.as_ref().map(|collection| collection.reading.clone()) else { return };
        let Some(entry) = reading.entries.get(index) else { return };
        // Leafing through a collection should not bury the recent games.
        self.disposable |= self.place_in_collection().is_some() && self.game.is_untouched();
        self.play_entry(entry.clone(), None);
        self.say(format!("Puzzle {} of {}", index + 1, reading.entries.len()));
        let current = Some((index, self.slot.id().to_owned()));
        self.collection.iter_mut().for_each(|collection| collection.current.clone_from(&current));
    }

    fn input(&mut self) -> Option<&mut InputDialog> {
        self.dialogs.iter_mut().find_map(|dialog| if let Dialog::Input(input) = dialog { Some(input) } else { None })
    }

    pub(super) fn preview_input(&mut self, text: String) {
        self.jobs.cancel(Lane::Preview);
        let Some(input) = self.input() else { return };
        *input = InputDialog { text: text.clone(), ..InputDialog::default() };
        if text.trim().is_empty() {
            return;
        }
        self.read(Lane::Preview, Source::Text(text), |app, reading| {
            let question =
                |entry: &Entry| entry.binding().cloned().unwrap_or_else(|| Candidates::from(entry.puzzle().givens()));
            if let Some(start) = reading.entries.first().map(question) {
                app.spawn(
                    Lane::Preview,
                    None,
                    move |worker| solver::search(&start, 2, &worker.cancel),
                    |app, found| app.input().into_iter().for_each(|input| input.verdict = Some(found.verdict())),
                );
            }
            if let Some(input) = app.input() {
                input.reading = Some(Arc::new(reading));
            }
        });
    }

    pub(super) fn accept_input(&mut self) {
        if let Some(reading) = self.input().filter(|input| input.is_playable()).and_then(|input| input.reading.take()) {
            self.dialogs.pop();
            self.jobs.cancel(Lane::Preview);
            self.take_in(reading, None);
        }
    }
}
