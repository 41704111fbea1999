//! What the screen reads of the application.

use super::analysis::Facts;
use super::practice::Practice;
use super::{App, Coach, Collection, Tutoring, View, WalkThrough};
use crate::Error;
use crate::desktop::store::{Settings, Statistics};
use crate::documents::files::Ini;
use crate::engine::game::Game;
use crate::engine::logic::Rated;
use crate::engine::message::Message;
use crate::engine::setter::Analysis;
use crate::engine::solver::Verdict;

impl App {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.facts
    }

    pub(crate) fn activity(&self) -> Activity<'_> {
        Activity(self)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn ini(&self) -> &Ini {
        &self.ini
    }

    pub(crate) fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub(crate) fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    pub(crate) fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    pub(crate) fn news(&self) -> Option<Message> {
        (!self.news.is_empty()).then(|| self.news.clone().into())
    }

    pub(crate) fn has_copied_text(&self) -> bool {
        self.news == "Copied the text"
    }

    pub(crate) fn save_failure(&self) -> Option<&Error> {
        self.failures.iter().flatten().next()
    }
}

impl Facts {
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub(crate) fn rated(&self) -> Option<Rated> {
        self.rated
    }
}

/// What the player is doing.
#[derive(Clone, Copy)]
pub(crate) struct Activity<'a>(&'a App);

impl<'a> Activity<'a> {
    pub(crate) fn tutoring(self) -> Option<&'a Tutoring> {
        if let Some(Coach::Tutor(tutoring)) = &self.0.coach { Some(tutoring) } else { None }
    }

    pub(crate) fn walk_through(self) -> Option<&'a WalkThrough> {
        if let Some(Coach::Walk(walk)) = &self.0.coach { Some(walk) } else { None }
    }

    pub(crate) fn is_explaining(self) -> bool {
        self.0.coach.is_some()
    }

    pub(crate) fn is_analyzing(self) -> bool {
        self.0.analyzing
    }

    pub(crate) fn analysis(self) -> Option<&'a Analysis> {
        self.0.facts.analysis.as_ref()
    }

    pub(crate) fn practice(self) -> Option<&'a Practice> {
        self.0.practice.as_ref()
    }
}
