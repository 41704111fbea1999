//! From a wish to a puzzle: try after try, until one meets it.

use std::ops::{Range, RangeInclusive};
use std::time::{Duration, Instant};

use rand::seq::SliceRandom;

use super::analyze::is_spare;
use super::dig::Dig;
use super::fill::full_grid;
use super::levels::UNBOUNDED;
use super::practice::position_for;
use super::symmetry::{Orbit, Surplus, Symmetry};
use super::walk::Walk;
use super::{Dealt, Random, Wish, stream};
use crate::board::{Grid, Mark, Shape};
use crate::logic::{self, Rating, Technique};
use crate::solver::{Cancel, Cancelled};

const REPORT_EVERY: Duration = Duration::from_millis(200);
/// The steps that a walk may take without getting any sparser.
const PATIENCE: u32 = 3000;

/// How far the search for a rare puzzle has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) tries: u64,
    /// Of the unique puzzles seen on the way to a number of givens, the one with the fewest.
    pub(crate) sparsest: Option<Dealt>,
}

/// Puzzle `index` of `seed`. A wish that cannot be met goes on until it is cancelled: see [`Wish::check`].
pub(crate) fn generate(
    wish: &Wish,
    seed: u64,
    index: u64,
    cancel: &Cancel,
    report: &mut dyn FnMut(Progress),
) -> Result<Dealt, Cancelled> {
    let mut dealer = Dealer::new(wish, cancel, report);
    let mut random = stream(seed, index);
    loop {
        let mut dig = dealer.start(&mut random);
        while dig.advance(cancel)? {
            dealer.report_if_due();
        }
        if let Some(dealt) = dealer.finish(dig.finish(), &mut random)? {
            return Ok(dealt);
        }
    }
}

/// The same puzzles as [`generate`] gives for `indexes`, dug side by side. Quicker for many plain 9×9s.
pub(crate) fn generate_many(
    wish: &Wish,
    seed: u64,
    indexes: Range<u64>,
    cancel: &Cancel,
) -> Result<Vec<Dealt>, Cancelled> {
    let mut unheard = |_| {};
    let mut dealer = Dealer::new(wish, cancel, &mut unheard);
    let mut hands: Vec<(Random, Option<Dealt>)> = indexes.map(|index| (stream(seed, index), None)).collect();
    loop {
        let mut open: Vec<_> = hands.iter_mut().filter(|(_, dealt)| dealt.is_none()).collect();
        if open.is_empty() {
            return Ok(hands.into_iter().filter_map(|(_, dealt)| dealt).collect());
        }
        let mut digs: Vec<Dig> = open.iter_mut().map(|(random, _)| dealer.start(random)).collect();
        Dig::run_together(&mut digs, cancel)?;
        for ((random, dealt), dig) in open.into_iter().zip(digs) {
            *dealt = dealer.finish(dig.finish(), random)?;
        }
    }
}

/// Exactly `givens` cells of a full grid, whatever other solutions they have.
pub(crate) fn solvable(shape: &'static Shape, givens: usize, seed: u64) -> Dealt {
    let mut random = stream(seed, 0);
    let solution = full_grid(shape, &mut random);
    let mut cells: Vec<_> = shape.cells().collect();
    cells.shuffle(&mut random);
    let mut grid = Grid::empty(shape);
    cells.into_iter().take(givens).for_each(|cell| grid.set(cell, solution.get(cell)));
    Dealt { givens: grid, solution }
}

struct Dealer<'a> {
    wish: &'a Wish,
    orbits: Vec<Orbit>,
    surplus: Option<Surplus>,
    cancel: &'a Cancel,
    progress: Progress,
    report: &'a mut dyn FnMut(Progress),
    reported: Instant,
}

impl<'a> Dealer<'a> {
    fn new(wish: &'a Wish, cancel: &'a Cancel, report: &'a mut dyn FnMut(Progress)) -> Self {
        let orbits = wish.symmetry.orbits(wish.shape);
        let surplus = wish.floor().map(|floor| Surplus::new(wish.symmetry, &orbits, floor));
        Self { wish, orbits, surplus, cancel, progress: Progress::default(), report, reported: Instant::now() }
    }

    fn start(&self, random: &mut Random) -> Dig {
        let solution = full_grid(self.wish.shape, random);
        let mut order = self.orbits.clone();
        order.shuffle(random);
        Dig::new(Dealt { givens: solution.clone(), solution }, order, self.surplus)
    }

    /// The dug puzzle if it meets the wish, or else one that a walk from it finds.
    fn finish(&mut self, dug: Dealt, random: &mut Random) -> Result<Option<Dealt>, Cancelled> {
        let mut count = dug.givens.filled_count();
        let Some(target) = self.wish.exact_givens().filter(|&target| target < count) else { return self.judge(dug) };
        let mut walk = Walk::new(dug.givens.clone(), self.wish.symmetry, target);
        self.note_sparse(&dug);
        let mut idle = 0;
        while idle < PATIENCE {
            idle += 1;
            self.count_try()?;
            let Some(dealt) = walk.step(random, self.cancel)? else { continue };
            if dealt.givens.filled_count() < count {
                (count, idle) = (dealt.givens.filled_count(), 0);
                self.note_sparse(&dealt);
            }
            if let Some(dealt) = self.judge(dealt)? {
                return Ok(Some(dealt));
            }
        }
        Ok(None)
    }

    fn judge(&mut self, dealt: Dealt) -> Result<Option<Dealt>, Cancelled> {
        self.count_try()?;
        let (wish, givens) = (self.wish, &dealt.givens);
        let meets = wish.exact_givens().is_none_or(|count| count == givens.filled_count())
            && self.is_minimal_enough(givens)?
            && wish.band().map_or(Ok(true), |band| is_rated(givens, band, self.cancel))?
            && wish.technique.map_or(Ok(true), |technique| self.needs(givens, technique))?;
        Ok(meets.then_some(dealt))
    }

    /// Digging leaves no orbit spare. A single given still may be, after a walk or within an orbit.
    fn is_minimal_enough(&self, givens: &Grid) -> Result<bool, Cancelled> {
        let wish = self.wish;
        let in_doubt = match wish.symmetry {
            Symmetry::None => wish.exact_givens().is_some(),
            _ => wish.shape.side() <= 9,
        };
        for (cell, digit) in givens.filled().take_while(|_| wish.is_minimal() && in_doubt) {
            if is_spare(givens, Mark::new(cell, digit), self.cancel)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn needs(&self, givens: &Grid, technique: Technique) -> Result<bool, Cancelled> {
        Ok(position_for(givens, technique, self.wish.band().is_some(), self.cancel)?.is_some())
    }

    fn note_sparse(&mut self, dealt: &Dealt) {
        let is_sparser = |best: &Dealt| dealt.givens.filled_count() < best.givens.filled_count();
        if self.progress.sparsest.as_ref().is_none_or(is_sparser) {
            self.progress.sparsest = Some(dealt.clone());
        }
    }

    fn count_try(&mut self) -> Result<(), Cancelled> {
        self.progress.tries += 1;
        self.report_if_due();
        self.cancel.poll()
    }

    fn report_if_due(&mut self) {
        if self.reported.elapsed() >= REPORT_EVERY {
            self.reported = Instant::now();
            (self.report)(self.progress.clone());
        }
    }
}

fn is_rated(givens: &Grid, band: RangeInclusive<Rating>, cancel: &Cancel) -> Result<bool, Cancelled> {
    let (low, high) = band.into_inner();
    if high >= UNBOUNDED {
        return is_rated_from(givens, low, cancel);
    }
    Ok(logic::rate(givens, Some(high), cancel)?.is_some_and(|rated| rated.rating >= low))
}

/// Whether the rating is `low` or more, which is quicker to tell than what it is.
pub(super) fn is_rated_from(givens: &Grid, low: Rating, cancel: &Cancel) -> Result<bool, Cancelled> {
    let below = Rating::from_tenths(low.tenths().saturating_sub(1));
    Ok(logic::rate(givens, Some(below), cancel)?.is_none())
}
