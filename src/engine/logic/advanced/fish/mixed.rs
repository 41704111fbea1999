//! Franken and mutant fish.
//!
//! A fish can only remove a candidate that no layout of the digit uses, and those are few. With such a candidate taken
//! as true, the search looks for bases that no longer overlap and whose candidates fit into one cover fewer. The last
//! cover is a house of the candidate itself.

use super::Fish;
use crate::engine::board::HouseKind::{self, Box, Column, Diagonal, Row};
use crate::engine::logic::advanced::AdvancedProof;
use crate::engine::logic::advanced::plane::{Plane, Spots, each};
use crate::engine::logic::advanced::shortlist::Shortlist;
use crate::engine::logic::finder::{Flow, Goal, Sink};
use crate::engine::logic::{CandidateGrid, Technique};

const MOST_BASES: usize = 6;
/// The choices of houses that one search may try: for the Tutor, and for a list of all steps.
const EFFORT: [usize; 2] = [400_000, 20_000_000];

/// The kinds of house that the bases and the covers may be.
type Build = [&'static [HouseKind]; 2];

const PLAIN: [Build; 2] = [[&[Row], &[Column]], [&[Column], &[Row]]];
const FRANKEN: [Build; 2] = [[&[Row, Box], &[Column, Box]], [&[Column, Box], &[Row, Box]]];
const MUTANT: [Build; 1] = [[&[Box, Row, Column, Diagonal]; 2]];

pub(in crate::engine::logic::advanced) fn franken(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    find(state, sink, Technique::FrankenFish, &FRANKEN, &PLAIN)
}

pub(in crate::engine::logic::advanced) fn mutant(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    find(state, sink, Technique::MutantFish, &MUTANT, &FRANKEN)
}

/// For each candidate, the smallest fish against it that has one of `builds` and none of the `simpler`.
fn find(state: &CandidateGrid, sink: &mut Sink, technique: Technique, builds: &[Build], simpler: &[Build]) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    let mut effort = EFFORT[usize::from(sink.goal() == Goal::All)];
    let planes: Vec<Plane> = state.shape().digits().iter().filter_map(|digit| Plane::new(state, digit)).collect();
    let mut prey: Vec<_> =
        planes.iter().flat_map(|plane| each(plane.unusable()).map(move |spot| (plane, spot))).collect();
    for size in 2..=MOST_BASES {
        for (plane, spot) in std::mem::take(&mut prey) {
            sink.poll()?;
            let mut caught = Vec::new();
            for &build in builds.iter().filter(|_| shortlist.admits(size * 100)) {
                let (bases, covers) = (Vec::new(), Vec::new());
                let open = plane.all() & !plane.reach[spot];
                let mut search = MixedSearch { plane, spot, open, size, build, simpler, bases, covers, effort, caught };
                search.choose_bases(0, 0);
                (effort, caught) = (search.effort, search.caught);
            }
            match caught.into_iter().min_by_key(|fish| fish.size(state)) {
                Some(fish) => shortlist
                    .offer(technique, fish.size(state), fish.removals(state), || AdvancedProof::Fish(vec![fish])),
                None => prey.push((plane, spot)),
            }
        }
    }
    shortlist.hand_to(sink)
}

struct MixedSearch<'a> {
    plane: &'a Plane,
    /// The candidate to remove, and those that it leaves standing.
    spot: usize,
    open: Spots,
    size: usize,
    build: Build,
    simpler: &'a [Build],
    /// Indexes into the plane's houses.
    bases: Vec<usize>,
    covers: Vec<usize>,
    effort: usize,
    caught: Vec<Fish>,
}

impl MixedSearch<'_> {
    fn spend(&mut self) -> bool {
        self.effort = self.effort.saturating_sub(1);
        self.effort > 0
    }

    fn choose_bases(&mut self, from: usize, body: Spots) {
        if !self.spend() || self.apart(body) >= self.size {
            return;
        }
        if self.bases.len() == self.size {
            return self.choose_covers(body);
        }
        for (at, need) in self.plane.houses.iter().enumerate().skip(from) {
            let spots = need.spots & self.open;
            if spots != 0 && spots & body == 0 && self.build[0].contains(&need.kind) {
                self.bases.push(at);
                self.choose_bases(at + 1, body | spots);
                self.bases.pop();
            }
        }
    }

    fn choose_covers(&mut self, bare: Spots) {
        if !self.spend() || self.covers.len() + self.apart(bare) >= self.size {
            return;
        }
        let is_last = bare == 0;
        for &at in &self.plane.houses_of[each(bare).next().unwrap_or(self.spot)] {
            let need = self.plane.houses[at];
            if self.build[1].contains(&need.kind) && !self.bases.contains(&at) {
                self.covers.push(at);
                if is_last {
                    self.land()
                } else {
                    self.choose_covers(bare & !need.spots)
                }
                self.covers.pop();
            }
        }
    }

    /// A number of `spots` that share no house, and so need a cover each.
    fn apart(&self, spots: Spots) -> usize {
        let without_first = |&rest: &Spots| each(rest).next().map(|spot| rest & !self.plane.reach[spot]);
        std::iter::successors(Some(spots), without_first).count() - 1
    }

    fn land(&mut self) {
        let needs = |indexes: &[usize]| indexes.iter().map(|&at| self.plane.houses[at]).collect::<Vec<_>>();
        let (bases, covers) = (needs(&self.bases), needs(&self.covers));
        let fits = |build: &Build| {
            bases.iter().all(|need| build[0].contains(&need.kind))
                && covers.iter().all(|need| build[1].contains(&need.kind))
        };
        let covers_something = covers.iter().all(|cover| bases.iter().any(|base| base.spots & cover.spots != 0));
        if covers.len() == self.size && covers_something && !self.simpler.iter().any(fits) {
            let [bases, covers] = [bases, covers].map(|needs| needs.iter().map(|need| need.house).collect());
            self.caught.push(Fish { digit: self.plane.digit, bases, covers });
        }
    }
}
