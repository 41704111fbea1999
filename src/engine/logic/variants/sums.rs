//! The combinations of digits that make a sum.

use super::clause::{settled, union};
use crate::engine::board::conditions::{above_lowest, bit, digits_of};
use crate::engine::board::{Cell, Constraint, Houses};
use crate::engine::logic::bits::{bits, is_single};

/// The most cells that can all differ.
const MOST: usize = Constraint::LARGEST_SIDE;

/// The digits, each times its cell's weight, add up to `total`.
pub(super) struct Sum {
    pub(super) weights: Vec<i32>,
    pub(super) total: i32,
    groups: Vec<Group>,
}

/// Cells of one weight that all differ, by their place in the sum.
struct Group {
    weight: i32,
    members: Vec<usize>,
}

impl Sum {
    pub(super) fn new(houses: &Houses, cells: &[Cell], weights: Vec<i32>, total: i32) -> Self {
        let mut groups = Self::groups(houses, cells, &weights, MOST);
        // Without a sum of its own, a large group of a large board has thousands of combinations.
        if groups.len() > 1 && houses.side() > 9 {
            groups = Self::groups(houses, cells, &weights, 3);
        }
        Self { weights, total, groups }
    }

    fn groups(houses: &Houses, cells: &[Cell], weights: &[i32], most: usize) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for (index, &weight) in weights.iter().enumerate() {
            let sees = |other: &usize| houses.sees(cells[index], cells[*other]);
            let has_room = |group: &Group| group.weight == weight && group.members.len() < most;
            match groups.iter_mut().find(|group| has_room(group) && group.members.iter().all(sees)) {
                Some(group) => group.members.push(index),
                None => groups.push(Group { weight, members: vec![index] }),
            }
        }
        groups
    }

    /// The sets of digits that make the sum and may fit `sets`. `None` unless it is a plain sum of different digits.
    pub(super) fn combinations(&self, sets: &[u32]) -> Option<Vec<u32>> {
        let [Group { weight: 1, .. }] = self.groups[..] else { return None };
        let mut found = Vec::new();
        each_set(sets, [self.total; 2], &mut |set, _| found.extend(fit(set, sets).map(|_| set)));
        Some(found)
    }

    /// Bounds of what the cells that are added come to, and of what those that are taken away do.
    pub(super) fn sides(&self, sets: &[u32]) -> [[i32; 2]; 2] {
        let mut sides = [[0; 2]; 2];
        for group in &self.groups {
            let (side, span) = (&mut sides[usize::from(group.weight < 0)], span(&group.sets(sets)[..group.len()]));
            *side = [0, 1].map(|end| side[end] + span[end] * group.weight.abs());
        }
        sides
    }

    /// As [`super::clause::Clause::narrow`].
    pub(super) fn narrow(&self, sets: &mut [u32], work: &mut u64) -> Option<u32> {
        let spans: Vec<[i32; 2]> = self.groups.iter().map(|group| group.weighted_span(sets)).collect();
        let [least, most] = [0, 1].map(|end| spans.iter().map(|span| span[end]).sum::<i32>());
        if !(least..=most).contains(&self.total) {
            return None;
        }
        // Each group's ways: what it adds above its least, its digits, and where they can go.
        let mut ways: Vec<Vec<(i32, u32, [u32; MOST])>> = Vec::with_capacity(spans.len());
        for (group, &[low, high]) in self.groups.iter().zip(&spans) {
            let room = [self.total - (most - high), self.total - (least - low)];
            let [from, to] = if group.weight > 0 { room } else { [-room[1], -room[0]] };
            let (own, mut found, step) = (group.sets(sets), Vec::new(), group.weight.abs());
            each_set(
                &own[..group.len()],
                [(from + step - 1).div_euclid(step), to.div_euclid(step)],
                &mut |set, sum| {
                    *work += group.len() as u64;
                    found.extend(fit(set, &own[..group.len()]).map(|fitted| (sum * group.weight - low, set, fitted)));
                },
            );
            ways.push(found);
        }
        *work += 4 * spans.len() as u64;
        // Where the sums fit into a word, each way is also held against the exact sums of the other groups.
        let reach = |own: &Vec<(i32, _, _)>| own.iter().fold(0_u128, |all, way| all | 1 << way.0);
        let reaches: Option<Vec<u128>> = (most - least < 128).then(|| ways.iter().map(reach).collect());
        let mut required = 0;
        for (index, (group, own)) in self.groups.iter().zip(&ways).enumerate() {
            let others = reaches.as_ref().map(|all| {
                all.iter().enumerate().filter(|other| other.0 != index).fold(1, |sums, other| add(sums, *other.1))
            });
            let mut fillings = Fillings::NONE;
            for (more, set, fitted) in own {
                if others.is_none_or(|sums| sums >> (self.total - least - more) & 1 != 0) {
                    fillings.add(*set, fitted);
                }
            }
            let mut left = [0; MOST];
            required |= fillings.apply(left.iter_mut())?;
            group.members.iter().zip(left).for_each(|(&member, set)| sets[member] = set);
        }
        Some(required)
    }
}

/// Each sum of a number in `one` and a number in `other`, all as bits.
fn add(one: u128, mut other: u128) -> u128 {
    let mut sums = 0;
    while other != 0 {
        sums |= one << other.trailing_zeros();
        other &= other - 1;
    }
    sums
}

impl Group {
    fn len(&self) -> usize {
        self.members.len()
    }

    fn sets(&self, all: &[u32]) -> [u32; MOST] {
        let mut own = [0; MOST];
        own.iter_mut().zip(&self.members).for_each(|(set, &member)| *set = all[member]);
        own
    }

    fn weighted_span(&self, all: &[u32]) -> [i32; 2] {
        let [one, other] = span(&self.sets(all)[..self.len()]).map(|sum| sum * self.weight);
        if self.weight > 0 { [one, other] } else { [other, one] }
    }
}

/// Cells that all differ add up to no less than the first, and no more than the second.
fn span(sets: &[u32]) -> [i32; 2] {
    let (fixed, open) = (settled(sets), sets.iter().filter(|&&set| !is_single(set)));
    let (free, count) = (union(sets) & !fixed, open.clone().count());
    let spare = (free.count_ones() as usize).saturating_sub(count);
    let lowest: u32 = open.clone().map(|set| digits_of(set & free).next().unwrap_or(0)).sum();
    let highest: u32 = open.map(|set| u32::BITS - (set & free).leading_zeros()).sum();
    let ends = [lowest.max(digits_of(free).take(count).sum()), highest.min(digits_of(free).skip(spare).sum())];
    let base: u32 = sets.iter().filter(|&&set| is_single(set)).map(|set| set.ilog2() + 1).sum();
    ends.map(|end| (end + base) as i32)
}

/// Shows `visit` each set with a digit for each of `sets` whose sum is within `bounds`, and that sum.
fn each_set(sets: &[u32], bounds: [i32; 2], visit: &mut impl FnMut(u32, i32)) {
    fn pick(digits: u32, count: i32, (picked, sum): (u32, i32), bounds: [i32; 2], visit: &mut impl FnMut(u32, i32)) {
        let (stairs, top) = (count * (count - 1) / 2, (u32::BITS - digits.leading_zeros()) as i32);
        if sum > bounds[1] || sum + top * count - stairs < bounds[0] || (digits.count_ones() as i32) < count {
            return;
        }
        if count == 0 {
            return visit(picked, sum);
        }
        for digit in digits_of(digits).take_while(|&digit| sum + digit as i32 * count + stairs <= bounds[1]) {
            let more = (picked | bit(digit), sum + digit as i32);
            pick(digits & above_lowest(bit(digit)), count - 1, more, bounds, visit);
        }
    }
    let fixed = settled(sets);
    let start = (fixed, digits_of(fixed).sum::<u32>() as i32);
    pick(union(sets) & !fixed, sets.len() as i32 - fixed.count_ones() as i32, start, bounds, visit);
}

/// What singles leave of `sets` once they share out just these `digits`. `None` if they cannot.
pub(super) fn fit(digits: u32, sets: &[u32]) -> Option<[u32; MOST]> {
    let mut all = [0; MOST];
    let left = all.get_mut(..sets.len())?;
    for (own, set) in left.iter_mut().zip(sets) {
        *own = Some(set & digits).filter(|&set| set != 0)?;
    }
    loop {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        for &set in &*left {
            if is_single(set) {
                fixed |= Some(set).filter(|set| fixed & set == 0)?;
            }
            (once, twice) = (once | set, twice | once & set);
        }
        if once != digits {
            return None;
        }
        let mut is_busy = false;
        for set in left.iter_mut().filter(|set| !is_single(**set)) {
            let lone = *set & !twice;
            let kept = if lone == 0 { *set & !fixed } else { lone };
            if kept == 0 || (lone != 0 && !is_single(lone)) {
                return None;
            }
            is_busy |= std::mem::replace(set, kept) != kept;
        }
        if !is_busy {
            return Some(all);
        }
    }
}

/// What the ways to fill some cells have between them.
pub(super) struct Fillings {
    possible: [u32; MOST],
    /// The digits that every way has.
    common: u32,
}

impl Fillings {
    const NONE: Self = Self { possible: [0; MOST], common: u32::MAX };

    /// Those of `family` that fit `sets`.
    pub(super) fn of(family: impl Iterator<Item = u32>, sets: &[u32]) -> Self {
        let mut fillings = Self::NONE;
        for set in family {
            fit(set, sets).iter().for_each(|fitted| fillings.add(set, fitted));
        }
        fillings
    }

    fn add(&mut self, digits: u32, fitted: &[u32; MOST]) {
        self.common &= digits;
        self.possible.iter_mut().zip(fitted).for_each(|(possible, set)| *possible |= set);
    }

    /// Writes what each cell can be, and returns the digits that they must hold. `None` if there is no way.
    pub(super) fn apply<'a>(&self, sets: impl Iterator<Item = &'a mut u32>) -> Option<u32> {
        sets.zip(self.possible).for_each(|(set, possible)| *set = possible);
        bits(self.possible[0]).next().map(|_| self.common)
    }
}
