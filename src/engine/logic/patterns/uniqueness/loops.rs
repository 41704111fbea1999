//! Unique rectangles and loops whose cells all still have both digits.

use super::{Trap, rectangle_type};
use crate::engine::board::{Cell, Classic, DigitSet, House};
use crate::engine::logic::finder::{Flow, Goal, Sink};
use crate::engine::logic::{CandidateGrid, CellSet, Step, Technique};

/// Two cells in every row of a 9×9 board. Larger boards stop there too.
const LONGEST: usize = 18;

pub(in crate::engine::logic::patterns) fn find(state: &CandidateGrid, classic: Classic, sink: &mut Sink) -> Flow {
    if !state.is_unique() {
        return Ok(());
    }
    let mut steps = Vec::new();
    let mut done = CellSet::EMPTY;
    for start in state.bivalue_cells() {
        sink.poll()?;
        let pair = state.candidates(start);
        let usable = pair.iter().fold(state.empty_cells() - done, |usable, digit| usable & state.cells_with(digit));
        let mut search = LoopSearch { state, classic, pair, usable, cells: Vec::new(), loops: Vec::new() };
        search.add(start, 0, PartialLoop::default());
        for cells in &search.loops {
            name_escapes(state, cells, pair, sink.goal(), &mut steps);
        }
        done.insert(start);
    }
    // The rater takes the types by number. A player finds type 4 easier than type 3.
    let by_number = sink.goal() == Goal::Rate;
    steps.sort_by_key(|(kind, step)| (step.rating, !by_number && *kind == 3, *kind));
    steps.into_iter().try_for_each(|(_, step)| sink.emit(step))
}

fn name_escapes(state: &CandidateGrid, cells: &[Cell], pair: DigitSet, goal: Goal, steps: &mut Vec<(usize, Step)>) {
    let trap = Trap::of_loop(state, cells, pair);
    // Only the rater counts type 5 as type 2.
    if cells.len() == 4 && goal != Goal::Rate && trap.is_scattered(state) {
        return;
    }
    for escape in trap.escapes(state, goal) {
        let (technique, tenths) = match cells.len() {
            4 => (rectangle_type(&escape), 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        steps.push((escape.kind(), escape.into_step(technique, &trap).plus(tenths)));
    }
}

/// Deals the two digits to cells until every house that has one has the other too.
struct LoopSearch<'a> {
    state: &'a CandidateGrid,
    classic: Classic,
    pair: DigitSet,
    usable: CellSet,
    cells: Vec<Cell>,
    loops: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy, Default)]
struct PartialLoop {
    /// For each of the two digits, the houses that have it.
    served: [u128; 2],
    exit_count: usize,
    exit_digits: DigitSet,
}

impl LoopSearch<'_> {
    /// Gives `cell` the first or the second digit, and goes on from there.
    fn add(&mut self, cell: Cell, side: usize, mut partial: PartialLoop) {
        let houses = self.classic.houses_of(cell).iter().fold(0, |set, house| set | 1u128 << house.index());
        let exits = self.state.candidates(cell) - self.pair;
        partial.exit_count += usize::from(!exits.is_empty());
        partial.exit_digits |= exits;
        // Nothing follows from exits of several digits in more than two cells.
        let hopeless = partial.exit_count > 2 && partial.exit_digits.single().is_none();
        if hopeless || partial.served[side] & houses != 0 || self.cells.len() == LONGEST {
            return;
        }
        partial.served[side] |= houses;
        self.cells.push(cell);
        match partial.served[0] ^ partial.served[1] {
            0 => self.loops.push(self.cells.clone()),
            waiting => {
                let house = House::new(waiting.trailing_zeros() as usize);
                let side = (partial.served[0] >> house.index() & 1) as usize;
                let both = self.pair.iter().fold(u32::MAX, |both, digit| both & self.state.places(house, digit));
                for next in self.state.cells_at(house, both) {
                    if self.usable.contains(next) && !self.cells.contains(&next) {
                        self.add(next, side, partial);
                    }
                }
            }
        }
        self.cells.pop();
    }
}
