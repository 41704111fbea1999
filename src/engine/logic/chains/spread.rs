//! Supposes 256 marks true at once, one in each bit, and follows them all a strong link at a time.
//!
//! That tells which marks a plain chain refutes, and how long the chain is, for the price of a few single searches.

use std::ops::Range;

use super::web::{Links, MarkId, Web};

const WORDS: usize = 4;
const WIDTH: usize = 64 * WORDS;

/// A set of the suppositions being followed.
#[derive(Clone, Copy, Default, PartialEq)]
struct Lanes([u64; WORDS]);

impl Lanes {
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

/// A mark with a strong link: no other can be inside a chain.
#[derive(Clone, Copy, Default)]
struct Joint {
    /// The suppositions that are its rivals.
    rivals: Lanes,
    /// Those that make it true, and false.
    on: Lanes,
    off: Lanes,
}

pub(super) struct Spread<'a> {
    web: &'a Web,
    links: Links,
    marks: Vec<MarkId>,
    joints: Vec<Joint>,
    /// From joint to joint.
    strong: Vec<(u16, u16)>,
    weak: Vec<(u16, u16)>,
    first: usize,
    refuted: Lanes,
    fresh: Lanes,
}

impl<'a> Spread<'a> {
    pub(super) fn new(web: &'a Web, links: Links) -> Self {
        const NONE: u16 = u16::MAX;
        let (mut marks, mut strong) = (Vec::with_capacity(web.len()), Vec::with_capacity(2 * web.len()));
        let mut joint_of = vec![NONE; web.len()];
        for mark in web.marks() {
            let (before, joint) = (strong.len(), marks.len() as u16);
            strong.extend(web.partners(mark, links).map(|(partner, _)| (joint, partner)));
            if strong.len() > before {
                joint_of[usize::from(mark)] = joint;
                marks.push(mark);
            }
        }
        strong.iter_mut().for_each(|link| link.1 = joint_of[usize::from(link.1)]);
        let mut weak = vec![(0, 0); marks.iter().map(|&mark| web.rivals(mark, links).len()).sum()];
        let mut count = 0;
        for (joint, &mark) in marks.iter().enumerate() {
            for &rival in web.rivals(mark, links) {
                let other = joint_of[usize::from(rival)];
                weak[count] = (joint as u16, other);
                count += usize::from(other != NONE);
            }
        }
        weak.truncate(count);
        let none = Lanes::default();
        Self { web, links, marks, joints: Vec::new(), strong, weak, first: 0, refuted: none, fresh: none }
    }

    /// The web's marks, as many at a time as can be followed.
    pub(super) fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let count = self.web.len();
        (0..count).step_by(WIDTH).map(move |first| first..count.min(first + WIDTH))
    }

    /// Starts afresh, with each mark of `batch` supposed true.
    pub(super) fn suppose(&mut self, batch: Range<usize>) {
        self.joints.clear();
        self.joints.extend(self.marks.iter().map(|&mark| {
            let mut rivals = Lanes::default();
            for &rival in self.web.rivals(mark, self.links) {
                let lane = usize::from(rival).wrapping_sub(batch.start);
                if lane < WIDTH {
                    rivals.0[lane / 64] |= 1 << (lane % 64);
                }
            }
            Joint { rivals, on: Lanes::default(), off: rivals }
        }));
        (self.first, self.refuted) = (batch.start, Lanes::default());
    }

    /// Makes every chain one strong link longer. False once that reaches nothing new.
    pub(super) fn advance(&mut self) -> bool {
        let joints = &mut self.joints[..];
        let (mut reached, mut refuted) = (Lanes::default(), Lanes::default());
        for &(from, to) in &self.strong {
            let off = joints[usize::from(from)].off;
            let to = &mut joints[usize::from(to)];
            reached = reached.or(off.without(to.on));
            refuted = refuted.or(off.and(to.rivals));
            to.on = to.on.or(off);
        }
        for &(from, to) in &self.weak {
            let on = joints[usize::from(from)].on;
            let to = &mut joints[usize::from(to)];
            to.off = to.off.or(on);
        }
        (self.fresh, self.refuted) = (refuted.without(self.refuted), refuted);
        reached.any()
    }

    /// The marks that the last advance was the first to refute, in reading order.
    pub(super) fn newly_refuted(&self) -> impl Iterator<Item = MarkId> + use<> {
        let first = self.first;
        self.fresh.iter().map(move |lane| (first + lane) as MarkId)
    }

    /// The marks that may be on a loop that removes something. A mark that a loop removes is refuted, and supposing
    /// it runs round the loop both ways, making each mark there both true and false.
    pub(super) fn loop_suspects(&self) -> impl Iterator<Item = MarkId> {
        let suspect = |joint: &Joint| joint.on.and(joint.off).and(self.refuted).any();
        self.marks.iter().zip(&self.joints).filter(move |(_, joint)| suspect(joint)).map(|(&mark, _)| mark)
    }
}
