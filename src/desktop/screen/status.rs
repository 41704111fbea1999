//! The status line: news or progress on the left, the cell and the puzzle on the right.

use super::canvas::Canvas;
use super::widgets::Look;
use crate::desktop::app::{Action, App};
use crate::documents::render::{Align, Rect};
use crate::documents::words::say;
use crate::engine::solver::Verdict;

/// `menu_help` describes the menu item under the pointer.
pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, mut line: Rect, menu_help: Option<&str>) {
    if let Some(help) = menu_help {
        return canvas.label(help, line, Align::Left, canvas.quiet());
    }
    let (quiet, news) = (canvas.quiet(), canvas.body().sized(13.0));
    let failure = app.save_failure().map(|error| format!("Not saved: {}", error.cause()));
    let text = failure.iter().cloned().chain(app.news().map(say)).collect::<Vec<_>>().join(". ");
    // In a narrow window the news comes first.
    let (facts, needed) = (facts(canvas, app), if app.progress().is_some() { 330.0 } else { news.width(&text) });
    let shown = (1..=facts.len())
        .rev()
        .map(|count| facts[..count].join("  ·  "))
        .find(|facts| quiet.width(facts) + needed + 16.0 <= line.width);
    let shown = shown.unwrap_or_else(|| facts[0].clone());
    canvas.label(&shown, line.take_right(quiet.width(&shown) + 16.0), Align::Right, quiet);
    if app.progress().is_some() {
        return progress(canvas, app, line);
    }
    canvas.label(&text, line, Align::Left, if failure.is_some() { news.colored(canvas.theme.mark) } else { news });
    if failure.is_some() || news.width(&text) > line.width {
        let whole = app.save_failure().map_or(text, ToString::to_string);
        canvas.target(line, Action::ShowNews).tip = Some(whole);
    }
}

/// The most telling first.
fn facts(canvas: &Canvas<'_>, app: &App) -> Vec<String> {
    let (game, cursor) = (app.game(), app.view().cursor());
    let marks = game.position().shown_marks(cursor);
    let cramped = canvas.frame.board.as_ref().is_some_and(|geometry| geometry.is_packed()) && !marks.is_empty();
    let cell = match app.view().selection().len() {
        1 if cramped => format!("{}: {}", game.shape().cell_name(cursor), game.alphabet().spell(marks)),
        1 => game.shape().cell_name(cursor),
        cells => format!("{cells} cells"),
    };
    let rating = match (app.facts().verdict(), app.facts().rated()) {
        (_, Some(rated)) => Some(format!("Rating {}", rated.rating)),
        (Some(Verdict::None), _) => Some("No solution".to_owned()),
        (Some(Verdict::Multiple), _) => Some("Several solutions".to_owned()),
        _ => None,
    };
    [cell, format!("{} left", game.position().empty_cells().count())].into_iter().chain(rating).collect()
}

/// A bar, what is being done, and the way to stop it.
pub(super) fn progress(canvas: &mut Canvas<'_>, app: &App, mut line: Rect) {
    let Some(progress) = app.progress() else { return };
    let track = line.take_left(80.0).middle(80.0, 6.0);
    canvas.plate(track, 3.0, canvas.theme.border, None);
    let swing = (app.now().saturating_duration_since(progress.since).as_secs_f32() * 3.0).sin() / 2.0 + 0.5;
    let (x, width) = progress.share.map_or((swing * 56.0, 24.0), |share| (0.0, (share * 80.0).clamp(6.0, 80.0)));
    canvas.plate(Rect { x: track.x + x, width, ..track }, 3.0, canvas.theme.accent, None);
    line.take_left(10.0);
    canvas.button(line.take_left(64.0).middle(64.0, 24.0), "Cancel", Look::Plain, Action::CancelWork).tip =
        Some("Escape".to_owned());
    canvas.label(&say(&progress.label), line.narrowed(10.0), Align::Left, canvas.body().sized(13.0));
}
