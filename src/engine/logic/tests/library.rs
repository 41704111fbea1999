//! The positions of HoDoKu's regression library.

use super::{assert_sound, assert_told, solution_of};
use crate::engine::board::{Candidates, Classic, Digit, DigitSet, Mark};
use crate::engine::logic::{CandidateGrid, Step, Technique, all_steps};
use crate::engine::solver::Cancel;
use crate::testing::{grid, shared_lines};

struct Case {
    technique: Technique,
    state: CandidateGrid,
    /// Each candidate, and whether it is placed rather than removed.
    effects: Vec<(Mark, bool)>,
}

fn parse(line: &str) -> Case {
    let shape = Classic::nine();
    let [name, candidates, values, givens, effects] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
    let digits = |text: &str| {
        text.bytes().filter(u8::is_ascii_digit).flat_map(|byte| Digit::new(byte - b'0')).collect::<DigitSet>()
    };
    let candidates = Candidates::from_fn(shape, |cell| digits(&candidates[cell.index() * 9..][..9]));
    let effect = |text: &str| {
        let candidate = Mark::new(shape.parse_cell(&text[..4]).unwrap(), digits(&text[5..]).single().unwrap());
        (candidate, text.contains('='))
    };
    Case {
        technique: Technique::from_name(name).unwrap(),
        state: CandidateGrid::new(&grid(values), Some(&grid(givens)), &candidates, true),
        effects: effects.split(',').filter(|&text| text != "-").map(effect).collect(),
    }
}

impl Case {
    fn checked_steps(&self) -> Vec<Step> {
        let steps = all_steps(&self.state, Some(self.technique), &Cancel::new()).unwrap();
        let solution = solution_of(&self.state);
        for step in &steps {
            assert_eq!(step.technique, self.technique);
            assert_sound(step, &self.state, &solution);
            assert_told(step, &self.state);
        }
        steps
    }

    /// Placing a value counts as removing the cell's other candidates, and the other way round.
    fn is_found(&self) -> bool {
        let steps = self.checked_steps();
        let placed = |candidate| steps.iter().any(|step| step.place.contains(&candidate));
        let removed = |candidate| steps.iter().any(|step| step.remove.contains(&candidate));
        self.effects.iter().all(|&(candidate, is_placed)| {
            let mut rivals = self
                .state
                .candidates_in([candidate.cell], self.state.shape().digits() - DigitSet::only(candidate.digit))
                .into_iter();
            if is_placed { placed(candidate) || rivals.all(removed) } else { removed(candidate) || rivals.any(placed) }
        })
    }
}

#[test]
fn every_listed_instance_is_found() {
    let Some(lines) = shared_lines("data/logic/techniques.txt") else { return };
    let cases = lines.iter().map(|line| parse(line)).enumerate();
    let missed: Vec<_> =
        cases.filter(|(_, case)| !case.is_found()).map(|(at, case)| format!("{}#{at}", case.technique)).collect();
    assert!(missed.is_empty(), "missed {}", missed.join(" "));
}

#[test]
fn near_misses_are_not_found() {
    let Some(lines) = shared_lines("data/logic/techniques-absent.txt") else { return };
    for case in lines.iter().map(|line| parse(line)) {
        let steps = case.checked_steps();
        assert!(case.technique != Technique::Bug1 || steps.is_empty());
        assert!(case.effects.iter().all(|(candidate, _)| steps.iter().all(|step| !step.remove.contains(candidate))));
    }
}
