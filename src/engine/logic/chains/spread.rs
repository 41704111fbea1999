//! Supposes 256 candidates true at once, one in each bit, and follows them all a strong link at a time.
//!
//! That tells which candidates a plain chain refutes, and how long the chain is, for the price of a few single
//! searches.

use std::ops::Range;

use super::link_graph::{CandidateId, LinkGraph, Links};

const WORDS: usize = 4;
const WIDTH: usize = 64 * WORDS;

/// A set of the suppositions being followed.
#[derive(Clone, Copy, Default, PartialEq)]
struct Suppositions([u64; WORDS]);

impl Suppositions {
    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, mut word)| {
            std::iter::from_fn(move || {
                let lane = (word != 0).then(|| 64 * index + word.trailing_zeros() as usize);
                word &= word.wrapping_sub(1);
                lane
            })
        })
    }
}

/// A candidate with a strong link: no other can be inside a chain.
#[derive(Clone, Copy, Default)]
struct Junction {
    /// The suppositions that are its rivals.
    rivals: Suppositions,
    /// Those that make it true, and false.
    on: Suppositions,
    off: Suppositions,
}

pub(super) struct Spread<'a> {
    graph: &'a LinkGraph,
    links: Links,
    candidates: Vec<CandidateId>,
    junctions: Vec<Junction>,
    /// From junction to junction.
    strong: Vec<(u16, u16)>,
    weak: Vec<(u16, u16)>,
    first: usize,
    refuted: Suppositions,
    fresh: Suppositions,
}

impl<'a> Spread<'a> {
    pub(super) fn new(graph: &'a LinkGraph, links: Links) -> Self {
        const NONE: u16 = u16::MAX;
        let (mut candidates, mut strong) = (Vec::with_capacity(graph.len()), Vec::with_capacity(2 * graph.len()));
        let mut junction_of = vec![NONE; graph.len()];
        for candidate in graph.candidates() {
            let (before, junction) = (strong.len(), candidates.len() as u16);
            strong.extend(graph.partners(candidate, links).map(|(partner, _)| (junction, partner)));
            if strong.len() > before {
                junction_of[usize::from(candidate)] = junction;
                candidates.push(candidate);
            }
        }
        strong.iter_mut().for_each(|link| link.1 = junction_of[usize::from(link.1)]);
        let mut weak = vec![(0, 0); candidates.iter().map(|&candidate| graph.rivals(candidate, links).len()).sum()];
        let mut count = 0;
        for (junction, &candidate) in candidates.iter().enumerate() {
            for &rival in graph.rivals(candidate, links) {
                let other = junction_of[usize::from(rival)];
                weak[count] = (junction as u16, other);
                count += usize::from(other != NONE);
            }
        }
        weak.truncate(count);
        let none = Suppositions::default();
        Self { graph, links, candidates, junctions: Vec::new(), strong, weak, first: 0, refuted: none, fresh: none }
    }

    /// The graph's candidates, as many at a time as can be followed.
    pub(super) fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let count = self.graph.len();
        (0..count).step_by(WIDTH).map(move |first| first..count.min(first + WIDTH))
    }

    /// Starts afresh, with each candidate of `batch` supposed true.
    pub(super) fn suppose(&mut self, batch: Range<usize>) {
        self.junctions.clear();
        self.junctions.extend(self.candidates.iter().map(|&candidate| {
            let mut rivals = Suppositions::default();
            for &rival in self.graph.rivals(candidate, self.links) {
                let lane = usize::from(rival).wrapping_sub(batch.start);
                if lane < WIDTH {
                    rivals.0[lane / 64] |= 1 << (lane % 64);
                }
            }
            Junction { rivals, on: Suppositions::default(), off: rivals }
        }));
        (self.first, self.refuted) = (batch.start, Suppositions::default());
    }

    /// Makes every chain one strong link longer. False once that reaches nothing new.
    pub(super) fn advance(&mut self) -> bool {
        let junctions = &mut self.junctions[..];
        let (mut reached, mut refuted) = (Suppositions::default(), Suppositions::default());
        for &(from, to) in &self.strong {
            let off = junctions[usize::from(from)].off;
            let to = &mut junctions[usize::from(to)];
            reached = reached.or(off.without(to.on));
            refuted = refuted.or(off.and(to.rivals));
            to.on = to.on.or(off);
        }
        for &(from, to) in &self.weak {
            let on = junctions[usize::from(from)].on;
            let to = &mut junctions[usize::from(to)];
            to.off = to.off.or(on);
        }
        (self.fresh, self.refuted) = (refuted.without(self.refuted), refuted);
        reached.any()
    }

    /// The candidates that the last advance was the first to refute, in reading order.
    pub(super) fn newly_refuted(&self) -> impl Iterator<Item = CandidateId> + use<> {
        let first = self.first;
        self.fresh.iter().map(move |lane| (first + lane) as CandidateId)
    }

    /// The candidates that may be on a loop that removes something. A candidate that a loop removes is refuted, and
    /// supposing it runs round the loop both ways, making each candidate there both true and false.
    pub(super) fn loop_suspects(&self) -> impl Iterator<Item = CandidateId> {
        let suspect = |junction: &Junction| junction.on.and(junction.off).and(self.refuted).any();
        self.candidates
            .iter()
            .zip(&self.junctions)
            .filter(move |(_, junction)| suspect(junction))
            .map(|(&candidate, _)| candidate)
    }
}
