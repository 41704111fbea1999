//! Dialogs as state. They stand inside the window, so the event loop never nests and the clock and saves go on.

use chrono::{Datelike, NaiveDate};

use super::jobs::Lane;
use super::{Action, App, Browser, Custom, DialogAction, FileAction, InputDialog, PrintDialog, Purpose, today};
use crate::engine::logic::Technique;
use crate::engine::message::Message;

use crate::desktop::store::{Event, Listed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    /// The first answer is the default. With none it is a plain message.
    Question {
        title: Message,
        text: Message,
        answers: Vec<(Message, Action)>,
        dismiss: Message,
    },
    Files(Browser),
    Input(InputDialog),
    Collection {
        cursor: usize,
    },
    Print(PrintDialog),
    Custom(Custom),
    Practice {
        cursor: usize,
    },
    /// `None` until the games are read.
    Recent {
        games: Option<Vec<Listed>>,
        cursor: usize,
    },
    Statistics {
        size: usize,
        cursor: usize,
    },
    Daily {
        today: NaiveDate,
        day: NaiveDate,
    },
    Manual {
        cursor: usize,
    },
}

impl Dialog {
    pub(super) fn question(
        title: impl Into<Message>,
        text: impl Into<Message>,
        answers: Vec<(String, Action)>,
    ) -> Self {
        let dismiss = if answers.is_empty() { "OK" } else { "Cancel" };
        let answers = answers.into_iter().map(|(label, action)| (label.into(), action)).collect();
        Self::Question { title: title.into(), text: text.into(), answers, dismiss: dismiss.into() }
    }
}

impl App {
    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        if !self.dialogs.contains(&dialog) {
            self.dialogs.push(dialog);
        }
    }

    /// A message that waits for OK.
    pub(crate) fn tell(&mut self, title: impl Into<Message>, text: impl Into<Message>) {
        self.open(Dialog::question(title, text, Vec::new()));
    }

    pub(super) fn on_dialog(&mut self, action: DialogAction) {
        match action {
            DialogAction::Input => self.open(Dialog::Input(InputDialog::default())),
            DialogAction::Collection => self.show_collection(),
            DialogAction::Print => self.open_print(),
            DialogAction::Custom => self.open(Dialog::Custom(Custom::new(self.settings.size))),
            DialogAction::Practice => self.open(Dialog::Practice { cursor: 0 }),
            DialogAction::Recent => {
                self.open(Dialog::Recent { games: None, cursor: 0 });
                self.list_recent();
            }
            DialogAction::Statistics => {
                self.refresh_statistics();
                self.open(Dialog::Statistics { size: self.game.shape().side(), cursor: 0 });
            }
            DialogAction::Daily => {
                self.refresh_statistics();
                let today = today();
                self.open(Dialog::Daily { today, day: today });
            }
            DialogAction::Manual(cursor) => self.open(Dialog::Manual { cursor }),
            DialogAction::Close => self.close(),
            DialogAction::Accept => self.accept(),
            DialogAction::Answer(answer) => {
                self.dialogs.pop();
                self.handle(*answer);
            }
            DialogAction::Typed(text) => self.typed(text),
            DialogAction::SetPrint(options) => self.set_print(options),
            DialogAction::EnterFolder(folder) => self.enter_folder(folder),
            DialogAction::Resume(id) => self.resume(id),
            DialogAction::AskForget(id) => self.ask_forget(id),
            DialogAction::Forget(id) => self.forget(id),
            DialogAction::AskReset => {
                let text = "Forget all counts and times? The calendar of daily puzzles stays.";
                self.open(Dialog::question(
                    "Reset Statistics",
                    text,
                    vec![("Reset".into(), DialogAction::Reset.into())],
                ));
            }
            DialogAction::Reset => self.count_event(Event::Reset),
            DialogAction::PlayDaily(tier) => self.play_daily(tier),
            DialogAction::Pick(_)
            | DialogAction::SetCustom(_)
            | DialogAction::StatisticsSize(_)
            | DialogAction::PickDay(_) => self.adjust(action),
        }
    }

    /// Changes a choice within the open dialog.
    fn adjust(&mut self, action: DialogAction) {
        match (self.dialogs.last_mut(), action) {
            (
                Some(
                    Dialog::Collection { cursor }
                    | Dialog::Practice { cursor }
                    | Dialog::Recent { cursor, .. }
                    | Dialog::Statistics { cursor, .. }
                    | Dialog::Manual { cursor }
                    | Dialog::Custom(Custom { cursor, .. }),
                ),
                DialogAction::Pick(row),
            ) => *cursor = row,
            (Some(Dialog::Files(browser)), DialogAction::Pick(row)) => browser.pick(row),
            (Some(Dialog::Custom(custom)), DialogAction::SetCustom(changed)) => *custom = changed,
            (Some(Dialog::Statistics { size, .. }), DialogAction::StatisticsSize(chosen)) => *size = chosen,
            (Some(Dialog::Daily { today, day }), DialogAction::PickDay(chosen)) if chosen.year() > 0 => {
                *day = chosen.min(*today)
            }
            _ => {}
        }
    }

    fn close(&mut self) {
        match self.dialog() {
            Some(Dialog::Print(_)) if self.jobs.is_running(Lane::Export) => self.cancel_work(),
            Some(Dialog::Print(_)) => self.close_print(),
            _ => match self.dialogs.pop() {
                Some(Dialog::Input(_)) => self.jobs.cancel(Lane::Preview),
                Some(Dialog::Recent { .. }) => self.jobs.cancel(Lane::Recent),
                _ => {}
            },
        }
    }

    fn typed(&mut self, text: String) {
        match self.dialogs.last_mut() {
            Some(Dialog::Input(_)) => self.preview_input(text),
            Some(Dialog::Files(browser)) => browser.rename(text),
            Some(Dialog::Print(print)) => print.title = text,
            _ => {}
        }
    }

    fn accept(&mut self) {
        let Some(dialog) = self.dialog() else { return };
        match dialog {
            Dialog::Question { answers, .. } => match answers.first() {
                Some((_, answer)) => self.on_dialog(DialogAction::Answer(Box::new(answer.clone()))),
                None => self.close(),
            },
            Dialog::Files(_) => self.accept_file(),
            Dialog::Input(_) => self.accept_input(),
            &Dialog::Collection { cursor } => {
                self.close();
                self.play_from_collection(cursor);
            }
            Dialog::Print(_) => self.on_file(FileAction::Choose(Purpose::Pdf)),
            Dialog::Custom(custom) => self.deal_custom(*custom),
            &Dialog::Practice { cursor } => {
                self.close();
                Technique::ALL.get(cursor).into_iter().for_each(|&technique| self.practise(technique));
            }
            Dialog::Recent { games, cursor } => {
                if let Some(listed) = games.as_ref().and_then(|games| games.get(*cursor)) {
                    self.resume(listed.id.clone());
                }
            }
            &Dialog::Daily { day, .. } => {
                self.play_daily((0..3).find(|&tier| !self.statistics.solved_daily(day, tier)).unwrap_or(0));
            }
            Dialog::Statistics { .. } | Dialog::Manual { .. } => self.close(),
        }
    }
}
