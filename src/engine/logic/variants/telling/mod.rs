//! The words and pictures of a variant's steps.

mod areas;
mod clauses;
mod sight;
mod singles;
mod sums;
mod supposition;

pub(crate) use singles::tell_single;

use super::clause::{Basis, Clause};
use super::glance::places_in;
use super::{VariantProof, VariantTables};
use crate::engine::board::{Cell, Constraint, Digit, DigitSet, HouseKind, Mark, Rules};
use crate::engine::logic::messages::{About, ClauseName, ClauseSentence as Say};
use crate::engine::logic::names::sorted;
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, Names, Page, Picture, RingRole, Sentence, Step};
use crate::engine::message::{Argument, Joint};

/// All that it takes to speak of a position's rules.
struct VariantTeller<'a> {
    state: &'a CandidateGrid,
    rules: &'a Rules,
    tables: &'a VariantTables,
    names: &'a Names,
}

impl VariantProof {
    pub(in crate::engine::logic) fn tell(&self, step: &Step, state: &CandidateGrid, names: &Names) -> Telling {
        let teller = VariantTeller::new(state, names).expect("only a variant has such steps");
        let clause = |index: usize| &teller.tables.clauses()[index];
        let mut telling = match self {
            Self::LastCell(index) => teller.last_cell(clause(*index), step.place[0]),
            Self::Narrowing(indexes) => teller.narrowing(&indexes.iter().map(|&at| clause(at)).collect::<Vec<_>>()),
            Self::Required(index, digit) => teller.required(clause(*index), *digit, step),
            Self::SeenPlaces(house, digit) => {
                let places: Vec<Cell> = state.cells_at(*house, state.places(*house, *digit)).collect();
                let cells = names.cells_within(*house, places.iter().copied(), Joint::Or);
                let first = Say::Places { house: names.house(*house), digit: names.digit(*digit), cells };
                let sentences = vec![first.about(&places[..]), teller.seen(&places, &step.remove).whole()];
                let picture = Picture { houses: vec![*house], rings: ringed(&places, *digit), ..Picture::default() };
                Telling { look: names.look(Some(*digit), [*house]), pages: vec![Page { sentences, picture }] }
            }
            Self::Refutations(all) => teller.refutations(all, step),
        };
        if let Some(last) = telling.pages.last_mut() {
            last.sentences.extend(names.conclusion(step));
        }
        telling
    }
}

fn ringed(cells: &[Cell], digit: Digit) -> Vec<(Mark, RingRole)> {
    cells.iter().map(|&cell| (Mark::new(cell, digit), RingRole::Main)).collect()
}

/// Each set of digits among `marks`, with the cells that have just that set.
fn by_digits(marks: &[Mark]) -> Vec<(DigitSet, Vec<Cell>)> {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for own in sorted(marks.iter().copied()).chunk_by(|one, other| one.cell == other.cell) {
        gather(&mut groups, own.iter().map(|mark| mark.digit).collect(), own[0].cell);
    }
    groups
}

/// Adds `item` to the group of `key`. Groups stay in the order in which they were begun.
fn gather<K: PartialEq, T>(groups: &mut Vec<(K, Vec<T>)>, key: K, item: T) {
    match groups.iter_mut().find(|group| group.0 == key) {
        Some(group) => group.1.push(item),
        None => groups.push((key, vec![item])),
    }
}

impl<'a> VariantTeller<'a> {
    fn new(state: &'a CandidateGrid, names: &'a Names) -> Option<Self> {
        Some(Self { state, rules: state.rules(), tables: state.tables().variant.as_ref()?, names })
    }

    fn cells(&self, cells: &[Cell]) -> Argument {
        self.names.cells(cells.iter().copied())
    }

    fn one_of(&self, digits: u32) -> Argument {
        self.names.one_of(DigitSet::from_bits(digits))
    }

    /// "the cage at row 1, column 2". The name of an area brings what follows from it.
    fn name(&self, clause: &Clause) -> Argument {
        match &clause.basis {
            Basis::Constraint(index) => self.constraint_name(&self.rules.constraints()[*index], clause),
            Basis::Total(area) => self.total_name(clause, area),
            Basis::Leftovers(area) => self.leftovers_name(clause, area),
        }
    }

    /// A rule for the whole board is named by the two cells of its clause.
    fn constraint_name(&self, constraint: &Constraint, clause: &Clause) -> Argument {
        let (rules, cells) =
            (self.rules, if constraint.cells().is_empty() { &clause.cells } else { constraint.cells() });
        let [first, last] = [cells.first(), cells.last()].map(|cell| cell.copied().unwrap_or_default());
        let line = match rules.row(first) == rules.row(last) {
            true => rules.house(HouseKind::Row, rules.row(first)),
            false => rules.house(HouseKind::Column, rules.column(first)),
        };
        let (cell, last, line) = (self.names.cell(first), self.names.cell(last), self.names.house(line));
        ClauseName::Constraint { kind: constraint.kind(), cell, last, line, number: constraint.number() }.into()
    }

    /// What the clause asks, and why.
    fn statement(&self, clause: &Clause) -> Vec<Sentence> {
        let constraint = match &clause.basis {
            Basis::Constraint(index) => &self.rules.constraints()[*index],
            Basis::Total(area) => return self.total_statement(clause, area),
            Basis::Leftovers(area) => return self.leftovers_statement(clause, area),
        };
        let [lowest, highest] = [0, self.rules.side() - 1].map(|index| self.names.digit(Digit::from_index(index)));
        let listed = constraint.numbers().iter().filter_map(|&number| Digit::new(u8::try_from(number).ok()?));
        let listed = listed.filter(|digit| digit.index() < self.rules.side());
        let rule = Say::Rule {
            kind: constraint.kind(),
            name: self.name(clause),
            number: constraint.number(),
            lowest,
            highest,
            digits: Argument::list(Joint::And, listed.map(|digit| self.names.digit(digit))),
        };
        [rule.about(&clause.cells[..])].into_iter().chain(self.part_of_line(clause)).collect()
    }

    /// One page that frames the clause. The first hint shows only where it is.
    fn about(&self, clause: &Clause, sentences: Vec<Sentence>, rings: Vec<(Mark, RingRole)>) -> Telling {
        let cells = sorted(clause.cells.iter().copied());
        let (look, houses) = match &clause.basis {
            Basis::Total(area) | Basis::Leftovers(area) => {
                (self.names.look(None, area.houses.iter().copied()), area.houses.clone())
            }
            Basis::Constraint(_) => {
                let picture = Picture { cells: cells.clone(), ..Picture::default() };
                let is_drawn = clause.constraint(self.rules).is_some_and(|own| !own.cells().is_empty());
                let name = if is_drawn { self.name(clause) } else { self.cells(&cells) };
                (Page::new(Say::Look { name }, picture), Vec::new())
            }
        };
        Telling {
            look,
            pages: vec![Page { sentences, picture: Picture { houses, cells, rings, ..Picture::default() } }],
        }
    }

    fn last_cell(&self, clause: &Clause, placed: Mark) -> Telling {
        let mut sentences = self.statement(clause);
        sentences.extend(self.rest(clause));
        let cell = self.names.cell(placed.cell);
        sentences.push(Say::LastCell { cell, digit: self.names.digit(placed.digit) }.about(placed.cell));
        self.about(clause, sentences, Vec::new())
    }

    fn required(&self, clause: &Clause, digit: Digit, step: &Step) -> Telling {
        let places = places_in(self.state, clause, digit);
        let mut sentences = self.statement(clause);
        sentences.extend(self.combinations(clause).into_iter().flat_map(|told| told.0));
        let cells = self.names.any_cell(places.iter().copied());
        sentences.push(Say::Required { digit: self.names.digit(digit), cells }.about(&places[..]));
        sentences.extend(step.place.is_empty().then(|| self.seen(&places, &step.remove).whole()));
        self.about(clause, sentences, ringed(&places, digit))
    }
}
