//! Fish of rows against columns, whose fins lie in one box.

use super::Fish;
use crate::engine::board::{Digit, House, HouseKind};
use crate::engine::logic::advanced::AdvancedProof;
use crate::engine::logic::advanced::shortlist::Shortlist;
use crate::engine::logic::bits::{PlaceSet, at_most, bits};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::{CandidateGrid, Technique as T};

/// Finned and sashimi, by the number of lines less two.
const NAMES: [[T; 2]; 3] = [
    [T::FinnedXWing, T::SashimiXWing],
    [T::FinnedSwordfish, T::SashimiSwordfish],
    [T::FinnedJellyfish, T::SashimiJellyfish],
];

pub(in crate::engine::logic::advanced) fn finned<const LINES: usize>(
    state: &CandidateGrid,
    box_size: (usize, usize),
    sink: &mut Sink,
) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    for_each_school(state, box_size, LINES, sink, &mut |school| {
        for fish in school {
            let body = state.cells_with(fish.digit) - fish.fins(state);
            let is_sashimi = fish.bases.iter().any(|&base| (state.house_cells(base) & body).len() < 2);
            let technique = NAMES[LINES - 2][usize::from(is_sashimi)];
            shortlist
                .offer(technique, fish.size(state), fish.removals(state), || AdvancedProof::Fish(vec![fish.clone()]));
        }
    })?;
    shortlist.hand_to(sink)
}

pub(in crate::engine::logic::advanced) fn siamese(
    state: &CandidateGrid,
    box_size: (usize, usize),
    sink: &mut Sink,
) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    let mut pair_up = |school: &[Fish]| {
        for (one, other) in (0..school.len()).flat_map(|at| school[..at].iter().map(move |one| (one, &school[at]))) {
            let (ours, theirs) = (one.removals(state), other.removals(state));
            let own_covers = one.covers.iter().filter(|cover| !other.covers.contains(cover)).count();
            if own_covers == 1 && ours != theirs {
                let twins = || AdvancedProof::Fish(vec![one.clone(), other.clone()]);
                shortlist.offer(T::SiameseFish, one.size(state), [ours, theirs].concat(), twins);
            }
        }
    };
    (2..=4).try_for_each(|lines| for_each_school(state, box_size, lines, sink, &mut pair_up))?;
    shortlist.hand_to(sink)
}

/// Shows `found` the finned fish that remove something, those of the same bases together.
fn for_each_school(
    state: &CandidateGrid,
    (height, width): (usize, usize),
    size: usize,
    sink: &Sink,
    found: &mut dyn FnMut(&[Fish]),
) -> Flow {
    let shape = state.shape();

    for digit in shape.digits() {
        sink.poll()?;
        for (kinds, depth, breadth) in
            [([HouseKind::Row, HouseKind::Column], height, width), ([HouseKind::Column, HouseKind::Row], width, height)]
        {
            let lines = (0..shape.side()).map(|line| state.places(state.house(kinds[0], line), digit)).collect();
            FinnedSearch { state, digit, kinds, depth, breadth, lines, size }.choose_bases(0, 0, 0, found);
        }
    }
    Ok(())
}

/// One digit, with the bases running one way.
struct FinnedSearch<'a> {
    state: &'a CandidateGrid,
    digit: Digit,
    /// Of the bases and of the covers.
    kinds: [HouseKind; 2],
    /// The bases, and the covers, that run through a box.
    depth: usize,
    breadth: usize,
    lines: Vec<PlaceSet>,
    size: usize,
}

impl FinnedSearch<'_> {
    fn choose_bases(&self, from: usize, bases: u32, crossed: PlaceSet, found: &mut dyn FnMut(&[Fish])) {
        if bases.count_ones() as usize == self.size {
            return found(&self.school(bases, crossed));
        }
        for line in (from..self.lines.len()).filter(|&line| self.lines[line] != 0) {
            let crossed = crossed | self.lines[line];
            // The fins' box has a cover through it, so they take up less than its breadth.
            if at_most(crossed, self.size + self.breadth - 1) {
                self.choose_bases(line + 1, bases | 1 << line, crossed, found);
            }
        }
    }

    fn school(&self, bases: u32, crossed: PlaceSet) -> Vec<Fish> {
        let groups = |each: usize| (0..self.lines.len()).step_by(each).map(move |first| ((1u32 << each) - 1) << first);
        let union = |lines: u32| bits(lines).fold(0, |union, line| union | self.lines[line]);
        let mut school = Vec::new();
        for band in groups(self.depth).filter(|band| band & bases != 0) {
            let (elsewhere, prey) = (union(bases & !band), union(band & !bases));
            for stack in
                groups(self.breadth).filter(|&stack| stack & prey != 0 && at_most(crossed & !stack, self.size - 1))
            {
                let optional = crossed & stack & !elsewhere;
                let smaller = |&fins: &u32| Some(fins.wrapping_sub(1) & optional);
                for fins in std::iter::successors(Some(optional), smaller).take_while(|&fins| fins != 0) {
                    let covers = crossed & !fins;
                    let has_body = bits(bases).all(|line| self.lines[line] & covers != 0);
                    if covers.count_ones() as usize == self.size && covers & stack & prey != 0 && has_body {
                        let [bases, covers] = [(0, bases), (1, covers)].map(|(role, lines)| self.houses(role, lines));
                        school.push(Fish { digit: self.digit, bases, covers });
                    }
                }
            }
        }
        school
    }

    fn houses(&self, role: usize, lines: u32) -> Vec<House> {
        bits(lines).map(|line| self.state.house(self.kinds[role], line)).collect()
    }
}
