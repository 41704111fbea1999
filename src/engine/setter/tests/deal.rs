use std::collections::HashSet;

use super::{assert_minimal, assert_unique, classic, deal, solutions};
use crate::engine::board::{Grid, Level, SIDES};
use crate::engine::logic::{Rating, Technique, rate};
use crate::engine::setter::fill::full_grid;
use crate::engine::setter::{
    Criteria, Givens, Series, Symmetry, band_for, daily, generate, generate_many, givens_for, solvable,
};
use crate::engine::solver::{Cancel, Cancelled};
use crate::testing::rng;

fn tenths(grid: &Grid) -> u8 {
    rate(grid, None, &Cancel::new()).unwrap().unwrap().rating.tenths()
}

fn rated(low: u8, high: u8, criteria: Criteria) -> Criteria {
    Criteria { rating: Some(Rating::from_tenths(low)..=Rating::from_tenths(high)), ..criteria }
}

fn nine(givens: Givens) -> Criteria {
    Criteria::new(classic(9), givens)
}

fn assert_symmetric(grid: &Grid, symmetry: Symmetry) {
    let (shape, last) = (grid.shape(), grid.shape().side() - 1);
    for (cell, _) in grid.filled() {
        let (row, column) = (shape.row(cell), shape.column(cell));
        let images =
            [(row, column), (last - row, last - column), (last - column, row), (row, last - column), (column, row)];
        let (row, column) = images[symmetry as usize];
        assert!(grid.get(shape.cell(row, column)).is_some(), "{symmetry:?} {grid:?}");
    }
}

#[test]
fn full_grids_are_solved_and_every_one_can_come_out() {
    let mut random = rng(1);
    for side in SIDES {
        assert!((0..20).all(|_| full_grid(classic(side), &mut random).is_solved()), "{side}");
    }
    let smallest: HashSet<Grid> = (0..6000).map(|_| full_grid(classic(4), &mut random)).collect();
    assert_eq!(smallest.len(), 288);
}

#[test]
fn each_level_has_its_givens_its_band_and_one_solution() {
    for (level, (givens, band)) in
        Level::ALL.into_iter().zip([(50, 10..=12), (40, 15..=23), (30, 26..=44), (20, 45..=90)])
    {
        for seed in 0..4 {
            let dealt = deal(&Criteria::level(classic(9), level), seed);
            assert_unique(&dealt);
            assert_eq!(dealt.givens.filled_count(), givens);
            assert!(band.contains(&tenths(&dealt.givens)), "{level} {dealt:?}");
        }
    }
}

#[test]
fn every_size_has_levels_of_its_own() {
    for (shape, level) in SIDES.into_iter().flat_map(|side| Level::ALL.map(|level| (classic(side), level))) {
        let dealt = deal(&Criteria::level(shape, level), 1);
        assert_unique(&dealt);
        assert_eq!(dealt.givens.filled_count(), givens_for(level, shape));
        if let Some(band) = band_for(level, shape) {
            let found = rate(&dealt.givens, Some(Rating::from_tenths(44)), &Cancel::new()).unwrap();
            assert!(
                found.map_or(level == Level::Impossible, |found| band.contains(&found.rating)),
                "{level} {dealt:?}"
            );
        }
    }
}

#[test]
fn any_number_of_givens_is_dealt_exactly() {
    for count in 20..=80 {
        let dealt = deal(&nine(Givens::Exactly(count)), count as u64);
        assert_unique(&dealt);
        assert_eq!(dealt.givens.filled_count(), count);
    }
    for count in 0..17 {
        let dealt = solvable(classic(9), count, 3);
        assert!(dealt.solution.is_solved() && dealt.solution.extends(&dealt.givens));
        assert_eq!((dealt.givens.filled_count(), solutions(&dealt.givens)), (count, 2));
    }
}

#[test]
fn a_long_search_shows_the_sparsest_so_far_and_can_be_cancelled() {
    let cancel = Cancel::new();
    let mut heard = None;
    // No 17 has this symmetry, so only the flag ends the search.
    let criteria = Criteria { symmetry: Symmetry::Quarter, ..nine(Givens::Exactly(17)) };
    let outcome = generate(&criteria, 1, 0, &cancel, &mut |progress| {
        if let Some(sparsest) = progress.sparsest {
            heard = Some((progress.tries, sparsest));
            cancel.cancel();
        }
    });
    assert_eq!(outcome, Err(Cancelled));
    let (tries, sparsest) = heard.unwrap();
    assert!(tries > 0 && sparsest.givens.filled_count() > 17);
    assert_unique(&sparsest);
}

#[test]
fn with_a_symmetry_a_level_takes_the_nearest_number_of_givens() {
    for (symmetry, counts) in
        Symmetry::ALL.into_iter().zip([[50, 40, 30], [50, 40, 30], [49, 40, 29], [50, 40, 30], [50, 40, 30]])
    {
        for (level, count) in Level::ALL.into_iter().zip(counts) {
            let dealt = deal(&Criteria { symmetry, ..Criteria::level(classic(9), level) }, 2);
            assert_unique(&dealt);
            assert_symmetric(&dealt.givens, symmetry);
            assert_eq!(dealt.givens.filled_count(), count);
        }
    }
}

#[test]
fn symmetries_hold_through_trades_and_on_every_size() {
    for symmetry in Symmetry::ALL {
        let traded = [24, 25].map(|count| nine(Givens::Exactly(count)));
        let levels = [4, 6].into_iter().flat_map(|side| Level::ALL.map(|level| Criteria::level(classic(side), level)));
        for criteria in levels.chain(traded).chain([12, 16, 25].map(|side| Criteria::level(classic(side), Level::Easy)))
        {
            let criteria = Criteria { symmetry, ..criteria };
            let dealt = deal(&criteria, 5);
            assert_unique(&dealt);
            assert_symmetric(&dealt.givens, symmetry);
            assert_eq!(Some(dealt.givens.filled_count()), criteria.exact_givens());
        }
    }
}

#[test]
fn a_minimal_puzzle_has_no_spare_given() {
    for side in [4, 6, 9, 12] {
        assert_minimal(&deal(&Criteria::new(classic(side), Givens::Minimal), 1).givens);
    }
    for symmetry in Symmetry::ALL {
        let givens = deal(&Criteria { symmetry, ..nine(Givens::Minimal) }, 1).givens;
        assert_symmetric(&givens, symmetry);
        assert_minimal(&givens);
    }
    for count in [21, 24, 27] {
        let givens = deal(&nine(Givens::MinimalWith(count)), 1).givens;
        assert_eq!(givens.filled_count(), count);
        assert_minimal(&givens);
    }
}

#[test]
fn a_puzzle_is_rated_as_asked() {
    for (side, low, high) in
        [(9, 10, 10), (9, 12, 12), (9, 32, 34), (9, 71, 75), (6, 26, 90), (16, 10, 12), (16, 26, 34)]
    {
        let dealt = deal(&rated(low, high, Criteria::new(classic(side), Givens::Any)), 1);
        assert_unique(&dealt);
        assert!((low..=high).contains(&tenths(&dealt.givens)), "{low}..{high} {dealt:?}");
    }
}

#[test]
fn the_sparsest_quarter_turns_and_the_steepest_ratings_are_reached() {
    for count in [20, 21] {
        let dealt = deal(&Criteria { symmetry: Symmetry::Quarter, ..nine(Givens::Exactly(count)) }, 1);
        assert_unique(&dealt);
        assert_symmetric(&dealt.givens, Symmetry::Quarter);
        assert_eq!(dealt.givens.filled_count(), count);
    }
    let steep = deal(&rated(92, 94, nine(Givens::Minimal)), 1).givens;
    assert_minimal(&steep);
    assert!((92..=94).contains(&tenths(&steep)));
}

#[test]
fn puzzles_dug_together_are_those_dug_alone() {
    let cancel = Cancel::new();
    let mirrored = Criteria { symmetry: Symmetry::Mirror, ..Criteria::level(classic(9), Level::Hard) };
    for criteria in [nine(Givens::Minimal), mirrored, Criteria::new(classic(6), Givens::Minimal)] {
        let alone: Vec<_> = (5..45).map(|index| generate(&criteria, 9, index, &cancel, &mut |_| {}).unwrap()).collect();
        assert_eq!(alone.iter().map(|dealt| &dealt.solution).collect::<HashSet<_>>().len(), 40);
        assert_eq!(generate_many(&criteria, 9, 5..45, &cancel), Ok(alone));
    }
}

#[test]
fn criteria_that_cannot_be_met_are_refused_with_the_reason() {
    let needing = |technique, criteria| Criteria { technique: Some(technique), ..criteria };
    for (criteria, reason) in [
        (nine(Givens::Exactly(16)), "at least 17 givens"),
        (nine(Givens::Exactly(81)), "at most 80 givens"),
        (nine(Givens::Exactly(usize::MAX)), "at most 80 givens"),
        (Criteria::new(classic(16), Givens::Exactly(40)), "fewer than 55 givens"),
        (Criteria { symmetry: Symmetry::Quarter, ..nine(Givens::Exactly(30)) }, "try 29"),
        (Criteria { symmetry: Symmetry::Mirror, ..Criteria::new(classic(6), Givens::Exactly(15)) }, "try 16"),
        (nine(Givens::MinimalWith(41)), "no minimal 9×9 puzzle"),
        (rated(50, 30, nine(Givens::Any)), "write 3.0..5.0"),
        (rated(13, 14, nine(Givens::Any)), "no 9×9 puzzle is rated 1.3..1.4"),
        (rated(130, 150, nine(Givens::Any)), "no 9×9 puzzle is rated"),
        (rated(30, 40, Criteria::new(classic(4), Givens::Any)), "no 4×4 puzzle is rated"),
        (rated(70, 80, Criteria::level(classic(9), Level::Easy)), "no Easy puzzle"),
        (needing(Technique::XWing, Criteria::level(classic(9), Level::Medium)), "rated up to 2.3 never needs it"),
        (needing(Technique::XWing, Criteria::new(classic(4), Givens::Any)), "no 4×4 puzzle needs x-wing"),
    ] {
        let refusal = criteria.check().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_day_has_three_puzzles_by_rating_and_the_next_has_others() {
    let mut seen = HashSet::new();
    for (year, month, day) in [(2026, 12, 31), (2027, 1, 1), (2027, 1, 11), (2027, 11, 1)] {
        for (tier, band) in [10..=23, 26..=34, 36..=44].into_iter().enumerate() {
            let dealt = daily(year, month, day, tier, &Cancel::new()).unwrap();
            assert_unique(&dealt);
            assert!(band.contains(&tenths(&dealt.givens)));
            assert!(seen.insert(dealt.solution));
        }
    }
}

/// A player's calendar names days, not puzzles, so a day must keep its puzzles from one version to the next.
#[test]
fn a_day_is_the_same_for_everyone() {
    let lines = [0, 1, 2].map(|tier| format!("{:?}", daily(2027, 1, 1, tier, &Cancel::new()).unwrap().givens));
    assert_eq!(
        lines,
        [
            ".9..3.8.178..6....35...7.96..7..9..8.1.6.3.4.2..8..6..13.5...87....1..634.8.9..2.",
            ".94.67..33...541...1....9.....6....8.2.7.9.3.8....3.....2....5...849...17..82.36.",
            "1.45....6......1.8.....2.4.2...68.7.9.7...5.2.4.25...9.2.1.....4.9......6....57.3"
        ]
    );
}

#[test]
fn a_whole_year_keeps_its_daily_puzzles() {
    const DAYS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let digest = |month: u32, days: u32, tier: usize| {
        let line = |day| format!("{:?}", daily(2027, month, day, tier, &Cancel::new()).unwrap().givens);
        crc32fast::hash((1..=days).map(line).collect::<String>().as_bytes())
    };
    let dealt = (1..).zip(DAYS).map(|(month, days)| {
        let [easy, medium, hard] = [0, 1, 2].map(|tier| digest(month, days, tier));
        format!("2027-{month:02} {easy:08x} {medium:08x} {hard:08x}")
    });
    let frozen =
        include_str!("../../../../tests/fixtures/daily-2027.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(dealt.collect::<Vec<_>>(), frozen.collect::<Vec<_>>());
}

#[test]
fn a_series_is_the_seeds_puzzles_less_their_repeats() {
    let (criteria, cancel, mut seen) = (Criteria::level(classic(4), Level::Impossible), Cancel::new(), HashSet::new());
    let all = (0..300).map(|index| generate(&criteria, 1, index, &cancel, &mut |_| {}).unwrap());
    let different: Vec<_> = all.filter(|dealt| seen.insert(dealt.givens.clone())).collect();
    assert_eq!(different.len(), 295);
    let mut series = Series::new(criteria, 1);
    different.into_iter().for_each(|dealt| assert_eq!(series.deal(&cancel), Ok(dealt)));
}
