//! What a finder is, and how it hands over its steps.

use super::variants::VariantTables;
use super::{CandidateGrid, Rating, Step, Technique};
use crate::engine::board::Classic;
use crate::engine::solver::{Cancel, Cancelled};

/// The search for one or more techniques.
#[derive(Clone, Copy)]
pub(crate) struct Finder {
    /// Every name that its steps may bear.
    pub(crate) techniques: &'static [Technique],
    /// None of its steps is rated lower.
    pub(crate) floor: Rating,
    pub(super) scope: Scope,
}

/// A search, by what it assumes of the board. It is skipped where that does not hold.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    /// Rows, columns, boxes of any shape, and perhaps diagonals.
    AnyHouses(fn(&CandidateGrid, &mut Sink) -> Flow),
    /// Boxes that lie in bands. It is given their height and width.
    Bands(fn(&CandidateGrid, (usize, usize), &mut Sink) -> Flow),
    /// No rule but those of a classic board.
    Classic(fn(&CandidateGrid, Classic, &mut Sink) -> Flow),
    /// Any board but a classic one.
    Variant(fn(&CandidateGrid, &VariantTables, &mut Sink) -> Flow),
}

impl Finder {
    /// The floor is the first technique's rating.
    pub(super) const fn new(techniques: &'static [Technique], scope: Scope) -> Self {
        Self { techniques, floor: techniques[0].rating(), scope }
    }
}

/// The sink needs no more steps, or the search was cancelled. A finder just passes it on with `?`.
pub(crate) enum Halt {
    Enough,
    Cancelled,
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

pub(crate) type Flow = Result<(), Halt>;

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The rater: the lowest rated step by Sudoku Explainer's rules, and the first of equals.
    Rate,
    /// The Tutor: the lowest rated step, and the first of equals.
    Tutor,
    /// Every step, each with all its removals, even where a simpler name fits it too.
    All,
}

/// Takes the steps that finders report, and tells them when to stop.
pub(crate) struct Sink<'a> {
    goal: Goal,
    only: Option<Technique>,
    cancel: &'a Cancel,
    floor: Rating,
    steps: Vec<Step>,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(goal: Goal, only: Option<Technique>, cancel: &'a Cancel) -> Self {
        Self { goal, only, cancel, floor: Rating::from_tenths(0), steps: Vec::new() }
    }

    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }

    pub(crate) fn cancel(&self) -> &'a Cancel {
        self.cancel
    }

    pub(crate) fn poll(&self) -> Flow {
        Ok(self.cancel.poll()?)
    }

    /// The rating of the best step so far, where only a lower one would be kept.
    pub(crate) fn to_beat(&self) -> Option<Rating> {
        self.steps.first().filter(|_| self.goal != Goal::All).map(|best| best.rating)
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
        let picks_one = self.goal != Goal::All;
        let enough = picks_one && step.rating <= self.floor;
        if picks_one {
            self.steps.clear();
        }
        self.steps.push(step);
        if enough { Err(Halt::Enough) } else { Ok(()) }
    }

    /// Runs the finder, unless nothing that it could find would be kept.
    pub(crate) fn run(&mut self, finder: &Finder, state: &CandidateGrid) -> Result<(), Cancelled> {
        if !finder.techniques.iter().any(|&technique| self.keeps(technique, finder.floor)) {
            return Ok(());
        }
        self.floor = finder.floor;
        let flow = match finder.scope {
            Scope::AnyHouses(find) => find(state, self),
            Scope::Bands(find) => state.rules().box_size().map_or(Ok(()), |size| find(state, size, self)),
            Scope::Classic(find) => state.as_classic().map_or(Ok(()), |classic| find(state, classic, self)),
            Scope::Variant(find) => state.tables().variant.as_ref().map_or(Ok(()), |own| find(state, own, self)),
        };
        match flow {
            Err(Halt::Cancelled) => Err(Cancelled),
            Ok(()) | Err(Halt::Enough) => Ok(()),
        }
    }

    pub(crate) fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
