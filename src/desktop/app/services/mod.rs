//! What every part of the application is lent while it works.

mod dialogs;
mod feedback;
mod jobs;
mod results;
mod settings;
mod storage;

use std::sync::Arc;

pub(crate) use dialogs::Dialog;
pub(super) use dialogs::error_text;
pub(super) use jobs::{JobKind, JobProgress, RunningJob};
pub(super) use results::JobResult;
pub(super) use settings::ActiveSettings;

use super::activity::Practice;
use super::current::NextGame;
use super::{Action, DialogAction};
use crate::desktop::store::{Notice, Settings, Store};
use crate::documents::files::{Ini, Paths};
use crate::documents::words::message;
use crate::engine::board::Cell;
use crate::engine::game::Game;
use crate::engine::message::Message;
use dialogs::Dialogs;
use feedback::Feedback;
use jobs::Jobs;
use storage::{Storage, StorageResult};

/// What one part wants of another. The application sees to it once the asking part has returned.
pub(super) enum Request {
    Act(Action),
    Select(Cell),
    StartClock,
    /// For the status line, unless the request before it had news of its own.
    SayIfSilent(Message),
    /// The position has changed.
    FollowPosition,
    Begin(Box<NextGame>),
    BeginExercise(Box<NextGame>, Box<Practice>),
}

pub(crate) struct Services {
    pub(super) jobs: Jobs,
    pub(super) dialogs: Dialogs,
    pub(super) feedback: Feedback,
    pub(super) settings: ActiveSettings,
    pub(super) storage: Storage,
    requests: Vec<Request>,
}

impl Services {
    pub(super) fn start(
        store: Store,
        settings: Settings,
        ini: Ini,
        paths: Paths,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let jobs = Jobs::new(Arc::new(wake));
        Self {
            storage: Storage::start(store, Store::new(paths.data.clone()), jobs.result_sender()),
            settings: ActiveSettings::new(settings, ini, paths),
            jobs,
            dialogs: Dialogs::default(),
            feedback: Feedback::default(),
            requests: Vec::new(),
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn ask(&mut self, action: impl Into<Action>) {
        self.request(Request::Act(action.into()));
    }

    pub(super) fn begin(&mut self, next: NextGame) {
        self.request(Request::Begin(Box::new(next)));
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn receive(&mut self, result: StorageResult) {
        let notices = self.storage.receive(result);
        self.tell_notices(notices);
    }

    /// Tells the player of stored files that could not be used, each once.
    pub(super) fn tell_notices(&mut self, notices: Vec<Notice>) {
        let fresh = self.storage.untold(notices);
        self.dialogs.tell_each(message!("store-title"), fresh.iter().map(notice_text));
    }

    /// Shows in full what the status line had to cut short.
    pub(super) fn show_news(&mut self) {
        if let Some(error) = self.storage.failure() {
            self.dialogs.tell(message!("notice-not-saved"), message!("notice-retry-text", error = error_text(error)));
        } else if let Some(news) = self.feedback.news() {
            self.dialogs.tell(message!("notice-status"), news.clone());
        }
    }

    pub(super) fn open_statistics(&mut self, game: &Game) {
        self.storage.refresh_statistics();
        self.dialogs.open(Dialog::Statistics { size: game.shape().side(), cursor: 0 });
    }

    pub(super) fn ask_reset(&mut self) {
        let answers = vec![(message!("notice-reset-answer"), DialogAction::Reset.into())];
        self.dialogs.ask(message!("notice-reset"), message!("notice-reset-text"), answers);
    }
}

fn notice_text(notice: &Notice) -> Message {
    match notice {
        Notice::Unusable(error) => error_text(error),
        Notice::Damaged { cause, kept_as } => {
            message!("store-damaged", cause = error_text(cause), file = kept_as.display().to_string())
        }
        Notice::Newer(path) => message!("store-newer", file = path.display().to_string()),
        Notice::WritingBeside { newer, ours } => {
            message!("store-beside", file = newer.display().to_string(), ours = ours.display().to_string())
        }
    }
}
