//! What a finder is, and how it hands over its steps.

use super::{CandidateGrid, Rating, Step, Technique};
use crate::engine::solver::{Cancel, Cancelled};

/// The search for one or more techniques.
#[derive(Clone, Copy)]
pub(crate) struct Finder {
    /// Every name that its steps may bear.
    pub(crate) techniques: &'static [Technique],
    /// None of its steps is rated lower.
    pub(crate) floor: Rating,
    pub(crate) find: fn(&CandidateGrid, &mut Sink) -> Flow,
}

impl Finder {
    /// The floor is the first technique's rating.
    pub(crate) const fn new(techniques: &'static [Technique], find: fn(&CandidateGrid, &mut Sink) -> Flow) -> Self {
        Self { techniques, floor: techniques[0].rating(), find }
    }
}

/// The sink needs no more steps, or the search was cancelled. A finder just passes it on with `?`.
pub(crate) enum Stop {
    Enough,
    Cancelled,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

pub(crate) type Flow = Result<(), Stop>;

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The rater: the lowest rated step by Sudoku Explainer's rules, and the first of equals.
    Rate,
    /// The Tutor: the lowest rated step, and the first of equals.
    Tutor,
    /// Every step, each with all its removals, even where a simpler name fits it too.
    All,
}

/// Takes the steps that finders report, and tells them when to stop.
pub(crate) struct Sink<'a> {
    purpose: Purpose,
    only: Option<Technique>,
    cancel: &'a Cancel,
    floor: Rating,
    steps: Vec<Step>,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(purpose: Purpose, only: Option<Technique>, cancel: &'a Cancel) -> Self {
        Self { purpose, only, cancel, floor: Rating::from_tenths(0), steps: Vec::new() }
    }

    pub(crate) fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub(crate) fn cancel(&self) -> &'a Cancel {
        self.cancel
    }

    pub(crate) fn poll(&self) -> Flow {
        Ok(self.cancel.poll()?)
    }

    /// The rating of the best step so far, where only a lower one would be kept.
    pub(crate) fn to_beat(&self) -> Option<Rating> {
        self.steps.first().filter(|_| self.purpose != Purpose::All).map(|best| best.rating)
    }

    /// Whether a step of this technique, at its lowest rating, would be kept.
    pub(crate) fn wants(&self, technique: Technique) -> bool {
        self.keeps(technique, technique.rating())
    }

    fn keeps(&self, technique: Technique, rating: Rating) -> bool {
        self.only.is_none_or(|only| only == technique) && self.to_beat().is_none_or(|best| rating < best)
    }

    /// Drops a step that changes nothing or is not wanted. Stops the finder once it cannot do better.
    pub(crate) fn emit(&mut self, step: Step) -> Flow {
        if (step.place.is_empty() && step.remove.is_empty()) || !self.keeps(step.technique, step.rating) {
            return Ok(());
        }
        let picks_one = self.purpose != Purpose::All;
        let enough = picks_one && step.rating <= self.floor;
        if picks_one {
            self.steps.clear();
        }
        self.steps.push(step);
        if enough { Err(Stop::Enough) } else { Ok(()) }
    }

    /// Runs the finder, unless nothing that it could find would be kept.
    pub(crate) fn run(&mut self, finder: &Finder, state: &CandidateGrid) -> Result<(), Cancelled> {
        if !finder.techniques.iter().any(|&technique| self.keeps(technique, finder.floor)) {
            return Ok(());
        }
        self.floor = finder.floor;
        match (finder.find)(state, self) {
            Err(Stop::Cancelled) => Err(Cancelled),
            Ok(()) | Err(Stop::Enough) => Ok(()),
        }
    }

    pub(crate) fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
