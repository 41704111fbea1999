//! The settings as they apply: the player's choice where there is one, else the ini's, else ours.

use super::App;
use crate::desktop::store::{Settings, Switch, ThemeChoice};
use crate::documents::render::Theme;
use crate::engine::game::{Auto, Command, Position};

const LADDER: [(Switch, Auto); 3] =
    [(Switch::AutoHints, Auto::Marks), (Switch::AutoUnique, Auto::Unique), (Switch::AutoPromote, Auto::Promote)];

impl App {
    fn chosen(&self, switch: Switch) -> bool {
        self.settings.switch(switch).unwrap_or(match switch {
            Switch::Sound => self.ini.sound,
            Switch::AutoHints => self.ini.auto_hints,
            Switch::AutoUnique => self.ini.auto_unique,
            Switch::AutoPromote => self.ini.auto_promote,
            Switch::AutoCheck => self.ini.auto_check,
            Switch::Panel | Switch::Clock | Switch::ShadePeers | Switch::FocusDigit | Switch::Conflicts => true,
            Switch::DigitFirst | Switch::RuledOutMarks => false,
        })
    }

    pub(super) fn auto(&self) -> Auto {
        LADDER.iter().rfind(|&&(switch, _)| self.chosen(switch)).map_or(Auto::Off, |&(_, rung)| rung)
    }

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        rung_of(switch).map_or_else(|| self.chosen(switch), |rung| self.auto() >= rung)
    }

    pub(super) fn toggle(&mut self, switch: Switch) {
        let Some(rung) = rung_of(switch) else {
            self.settings.set_switch(switch, !self.is_on(switch));
            self.view.held = self.view.held.filter(|_| self.is_on(Switch::DigitFirst));
            return;
        };
        let (old, new) = (self.auto(), self.auto().toggled(rung));
        LADDER.into_iter().for_each(|(switch, rung)| self.settings.set_switch(switch, new >= rung));
        if old == Auto::Off {
            self.play(Command::MarkAll);
        } else if old < Auto::Unique && new >= Auto::Unique {
            self.play(Command::ShowUnique);
        }
    }

    /// The position as it is drawn.
    pub(crate) fn as_drawn(&self, position: &Position) -> Position {
        if self.is_on(Switch::RuledOutMarks) { position.clone() } else { position.as_shown() }
    }

    pub(super) fn zoom(&mut self, step: i8) {
        let index = Settings::ZOOMS.iter().position(|&zoom| zoom == self.settings.zoom).unwrap_or_default();
        let next = Settings::ZOOMS.get(index.saturating_add_signed(step.into())).copied();
        self.settings.zoom = if step == 0 { 100 } else { next.unwrap_or(self.settings.zoom) };
        self.say(format!("Zoom {}%", self.settings.zoom));
    }

    pub(crate) fn theme(&self) -> &'static Theme {
        match (self.settings.theme, self.settings.system_dark) {
            (ThemeChoice::Dark, _) | (ThemeChoice::System, true) => &Theme::DARK,
            _ => &Theme::LIGHT,
        }
    }
}

fn rung_of(switch: Switch) -> Option<Auto> {
    LADDER.iter().find(|&&(each, _)| each == switch).map(|&(_, rung)| rung)
}
