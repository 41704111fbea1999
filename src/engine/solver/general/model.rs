//! A puzzle's rules in the form that the search reads fastest.

use std::ops::Range;

use super::cells::Cells;
use super::combinations::{BySum, LANES};
use crate::engine::board::conditions::{Condition, Form, Pattern, Relation, bit};
use crate::engine::board::{Cell, ConstraintKind, Rules};

/// A set of houses, a bit for each.
pub(super) type HouseSet = u128;

/// A set of handlers. Where there are more of them than bits, several share one.
pub(super) type HandlerSet = u128;

/// What is read whenever a cell loses a candidate.
#[derive(Clone)]
pub(super) struct Links<const W: usize> {
    /// Its peers, and all other cells that some condition keeps from having its digit.
    pub(super) differs: Cells<W>,
    pub(super) houses: HouseSet,
    /// The first 64 handlers of the kind `Group` that it is in, by their numbers.
    pub(super) groups: u64,
    /// Each other cell of a pair, and the table of what this one leaves it.
    pub(super) arcs: Vec<(usize, usize)>,
    pub(super) handlers: HandlerSet,
}

/// For each set of digits, the digits that go with one of them: a half for the low eight, and one for the high.
pub(super) struct Support([[u16; 256]; 2]);

impl Support {
    fn new(relation: &Relation) -> Self {
        let mut halves = [[0; 256]; 2];
        for (half, rows) in halves.iter_mut().zip(relation.chunks(8)) {
            for (digit, row) in rows.iter().enumerate() {
                let (without, with) = half.split_at_mut(1 << digit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | row);
            }
        }
        Self(halves)
    }

    #[inline(always)]
    pub(super) fn of(&self, set: u32) -> u32 {
        (self.0[0][set as usize & 255] | self.0[1][set as usize >> 8 & 255]).into()
    }
}

/// Cells of a sum that all differ and have the same weight.
pub(super) struct Term {
    pub(super) weight: i32,
    pub(super) cells: Range<usize>,
}

pub(super) enum Duty<'a> {
    /// The cells differ, and their digits are one of the first `count` sets. `number` counts the groups.
    Group {
        number: usize,
        sets: Vec<u16>,
        count: usize,
    },
    Sum {
        terms: Vec<Term>,
        total: i32,
    },
    Pattern {
        pattern: &'a dyn Pattern,
        required: u32,
    },
    /// The first so many cells have the same digits as the others, in some order.
    Same(usize),
}

pub(super) struct Handler<'a> {
    pub(super) cells: Vec<usize>,
    pub(super) duty: Duty<'a>,
}

pub(super) struct Model<'a, const W: usize> {
    pub(super) rules: &'a Rules,
    pub(super) by_sum: &'static BySum,
    pub(super) links: Vec<Links<W>>,
    pub(super) houses: Vec<Cells<W>>,
    pub(super) supports: Vec<Support>,
    relations: Vec<Relation>,
    pub(super) handlers: Vec<Handler<'a>>,
    /// The handler of each group.
    pub(super) groups: Vec<usize>,
}

fn indexes(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

impl<'a, const W: usize> Model<'a, W> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let links = |cell| Links {
            differs: Cells::from_words(rules.peer_bits(cell)),
            houses: 0,
            groups: 0,
            arcs: Vec::new(),
            handlers: 0,
        };
        let links = rules.cells().map(links).collect();
        let by_sum = BySum::of(if rules.conditions().is_empty() { 0 } else { rules.side() });
        let (houses, supports, relations, handlers, groups) = Default::default();
        let mut model = Self { rules, by_sum, links, houses, supports, relations, handlers, groups };
        rules
            .houses()
            .for_each(|house| model.add_house(Cells::of(rules.cells_in(house).iter().map(|cell| cell.index()))));
        // To a player a cage is no house, but one with a cell for each digit works as one.
        let cages = rules
            .constraints()
            .iter()
            .filter(|each| each.kind() == ConstraintKind::Cage && each.cells().len() == rules.side());
        cages.for_each(|cage| model.add_house(Cells::of(indexes(cage.cells()))));
        rules.conditions().iter().for_each(|condition| model.note_differences(condition));
        model.share_differences();
        rules.conditions().iter().for_each(|condition| model.add(condition));
        model
    }

    /// The handler's bit, if no other shares it.
    #[inline(always)]
    pub(super) fn own_bit(&self, handler: usize) -> HandlerSet {
        HandlerSet::from(self.handlers.len() <= HandlerSet::BITS as usize) << (handler % HandlerSet::BITS as usize)
    }

    pub(super) fn add_house(&mut self, cells: Cells<W>) {
        if self.houses.len() < HouseSet::BITS as usize && !self.houses.contains(&cells) {
            cells.for_each(|cell| self.links[cell].houses |= 1 << self.houses.len());
            self.make_differ(cells);
            self.houses.push(cells);
        }
    }

    fn make_differ(&mut self, cells: Cells<W>) {
        cells.for_each(|cell| self.links[cell].differs = self.links[cell].differs | (cells - Cells::of([cell])));
    }

    pub(super) fn all_differ(&self, cells: Cells<W>) -> bool {
        cells.into_iter().all(|cell| cells - self.links[cell].differs == Cells::of([cell]))
    }

    fn note_differences(&mut self, condition: &Condition) {
        let differ = match &condition.form {
            Form::Pair(relation) => {
                relation.iter().zip(1..).all(|(&others, digit)| u32::from(others) & bit(digit) == 0)
            }
            Form::Combination(_) => true,
            Form::Sum { .. } | Form::Pattern(_) => false,
        };
        if differ {
            self.make_differ(Cells::of(condition.cells.iter().map(|cell| cell.index())));
        }
    }

    /// What differs from a cell also differs from its clone.
    fn share_differences(&mut self) {
        for Condition { cells, form, .. } in self.rules.conditions() {
            let Form::Pair(relation) = form else { continue };
            if relation.iter().zip(1..).all(|(&others, digit)| u32::from(others) & !bit(digit) == 0) {
                let twins = Cells::of([cells[0].index(), cells[1].index()]);
                let both = twins.fold(Cells::EMPTY, |both, twin| both | self.links[twin].differs) - twins;
                twins.for_each(|twin| self.links[twin].differs = self.links[twin].differs | both);
                both.for_each(|other| self.links[other].differs = self.links[other].differs | twins);
            }
        }
    }

    fn add(&mut self, condition: &'a Condition) {
        let cells = indexes(&condition.cells);
        match &condition.form {
            Form::Pair(relation) => self.add_pair([cells[0], cells[1]], *relation),
            Form::Pattern(pattern) => {
                self.push(cells, Duty::Pattern { pattern: &**pattern, required: pattern.required() })
            }
            Form::Combination(sets) => self.add_group(cells, sets.iter().map(|&set| set as u16).collect()),
            Form::Sum { weights, total } => {
                self.add_sum(cells.into_iter().zip(weights.iter().copied()).collect(), *total)
            }
        }
    }

    fn add_pair(&mut self, [one, other]: [usize; 2], mut relation: Relation) {
        let side = self.rules.side();
        let differ = self.links[one].differs.contains(other);
        let mut reverse = Relation::default();
        for digit in 0..side {
            relation[digit] &= !(u16::from(differ) << digit);
            (0..side).for_each(|there| reverse[there] |= (relation[digit] >> there & 1) << digit);
        }
        // A dot leaves so few pairs that some digit is often in all of them, which only a group finds out.
        if differ && relation == reverse && relation.iter().all(|row| row.count_ones() <= 2) {
            let pairs = (0..side).flat_map(|digit| (0..digit).map(move |lower| (digit, lower)));
            let pairs = pairs.filter(|&(digit, lower)| relation[digit] >> lower & 1 != 0);
            return self.add_group(vec![one, other], pairs.map(|(digit, lower)| 1 << digit | 1 << lower).collect());
        }
        for (from, to, relation) in [(one, other, relation), (other, one, reverse)] {
            let table = self.relations.iter().position(|known| *known == relation).unwrap_or_else(|| {
                self.relations.push(relation);
                self.supports.push(Support::new(&relation));
                self.supports.len() - 1
            });
            self.links[from].arcs.push((to, table));
        }
    }

    fn add_group(&mut self, mut cells: Vec<usize>, mut sets: Vec<u16>) {
        cells.sort_unstable();
        if cells.len() > self.rules.side() {
            (cells, sets) = (vec![cells[0]], Vec::new());
        } else if cells.len() == self.rules.side() {
            self.add_house(Cells::of(cells.iter().copied()));
        }
        for &known in &self.groups {
            if let Handler { cells: same, duty: Duty::Group { sets: earlier, count, .. } } = &mut self.handlers[known]
                && *same == cells
            {
                earlier.retain(|set| sets.contains(set));
                *count = earlier.len();
                earlier.resize(count.next_multiple_of(LANES), 0);
                return;
            }
        }
        let number = self.groups.len();
        cells.iter().for_each(|&cell| self.links[cell].groups |= 1_u64.checked_shl(number as u32).unwrap_or(0));
        self.groups.push(self.handlers.len());
        let count = sets.len();
        sets.resize(count.next_multiple_of(LANES), 0);
        self.push(cells, Duty::Group { number, sets, count });
    }

    /// `terms` are cells with their weights.
    pub(super) fn add_sum(&mut self, terms: Vec<(usize, i32)>, total: i32) {
        let (mut cells, mut parts) = (Vec::with_capacity(terms.len()), Vec::new());
        for (weight, clique) in self.cliques(&terms) {
            let start = cells.len();
            cells.extend(clique);
            parts.push(Term { weight, cells: start..cells.len() });
        }
        match parts[..] {
            [Term { weight: weight @ (1 | -1), .. }] => {
                let (sets, count) = self.by_sum.between(cells.len(), total * weight, total * weight);
                self.add_group(cells, sets[..count].to_vec());
            }
            _ => self.push(cells, Duty::Sum { terms: parts, total }),
        }
    }

    /// Sorts `terms` into sets of one weight whose cells all differ. The larger those are, the tighter their bounds.
    pub(super) fn cliques(&self, terms: &[(usize, i32)]) -> Vec<(i32, Cells<W>)> {
        let greedy = self.greedy_cliques(terms);
        if greedy.len() <= 2 {
            return greedy;
        }
        // Long diagonals side by side lie best box by box, which taking the largest set first does not find.
        let key = |&(cell, weight): &(usize, i32)| (self.rules.box_of(Cell::new(cell)), weight);
        let mut sorted = terms.to_vec();
        sorted.sort_unstable_by_key(key);
        let chunks = sorted.chunk_by(|one, other| key(one) == key(other));
        let by_box: Vec<_> = chunks.map(|same| (same[0].1, Cells::of(same.iter().map(|term| term.0)))).collect();
        let size = |cliques: &[(i32, Cells<W>)]| cliques.iter().map(|clique| clique.1.len().pow(2)).sum::<u32>();
        if size(&by_box) >= size(&greedy) { by_box } else { greedy }
    }

    fn greedy_cliques(&self, terms: &[(usize, i32)]) -> Vec<(i32, Cells<W>)> {
        let (mut left, mut cliques) = (Cells::of(terms.iter().map(|term| term.0)), Vec::new());
        while let Some(&(_, weight)) = terms.iter().find(|term| left.contains(term.0)) {
            let mut choice = left & Cells::of(terms.iter().filter(|term| term.1 == weight).map(|term| term.0));
            let mut clique = Cells::EMPTY;
            while let Some(cell) = choice.min_by_key(|&cell| (choice - self.links[cell].differs).len()) {
                clique.insert(cell);
                choice = choice & self.links[cell].differs;
                if clique.len() as usize == self.rules.side() {
                    break;
                }
            }
            left = left - clique;
            cliques.push((weight, clique));
        }
        cliques
    }

    pub(super) fn push(&mut self, cells: Vec<usize>, duty: Duty<'a>) {
        let bit = 1 << (self.handlers.len() % HandlerSet::BITS as usize);
        cells.iter().for_each(|&cell| self.links[cell].handlers |= bit);
        self.handlers.push(Handler { cells, duty });
    }
}
