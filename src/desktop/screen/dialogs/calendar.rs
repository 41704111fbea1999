//! Daily Puzzle: a month with its solved days ticked, and the three puzzles of the chosen day.

use chrono::{Datelike, Months, NaiveDate};

use super::Sheet;
use crate::desktop::app::{Action, App, DAILY_NAMES, DialogAction, counted};
use crate::desktop::screen::canvas::Canvas;
use crate::desktop::screen::icons::Icon;
use crate::desktop::screen::widgets::{BUTTON, Look};
use crate::documents::render::{Align, Point, Rect, Stroke};
use crate::engine::game::Tint;

const RATINGS: [&str; 3] = ["Rated up to 2.3", "Rated 2.6 to 3.4", "Rated 3.6 to 4.4"];

fn pick(day: NaiveDate) -> Action {
    DialogAction::PickDay(day).into()
}

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, today: NaiveDate, day: NaiveDate) {
    let Sheet { mut body, mut footer } = canvas.sheet("Daily Puzzle", 400.0, 380.0);
    let mut heading = body.take_top(BUTTON);
    let (earlier, later) = (day.checked_sub_months(Months::new(1)), day.checked_add_months(Months::new(1)));
    let earlier = earlier.filter(|earlier| earlier.year() > 0).unwrap_or(day);
    let ahead = Look::idle_unless((day.year(), day.month()) < (today.year(), today.month()));
    canvas.icon_button(heading.take_left(BUTTON), Icon::Left, Look::Plain, pick(earlier)).tip =
        Some("Earlier (Page Up)".into());
    canvas.icon_button(heading.take_right(BUTTON), Icon::Right, ahead, pick(later.unwrap_or(day))).tip =
        Some("Later (Page Down)".into());
    canvas.label(&day.format("%B %Y").to_string(), heading, Align::Center, canvas.body().sized(16.0).bold());

    let (tiers, caption) = (body.take_bottom(BUTTON + 4.0), body.take_bottom(32.0));
    let weekdays = body.take_top(28.0);
    for (index, name) in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].into_iter().enumerate() {
        canvas.label(name, weekdays.column(index, 7, 3.0), Align::Center, canvas.quiet().sized(12.0));
    }
    let first = day.with_day(1).unwrap_or(day);
    let slots = first.weekday().num_days_from_monday() as usize..;
    for (slot, date) in slots.zip(first.iter_days().take_while(|date| date.month() == day.month())) {
        draw_day(canvas, app, body.row(slot / 7, 6, 3.0).column(slot % 7, 7, 3.0), date, today, date == day);
    }

    canvas.label(&day.format("%A, %-d %B").to_string(), caption, Align::Left, canvas.body().bold());
    let next = (0..3).find(|&tier| !app.statistics().solved_daily(day, tier)).unwrap_or(0);
    for (tier, (name, rating)) in (0..).zip(DAILY_NAMES.into_iter().zip(RATINGS)) {
        let rect = tiers.column(tier.into(), 3, 6.0);
        canvas.button(rect, name, Look::chosen_if(tier == next), DialogAction::PlayDaily(tier)).tip =
            Some(rating.to_owned());
        if app.statistics().solved_daily(day, tier) {
            let ink = if tier == next { canvas.theme.on_accent } else { canvas.theme.accent };
            Icon::Tick.draw(&mut canvas.scene, Point::new(rect.right() - 18.0, rect.center().y), 14.0, ink);
        }
    }
    canvas.footer(&mut footer, &[("Close", Look::Plain, DialogAction::Close.into())]);
    canvas.label(
        &format!("Streak: {}", counted(app.statistics().streak(today), "day")),
        footer,
        Align::Left,
        canvas.body(),
    );
}

fn draw_day(canvas: &mut Canvas<'_>, app: &App, rect: Rect, date: NaiveDate, today: NaiveDate, chosen: bool) {
    let (theme, number) = (canvas.theme, date.day().to_string());
    if date > today {
        return canvas.label(&number, rect, Align::Center, canvas.body().colored(theme.cell_line));
    }
    let solved = app.statistics().solved_day(date);
    let fill = match (solved, chosen || canvas.is_hot(rect)) {
        (true, _) => theme.tint(Tint::Green),
        (false, true) => theme.selected,
        (false, false) => theme.surface,
    };
    canvas.plate(rect, 6.0, fill, None);
    if chosen {
        canvas.scene.round(rect.inset(1.0), 6.0, None, Some(Stroke { color: theme.accent, width: 2.0 }));
    }
    if solved {
        Icon::Tick.draw(&mut canvas.scene, Point::new(rect.right() - 9.0, rect.y + 9.0), 11.0, theme.ink);
    }
    canvas.label(&number, rect, Align::Center, if date == today { canvas.body().bold() } else { canvas.body() });
    canvas.target(rect, pick(date));
}
