use std::fmt;

use super::{Alphabet, Cell, Digit, DigitSet, Rules, Shape};

/// A digit or a blank for each cell. The digits may clash.
///
/// It carries its rules, so that it cannot be judged by others, nor be equal to the same digits under others.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    rules: Rules,
    numbers: Box<[u8]>,
}

impl Grid {
    pub(crate) fn empty(rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        Self { numbers: vec![0; rules.cell_count()].into(), rules }
    }

    /// Row by row, 0 for a blank. `None` if their count or one of them does not fit the board.
    pub(crate) fn new(rules: impl Into<Rules>, numbers: impl Into<Box<[u8]>>) -> Option<Self> {
        let (rules, numbers) = (rules.into(), numbers.into());
        let highest = numbers.iter().fold(0, |highest, &number| number.max(highest));
        (numbers.len() == rules.cell_count() && usize::from(highest) <= rules.side()).then_some(Self { rules, numbers })
    }

    pub(crate) fn from_fn(rules: impl Into<Rules>, mut value: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let rules = rules.into();
        Self { numbers: rules.cells().map(|cell| value(cell).map_or(0, Digit::number)).collect(), rules }
    }

    /// The inverse of [`Self::line`], and no more lenient than that.
    pub(crate) fn parse(rules: impl Into<Rules>, line: &str, alphabet: Alphabet) -> Option<Self> {
        let rules = rules.into();
        let number = |symbol| match symbol {
            '.' => Some(0),
            _ => alphabet.digit(symbol, &rules).map(Digit::number),
        };
        Self::new(&rules, line.chars().map(number).collect::<Option<Box<[u8]>>>()?)
    }

    /// The same digits under other rules. `None` if those are for another side.
    pub(crate) fn under(self, rules: impl Into<Rules>) -> Option<Self> {
        Self::new(rules, self.numbers)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.rules.shape()
    }

    /// Row by row, 0 for a blank.
    pub(crate) fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.numbers[cell.index()])
    }

    pub(crate) fn set(&mut self, cell: Cell, value: Option<Digit>) {
        self.numbers[cell.index()] = value.map_or(0, Digit::number);
    }

    /// The cells that hold a digit, in reading order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.rules.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn filled_count(&self) -> usize {
        self.numbers.iter().filter(|&&number| number != 0).count()
    }

    /// The digits that the rules permit in `cell`, and that no peer holds.
    pub(crate) fn unseen(&self, cell: Cell) -> DigitSet {
        let taken: DigitSet = self.rules.peers(cell).iter().filter_map(|&peer| self.get(peer)).collect();
        self.rules.permitted(cell) - taken
    }

    /// The [`Self::unseen`] digits that also leave each of the cell's cages, lines and clues a way to hold.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        // A condition that the other cells break has nothing to say about this one.
        let limits = self.conditions_at(cell, self.rules.digits()).flatten();
        limits.fold(self.unseen(cell), |digits, limit| digits & limit)
    }

    /// Whether its digit breaks a rule.
    pub(crate) fn clashes(&self, cell: Cell) -> bool {
        let breaks = |digit| self.conditions_at(cell, DigitSet::only(digit)).any(|left| left.is_none());
        self.get(cell).is_some_and(|digit| !self.unseen(cell).contains(digit) || breaks(digit))
    }

    /// For each condition on `cell`, what it leaves of `own` there. `None` where it cannot hold.
    fn conditions_at(&self, cell: Cell, own: DigitSet) -> impl Iterator<Item = Option<DigitSet>> {
        let value = move |other| self.get(other).map_or_else(|| self.rules.permitted(other), DigitSet::only);
        self.rules.conditions().iter().filter_map(move |condition| {
            let place = condition.cells.iter().position(|&other| other == cell)?;
            let left = condition.narrow(&self.rules, |other| if other == cell { own } else { value(other) });
            Some(left.map(|sets| sets[place]))
        })
    }

    /// Full, and free of clashes.
    pub(crate) fn is_solved(&self) -> bool {
        !self.numbers.contains(&0) && !self.rules.cells().any(|cell| self.clashes(cell))
    }

    /// Whether this has the rules of `part`, and each of its digits in the same cell.
    pub(crate) fn extends(&self, part: &Self) -> bool {
        self.rules == part.rules && part.filled().all(|(cell, digit)| self.get(cell) == Some(digit))
    }

    /// The cells row by row, `.` for a blank.
    pub(crate) fn line(&self, alphabet: Alphabet) -> String {
        self.rules.cells().map(|cell| self.get(cell).map_or('.', |digit| alphabet.symbol(digit))).collect()
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(Alphabet::default_for(self.shape())))
    }
}
