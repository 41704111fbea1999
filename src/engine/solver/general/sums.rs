//! The pruning of a sum whose cells do not all differ. It is cut into terms whose cells do.
//!
//! The least and the most of the other terms bound each term. Once only two are open, each sum of the one needs a
//! certain sum of the other, and their combinations are gone through.

use super::combinations::{self, MOST_CELLS, sum_of};
use super::model::{Model, Term};
use super::propagation::{FAILED, Flow, Propagator, Stuck};

/// A term with more combinations than these has so many that nearly every digit is in one.
const MOST_COMBINATIONS: usize = 16;

/// The open cells of a term, as they stand.
#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    term: usize,
    open: usize,
    /// The lowest and the highest digits that they can have together.
    lowest: u32,
    highest: u32,
    /// The sums of those digits.
    low: i32,
    high: i32,
}

impl<const W: usize> Propagator<W> {
    /// Also returns the sum of the fixed cells. `None` if the cells have too few digits between them.
    #[inline(always)]
    fn survey(&self, term: usize, cells: &[usize]) -> Option<(Survey, i32)> {
        let sets = cells.iter().map(|&cell| self.board.sets[cell]);
        let (mut digits, mut fixed, mut open) = (0, 0, 0);
        for set in sets.clone() {
            let is_open = set & (set - 1) != 0;
            (digits, fixed, open) = (digits | set, fixed | (set * u32::from(!is_open)), open + usize::from(is_open));
        }
        // Each open cell takes the first free digit from its own lowest on. That gives the least sum in any order.
        let (mut lowest, mut highest, mut is_crowded) = (fixed, fixed, false);
        for set in sets {
            let if_open = u32::from(set & (set - 1) != 0).wrapping_neg();
            let (up, down) = (
                digits & !lowest & (set | set.wrapping_neg()),
                digits & !highest & u32::MAX >> (set | 1).leading_zeros(),
            );
            lowest |= up & up.wrapping_neg() & if_open;
            highest |= 1 << (down | 1).ilog2() & if_open;
            is_crowded |= (if_open != 0) & ((up == 0) | (down == 0));
        }
        let (lowest, highest) = (lowest ^ fixed, highest ^ fixed);
        (!is_crowded).then(|| {
            (Survey { term, open, lowest, highest, low: sum_of(lowest), high: sum_of(highest) }, sum_of(fixed))
        })
    }

    pub(super) fn sum(&mut self, model: &Model<W>, cells: &[usize], terms: &[Term], mut total: i32) -> Flow {
        let (mut count, mut least, mut most) = (0, 0, 0);
        for (index, term) in terms.iter().enumerate() {
            let Some((survey, fixed)) = self.survey(index, &cells[term.cells.clone()]) else { return FAILED };
            let [one, other] = [survey.low * term.weight, survey.high * term.weight];
            (total, least, most) = (total - term.weight * fixed, least + one.min(other), most + one.max(other));
            self.surveys[count] = survey;
            count += usize::from(survey.open > 0);
        }
        if total < least || total > most {
            return FAILED;
        }
        let cells_of = |survey: &Survey| &cells[terms[survey.term].cells.clone()];
        let removed = self.removed;
        for index in 0..count {
            let (survey, weight) = (self.surveys[index], terms[self.surveys[index].term].weight);
            let (up, down) = if weight > 0 { (total - least, most - total) } else { (most - total, total - least) };
            let (up, down) = if weight.abs() == 1 { (up, down) } else { (up / weight.abs(), down / weight.abs()) };
            if up.min(down) < survey.high - survey.low {
                let kept = u32::MAX >> (31 - (survey.lowest.ilog2() as i32 + up).min(31))
                    & u32::MAX << (survey.highest.trailing_zeros() as i32 - down).max(0);
                for &cell in cells_of(&survey) {
                    let set = self.board.sets[cell];
                    self.keep(model, cell, kept | (set * u32::from(set & (set - 1) == 0)))?;
                }
                (self.surveys[index].low, self.surveys[index].high) =
                    (survey.low.max(survey.high - down), survey.high.min(survey.low + up));
            }
        }
        // What it has changed has woken it again, and the surveys are out of date.
        if self.removed != removed || count == 0 {
            return Ok(());
        }
        let (mut one, mut other) = (self.surveys[0], self.surveys[count - 1]);
        if one.open > other.open {
            std::mem::swap(&mut one, &mut other);
        }
        let [weight, other_weight] = [one, other].map(|survey| terms[survey.term].weight);
        if count == 2 && (weight * other_weight).abs() == 1 && one.high.max(other.high) < 64 {
            let partners = |sums: u64, own: i32| match weight == other_weight {
                true => shifted(sums.reverse_bits(), total * own - 63),
                false => shifted(sums, total * own),
            };
            let (first, _) = self.steer(model, cells_of(&one), one, u64::MAX)?;
            if self.removed != removed {
                return Ok(());
            }
            let (second, required) = self.steer(model, cells_of(&other), other, partners(first, other_weight))?;
            let (_, own_required) = self.steer(model, cells_of(&one), one, partners(second, weight))?;
            self.point(model, cells_of(&other), required)?;
            return self.point(model, cells_of(&one), own_required);
        }
        for index in 0..count {
            let survey = self.surveys[index];
            if survey.low == survey.high && survey.high < 64 && self.removed == removed {
                let (_, required) = self.steer(model, cells_of(&survey), survey, u64::MAX)?;
                self.point(model, cells_of(&survey), required)?;
            }
        }
        Ok(())
    }

    /// Holds a term's open cells to the `wanted` sums. Returns the sums that they can have, and the digits they must.
    #[inline(always)]
    fn steer(&mut self, model: &Model<W>, cells: &[usize], survey: Survey, wanted: u64) -> Result<(u64, u32), Stuck> {
        let wanted = wanted & u64::MAX << survey.low & u64::MAX >> (63 - survey.high);
        if wanted == 0 {
            FAILED?;
        }
        let (mut open, mut own, mut length) = ([0; MOST_CELLS + 1], [0; MOST_CELLS + 1], 0);
        for &cell in cells {
            let set = self.board.sets[cell];
            (open[length], own[length]) = (cell, set as u16);
            length += usize::from(set & (set - 1) != 0);
        }
        if length == 1 {
            self.keep(model, open[0], (wanted >> 1) as u32)?;
            return Ok((wanted & u64::from(own[0]) << 1, 0));
        }
        let (sets, count) = model.by_sum.between(length, wanted.trailing_zeros() as i32, wanted.ilog2() as i32);
        if count > MOST_COMBINATIONS && !wanted.is_power_of_two() {
            return Ok((wanted, 0));
        }
        let fit = combinations::fit::<true>(&own[..length], sets, count, 0, wanted);
        open[..length].iter().zip(fit.kept).try_for_each(|(&cell, kept)| self.keep(model, cell, kept.into()))?;
        Ok((fit.sums, fit.required))
    }
}

#[inline(always)]
fn shifted(bits: u64, by: i32) -> u64 {
    let moved = if by >= 0 { bits.checked_shl(by as u32) } else { bits.checked_shr(by.unsigned_abs()) };
    moved.unwrap_or(0)
}
