//! What a new puzzle should be like, and the wishes that no puzzle can meet.

use std::ops::RangeInclusive;

use super::levels::{UNBOUNDED, band_for, fewest_givens, givens_for, givens_to_suit};
use super::practice::is_ever_easiest;
use super::symmetry::Symmetry;
use crate::engine::board::{Level, Shape};
use crate::engine::error::Error;
use crate::engine::logic::{Rating, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wish {
    pub(crate) shape: &'static Shape,
    pub(crate) givens: Givens,
    pub(crate) symmetry: Symmetry,
    pub(crate) rating: Option<RangeInclusive<Rating>>,
    /// The Tutor's easiest step somewhere on the way to the solution.
    pub(crate) technique: Option<Technique>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Givens {
    /// The level's number, or the nearest that the symmetry allows, and the level's band of ratings.
    Level(Level),
    Exactly(usize),
    /// None is spare. Above 9×9 with a symmetry, no orbit is spare as a whole.
    Minimal,
    /// Exactly so many, and none spare.
    MinimalWith(usize),
    /// As many as suit the rating or technique.
    Any,
}

/// No minimal 9×9 with more givens is known.
const MOST_IN_MINIMAL: usize = 40;
/// The highest rating that any known puzzle has.
const HARDEST_KNOWN: Rating = Rating::from_tenths(119);

impl Wish {
    pub(crate) fn new(shape: &'static Shape, givens: Givens) -> Self {
        Self { shape, givens, symmetry: Symmetry::None, rating: None, technique: None }
    }

    pub(crate) fn level(shape: &'static Shape, level: Level) -> Self {
        Self::new(shape, Givens::Level(level))
    }

    /// Refuses what no puzzle can meet, with the reason.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let objection = self.objection_to_givens().or_else(|| self.objection_to_rating());
        objection.or_else(|| self.objection_to_technique()).map_or(Ok(()), |cause| Err(Error::new(cause)))
    }

    /// The same wish, with no given spare.
    pub(crate) fn made_minimal(&self) -> Self {
        let givens = self.exact_givens().map_or(Givens::Minimal, Givens::MinimalWith);
        Self { givens, rating: self.band(), ..self.clone() }
    }

    /// Whether it is met within a few digs, so that puzzles are best made many at a time.
    pub(crate) fn is_plain(&self) -> bool {
        let is_dug = match self.givens {
            Givens::Minimal => self.symmetry == Symmetry::None,
            Givens::MinimalWith(_) => false,
            _ => self.exact_givens().is_some_and(|count| count * 3 >= self.shape.cell_count()),
        };
        is_dug && self.shape.side() <= 9 && self.rating.is_none() && self.technique.is_none()
    }

    /// The number of givens, where it is fixed.
    pub(super) fn exact_givens(&self) -> Option<usize> {
        match self.givens {
            Givens::Level(level) => Some(self.symmetry.nearest(self.shape, givens_for(level, self.shape))),
            Givens::Exactly(count) | Givens::MinimalWith(count) => Some(count),
            Givens::Minimal | Givens::Any => None,
        }
    }

    pub(super) fn is_minimal(&self) -> bool {
        matches!(self.givens, Givens::Minimal | Givens::MinimalWith(_))
    }

    /// The number of givens at which digging stops, if it does not go all the way.
    pub(super) fn floor(&self) -> Option<usize> {
        match self.givens {
            Givens::Any => {
                let top = self.band().map(|band| *band.end()).or(self.technique.map(Technique::rating));
                let count = givens_to_suit(top.unwrap_or(UNBOUNDED), self.shape)?;
                Some(self.symmetry.nearest(self.shape, count))
            }
            _ => self.exact_givens().filter(|_| !self.is_minimal()),
        }
    }

    /// The ratings that both the level and `rating` allow.
    pub(super) fn band(&self) -> Option<RangeInclusive<Rating>> {
        let bands = self.level_band().into_iter().chain(self.rating.clone());
        bands.reduce(|one, other| *one.start().max(other.start())..=*one.end().min(other.end()))
    }

    fn level_band(&self) -> Option<RangeInclusive<Rating>> {
        let Givens::Level(level) = self.givens else { return None };
        band_for(level, self.shape)
    }

    fn objection_to_givens(&self) -> Option<String> {
        let (shape, count) = (self.shape, self.exact_givens()?);
        let fewest = fewest_givens(shape);
        Some(if count >= shape.cell_count() {
            format!("a {shape:?} puzzle has at most {} givens", shape.cell_count() - 1)
        } else if count < fewest && shape.side() <= 9 {
            format!("a {shape:?} puzzle needs at least {fewest} givens to have one solution")
        } else if count < fewest {
            format!("no {shape:?} puzzle with one solution is known that has fewer than {fewest} givens")
        } else if !self.symmetry.allows(shape, count) {
            let (name, nearest) = (self.symmetry.key(), self.symmetry.nearest(shape, count));
            format!("the {name} symmetry cannot place {count} givens on a {shape:?} board: try {nearest}")
        } else if self.is_minimal() && count * 81 > MOST_IN_MINIMAL * shape.cell_count() {
            format!("no minimal {shape:?} puzzle with as many as {count} givens is known")
        } else {
            return None;
        })
    }

    fn objection_to_rating(&self) -> Option<String> {
        let (low, high) = self.rating.clone()?.into_inner();
        let band = self.band()?;
        Some(if low > high {
            format!("the rating {low}..{high} runs backwards: write {high}..{low}")
        } else if let (true, Givens::Level(level)) = (band.is_empty(), self.givens) {
            format!("no {level} puzzle is rated {}: leave the level out", spell(&(low..=high)))
        } else if !(band.start().tenths()..=band.end().tenths()).any(|tenths| self.can_be_rated(tenths)) {
            let givens = self.exact_givens().map(|count| format!(" with {count} givens")).unwrap_or_default();
            format!("no {:?} puzzle{givens} is rated {}", self.shape, spell(&band))
        } else {
            return None;
        })
    }

    fn can_be_rated(&self, tenths: u8) -> bool {
        let rating = Rating::from_tenths(tenths);
        let is_on_scale =
            matches!(tenths, 10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 | 44..) || (tenths > 25 && tenths.is_multiple_of(2));
        is_on_scale && rating <= self.hardest()
    }

    fn hardest(&self) -> Rating {
        match self.shape.side() {
            // Singles solve every 4×4.
            4 => Technique::NakedSingle.rating(),
            // Five empty cells cannot all have two marks and each mark two places.
            side if self.exact_givens().is_some_and(|count| count + 5 >= side * side) => {
                Technique::NakedSingle.rating()
            }
            6 | 9 => HARDEST_KNOWN,
            _ => UNBOUNDED,
        }
    }

    fn objection_to_technique(&self) -> Option<String> {
        let technique = self.technique?;
        let (rating, top) = (technique.rating(), self.band().map_or(UNBOUNDED, |band| *band.end()));
        Some(if rating > self.hardest() {
            format!("no {:?} puzzle needs {technique}", self.shape)
        } else if self.shape.side() <= 9 && !is_ever_easiest(technique) {
            format!("no puzzle is known in which {technique} is the easiest step: an easier technique does its work")
        } else if rating > top {
            format!("{technique} is rated {rating}, so a puzzle rated up to {top} never needs it")
        } else {
            return None;
        })
    }
}

fn spell(band: &RangeInclusive<Rating>) -> String {
    match (*band.start(), *band.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) if high >= UNBOUNDED => format!("{low} or more"),
        (low, high) => format!("{low}..{high}"),
    }
}
