//! Techniques that are patterns to spot, a family a file.

mod aligned;
mod crossings;
mod empty_rectangle;
mod fish;
mod groups;
mod sets;
mod singles;
mod turbots;
mod uniqueness;
mod wings;

pub(crate) use singles::has_single;
pub(super) use singles::{SINGLE_IN_LINE, fill_singles};

use super::finder::Finder;
use super::step::Telling;
use super::{CandidateGrid, Link, OldPage, Picture, Role, Step, Technique as T, Words};
use crate::engine::board::{Cell, Digit, House, HouseKind, Mark, Shape};

pub(super) const RATED: &[Finder] = &[
    Finder::new(&[T::FullHouse], singles::full_house),
    Finder::new(&[T::HiddenSingle], singles::hidden),
    Finder::new(&[T::DirectPointing], |state, sink| crossings::find(state, sink, T::DirectPointing)),
    Finder::new(&[T::DirectClaiming], |state, sink| crossings::find(state, sink, T::DirectClaiming)),
    Finder::new(&[T::DirectHiddenPair], |state, sink| sets::direct::<2>(state, sink, T::DirectHiddenPair)),
    Finder::new(&[T::NakedSingle], singles::naked),
    Finder::new(&[T::DirectHiddenTriple], |state, sink| sets::direct::<3>(state, sink, T::DirectHiddenTriple)),
    Finder::new(&[T::Pointing], |state, sink| crossings::find(state, sink, T::Pointing)),
    Finder::new(&[T::Claiming], |state, sink| crossings::find(state, sink, T::Claiming)),
    Finder::new(&[T::NakedPair], |state, sink| sets::naked::<2>(state, sink, T::NakedPair)),
    Finder::new(&[T::XWing], |state, sink| fish::find::<2>(state, sink, T::XWing)),
    Finder::new(&[T::HiddenPair], |state, sink| sets::hidden::<2>(state, sink, T::HiddenPair)),
    Finder::new(&[T::NakedTriple], |state, sink| sets::naked::<3>(state, sink, T::NakedTriple)),
    Finder::new(&[T::Swordfish], |state, sink| fish::find::<3>(state, sink, T::Swordfish)),
    Finder::new(&[T::HiddenTriple], |state, sink| sets::hidden::<3>(state, sink, T::HiddenTriple)),
    Finder::new(&[T::XyWing], |state, sink| wings::pivoted(state, sink, T::XyWing)),
    Finder::new(&[T::XyzWing], |state, sink| wings::pivoted(state, sink, T::XyzWing)),
    Finder::new(
        &[T::UniqueRectangle1, T::UniqueRectangle2, T::UniqueRectangle3, T::UniqueRectangle4, T::UniqueLoop],
        uniqueness::loops,
    ),
    Finder::new(&[T::NakedQuad], |state, sink| sets::naked::<4>(state, sink, T::NakedQuad)),
    Finder::new(&[T::Jellyfish], |state, sink| fish::find::<4>(state, sink, T::Jellyfish)),
    Finder::new(&[T::HiddenQuad], |state, sink| sets::hidden::<4>(state, sink, T::HiddenQuad)),
    Finder::new(&[T::Bug1, T::Bug2, T::Bug4, T::Bug3], uniqueness::grave),
    Finder::new(&[T::AlignedPair], aligned::pairs),
    Finder::new(&[T::AlignedTriple], aligned::triples),
];

pub(super) const EXTRAS: &[Finder] = &[
    Finder::new(&[T::LockedPair], |state, sink| sets::locked::<2>(state, sink, T::LockedPair)),
    Finder::new(&[T::LockedTriple], |state, sink| sets::locked::<3>(state, sink, T::LockedTriple)),
    Finder::new(&[T::Skyscraper, T::TwoStringKite, T::TurbotFish, T::DualKite], turbots::find),
    Finder::new(&[T::EmptyRectangle, T::DualEmptyRectangle], empty_rectangle::find),
    Finder::new(&[T::WWing], wings::linked),
    Finder::new(
        &[
            T::UniqueRectangle1,
            T::UniqueRectangle2,
            T::UniqueRectangle3,
            T::UniqueRectangle4,
            T::UniqueRectangle5,
            T::UniqueRectangle6,
            T::HiddenRectangle,
            T::AvoidableRectangle,
        ],
        uniqueness::rectangles,
    ),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    /// The house in which the placed digit has no other place.
    HiddenSingle(House),
    NakedSingle,
    Crossing(crossings::Crossing),
    Set(sets::Set),
    Fish(fish::Fish),
    /// One, or the two of a dual kite.
    Turbots(Vec<turbots::Turbot>),
    /// One, or the two of a dual.
    EmptyRectangles(Vec<empty_rectangle::EmptyRectangle>),
    Wing(wings::Wing),
    WWing(wings::WWing),
    Uniqueness(Box<uniqueness::Argument>),
    Aligned(aligned::Aligned),
}

impl From<Proof> for super::Proof {
    fn from(proof: Proof) -> Self {
        Self::Pattern(proof)
    }
}

impl Proof {
    pub(super) fn tell(&self, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
        match self {
            Self::HiddenSingle(house) => singles::tell_hidden(*house, step, state, words),
            Self::NakedSingle => singles::tell_naked(step, state, words),
            Self::Crossing(crossing) => crossing.tell(step, state, words),
            Self::Set(set) => set.tell(step, state, words),
            Self::Fish(fish) => fish.tell(step, state, words),
            Self::Turbots(turbots) => turbots::tell(turbots, state, words),
            Self::EmptyRectangles(rectangles) => empty_rectangle::tell(rectangles, state, words),
            Self::Wing(wing) => wing.tell(step, state, words),
            Self::WWing(wing) => wing.tell(step, state, words),
            Self::Uniqueness(argument) => argument.tell(step, state, words),
            Self::Aligned(aligned) => aligned.tell(step, state, words),
        }
    }

    /// Whether the step can be seen on a board without marks.
    pub(super) fn rests_on_values(&self, step: &Step, state: &CandidateGrid) -> bool {
        let Some(&Mark { cell, digit }) = step.place.first() else { return false };
        let plain = |house, digit| singles::struck_by_hand(state, house, digit).is_empty();
        match self {
            Self::HiddenSingle(house) => plain(*house, digit),
            Self::NakedSingle => state.values().allowed(cell).len() == 1,
            Self::Crossing(crossing) => plain(crossing.base, digit) && plain(crossing.neighbour(state, cell), digit),
            Self::Set(set) => set.digits.iter().chain([digit]).all(|digit| plain(set.house, digit)),
            _ => false,
        }
    }
}

/// Boxes, then columns, then rows: the order in which Sudoku Explainer looks.
fn houses_in_order(shape: &Shape) -> impl Iterator<Item = House> + use<> {
    let side = shape.side();
    let first = |kind| shape.house(kind, 0).index();
    let firsts = [HouseKind::Box, HouseKind::Column, HouseKind::Row].map(first);
    firsts.into_iter().flat_map(move |first| (first..first + side).map(House::new))
}

fn one_page(look: OldPage, text: String, picture: Picture) -> Telling {
    Telling { look, pages: vec![OldPage { text, picture }] }
}

fn rings(marks: impl IntoIterator<Item = Mark>, role: Role) -> Vec<(Mark, Role)> {
    marks.into_iter().map(|mark| (mark, role)).collect()
}

fn marks_at(cells: impl IntoIterator<Item = Cell>, digit: Digit) -> impl Iterator<Item = Mark> {
    cells.into_iter().map(move |cell| Mark::new(cell, digit))
}

/// The links along `marks`, strong and weak in turn.
fn alternating(marks: &[Mark], starts_strong: bool) -> impl Iterator<Item = Link> {
    let link = move |(index, ends): (usize, &[Mark])| Link {
        from: ends[0],
        to: ends[1],
        strong: index.is_multiple_of(2) == starts_strong,
    };
    marks.windows(2).enumerate().map(link)
}
