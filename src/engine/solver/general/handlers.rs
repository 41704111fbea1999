//! The pruning of groups and patterns.

use super::combinations::{self, MOST_CELLS};
use super::model::{Duty, Handler, Model};
use super::propagation::{FAILED, Flow, Propagator};
use crate::engine::board::Shape;
use crate::engine::board::conditions::Pattern;

impl<const W: usize> Propagator<W> {
    pub(super) fn handle(&mut self, model: &Model<W>, Handler { cells, duty }: &Handler) -> Flow {
        match duty {
            Duty::Group { number, sets, count } => self.group(model, cells, *number, sets, *count),
            Duty::Sum { terms, total } => self.sum(model, cells, terms, *total),
            Duty::Pattern { pattern, required } => self.pattern(model, cells, *pattern, *required),
            Duty::Same(half) => self.same(model, cells.split_at(*half)),
        }
    }

    /// One of `cells` has each of the `required` digits, so a cell that differs from all its places there has not.
    #[inline(always)]
    pub(super) fn point(&mut self, model: &Model<W>, cells: &[usize], mut required: u32) -> Flow {
        while required != 0 {
            let digit = required.trailing_zeros() as usize;
            required &= required - 1;
            let mut losers = self.board.digits[digit].places;
            for &cell in cells {
                losers = losers.and_if(self.board.sets[cell] >> digit & 1 != 0, model.links[cell].differs);
            }
            self.strike(model, losers, digit)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn group(&mut self, model: &Model<W>, cells: &[usize], number: usize, sets: &[u16], count: usize) -> Flow {
        let (mut own, mut fixed) = ([0; MOST_CELLS], 0);
        for (own, &cell) in own.iter_mut().zip(cells) {
            let set = self.board.sets[cell];
            (*own, fixed) = (set as u16, fixed | (set * u32::from(set & (set - 1) == 0)));
        }
        let needed = self.board.sets.get(model.links.len() + number).map_or(0, |&needed| needed as u16);
        let fit = combinations::fit::<false>(&own[..cells.len()], sets, count, needed, 0);
        if fit.kept != own {
            let was_due = self.due_handlers;
            cells.iter().zip(fit.kept).try_for_each(|(&cell, kept)| self.keep(model, cell, kept.into()))?;
            // A second look at its own work would find next to nothing.
            self.due_handlers &= was_due | !model.own_bit(model.groups[number]);
        }
        self.point(model, cells, fit.required & !fixed)
    }

    fn pattern(&mut self, model: &Model<W>, cells: &[usize], pattern: &dyn Pattern, required: u32) -> Flow {
        let (mut short, mut long) = ([0; Shape::LARGEST], Vec::new());
        let sets = short.get_mut(..cells.len()).unwrap_or_else(|| {
            long.resize(cells.len(), 0);
            &mut long
        });
        sets.iter_mut().zip(cells).for_each(|(set, &cell)| *set = self.board.sets[cell]);
        pattern.prune(sets);
        cells.iter().zip(sets).try_for_each(|(&cell, set)| self.keep(model, cell, *set))?;
        self.point(model, cells, required)
    }

    fn same(&mut self, model: &Model<W>, (one, other): (&[usize], &[usize])) -> Flow {
        for (own, other) in [(one, other), (other, one)] {
            let sets = other.iter().map(|&cell| self.board.sets[cell]);
            let (possible, fixed) = sets.fold((0, 0), |(possible, fixed), set| {
                (possible | set, fixed | (set * u32::from(set.is_power_of_two())))
            });
            let (mut once, mut twice) = (0, 0);
            for &cell in own {
                self.keep(model, cell, possible)?;
                twice |= once & self.board.sets[cell];
                once |= self.board.sets[cell];
            }
            if fixed & !once != 0 {
                return FAILED;
            }
            for &cell in own {
                if let only_here @ 1.. = self.board.sets[cell] & fixed & !twice {
                    self.keep(model, cell, only_here)?;
                }
            }
            self.point(model, own, fixed & twice)?;
        }
        Ok(())
    }
}
