//! Replays a refutation with nothing but the links that it tells.

use super::{Cause, Choice, DeadEnd, Ending, Refutation};
use crate::engine::board::{Cell, Mark};
use crate::engine::logic::variants::tables::marks;
use crate::engine::logic::variants::{VariantProof, sets_of};
use crate::engine::logic::{CandidateGrid, Proof, Step};

/// Does nothing for a step that is no supposition.
pub(crate) fn assert_links_suffice(step: &Step, state: &CandidateGrid) {
    if let Proof::Variant(VariantProof::Refutations(all)) = &step.proof {
        let sets = sets_of(state, &state.shape().cells().collect::<Vec<_>>());
        all.iter().for_each(|refutation| replay(refutation, state, sets.clone()));
    }
}

fn replay(refutation: &Refutation, state: &CandidateGrid, mut sets: Vec<u32>) {
    let (rules, tables) = (state.rules(), state.tables().variant.as_ref().unwrap());
    let has = |sets: &[u32], mark: Mark| sets[mark.cell.index()] >> mark.digit.index() & 1 != 0;
    let options = |sets: &[u32], choice| match choice {
        Choice::Digit(cell) => marks(cell, sets[cell.index()]).collect::<Vec<_>>(),
        Choice::Place(house, digit) => {
            rules.cells_in(house).iter().map(|&cell| Mark::new(cell, digit)).filter(|&mark| has(sets, mark)).collect()
        }
    };
    let narrowed = |sets: &[u32], index: usize| {
        let (clause, mut all) = (&tables.clauses()[index], sets.to_vec());
        let mut own: Vec<u32> = clause.cells.iter().map(|cell| sets[cell.index()]).collect();
        let required = clause.narrow(rules, &mut own, &mut 0)?;
        clause.cells.iter().zip(own).for_each(|(cell, set)| all[cell.index()] &= set);
        Some((all, required))
    };
    for inference in &refutation.inferences {
        let confines = |digit, cells: &[Cell], left: &[u32]| {
            cells.iter().all(|cell| inference.places.contains(cell) || !has(left, Mark::new(*cell, digit)))
                && (inference.struck.iter())
                    .all(|mark| mark.digit == digit && inference.places.iter().all(|&own| rules.sees(own, mark.cell)))
        };
        let follows = match inference.cause {
            Cause::Supposed(mark) => mark == refutation.supposed,
            Cause::OnlyDigit(mark) => options(&sets, Choice::Digit(mark.cell)) == [mark],
            Cause::OnlyPlace(house, mark) => options(&sets, Choice::Place(house, mark.digit)) == [mark],
            Cause::Confined(house, digit) => confines(digit, rules.cells_in(house), &sets),
            Cause::Narrowed(index) => {
                narrowed(&sets, index).is_none_or(|(left, _)| !inference.struck.iter().any(|&mark| has(&left, mark)))
            }
            Cause::Required(index, digit) => narrowed(&sets, index).is_none_or(|(left, required)| {
                required >> digit.index() & 1 != 0 && confines(digit, &tables.clauses()[index].cells, &left)
            }),
        };
        assert!(follows, "{inference:?} in {state:?}");
        for &mark in &inference.struck {
            let excludes = |value: Mark| {
                (value.cell == mark.cell && value != mark)
                    || (value.digit == mark.digit && rules.sees(value.cell, mark.cell))
                    || tables.banned_by(value).any(|ban| ban.0 == mark.cell && ban.1.contains(mark.digit))
            };
            assert!(inference.cause.placed().is_none_or(excludes), "{inference:?} in {state:?}");
            sets[mark.cell.index()] &= !(1 << mark.digit.index());
        }
    }
    match &refutation.ending {
        Ending::DeadEnd(DeadEnd::Empty(choice)) => assert_eq!(options(&sets, *choice), []),
        Ending::DeadEnd(DeadEnd::Broken(index)) => assert_eq!(narrowed(&sets, *index), None),
        Ending::Cases(choice, cases) => {
            assert_eq!(options(&sets, *choice), cases.iter().map(|case| case.supposed).collect::<Vec<_>>());
            cases.iter().for_each(|case| replay(case, state, sets.clone()));
        }
    }
}
