//! Buttons and the like. Each draws itself and leaves a target behind.

use super::canvas::{Canvas, Target, Type};
use super::icons::Icon;
use super::keys;
use crate::desktop::app::Action;
use crate::documents::render::{Align, Color, Rect, Stroke};

/// The least height of anything that is pressed.
pub(super) const BUTTON: f32 = 36.0;
pub(super) const RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    /// The default of a dialog, or the chosen one of several.
    Strong,
    /// No edge or fill until the pointer comes.
    Flat,
    /// There is nothing for it to do.
    Idle,
}

impl Look {
    pub(super) fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Strong } else { Self::Plain }
    }

    pub(super) fn idle_unless(useful: bool) -> Self {
        if useful { Self::Plain } else { Self::Idle }
    }
}

impl Target {
    /// A tooltip that names the action's key, if it has one.
    pub(super) fn hint(&mut self, what: &str) -> &mut Self {
        self.tip = Some(keys::shortcut(&self.action).map_or(what.to_owned(), |key| format!("{what} ({key})")));
        self
    }
}

impl Canvas<'_> {
    /// Draws a button without its face, and returns the ink for that.
    pub(super) fn blank_button(&mut self, rect: Rect, look: Look, action: impl Into<Action>) -> Color {
        let theme = self.theme;
        let (fill, edge, ink) = match look {
            Look::Plain => (theme.surface, Some(theme.border), theme.ink),
            Look::Strong => (theme.accent, None, theme.on_accent),
            Look::Flat => (theme.window, None, theme.ink),
            Look::Idle => (theme.window, Some(theme.border), theme.quiet.mix(theme.window, 0.3)),
        };
        let hot = self.is_hot(rect) && look != Look::Idle;
        let lift = if hot && self.pressing { 0.15 } else { 0.07 };
        if hot || look != Look::Flat {
            self.plate(rect, RADIUS, if hot { fill.mix(theme.ink, lift) } else { fill }, edge);
        }
        if self.focus == Some(self.frame.stops().count()) {
            self.scene.round(rect.inset(-2.0), RADIUS + 2.0, None, Some(Stroke { color: theme.ink, width: 2.0 }));
        }
        self.target(rect, action).stop = true;
        ink
    }

    pub(super) fn last_target(&mut self) -> &mut Target {
        let last = self.frame.targets.len() - 1;
        &mut self.frame.targets[last]
    }

    pub(super) fn button(&mut self, rect: Rect, text: &str, look: Look, action: impl Into<Action>) -> &mut Target {
        let ink = self.blank_button(rect, look, action);
        let style = if look == Look::Strong { self.body().bold() } else { self.body() };
        let fits = |style: &Type| style.width(text) <= rect.width - 8.0;
        let style =
            [14.0, 13.0, 12.0].map(|size| style.sized(size)).into_iter().find(fits).unwrap_or(style.sized(11.0));
        self.label(text, rect, Align::Center, style.colored(ink));
        self.last_target()
    }

    pub(super) fn icon_button(&mut self, rect: Rect, icon: Icon, look: Look, action: impl Into<Action>) -> &mut Target {
        let ink = self.blank_button(rect, look, action);
        icon.draw(&mut self.scene, rect.center(), 18.0, ink);
        self.last_target()
    }

    /// An icon with its name: under it where there is the height, else beside it, else alone.
    pub(super) fn tool(
        &mut self,
        rect: Rect,
        icon: Icon,
        name: &str,
        look: Look,
        action: impl Into<Action>,
    ) -> &mut Target {
        let style = self.body().sized(12.0);
        // By the longest name, so that all tools of a row agree.
        let (longest, side_by_side) = (style.width("Check"), style.width(name) + 24.0);
        let stacked = rect.height >= 46.0 && longest + 8.0 <= rect.width;
        if !stacked && longest + 32.0 > rect.width {
            return self.icon_button(rect, icon, look, action);
        }
        let ink = self.blank_button(rect, look, action);
        let mut face = if stacked { rect.middle(rect.width, 38.0) } else { rect.middle(side_by_side, rect.height) };
        let (place, size) = if stacked { (face.take_top(22.0), 18.0) } else { (face.take_left(20.0), 16.0) };
        icon.draw(&mut self.scene, place.center(), size, ink);
        self.label(name, face, Align::Center, style.colored(ink));
        self.last_target()
    }

    /// A row of buttons of which one is chosen.
    pub(super) fn choices<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        options: &[(T, impl AsRef<str>)],
        chosen: T,
        action: impl Fn(T) -> Action,
    ) {
        for (index, (value, text)) in options.iter().enumerate() {
            let look = Look::chosen_if(*value == chosen);
            self.button(rect.column(index, options.len(), 4.0), text.as_ref(), look, action(*value));
        }
    }

    /// A value between a minus and a plus.
    pub(super) fn stepper(&mut self, mut rect: Rect, value: &str, less: Action, more: Action) {
        self.icon_button(rect.take_left(BUTTON), Icon::Minus, Look::Plain, less);
        self.icon_button(rect.take_right(BUTTON), Icon::Plus, Look::Plain, more);
        self.label(value, rect, Align::Center, self.body().bold());
    }

    /// The tip of whatever is under the pointer.
    pub(super) fn tooltip(&mut self) {
        let target = self.pointer.and_then(|point| self.frame.target_at(point));
        let Some((anchor, Some(tip))) = target.map(|target| (target.rect, target.tip.clone())) else { return };
        let (style, bounds) = (self.body().sized(13.0).colored(self.theme.window), self.area.inset(6.0));
        let width = (style.width(&tip) + 1.0).min(bounds.width - 20.0);
        let (outer, height) = (width + 20.0, style.height(&tip, width) + 10.0);
        let x = (anchor.center().x - outer / 2.0).min(bounds.right() - outer).max(bounds.x);
        let y = if anchor.bottom() + 6.0 + height <= bounds.bottom() {
            anchor.bottom() + 6.0
        } else {
            anchor.y - 6.0 - height
        };
        self.plate(Rect::new(x, y, outer, height), 6.0, self.theme.ink, None);
        self.paragraph(&tip, &mut Rect::new(x + 10.0, y + 5.0, width, height), style);
    }
}
