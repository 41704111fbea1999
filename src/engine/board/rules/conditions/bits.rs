//! Sets of digits as plain bits.

pub(crate) const fn bit(digit: u32) -> u32 {
    1 << (digit - 1)
}

/// Lowest first.
pub(crate) fn digits_of(mut set: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let digit = (set != 0).then(|| set.trailing_zeros() + 1)?;
        set &= set - 1;
        Some(digit)
    })
}

/// All digits above the set's lowest. None for an empty set.
pub(crate) const fn above_lowest(set: u32) -> u32 {
    set ^ set.wrapping_neg()
}

/// All digits below the set's highest. None for an empty set.
pub(crate) const fn below_highest(set: u32) -> u32 {
    match set.checked_ilog2() {
        Some(highest) => (1 << highest) - 1,
        None => 0,
    }
}

/// Each way to pick `count` of the `digits` that add up to `sum`.
pub(crate) fn combinations(digits: u32, count: usize, sum: u32) -> Vec<u32> {
    fn pick(digits: u32, count: u32, sum: u32, picked: u32, found: &mut Vec<u32>) {
        if count == 0 {
            return found.extend((sum == 0).then_some(picked));
        }
        for digit in digits_of(digits).take_while(|digit| digit * count + count * (count - 1) / 2 <= sum) {
            pick(digits & above_lowest(bit(digit)), count - 1, sum - digit, picked | bit(digit), found);
        }
    }
    let mut found = Vec::new();
    pick(digits, count as u32, sum, 0, &mut found);
    found
}

/// The cells `inside` take one of the `choices`, and those `outside` what it leaves of `all`. Returns the digits
/// that each side can have, or `None` if no choice fits.
pub(crate) fn divide<'a>(
    choices: &[u32],
    all: u32,
    inside: impl Iterator<Item = &'a u32> + Clone,
    outside: impl Iterator<Item = &'a u32> + Clone,
) -> Option<[u32; 2]> {
    fn fits<'a>(digits: u32, mut cells: impl Iterator<Item = &'a u32>) -> bool {
        let mut covered = 0;
        cells.all(|&set| {
            covered |= set;
            set & digits != 0
        }) && digits & !covered == 0
    }
    let sides = choices.iter().map(|&choice| [choice, all & !choice]);
    let fitting = sides.filter(|&[own, rest]| fits(own, inside.clone()) && fits(rest, outside.clone()));
    fitting.reduce(|[own, rest], [more, others]| [own | more, rest | others])
}
