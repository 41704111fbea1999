//! Aligned exclusion: two or three cells must be filled so that the small cells in sight of them all keep a digit.

use super::{PatternProof, rings};
use crate::engine::board::{Cell, Digit, DigitSet, Mark};
use crate::engine::logic::bits::{DigitTally, at_most};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::messages::{About, AlignedSentence as Say};
use crate::engine::logic::names::joined_each;
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, CellSet, Names, Page, Picture, RingRole, Step, Technique};
use crate::engine::message::{Argument, Joint};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aligned {
    cells: Vec<Cell>,
    /// The cells in sight of all of `cells` that have no more candidates than those are many.
    watchers: Vec<Cell>,
}

pub(super) fn pairs(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let mut near = Neighbourhood::new(state, 2);
    for high in state.empty_cells() {
        sink.poll()?;
        near.move_to(high);
        for &(low, watching) in near.partners.iter().take_while(|partner| partner.0 < high) {
            near.exclude(sink, [low, high], watching)?;
        }
    }
    Ok(())
}

pub(super) fn triples(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let mut near = Neighbourhood::new(state, 3);
    let mut thirds = Vec::new();
    for high in state.empty_cells() {
        sink.poll()?;
        near.move_to(high);
        for &(low, watching) in near.partners.iter().take_while(|partner| partner.0 < high) {
            // One of the three must be a small cell in sight of another. Each triple is tried once.
            let joins =
                |cell, one, other| near.small.contains(cell) & (state.sees(cell, one) | state.sees(cell, other));
            sift(&mut thirds, near.partners.iter().copied(), |(third, also)| {
                (third != low) & is_several(watching & also)
            });
            for &(third, also) in &thirds {
                let tried = ((third < high) & joins(high, low, third)) | ((third < low) & joins(low, high, third));
                if joins(third, low, high) & !tried {
                    near.exclude(sink, [low, high, third], watching & also)?;
                }
            }
        }
    }
    Ok(())
}

/// Filters without branching, as the test is too erratic to predict.
fn sift<T: Copy + Default>(kept: &mut Vec<T>, items: impl ExactSizeIterator<Item = T>, test: impl Fn(T) -> bool) {
    kept.resize(items.len(), T::default());
    let count = items.fold(0, |count, item| {
        kept[count] = item;
        count + usize::from(test(item))
    });
    kept.truncate(count);
}

/// Some of a neighbourhood's watchers, by their numbers. Only a large variant can have more than 64, and those go
/// unused.
type Watching = u64;

fn is_several(watching: Watching) -> bool {
    watching & watching.wrapping_sub(1) != 0
}

/// The board as one cell sees it.
struct Neighbourhood<'a> {
    state: &'a CandidateGrid,
    /// The cells with few enough candidates to be watchers.
    small: CellSet,
    empty: Vec<Cell>,
    /// The small cells among its peers, with their candidates.
    watchers: Vec<(Cell, DigitSet)>,
    /// The other empty cells that two or more of the watchers see.
    partners: Vec<(Cell, Watching)>,
    by_cell: Vec<Watching>,
}

impl<'a> Neighbourhood<'a> {
    fn new(state: &'a CandidateGrid, most_candidates: usize) -> Self {
        let empty: Vec<Cell> = state.empty_cells().iter().collect();
        let small = empty
            .iter()
            .copied()
            .filter(|&cell| (2..=most_candidates).contains(&state.candidates(cell).len()))
            .collect();
        let by_cell = vec![0; state.shape().cell_count()];
        Self { state, small, empty, watchers: Vec::new(), partners: Vec::new(), by_cell }
    }

    fn move_to(&mut self, cell: Cell) {
        let state = self.state;
        self.watchers.clear();
        self.watchers.extend(
            (self.small & state.peers(cell))
                .iter()
                .take(Watching::BITS as usize)
                .map(|peer| (peer, state.candidates(peer))),
        );
        if self.watchers.len() < 2 {
            return self.partners.clear();
        }
        self.by_cell.fill(0);
        for (number, watcher) in self.watchers.iter().enumerate() {
            for seen in state.peers(watcher.0) & state.empty_cells() {
                self.by_cell[seen.index()] |= 1 << number;
            }
        }
        self.by_cell[cell.index()] = 0;
        let others = self.empty.iter().map(|&other| (other, self.by_cell[other.index()]));
        sift(&mut self.partners, others, |(_, watching)| is_several(watching));
    }

    fn among(&self, watching: Watching) -> impl Iterator<Item = (Cell, DigitSet)> + Clone {
        let rests = std::iter::successors(Some(watching), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| self.watchers[rest.trailing_zeros() as usize])
    }

    fn exclude<const N: usize>(&self, sink: &mut Sink, cells: [Cell; N], watching: Watching) -> Flow {
        let state = self.state;
        let candidates = cells.map(|cell| state.candidates(cell));
        let mut shared = DigitTally::default();
        candidates.iter().for_each(|&candidates| shared.add(candidates));
        let reach = shared.lone() | shared.repeated();
        // A watcher with a digit that none of the cells can take is never emptied.
        let (mut threats, mut count) = ([DigitSet::EMPTY; 16], 0);
        for (_, threat) in self.among(watching).take(threats.len()) {
            threats[count] = threat;
            count += usize::from(threat.is_subset(reach));
        }
        // Two cells that each have a digit that troubles nobody leave nothing to find.
        let trouble = threats[..count].iter().fold(shared.repeated(), |trouble, &threat| trouble | threat);
        if (count == 0) | (candidates.iter().filter(|candidates| !candidates.is_subset(trouble)).count() >= 2) {
            return Ok(());
        }
        let kept = survivors(state, cells, &threats[..count]);
        if kept == candidates {
            return Ok(());
        }
        let mut remove: Vec<Mark> =
            (0..N).flat_map(|at| state.candidates_in([cells[at]], candidates[at] - kept[at])).collect();
        remove.sort_unstable();
        let technique = if N == 2 { Technique::AlignedPair } else { Technique::AlignedTriple };
        let aligned =
            Aligned { cells: cells.into(), watchers: self.among(watching).map(|watcher| watcher.0).collect() };
        sink.emit(Step::removing(technique, remove, PatternProof::Aligned(aligned).into()))
    }
}

/// The digits that each cell takes in some filling that repeats none in a house and uses up no threat.
fn survivors<const N: usize>(state: &CandidateGrid, cells: [Cell; N], threats: &[DigitSet]) -> [DigitSet; N] {
    let candidates = cells.map(|cell| state.candidates(cell));
    let clash =
        |one: usize, other: usize| DigitSet::from_bits(if state.sees(cells[one], cells[other]) { u32::MAX } else { 0 });
    let (first_middle, first_last, middle_last) = (clash(0, 1), clash(0, N - 1), clash(1, N - 1));
    let mut kept = [DigitSet::EMPTY; N];
    for first in candidates[0].iter().map(DigitSet::only) {
        // A pair is a triple whose middle cell is its first again.
        let middles = if N == 2 { first } else { candidates[1] - (first & first_middle) };
        for middle in middles.iter().map(DigitSet::only) {
            let mut last = candidates[N - 1] - (first & first_last) - (middle & middle_last);
            for left in threats.iter().map(|&threat| (threat - first - middle).bits()) {
                let barred = if left == 0 { u32::MAX } else { left * u32::from(at_most(left, 1)) };
                last -= DigitSet::from_bits(barred);
            }
            if !last.is_empty() {
                kept[0] |= first;
                kept[N - 2] |= middle;
                kept[N - 1] |= last;
            }
        }
    }
    kept
}

impl Aligned {
    pub(super) fn tell(&self, step: &Step, state: &CandidateGrid, names: &Names) -> Telling {
        let mut cases: Vec<Page> = step.remove.iter().map(|&candidate| self.case(candidate, state, names)).collect();
        let used: CellSet = cases.iter().flat_map(|case| &case.picture.rings).map(|ring| ring.0.cell).collect();
        let watchers: Vec<Cell> = self.watchers.iter().copied().filter(|&cell| used.contains(cell)).collect();
        let described = |cells: &[Cell]| {
            let each =
                |&cell: &Cell| Say::Cell { cell: names.cell(cell), digits: names.one_of(state.candidates(cell)) };
            Argument::list(Joint::LongAnd, cells.iter().map(each))
        };
        let mut opening = vec![Say::Take { cells: described(&self.cells) }.about(&self.cells[..])];
        if !watchers.is_empty() {
            let (cell_count, cells, count) = (watchers.len(), described(&watchers), self.cells.len());
            opening.push(Say::Watchers { cell_count, cells, board: names.board(), count }.about(&watchers[..]));
        }
        cases[0].sentences.splice(..0, opening);
        Telling { look: names.look(None, self.cells.iter().map(|&cell| state.box_of(cell))), pages: cases }
    }

    /// Why no filling has `candidate`.
    fn case(&self, candidate: Mark, state: &CandidateGrid, names: &Names) -> Page {
        let others: Vec<Cell> = self.cells.iter().copied().filter(|&cell| cell != candidate.cell).collect();
        let (mut fillings, repeats) = fillings(state, candidate, &others);
        let ringed = rings([candidate], RingRole::Special);
        let mut picture =
            Picture { cells: self.cells.clone(), rings: ringed, remove: vec![candidate], ..Picture::default() };
        let (digit, count) = (names.digit(candidate.digit), others.len());
        let cells = Argument::list(Joint::And, others.iter().map(|&cell| names.cell(cell)));
        let mut sentences =
            vec![Say::Case { count, cell: names.cell(candidate.cell), digit, cells }.about(&self.cells[..])];
        for &watcher in &self.watchers {
            let candidates = state.candidates(watcher);
            let empties = |filling: &mut Vec<Digit>| {
                candidates.is_subset(filling.iter().copied().chain([candidate.digit]).collect())
            };
            let spell = |filling: Vec<Digit>| Argument::list(Joint::And, filling.iter().map(|&it| names.digit(it)));
            let fatal: Vec<Argument> = fillings.extract_if(.., empties).map(spell).collect();
            if !fatal.is_empty() {
                let choices =
                    if count == 1 { Argument::list(Joint::Or, fatal) } else { joined_each(Joint::LongOr, fatal) };
                sentences.push(Say::Empties { choices, cell: names.cell(watcher) }.about(watcher));
                picture.rings.extend(rings(state.candidates_in([watcher], candidates), RingRole::Main));
            }
        }
        if repeats {
            let board = names.board();
            let repeat = if sentences.len() == 1 { Say::AllRepeat { board } } else { Say::RestRepeat { board } };
            sentences.push(repeat.about(&self.cells[..]));
        }
        sentences.push(Say::Nothing { cell: names.cell(candidate.cell), digit }.about(candidate.cell));
        Page { sentences, picture }
    }
}

/// The ways to fill `others` beside `candidate` that repeat no digit in a house, and whether there are ways that do.
fn fillings(state: &CandidateGrid, candidate: Mark, others: &[Cell]) -> (Vec<Vec<Digit>>, bool) {
    let (mut ways, mut repeats) = (vec![vec![candidate]], false);
    for &cell in others {
        let mut longer = Vec::new();
        for (way, digit) in ways.iter().flat_map(|way| state.candidates(cell).iter().map(move |digit| (way, digit))) {
            if way.iter().any(|taken| taken.digit == digit && state.sees(taken.cell, cell)) {
                repeats = true;
            } else {
                longer.push([&way[..], &[Mark::new(cell, digit)]].concat());
            }
        }
        ways = longer;
    }
    (ways.iter().map(|way| way[1..].iter().map(|taken| taken.digit).collect()).collect(), repeats)
}
