//! What follows without a guess: singles, and a digit that a house can only have where it meets another.

use crate::engine::board::{Cell, House, Houses};

/// Where a board proved to have no solution.
#[derive(Clone, Copy)]
pub(super) enum Stuck {
    Cell(Cell),
    House(House),
}

/// Two houses with several cells in common. What the first cannot have elsewhere, the second cannot either.
struct Meeting {
    own_rest: Vec<Cell>,
    other_rest: Vec<Cell>,
}

/// A set of houses, a bit for each.
type HouseSet = u128;

/// Works on each cell's candidates, as bits.
pub(super) struct Propagator<'a> {
    houses: &'a Houses,
    houses_of: Vec<HouseSet>,
    /// For each house.
    meetings: Vec<Vec<Meeting>>,
    /// Cells that are down to one digit, which their peers may still have.
    fixed: Vec<Cell>,
    /// Houses that have lost a candidate since they were searched for singles, and for meetings.
    due_singles: HouseSet,
    due_meetings: HouseSet,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(houses: &'a Houses) -> Self {
        let as_set = |cell| houses.houses_of(cell).iter().fold(0, |set, house| set | 1 << house.index());
        let houses_of: Vec<HouseSet> = houses.cells().map(as_set).collect();
        let is_in = |cell: Cell, house: House| houses_of[cell.index()] >> house.index() & 1 != 0;
        let rest = |house, other| houses.cells_in(house).iter().copied().filter(|&cell| !is_in(cell, other)).collect();
        let meetings_of = |house: House| {
            let (mut once, mut twice) = (0, 0);
            for cell in houses.cells_in(house) {
                twice |= once & houses_of[cell.index()];
                once |= houses_of[cell.index()];
            }
            let others = houses.houses().filter(|&other| other != house && twice >> other.index() & 1 != 0);
            others.map(|other| Meeting { own_rest: rest(house, other), other_rest: rest(other, house) }).collect()
        };
        let meetings = houses.houses().map(meetings_of).collect();
        Self { houses, houses_of, meetings, fixed: Vec::new(), due_singles: 0, due_meetings: 0 }
    }

    /// Draws every consequence of what the `changed` cells have lost, the cheapest kinds first.
    pub(super) fn settle(&mut self, sets: &mut [u32], changed: impl IntoIterator<Item = Cell>) -> Result<(), Stuck> {
        self.fixed.clear();
        (self.due_singles, self.due_meetings) = (0, 0);
        changed.into_iter().try_for_each(|cell| self.note(cell, sets[cell.index()]))?;
        loop {
            if let Some(cell) = self.fixed.pop() {
                self.remove(sets, self.houses.peers(cell), sets[cell.index()])?;
            } else if let Some(house) = take_first(&mut self.due_singles) {
                self.hidden_singles(sets, house)?;
            } else if let Some(house) = take_first(&mut self.due_meetings) {
                let meetings = std::mem::take(&mut self.meetings[house.index()]);
                let result = meetings.iter().try_for_each(|meeting| self.meet(sets, meeting));
                self.meetings[house.index()] = meetings;
                result?;
            } else {
                return Ok(());
            }
        }
    }

    fn note(&mut self, cell: Cell, set: u32) -> Result<(), Stuck> {
        if set == 0 {
            return Err(Stuck::Cell(cell));
        }
        if set.is_power_of_two() {
            self.fixed.push(cell);
        }
        self.due_singles |= self.houses_of[cell.index()];
        self.due_meetings |= self.houses_of[cell.index()];
        Ok(())
    }

    fn remove(&mut self, sets: &mut [u32], cells: &[Cell], digits: u32) -> Result<(), Stuck> {
        for &cell in cells {
            let set = &mut sets[cell.index()];
            if *set & digits != 0 {
                *set &= !digits;
                self.note(cell, *set)?;
            }
        }
        Ok(())
    }

    fn hidden_singles(&mut self, sets: &mut [u32], house: House) -> Result<(), Stuck> {
        let cells = self.houses.cells_in(house);
        let (mut once, mut twice) = (0, 0);
        for cell in cells {
            twice |= once & sets[cell.index()];
            once |= sets[cell.index()];
        }
        if once != self.houses.digits().bits() {
            return Err(Stuck::House(house));
        }
        for &cell in cells {
            let set = &mut sets[cell.index()];
            let only_here = *set & !twice;
            if only_here.count_ones() > 1 {
                return Err(Stuck::House(house));
            }
            if only_here != 0 && only_here != *set {
                *set = only_here;
                self.note(cell, only_here)?;
            }
        }
        Ok(())
    }

    fn meet(&mut self, sets: &mut [u32], meeting: &Meeting) -> Result<(), Stuck> {
        let elsewhere = meeting.own_rest.iter().fold(0, |digits, cell| digits | sets[cell.index()]);
        self.remove(sets, &meeting.other_rest, !elsewhere)
    }
}

fn take_first(houses: &mut HouseSet) -> Option<House> {
    let first = (*houses != 0).then(|| House::new(houses.trailing_zeros() as usize))?;
    *houses &= *houses - 1;
    Some(first)
}
