//! What a solution must obey: houses, further peers, and a list of constraints.

mod boxes;
mod classic;
mod constraint;
mod houses;
mod naming;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use boxes::{BadBoxes, Boxes};
pub(crate) use classic::{Classic, SIDES};
pub(crate) use constraint::Constraint;
use houses::Plan;
pub(crate) use houses::{House, HouseKind, Houses};
pub(crate) use naming::Variant;

use super::{Cell, DigitSet, Shape};

/// A puzzle's rules. It is cheap to clone, and also answers for its [`Houses`] and their [`Shape`].
///
/// Rules that say the same are equal, however they were put together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Rules(Kind);

/// Classic rules are not counted, so threads that copy classic grids share no counter.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Classic(Classic),
    Other(Arc<Parts>),
}

struct Parts {
    /// Borrowed where they are a classic board's.
    houses: Cow<'static, Houses>,
    constraints: Vec<Constraint>,
}

impl Rules {
    /// Rows, columns, and boxes of so many rows and columns.
    pub(crate) fn with_boxes(height: usize, width: usize) -> Result<Self, BadBoxes> {
        let shape = height.checked_mul(width).and_then(Shape::of).filter(|_| height.min(width) > 1);
        Ok(Self::plain(shape.ok_or(BadBoxes::Size { height, width })?, Boxes::Oblong { height }))
    }

    /// Rows, columns, and the squarest boxes, wider than high. A prime side has none.
    pub(crate) fn with_usual_boxes(shape: &'static Shape) -> Option<Self> {
        Some(Self::plain(shape, Boxes::usual(shape)?))
    }

    /// Rows, columns and regions. Cells with equal `labels`, row by row, form a region. Regions that are boxes are
    /// no jigsaw.
    pub(crate) fn with_regions<T: PartialEq>(shape: &'static Shape, labels: &[T]) -> Result<Self, BadBoxes> {
        Ok(Self::plain(shape, Boxes::from_labels(shape, labels)?))
    }

    fn plain(shape: &'static Shape, boxes: Boxes) -> Self {
        Self::new(Plan { shape, boxes, diagonals: false, further_peers: Vec::new() }, Vec::new())
    }

    fn new(plan: Plan, constraints: Vec<Constraint>) -> Self {
        let houses = match Classic::with_side(plan.shape.side()).filter(|classic| classic.plan == plan) {
            Some(classic) if constraints.is_empty() => return classic.into(),
            Some(classic) => Cow::Borrowed(classic.tables()),
            None => Cow::Owned(Houses::new(plan)),
        };
        Self(Kind::Other(Arc::new(Parts { houses, constraints })))
    }

    /// These rules, and each digit once on both long diagonals.
    pub(crate) fn and_diagonals(&self) -> Self {
        Self::new(Plan { diagonals: true, ..self.plan.clone() }, self.constraints().to_vec())
    }

    /// These rules, and different digits in each of the `pairs`. No format has such a rule yet.
    #[cfg(test)]
    pub(crate) fn and_peers(&self, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Self {
        let mut plan = self.plan.clone();
        let new = pairs.into_iter().filter(|&[one, other]| one != other && !self.sees(one, other));
        plan.further_peers.extend(new.map(|[one, other]| [one.min(other), one.max(other)]));
        plan.further_peers.sort_unstable();
        plan.further_peers.dedup();
        Self::new(plan, self.constraints().to_vec())
    }

    /// These rules, and in each cell only the digits that `marks` gives for it.
    pub(crate) fn and_sukaku(&self, mut marks: impl FnMut(Cell) -> DigitSet) -> Self {
        let sets: Box<[DigitSet]> = self.cells().map(|cell| marks(cell) & self.permitted(cell)).collect();
        if sets.iter().all(|&set| set == self.digits()) {
            return self.clone();
        }
        let others = self.constraints().iter().filter(|constraint| !matches!(constraint, Constraint::Sukaku(_)));
        Self::new(self.plan.clone(), others.cloned().chain([Constraint::Sukaku(sets)]).collect())
    }

    pub(crate) fn as_classic(&self) -> Option<Classic> {
        match self.0 {
            Kind::Classic(classic) => Some(classic),
            Kind::Other(_) => None,
        }
    }

    /// The same houses and peers, with no constraint.
    pub(crate) fn without_constraints(&self) -> Self {
        if self.constraints().is_empty() { self.clone() } else { Self::new(self.plan.clone(), Vec::new()) }
    }

    pub(crate) fn constraints(&self) -> &[Constraint] {
        match &self.0 {
            Kind::Classic(_) => &[],
            Kind::Other(parts) => &parts.constraints,
        }
    }

    /// The digits that `cell` may take on an empty board.
    pub(crate) fn permitted(&self, cell: Cell) -> DigitSet {
        self.constraints().iter().fold(self.digits(), |digits, constraint| constraint.narrow(cell, digits))
    }
}

impl From<Classic> for Rules {
    fn from(classic: Classic) -> Self {
        Self(Kind::Classic(classic))
    }
}

impl From<&Self> for Rules {
    fn from(rules: &Self) -> Self {
        rules.clone()
    }
}

impl Deref for Rules {
    type Target = Houses;

    fn deref(&self) -> &Houses {
        match &self.0 {
            Kind::Classic(classic) => classic,
            Kind::Other(parts) => &parts.houses,
        }
    }
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.houses.plan == other.houses.plan && self.constraints == other.constraints
    }
}

impl Eq for Parts {}

impl Hash for Parts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.houses.plan, &self.constraints).hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Classic(classic) => classic.fmt(f),
            Kind::Other(parts) => write!(f, "{:?} {:?}", parts.houses.plan, parts.constraints),
        }
    }
}
