//! The journal, rules, frozen files and the reader's English.

use rand::RngExt;

use super::{read, salvage, write};
use crate::documents::formats::{ReadOptions, Reader, rules_text};
use crate::documents::words::say;
use crate::engine::board::{Cell, Digit, Grid, Puzzle};
use crate::engine::game::{Act, Auto, Command, Game, MoveCause, Origin, Outcome, Refusal};
use crate::testing::{CLASSIC, grid, puzzle_under, rng, variant_rules};

/// Moves, undos and redos, a second apart.
fn play(game: &mut Game, turns: usize, seed: u64) {
    let (mut rng, shape) = (rng(seed), game.shape());
    for _ in 0..turns {
        let cells = vec![Cell::new(rng.random_range(0..shape.cell_count()))];
        let digit = Digit::from_index(rng.random_range(0..shape.side()));
        let auto = [Auto::Off, Auto::Unique][seed as usize % 2];
        game.record.seconds += 1;
        match rng.random_range(0..8) {
            0 | 1 => drop(game.undo()),
            2 => drop(game.redo()),
            3 => drop(game.apply(&Command::Mark(cells, digit), auto)),
            4 => drop(game.apply(&Command::MarkCells(cells), auto)),
            _ => drop(game.apply(&Command::Value(cells, digit), auto)),
        }
    }
}

fn played(givens: Grid, turns: usize, seed: u64) -> Game {
    let mut game = Game::new(&Puzzle::from_givens(givens), Origin::Imported);
    play(&mut game, turns, seed);
    game
}

fn whole(text: &str) -> Game {
    let entry = read(text).unwrap();
    assert_eq!(entry.warnings(), []);
    entry.into_game()
}

fn lines_with(text: &str, is_journal: bool) -> String {
    text.split_inclusive('\n').filter(|line| line.starts_with("journal ") == is_journal).collect()
}

#[test]
fn a_journal_comes_back_and_names_the_steps_that_the_history_has() {
    for seed in 0..6 {
        let game = played(grid(CLASSIC), 300, seed);
        assert!(whole(&write(&game)) == game);
    }
    let mut game = played(grid(CLASSIC), 0, 0);
    for (seconds, number) in [(3, 1), (8, 4)] {
        game.record.seconds = seconds;
        game.undo();
        game.apply(&Command::Value(vec![Cell::new(2)], Digit::from_index(number - 1)), Auto::Off).unwrap();
    }
    assert_eq!(lines_with(&write(&game), true), "journal 3 p r1c3=././.>1/./.; 8 u; 8 p #49\n");
}

#[test]
fn a_game_that_was_played_on_without_its_journal_keeps_what_is_still_true_of_it() {
    for seed in 0..20 {
        let before = played(grid(CLASSIC), 60, seed);
        let mut after = before.clone();
        let undos = seed as usize % 4 * 3;
        (0..undos).for_each(|_| drop(after.undo()));
        play(&mut after, 8, seed + 100);
        let game = whole(&(lines_with(&write(&after), false) + &lines_with(&write(&before), true)));
        assert!(game.position() == after.position() && game.history() == after.history());
        let timed: Vec<_> = game.journal().entries().take_while(|entry| entry.seconds.is_some()).collect();
        assert!(before.journal().entries().take(timed.len()).eq(timed.iter().copied()));
        let kept_steps =
            before.history().timeline().zip(after.history().timeline()).take_while(|(old, new)| old == new);
        assert!(timed.len() >= kept_steps.count());
        // Were the journal at odds with the history, reading would mend it, and the two would differ.
        assert!(whole(&write(&game)) == game);
    }
}

#[test]
fn an_unreadable_journal_is_warned_of_and_costs_no_undo_step() {
    let game = played(grid(CLASSIC), 30, 0);
    let entry = read(&write(&game).replacen(" u;", " x;", 1)).unwrap();
    assert!(entry.is_partial() && entry.into_game().history() == game.history());
}

#[test]
fn a_game_under_any_rules_comes_back_also_among_other_puzzles() {
    for (seed, rules) in (0..).zip(variant_rules()) {
        let (givens, solution) = puzzle_under(&rules, &mut rng(seed));
        let mut game = played(givens, 20, seed);
        game.solution = Some(solution).filter(|solution| solution.extends(&game.position().givens()));
        let text = write(&game);
        assert!(text.starts_with("VARIANT") && text.contains("\nversion 2\n") && !super::is_newer(&text));
        assert!(super::is_newer(&text.replace("version 2", "version 3")));
        let list = format!("{CLASSIC}\n{text}{text}{CLASSIC}\n");
        let games: Vec<Game> =
            Reader::new(list.as_bytes(), ReadOptions::default()).map(|item| item.unwrap().into_game()).collect();
        assert!(games.len() == 4 && games[1] == game && games[2] == game, "{rules:?}");
    }
}

#[test]
fn rules_that_are_missing_unknown_or_cut_short_are_never_taken_for_others() {
    let rules = crate::engine::board::Rules::with_boxes(3, 2).unwrap().and_diagonals();
    let text = write(&played(puzzle_under(&rules, &mut rng(1)).0, 0, 0));
    let refusal = |rules| read(&text.replace("rules boxes=3x2 x\n", rules)).unwrap_err().to_string();
    assert_eq!(refusal(""), "line 2: the line of rules is missing");
    assert_eq!(refusal("rules killer\n"), "line 2: 'killer' is no rule that this version knows");
    let head = text.find("r1c1").unwrap();
    for length in 0..text.len() {
        assert_eq!(salvage(&text[..length]).map(|game| game.rules().clone()), (length >= head).then(|| rules.clone()));
    }
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each entry as its seconds and its letter.
fn journal_of(game: &Game) -> String {
    let letter = |act: &Act| match act {
        Act::Move { cause: MoveCause::Player, .. } => 'p',
        Act::Move { cause: MoveCause::Tutor, .. } => 't',
        Act::Move { cause: MoveCause::Automatic, .. } => 'a',
        Act::Move { cause: MoveCause::Unknown, .. } => 'm',
        Act::Undo => 'u',
        Act::Redo => 'r',
    };
    let seconds = |seconds: Option<u64>| seconds.map_or("?".to_owned(), |seconds| seconds.to_string());
    let entries = game.journal().entries().map(|entry| format!("{}{}", seconds(entry.seconds), letter(&entry.act)));
    entries.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_frozen_journals_open_whole() {
    let game = whole(&fixture("v2/journal.su"));
    assert_eq!((journal_of(&game), game.record.help.checked), ("0a 0p 2u 2p 3p 4t 4u".into(), 1));
    assert_eq!(journal_of(&whole(&fixture("v2/journal-played-on-by-v1.su"))), "0a 0p 2u 2p ?m");
    assert_eq!(journal_of(&whole(&fixture("v1/game.su"))), format!("{}?u", "?m ".repeat(10)));
}

#[test]
fn the_frozen_exercise_and_replay_open_whole() {
    let exercise = whole(&fixture("v2/practice.su"));
    assert_eq!(exercise.level(), Origin::Practice(crate::engine::logic::Technique::Pointing));
    assert!(!exercise.is_worth_keeping());
    let mut replay = whole(&fixture("v2/replay.su"));
    assert_eq!((replay.record.outcome, replay.record.help.replayed), (None, 1));
    replay.undo();
    assert_eq!(
        (replay.record.outcome, replay.record.seconds, replay.record.help.promoted),
        (Some(Outcome::Won), 2, 12)
    );
}

#[test]
fn refusals_errors_and_warnings_keep_their_english() {
    use Refusal::{AlreadyGiven, Empty, Filled, Given, NoGiven, NoMark, NoUniqueMark, NothingToErase};
    let refusals = [Given, AlreadyGiven, NoGiven, Filled, Empty, NoMark, NoUniqueMark, NothingToErase].map(say);
    let text = write(&played(grid("1.....2..3.....4"), 0, 0));
    let faults = [
        (&*text, ""),
        ("r1c1 . .\n", ""),
        ("version 1", "r4c4 . ."),
        ("r1c2 . .", "r1c2 ."),
        ("r1c1 . .", "r1c1 2 ."),
        ("r1c2 . .", "r1c2 5 ."),
        ("r1c2 . .", "r1c2 . 5"),
        ("version 1", "version 7"),
        ("seconds 0", "undo r1c2=././.>2/./."),
        ("seconds 0", "seconds soon"),
        ("seconds 0", "solution 1111111111111111"),
    ];
    let told = faults.map(|(right, wrong)| match read(&text.replace(right, wrong)) {
        Ok(entry) => say(&entry.warnings()[0]),
        Err(error) => error.to_string(),
    });
    assert_eq!([&refusals[..], &told[..]].concat(), fixture("english/game.txt").lines().collect::<Vec<_>>());
}

#[test]
fn the_frozen_games_with_rules_open_whole() {
    for (name, kinds) in [("upright-6", "boxes"), ("jigsaw-x", "jigsaw x"), ("sukaku", "sukaku")] {
        let game = whole(&fixture(&format!("v2/{name}.su")));
        let words = rules_text::write(game.rules());
        assert!(words.iter().map(|word| word.split('=').next().unwrap()).eq(kinds.split(' ')), "{words:?}");
        assert!(game.known_solution().is_some() && !game.is_untouched() && !journal_of(&game).contains('?'), "{name}");
    }
}
