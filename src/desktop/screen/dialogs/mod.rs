//! The dialogs, each a card in the middle of the dimmed window. None is larger than the window.

mod calendar;
mod choosers;
mod files;
mod input;
mod print;
mod statistics;

use super::canvas::Canvas;
use super::icons::Icon;
use super::manual::{self, Pictures};
use super::scrolling::{BAR, List, Pane};
use super::widgets::{BUTTON, Look};
use crate::desktop::app::{Action, App, Dialog, DialogAction};
use crate::documents::render::{Align, Rect};
use crate::documents::words::say;
use crate::engine::message::Message;

const PADDING: f32 = 18.0;
const HEADING: f32 = 38.0;
const FOOTER: f32 = BUTTON + 14.0;

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, dialog: &Dialog, pictures: &mut Pictures) {
    match dialog {
        Dialog::Question { title, text, answers, dismiss } => {
            question(canvas, &say(title), &say(text), answers, &say(dismiss))
        }
        Dialog::Files(browser) => files::draw(canvas, browser),
        Dialog::Input(dialog) => input::draw(canvas, dialog),
        &Dialog::Collection { cursor } => choosers::collection(canvas, app, cursor),
        Dialog::Print(dialog) => print::draw(canvas, app, dialog),
        &Dialog::Custom(custom) => choosers::custom(canvas, custom),
        &Dialog::Practice { cursor } => choosers::practice(canvas, cursor),
        Dialog::Recent { games, cursor } => choosers::recent(canvas, games.as_deref(), *cursor),
        &Dialog::Statistics { size, cursor } => statistics::draw(canvas, app, size, cursor),
        &Dialog::Daily { today, day } => calendar::draw(canvas, app, today, day),
        &Dialog::Manual { cursor } => manual::draw(canvas, app, cursor, pictures),
    }
}

/// A dialog's one list.
pub(super) fn list(rows: usize, row_height: f32, cursor: usize) -> List {
    List { pane: Pane::DialogList, rows, row_height, cursor: Some(cursor), pick: |row| DialogAction::Pick(row).into() }
}

/// The parts of a dialog.
pub(super) struct Sheet {
    pub(super) body: Rect,
    /// The row of buttons.
    pub(super) footer: Rect,
}

impl Canvas<'_> {
    /// An empty dialog whose body has this size, or as much of it as fits.
    pub(super) fn sheet(&mut self, title: &str, width: f32, height: f32) -> Sheet {
        let rect = self.area.inset(8.0).middle(width + 2.0 * PADDING, height + HEADING + FOOTER + 2.0 * PADDING - 8.0);
        self.plate(rect, 14.0, self.theme.window, Some(self.theme.border));
        let mut body = rect.inset(PADDING);
        body.take_top(-8.0);
        let mut heading = body.take_top(HEADING);
        let corner = heading.take_right(24.0).middle(24.0, 24.0).inset(-4.0);
        self.icon_button(corner, Icon::Close, Look::Flat, DialogAction::Close).stop = false;
        self.label(title, heading, Align::Left, self.body().sized(18.0).bold());
        Sheet { footer: body.take_bottom(FOOTER).take_bottom(BUTTON), body }
    }

    /// Buttons at the right end of `row`, which keeps what is left.
    pub(super) fn footer(&mut self, row: &mut Rect, buttons: &[(&str, Look, Action)]) {
        let widths: Vec<f32> =
            buttons.iter().map(|(text, ..)| (self.body().bold().width(text) + 28.0).max(84.0).round()).collect();
        let mut room = row.take_right(widths.iter().map(|width| width + 8.0).sum());
        for ((text, look, action), width) in buttons.iter().zip(widths) {
            room.take_left(8.0);
            self.button(room.take_left(width), text, *look, action.clone());
        }
    }

    /// Cancel, and the button that does what the dialog is for, if that `can` be done.
    fn cancel_or(&mut self, row: &mut Rect, verb: &str, can: bool) {
        let look = if can { Look::Strong } else { Look::Idle };
        self.footer(
            row,
            &[("Cancel", Look::Plain, DialogAction::Close.into()), (verb, look, DialogAction::Accept.into())],
        );
    }

    /// Takes a row of a form off `room`, names it, and returns the place of its control.
    fn form_row(&mut self, room: &mut Rect, name: &str, height: f32) -> Rect {
        let mut row = room.take_top(height);
        room.take_top(6.0);
        self.label(name, row.take_left(72.0), Align::Left, self.quiet());
        row
    }
}

fn question(canvas: &mut Canvas<'_>, title: &str, text: &str, answers: &[(Message, Action)], dismiss: &str) {
    let style = canvas.body();
    let width = (canvas.area.width - 16.0 - 2.0 * PADDING).min(if text.len() > 300 { 560.0 } else { 420.0 });
    let height = style.height(text, width - BAR);
    let Sheet { mut body, mut footer } = canvas.sheet(title, width, height + 8.0);
    body.take_top(4.0);
    canvas.pane(Pane::DialogText, body, height, text, |canvas, mut room| canvas.paragraph(text, &mut room, style));
    let answer = |(index, (text, action)): (usize, &(Message, Action))| {
        (say(text), Look::chosen_if(index == 0), Action::from(DialogAction::Answer(Box::new(action.clone()))))
    };
    let close = (dismiss.to_owned(), Look::chosen_if(answers.is_empty()), DialogAction::Close.into());
    let buttons: Vec<_> = [close].into_iter().chain(answers.iter().enumerate().rev().map(answer)).collect();
    canvas.footer(
        &mut footer,
        &buttons.iter().map(|(text, look, action)| (text.as_str(), *look, action.clone())).collect::<Vec<_>>(),
    );
}
