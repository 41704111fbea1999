//! Each finder on its own, the fast ones against plain ones, and the checker against spoiled proofs.

use std::collections::BTreeSet;

use super::{PUZZLES, assert_all_good, chain_positions, checker, hardest_position, listed};
use crate::engine::logic::chains::forcing::{self, Means};
use crate::engine::logic::chains::link_graph::{LinkGraph, Links, Literal};
use crate::engine::logic::chains::proof::{ChainProof, Reason};
use crate::engine::logic::chains::search::ChainSearch;
use crate::engine::logic::chains::spread::Spread;
use crate::engine::logic::chains::{EXTRAS, RATED, length};
use crate::engine::logic::finder::{Goal, Sink};
use crate::engine::logic::{self, CandidateGrid, Rating, Step, Technique};
use crate::engine::solver::{Cancel, Cancelled};
use crate::testing::grid;

fn first_chain_positions() -> impl Iterator<Item = CandidateGrid> {
    PUZZLES.iter().map(|(puzzle, _)| chain_positions(puzzle).swap_remove(0).0)
}

fn proof(step: &mut Step) -> &mut ChainProof {
    let logic::Proof::Chain(proof) = &mut step.proof else { panic!("no chain") };
    proof
}

#[test]
fn length_adds_a_tenth_at_each_threshold() {
    let base = Rating::from_tenths(70);
    for (tenths, most) in (70..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194]) {
        let rating = Rating::from_tenths(tenths);
        assert_eq!([length::rating(base, most), length::rating(base, most + 1)], [rating, rating.plus(1)]);
        assert_eq!([length::most_within(base, rating), length::most_below(base, Some(rating.plus(1)))], [most; 2]);
    }
    assert_eq!(length::most_below(base, Some(base)), 0);
}

#[test]
fn the_spread_refutes_what_single_searches_do_at_the_same_length() {
    // The last has more candidates than one batch holds.
    let mut open = grid(PUZZLES[1].0);
    open.filled().take(3).collect::<Vec<_>>().into_iter().for_each(|(cell, _)| open.set(cell, None));
    let graphs: Vec<_> =
        first_chain_positions().chain([CandidateGrid::from_grid(&open)]).map(|state| LinkGraph::of(&state)).collect();
    assert!(graphs.iter().any(|graph| Spread::new(graph, Links::Any).batches().count() > 1));
    for (graph, links) in
        graphs.iter().flat_map(|graph| [Links::OneDigit, Links::BivalueCells, Links::Any].map(|it| (graph, it)))
    {
        let (mut search, mut spread, mut fast) =
            (ChainSearch::new(graph, links), Spread::new(graph, links), BTreeSet::new());
        for batch in spread.batches() {
            spread.suppose(batch);
            let mut nodes = 2;
            while spread.advance() {
                nodes += 2;
                fast.extend(spread.newly_refuted().map(|candidate| (candidate, nodes)));
            }
        }
        let refute =
            |candidate| search.refutation(Literal::new(candidate, true), u32::MAX).map(|path| (candidate, path.len()));
        assert_eq!(fast, graph.candidates().filter_map(refute).collect());
    }
}

#[test]
fn the_rated_open_chain_is_as_short_as_any_that_the_list_has() {
    let mut compared = 0;
    for (state, step) in chain_positions(PUZZLES[2].0) {
        if matches!(step.technique, Technique::Aic | Technique::XChain) {
            assert_eq!(step.rating, listed(&state, step.technique)[0].rating);
            assert_eq!(step.place.len() + step.remove.len(), 1);
            compared += 1;
        }
    }
    assert!(compared > 3);
}

#[test]
fn every_technique_is_listed_somewhere_and_replays() {
    let remote_pair = "5.....41....8....7.3.7.........6........9..46.5..8.97...6...7..8..4...6.1...75..8";
    let paths = PUZZLES.iter().map(|(puzzle, _)| *puzzle).chain([remote_pair]).flat_map(chain_positions);
    let states: Vec<CandidateGrid> = paths.map(|(state, _)| state).collect();
    for &technique in RATED.iter().chain(EXTRAS).flat_map(|finder| finder.techniques) {
        assert!(states.iter().any(|state| !listed(state, technique).is_empty()), "no {technique}");
    }
}

fn nesting(proof: &ChainProof) -> usize {
    let ChainProof::Forcing(argument) = proof else { return 0 };
    let inner = |reason: &Reason| if let Reason::Inner(proof) = reason { 1 + nesting(proof) } else { 0 };
    argument.branches.iter().flatten().map(|fact| inner(&fact.reason)).max().unwrap_or(0)
}

#[test]
fn chains_of_every_level_replay() {
    let (state, cancel) = (hardest_position(), Cancel::new());
    for level in 0..=3 {
        let mut sink = Sink::new(Goal::All, None, &cancel);
        assert!(forcing::find(&state, &mut sink, Means::Nested(level)).is_ok());
        let mut steps = sink.into_steps();
        assert_all_good(&steps, &state);
        assert!(steps.iter_mut().any(|step| nesting(proof(step)) > 0), "level {level}");
    }
}

#[test]
fn every_finder_stops_when_cancelled() {
    let (state, cancel) = (hardest_position(), Cancel::new());
    cancel.cancel();
    for finder in RATED.iter().chain(EXTRAS) {
        for goal in [Goal::Rate, Goal::Tutor, Goal::All] {
            assert_eq!(Sink::new(goal, None, &cancel).run(finder, &state), Err(Cancelled));
        }
    }
}

#[test]
fn the_checker_refuses_spoiled_proofs() {
    let positions = chain_positions(PUZZLES[6].0);
    assert!(positions.len() > 10);
    for (state, step) in positions {
        let refuses = |spoil: &dyn Fn(&mut Step)| {
            let mut spoiled = step.clone();
            spoil(&mut spoiled);
            assert!(checker::check(&spoiled, &state).is_err(), "{spoiled:?}");
        };
        refuses(&|step| step.rating = step.rating.plus(1));
        refuses(&|step| std::mem::swap(&mut step.place, &mut step.remove));
        refuses(&|step| match proof(step) {
            ChainProof::Chain(chain) => chain.links[1].bond = chain.links[0].bond.clone(),
            ChainProof::Forcing(argument) => {
                let mut facts = argument.branches.iter_mut().flatten();
                facts.find(|fact| matches!(fact.reason, Reason::Last(_))).unwrap().needs.pop();
            }
            ChainProof::RemotePair(cells) => cells.truncate(3),
        });
    }
}
