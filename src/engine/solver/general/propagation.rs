//! What follows without a guess.
//!
//! A changed cell's peers and pairs come first, then the handlers of sums, groups and patterns. The places of each
//! digit in each house come last, since a handler often finds the contradiction sooner.

use super::cells::Cells;
use super::model::{HandlerSet, HouseSet, Model};
use super::sums::Survey;
use crate::engine::board::Shape;

/// All that a guess changes, and going back restores.
#[derive(Clone)]
pub(super) struct Board<const W: usize> {
    /// Each cell's candidates. After them, for each group, the digits that a house needs it to have.
    pub(super) sets: Vec<u32>,
    pub(super) digits: Vec<DigitState<W>>,
}

#[derive(Clone, Copy)]
pub(super) struct DigitState<const W: usize> {
    /// The cells that have it as a candidate, fixed ones too.
    pub(super) places: Cells<W>,
    /// The houses in which it is fixed.
    pub(super) placed: HouseSet,
}

impl<const W: usize> Board<W> {
    pub(super) fn new(mut sets: Vec<u32>, side: usize) -> Self {
        let state = |digit| DigitState {
            places: Cells::of((0..sets.len()).filter(|&cell| sets[cell] >> digit & 1 != 0)),
            placed: 0,
        };
        let digits = (0..side).map(state).collect();
        sets.resize(sets.len() + u64::BITS as usize, 0);
        Self { sets, digits }
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.sets.copy_from_slice(&other.sets);
        self.digits.copy_from_slice(&other.digits);
    }
}

/// Where a board proved to have no solution.
#[derive(Clone, Copy)]
pub(super) enum Stuck {
    Cell(usize),
    House(usize),
    Handler(usize),
}

pub(super) type Flow = Result<(), Stuck>;

/// Whoever runs a handler knows which it is.
pub(super) const FAILED: Flow = Err(Stuck::Handler(0));

pub(super) struct Propagator<const W: usize> {
    pub(super) board: Board<W>,
    /// Room for the terms of one sum.
    pub(super) surveys: Vec<Survey>,
    changed: Cells<W>,
    /// The digits that have lost a place, and for each the houses in which it has.
    due_digits: u32,
    due_houses: [HouseSet; Shape::LARGEST.next_power_of_two()],
    pub(super) due_handlers: HandlerSet,
    /// Candidates removed so far: it tells a handler whether it has changed anything.
    pub(super) removed: u64,
}

impl<const W: usize> Propagator<W> {
    pub(super) fn new(board: Board<W>) -> Self {
        let (surveys, due_houses) = (Vec::new(), [0; _]);
        Self { board, surveys, changed: Cells::EMPTY, due_digits: 0, due_houses, due_handlers: 0, removed: 0 }
    }

    /// Has everything looked at again, for a new board or a model that has grown.
    pub(super) fn wake_all(&mut self, model: &Model<W>) {
        self.changed = Cells::of(0..model.links.len());
        self.due_digits = model.rules.digits().bits();
        self.due_houses[..model.rules.side()].fill(HouseSet::MAX >> (HouseSet::BITS as usize - model.houses.len()));
        self.due_handlers = model.links.iter().fold(0, |all, links| all | links.handlers);
        self.surveys
            .resize(model.handlers.iter().map(|handler| handler.cells.len()).max().unwrap_or(0), Survey::default());
    }

    /// Leaves `cell` only those of its candidates that are among the `kept`.
    #[inline(always)]
    pub(super) fn keep(&mut self, model: &Model<W>, cell: usize, kept: u32) -> Flow {
        let set = self.board.sets[cell];
        let mut lost = set & !kept;
        if lost == 0 {
            return Ok(());
        }
        if lost == set {
            return Err(Stuck::Cell(cell));
        }
        self.board.sets[cell] = set & kept;
        self.due_digits |= lost;
        let (own, houses) = (Cells::of([cell]), model.links[cell].houses);
        self.changed = self.changed | own;
        self.due_handlers |= model.links[cell].handlers;
        while lost != 0 {
            let digit = lost.trailing_zeros() as usize;
            self.board.digits[digit].places = self.board.digits[digit].places - own;
            self.due_houses[digit % 32] |= houses;
            self.removed += 1;
            lost &= lost - 1;
        }
        Ok(())
    }

    /// Takes the digit with this index from `cells`, which all have it.
    #[inline(always)]
    pub(super) fn strike(&mut self, model: &Model<W>, cells: Cells<W>, digit: usize) -> Flow {
        if cells.is_empty() {
            return Ok(());
        }
        self.board.digits[digit].places = self.board.digits[digit].places - cells;
        self.changed = self.changed | cells;
        self.due_digits |= 1 << digit;
        for cell in cells {
            self.board.sets[cell] ^= 1 << digit;
            if self.board.sets[cell] == 0 {
                return Err(Stuck::Cell(cell));
            }
            self.due_houses[digit % 32] |= model.links[cell].houses;
            self.due_handlers |= model.links[cell].handlers;
            self.removed += 1;
        }
        Ok(())
    }

    /// Draws every consequence of what has changed. After a failure nothing is due, and the board is spoilt.
    #[inline(always)]
    pub(super) fn settle(&mut self, model: &Model<W>) -> Flow {
        let flow = self.run(model);
        if flow.is_err() {
            self.forget();
        }
        flow
    }

    #[inline(always)]
    fn forget(&mut self) {
        while self.due_digits != 0 {
            self.due_houses[self.due_digits.trailing_zeros() as usize % 32] = 0;
            self.due_digits &= self.due_digits - 1;
        }
        self.changed = Cells::EMPTY;
        self.due_handlers = 0;
    }

    #[inline(always)]
    fn run(&mut self, model: &Model<W>) -> Flow {
        loop {
            self.follow_cells(model)?;
            if self.due_handlers != 0 {
                self.run_handlers(model)?;
            } else if self.due_digits != 0 {
                self.follow_digits(model)?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn follow_cells(&mut self, model: &Model<W>) -> Flow {
        while let Some(cell) = self.changed.next() {
            self.follow_cell(model, cell)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn follow_digits(&mut self, model: &Model<W>) -> Flow {
        while self.due_digits != 0 {
            let digit = self.due_digits.trailing_zeros() as usize;
            self.due_digits &= self.due_digits - 1;
            self.follow_digit(model, digit)?;
        }
        Ok(())
    }

    /// One round of those that are due. Going back to the first after each change would run that one too often.
    #[inline(never)]
    fn run_handlers(&mut self, model: &Model<W>) -> Flow {
        let mut ahead = HandlerSet::MAX;
        while self.due_handlers & ahead != 0 {
            let first = (self.due_handlers & ahead).trailing_zeros() as usize;
            self.due_handlers ^= 1 << first;
            ahead = HandlerSet::MAX << first << 1;
            let mut index = first;
            while let Some(handler) = model.handlers.get(index) {
                self.handle(model, handler).map_err(|_| Stuck::Handler(index))?;
                self.follow_cells(model)?;
                index += HandlerSet::BITS as usize;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn follow_cell(&mut self, model: &Model<W>, cell: usize) -> Flow {
        let (set, links) = (self.board.sets[cell], &model.links[cell]);
        if set & (set - 1) == 0 {
            let digit = set.trailing_zeros() as usize;
            self.board.digits[digit].placed |= links.houses;
            self.strike(model, self.board.digits[digit].places & links.differs, digit)?;
        }
        for &(other, table) in &links.arcs {
            self.keep(model, other, model.supports[table].of(set))?;
        }
        Ok(())
    }

    /// In each house, a digit's only place takes it. Cells that differ from all its places there lose it, and a group
    /// that has all those places needs it.
    #[inline(always)]
    fn follow_digit(&mut self, model: &Model<W>, digit: usize) -> Flow {
        let mut houses = std::mem::take(&mut self.due_houses[digit % 32]) & !self.board.digits[digit].placed;
        while houses != 0 {
            let house = houses.trailing_zeros() as usize;
            houses &= houses - 1;
            let everywhere = self.board.digits[digit].places;
            let mut places = everywhere & model.houses[house];
            let first = places.next().ok_or(Stuck::House(house))?;
            if places.is_empty() {
                self.keep(model, first, 1 << digit)?;
                continue;
            }
            let (mut losers, mut groups) = (everywhere & model.links[first].differs, model.links[first].groups);
            for cell in places {
                (losers, groups) = (losers & model.links[cell].differs, groups & model.links[cell].groups);
            }
            self.strike(model, losers, digit)?;
            while groups != 0 {
                let group = groups.trailing_zeros() as usize;
                groups &= groups - 1;
                let (needed, handler) = (&mut self.board.sets[model.links.len() + group], model.groups[group]);
                self.due_handlers |= HandlerSet::from(!*needed >> digit & 1) << (handler % HandlerSet::BITS as usize);
                *needed |= 1 << digit;
            }
        }
        Ok(())
    }
}
