//! Statistics: a table of the levels at one size, and a chart of the chosen level's last times.

use super::choosers::size_names;
use super::{Sheet, list};
use crate::desktop::app::{App, DialogAction, clock_text};
use crate::desktop::screen::canvas::{Canvas, Type};
use crate::desktop::screen::widgets::{BUTTON, Look};
use crate::desktop::store::{Statistics, Summary};
use crate::documents::render::{Align, Rect};

const LEVELS: [(&str, &str); 11] = [
    ("easy", "Easy"),
    ("medium", "Medium"),
    ("hard", "Hard"),
    ("impossible", "Impossible"),
    (Statistics::DAILY_TIERS[0], "Daily, Gentle"),
    (Statistics::DAILY_TIERS[1], "Daily, Tricky"),
    (Statistics::DAILY_TIERS[2], "Daily, Tough"),
    (Statistics::ANY_DAILY, "Daily"),
    ("custom", "Custom"),
    ("user", "User defined"),
    ("imported", "Imported"),
];
const ROW: f32 = 24.0;
/// The least room that the chart keeps.
const CHART: f32 = 76.0;

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, size: usize, cursor: usize) {
    let Sheet { mut body, mut footer } = canvas.sheet("Statistics", 520.0, 500.0);
    canvas.choices(body.take_top(BUTTON), &size_names(), size, |size| DialogAction::StatisticsSize(size).into());
    // Only the first release counted the dailies together, so that row is there for those who have its times.
    let (names, summaries): (Vec<&str>, Vec<Summary>) = LEVELS
        .iter()
        .map(|&(key, name)| (key, name, app.statistics().summary(size, key)))
        .filter(|(key, _, summary)| *key != Statistics::ANY_DAILY || summary.started > 0)
        .map(|(_, name, summary)| (name, summary))
        .unzip();
    let heads = ["Started", "Solved", "Best", "Median"].map(String::from);
    columns(canvas, body.take_top(30.0).narrowed(10.0), "", &heads, canvas.quiet());
    let rows = ((body.height - CHART) / ROW).floor().min(names.len() as f32);
    canvas.list(list(names.len(), ROW, cursor), body.take_top(ROW * rows), |canvas, index, row| {
        let Summary { started, solved, best, median, .. } = summaries[index];
        let time = |seconds: Option<u64>| seconds.map_or("–".to_owned(), clock_text);
        let figures = [started.to_string(), solved.to_string(), time(best), time(median)];
        columns(canvas, row, names[index], &figures, canvas.body());
    });
    body.take_top(8.0);
    chart(canvas, body, summaries.get(cursor).map_or(&[], |summary| &summary.recent));
    canvas.footer(
        &mut footer,
        &[("Reset…", Look::Plain, DialogAction::AskReset.into()), ("Close", Look::Strong, DialogAction::Close.into())],
    );
    canvas.label("Hollow bars: solved with help", footer, Align::Left, canvas.quiet());
}

fn columns(canvas: &mut Canvas<'_>, mut row: Rect, name: &str, figures: &[String; 4], style: Type) {
    canvas.label(name, row.take_left(110.0), Align::Left, style);
    for (index, figure) in figures.iter().enumerate() {
        canvas.label(figure, row.column(index, 4, 0.0), Align::Right, style);
    }
}

fn chart(canvas: &mut Canvas<'_>, room: Rect, times: &[(u64, bool)]) {
    let theme = canvas.theme;
    canvas.plate(room, 8.0, theme.surface, Some(theme.border));
    let Some(longest) = times.iter().map(|&(seconds, _)| seconds.max(1)).max() else {
        return canvas.label("The last 20 times of this level will show here.", room, Align::Center, canvas.quiet());
    };
    let (mut plot, small) = (room.inset(12.0), canvas.quiet().sized(11.0));
    let axis = plot.take_left(small.width(&clock_text(longest)) + 10.0);
    for (y, seconds) in [(plot.y, longest), (plot.bottom(), 0)] {
        canvas.label(&clock_text(seconds), Rect::new(axis.x, y - 8.0, axis.width - 6.0, 16.0), Align::Right, small);
        canvas.scene.fill(Rect { y, height: 1.0, ..plot }, theme.border);
    }
    for (index, &(seconds, helped)) in times.iter().enumerate() {
        let slot = plot.column(index, 20, 5.0);
        let bar = { slot }.take_bottom((plot.height * seconds as f32 / longest as f32).max(3.0));
        canvas.plate(bar, 2.0, if helped { theme.surface } else { theme.accent }, Some(theme.accent));
        if canvas.is_hot(slot) {
            canvas.label(
                &clock_text(seconds),
                Rect { height: 16.0, ..plot },
                Align::Right,
                small.colored(theme.ink).bold(),
            );
        }
    }
}
