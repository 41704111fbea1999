//! Print: the choices, and the first page as it will be.

use super::Sheet;
use crate::desktop::app::{Action, App, DialogAction, FileAction, PrintDialog, PrintOptions};
use crate::desktop::screen::canvas::{Canvas, Field};
use crate::desktop::screen::status;
use crate::desktop::screen::widgets::{BUTTON, Look};
use crate::documents::render::{Item, Point, Rect, Scene};
use crate::documents::sheets::{Content, PER_PAGE, Paper};
use crate::engine::board::Level;

/// The counts that the outer buttons jump between.
const ROUND_COUNTS: [usize; 9] = [1, 6, 12, 24, 50, 100, 200, 500, PrintOptions::MOST];

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, dialog: &PrintDialog) {
    let Sheet { mut body, mut footer } = canvas.sheet("Print", 720.0, 440.0);
    body.take_top(4.0);
    let preview = body.take_right((body.width - 380.0).max(body.width * 0.24));
    body.take_right(if preview.width > 150.0 { 18.0 } else { 8.0 });
    form(canvas, body, dialog);
    page(canvas, preview, dialog.preview());
    if app.progress().is_some() {
        return status::progress(canvas, app, footer);
    }
    let buttons = [
        ("Cancel", Look::Plain, DialogAction::Close.into()),
        ("Open to Print", Look::Plain, FileAction::OpenPdf.into()),
        ("Save PDF…", Look::Strong, DialogAction::Accept.into()),
    ];
    canvas.footer(&mut footer, &buttons);
}

fn set(options: PrintOptions) -> Action {
    DialogAction::SetPrint(options).into()
}

fn form(canvas: &mut Canvas<'_>, mut room: Rect, dialog: &PrintDialog) {
    let now = dialog.options;
    let row = canvas.form_row(&mut room, "Title", BUTTON);
    canvas.field(row, Field { rect: row, multiline: false, text: dialog.title.clone(), fault: None });
    let row = canvas.form_row(&mut room, "Print", BUTTON);
    canvas.choices(row, &[(false, "This Game"), (true, "New Puzzles")], now.booklet, |booklet| {
        set(PrintOptions { booklet, ..now })
    });
    if now.booklet {
        booklet(canvas, &mut room, now);
    } else {
        let row = canvas.form_row(&mut room, "With", BUTTON);
        let contents = [(Content::Puzzle, "Givens"), (Content::Hints, "All Digits"), (Content::Game, "My Moves")];
        canvas.choices(row, &contents, now.content, |content| set(PrintOptions { content, ..now }));
    }
    let row = canvas.form_row(&mut room, "Solutions", BUTTON);
    canvas.choices(row, &[(false, "None"), (true, "At the Back")], now.solutions, |solutions| {
        set(PrintOptions { solutions, ..now })
    });
    let row = canvas.form_row(&mut room, "Paper", BUTTON);
    canvas.choices(row, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")], now.paper, |paper| {
        set(PrintOptions { paper, ..now })
    });
}

fn booklet(canvas: &mut Canvas<'_>, room: &mut Rect, now: PrintOptions) {
    let row = canvas.form_row(room, "Level", BUTTON);
    let names = Level::ALL.map(|level| (level, level.to_string()));
    canvas.choices(row, &names, now.level, |level| set(PrintOptions { level, ..now }));
    let mut row = canvas.form_row(room, "Puzzles", BUTTON);
    let count = |count: usize| set(PrintOptions { count, ..now });
    let fewer = ROUND_COUNTS.into_iter().rfind(|&round| round < now.count).unwrap_or(1);
    let more = ROUND_COUNTS.into_iter().find(|&round| round > now.count).unwrap_or(now.count);
    canvas.button(row.take_left(48.0), &fewer.to_string(), Look::idle_unless(fewer < now.count), count(fewer));
    let last = row.take_right(48.0);
    canvas.stepper(row.narrowed(4.0), &now.count.to_string(), count(now.count - 1), count(now.count + 1));
    canvas.button(last, &more.to_string(), Look::idle_unless(more > now.count), count(more));
    let row = canvas.form_row(room, "A page", BUTTON);
    canvas.choices(row, &PER_PAGE.map(|each| (each, each.to_string())), now.per_page, |per_page| {
        set(PrintOptions { per_page, ..now })
    });
}

/// Shrinks a page into `room`.
fn page(canvas: &mut Canvas<'_>, room: Rect, page: Scene) {
    let scale = (room.width / page.width).min(room.height / page.height);
    let paper = Rect { y: room.y, ..room.middle(page.width * scale, page.height * scale) };
    canvas.plate(paper.inset(-1.0), 2.0, crate::documents::render::Theme::PAPER.window, Some(canvas.theme.cell_line));
    let point = |at: &mut Point| *at = Point::new(paper.x + at.x * scale, paper.y + at.y * scale);
    let area = |rect: &mut Rect| {
        *rect = Rect::new(paper.x + rect.x * scale, paper.y + rect.y * scale, rect.width * scale, rect.height * scale)
    };
    for mut item in page.items {
        match &mut item {
            Item::Rect { rect, .. } => area(rect),
            Item::Round { rect, radius, stroke, .. } => {
                area(rect);
                *radius *= scale;
                stroke.iter_mut().for_each(|stroke| stroke.width *= scale);
            }
            Item::Polygon { points, .. } => points.iter_mut().for_each(point),
            Item::Line { points, stroke } => {
                points.iter_mut().for_each(point);
                stroke.width *= scale;
            }
            Item::Text(text) => {
                point(&mut text.at);
                text.size *= scale;
            }
        }
        canvas.scene.items.push(item);
    }
}
