//! The panel beside or under the board: clock, modes, digit pad, tools, and a card.

use super::canvas::Canvas;
use super::card;
use super::icons::Icon;
use super::widgets::{BUTTON, Look};
use crate::desktop::app::{Action, App, BoardAction, Mode, TutorAction, clock_text};
use crate::desktop::store::Switch;
use crate::documents::render::{Align, Point, Rect};
use crate::engine::board::{Digit, Shape};
use crate::engine::game::{Command, Origin, Paint};

const GAP: f32 = 4.0;
const SECTION: f32 = 10.0;
/// A card that comes and goes unasked moves nothing, so this much is kept free for it.
const CARD_ROOM: f32 = 186.0;
/// A narrower panel has its modes in two rows, icons without names, and no room for text.
const SLIM: f32 = 180.0;

fn keys_span(keys: usize, each: f32) -> f32 {
    keys as f32 * (each + GAP) - GAP
}

/// The least width beside the board, and the least height under it.
pub(super) fn least_size(app: &App) -> (f32, f32) {
    let (shape, has_text) =
        (app.game().shape(), app.activity().is_explaining() || card::current(app).is_some_and(|card| card.insists));
    let width = keys_span(shape.box_width().max(3), BUTTON);
    (if has_text { width.max(SLIM) } else { width }, controls_height(shape) + SECTION + 110.0)
}

fn controls_height(shape: &Shape) -> f32 {
    keys_span(shape.box_height().max(4), BUTTON + 2.0)
}

/// `held` is the mode that Shift or Ctrl asks for.
pub(super) fn draw(canvas: &mut Canvas<'_>, app: &App, mut room: Rect, tall: bool, held: Option<Mode>) {
    let card = card::current(app).filter(|_| !app.is_paused() && room.width >= SLIM);
    let needed =
        card.as_ref().filter(|card| card.insists).map_or(0.0, |card| card.height(canvas, room.width) + SECTION);
    if let Some(walk) = app.activity().walk_through().filter(|_| !app.is_paused()) {
        return card::walk(canvas, walk, room, tall);
    }
    let controls = Controls { app, mode: held.unwrap_or(app.view().mode), held };
    let yields = app.activity().tutoring().is_some();
    if tall {
        controls.under(canvas, &mut room, needed, yields)
    } else {
        controls.beside(canvas, &mut room, needed, yields)
    }
    if let Some(card) = card {
        card.draw(canvas, room);
    }
}

struct Controls<'a> {
    app: &'a App,
    mode: Mode,
    held: Option<Mode>,
}

impl Controls<'_> {
    /// The pad shrinks for a card that `needs` more, and if it `yields` gives way altogether.
    fn beside(&self, canvas: &mut Canvas<'_>, room: &mut Rect, needs: f32, yields: bool) {
        let shape = self.app.game().shape();
        let (section, tool) = if room.height >= 540.0 { (SECTION, 48.0) } else { (6.0, BUTTON) };
        let mut take = |height: f32| {
            let piece = room.take_top(height);
            room.take_top(section);
            (piece, room.height)
        };
        let (clock, left) = take(BUTTON);
        self.clock(canvas, clock);
        let modes = keys_span(if clock.width < SLIM { 2 } else { 1 }, BUTTON);
        let spare = if clock.width < SLIM { 0.0 } else { needs.max(CARD_ROOM) };
        let for_pad = left - (modes + 2.0 * tool + GAP + 3.0 * section);
        let key_width = clock.column(0, shape.box_width(), GAP).width;
        let (least, most) = (keys_span(shape.box_height(), BUTTON), keys_span(shape.box_height(), key_width * 0.85));
        if yields && for_pad - least < needs {
            return;
        }
        self.modes(canvas, take(modes).0);
        self.pad(canvas, take((for_pad - spare).min(most).max(least).floor()).0);
        let tools = take(2.0 * tool + GAP).0;
        self.tools(canvas, [tools.row(0, 2, GAP), tools.row(1, 2, GAP)]);
    }

    fn under(&self, canvas: &mut Canvas<'_>, room: &mut Rect, needs: f32, yields: bool) {
        let height = controls_height(self.app.game().shape());
        if yields && room.height - height < needs {
            return;
        }
        let controls = room.take_top(height);
        room.take_top(SECTION);
        self.pad(canvas, controls.column(0, 2, SECTION));
        let row = |index| controls.column(1, 2, SECTION).row(index, 4, GAP);
        self.clock(canvas, row(0));
        self.modes(canvas, row(1));
        self.tools(canvas, [row(2), row(3)]);
    }

    fn clock(&self, canvas: &mut Canvas<'_>, mut rect: Rect) {
        let app = self.app;
        let (icon, name) = if app.is_paused() { (Icon::Play, "Resume") } else { (Icon::Pause, "Pause") };
        canvas.icon_button(rect.take_right(BUTTON), icon, Look::Plain, Action::Pause).hint(name);
        if app.is_on(Switch::Clock) {
            let style = canvas.body().sized(if rect.width < 100.0 { 18.0 } else { 24.0 });
            let text = clock_text(app.game().record.seconds);
            canvas.label(&text, rect.take_left(style.width(&text) + 4.0).narrowed(2.0), Align::Left, style);
        }
        if let Origin::Dealt(level) = app.game().level()
            && canvas.quiet().width(&level.to_string()) + 20.0 <= rect.width
        {
            canvas.label(&level.to_string(), rect.narrowed(10.0), Align::Right, canvas.quiet());
        }
    }

    fn modes(&self, canvas: &mut Canvas<'_>, rect: Rect) {
        let modes = [
            (Mode::Value, "Value", "Digits fill cells"),
            (Mode::Mark, "Mark", "Digits are pencil marks, as with Shift"),
            (Mode::Note, "Note", "Digits are underlined notes, as with Ctrl"),
            (Mode::Paint, "Paint", "1 to 6 colour cells"),
        ];
        for (index, (mode, name, hint)) in modes.into_iter().enumerate() {
            let look = Look::chosen_if(mode == self.mode);
            let place = if rect.height > 2.0 * BUTTON {
                rect.row(index / 2, 2, GAP).column(index % 2, 2, GAP)
            } else {
                rect.column(index, 4, GAP)
            };
            canvas.button(place, name, look, BoardAction::SetMode(mode)).hint(hint);
        }
    }

    fn pad(&self, canvas: &mut Canvas<'_>, rect: Rect) {
        let (shape, values) = (self.app.game().shape(), self.app.game().position().values());
        let (columns, rows) = (shape.box_width(), shape.box_height());
        for digit in shape.digits() {
            let key = rect.row(digit.index() / columns, rows, GAP).column(digit.index() % columns, columns, GAP);
            let placed = values.filled().filter(|&(_, value)| value == digit).count();
            self.key(canvas, key, digit, shape.side().saturating_sub(placed));
        }
    }

    /// The key looks like what it will write.
    fn key(&self, canvas: &mut Canvas<'_>, rect: Rect, digit: Digit, left: usize) {
        let (app, theme, symbol) = (self.app, canvas.theme, self.app.symbol(digit).to_string());
        let paint = Paint::new(digit.number()).filter(|_| self.mode == Mode::Paint);
        let look = match self.mode {
            _ if app.view().held == Some(digit) => Look::Strong,
            Mode::Paint => Look::idle_unless(paint.is_some()),
            _ => Look::Plain,
        };
        let ink = canvas.blank_button(rect, look, BoardAction::Pad(digit, self.held));
        let target = canvas.last_target();
        target.right_click = Some(BoardAction::Pad(digit, Some(Mode::Mark)).into());
        target.tip = Some(format!("Key {symbol}"));
        let large = (rect.height * 0.5).min(rect.width * 0.48).min(30.0).round();
        let (size, own_ink) = match self.mode {
            Mode::Value => (large, if left == 0 { theme.quiet } else { theme.value }),
            Mode::Mark => ((large * 0.7).max(14.0).round(), theme.mark),
            Mode::Note => ((large * 0.7).max(14.0).round(), theme.value),
            Mode::Paint => (16.0, theme.ink),
        };
        if let Some(paint) = paint {
            canvas.plate(rect.inset(5.0), 4.0, theme.paint(paint), None);
        }
        let style =
            canvas.body().sized(size).colored(if look == Look::Plain || paint.is_some() { own_ink } else { ink });
        canvas.label(&symbol, rect, Align::Center, style);
        if self.mode == Mode::Note {
            let center = rect.center();
            canvas.scene.fill(Rect::new(center.x - size * 0.35, center.y + size * 0.5, size * 0.7, 1.5), style.color);
        }
        let small = canvas.quiet().sized(if rect.width < 50.0 { 9.0 } else { 11.0 });
        let small = if look == Look::Strong { small.colored(ink) } else { small };
        let corner = Rect::new(rect.x, rect.y + 2.0, rect.width - small.size * 0.45, small.size * 1.4);
        match left {
            _ if self.mode == Mode::Paint => {}
            0 => Icon::Tick.draw(
                &mut canvas.scene,
                Point::new(corner.right() - 5.0, corner.center().y),
                11.0,
                small.color,
            ),
            _ => canvas.label(&left.to_string(), corner, Align::Right, small),
        }
    }

    fn tools(&self, canvas: &mut Canvas<'_>, rows: [Rect; 2]) {
        let history = self.app.game().history();
        let tools: [(Icon, &str, &str, bool, Action); 6] = [
            (Icon::Erase, "Erase", "Erase", true, BoardAction::Erase.into()),
            (Icon::Undo, "Undo", "Undo", !history.undo_steps().is_empty(), Action::Undo),
            (Icon::Redo, "Redo", "Redo", !history.redo_steps().is_empty(), Action::Redo),
            (Icon::Hints, "Hints", "Hints: pencil in all that the rules allow", true, Command::MarkAll.into()),
            (Icon::Tick, "Check", "Check for conflicts and dead ends", true, Command::Check.into()),
            (Icon::Bulb, "Tutor", "Tutor: explain the next step", true, TutorAction::More.into()),
        ];
        for (index, (icon, name, hint, useful, action)) in tools.into_iter().enumerate() {
            canvas
                .tool(rows[index / 3].column(index % 3, 3, GAP), icon, name, Look::idle_unless(useful), action)
                .hint(hint);
        }
    }
}
