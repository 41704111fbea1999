//! What the panel says of a variant, for a window in which the panel is too small or switched off.

use super::{PADDING, Sheet, close_button};
use crate::desktop::app::{App, own_title};
use crate::desktop::screen::canvas::Canvas;
use crate::desktop::screen::control::{Label, Role, verbatim};
use crate::desktop::screen::rules::RulesText;
use crate::desktop::screen::scrolling::{BAR, Pane};
use crate::desktop::screen::sums;
use crate::desktop::screen::widgets::{BUTTON, Look};
use crate::documents::words::message;

pub(super) fn rules(canvas: &mut Canvas<'_>, app: &App) {
    let (rules, width) = (RulesText::of(app.game().position()), (canvas.area.width - 16.0 - 2.0 * PADDING).min(540.0));
    let title = own_title(app.game().rules()).unwrap_or(message!("card-rules"));
    let (height, text) = (rules.height(canvas, width - BAR), rules.texts().collect::<Vec<_>>().join("\n"));
    let Sheet { mut body, mut footer } = canvas.sheet(Label::new("dialog-rules", title), width, height + 8.0);
    body.take_top(4.0);
    canvas.add(Role::Text, Label::new("dialog-text", verbatim(&text)), body);
    canvas.pane(Pane::DialogText, body, height, text, |canvas, mut room| rules.draw(canvas, &mut room));
    canvas.footer(&mut footer, [close_button(Look::Strong)]);
}

pub(super) fn combinations(canvas: &mut Canvas<'_>, app: &App) {
    let Sheet { body, mut footer } = canvas.sheet(message!("sums-title"), 340.0, 150.0);
    sums::draw(canvas, app, body, Pane::DialogText, BUTTON);
    canvas.footer(&mut footer, [close_button(Look::Strong)]);
}
