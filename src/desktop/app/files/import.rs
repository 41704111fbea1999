//! Puzzles coming in: a file, the clipboard or Input Puzzle, one puzzle or a collection.

use std::path::PathBuf;
use std::sync::Arc;

use super::preview;
use super::reading::{ImportSource, Reading};
use crate::desktop::app::current::{CurrentGame, NextGame};
use crate::desktop::app::services::{JobKind, Services, error_text};
use crate::desktop::app::{Action, Dialog, FileAction};
use crate::documents::formats::Entry;
use crate::documents::words::message;
use crate::engine::message::{Message, Verbatim};

/// The warnings of so many of a collection's puzzles are told as it opens. Each puzzle tells its own when played.
const MOST_WARNED: usize = 20;

/// What was read, and from which file.
pub(crate) struct ImportResult(Reading, Option<PathBuf>);

#[derive(Clone, Debug)]
pub(crate) struct Collection {
    pub(crate) name: Message,
    pub(crate) reading: Arc<Reading>,
    /// The entry last played, and the id of its game.
    current: Option<(usize, String)>,
}

#[derive(Default)]
pub(crate) struct Importer {
    collection: Option<Collection>,
    /// A puzzle in fog, until the player agrees to see it all.
    fogged: Option<Opening>,
}

/// A game, and what is said as it comes to the board.
struct Opening {
    next: NextGame,
    news: Message,
    warnings: Vec<Message>,
}

impl Opening {
    fn begin(self, services: &mut Services) {
        services.begin(self.next);
        services.ask(Action::Say(self.news));
        services.dialogs.tell_each(message!("notice-warning"), self.warnings);
    }
}

impl Importer {
    pub(crate) fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    /// Where in the collection this game came from, if it did.
    pub(crate) fn place_of(&self, current: &CurrentGame) -> Option<usize> {
        let (index, id) = self.collection.as_ref()?.current.as_ref()?;
        (id == current.id()).then_some(*index)
    }

    /// Plays the puzzle in `source`, or lists them if there are several. A failure leaves the game alone.
    pub(crate) fn open(source: ImportSource, services: &mut Services) {
        let path = match &source {
            ImportSource::File(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
            ImportSource::Text(_) => None,
        };
        source.start_reading(JobKind::NextGame, services, |reading| ImportResult(reading, path));
    }

    pub(crate) fn paste(text: String, services: &mut Services) {
        if text.trim().is_empty() {
            return services.dialogs.tell(message!("notice-no-text"), message!("notice-no-text-text"));
        }
        Self::open(ImportSource::Text(text), services);
    }

    pub(crate) fn receive(&mut self, ImportResult(reading, path): ImportResult, services: &mut Services) {
        self.take_in(Arc::new(reading), path, services);
    }

    pub(crate) fn accept_input(&mut self, services: &mut Services) {
        if let Some(reading) = preview::take_reading(services) {
            self.take_in(reading, None, services);
        }
    }

    fn take_in(&mut self, reading: Arc<Reading>, path: Option<PathBuf>, services: &mut Services) {
        match (&reading.entries[..], &reading.first_error) {
            ([], Some(error)) if path.is_some() => services.dialogs.tell_error(message!("notice-cannot-open"), error),
            ([], Some(error)) => {
                let text = message!("notice-no-puzzle-text", error = error_text(error));
                services.dialogs.tell(message!("notice-no-puzzle"), text);
            }
            ([entry], None) => {
                let next = next_game(entry, path.filter(|_| reading.saved_game().is_some()));
                self.fogged = play(next, entry, message!("news-read-as", format = entry.format_name()), services);
            }
            _ => {
                let name = match path.as_ref().and_then(|path| path.file_name()) {
                    Some(name) => Verbatim::Text { text: name.to_string_lossy().into_owned() }.into(),
                    None => message!("title-pasted"),
                };
                let warnings = warnings_in(&reading);
                self.collection = Some(Collection { name, reading, current: None });
                services.dialogs.close(|dialog| matches!(dialog, Dialog::Collection { .. }));
                self.show_collection(services);
                services.dialogs.tell_each(message!("notice-warning"), warnings);
            }
        }
    }

    pub(crate) fn show_collection(&self, services: &mut Services) {
        match &self.collection {
            Some(Collection { current, .. }) => {
                services.dialogs.open(Dialog::Collection { cursor: current.as_ref().map_or(0, |at| at.0) });
            }
            None => services.feedback.say(message!("news-no-collection")),
        }
    }

    pub(crate) fn browse(&mut self, step: isize, current: &CurrentGame, services: &mut Services) {
        let Some(collection) = &self.collection else { return self.show_collection(services) };
        let next = collection.current.as_ref().map_or(Some(0), |(index, _)| index.checked_add_signed(step));
        match next.filter(|&index| index < collection.reading.entries.len()) {
            Some(index) => self.play_from_collection(index, current, services),
            None if step > 0 => services.feedback.say(message!("news-last-puzzle")),
            None => services.feedback.say(message!("news-first-puzzle")),
        }
    }

    pub(crate) fn play_from_collection(&mut self, index: usize, current: &CurrentGame, services: &mut Services) {
        // Leafing through half-played boards should not bury the recent games either.
        let is_leafing = self.place_of(current).is_some() && current.game().is_untouched();
        let Some(Collection { reading, current: place, .. }) = &mut self.collection else { return };
        let Some(entry) = reading.entries.get(index) else { return };
        let next = next_game(entry, None).superseding(is_leafing);
        *place = Some((index, next.id().to_owned()));
        let news = message!("news-puzzle-of", number = index + 1, count = reading.entries.len());
        self.fogged = play(next, entry, news, services);
    }

    pub(crate) fn play_without_fog(&mut self, services: &mut Services) {
        self.fogged.take().into_iter().for_each(|opening| opening.begin(services));
    }
}

fn next_game(entry: &Entry, file: Option<PathBuf>) -> NextGame {
    NextGame::imported(entry.clone().into_game(), file, entry.note().map(String::from))
}

/// Returns the opening if it has to wait for the player's answer.
fn play(next: NextGame, entry: &Entry, news: Message, services: &mut Services) -> Option<Opening> {
    let opening = Opening { next, news, warnings: entry.other_warnings().cloned().collect() };
    if entry.has_fog() {
        let answers = vec![(message!("unread-fog-answer"), FileAction::PlayWithoutFog.into())];
        services.dialogs.ask(message!("unread-fog"), message!("unread-fog-text"), answers);
        return Some(opening);
    }
    opening.begin(services);
    None
}

/// A warning may be of something that was passed over, so it must not wait until its puzzle is played.
fn warnings_in(reading: &Reading) -> Vec<Message> {
    let told = reading.warned.iter().take(MOST_WARNED).flat_map(|&index| {
        let numbered =
            move |warning: &Message| message!("notice-warning-of", number = index + 1, warning = warning.clone());
        reading.entries[index].other_warnings().map(numbered)
    });
    let more = reading.warned.len().saturating_sub(MOST_WARNED);
    told.chain((more > 0).then(|| message!("notice-more-warnings", count = more))).collect()
}
