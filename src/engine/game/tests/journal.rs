use rand::RngExt;

use super::*;
use crate::engine::game::journal::Replay;
use crate::testing::rng;

/// Each entry as its seconds, and its cause or what else it is.
fn told(game: &Game) -> Vec<(Option<u64>, String)> {
    let word = |act: &Act| if let Act::Move { cause, .. } = act { format!("{cause:?}") } else { format!("{act:?}") };
    game.journal().entries().map(|entry| (entry.seconds, word(&entry.act))).collect()
}

#[test]
fn each_move_has_its_time_and_cause_and_undone_ones_stay() {
    let mut table = table(Auto::Off);
    table.game.record.seconds = 4;
    table.play([value("r1c3", 1)]).game.record.seconds = 9;
    table.game.undo();
    table.game.redo();
    table.play([Command::Retract(cell("r1c3"))]).game.undo();
    table.play([Command::MarkAll, Command::MarkAll]);
    let expected = [(4, "Player"), (9, "Undo"), (9, "Redo"), (9, "Tutor"), (9, "Undo"), (9, "Automatic")];
    assert_eq!(told(&table.game), expected.map(|(seconds, word)| (Some(seconds), word.to_owned())));
}

#[test]
fn the_players_part_of_a_step_is_told_from_the_automatic_one() {
    let mut table = table(Auto::Promote);
    let entry = table.play([value("r1c3", 4)]).game.journal().entries().next().unwrap();
    let Act::Move { cause: MoveCause::Player, step, own_part: Some(own_part) } = &entry.act else {
        panic!("{entry:?}")
    };
    assert_eq!((step.len(), own_part.len()), (81, 1));
    assert_eq!((own_part[0].cell, own_part[0].after.value), (cell("r1c3"), Some(digit(4))));
}

#[test]
fn a_replay_passes_through_every_position_that_the_game_had() {
    let (mut table, mut rng, mut seen) = (table(Auto::Unique), rng(3), Vec::new());
    while seen.len() < 300 {
        let (at, number) = (vec![Cell::new(rng.random_range(0..81))], digit(rng.random_range(1..=9)));
        let changed = match rng.random_range(0..6) {
            0 | 1 => table.game.undo().is_some(),
            2 => table.game.redo().is_some(),
            3 => table.game.apply(&Command::Mark(at, number), table.auto) == Ok(true),
            _ => table.game.apply(&Command::Value(at, number), table.auto) == Ok(true),
        };
        seen.extend(changed.then(|| table.game.position().clone()));
    }
    let mut replay = Replay::new(table.game.start());
    let advance = |entry: &JournalEntry| replay.advance(&entry.act).then(|| replay.position.clone()).unwrap();
    assert!(table.game.journal().entries().map(advance).eq(seen));
}

#[test]
fn a_history_alone_gives_a_journal_without_times() {
    let mut played = table(Auto::Off);
    played.play([value("r1c3", 4), value("r1c4", 6)]).game.undo();
    let mut game = Game::at(played.game.position().clone(), Alphabet::FromOne);
    assert!(game.adopt(played.game.history().clone(), Vec::new()));
    assert_eq!(told(&game), ["Unknown", "Unknown", "Undo"].map(|word| (None, word.to_owned())));
}
