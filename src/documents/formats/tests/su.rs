//! Saved games.

use super::*;
use crate::documents::formats::su;
use crate::engine::board::{DigitSet, Level, Rules, SIDES};
use crate::engine::game::{
    CellState, Change, Daily, Ending, Help, History, Move, Origin, Outcome, Paint, Position, Record, Tint,
};
use crate::engine::logic::Technique;
use crate::testing::{CLASSIC, grid};

fn any_state(shape: &Shape, rng: &mut impl RngExt) -> CellState {
    let mut digits =
        |share| DigitSet::from_bits(if rng.random_bool(share) { rng.random() } else { 0 }) & shape.digits();
    let mut state = CellState {
        value: digits(0.5).first(),
        marks: digits(0.5),
        struck: digits(0.3),
        notes: digits(0.2),
        ..CellState::default()
    };
    for digit in digits(0.2) {
        state.discs.set(digit, Paint::new(rng.random_range(0..7)));
    }
    (0..2).filter_map(|_| Paint::new(rng.random_range(0..20))).for_each(|paint| state.paints.add(paint));
    state.given = state.value.is_some() && rng.random_bool(0.3);
    state.tint =
        [Tint::Yellow, Tint::Cyan, Tint::Magenta, Tint::Green, Tint::DarkYellow].get(rng.random_range(0..20)).copied();
    state
}

/// A game with something in every field, and `steps` of history each way.
pub(super) fn any_game(side: usize, alphabet: Alphabet, steps: usize, seed: u64) -> Game {
    let mut rng = rng(seed);
    let mut position = Position::new(puzzle(side, alphabet, 0.3, seed).givens());
    let shape = position.shape();
    let mut step = |position: &mut Position| -> Move {
        let (first, stride) = (rng.random_range(0..shape.cell_count()), rng.random_range(1..shape.cell_count()));
        let change = |cell| {
            let after = any_state(shape, &mut rng);
            Change { cell, before: std::mem::replace(&mut position[cell], after), after }
        };
        shape.cells().skip(first).step_by(stride).map(change).collect()
    };
    let undo = (0..steps).map(|_| step(&mut position)).collect();
    let mut game = Game::at(position.clone(), alphabet);
    let mut redo: Vec<Move> = (0..steps).map(|_| step(&mut position)).collect();
    redo.reverse();
    assert!(game.adopt(History::new(undo, redo), Vec::new()));
    game.record = Record {
        origin: [
            Origin::Dealt(Level::Hard),
            Origin::User,
            Origin::Imported,
            Origin::Custom,
            Origin::Practice(Technique::XWing),
        ][seed as usize % 5],
        seconds: seed * 1000,
        outcome: [None, Some(Outcome::Won), Some(Outcome::Shown)][seed as usize % 3],
        help: Help { tutor: 1, spoiled: seed as u32, promoted: 300, rewound: 4, checked: 5, replayed: 6 },
        earlier: Some(Ending {
            outcome: Outcome::Won,
            seconds: 9,
            help: Help { tutor: seed as u32, ..Help::default() },
        }),
        disposable: seed.is_multiple_of(2),
        daily: Some(Daily { year: 2026, month: 2, day: 28, tier: seed as u8 % 3 }),
        typing: seed.is_multiple_of(2),
        unknown: vec![("colour".into(), "deep… blue".into()), ("flag".into(), String::new())],
    };
    game
}

fn file(keys: &str) -> String {
    let shape = Classic::nine().shape();
    let cells: String = shape.cells().map(|cell| shape.cell_name(cell) + " . .\n").collect();
    format!("{PUZZLE}\n{}{keys}", cells.replace("r1c2 . .", "r1c2 9 59").replace("r1c3 . .", "r1c3 . 35"))
}

const KEYS: &str =
    "version 1\nlevel imported\nseconds 754\nstruck r1c3 8\nundo r1c2=./59/.>9/59/.\nredo r1c3=./35/8>3/35/8\n";

#[test]
fn a_plain_game_is_written_as_it_was_read() {
    let entry = only(file(KEYS));
    assert!(entry.is_su() && entry.warnings().is_empty());
    let game = entry.into_game();
    assert_eq!(["r1c1", "r1c2", "r1c3"].map(|name| cell_of(&game, name)), ["!1/", "9/59", "/35"]);
    assert_eq!(su::write(&game), file(KEYS));
    for text in [
        format!("\u{feff}{}", file(KEYS).replace('\n', " \r\n")),
        format!("> {}", file(KEYS).replace('\n', "\n> ")),
        file(KEYS).replace('\n', "\n\n"),
    ] {
        assert_eq!(only(text).into_game(), game);
    }
}

#[test]
fn all_of_a_game_comes_back() {
    for (side, seed) in SIDES.into_iter().flat_map(|side| (0..6).map(move |seed| (side, seed))) {
        let alphabet = if side > 9 { Alphabet::ALL[seed as usize % 3] } else { Alphabet::FromOne };
        let game = any_game(side, alphabet, 30, seed);
        let text = su::write(&game);
        assert_eq!(su::read(&text).unwrap().into_game(), game);
        let twice: Vec<Game> =
            read(format!("{text}\n{text}")).into_iter().map(|item| item.unwrap().into_game()).collect();
        assert_eq!(twice, [game.clone(), game]);
    }
}

#[test]
fn a_game_of_100_000_moves_comes_back() {
    let game = any_game(4, Alphabet::FromOne, 50_000, 1);
    assert!(only(su::write(&game)).into_game() == game);
}

#[test]
fn a_step_may_be_longer_than_a_line_of_text() {
    let shape = Shape::of(25).unwrap();
    let (mut position, all) = (Position::new(&Grid::empty(Rules::with_usual_boxes(shape).unwrap())), shape.digits());
    let [before, after] = [Tint::Cyan, Tint::Green].map(|tint| CellState {
        marks: all,
        struck: all,
        notes: all,
        tint: Some(tint),
        ..CellState::default()
    });
    shape.cells().for_each(|cell| position[cell] = after);
    let mut game = Game::at(position, Alphabet::FromA);
    assert!(game.adopt(
        History::new(vec![shape.cells().map(|cell| Change { cell, before, after }).collect()], Vec::new()),
        Vec::new()
    ));
    let text = su::write(&game);
    assert!(text.lines().any(|line| line.len() > 64 << 10));
    assert_eq!(only(text).into_game(), game);
}

#[test]
fn empty_lines_of_any_system_count_in_an_errors_place() {
    let text = su::write(&any_game(9, Alphabet::FromOne, 0, 1));
    let lines: Vec<&str> = text.lines().collect();
    for end in ["\n", "\r\n", "\r"] {
        let gap = end.repeat(10_001);
        let broken = format!("{}{gap}r1c4 x{end}", lines[..4].join(end));
        let after_whole = format!("{}{gap}{}{end}", lines.join(end), &PUZZLE[1..]);
        for (text, line) in [(broken, 10_005), (after_whole, lines.len() + 10_001)] {
            let places: Vec<_> = read(text).into_iter().filter_map(Result::err).map(|error| error.line()).collect();
            assert_eq!(places, [Some(line)], "{end:?}");
        }
    }
}

#[test]
fn a_file_too_long_loses_its_oldest_steps() {
    let game = any_game(9, Alphabet::FromOne, 50, 1);
    let most = su::write(&game).len() - 1000;
    let (text, dropped) = su::write_within(&game, most);
    let entry = only(&text);
    assert!(text.len() <= most && dropped > 0 && !entry.is_partial());
    assert_eq!(entry.into_game().history().undo_steps(), &game.history().undo_steps()[dropped..]);
}

#[test]
fn what_cannot_be_read_is_warned_of_and_not_overwritten() {
    for (keys, warning) in [
        (KEYS.replace("version 1", "version 2"), "version 2"),
        (KEYS.replace(">9/59", ">5/59"), "history"),
        (KEYS.replace(">9/59/.", ">9"), "history"),
        (KEYS.replace("undo r1c2", "undo r10c2"), "history"),
        ("seconds soon\n".into(), "line 83"),
    ] {
        let entry = only(file(&keys));
        assert!(entry.is_partial() && say(&entry.warnings()[0]).contains(warning), "{:?}", entry.warnings());
        let game = entry.into_game();
        assert!(game.history().undo_steps().is_empty() && game.history().redo_steps().is_empty());
        assert_eq!(cell_of(&game, "r1c2"), "9/59");
        assert!(!only(su::write(&game)).is_partial());
    }
}

#[test]
fn a_stored_solution_must_solve_the_givens() {
    let game = only(file(&format!("solution {SOLVED}\n"))).into_game();
    assert_eq!(game.solution.as_ref().unwrap().line(Alphabet::FromOne), SOLVED);
    assert_eq!(only(su::write(&game)).into_game(), game);
    for wrong in [
        solution(9, 1).line(Alphabet::FromOne),
        SOLVED.replacen("93", "39", 1),
        PUZZLE.into(),
        solution(4, 1).line(Alphabet::FromOne),
    ] {
        let entry = only(file(&format!("solution {wrong}\n")));
        assert!(say(&entry.warnings()[0]).contains("solution"));
        assert_eq!(entry.into_game().solution, None);
    }
}

#[test]
fn a_missing_or_bad_cell_line_is_refused_with_its_line() {
    let text = file(&format!("solution {SOLVED}\n"));
    for (line, instead, message) in [
        ("r1c1 . .\n", "", "line 2: the line of r1c1 is missing"),
        ("r1c1 . .\n", "oops\n", "line 2: the line of r1c1 is missing"),
        ("r1c1 . .\n", "r1c1 5 .\n", "line 2: r1c1 is a given"),
        ("r2c1 . .\n", "r2c1 A .\n", "line 11: r2c1 has a value"),
        ("r2c1 . .\n", "r2c1 . 10\n", "line 11: r2c1 has a mark"),
        ("r2c1 . .\n", "r2c1 .\n", "line 11: r2c1 needs"),
        ("r9c9 . .\n", "", "line 82: the line of r9c9 is missing"),
        ("r9c9 . .\n", "r9c9 . .\nr9c9 . .\n", "line 83: r9c9 has a second line"),
        ("1..6.", "1..6", "line 1: 80 cells"),
    ] {
        refused(text.replacen(line, instead, 1), message);
    }
    reads_as(format!("{PUZZLE}\nr1c2 is 9, and\nr1c3 <> 5 follows\n"), &[PUZZLE]);
}

#[test]
fn a_file_of_2006_gives_its_puzzle_and_a_warning() {
    for cell in ["0 1 0 0 1 0 0 0 0 1", "5;0;124", "0", "value=3 hints=12"] {
        let entry = only(format!("{PUZZLE}\r\n{}", format!("{cell}\r\n").repeat(81)));
        assert!(entry.is_partial() && say(&entry.warnings()[0]).contains("progress was not read"));
    }
    assert_eq!(read(format!("{PUZZLE}\n{}", plain_rows(OTHER).repeat(9))).iter().flatten().count(), 10);
}

#[test]
fn what_would_not_survive_a_save_is_left_out_with_a_warning() {
    let fresh = su::write(&Game::new(&Puzzle::from_givens(grid(CLASSIC)), Origin::Imported));
    // A key that a save would turn into `tint`, and a step that changes one cell twice.
    for line in ["tint\u{1d}r1c3 green", "redo r1c3=././.>4/./. r1c3=4/./.>2/./."] {
        let entry = su::read(&format!("{fresh}{line}\n")).unwrap();
        assert!(entry.is_partial(), "{line}");
        assert_eq!(su::write(&entry.into_game()), fresh);
    }
}

#[test]
fn a_game_cut_anywhere_after_its_puzzle_keeps_the_puzzle_and_its_whole_cell_lines() {
    let small = Game::new(&"1.....2..3.....4".parse().unwrap(), Origin::Imported);
    for game in [any_game(9, Alphabet::FromOne, 6, 1), any_game(9, Alphabet::FromOne, 0, 2), small] {
        let (text, cells) = (su::write(&game), game.shape().cell_count());
        for length in 0..=text.len() {
            let cut = String::from_utf8_lossy(&text.as_bytes()[..length]);
            let Some(rest) = su::salvage(&cut) else {
                assert!(length < cells, "nothing is left of {length} bytes");
                continue;
            };
            assert_eq!(rest.puzzle(), game.puzzle(), "{length}");
            let whole = cut.matches('\n').count().saturating_sub(1);
            for cell in game.shape().cells() {
                let (was, is) = (game.position()[cell], rest.position()[cell]);
                let expected = (was.value.filter(|_| was.given), DigitSet::EMPTY);
                assert_eq!((is.value, is.marks), if cell.index() < whole { (was.value, was.marks) } else { expected });
            }
        }
    }
}
