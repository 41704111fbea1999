//! Print: the choices, and the first page as it will be.

use super::Sheet;
use crate::desktop::app::{Action, App, DialogAction, FileAction, PrintDialog, PrintOptions};
use crate::desktop::screen::canvas::Canvas;
use crate::desktop::screen::control::{Label, Role, verbatim};
use crate::desktop::screen::status;
use crate::desktop::screen::widgets::{Look, Push};
use crate::documents::render::{Point, Rect, Scene};
use crate::documents::sheets::{Content, PER_PAGE, Paper};
use crate::documents::words::message;
use crate::engine::board::{Level, Rules};

/// The counts that the outer buttons jump between.
const ROUND_COUNTS: [usize; 9] = [1, 6, 12, 24, 50, 100, 200, 500, PrintOptions::MOST];

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, dialog: &PrintDialog) {
    let Sheet { mut body, mut footer } = canvas.sheet(message!("dialog-print"), 720.0, 440.0);
    body.take_top(4.0);
    let preview = body.take_right((body.width - 380.0).max(body.width * 0.24));
    body.take_right(if preview.width > 150.0 { 18.0 } else { 8.0 });
    form(canvas, body, dialog, app.game().rules());
    page(canvas, preview, dialog.preview());
    if app.progress().is_some() {
        return status::progress(canvas, app, footer);
    }
    let buttons = [
        Push::plain(message!("dialog-cancel"), DialogAction::Close),
        Push::plain(message!("dialog-print-open"), FileAction::OpenPdf),
        Push::strong(Label::new("dialog-accept", message!("dialog-print-save")), DialogAction::Accept),
    ];
    canvas.footer(&mut footer, buttons);
}

fn set(options: PrintOptions) -> Action {
    DialogAction::SetPrint(options).into()
}

fn form(canvas: &mut Canvas<'_>, mut room: Rect, dialog: &PrintDialog, rules: &Rules) {
    let now = dialog.options;
    canvas.form_field(&mut room, message!("dialog-print-title"), &dialog.title);
    let subjects = [(false, message!("dialog-print-this-game")), (true, message!("dialog-print-new-puzzles"))];
    canvas.form_choices(&mut room, message!("dialog-print-what"), &subjects, now.booklet, |booklet| {
        set(PrintOptions { booklet, ..now })
    });
    if now.booklet {
        booklet(canvas, &mut room, now);
    } else {
        let contents = [
            (Content::Puzzle, message!("dialog-print-givens")),
            (Content::AllMarks, message!("dialog-print-all-digits")),
            (Content::Game, message!("dialog-print-my-moves")),
        ];
        canvas.form_choices(&mut room, message!("dialog-print-content"), &contents, now.content, |content| {
            set(PrintOptions { content, ..now })
        });
    }
    let places = [(false, message!("dialog-print-no-solutions")), (true, message!("dialog-print-at-the-back"))];
    canvas.form_choices(&mut room, message!("dialog-print-solutions"), &places, now.solutions, |solutions| {
        set(PrintOptions { solutions, ..now })
    });
    let papers = [(Paper::A4, message!("dialog-print-a4")), (Paper::Letter, message!("dialog-print-letter"))];
    canvas.form_choices(&mut room, message!("dialog-print-paper"), &papers, now.paper, |paper| {
        set(PrintOptions { paper, ..now })
    });
    if rules.presentation().is_some() || !rules.constraints().is_empty() {
        let inks = [(false, message!("dialog-print-black")), (true, message!("dialog-print-in-color"))];
        canvas.form_choices(&mut room, message!("dialog-print-ink"), &inks, now.in_color, |in_color| {
            set(PrintOptions { in_color, ..now })
        });
    }
}

fn booklet(canvas: &mut Canvas<'_>, room: &mut Rect, now: PrintOptions) {
    let levels = Level::ALL.map(|level| (level, level.into()));
    canvas.form_choices(room, message!("dialog-print-level"), &levels, now.level, |level| {
        set(PrintOptions { level, ..now })
    });
    let (name, count) = (message!("dialog-print-count"), |count: usize| set(PrintOptions { count, ..now }));
    let jump = |id, to: usize| Push::new(Label::new(id, verbatim(to)), Look::idle_unless(to != now.count), count(to));
    let fewer = ROUND_COUNTS.into_iter().rfind(|&round| round < now.count).unwrap_or(1);
    let more = ROUND_COUNTS.into_iter().find(|&round| round > now.count).unwrap_or(now.count);
    let mut row = canvas.form_row(room, &name);
    canvas.button(row.take_left(48.0), jump("dialog-print-fewer", fewer));
    let last = row.take_right(48.0);
    canvas.stepper(row.narrowed(4.0), name, &now.count.to_string(), count(now.count - 1), count(now.count + 1));
    canvas.button(last, jump("dialog-print-more", more));
    let layouts = PER_PAGE.map(|each| (each, verbatim(each)));
    canvas.form_choices(room, message!("dialog-print-per-page"), &layouts, now.per_page, |per_page| {
        set(PrintOptions { per_page, ..now })
    });
}

/// Shrinks a page into `room`.
fn page(canvas: &mut Canvas<'_>, room: Rect, page: Scene) {
    let scale = (room.width / page.width).min(room.height / page.height);
    let paper = Rect { y: room.y, ..room.middle(page.width * scale, page.height * scale) };
    canvas.add(Role::Picture, message!("dialog-preview"), paper);
    canvas.plate(paper.inset(-1.0), 2.0, crate::documents::render::Theme::PAPER.window, Some(canvas.theme.cell_line));
    canvas.shrink(page.items, scale, Point::new(paper.x, paper.y));
}
