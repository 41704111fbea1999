//! What a solution must obey: houses, further peers, and a list of constraints.

mod boxes;
mod classic;
pub(crate) mod conditions;
mod constraints;
mod houses;
mod naming;
pub(crate) mod presentation;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use boxes::{BadBoxes, Boxes};
pub(crate) use classic::{Classic, SIDES};
use conditions::{Condition, ConditionWriter};
pub(crate) use constraints::{BadConstraint, Constraint, ConstraintKind, Footprint};
use houses::Plan;
pub(crate) use houses::{House, HouseKind, Houses};
pub(crate) use naming::Variant;
use presentation::Presentation;

use super::{Cell, DigitSet, Shape};

/// A puzzle's rules. It is cheap to clone, and also answers for its [`Houses`] and their [`Shape`].
///
/// Rules that say the same are equal, however they were put together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Rules(Handle);

/// Classic rules are not counted, so threads that copy classic grids share no counter.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Handle {
    Classic(Classic),
    Other(Arc<Parts>),
}

struct Parts {
    /// Borrowed where they are a classic board's.
    houses: Cow<'static, Houses>,
    /// In order, each once.
    constraints: Vec<Constraint>,
    presentation: Option<Presentation>,
    // These follow from the constraints.
    permitted: Box<[DigitSet]>,
    conditions: Vec<Condition>,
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

    /// Rows and columns alone: a Latin square.
    pub(crate) fn without_boxes(shape: &'static Shape) -> Self {
        Self::plain(shape, Boxes::None)
    }

    fn plain(shape: &'static Shape, boxes: Boxes) -> Self {
        Self::new(Plan { shape, boxes, diagonals: [false; 2] }, Vec::new(), None)
    }

    fn new(plan: Plan, mut constraints: Vec<Constraint>, presentation: Option<Presentation>) -> Self {
        let classic = Classic::with_side(plan.shape.side()).filter(|classic| classic.plan == plan);
        // A title alone makes no variant.
        let is_plain = presentation.as_ref().is_none_or(|own| !own.has_unread_rules && own.figures.is_empty());
        if let Some(classic) = classic.filter(|_| constraints.is_empty() && is_plain) {
            return classic.into();
        }
        constraints.sort_unstable();
        constraints.dedup();
        let (extras, permitted, conditions) = ConditionWriter::of(plan.shape, &plan.boxes, &constraints);
        let houses = match classic.filter(|_| extras.houses.is_empty() && extras.peers.is_empty()) {
            Some(classic) => Cow::Borrowed(classic.tables()),
            None => Cow::Owned(Houses::new(plan, &extras)),
        };
        Self(Handle::Other(Arc::new(Parts { houses, constraints, presentation, permitted, conditions })))
    }

    /// These rules, and each digit once on both long diagonals.
    pub(crate) fn and_diagonals(&self) -> Self {
        self.with_diagonals([true; 2])
    }

    /// These rules, with just these diagonals: the one from the top left corner, and the one from the top right.
    pub(crate) fn with_diagonals(&self, diagonals: [bool; 2]) -> Self {
        Self::new(Plan { diagonals, ..self.plan.clone() }, self.constraints().to_vec(), self.presentation().cloned())
    }

    /// These rules and more, which were made for this board. All tables are built anew, so add many at once.
    pub(crate) fn and(&self, more: impl IntoIterator<Item = Constraint>) -> Self {
        self.with_constraints(self.constraints().iter().cloned().chain(more))
    }

    /// The same boxes, diagonals and presentation, with just these constraints.
    pub(crate) fn with_constraints(&self, constraints: impl IntoIterator<Item = Constraint>) -> Self {
        Self::new(self.plan.clone(), constraints.into_iter().collect(), self.presentation().cloned())
    }

    /// These rules, and in each cell only the digits that `marks` gives for it.
    pub(crate) fn and_sukaku(&self, mut marks: impl FnMut(Cell) -> DigitSet) -> Self {
        let (old, others): (Vec<_>, Vec<_>) =
            self.constraints().iter().cloned().partition(|each| each.kind() == ConstraintKind::Sukaku);
        let all = self.digits().bits();
        let bits =
            |cell: Cell| old.iter().fold(marks(cell).bits() & all, |bits, old| bits & old.numbers()[cell.index()]);
        let sets: Vec<u32> = self.cells().map(bits).collect();
        if sets.iter().all(|&set| set == all) {
            return self.clone();
        }
        self.with_constraints(others.into_iter().chain(Constraint::new(self, ConstraintKind::Sukaku, [], sets)))
    }

    /// These rules as a setter published them. Classic ones stay classic, and keep none of it, unless it has figures
    /// or unread rules.
    pub(crate) fn presented(&self, presentation: Presentation) -> Self {
        let presentation = Some(presentation).filter(|own| *own != Presentation::default());
        Self::new(self.plan.clone(), self.constraints().to_vec(), presentation)
    }

    pub(crate) fn as_classic(&self) -> Option<Classic> {
        match self.0 {
            Handle::Classic(classic) => Some(classic),
            Handle::Other(_) => None,
        }
    }

    /// The boxes and diagonals alone.
    pub(crate) fn without_constraints(&self) -> Self {
        self.parts().map_or_else(|| self.clone(), |_| Self::new(self.plan.clone(), Vec::new(), None))
    }

    /// The classic board that these rules come to, once each cell is held to its [`Self::permitted`] digits.
    /// Rules that could not be read are not counted.
    pub(crate) fn classic_but_for_permitted(&self) -> Option<Classic> {
        let is_plain = |parts: &Parts| parts.conditions.is_empty() && matches!(parts.houses, Cow::Borrowed(_));
        Classic::with_side(self.side()).filter(|_| self.parts().is_none_or(is_plain))
    }

    fn parts(&self) -> Option<&Parts> {
        match &self.0 {
            Handle::Classic(_) => None,
            Handle::Other(parts) => Some(parts),
        }
    }

    /// In the order of their kinds.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        self.parts().map_or(&[], |parts| &parts.constraints)
    }

    pub(crate) fn has(&self, kind: ConstraintKind) -> bool {
        self.constraints().binary_search_by_key(&kind, Constraint::kind).is_ok()
    }

    /// All that the constraints ask beyond houses, peers and [`Self::permitted`] digits.
    pub(crate) fn conditions(&self) -> &[Condition] {
        self.parts().map_or(&[], |parts| &parts.conditions)
    }

    pub(crate) fn presentation(&self) -> Option<&Presentation> {
        self.parts()?.presentation.as_ref()
    }

    /// Whether the puzzle may have more rules than these.
    pub(crate) fn has_unread_rules(&self) -> bool {
        self.presentation().is_some_and(|presentation| presentation.has_unread_rules)
    }

    /// The digits that `cell` may take by the rules for that cell alone: a Sukaku's marks, odd and even.
    pub(crate) fn permitted(&self, cell: Cell) -> DigitSet {
        self.parts().map_or_else(|| self.digits(), |parts| parts.permitted[cell.index()])
    }
}

impl From<Classic> for Rules {
    fn from(classic: Classic) -> Self {
        Self(Handle::Classic(classic))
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
            Handle::Classic(classic) => classic,
            Handle::Other(parts) => &parts.houses,
        }
    }
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.houses.plan == other.houses.plan
            && self.constraints == other.constraints
            && self.presentation == other.presentation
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
            Handle::Classic(classic) => classic.fmt(f),
            Handle::Other(parts) => write!(f, "{:?} {:?}", parts.houses.plan, parts.constraints),
        }
    }
}
