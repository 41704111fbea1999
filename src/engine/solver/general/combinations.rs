//! Cells that all differ, held to a list of digit sets.
//!
//! Eight sets are tried at once, each in a lane of a vector. In its lane a set is a small house: its cells keep only
//! its digits, singles are drawn, and a lane that comes to a contradiction is dropped. A cell keeps what it has in
//! any lane that is left.

use std::sync::OnceLock;

use wide::u16x8;

pub(super) const LANES: usize = 8;
pub(super) const MOST_CELLS: usize = 16;

/// What the sets that fit have in common.
pub(super) struct Fit {
    /// For each cell. All are empty if no set fits.
    pub(super) kept: [u16; MOST_CELLS],
    /// The digits of every such set.
    pub(super) required: u32,
    /// A bit for the sum of each, where that is asked for.
    pub(super) sums: u64,
}

/// `sets` has room for a whole vector after its first `count`. Only sets with all the `needed` digits count, and with
/// `SUMS` only those whose sum has a bit in `sums`.
#[inline(always)]
pub(super) fn fit<const SUMS: bool>(cells: &[u16], sets: &[u16], count: usize, needed: u16, sums: u64) -> Fit {
    match cells.len() {
        1 => fit_some::<1, SUMS>(cells, sets, count, needed, sums),
        2 => fit_some::<2, SUMS>(cells, sets, count, needed, sums),
        3 => fit_some::<3, SUMS>(cells, sets, count, needed, sums),
        4 => fit_some::<4, SUMS>(cells, sets, count, needed, sums),
        5 => fit_some::<5, SUMS>(cells, sets, count, needed, sums),
        _ => fit_some::<0, SUMS>(cells, sets, count, needed, sums),
    }
}

/// For `K` cells, so that its loops unroll, or with 0 for any number.
#[inline(never)]
fn fit_some<const K: usize, const SUMS: bool>(
    cells: &[u16],
    sets: &[u16],
    count: usize,
    needed: u16,
    sums: u64,
) -> Fit {
    let cells = if K > 0 { &cells[..K] } else { cells };
    let (zero, one) = (u16x8::splat(0), u16x8::splat(1));
    let (mut kept, mut lacking, mut reached) = ([zero; MOST_CELLS], zero, 0);
    let absent = u16x8::splat(!cells.iter().fold(0, |any, set| any | set));
    for (start, chunk) in (0..count).step_by(LANES).zip(sets.as_chunks::<LANES>().0) {
        let set = u16x8::from_array(*chunk);
        let is_listed =
            u16x8::splat((count - start).min(LANES) as u16).saturating_sub(u16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]));
        // Any bit in a lane is its death.
        let mut dead = set & absent | u16x8::splat(needed) & !set | is_listed.simd_eq(zero);
        let mut lanes = [zero; MOST_CELLS];
        let lanes = &mut lanes[..cells.len()];
        for (lane, &cell) in lanes.iter_mut().zip(cells) {
            *lane = set & u16x8::splat(cell);
            dead |= lane.simd_eq(zero);
        }
        if K == 0 && is_zero(dead.simd_eq(zero)) {
            continue;
        }
        for _ in 0..if K == 1 {
            0
        } else if K == 2 {
            1
        } else {
            2
        } {
            let (mut once, mut twice, mut singles) = (zero, zero, zero);
            for &lane in lanes.iter() {
                let single = lane & (lane & (lane - one)).simd_eq(zero);
                dead |= singles & single;
                (twice, once, singles) = (twice | once & lane, once | lane, singles | single);
            }
            dead |= once ^ set;
            for lane in lanes.iter_mut() {
                let (unseen, hidden) = (*lane & !(singles & !(*lane & (*lane - one)).simd_eq(zero)), *lane & !twice);
                *lane = unseen & (hidden | hidden.simd_eq(zero));
                dead |= hidden & (hidden - one) | lane.simd_eq(zero);
            }
        }
        let mut alive = dead.simd_eq(zero);
        if SUMS {
            let (mut flags, table) = (alive.to_array(), &SUMS_OF_BYTES);
            for (flag, &set) in flags.iter_mut().zip(chunk) {
                let sum = table[0][usize::from(set & 255)] + table[1][usize::from(set >> 8)];
                *flag &= ((sums >> (sum % 64) & 1) as u16).wrapping_neg();
                reached |= u64::from(*flag & 1) << (sum % 64);
            }
            alive = u16x8::from_array(flags);
        }
        kept.iter_mut().zip(lanes.iter()).for_each(|(kept, &lane)| *kept |= lane & alive);
        lacking |= !set & alive;
    }
    let mut fit = Fit { kept: [0; MOST_CELLS], required: (!any_lane(lacking)).into(), sums: reached };
    fit.kept.iter_mut().zip(&kept[..cells.len()]).for_each(|(set, &lanes)| *set = any_lane(lanes));
    fit
}

#[inline(always)]
fn any_lane(lanes: u16x8) -> u16 {
    let [low, high]: [u64; 2] = wide::bytemuck::cast(lanes);
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as u16
}

#[inline(always)]
fn is_zero(lanes: u16x8) -> bool {
    let [low, high]: [u64; 2] = wide::bytemuck::cast(lanes);
    low | high == 0
}

/// The sum of the digits in a set's low byte, and in its high one.
static SUMS_OF_BYTES: [[u8; 256]; 2] = {
    let (mut sums, mut byte) = ([[0; 256]; 2], 1_usize);
    while byte < 256 {
        let (lowest, rest) = (byte.trailing_zeros() as u8, byte & (byte - 1));
        (sums[0][byte], sums[1][byte]) = (sums[0][rest] + lowest + 1, sums[1][rest] + lowest + 9);
        byte += 1;
    }
    sums
};

#[inline(always)]
pub(super) fn sum_of(set: u32) -> i32 {
    i32::from(SUMS_OF_BYTES[0][set as usize & 255] + SUMS_OF_BYTES[1][set as usize >> 8 & 255])
}

/// Every set of a board's digits, in the order of their sizes and then their sums.
pub(super) struct BySum {
    sets: Vec<u16>,
    /// For each size and sum, where its sets start.
    starts: Vec<u32>,
}

const SUMS: usize = 138;

impl BySum {
    pub(super) fn of(side: usize) -> &'static Self {
        static TABLES: [OnceLock<BySum>; MOST_CELLS + 1] = [const { OnceLock::new() }; _];
        let side = side.min(MOST_CELLS);
        TABLES[side].get_or_init(|| {
            let key = |set: u32| set.count_ones() as usize * SUMS + sum_of(set) as usize;
            let mut starts = vec![0; (side + 1) * SUMS + 1];
            (0..1 << side).for_each(|set| starts[key(set)] += 1);
            (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
            let mut sets = vec![0; (1 << side) + LANES];
            for set in 0..1 << side {
                starts[key(set)] -= 1;
                sets[starts[key(set)] as usize] = set as u16;
            }
            Self { sets, starts }
        })
    }

    /// The sets from the first of `size` digits with a sum from `low` to `high` on, and how many are such.
    #[inline(always)]
    pub(super) fn between(&self, size: usize, low: i32, high: i32) -> (&[u16], usize) {
        let start = |sum: i32| self.starts[size * SUMS + sum.clamp(0, SUMS as i32 - 1) as usize] as usize;
        (&self.sets[start(low)..], start(high + 1).saturating_sub(start(low)))
    }
}
