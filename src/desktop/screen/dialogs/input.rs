//! Input Puzzle: the text, and beside it the board that was understood.

use super::Sheet;
use crate::desktop::app::{InputDialog, counted, verdict_text};
use crate::desktop::screen::board;
use crate::desktop::screen::canvas::{Canvas, Field};
use crate::documents::render::Rect;
use crate::engine::board::{Grid, Puzzle, Shape};
use crate::engine::game::{Game, Origin};
use crate::engine::solver::Verdict;

pub(super) fn draw(canvas: &mut Canvas<'_>, dialog: &InputDialog) {
    let Sheet { mut body, mut footer } = canvas.sheet("Input Puzzle", 680.0, 370.0);
    let mut report = body.take_bottom(70.0);
    report.take_top(8.0);
    body.take_top(4.0);
    let preview = body.take_right((body.width * 0.44).min(body.height));
    body.take_right(14.0);
    let reading = dialog.reading.as_deref();
    let (first, error) =
        (reading.and_then(|reading| reading.entries.first()), reading.and_then(|reading| reading.first_error.as_ref()));
    let fault = error.and_then(|error| Some((error.line()?, error.column())));
    canvas.field(body, Field { rect: Rect::default(), multiline: true, text: dialog.text.clone(), fault });
    let blank = || Game::new(&Puzzle::from_givens(Grid::empty(Shape::classic())), Origin::Imported);
    let game = first.map_or_else(blank, |entry| entry.clone().into_game());
    board::miniature(canvas, Rect { height: preview.width, ..preview }, &game);

    let (plain, wrong) = (canvas.body(), canvas.body().colored(canvas.theme.mark));
    canvas.clipped(report, |canvas| {
        if let (Some(entry), Some(reading)) = (first, reading) {
            let (side, givens) = (game.shape().side(), counted(entry.puzzle().givens().filled_count(), "given"));
            let several = if reading.entries.len() > 1 { format!(", the first of {} puzzles", reading.entries.len()) } else { String::new() };
            canvas.paragraph(&format!("{}: {side}×{side}, {givens}{several}", crate::documents::words::say(entry.format_name())), &mut report, plain);
            let style = if dialog.verdict == Some(Verdict::None) { wrong } else { plain };
            canvas.paragraph(dialog.verdict.map_or("Solving…", verdict_text), &mut report, style.bold());
        } else if error.is_none() {
            let how = "Type or paste the digits, with dots or zeros for empty cells, in one line or row by row. Grids from forums, spreadsheet ranges and links work too.";
            canvas.paragraph(how, &mut report, canvas.quiet());
        }
        if let Some(error) = error {
            canvas.paragraph(&crate::engine::logic::capital(error.to_string()), &mut report, wrong);
        }
    });
    canvas.cancel_or(&mut footer, "Play", dialog.is_playable());
}

impl Canvas<'_> {
    /// A frame for the toolkit's text field, which is to stand inside it.
    pub(super) fn field(&mut self, rect: Rect, field: Field) {
        let edge = if self.focus.is_none() { self.theme.accent } else { self.theme.border };
        self.plate(rect, 7.0, self.theme.plain, Some(edge));
        self.frame.field = Some(Field { rect: rect.inset(5.0), ..field });
    }
}
