//! The terms that a technique's chains may pass through, and the links between them.

use std::collections::HashMap;

use crate::engine::board::{Cell, Digit, DigitSet, House, HouseKind, Mark};
use crate::engine::logic::chains::proof::{Bond, Term, Unit};
use crate::engine::logic::{CandidateGrid, CellSet, Technique};
use crate::engine::solver::{Cancel, Cancelled};

/// "One of `cells` has `digit`", with its links.
pub(super) struct Vertex {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
    /// The cell, if there is just one.
    pub(super) only: Option<Cell>,
    /// The other cells that lose the digit if this is true.
    pub(super) sees: CellSet,
    pub(super) strong: Vec<Edge>,
    pub(super) weak: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: usize,
    pub(super) bond: usize,
    /// It has what the technique is named for: a group, or an almost locked set.
    pub(super) special: bool,
}

pub(super) struct TermGraph<'a> {
    state: &'a CandidateGrid,
    pub(super) vertices: Vec<Vertex>,
    pub(super) bonds: Vec<Bond>,
    index: HashMap<(Digit, CellSet), usize>,
}

impl<'a> TermGraph<'a> {
    pub(super) fn new(state: &'a CandidateGrid, technique: Technique, cancel: &Cancel) -> Result<Self, Cancelled> {
        use Technique::{AlsAic, GroupedAic, XChain, XCycle, XyChain, YCycle};
        let mut graph = Self { state, vertices: Vec::new(), bonds: Vec::new(), index: HashMap::new() };
        let (one_digit, cells_alone) = (matches!(technique, XCycle | XChain), matches!(technique, YCycle | XyChain));
        if !one_digit {
            state.bivalue_cells().iter().for_each(|cell| graph.link_cell(cell));
        }
        // Lines first: where a box says the same, the line is easier to see.
        for house in state.houses().rev().filter(|_| !cells_alone) {
            cancel.poll()?;
            for digit in state.shape().digits() {
                if let Some(pair) = state.strong_link(house, digit) {
                    graph.link(
                        pair.map(|cell| (digit, CellSet::only(cell))),
                        Bond::Unit(Unit::House(house, digit)),
                        false,
                    );
                } else if matches!(technique, GroupedAic | AlsAic) {
                    graph.link_groups(house, digit, technique == GroupedAic);
                }
            }
            if technique == AlsAic {
                let cells: Vec<Cell> = (state.house_cells(house) & state.empty_cells()).iter().collect();
                graph.link_sets(house, &cells, &mut Vec::new(), DigitSet::EMPTY);
            }
        }
        graph.link_rivals(!one_digit && !cells_alone, cancel)?;
        Ok(graph)
    }

    fn link_cell(&mut self, cell: Cell) {
        let mut digits = self.state.candidates(cell).iter().map(|digit| (digit, CellSet::only(cell)));
        if let (Some(one), Some(other)) = (digits.next(), digits.next()) {
            self.link([one, other], Bond::Unit(Unit::Cell(cell)), false);
        }
    }

    /// Links the two parts of a digit's places, where each lies in one crossing of a box and a line.
    fn link_groups(&mut self, house: House, digit: Digit, special: bool) {
        let state = self.state;
        let places = state.house_cells(house) & state.cells_with(digit);
        let crossing = |cell| {
            let (square, lines) = state.houses_of(cell).split_at(1);
            if square == [house] { lines } else { square }
        };
        let mut parts: Vec<CellSet> = Vec::new();
        for part in places.iter().flat_map(crossing).map(|&other| places & state.house_cells(other)) {
            if part != places && !parts.contains(&part) {
                parts.push(part);
            }
        }
        let mut splits: Vec<[CellSet; 2]> = Vec::new();
        for &part in &parts {
            let rest = places - part;
            if parts.iter().any(|&other| rest.is_subset(other)) && !splits.contains(&[rest, part]) {
                splits.push([part, rest]);
            }
        }
        for split in splits {
            self.link(split.map(|cells| (digit, cells)), Bond::Unit(Unit::House(house, digit)), special);
        }
    }

    /// Links the digits of each almost locked set that is `chosen` and some of `rest`.
    fn link_sets(&mut self, house: House, rest: &[Cell], chosen: &mut Vec<Cell>, digits: DigitSet) {
        let shape = self.state.shape();
        let most_cells = if shape.side() <= 9 { 7 } else { 3 };
        if digits.len() > most_cells + 1 {
            return;
        }
        if chosen.len() >= 2 && digits.len() == chosen.len() + 1 {
            let cells: CellSet = chosen.iter().copied().collect();
            let in_one_box = cells.is_subset(self.state.house_cells(self.state.box_of(chosen[0])));
            if self.state.kind(house) == HouseKind::Box || !in_one_box {
                let terms: Vec<_> =
                    digits.iter().map(|it| self.vertex(it, cells & self.state.cells_with(it))).collect();
                self.join(&terms, Bond::AlmostLocked(chosen.clone()), true);
                self.link_bent_sets(house, chosen, &terms);
            }
        }
        for (index, &cell) in rest.iter().enumerate().take(if chosen.len() < most_cells { rest.len() } else { 0 }) {
            chosen.push(cell);
            self.link_sets(house, &rest[index + 1..], chosen, digits | self.state.candidates(cell));
            chosen.pop();
        }
    }

    /// A set that loses a digit uses all its others. That may leave a cell outside its house one candidate of several.
    fn link_bent_sets(&mut self, house: House, set: &[Cell], terms: &[usize]) {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &term in terms {
            twice |= once & self.vertices[term].sees;
            once |= self.vertices[term].sees;
        }
        for cell in twice - self.state.house_cells(house) {
            let (taking, others): (Vec<usize>, Vec<usize>) =
                terms.iter().partition(|&&term| self.vertices[term].sees.contains(cell));
            let digits = |terms: &[usize]| terms.iter().map(|&term| self.vertices[term].digit).collect::<DigitSet>();
            let last = (self.state.candidates(cell) - digits(&taking)).single();
            if let Some(last) = last.filter(|&last| !digits(&others).contains(last)) {
                let end = self.vertex(last, CellSet::only(cell));
                for start in others {
                    self.join(&[start, end], Bond::AlmostLocked([set, &[cell]].concat()), true);
                }
            }
        }
    }

    fn link(&mut self, terms: [(Digit, CellSet); 2], bond: Bond, special: bool) {
        let terms = terms.map(|(digit, cells)| self.vertex(digit, cells));
        self.join(&terms, bond, special);
    }

    /// At most one of `terms` is false.
    fn join(&mut self, terms: &[usize], bond: Bond, special: bool) {
        for &from in terms {
            let edges = terms.iter().filter(|&&to| to != from).map(|&to| Edge { to, bond: self.bonds.len(), special });
            self.vertices[from].strong.extend(edges);
        }
        self.bonds.push(bond);
    }

    fn vertex(&mut self, digit: Digit, cells: CellSet) -> usize {
        *self.index.entry((digit, cells)).or_insert_with(|| {
            let sees = self.state.seeing_all(cells) & self.state.cells_with(digit);
            let only = cells.first().filter(|_| cells.len() == 1);
            self.vertices.push(Vertex { digit, cells, only, sees, strong: Vec::new(), weak: Vec::new() });
            self.vertices.len() - 1
        })
    }

    fn link_rivals(&mut self, within_cells: bool, cancel: &Cancel) -> Result<(), Cancelled> {
        let side = self.state.shape().side();
        let seat = |cell: Cell, digit: Digit| cell.index() * side + digit.index();
        let mut starting_at = vec![Vec::new(); side * self.state.shape().cell_count()];
        for (index, vertex) in self.vertices.iter().enumerate() {
            vertex.cells.first().into_iter().for_each(|cell| starting_at[seat(cell, vertex.digit)].push(index));
        }
        for index in 0..self.vertices.len() {
            cancel.poll()?;
            let Vertex { digit, only, sees, .. } = self.vertices[index];
            let mut weak = Vec::new();
            if let Some(cell) = only.filter(|_| within_cells) {
                let mates = self.state.candidates(cell).iter().flat_map(|other| &starting_at[seat(cell, other)]);
                weak.extend(mates.filter(|&&other| other != index && self.vertices[other].only.is_some()));
            }
            let near = sees.iter().flat_map(|cell| &starting_at[seat(cell, digit)]);
            weak.extend(near.filter(|&&other| self.vertices[other].cells.is_subset(sees)));
            self.vertices[index].weak = weak;
        }
        Ok(())
    }

    /// Adds the candidates that are false whichever of two terms is true.
    pub(super) fn ruled_out_by_both(&self, one: usize, other: usize, candidates: &mut Vec<Mark>) {
        let (one, other) = (&self.vertices[one], &self.vertices[other]);
        if one.digit == other.digit {
            candidates.extend((one.sees & other.sees).iter().map(|cell| Mark::new(cell, one.digit)));
        } else if let Some(cell) = one.only.filter(|_| one.only == other.only) {
            let pair = DigitSet::only(one.digit) | DigitSet::only(other.digit);
            candidates.extend((self.state.candidates(cell) - pair).iter().map(|digit| Mark::new(cell, digit)));
        } else {
            for (own, seer) in [(one, other), (other, one)] {
                candidates
                    .extend(own.only.filter(|&cell| seer.sees.contains(cell)).map(|cell| Mark::new(cell, seer.digit)));
            }
        }
    }

    pub(super) fn term(&self, vertex: usize) -> Term {
        Term { digit: self.vertices[vertex].digit, cells: self.vertices[vertex].cells.iter().collect() }
    }
}
