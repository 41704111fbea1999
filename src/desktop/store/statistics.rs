//! `statistics.json`: every puzzle that was started, and the daily ones that were solved.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::engine::game::{Daily, Game, Outcome};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statistics {
    /// The solved ones stand in the order of their solving.
    puzzles: Vec<Played>,
    /// Year, month, day and tier.
    dailies: BTreeSet<(u16, u8, u8, u8)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Played {
    /// The 64-bit FNV-1a hash of the givens, in hex.
    id: String,
    size: usize,
    level: String,
    /// Once it is solved.
    seconds: Option<u64>,
    helped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Played(Played, Option<Daily>),
    /// Forgets the puzzles. The calendar stays.
    Reset,
}

/// The figures of one level at one size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) started: usize,
    pub(crate) solved: usize,
    /// Of the games solved without help, as is the median.
    pub(crate) best: Option<u64>,
    pub(crate) median: Option<u64>,
    /// The last twenty times, the oldest first, and whether help was taken.
    pub(crate) recent: Vec<(u64, bool)>,
}

impl Event {
    /// The game as it stands: started, helped, or won.
    pub(crate) fn of(game: &Game) -> Self {
        let step = |hash: u64, &number: &u8| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01b3);
        let hash = game.position().givens().numbers().iter().fold(0xcbf2_9ce4_8422_2325, step);
        let record = &game.record;
        let played = Played {
            id: format!("{hash:016x}"),
            size: game.shape().side(),
            level: Statistics::level_of(game).to_owned(),
            seconds: (record.outcome == Some(Outcome::Won)).then_some(record.seconds),
            helped: record.help.any() || record.outcome == Some(Outcome::Shown),
        };
        Self::Played(played, game.daily())
    }
}

impl Statistics {
    /// The level of each daily puzzle, the easiest first.
    pub(crate) const DAILY_TIERS: [&str; 3] = ["daily-1", "daily-2", "daily-3"];
    /// The level under which the first release counted all three.
    pub(crate) const ANY_DAILY: &str = "daily";

    /// The key that a game is counted under.
    pub(crate) fn level_of(game: &Game) -> &'static str {
        let tier = game.daily().and_then(|daily| Self::DAILY_TIERS.get(usize::from(daily.tier)).copied());
        tier.unwrap_or(game.level().key())
    }

    pub(super) fn apply(&mut self, event: &Event) {
        let Event::Played(played, daily) = event else { return self.puzzles.clear() };
        if let (Some(_), Some(daily)) = (played.seconds, daily) {
            self.dailies.insert((daily.year, daily.month, daily.day, daily.tier));
        }
        match self.puzzles.iter().position(|known| known.id == played.id) {
            None => self.puzzles.push(played.clone()),
            Some(index) if self.puzzles[index].seconds.is_some() => {}
            // Help stays with the puzzle, so that opening it afresh does not wipe the slate.
            Some(index) if played.seconds.is_none() => self.puzzles[index].helped |= played.helped,
            Some(index) => {
                let Played { level, helped, .. } = self.puzzles.remove(index);
                let level = if level == Self::ANY_DAILY { played.level.clone() } else { level };
                self.puzzles.push(Played { level, helped: helped || played.helped, ..played.clone() });
            }
        }
    }

    pub(crate) fn summary(&self, size: usize, level: &str) -> Summary {
        let started: Vec<&Played> =
            self.puzzles.iter().filter(|played| played.size == size && played.level == level).collect();
        let solved: Vec<(u64, bool)> =
            started.iter().filter_map(|played| Some((played.seconds?, played.helped))).collect();
        let mut unaided: Vec<u64> = solved.iter().filter(|(_, helped)| !helped).map(|&(seconds, _)| seconds).collect();
        unaided.sort_unstable();
        let count = unaided.len();
        Summary {
            started: started.len(),
            solved: solved.len(),
            best: unaided.first().copied(),
            median: (count > 0).then(|| unaided[(count - 1) / 2].midpoint(unaided[count / 2])),
            recent: solved[solved.len().saturating_sub(20)..].to_vec(),
        }
    }

    pub(crate) fn solved_daily(&self, date: NaiveDate, tier: u8) -> bool {
        self.dailies.contains(&(date.year() as u16, date.month() as u8, date.day() as u8, tier))
    }

    pub(crate) fn solved_day(&self, date: NaiveDate) -> bool {
        (0..3).any(|tier| self.solved_daily(date, tier))
    }

    /// Solved days in a row. A day that is still running does not break it.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt).skip(usize::from(!self.solved_day(today)));
        days.take_while(|&day| self.solved_day(day)).count()
    }
}

impl Document for Statistics {
    const NAME: &'static str = "statistics";
}
