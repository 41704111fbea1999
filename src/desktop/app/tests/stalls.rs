//! Slow work holds up neither the window nor a save. A named pipe stands in for a file that takes for ever to read.

use std::fs::{self, File};
use std::path::Path;

use super::*;

/// Whoever opens it waits for a writer, and then for its text.
struct EndlessFile(PathBuf);

impl EndlessFile {
    fn at(path: PathBuf) -> Self {
        assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
        Self(path)
    }

    /// Returns once a reader is stuck in it, who stays so while the returned end is open.
    fn catch_reader(&self) -> File {
        File::options().write(true).open(&self.0).unwrap()
    }
}

impl Desk {
    fn stored_file(&self) -> PathBuf {
        self.path(&format!("data/games/{}.su", self.settings().game.as_ref().unwrap()))
    }

    /// Makes a move, and waits for it to reach the disk by itself.
    fn assert_saves(&mut self) {
        let cell = self.cell("r1c3");
        self.handle(BoardAction::Click(cell));
        self.handle(BoardAction::Key(digit(4), None));
        let give_up = Instant::now() + GIVE_UP;
        while !holds_the_move(&self.stored_file()) {
            assert!(Instant::now() < give_up, "the move was never saved");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn holds_the_move(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|text| text.contains("r1c3 4 .\n"))
}

/// A played game, sixty others, and behind them one that cannot be read to its end.
fn crowded() -> (Desk, EndlessFile) {
    let mut desk = Desk::playing(CLASSIC);
    desk.toggle_mark("r1c4", 6).handle(Action::Quit);
    let endless = EndlessFile::at(desk.path("data/games/0.su"));
    (1..=60).for_each(|index| drop(fs::copy(desk.stored_file(), desk.path(&format!("data/games/1{index}.su")))));
    (desk.restart(), endless)
}

#[test]
fn neither_a_save_nor_quit_waits_for_work_on_the_other_stored_games() {
    let paste = |desk: &mut Desk| {
        desk.handle(FileAction::Pasted(CLASSIC.into()));
        desk.wait_until(|app| app.game().is_untouched());
    };
    let daily = |desk: &mut Desk| desk.act(DialogAction::Daily).handle(DialogAction::Accept);
    for start_work in [paste, daily, |desk: &mut Desk| desk.handle(DialogAction::Recent)] {
        let (mut desk, endless) = crowded();
        start_work(&mut desk);
        let _stuck = endless.catch_reader();
        desk.assert_saves();
        desk.take_effects();
        desk.handle(Action::Quit);
        assert_eq!(desk.take_effects(), [Effect::Quit]);
    }
}

#[test]
fn the_newest_recent_games_show_before_the_rest_are_read() {
    let (mut desk, _endless) = crowded();
    desk.handle(DialogAction::Recent);
    desk.wait_until(|app| matches!(app.dialog(), Some(Dialog::Recent { games: Some(games), .. }) if games.len() == 50));
}

#[test]
fn a_save_does_not_wait_for_the_statistics() {
    let mut desk = Desk::playing(CLASSIC);
    let endless = EndlessFile::at(desk.path("data/statistics.json"));
    desk.handle(DialogAction::Statistics);
    let _stuck = endless.catch_reader();
    desk.assert_saves();
}

#[test]
fn a_slow_reading_is_shown_lets_play_go_on_and_stops_on_escape() {
    let mut desk = Desk::playing(CLASSIC);
    let endless = EndlessFile::at(desk.path("endless.txt"));
    desk.handle(FileAction::Open(ImportSource::File(endless.0.clone())));
    let _stuck = endless.catch_reader();
    assert_eq!(say(&desk.pass(5).progress().unwrap().label), "Reading");
    desk.assert_saves();
    assert_eq!(desk.act(Action::Escape).progress(), None);
    assert_eq!(desk.givens(), CLASSIC);
}

#[test]
fn work_that_nobody_asked_for_is_over_within_two_seconds_at_every_start() {
    let mut desk = Desk::new();
    desk.handle(FileAction::Pasted(include_str!("../../../../tests/fixtures/faults/dealt-25-impossible.txt").into()));
    desk.wait_until(|app| app.game().shape().side() == 25);
    for _ in 0..2 {
        assert!(
            desk.services.jobs.is_running(JobKind::Facts) && desk.next_tick().is_some() && desk.progress().is_none()
        );
        assert!(!desk.pass(2).services.jobs.is_running(JobKind::Facts) && desk.next_tick().is_none());
        desk = Desk::launch(desk.quit());
    }
}
