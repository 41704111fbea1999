//! What a sum rules out at a glance: a digit that leaves the other cells too much or too little.

use super::{bit, digits_of};
use crate::engine::board::{Cell, Houses};

/// The open cells of one weight that all differ from each other.
struct Group {
    weight: i32,
    members: Vec<usize>,
    /// The digits that any of them may have.
    digits: u32,
}

pub(super) fn prune(houses: &Houses, cells: &[Cell], weights: &[i32], total: i32, sets: &mut [u32]) {
    let (fixed, open): (Vec<usize>, Vec<usize>) = (0..cells.len()).partition(|&index| sets[index].is_power_of_two());
    let rest = total - fixed.iter().map(|&index| weights[index] * (sets[index].ilog2() as i32 + 1)).sum::<i32>();
    let mut groups: Vec<Group> = Vec::new();
    for index in open {
        let sees = |other: &usize| houses.sees(cells[index], cells[*other]);
        sets[index] &= !fixed.iter().filter(|other| sees(other)).fold(0, |taken, &other| taken | sets[other]);
        match groups.iter_mut().find(|group| group.weight == weights[index] && group.members.iter().all(sees)) {
            Some(group) => {
                group.members.push(index);
                group.digits |= sets[index];
            }
            None => groups.push(Group { weight: weights[index], members: vec![index], digits: sets[index] }),
        }
    }
    let spans: Vec<[i32; 2]> = groups.iter().map(|group| group.span(sets)).collect();
    let [least, most] = [0, 1].map(|end| spans.iter().map(|span| span[end]).sum::<i32>());
    for (group, [own_least, own_most]) in groups.iter().zip(spans) {
        let room = rest - (most - own_most)..=rest - (least - own_least);
        for digit in digits_of(group.digits) {
            let others = sums(group.digits & !bit(digit), group.members.len() - 1);
            if !(0..others.len()).any(|sum| others[sum] && room.contains(&(group.weight * (sum as i32 + digit as i32))))
            {
                group.members.iter().for_each(|&member| sets[member] &= !bit(digit));
            }
        }
    }
}

impl Group {
    /// The least and the most that it can add to the sum.
    fn span(&self, sets: &[u32]) -> [i32; 2] {
        let (count, digits) = (self.members.len(), digits_of(self.digits).collect::<Vec<u32>>());
        let each =
            |pick: fn(u32) -> Option<u32>| self.members.iter().filter_map(|&member| pick(sets[member])).sum::<u32>();
        let least = each(|set| digits_of(set).next()).max(digits.iter().take(count).sum());
        let most = each(|set| digits_of(set).last()).min(digits.iter().rev().take(count).sum());
        let [one, other] = [least, most].map(|sum| sum as i32 * self.weight);
        if self.weight > 0 { [one, other] } else { [other, one] }
    }
}

/// For each sum, whether `count` of the `digits` add up to it.
fn sums(digits: u32, count: usize) -> Vec<bool> {
    let length = digits_of(digits).sum::<u32>() as usize + 1;
    // A bit for each count of digits that reaches the sum.
    let mut counts = vec![0_u32; length];
    counts[0] = 1;
    for digit in digits_of(digits).map(|digit| digit as usize) {
        (digit..length).rev().for_each(|sum| counts[sum] |= counts[sum - digit] << 1);
    }
    counts.into_iter().map(|reached| reached.checked_shr(count as u32).is_some_and(|bits| bits & 1 != 0)).collect()
}
