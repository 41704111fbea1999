//! The last resort: where a supposition comes to rest, each choice that is left somewhere is tried in turn.

use std::cmp::Reverse;

use super::reasons::Needs;
use super::trial::Trial;
use super::{Cause, Choice, DeadEnd, Ending, Refutation, fewest_rivals, step, suspects};
use crate::engine::board::{Cell, Mark};
use crate::engine::logic::bits::is_pair;
use crate::engine::logic::finder::{Flow, Halt, Sink};
use crate::engine::logic::variants::VariantTables;
use crate::engine::logic::{CandidateGrid, Technique};

/// About a second.
const WORK: u64 = 45_000_000;
/// The most contradictions that a step may have in each round, and how many candidates are tried with so many.
const ROUNDS: [(usize, usize); 4] = [(4, 60), (12, 60), (40, 60), (120, usize::MAX)];

/// Where to split, and then again within each case. Only a plan that works is traced for its reasons.
struct Plan(Option<(Choice, Vec<Plan>)>);

struct CaseSearch<'a> {
    trial: Trial<'a>,
    /// For each cell, how often it has been a part of a contradiction. Splitting there soon finds another.
    blame: Vec<u32>,
}

pub(in crate::engine::logic::variants) fn find_cases(
    state: &CandidateGrid,
    tables: &VariantTables,
    sink: &mut Sink,
) -> Flow {
    // With several solutions, the search would nearly always run to its end for nothing.
    if !state.is_unique() {
        return Ok(());
    }
    let mut search = CaseSearch { trial: Trial::new(state, tables), blame: vec![1; state.shape().cell_count()] };
    let mut marks = suspects(state);
    marks.sort_by_cached_key(|&mark| Reverse(search.reach(mark) * 100 / fewest_rivals(state, mark).pow(2)));
    for (most, count) in ROUNDS {
        for &mark in marks.iter().take(count) {
            if search.trial.work() > WORK {
                return Ok(());
            }
            let plan = search.plan(mark, &mut (most - 1), sink)?;
            let refutation = plan.map(|plan| search.follow(mark, &plan).0);
            // One without cases is a plain supposition, and listed as that.
            if let Some(refutation) = refutation.filter(|own| own.dead_ends() > 1) {
                let tenths = 90 + 5 * refutation.dead_ends().ilog2() as u8;
                // A shorter one would take as long again to find.
                return sink.emit(step(state, Technique::Cases, tenths, vec![refutation]));
            }
        }
    }
    Ok(())
}

impl CaseSearch<'_> {
    /// How many candidates a supposition rules out.
    fn reach(&mut self, mark: Mark) -> usize {
        let start = self.trial.save();
        let count = |sets: &[u32]| sets.iter().map(|set| set.count_ones() as usize).sum::<usize>();
        let left = self.trial.suppose(mark, usize::MAX).map_or(0, |_| count(&self.trial.now.sets));
        self.trial.restore(&start);
        count(&start.sets) - left
    }

    /// A way to refute `mark` with no more than `spare` further contradictions.
    fn plan(&mut self, mark: Mark, spare: &mut usize, sink: &Sink) -> Result<Option<Plan>, Halt> {
        sink.poll()?;
        let start = self.trial.save();
        let plan = match self.trial.suppose(mark, usize::MAX) {
            Err(dead_end) => {
                self.note(dead_end);
                Some(Plan(None))
            }
            Ok(_) => self.split(spare, sink)?,
        };
        self.trial.restore(&start);
        Ok(plan)
    }

    fn split(&mut self, spare: &mut usize, sink: &Sink) -> Result<Option<Plan>, Halt> {
        let Some(choice) = self.best_choice().filter(|_| self.trial.work() <= WORK) else { return Ok(None) };
        let (options, mut plans) = (self.left_of(choice), Vec::new());
        let Some(rest) = spare.checked_sub(options.len() - 1) else { return Ok(None) };
        *spare = rest;
        for option in options {
            let Some(plan) = self.plan(option, spare, sink)? else { return Ok(None) };
            plans.push(plan);
        }
        Ok(Some(Plan(Some((choice, plans)))))
    }

    fn left_of(&self, choice: Choice) -> Vec<Mark> {
        self.trial.options(choice).into_iter().filter(|&mark| self.trial.struck_by(mark).is_none()).collect()
    }

    fn note(&mut self, dead_end: DeadEnd) {
        let cells: Vec<Cell> = match dead_end {
            DeadEnd::Empty(choice) => self.trial.options(choice).iter().map(|mark| mark.cell).collect(),
            DeadEnd::Broken(clause) => self.trial.tables.clauses()[clause].cells.clone(),
        };
        let latest = self.trial.now.causes.iter().rev().find(|cause| matches!(cause, Cause::Supposed(_)));
        let supposed = latest.and_then(|cause| cause.placed()).map(|mark| mark.cell);
        cells.iter().for_each(|cell| self.blame[cell.index()] += 1);
        supposed.iter().for_each(|cell| self.blame[cell.index()] += 4);
    }

    /// The cell, or the digit with two places, that has most blame for the fewest options. `None` on a full board.
    fn best_choice(&mut self) -> Option<Choice> {
        self.trial.memo.work += 60;
        let (trial, state) = (&self.trial, self.trial.state);
        let blame = |cell: Cell| u64::from(self.blame[cell.index()]) * 1000;
        let counted = state.empty_cells().iter().map(|cell| (cell, trial.now.sets[cell.index()].count_ones()));
        let digits = counted.filter(|own| own.1 > 1);
        let digits = digits.map(|(cell, count)| (blame(cell) / u64::from(count * count), Choice::Digit(cell)));
        let all = state.houses().flat_map(|house| state.shape().digits().iter().map(move |digit| (house, digit)));
        let places = all.filter(|&(house, digit)| is_pair(trial.places(house, digit))).map(|(house, digit)| {
            let both: u64 = state.cells_at(house, trial.places(house, digit)).map(blame).sum();
            (both / 12, Choice::Place(house, digit))
        });
        digits.chain(places).max_by_key(|own| own.0).map(|own| own.1)
    }

    /// Plays a plan again. Also returns what its refutation needs of the suppositions around it.
    fn follow(&mut self, supposed: Mark, plan: &Plan) -> (Refutation, Needs) {
        let start = self.trial.save();
        let (mut needs, later, ending) = match (self.trial.suppose(supposed, usize::MAX), &plan.0) {
            (Err(dead_end), _) => (self.trial.needs_of(dead_end), Vec::new(), Ending::DeadEnd(dead_end)),
            (Ok(_), split) => {
                let (choice, plans) = split.as_ref().expect("a supposition plays out as it did for the plan");
                let cases = self.left_of(*choice).into_iter().zip(plans);
                let mut cases: Vec<_> = cases.map(|(option, plan)| self.follow(option, plan)).collect();
                // A case that fails without its own supposition makes the others needless.
                let is_free = |(case, _): &(Refutation, Needs)| {
                    case.inferences.first().is_none_or(|first| first.cause != Cause::Supposed(case.supposed))
                };
                if let Some(index) = cases.iter().position(is_free) {
                    let (case, needs) = cases.swap_remove(index);
                    (needs, case.inferences, case.ending)
                } else {
                    let (cases, needs): (Vec<_>, Vec<Needs>) = cases.into_iter().unzip();
                    let needs = needs.into_iter().flatten().chain(self.trial.lost(self.trial.options(*choice)));
                    (needs.collect(), Vec::new(), Ending::Cases(*choice, cases))
                }
            }
        };
        let mut inferences = self.trial.inferences(start.causes.len(), &mut needs);
        inferences.extend(later);
        self.trial.restore(&start);
        (Refutation { supposed, inferences, ending }, needs)
    }
}
