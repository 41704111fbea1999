//! The dialogs that are a list to pick from: a collection, the recent games, and the techniques.

use chrono::{DateTime, Local};

use super::{Sheet, list};
use crate::desktop::app::{Action, Aim, App, BANDS, Custom, DialogAction, clock_text, counted, level_text};
use crate::desktop::screen::board;
use crate::desktop::screen::canvas::Canvas;
use crate::desktop::screen::icons::Icon;
use crate::desktop::screen::widgets::{BUTTON, Look};
use crate::desktop::store::Listed;
use crate::documents::render::{Align, Rect};
use crate::documents::words::say;
use crate::engine::board::SIDES;
use crate::engine::game::Outcome;
use crate::engine::logic::{Technique, capital};
use crate::engine::setter::{self, Symmetry};

pub(super) fn collection(canvas: &mut Canvas<'_>, app: &App, cursor: usize) {
    let Some(collection) = app.collection() else { return };
    let (reading, entries) = (&collection.reading, &collection.reading.entries);
    let Sheet { mut body, mut footer } = canvas.sheet(&collection.name, 620.0, 380.0);
    if let Some(error) = &reading.first_error {
        let text = format!("{} could not be read. The first: {error}", counted(reading.unreadable, "part"));
        let style = canvas.body().sized(13.0).colored(canvas.theme.mark);
        let mut room = body.take_bottom(style.height(&text, body.width).min(76.0));
        canvas.clipped(room, |canvas| canvas.paragraph(&text, &mut room, style));
        body.take_bottom(6.0);
    }
    let mut preview = body.take_right((body.width * 0.52).min(body.height));
    body.take_right(12.0);
    canvas.list(list(entries.len(), 32.0, cursor), body, |canvas, index, row| {
        canvas.last_target().on_double_click(DialogAction::Accept);
        let givens = counted(entries[index].puzzle().givens().filled_count(), "given");
        canvas.label(&(index + 1).to_string(), row, Align::Left, canvas.body());
        canvas.label(&givens, row, Align::Right, canvas.quiet());
    });
    if let Some(entry) = entries.get(cursor) {
        board::miniature(canvas, preview.take_top(preview.width), &entry.clone().into_game());
        let origin =
            format!("At line {}, read as: {}", entry.line(), crate::documents::words::say(entry.format_name()));
        canvas.label(&origin, preview.take_top(28.0), Align::Center, canvas.quiet());
    }
    canvas.cancel_or(&mut footer, "Play", true);
    canvas.label(&counted(entries.len(), "puzzle"), footer, Align::Left, canvas.quiet());
}

pub(super) fn recent(canvas: &mut Canvas<'_>, games: Option<&[Listed]>, cursor: usize) {
    let Sheet { body, mut footer } = canvas.sheet("Recent Games", 480.0, 420.0);
    let Some(games) = games.filter(|games| !games.is_empty()) else {
        let text = if games.is_none() { "Reading…" } else { "Each game that you leave will wait for you here." };
        canvas.label(text, body, Align::Center, canvas.quiet());
        return canvas.footer(&mut footer, &[("Close", Look::Strong, DialogAction::Close.into())]);
    };
    canvas.list(list(games.len(), 84.0, cursor), body, |canvas, index, mut row| {
        let Listed { id, game, left } = &games[index];
        canvas.last_target().action = DialogAction::Resume(id.clone()).into();
        board::thumbnail(canvas, row.take_left(68.0).middle(68.0, 68.0), game.position());
        let bin = row.take_right(BUTTON).middle(BUTTON, BUTTON);
        canvas.icon_button(bin, Icon::Bin, Look::Flat, DialogAction::AskForget(id.clone())).stop = false;
        canvas.last_target().tip = Some("Delete (Delete)".to_owned());
        let standing = match game.record.outcome {
            Some(Outcome::Won) if game.is_finished() => "Solved".to_owned(),
            Some(Outcome::Shown) if game.is_finished() => "Solution shown".to_owned(),
            _ => format!("{} left", counted(game.position().empty_cells().count(), "cell")),
        };
        let mut text = row.narrowed(14.0).middle(row.width, 62.0);
        canvas.label(&level_text(game), text.take_top(22.0), Align::Left, canvas.body().bold());
        canvas.label(
            &format!("{standing}  ·  {}", clock_text(game.record.seconds)),
            text.take_top(20.0),
            Align::Left,
            canvas.body().sized(13.0),
        );
        canvas.label(
            &DateTime::<Local>::from(*left).format("%-d %B %Y, %H:%M").to_string(),
            text,
            Align::Left,
            canvas.quiet(),
        );
    });
    canvas.cancel_or(&mut footer, "Resume", true);
}

fn techniques(canvas: &mut Canvas<'_>, rect: Rect, cursor: usize) {
    canvas.list(list(Technique::ALL.len(), 30.0, cursor), rect, |canvas, index, mut row| {
        canvas.last_target().on_double_click(DialogAction::Accept);
        let technique = Technique::ALL[index];
        canvas.label(&technique.rating().to_string(), row.take_right(30.0), Align::Right, canvas.quiet());
        canvas.label(&say(technique.title()), row, Align::Left, canvas.body());
    });
}

pub(super) fn practice(canvas: &mut Canvas<'_>, cursor: usize) {
    let Sheet { mut body, mut footer } = canvas.sheet("Practice", 580.0, 390.0);
    techniques(canvas, body.take_left((body.width * 0.5).round()), cursor);
    body.take_left(16.0);
    if let Some(technique) = Technique::ALL.get(cursor) {
        canvas.clipped(body, |canvas| {
            canvas.paragraph(&say(technique.family()), &mut body, canvas.quiet());
            canvas.paragraph(&say(technique.title()), &mut body, canvas.body().sized(16.0).bold());
            body.take_top(6.0);
            canvas.paragraph(&say(technique.idea()), &mut body, canvas.body());
            if !setter::is_ever_easiest(*technique) {
                body.take_top(6.0);
                canvas.paragraph(
                    "Its positions offer an easier step as well. Pass that by.",
                    &mut body,
                    canvas.quiet(),
                );
            }
        });
    }
    canvas.cancel_or(&mut footer, "Start", true);
}

pub(super) fn size_names() -> [(usize, String); SIDES.len()] {
    SIDES.map(|side| (side, format!("{side}×{side}")))
}

pub(super) fn custom(canvas: &mut Canvas<'_>, custom: Custom) {
    let Sheet { mut body, mut footer } = canvas.sheet("New Custom Puzzle", 540.0, 350.0);
    let set = |changed: Custom| Action::from(DialogAction::SetCustom(changed));
    body.take_top(4.0);
    let row = canvas.form_row(&mut body, "Size", BUTTON);
    canvas.choices(row, &size_names(), custom.size, |size| set(Custom { size, ..custom }));
    let row = canvas.form_row(&mut body, "Symmetry", BUTTON);
    let symmetries = Symmetry::ALL.map(|symmetry| (symmetry, capital(symmetry.key())));
    canvas.choices(row, &symmetries, custom.symmetry, |symmetry| set(Custom { symmetry, ..custom }));
    let row = canvas.form_row(&mut body, "Choose by", BUTTON);
    canvas.choices(row, &[(Aim::Rating, "Rating"), (Aim::Technique, "Technique")], custom.aim, |aim| {
        set(Custom { aim, ..custom })
    });
    let wish = custom.wish();
    let remark = wish.as_ref().err().map(|error| capital(error.to_string()));
    if let Some(remark) = remark {
        let style = canvas.body().sized(13.0).colored(canvas.theme.mark);
        let mut room = body.take_bottom(style.height(&remark, body.width));
        canvas.paragraph(&remark, &mut room, style);
    }
    match custom.aim {
        Aim::Rating => ratings(canvas, body, custom),
        Aim::Technique => {
            techniques(canvas, Rect { x: body.x + 72.0, width: body.width - 72.0, ..body }, custom.cursor)
        }
    }
    canvas.cancel_or(&mut footer, "Deal", wish.is_ok());
}

/// Each bound pushes the other along.
fn ratings(canvas: &mut Canvas<'_>, mut room: Rect, custom: Custom) {
    let step = |band: usize, by: isize| band.saturating_add_signed(by).min(BANDS.len() - 1);
    let lowest =
        |by| Custom { lowest: step(custom.lowest, by), highest: custom.highest.max(step(custom.lowest, by)), ..custom };
    let highest = |by| Custom {
        highest: step(custom.highest, by),
        lowest: custom.lowest.min(step(custom.highest, by)),
        ..custom
    };
    for (name, band, less, more) in
        [("From", custom.lowest, lowest(-1), lowest(1)), ("To", custom.highest, highest(-1), highest(1))]
    {
        let (mut row, rating) = (canvas.form_row(&mut room, name, BUTTON), Custom::rating(band));
        canvas.stepper(
            row.take_left(140.0),
            &rating.to_string(),
            DialogAction::SetCustom(less).into(),
            DialogAction::SetCustom(more).into(),
        );
        let typical =
            Technique::ALL.into_iter().rev().filter(|each| each.rating() <= rating).max_by_key(|each| each.rating());
        canvas.label(
            &typical.map(Technique::title).map(say).unwrap_or_default(),
            row.narrowed(12.0),
            Align::Left,
            canvas.quiet(),
        );
    }
    room.take_left(72.0);
    room.take_top(4.0);
    let scale = "A puzzle's rating is that of its hardest step. A rare wish takes a while, and Escape cancels it.";
    canvas.paragraph(scale, &mut room, canvas.quiet());
}
