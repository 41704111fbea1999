use std::fs;
use std::time::{Duration, SystemTime};

use rand::RngExt;
use tempfile::TempDir;

use super::*;
use crate::engine::board::{Cell, Digit, Puzzle};
use crate::engine::game::{Auto, Command, Game, Origin};
use crate::engine::solver::Cancel;
use crate::testing::{CLASSIC, CLASSIC_SOLVED, grid, rng};

fn game(moves: usize) -> StoredGame {
    let mut game = Game::new(&Puzzle::from_givens(grid(CLASSIC)), Origin::Imported);
    for index in 0..moves {
        game.apply(&Command::Mark(vec![Cell::new(2)], Digit::from_index(index % 9)), Auto::Off).unwrap();
    }
    StoredGame { game, file: Some(PathBuf::from("/my games/100% \n mine.su")) }
}

fn store(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().to_owned()))
}

/// A folder with one of each file, and the path of the game's.
fn filled() -> (TempDir, PathBuf) {
    let (folder, claim) = (TempDir::new().unwrap(), GameClaim::fresh());
    let path = folder.path().join(format!("games/{}.su", claim.id()));
    let mut store = store(&folder);
    store.put_event(StatisticsEvent::of(&game(0).game));
    store.put_game(claim, game(5));
    store.put_settings(Settings { zoom: 150, ..Settings::default() });
    store.flush().unwrap();
    (folder, path)
}

/// Reads all, writes all, and returns what the player was told.
fn use_everything(folder: &TempDir) -> Vec<Notice> {
    let mut store = store(folder);
    let settings = store.load_settings();
    let claim = store.resume(None).map_or_else(GameClaim::fresh, |(claim, _)| claim);
    store.put_game(claim, game(1));
    store.put_settings(settings);
    store.put_event(StatisticsEvent::Reset);
    store.flush().unwrap();
    store.take_notices()
}

#[test]
fn all_that_is_put_comes_back() {
    let (folder, _) = filled();
    let mut store = store(&folder);
    assert_eq!(store.resume(None).unwrap().1, game(5));
    assert_eq!((store.load_settings().zoom, store.statistics().summary(9, "imported").started), (150, 1));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_file_cut_short_or_scrambled_is_kept_aside_and_the_player_told_where() {
    let mut rng = rng(1);
    for round in 0..30 {
        let (folder, game) = filled();
        let path =
            [game, folder.path().join("settings.json"), folder.path().join("statistics.json")][round % 3].clone();
        let mut bytes = fs::read(&path).unwrap();
        let at = rng.random_range(0..bytes.len() - 2);
        if round % 2 == 0 {
            bytes.truncate(at)
        } else {
            bytes[at] = 0
        }
        fs::write(&path, &bytes).unwrap();
        let aside = format!("{}.damaged", path.display());
        let is_told =
            |notice: &Notice| matches!(notice, Notice::Damaged { kept_as, .. } if kept_as == Path::new(&aside));
        assert!(use_everything(&folder).iter().any(is_told), "round {round}");
        assert_eq!(fs::read(aside).unwrap(), bytes);
        assert_eq!(use_everything(&folder), []);
    }
}

#[test]
fn what_is_left_of_a_damaged_game_is_played_on() {
    let (folder, path) = filled();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.find("undo").unwrap()]).unwrap();
    assert_eq!(store(&folder).resume(None).unwrap().1.game.position(), game(5).game.position());
}

#[test]
fn a_game_cut_within_its_cell_lines_is_kept_aside_and_played_on() {
    let (folder, path) = filled();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.find("r2c2").unwrap() + 5]).unwrap();
    assert_eq!(store(&folder).resume(None).unwrap().1.game.position(), game(5).game.position());
    assert!(path.with_extension("su.damaged").exists());
}

#[test]
fn a_newer_versions_file_stays_untouched_while_ours_goes_beside_it() {
    let (folder, game) = filled();
    let paths = [game, folder.path().join("settings.json"), folder.path().join("statistics.json")];
    let newer = paths.each_ref().map(|path| {
        let text = fs::read_to_string(path)
            .unwrap()
            .replace("version 1", "version 2")
            .replace("\"version\": 1", "\"version\": 2");
        fs::write(path, &text).unwrap();
        text
    });
    let told = use_everything(&folder);
    let beside = |path: &PathBuf| Notice::WritingBeside { newer: path.clone(), ours: path.with_extension("v1.json") };
    let expected = [Notice::Newer(paths[0].clone()), beside(&paths[1]), beside(&paths[2])];
    assert!(expected.iter().all(|notice| told.contains(notice)), "{told:?}");
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), newer);
    assert!(folder.path().join("settings.v1.json").exists());
}

#[test]
fn the_clock_survives_without_a_save_unless_its_note_is_damaged() {
    let (folder, path) = filled();
    store(&folder).resume(None).unwrap().0.note_clock(754);
    assert_eq!(store(&folder).resume(None).unwrap().1.game.record.seconds, 754);
    let note = fs::read_to_string(path.with_extension("lock")).unwrap();
    fs::write(path.with_extension("lock"), note.replacen('0', "9", 3)).unwrap();
    assert_eq!(store(&folder).resume(None).unwrap().1.game.record.seconds, 0);
}

#[test]
fn the_newest_fifty_stay_and_an_unfinished_game_is_never_dropped() {
    let (folder, oldest) = filled();
    let mut store = store(&folder);
    set_age(&oldest, 0);
    (0..55).for_each(|_| store.put_game(GameClaim::fresh(), finished()));
    let snapshot = store.snapshot();
    snapshot.prune(None, &Cancel::new()).unwrap();
    assert_eq!((snapshot.list(&mut Vec::new()).count(), oldest.exists()), (52, true));
}

/// Fills the shelf with files that are each a second newer than the one before, and returns their paths.
fn shelve(folder: &TempDir, games: impl IntoIterator<Item = StoredGame>) -> Vec<PathBuf> {
    let mut store = store(folder);
    let save = |(index, stored)| {
        let claim = GameClaim::fresh();
        let path = folder.path().join(format!("games/{}.su", claim.id()));
        store.put_game(claim, stored);
        store.flush().unwrap();
        set_age(&path, index);
        path
    };
    games.into_iter().enumerate().map(save).collect()
}

fn set_age(path: &Path, seconds: usize) {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds as u64);
    fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

fn finished() -> StoredGame {
    let mut stored = game(3);
    stored.game.apply(&Command::ShowSolution(grid(CLASSIC_SOLVED)), Auto::Off).unwrap();
    stored
}

#[test]
fn pruning_does_not_read_a_file_twice() {
    let folder = TempDir::new().unwrap();
    let paths = shelve(&folder, (0..56).map(|index| if index == 5 { finished() } else { game(3) }));
    let examined = store(&folder).snapshot().prune(None, &Cancel::new()).unwrap();
    // Only a second look could find that the oldest game has become a finished one.
    fs::copy(&paths[5], &paths[0]).unwrap();
    set_age(&paths[0], 0);
    set_age(&shelve(&folder, [game(3)])[0], 100);
    store(&folder).snapshot().prune(examined, &Cancel::new()).unwrap();
    assert_eq!((paths[0].exists(), paths[5].exists()), (true, false));
}

#[test]
fn pruning_spares_a_finished_game_that_is_open_or_damaged() {
    let folder = TempDir::new().unwrap();
    let paths = shelve(&folder, (0..54).map(|_| finished()));
    let _open = store(&folder).resume(paths[0].file_stem().unwrap().to_str()).unwrap();
    fs::write(&paths[1], fs::read_to_string(&paths[1]).unwrap().replace("checksum ", "checksum 0")).unwrap();
    set_age(&paths[1], 1);
    store(&folder).snapshot().prune(None, &Cancel::new()).unwrap();
    assert_eq!(paths[..4].iter().map(|path| path.exists()).collect::<Vec<_>>(), [true, true, false, true]);
}

#[test]
fn a_save_leaves_the_rest_of_the_folder_to_pruning() {
    let (folder, path) = filled();
    let draft = path.with_file_name(".sudoku-killed.draft");
    fs::write(&draft, "half a game").unwrap();
    use_everything(&folder);
    assert!(draft.exists());
    store(&folder).snapshot().prune(None, &Cancel::new()).unwrap();
    assert!(!draft.exists());
}

#[test]
fn a_discarded_game_stays_until_its_successor_is_safe() {
    let (folder, path) = filled();
    let (mut store, next) = (store(&folder), GameClaim::fresh());
    let obstacle = path.with_file_name(format!("{}.su", next.id()));
    let (left, _) = store.resume(None).unwrap();
    fs::create_dir(&obstacle).unwrap();
    store.put_game(next, game(1));
    store.discard(left);
    assert!(store.flush().is_err() && path.exists());
    fs::remove_dir(&obstacle).unwrap();
    assert!(store.flush().is_ok() && !path.exists());
}

#[test]
fn a_game_of_a_hundred_thousand_moves_comes_back_whole() {
    let (folder, mut long) = (TempDir::new().unwrap(), game(27));
    let steps = long.game.history().undo_steps()[9..].iter().cycle().take(100_008).cloned().collect();
    assert!(long.game.adopt(crate::engine::game::History::new(steps, Vec::new()), Vec::new()));
    let mut store = store(&folder);
    store.put_game(GameClaim::fresh(), long.clone());
    store.flush().unwrap();
    assert!(store.resume(None).unwrap().1 == long);
}

#[test]
fn the_median_is_of_the_games_without_help() {
    let mut statistics = Statistics::default();
    for (index, (seconds, helped)) in
        [(100, false), (10, true), (300, false), (120, false), (500, false)].into_iter().enumerate()
    {
        let mut givens = grid(CLASSIC_SOLVED);
        givens.set(Cell::new(index), None);
        let mut game = Game::new(&Puzzle::from_givens(givens), Origin::User);
        (game.record.seconds, game.record.help.tutor) = (seconds, helped.into());
        game.record.outcome = Some(crate::engine::game::Outcome::Won);
        statistics.apply(&StatisticsEvent::of(&game));
    }
    let summary = statistics.summary(9, "user");
    assert_eq!((summary.solved, summary.best, summary.median), (5, Some(100), Some(210)));
}
