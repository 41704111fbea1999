//! A puzzle with all that a page says about it.

use std::time::{Duration, Instant};

use crate::documents::words::{say, text};
use crate::engine::board::{Grid, Level};
use crate::engine::game::{Game, Origin};
use crate::engine::logic::{self, Rating};
use crate::engine::setter;
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

/// For each of the search and the rating. Only a large board made to trap solvers needs it all.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PuzzleCard {
    pub(crate) game: Game,
    pub(crate) rating: Option<Rating>,
    /// `rating` is where the rater gave up: the true one is higher.
    harder: bool,
    /// `None` until a search has told.
    pub(super) verdict: Option<Verdict>,
}

impl PuzzleCard {
    /// Takes no time: the card says only what the caller knows. Fit for a preview.
    pub(crate) fn known(game: Game, rating: Option<Rating>) -> Self {
        Self { game, rating, harder: false, verdict: None }
    }

    /// Solves and rates the givens, within limits, so that no puzzle stalls a booklet.
    pub(crate) fn examine(game: Game, cancel: &Cancel) -> Result<Self, Cancelled> {
        let givens = game.position().givens();
        let mut card = Self::known(game, None);
        if givens.rules().has_unread_rules() {
            return card.under_unread_rules(&givens, cancel);
        }
        if let Some(found) = patiently(cancel, |cancel| solver::search(&(&givens).into(), 2, cancel))? {
            card.verdict = Some(found.verdict());
            card.game.solution = card.game.solution.take().filter(|known| solves(known, &givens)).or(found.first);
        }
        if card.verdict == Some(Verdict::Unique) && !givens.is_solved() {
            // Above these, one rating can cost more than a whole booklet.
            let ceiling = Rating::from_tenths(if givens.shape().side() <= 9 { 90 } else { 44 });
            if let Some(rated) = patiently(cancel, |cancel| logic::rate(&givens, Some(ceiling), cancel))? {
                card.rating = Some(rated.map_or(ceiling, |rated| rated.rating));
                card.harder = rated.is_none();
            }
        }
        Ok(card)
    }

    /// The rules that we know give no verdict or rating here. The solution is the setter's, or the only one they allow.
    fn under_unread_rules(mut self, givens: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        self.game.solution = self.game.position().published_solution();
        if self.game.solution.is_none() {
            let found = patiently(cancel, |cancel| solver::search(&givens.into(), 2, cancel))?;
            self.game.solution = found.filter(|found| found.verdict() == Verdict::Unique).and_then(|found| found.first);
        }
        Ok(self)
    }

    /// What stands above the board, opposite its number: `Hard · 3.2`.
    pub(super) fn grade(&self) -> String {
        match (self.verdict, self.level(), self.rating.map(|rating| rating.to_string())) {
            (Some(Verdict::None), ..) => text!("sheet-no-solution"),
            (Some(Verdict::Multiple), ..) => text!("sheet-several-solutions"),
            (_, Some(level), Some(rating)) if self.harder => text!("sheet-grade-over", level = level, rating = rating),
            (_, Some(level), Some(rating)) => text!("sheet-grade", level = level, rating = rating),
            (_, level, _) => level.map(say).unwrap_or_default(),
        }
    }

    /// The level that it was dealt at, or else the easiest that asks as much: by rating, or by givens on a small board.
    fn level(&self) -> Option<Level> {
        if let Origin::Dealt(level) = self.game.level() {
            return Some(level);
        }
        let rating = self.rating?.plus(self.harder.into());
        let Some(board) = self.game.rules().as_classic() else {
            return Some(setter::variant_level(&self.game.position().givens(), rating));
        };
        let covers = |&level: &Level| match setter::band_for(level, board) {
            Some(band) => rating <= *band.end(),
            None => self.game.position().givens().filled_count() >= setter::givens_for(level, board),
        };
        Some(Level::ALL.into_iter().find(covers).unwrap_or(Level::Impossible))
    }
}

fn solves(solution: &Grid, givens: &Grid) -> bool {
    solution.extends(givens) && solution.is_solved()
}

/// `None` if the work outlasts [`PATIENCE`].
fn patiently<T>(cancel: &Cancel, work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> Result<Option<T>, Cancelled> {
    let outcome = work(&cancel.until(Instant::now() + PATIENCE)).ok();
    cancel.poll().map(|()| outcome)
}
