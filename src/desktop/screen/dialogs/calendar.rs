//! Daily Puzzle: a month with its solved days ticked, and the three puzzles of the chosen day.

use chrono::{Datelike, Months, NaiveDate};

use super::{Sheet, close_button};
use crate::desktop::app::{Action, App, DialogAction, daily_names};
use crate::desktop::screen::canvas::Canvas;
use crate::desktop::screen::control::{Label, Role};
use crate::desktop::screen::icons::Icon;
use crate::desktop::screen::widgets::{BUTTON, Look, Push};
use crate::documents::render::{Align, Point, Rect, Stroke};
use crate::documents::words::{message, text};
use crate::engine::game::Tint;
use crate::engine::message::Message;

fn ratings_of(tier: u8) -> Message {
    match tier {
        0 => message!("dialog-daily-rated-up-to", highest = "2.3"),
        1 => message!("dialog-daily-rated", lowest = "2.6", highest = "3.4"),
        _ => message!("dialog-daily-rated", lowest = "3.6", highest = "4.4"),
    }
}

fn name_of(day: NaiveDate) -> Message {
    message!("date-day", weekday = day.weekday().number_from_monday(), day = day.day(), month = day.month())
}

fn pick(day: NaiveDate) -> Action {
    DialogAction::PickDay(day).into()
}

pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, today: NaiveDate, day: NaiveDate) {
    let Sheet { mut body, mut footer } = canvas.sheet(message!("dialog-daily"), 400.0, 380.0);
    let mut heading = body.take_top(BUTTON);
    let (earlier, later) = (day.checked_sub_months(Months::new(1)), day.checked_add_months(Months::new(1)));
    let earlier = earlier.filter(|earlier| earlier.year() > 0).unwrap_or(day);
    let ahead = Look::idle_unless((day.year(), day.month()) < (today.year(), today.month()));
    let earlier = Push::plain(message!("dialog-daily-earlier"), pick(earlier));
    canvas.icon_button(heading.take_left(BUTTON), Icon::Left, earlier).tip = Some(message!("dialog-daily-earlier-tip"));
    let later = Push::new(message!("dialog-daily-later"), ahead, pick(later.unwrap_or(day)));
    canvas.icon_button(heading.take_right(BUTTON), Icon::Right, later).tip = Some(message!("dialog-daily-later-tip"));
    let month = message!("date-month-and-year", month = day.month(), year = day.year().unsigned_abs());
    canvas.caption(month, heading, Align::Center, canvas.body().sized(16.0).bold());

    let (tiers, caption) = (body.take_bottom(BUTTON + 4.0), body.take_bottom(32.0));
    let weekdays = body.take_top(28.0);
    for index in 0..7 {
        let name = text!("date-weekday-short", weekday = index + 1);
        canvas.label(&name, weekdays.column(index, 7, 3.0), Align::Center, canvas.quiet().sized(12.0));
    }
    let first = day.with_day(1).unwrap_or(day);
    let slots = first.weekday().num_days_from_monday() as usize..;
    for (slot, date) in slots.zip(first.iter_days().take_while(|date| date.month() == day.month())) {
        draw_day(canvas, app, body.row(slot / 7, 6, 3.0).column(slot % 7, 7, 3.0), date, today, date == day);
    }

    canvas.caption(name_of(day), caption, Align::Left, canvas.body().bold());
    let next = (0..3).find(|&tier| !app.statistics().solved_daily(day, tier)).unwrap_or(0);
    for (tier, name) in (0..).zip(daily_names()) {
        let (rect, solved) = (tiers.column(tier.into(), 3, 6.0), app.statistics().solved_daily(day, tier));
        let label = Label::new("dialog-daily-tier", name).numbered(tier.into());
        let button =
            canvas.button(rect, Push::new(label, Look::chosen_if(tier == next), DialogAction::PlayDaily(tier)));
        (button.tip, button.state.checked) = (Some(ratings_of(tier)), Some(solved));
        if solved {
            let ink = if tier == next { canvas.theme.on_accent } else { canvas.theme.accent };
            Icon::Tick.draw(&mut canvas.scene, Point::new(rect.right() - 18.0, rect.center().y), 14.0, ink);
        }
    }
    canvas.footer(&mut footer, [close_button(Look::Plain)]);
    let streak = message!("dialog-daily-streak", count = app.statistics().streak(today));
    canvas.caption(streak, footer, Align::Left, canvas.body());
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
    let label = Label::new("dialog-daily-day", name_of(date)).numbered(date.day() as usize);
    canvas.frame.focus = chosen.then_some(label.id).or(canvas.frame.focus);
    let state = &mut canvas.add(Role::Cell, label, rect).on_click(pick(date)).state;
    (state.selected, state.checked) = (chosen, Some(solved));
}
