//! Makes `assets/practice.txt` anew, which is due whenever a technique is added or changes its place in the order.
//!
//! The puzzles already in stock and a run of new ones are followed along the Tutor's path. For a technique that
//! this leaves short, a climb moves to neighbouring puzzles in which it applies beside ever harder steps.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use rand::seq::IndexedRandom;

use super::classic;
use crate::engine::board::{Alphabet, Grid};
use crate::engine::logic::{CandidateGrid, Rating, Step, Technique, all_steps, next_step};
use crate::engine::setter::stock::Stocked;
use crate::engine::setter::trade::neighbour;
use crate::engine::setter::{Criteria, Dealt, Givens, Symmetry, generate, generate_many, stream};
use crate::engine::solver::Cancel;

/// Positions for each technique, each from a puzzle of its own.
const KEPT: usize = 6;
const NEW_PUZZLES: u64 = 3000;
/// The steps of the Tutor, weighed by their cost, that the climbs for one technique may take.
const CLIMB_EFFORT: u64 = 200_000;
const PATIENCE: usize = 300;

struct Find {
    /// Whether the technique is the Tutor's step; failing that, how hard that step is; then how plain the lesson is.
    merit: (bool, Rating, Reverse<usize>),
    givens: Grid,
    state: CandidateGrid,
}

#[derive(Default)]
struct NewStock(BTreeMap<Technique, Vec<Find>>);

impl NewStock {
    fn offer(&mut self, step: &Step, easiest: &Step, givens: &Grid, state: &CandidateGrid) {
        let is_easiest = step.technique == easiest.technique;
        let beside = if is_easiest { step.technique.rating() } else { easiest.rating };
        let finds = self.0.entry(step.technique).or_default();
        // A short lesson on a board that is neither crowded with marks nor nearly done.
        let marks: usize = state.shape().cells().map(|cell| state.candidates(cell).len()).sum();
        let burden = step.lesson(state, Alphabet::FromOne).text().len() + 2 * marks.abs_diff(110);
        finds.push(Find { merit: (is_easiest, beside, Reverse(burden)), givens: givens.clone(), state: state.clone() });
        finds.sort_by_key(|find| Reverse(find.merit));
        // Neighbours share most of their givens, and count as one.
        let is_like = |one: &Grid, other: &Grid| {
            one.filled().filter(|&(cell, digit)| other.get(cell) == Some(digit)).count() > 12
        };
        for find in std::mem::take(finds) {
            if finds.len() < KEPT && !finds.iter().any(|better| is_like(&better.givens, &find.givens)) {
                finds.push(find);
            }
        }
    }

    fn easiest(&self, technique: Technique) -> usize {
        self.0.get(&technique).map_or(0, |finds| finds.iter().filter(|find| find.merit.0).count())
    }

    /// Offers the Tutor's steps up to `top`, and each position where `sought` applies. Returns how near that came
    /// to being the Tutor's step, and the effort.
    fn follow(&mut self, givens: &Grid, sought: Option<Technique>, top: Rating) -> (u8, u64) {
        let (mut state, mut nearness, mut effort, cancel) = (CandidateGrid::from_grid(givens), 0, 20, Cancel::new());
        while let Some(step) = next_step(&state, &cancel).unwrap() {
            effort += [0, 1, 5, 40, 100][usize::from(step.rating.tenths().min(99) / 20)];
            if self.easiest(step.technique) < KEPT || sought.is_none() || sought == Some(step.technique) {
                self.offer(&step, &step, givens, &state);
            }
            let is_worth_a_look =
                |sought: &Technique| step.rating.tenths() >= nearness.max(15) && *sought != step.technique;
            if sought == Some(step.technique) {
                return (u8::MAX, effort);
            } else if let Some(other) = sought
                .filter(is_worth_a_look)
                .and_then(|sought| all_steps(&state, Some(sought), &cancel).unwrap().into_iter().next())
            {
                self.offer(&other, &step, givens, &state);
                nearness = step.rating.tenths();
            }
            if step.technique.rating() > top {
                break;
            }
            state.apply(&step);
        }
        (nearness, effort)
    }

    fn climb(&mut self, technique: Technique, starts: &[Dealt]) {
        let (mut random, mut spent) = (stream(seed(), technique as u64), 0);
        let top = technique.rating().max(Technique::NakedTriple.rating());
        while spent < CLIMB_EFFORT && self.easiest(technique) < KEPT {
            let (mut best, mut height, mut idle) = (starts.choose(&mut random).unwrap().clone(), 0, 0);
            while idle < PATIENCE && height < u8::MAX && spent < CLIMB_EFFORT {
                idle += 1;
                let Some(near) = neighbour(classic(9), &best, Symmetry::None, &mut random, &Cancel::new()).unwrap()
                else {
                    continue;
                };
                let (nearness, effort) = self.follow(&near.givens, Some(technique), top);
                (spent, idle) = (spent + effort, if nearness > height { 0 } else { idle });
                if nearness >= height {
                    (best, height) = (near, nearness);
                }
            }
        }
    }

    fn text(&self) -> String {
        let mut text =
            "# Positions for Practice and the manual, from our own generator. See src/engine/setter/stock.rs.\n"
                .to_owned();
        for (technique, finds) in &self.0 {
            for find in finds.iter().filter(|find| find.merit.0 == finds[0].merit.0) {
                writeln!(text, "{technique} {}", line(find)).unwrap();
            }
        }
        text
    }
}

/// It follows from the stock, so that each run looks somewhere new.
fn seed() -> u64 {
    Technique::ALL.into_iter().flat_map(Stocked::all).map(|stocked| stocked.struck.len() as u64).sum()
}

fn line(Find { merit, givens, state }: &Find) -> String {
    let (shape, values) = (givens.shape(), state.values());
    let symbol = |cell| match (givens.get(cell), values.get(cell)) {
        (Some(given), _) => Alphabet::FromOne.symbol(given),
        (None, value) => value.map_or('.', |value| Alphabet::FromA.symbol(value).to_ascii_lowercase()),
    };
    let mut line =
        format!("{} {}", if merit.0 { "easiest" } else { "applies" }, String::from_iter(shape.cells().map(symbol)));
    for cell in state.empty_cells() {
        for digit in values.allowed(cell) - state.candidates(cell) {
            write!(line, " {}{}{}", shape.row(cell) + 1, shape.column(cell) + 1, digit.number()).unwrap();
        }
    }
    line
}

#[test]
#[ignore = "rewrites assets/practice.txt, in a few minutes of a release build"]
fn restock() {
    let (mut stock, cancel, any) = (NewStock::default(), Cancel::new(), Criteria::new(classic(9), Givens::Minimal));
    let fresh = generate_many(&any, seed(), 0..NEW_PUZZLES, &cancel).unwrap();
    let top = Rating::from_tenths(u8::MAX);
    for (technique, stocked) in
        Technique::ALL.into_iter().flat_map(|each| Stocked::all(each).map(move |old| (each, old)))
    {
        stock.follow(&stocked.givens, (!stocked.is_easiest).then_some(technique), top);
    }
    for dealt in &fresh {
        stock.follow(&dealt.givens, None, top);
    }
    for technique in Technique::ALL {
        if technique.rating() < Technique::DynamicChainPlus.rating() {
            stock.climb(technique, &fresh);
            continue;
        }
        let hard = Criteria {
            rating: Some(Technique::NestedChain.rating()..=Technique::NestedChain.rating().plus(8)),
            ..any.clone()
        };
        for index in stock.easiest(technique)..KEPT {
            stock.follow(&generate(&hard, seed(), index as u64, &cancel, &mut |_| {}).unwrap().givens, None, top);
        }
    }
    assert_eq!(stock.0.len(), Technique::ALL.len());
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/practice.txt"), stock.text()).unwrap();
}
