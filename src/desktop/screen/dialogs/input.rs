//! Input Puzzle: the text, and beside it the board that was understood.

use super::{Sheet, error_line, preview_entry};
use crate::desktop::app::InputDialog;
use crate::desktop::screen::board;
use crate::desktop::screen::canvas::{Canvas, FieldSlot};
use crate::desktop::screen::control::Label;
use crate::documents::render::Rect;
use crate::documents::words::{message, say};
use crate::engine::board::{Classic, Grid, Puzzle};
use crate::engine::game::{Game, Origin};
use crate::engine::solver::Verdict;

pub(super) fn draw(canvas: &mut Canvas<'_>, dialog: &InputDialog) {
    let Sheet { mut body, mut footer } = canvas.sheet(message!("dialog-input"), 680.0, 370.0);
    let mut report = body.take_bottom(70.0);
    report.take_top(8.0);
    body.take_top(4.0);
    let preview = body.take_right((body.width * 0.44).min(body.height));
    body.take_right(14.0);
    let reading = dialog.reading.as_deref();
    let (first, error) =
        (reading.and_then(|reading| reading.entries.first()), reading.and_then(|reading| reading.first_error.as_ref()));
    let fault = error.and_then(|error| Some((error.line()?, error.column())));
    canvas.field(
        message!("dialog-input-text"),
        FieldSlot { rect: body, multiline: true, text: dialog.text.clone(), fault },
    );
    let blank = || Game::new(&Puzzle::from_givens(Grid::empty(Classic::nine())), Origin::Imported);
    let preview = Rect { height: preview.width, ..preview };
    match first {
        Some(entry) => preview_entry(canvas, preview, entry),
        None => board::miniature(canvas, preview, &blank()),
    }

    let (plain, wrong) = (canvas.body(), canvas.body().colored(canvas.theme.mark));
    canvas.clipped(report, |canvas| {
        if let (Some(entry), Some(reading)) = (first, reading) {
            let (format, side, count) =
                (entry.format_name(), entry.puzzle().rules().side(), entry.puzzle().givens().filled_count());
            let read = match reading.entries.len() {
                1 => message!("dialog-input-read", format = format, side = side, count = count),
                puzzles => {
                    message!("dialog-input-read-first", format = format, side = side, count = count, puzzles = puzzles)
                }
            };
            canvas.passage(Label::new("dialog-input-read", read), &mut report, plain);
            let verdict = dialog.verdict_text();
            let style = if dialog.verdict == Some(Verdict::None) && !entry.puzzle().rules().has_unread_rules() {
                wrong
            } else {
                plain
            };
            canvas.passage(Label::new("dialog-input-verdict", verdict), &mut report, style.bold());
            for (index, warning) in entry.warnings().iter().enumerate() {
                let warning = Label::new("dialog-input-warning", error_line(say(warning))).numbered(index);
                canvas.passage(warning, &mut report, wrong);
            }
        } else if error.is_none() {
            canvas.passage(message!("dialog-input-how"), &mut report, canvas.quiet());
        }
        if let Some(error) = error {
            canvas.passage(error_line(error), &mut report, wrong);
        }
    });
    canvas.cancel_or(&mut footer, message!("dialog-play"), dialog.is_playable());
}
