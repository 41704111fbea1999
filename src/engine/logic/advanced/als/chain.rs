//! Chains of two, three or more almost locked sets.

use std::ops::RangeInclusive;

use super::AlsProof;
use super::sets::Sets;
use crate::engine::board::{DigitSet, Mark};
use crate::engine::logic::advanced::shortlist::Shortlist;
use crate::engine::logic::finder::{Flow, Goal, Sink};
use crate::engine::logic::{CandidateGrid, Technique};

/// The moves from set to set that one search may try: for the Tutor, and for a list of all steps.
const EFFORT: [usize; 2] = [2_000_000, 100_000_000];

pub(in crate::engine::logic::advanced) fn xz(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let sets = Sets::of(state);
    let rivals = sets.rivals();
    let mut shortlist = Shortlist::new(sink);
    for (at, one) in sets.all.iter().enumerate() {
        sink.poll()?;
        let mut contested = vec![DigitSet::EMPTY; at];
        for group in sets.groups_of[at].iter().flat_map(|&own| &rivals[own]).map(|&rival| &sets.groups[rival]) {
            group.sets.iter().take_while(|&&other| other < at).for_each(|&other| contested[other].insert(group.digit));
        }
        for (other, links) in sets.all.iter().zip(contested) {
            let is_promising = !links.is_empty() && (one.digits & other.digits).len() > 1;
            if is_promising && shortlist.admits(one.len() + other.len()) {
                let sets = [other.clone(), one.clone()];
                let proof = match links.len() {
                    1 => AlsProof::Chain { sets: sets.into(), links: links.iter().collect() },
                    _ => AlsProof::Loop { sets, links: links.iter().take(2).collect() },
                };
                proof.offer(Technique::AlsXz, state, &mut shortlist);
            }
        }
    }
    shortlist.hand_to(sink)
}

pub(in crate::engine::logic::advanced) fn xy_wing(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    find(state, sink, Technique::AlsXyWing, 3..=3)
}

pub(in crate::engine::logic::advanced) fn chain(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    find(state, sink, Technique::AlsChain, 4..=8)
}

/// For each candidate, the shortest chain of one of `lengths` that ends by ruling it out when it is taken as true.
fn find(state: &CandidateGrid, sink: &mut Sink, technique: Technique, lengths: RangeInclusive<usize>) -> Flow {
    let sets = Sets::of(state);
    let lists_all = sink.goal() == Goal::All;
    let mut search = AlsSearch {
        rivals: sets.rivals(),
        sets: &sets,
        lists_all,
        effort: EFFORT[usize::from(lists_all)],
        hops: Vec::new(),
    };
    let mut shortlist = Shortlist::new(sink);
    for candidate in state.candidates_in(state.empty_cells(), state.shape().digits()) {
        sink.poll()?;
        if let Some(proof) = search.against(candidate, &lengths) {
            proof.offer(technique, state, &mut shortlist);
        }
    }
    shortlist.hand_to(sink)
}

/// A set that has lost a digit, and so must have `group`.
#[derive(Clone, Copy)]
struct AlsHop {
    set: usize,
    group: usize,
    /// The cells of all the sets so far.
    size: usize,
    before: Option<usize>,
}

struct AlsSearch<'a> {
    sets: &'a Sets,
    rivals: Vec<Vec<usize>>,
    /// Whether a chain counts even though a shorter one does the same.
    lists_all: bool,
    effort: usize,
    hops: Vec<AlsHop>,
}

impl AlsSearch<'_> {
    fn against(&mut self, candidate: Mark, lengths: &RangeInclusive<usize>) -> Option<AlsProof> {
        let groups = &self.sets.groups;
        self.hops.clear();
        let mut lost: Vec<(usize, Option<usize>)> =
            self.sets.threatened_by(candidate).map(|group| (group, None)).collect();
        let mut was_lost = vec![false; groups.len()];
        for length in 1..=*lengths.end() {
            let first = self.hops.len();
            self.hop_on(&lost)?;
            let closes = |&at: &usize| {
                let group = &groups[self.hops[at].group];
                group.digit == candidate.digit && group.threats.contains(candidate.cell)
            };
            if let Some(last) = (first..self.hops.len()).filter(|_| lengths.contains(&length)).find(closes) {
                return Some(self.proof(last));
            }
            if self.lists_all {
                was_lost.fill(false);
            }
            let rivals = (first..self.hops.len())
                .flat_map(|at| self.rivals[self.hops[at].group].iter().map(move |&rival| (rival, Some(at))));
            lost = rivals.filter(|&(rival, _)| !std::mem::replace(&mut was_lost[rival], true)).collect();
        }
        None
    }

    /// Adds the smallest hop to each group that the loss of some group forces, smallest first. `None` when spent.
    fn hop_on(&mut self, lost: &[(usize, Option<usize>)]) -> Option<()> {
        let mut best: Vec<Option<AlsHop>> = vec![None; self.sets.groups.len()];
        for &(group, before) in lost {
            let so_far = before.map_or(0, |at| self.hops[at].size);
            for (set, group) in self.sets.forced_without(group) {
                self.effort = self.effort.checked_sub(1)?;
                let size = so_far + self.sets.groups_of[set].len() - 1;
                if best[group].is_none_or(|hop| size < hop.size) && self.trail(before).all(|hop| hop.set != set) {
                    best[group] = Some(AlsHop { set, group, size, before });
                }
            }
        }
        let first = self.hops.len();
        self.hops.extend(best.into_iter().flatten());
        self.hops[first..].sort_by_key(|hop| hop.size);
        Some(())
    }

    fn trail(&self, last: Option<usize>) -> impl Iterator<Item = AlsHop> {
        std::iter::successors(last.map(|at| self.hops[at]), |hop| hop.before.map(|at| self.hops[at]))
    }

    /// Told backwards, which is just as true.
    fn proof(&self, last: usize) -> AlsProof {
        let sets = self.trail(Some(last)).map(|hop| self.sets.all[hop.set].clone()).collect();
        AlsProof::Chain {
            sets,
            links: self.trail(Some(last)).skip(1).map(|hop| self.sets.groups[hop.group].digit).collect(),
        }
    }
}
