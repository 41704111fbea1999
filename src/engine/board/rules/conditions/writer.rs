//! Where constraints write down what they ask for.

use super::ends::Ends;
use super::{Condition, Form, Pattern, Relation};
use crate::engine::board::rules::boxes::Boxes;
use crate::engine::board::rules::houses::Extras;
use crate::engine::board::{Cell, Constraint, ConstraintKind, DigitSet, HouseKind, Shape};

pub(in crate::engine::board::rules) struct ConditionWriter<'a> {
    pub(in crate::engine::board::rules) shape: &'static Shape,
    boxes: &'a Boxes,
    constraints: &'a [Constraint],
    /// The constraint that is being written down.
    source: usize,
    extras: Extras,
    permitted: Box<[DigitSet]>,
    conditions: Vec<Condition>,
}

impl<'a> ConditionWriter<'a> {
    /// The further houses and peers, each cell's permitted digits, and all other conditions.
    pub(in crate::engine::board::rules) fn of(
        shape: &'static Shape,
        boxes: &'a Boxes,
        constraints: &'a [Constraint],
    ) -> (Extras, Box<[DigitSet]>, Vec<Condition>) {
        let permitted = vec![shape.digits(); shape.cell_count()].into();
        let mut writer =
            Self { shape, boxes, constraints, source: 0, extras: Extras::default(), permitted, conditions: Vec::new() };
        for (source, constraint) in constraints.iter().enumerate() {
            writer.source = source;
            constraint.state(&mut writer);
        }
        (writer.extras, writer.permitted, writer.conditions)
    }

    pub(crate) fn all(&self, kind: ConstraintKind) -> impl Iterator<Item = &'a Constraint> + use<'a> {
        self.constraints.iter().filter(move |constraint| constraint.kind() == kind)
    }

    /// The cells of each box or outlined region, in reading order.
    pub(crate) fn boxes(&self) -> Vec<Vec<Cell>> {
        if *self.boxes == Boxes::None {
            return self.all(ConstraintKind::Region).map(|region| region.cells().to_vec()).collect();
        }
        let mut boxes = vec![Vec::new(); self.shape.side()];
        self.shape.cells().for_each(|cell| boxes[self.boxes.of(self.shape, cell)].push(cell));
        boxes
    }

    /// Each two cells side by side that no constraint of these `kinds` joins.
    pub(crate) fn edges_without(&self, kinds: &[ConstraintKind]) -> Vec<[Cell; 2]> {
        let joined: Vec<&[Cell]> = kinds.iter().flat_map(|&kind| self.all(kind)).map(Constraint::cells).collect();
        let after =
            |cell| self.shape.neighbours(cell).filter(move |&other| other > cell).map(move |other| [cell, other]);
        self.shape.cells().flat_map(after).filter(|edge| !joined.contains(&&edge[..])).collect()
    }

    fn digits(&self) -> impl Iterator<Item = u32> + use<> {
        1..self.shape.side() as u32 + 1
    }

    fn digits_that(&self, holds: impl Fn(u32) -> bool) -> u32 {
        self.digits().fold(0, |set, digit| set | u32::from(holds(digit)) << (digit - 1))
    }

    fn push(&mut self, cells: &[Cell], form: Form) {
        self.conditions.push(Condition { source: self.source, cells: cells.into(), form });
    }

    pub(crate) fn only(&mut self, cell: Cell, holds: impl Fn(u32) -> bool) {
        self.permitted[cell.index()] &= DigitSet::from_bits(self.digits_that(holds));
    }

    /// The cells all differ.
    pub(crate) fn peers(&mut self, cells: &[Cell]) {
        self.extras.peers.push(cells.to_vec());
    }

    /// The cells all differ, and are a house if there is one for each digit.
    pub(crate) fn house(&mut self, kind: HouseKind, cells: &[Cell]) {
        match cells.len() == self.shape.side() && self.extras.houses.len() < Extras::MOST_HOUSES {
            true => self.extras.houses.push((kind, cells.to_vec())),
            false => self.peers(cells),
        }
    }

    pub(crate) fn pairs(&mut self, pairs: impl IntoIterator<Item = [Cell; 2]>, holds: impl Fn(u32, u32) -> bool) {
        let mut relation = Relation::default();
        for digit in self.digits() {
            relation[digit as usize - 1] = self.digits_that(|other| holds(digit, other)) as u16;
        }
        for cells @ [one, other] in pairs {
            match one == other {
                true => self.only(one, |digit| holds(digit, digit)),
                false => self.push(&cells, Form::Pair(relation)),
            }
        }
    }

    /// The digits of `plus`, less those of `minus`, make `total`.
    pub(crate) fn sum(&mut self, plus: &[Cell], minus: &[Cell], total: u32) {
        let terms = plus.iter().map(|&cell| (cell, 1)).chain(minus.iter().map(|&cell| (cell, -1)));
        self.weighted_sum(terms, total as i32);
    }

    /// A cell may stand in several `terms`.
    pub(crate) fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut terms: Vec<(Cell, i32)> = terms.into_iter().collect();
        terms.sort_unstable();
        let merged = terms
            .chunk_by(|one, other| one.0 == other.0)
            .map(|same| (same[0].0, same.iter().map(|term| term.1).sum::<i32>()));
        let (cells, weights): (Vec<Cell>, Vec<i32>) = merged.filter(|&(_, weight)| weight != 0).unzip();
        match cells.is_empty() {
            true => self.only(Cell::default(), |_| total == 0),
            false => self.push(&cells, Form::Sum { weights: weights.into(), total }),
        }
    }

    /// The cells all differ, and their digits are a set that `holds`.
    pub(crate) fn combination(&mut self, cells: &[Cell], holds: impl Fn(u32) -> bool) {
        let sets =
            (1..=self.shape.digits().bits()).filter(|&set| holds(set) && set.count_ones() as usize == cells.len());
        self.push(cells, Form::Combination(sets.collect()));
    }

    /// `inner` gives the digits for the other cells by the lower and the higher end, if those go together.
    pub(crate) fn ends(&mut self, ends: [Cell; 2], cells: &[Cell], inner: impl Fn(u32, u32) -> Option<u32>) {
        let mut table = Box::new([[None; 16]; 16]);
        for (one, other) in self.digits().flat_map(|one| self.digits().map(move |other| (one, other))) {
            table[one as usize - 1][other as usize - 1] = inner(one.min(other), one.max(other));
        }
        self.pattern(&[&ends, cells].concat(), Ends { inner: table });
    }

    pub(crate) fn pattern(&mut self, cells: &[Cell], pattern: impl Pattern + 'static) {
        self.push(cells, Form::Pattern(Box::new(pattern)));
    }
}
