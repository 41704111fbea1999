use super::{assert_unique, classic, deal};
use crate::engine::board::{Level, Mark};
use crate::engine::logic::{CandidateGrid, Technique, next_step};
use crate::engine::setter::stock::Stocked;
use crate::engine::setter::{Criteria, Dealt, Givens, example, is_ever_easiest, practice, step_of};
use crate::engine::solver::Cancel;

/// The position belongs to the puzzle, and has lost no true mark.
fn assert_playable(dealt: &Dealt, state: &CandidateGrid) {
    assert_unique(dealt);
    assert!(state.values().extends(&dealt.givens) && dealt.solution.extends(state.values()));
    let is_left = |(cell, digit)| state.values().get(cell).is_some() || state.has(Mark::new(cell, digit));
    assert!(dealt.solution.filled().all(is_left));
}

fn tutors_choice(state: &CandidateGrid) -> Technique {
    next_step(state, &Cancel::new()).unwrap().unwrap().technique
}

#[test]
fn every_technique_has_a_worked_example() {
    for technique in Technique::ALL {
        let (dealt, state, step) = example(technique).unwrap_or_else(|| panic!("{technique}"));
        assert_playable(&dealt, &state);
        assert_eq!(step.technique, technique);
    }
}

#[test]
fn every_technique_can_be_practised_where_it_is_the_easiest_step() {
    for technique in Technique::ALL {
        let (dealt, state) = practice(technique, 1, &Cancel::new()).unwrap().unwrap_or_else(|| panic!("{technique}"));
        assert_playable(&dealt, &state);
        assert!(step_of(technique, &state, &Cancel::new()).unwrap().is_some(), "{technique}");
        assert!(!is_ever_easiest(technique) || tutors_choice(&state) == technique, "{technique}");
        assert!(Stocked::all(technique).all(|stocked| stocked.givens != dealt.givens), "{technique} is not shuffled");
    }
}

#[test]
fn the_stock_is_as_it_says() {
    for (technique, stocked) in
        Technique::ALL.into_iter().flat_map(|each| Stocked::all(each).map(move |stocked| (each, stocked)))
    {
        let state = stocked.state();
        assert_playable(&stocked.dealt().unwrap(), &state);
        assert_eq!(tutors_choice(&state) == technique, stocked.is_easiest, "{technique}: run the test `restock`");
    }
}

#[test]
fn a_puzzle_made_for_a_technique_has_it_on_the_tutors_path() {
    let any = Criteria::new(classic(9), Givens::Any);
    for (technique, criteria) in [
        (Technique::FullHouse, any.clone()),
        (Technique::XWing, any.clone()),
        (Technique::NakedQuad, any),
        (Technique::XyWing, Criteria::level(classic(9), Level::Hard)),
        (Technique::NakedPair, Criteria::new(classic(12), Givens::Any)),
    ] {
        let dealt = deal(&Criteria { technique: Some(technique), ..criteria }, 1);
        assert_unique(&dealt);
        let mut state = CandidateGrid::from_grid(&dealt.givens);
        let mut path =
            std::iter::from_fn(|| next_step(&state, &Cancel::new()).unwrap().inspect(|step| state.apply(step)));
        assert!(path.any(|step| step.technique == technique), "{technique}");
    }
}

#[test]
fn a_technique_that_is_never_the_easiest_is_refused_at_once() {
    let criteria = Criteria { technique: Some(Technique::SiameseFish), ..Criteria::new(classic(9), Givens::Any) };
    assert!(criteria.check().unwrap_err().to_string().contains("an easier technique does its work"));
}
