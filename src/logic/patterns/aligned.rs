//! Aligned exclusion: two or three cells must be filled so that the small cells in sight of them all keep a digit.

use super::{Proof, rings};
use crate::board::{Cell, Digit, DigitSet, Mark};
use crate::logic::bits::at_most;
use crate::logic::finder::{Flow, Sink};
use crate::logic::step::Telling;
use crate::logic::words::{capital, count, list, long_list};
use crate::logic::{CellSet, Page, Picture, Role, State, Step, Technique, Words};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aligned {
    cells: Vec<Cell>,
    /// The cells in sight of all of `cells` that have no more marks than those are many.
    watchers: Vec<Cell>,
}

pub(super) fn pairs(state: &State, sink: &mut Sink) -> Flow {
    let small = state.two_mark_cells();
    each_pair(state, small, sink, |cells, watchers, sink| exclude(state, sink, cells, watchers))
}

pub(super) fn triples(state: &State, sink: &mut Sink) -> Flow {
    let is_small = |marks: u32| !at_most(marks, 1) && at_most(marks, 3);
    let small: CellSet = state.empty_cells().iter().filter(|&cell| is_small(state.candidates(cell).bits())).collect();
    // One of the three must be a small cell in sight of another.
    let joins = |cell, one, other| {
        small.contains(cell) && (state.peers(one).contains(cell) || state.peers(other).contains(cell))
    };
    each_pair(state, small, sink, |[low, high], watchers, sink| {
        for third in seeing_two(state, watchers) & small & (state.peers(low) | state.peers(high)) {
            let tried = (third < high && joins(high, low, third)) || (third < low && joins(low, high, third));
            if third != low && third != high && !tried {
                exclude(state, sink, [low, high, third], watchers & state.peers(third))?;
            }
        }
        Ok(())
    })
}

/// Visits the pairs of empty cells that two or more `small` cells watch, with those.
fn each_pair(
    state: &State,
    small: CellSet,
    sink: &mut Sink,
    mut visit: impl FnMut([Cell; 2], CellSet, &mut Sink) -> Flow,
) -> Flow {
    let mut earlier = CellSet::EMPTY;
    for high in state.empty_cells() {
        sink.poll()?;
        let watchers = small & state.peers(high);
        for low in seeing_two(state, watchers) & earlier {
            visit([low, high], watchers & state.peers(low), sink)?;
        }
        earlier.insert(high);
    }
    Ok(())
}

/// The cells in sight of at least two of `cells`.
fn seeing_two(state: &State, cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        twice |= once & state.peers(cell);
        once |= state.peers(cell);
    }
    twice
}

fn exclude<const N: usize>(state: &State, sink: &mut Sink, cells: [Cell; N], watchers: CellSet) -> Flow {
    let marks = cells.map(|cell| state.candidates(cell));
    let reach = marks.iter().fold(DigitSet::EMPTY, |reach, &marks| reach | marks);
    // A watcher with a digit that none of the cells can take is never emptied.
    let mut threats = watchers.iter().map(|cell| state.candidates(cell)).filter(|marks| marks.is_subset(reach));
    let Some(first) = threats.next() else { return Ok(()) };
    let mut packed = [first; 16];
    let count = 1 + packed[1..].iter_mut().zip(threats).map(|(slot, threat)| *slot = threat).count();
    let kept = survivors(state, cells, &packed[..count]);
    if kept == marks {
        return Ok(());
    }
    let mut remove: Vec<Mark> = (0..N).flat_map(|at| state.marks_in([cells[at]], marks[at] - kept[at])).collect();
    remove.sort_unstable();
    let technique = if N == 2 { Technique::AlignedPair } else { Technique::AlignedTriple };
    let proof = Proof::Aligned(Aligned { cells: cells.into(), watchers: watchers.iter().collect() });
    sink.emit(Step::removing(technique, remove, proof.into()))
}

/// The digits that each cell takes in some filling that repeats none in a house and uses up no threat.
fn survivors<const N: usize>(state: &State, cells: [Cell; N], threats: &[DigitSet]) -> [DigitSet; N] {
    let marks = cells.map(|cell| state.candidates(cell));
    let clash = |one: usize, other: usize| {
        DigitSet::from_bits(if state.peers(cells[one]).contains(cells[other]) { u32::MAX } else { 0 })
    };
    let (first_middle, first_last, middle_last) = (clash(0, 1), clash(0, N - 1), clash(1, N - 1));
    let mut kept = [DigitSet::EMPTY; N];
    for first in marks[0].iter().map(DigitSet::only) {
        // A pair is a triple whose middle cell is its first again.
        let middles = if N == 2 { first } else { marks[1] - (first & first_middle) };
        for middle in middles.iter().map(DigitSet::only) {
            let mut last = marks[N - 1] - (first & first_last) - (middle & middle_last);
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
    pub(super) fn tell(&self, step: &Step, state: &State, words: &Words) -> Telling {
        let mut cases: Vec<Page> = step.remove.iter().map(|&mark| self.case(mark, state, words)).collect();
        let used: CellSet = cases.iter().flat_map(|case| &case.picture.rings).map(|ring| ring.0.cell).collect();
        let watchers: Vec<Cell> = self.watchers.iter().copied().filter(|&cell| used.contains(cell)).collect();
        let described = |cells: &[Cell]| {
            let each = |&cell: &Cell| format!("{} ({})", words.cell(cell), words.one_of(state.candidates(cell)));
            long_list(&cells.iter().map(each).collect::<Vec<_>>(), "and")
        };
        let all = if self.cells.len() == 2 { "both".into() } else { format!("all {}", count(self.cells.len())) };
        let mut opening = format!("Take {} together.", described(&self.cells));
        if !watchers.is_empty() {
            let (share, it) = if watchers.len() == 1 { ("shares", "it") } else { ("each share", "each") };
            let watchers = capital(described(&watchers));
            opening += &format!(" {watchers} {share} a line or a box with {all}, so they must leave {it} a digit.");
        }
        cases[0].text.insert_str(0, &format!("{opening} "));
        let look = words.look(None, self.cells.iter().map(|&cell| state.shape().houses_of(cell)[0]));
        Telling { look, pages: cases }
    }

    /// Why no filling has `mark`.
    fn case(&self, mark: Mark, state: &State, words: &Words) -> Page {
        let others: Vec<Cell> = self.cells.iter().copied().filter(|&cell| cell != mark.cell).collect();
        let (mut fillings, repeats) = fillings(state, mark, &others);
        let rings_of_mark = rings([mark], Role::Special);
        let mut picture =
            Picture { cells: self.cells.clone(), rings: rings_of_mark, remove: vec![mark], ..Picture::default() };
        let mut reasons = Vec::new();
        for &watcher in &self.watchers {
            let marks = state.candidates(watcher);
            let empties =
                |filling: &mut Vec<Digit>| marks.is_subset(filling.iter().copied().chain([mark.digit]).collect());
            let spell = |filling: Vec<Digit>| list(filling.into_iter().map(|digit| words.digit(digit)), "and");
            let fatal: Vec<String> = fillings.extract_if(.., empties).map(spell).collect();
            if !fatal.is_empty() {
                let choices = if others.len() == 1 { list(fatal, "or") } else { fatal.join(", or ") };
                reasons.push(format!("Taking {choices} would leave nothing for {}.", words.cell(watcher)));
                picture.rings.extend(rings(state.marks_in([watcher], marks), Role::Main));
            }
        }
        let any = if reasons.is_empty() { "Every" } else { "Any other" };
        reasons.extend(repeats.then(|| format!("{any} choice would repeat a digit in a line or a box.")));
        let (cell, digit) = (words.cell(mark.cell), words.digit(mark.digit));
        let order = if others.len() == 1 { "" } else { ", in that order," };
        let others = list(others.iter().map(|&cell| words.cell(cell)), "and");
        let text = format!(
            "If {cell} were {digit}, what could {others}{order} be? {} Nothing works, so {cell} cannot be {digit}.",
            reasons.join(" ")
        );
        Page { text, picture }
    }
}

/// The ways to fill `others` beside `mark` that repeat no digit in a house, and whether there are ways that do.
fn fillings(state: &State, mark: Mark, others: &[Cell]) -> (Vec<Vec<Digit>>, bool) {
    let (mut ways, mut repeats) = (vec![vec![mark]], false);
    for &cell in others {
        let mut longer = Vec::new();
        for (way, digit) in ways.iter().flat_map(|way| state.candidates(cell).iter().map(move |digit| (way, digit))) {
            if way.iter().any(|taken| taken.digit == digit && state.shape().sees(taken.cell, cell)) {
                repeats = true;
            } else {
                longer.push([&way[..], &[Mark::new(cell, digit)]].concat());
            }
        }
        ways = longer;
    }
    (ways.iter().map(|way| way[1..].iter().map(|taken| taken.digit).collect()).collect(), repeats)
}
