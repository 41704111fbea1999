//! All that the window does, without a window: actions come in, the state changes, effects go out.

mod access;
mod action;
mod advice;
mod analysis;
mod autosave;
mod browser;
mod clock;
mod custom;
mod dealing;
mod dialog;
mod export;
mod import;
mod input;
mod jobs;
mod old_words;
mod play;
mod practice;
mod printing;
mod reading;
mod recent;
mod switches;
#[cfg(test)]
pub(crate) mod tests;
mod tutor;
mod view;
mod walk;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

pub(crate) use action::{
    Action, BoardAction, DialogAction, Effect, FileAction, Purpose, SetterAction, Tone, TutorAction,
};
pub(crate) use advice::Stage;
pub(crate) use analysis::verdict_text;
pub(crate) use browser::Browser;
pub(crate) use clock::clock_text;
pub(crate) use custom::{Aim, BANDS, Custom};
pub(crate) use dialog::Dialog;
pub(crate) use import::{Collection, InputDialog};
pub(crate) use printing::{PrintDialog, PrintOptions};
pub(crate) use reading::Source;
pub(crate) use recent::{DAILY_NAMES, today};
pub(crate) use tutor::{Coach, Tutoring};
pub(crate) use view::{Filter, Mode, View};
pub(crate) use walk::{Walk, Walk as WalkThrough};

use crate::Error;
use crate::desktop::store::{Kept, Settings, Slot, Statistics, Store};
use crate::documents::files::{Ini, Paths};
use crate::documents::words::text;
use crate::engine::board::{Grid, Level, Puzzle, Shape};
use crate::engine::game::{Game, Origin};
use crate::engine::setter::{self, Wish};
use crate::engine::solver::Cancel;
use autosave::Autosave;
use jobs::{Jobs, Lane};

/// The screen reads the fields that are open to it, and changes nothing but through [`App::handle`].
pub(crate) struct App {
    pub(crate) game: Game,
    pub(crate) view: View,
    pub(crate) facts: analysis::Facts,
    pub(crate) analyzing: bool,
    pub(crate) coach: Option<Coach>,
    pub(crate) practice: Option<practice::Practice>,
    pub(crate) collection: Option<Collection>,
    /// A title or ruleset that came with the puzzle.
    pub(crate) note: Option<String>,
    /// What the last command did, or why it did nothing.
    pub(crate) news: String,
    failures: [Option<Error>; 2],
    pub(crate) settings: Settings,
    pub(crate) statistics: Statistics,
    pub(crate) ini: Ini,
    /// The last is on top.
    dialogs: Vec<Dialog>,
    effects: Vec<Effect>,

    slot: Arc<Slot>,
    /// The `.su` that Save Game writes to without asking.
    file: Option<PathBuf>,
    /// Where the file chooser last was.
    last_folder: Option<PathBuf>,
    /// The choices and title that Print last had.
    last_print: Option<(PrintOptions, String)>,
    /// The game is not worth keeping once it is left.
    disposable: bool,
    next: Option<dealing::Order>,
    clock: clock::Clock,
    won_at: Option<(Instant, crate::engine::board::Cell)>,
    now: Instant,

    paths: Paths,
    saved_settings: Settings,
    notices_told: HashSet<String>,
    jobs: Jobs,
    autosave: Autosave,
    records: Autosave,
    /// Stored games older than this have been pruned.
    pruned: Option<std::time::SystemTime>,
}

impl App {
    /// Takes up the last game or deals a first one, then opens `source`.
    /// Other threads call `wake` when [`Self::receive`] has work.
    pub(crate) fn start(paths: Paths, source: Option<Source>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (ini, ini_warnings) = Ini::load(&paths);
        let mut store = Store::new(paths.data.clone());
        let settings = store.load_settings();
        let resumed = store.resume(settings.game.as_deref());
        let is_first = resumed.is_none();
        let (slot, kept) = resumed.unwrap_or_else(|| (Slot::fresh(), Kept { game: first_game(), file: None }));
        let cell = settings.cell.as_deref().filter(|_| settings.game.as_deref() == Some(slot.id()));
        let cell = cell.and_then(|name| kept.game.shape().parse_cell(name));
        let notices = store.take_notices();
        let jobs = Jobs::new(Arc::new(wake));
        let mut app = Self {
            view: View::new(kept.game.position()),
            game: kept.game.without_history(),
            facts: analysis::Facts::default(),
            analyzing: false,
            coach: None,
            practice: None,
            collection: None,
            note: None,
            news: String::new(),
            failures: [None, None],
            saved_settings: settings.clone(),
            settings,
            statistics: Statistics::default(),
            ini,
            dialogs: Vec::new(),
            effects: Vec::new(),
            slot: slot.clone(),
            file: None,
            last_folder: None,
            last_print: None,
            disposable: false,
            next: None,
            clock: clock::Clock::default(),
            won_at: None,
            now: Instant::now(),
            records: Autosave::start(Store::new(paths.data.clone()), jobs.mailer.clone(), 1),
            pruned: None,
            paths,
            notices_told: HashSet::new(),
            autosave: Autosave::start(store, jobs.mailer.clone(), 0),
            jobs,
        };
        app.install(slot, kept, is_first);
        cell.into_iter().for_each(|cell| app.view.select(cell));
        if let Some(source) = source {
            app.disposable = is_first;
            app.import(source);
        }
        app.refresh_statistics();
        app.save_settings(false);
        app.notify(notices);
        if !ini_warnings.is_empty() {
            app.tell("sudoku.ini", ini_warnings.join("\n\n"));
        }
        app
    }

    pub(crate) fn handle(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::Board(action) => self.on_board(action),
            Action::Do(command) => self.play(command),
            Action::Undo => self.retrace(false),
            Action::Redo => self.retrace(true),
            Action::BackToCorrect => self.back_to_correct(),
            Action::ShowSolution => self.show_solution(),
            Action::Spoil => self.spoil(),
            Action::Pause => self.clock.paused = !self.clock.paused,
            Action::Escape => self.escape(),
            Action::ShowNews => match self.save_failure() {
                Some(error) => self.tell("The Game Is Not Saved", format!("{error}\n\nEach move tries again.")),
                None => self.tell("Status", self.news.clone()),
            },
            Action::Say(news) => self.say(crate::documents::words::say(news)),
            Action::Tell { title, text } => self.tell(title, text),
            Action::AskNew(level, size) => self.ask_new(level, size),
            Action::Deal(level, size) => self.deal(level, size),
            Action::PlaySparsest => self.play_sparsest(),
            Action::CancelWork => self.cancel_work(),
            Action::Setter(action) => self.on_setter(action),
            Action::Tutor(action) => self.on_tutor(action),
            Action::File(action) => self.on_file(action),
            Action::Dialog(action) => self.on_dialog(action),
            Action::Toggle(switch) => self.toggle(switch),
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::Zoom(step) => self.zoom(step),
            Action::FullScreen => self.settings.full_screen = !self.settings.full_screen,
            Action::Quit => self.quit(false),
            Action::QuitNow => self.quit(true),
            Action::Minimised(minimised) => self.clock.minimised = minimised,
            Action::Moved(place) => self.settings.window = Some(place),
            Action::SystemDark(dark) => self.settings.system_dark = dark,
        }
        self.save_settings(false);
    }

    /// Takes in what other threads have finished.
    pub(crate) fn receive(&mut self) {
        while let Ok(message) = self.jobs.inbox.try_recv() {
            message(self);
        }
        self.save_settings(false);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn title(&self) -> String {
        format!("Sudoku - {}", level_text(&self.game))
    }

    pub(crate) fn say(&mut self, news: impl Into<String>) {
        self.news = news.into();
    }

    /// Plays a new game. The one on the board stays among the recent ones.
    fn begin(&mut self, game: Game, file: Option<PathBuf>) {
        self.switch_to(Slot::fresh(), Kept { game, file }, true);
    }

    fn switch_to(&mut self, slot: Arc<Slot>, kept: Kept, is_new: bool) {
        let left = self.slot.clone();
        let discard = self.disposable || !self.game.is_worth_keeping();
        self.save_game();
        self.withdraw_order();
        self.install(slot, kept, is_new);
        if discard {
            self.autosave.run(move |store| store.discard(left));
        } else {
            drop(left);
            self.prune();
        }
    }

    fn install(&mut self, slot: Arc<Slot>, Kept { mut game, file }: Kept, is_new: bool) {
        if is_new {
            game.prepare(self.auto());
        } else {
            game.complete_imported_marks();
        }
        self.settings.game = Some(slot.id().to_owned());
        self.view = View::new(game.position());
        (self.game, self.slot, self.file) = (game, slot, file);
        (self.practice, self.note, self.analyzing) = (None, None, false);
        (self.clock, self.facts) = Default::default();
        self.jobs.cancel(Lane::Fetch);
        self.say("");
        self.changed();
        self.resume_practice();
        self.prepare_next();
    }

    fn escape(&mut self) {
        if self.dialog().is_some() {
            self.on_dialog(DialogAction::Close);
        } else if !self.jobs.awaited().is_empty() {
            self.cancel_work();
        } else if self.coach.is_some() {
            self.coach = None;
        } else if self.analyzing {
            self.set_analyzing(false);
        } else if self.view.filter.is_some() || self.view.held.is_some() {
            (self.view.filter, self.view.held) = (None, None);
            self.say("");
        } else {
            self.view.select(self.view.cursor());
        }
    }

    fn cancel_work(&mut self) {
        self.withdraw_order();
        self.coach.take_if(|coach| matches!(coach, Coach::Thinking(_)));
        self.analyzing &= !self.jobs.is_running(Lane::Analysis);
        self.jobs.awaited().into_iter().for_each(|lane| self.jobs.cancel(lane));
        self.say("Cancelled");
    }
}

/// An Easy puzzle takes no time worth a thread.
fn first_game() -> Game {
    let (shape, level) = (Shape::classic(), Level::Easy);
    match setter::generate(&Wish::level(shape, level), setter::random_seed(), 0, &Cancel::new(), &mut |_| {}) {
        Ok(dealt) => dealing::game_of(dealt, Origin::Dealt(level)),
        Err(_) => Game::new(&Puzzle::from_givens(Grid::empty(shape)), Origin::User),
    }
}

/// `Hard`, `Imported (24)`, `Easy 16×16`.
pub(crate) fn level_text(game: &Game) -> String {
    let (givens, side) = (game.position().givens().filled_count(), game.shape().side());
    let size = if side == 9 { String::new() } else { format!(" {side}×{side}") };
    match (game.daily(), game.level()) {
        _ if game.record.typing => format!("Type In{size} ({givens})"),
        (Some(daily), _) => {
            let tier = DAILY_NAMES.get(usize::from(daily.tier)).copied().unwrap_or_default();
            format!("Daily {:04}-{:02}-{:02}, {tier}", daily.year, daily.month, daily.day)
        }
        (None, Origin::Dealt(level)) => format!("{level}{size}"),
        (None, Origin::User) => format!("User defined{size} ({givens})"),
        (None, Origin::Custom) => text!("game-title-custom", size = size, givens = givens),
        (None, Origin::Practice(technique)) => text!("game-title-practice", technique = technique.title()),
        (None, Origin::Imported) => format!("Imported{size} ({givens})"),
    }
}

/// `1 cell`, `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
