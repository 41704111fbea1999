//! A small program against the public API. Every later version must pass it unchanged: add to it, never edit it.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::time::Duration;

use sudoku_studio::{Error, Generator, Level, Puzzle, Rating, Symmetry, Verdict};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn givens(puzzle: &Puzzle) -> usize {
    let side = puzzle.size();
    (0..side * side).filter_map(|cell| puzzle.get(cell / side, cell % side)).count()
}

#[test]
fn a_puzzle_is_read_solved_and_rated() -> Result<(), Error> {
    let puzzle: Puzzle = PUZZLE.replace('.', "0").parse()?;
    assert_eq!(puzzle.to_string(), PUZZLE);
    assert_eq!((puzzle.size(), givens(&puzzle)), (9, 30));
    assert_eq!([puzzle.get(1, 0), puzzle.get(0, 2), puzzle.get(0, 9), puzzle.get(9, 0)], [Some(6), None, None, None]);
    assert_eq!((puzzle.check(), puzzle.count(10)), (Verdict::Unique, 1));
    assert_eq!(puzzle.solve(), Some(SOLUTION.parse()?));
    assert_eq!(puzzle.rate().map(Rating::tenths), Some(12));
    Ok(())
}

#[test]
fn puzzles_without_one_solution_are_told_apart() -> Result<(), Error> {
    let open: Puzzle = "1...............".parse()?;
    assert_eq!((open.check(), open.rate()), (Verdict::Multiple, None));
    assert_eq!([0, 5, u64::MAX].map(|limit| open.count(limit)), [0, 5, 72]);
    let clashing: Puzzle = "11..............".parse()?;
    assert_eq!(
        (clashing.check(), clashing.solve(), clashing.count(5), clashing.rate()),
        (Verdict::None, None, 0, None)
    );
    // The three are all there will ever be.
    let word = |verdict| match verdict {
        Verdict::None => "none",
        Verdict::Unique => "unique",
        Verdict::Multiple => "multiple",
    };
    assert_eq!(open.check().to_string(), word(open.check()));
    Ok(())
}

#[test]
fn an_error_has_its_place() {
    let error = PUZZLE.replacen('7', "l", 1).parse::<Puzzle>().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(1), Some(5)));
    assert!("4.25".parse::<Rating>().is_err());
}

#[test]
fn a_generator_meets_its_wishes() -> Result<(), Error> {
    let generator = Generator::new().seed(1).timeout(Duration::MAX);
    for (level, count) in [(Level::Easy, 50), (Level::Medium, 40), (Level::Hard, 30), (Level::Impossible, 20)] {
        let puzzle = generator.clone().level(level).generate()?;
        assert_eq!((givens(&puzzle), puzzle.check()), (count, Verdict::Unique));
    }
    for symmetry in [Symmetry::None, Symmetry::Rotate, Symmetry::Quarter, Symmetry::Mirror, Symmetry::Diagonal] {
        assert_eq!(givens(&generator.clone().size(6).givens(16).symmetry(symmetry).generate()?), 16);
    }
    let band = Rating::from_tenths(42)..="4.4".parse()?;
    let wings = generator.clone().minimal(true).rating(band.clone()).technique("xy-wing").generate()?;
    assert!(wings.rate().is_some_and(|rating| band.contains(&rating)));
    let run: HashSet<Puzzle> = (0..5).map(|index| generator.generate_nth(index)).collect::<Result<_, _>>()?;
    assert!(run.len() == 5 && run.contains(&generator.generate()?));
    Ok(())
}

#[test]
fn a_generator_refuses_what_cannot_be() {
    let generator = Generator::default;
    let hasty = generator().givens(17).timeout(Duration::ZERO);
    for refused in [generator().size(5), generator().givens(16), generator().technique("guess"), hasty] {
        assert!(refused.generate().is_err(), "{refused:?}");
    }
}

#[test]
fn the_types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn value<T: Clone + Debug + Send + Sync + Eq + Hash + Display>() {}
    fn ordered<T: Copy + Ord>() {}
    fn choice<T: Copy + Debug + Eq + Hash + Default>() {}
    fn failure<T: std::error::Error + Eq>() {}
    let _ = [shared::<Generator>, shared::<Error>, failure::<Error>, choice::<Symmetry>];
    let _ = [value::<Puzzle>, value::<Verdict>, value::<Level>, value::<Rating>, ordered::<Level>, ordered::<Rating>];
    assert!(Level::Easy < Level::Impossible && Symmetry::default() == Symmetry::None);
}

#[test]
fn a_puzzle_is_judged_by_its_own_rules() -> Result<(), Error> {
    let sukaku: Puzzle = include_str!("fixtures/faults/sukaku.txt").parse()?;
    assert_eq!((sukaku.check(), sukaku.count(10)), (Verdict::Unique, 1));
    assert!(sukaku.rate().is_some());
    let solved = sukaku.solve().unwrap();
    assert_eq!((0..9).filter_map(|column| solved.get(0, column)).collect::<Vec<_>>(), [6, 1, 2, 7, 9, 8, 5, 4, 3]);

    let [classic, diagonal]: [Puzzle; 2] = ["2x2:p".parse()?, "2x2x:p".parse()?];
    assert_ne!(classic, diagonal);
    assert_eq!([classic.count(1000), diagonal.count(1000)], [288, 48]);
    assert_eq!("2x4:zzl".parse::<Puzzle>()?.size(), 8);
    Ok(())
}

#[test]
fn a_technique_is_named_in_any_letter_case() -> Result<(), Error> {
    let needing = |name| Generator::new().seed(1).technique(name).generate();
    assert_eq!(needing("Naked Pair")?, needing("naked-pair")?);
    assert!(needing("nakde-pair").unwrap_err().to_string().ends_with("naked-pair"));
    Ok(())
}

#[test]
fn a_variant_is_read_solved_and_shown_with_its_rules() -> Result<(), Error> {
    let text = "................ cage=3:r3c1,r4c1 thermo=r1c1,r1c2,r1c3,r1c4";
    assert_eq!(text.parse::<Puzzle>()?.check(), Verdict::None);
    let text = text.replace("cage=3", "cage=6");
    let puzzle: Puzzle = text.parse()?;
    assert_eq!(puzzle.to_string(), text);
    let solution = puzzle.solve().expect("a solution");
    assert_eq!([solution.get(0, 3), solution.get(1, 0)], [Some(4), Some(3)]);
    assert_eq!(solution.to_string().parse(), Ok(solution));
    Ok(())
}

#[test]
fn a_search_can_be_cancelled() -> Result<(), Error> {
    let (puzzle, cancel): (Puzzle, _) = (PUZZLE.parse()?, sudoku_studio::Cancel::new());
    assert_eq!((puzzle.try_check(&cancel)?, puzzle.try_count(9, &cancel)?), (Verdict::Unique, 1));
    assert_eq!((puzzle.try_solve(&cancel)?, puzzle.try_rate(&cancel)?), (puzzle.solve(), puzzle.rate()));

    let (endless, shared): (Puzzle, _) = (format!("{} anti-king", ".".repeat(81)).parse()?, cancel.clone());
    let search = std::thread::spawn(move || endless.try_count(u64::MAX, &shared));
    cancel.cancel();
    assert_eq!(search.join().unwrap().unwrap_err().to_string(), "the search was cancelled");
    assert!(
        puzzle.try_solve(&cancel).is_err() && puzzle.try_check(&cancel).is_err() && puzzle.try_rate(&cancel).is_err()
    );
    Ok(())
}
