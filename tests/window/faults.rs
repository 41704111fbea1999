//! Whatever happens to the program, its disk or its display, the game is there at the next start.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::player::{CLASSIC, Player, RED, SUDOKU, begun, wait_for};

impl Player {
    fn steps_saved(&self) -> usize {
        self.saved().lines().filter(|line| line.starts_with("undo ")).count()
    }

    /// The status line is the only red on a board without marks or conflicts.
    fn until_told_of_failure(&mut self, told: bool) -> &mut Self {
        wait_for("the status line", || (self.count_pixels(RED) > 0) == told);
        self
    }

    fn limit_file_size(&mut self, bytes: &str) {
        let pid = self.process().0.id().to_string();
        assert!(
            Command::new("prlimit").args(["--pid", &pid, &format!("--fsize={bytes}:")]).status().unwrap().success()
        );
    }

    /// Root too must then obey the modes of files.
    fn unprivileged(&self) -> Command {
        if self.home.path().metadata().unwrap().uid() != 0 {
            return self.command(SUDOKU);
        }
        let mut command = self.command("setpriv");
        command.args(["--bounding-set=-dac_override", "--inh-caps=-dac_override", SUDOKU]);
        command
    }
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_last_second() {
    let kills = if std::env::var_os("SUDOKU_LONG").is_some() { 200 } else { 8 };
    let (mut player, mut rng) = (Player::playing(), Xoshiro256PlusPlus::seed_from_u64(7));
    for round in 0..kills {
        let (before, pid) = (player.steps_saved(), Pid::from_raw(player.process().0.id() as i32));
        let moment = Duration::from_millis(rng.random_range(0..1800));
        let killer = std::thread::spawn(move || {
            std::thread::sleep(moment);
            kill(pid, Signal::SIGKILL).map(|()| Instant::now()).unwrap()
        });
        let mut moves = Vec::new();
        while !killer.is_finished() {
            player.keys(&format!("shift+{}", rng.random_range(1..=9)));
            moves.push(Instant::now());
        }
        let killed = killer.join().unwrap();
        let owed = moves.iter().filter(|&&made| made + Duration::from_secs(1) < killed).count();
        player.start(&[]).until_showing(CLASSIC).until_dialog(false);
        let kept = player.steps_saved() - before;
        assert!(
            (owed..=moves.len()).contains(&kept),
            "kill {round}: {kept} of {} moves kept, {owed} owed",
            moves.len()
        );
    }
    assert!(player.steps_saved() > 0);
}

#[test]
fn sigterm_saves_the_very_last_move() {
    let mut player = Player::playing();
    player.keys("Right 6 Left 4").until_showing(&begun().replacen('.', "6", 1)).process().signal(Signal::SIGTERM);
    assert!(player.until_ended().success());
    assert!(player.saved().contains("r1c3 4 .\n"));
}

#[test]
fn the_x_server_going_away_loses_nothing() {
    let mut player = Player::playing();
    player.keys("4").until_saved("r1c3 4 .").display.stop();
    player.until_ended();
    Player::in_home(player.home.clone()).start(&[]).until_showing(&begun());
}

#[test]
fn on_a_full_disk_play_goes_on_the_player_is_told_and_the_old_file_is_whole() {
    let mut player = Player::playing();
    let old = player.keys("4").until_saved("r1c3 4 .").saved();
    // Writes then fail part of the way, as they do when space runs out.
    player.limit_file_size("300");
    player.keys("Right 6").until_told_of_failure(true).keys("ctrl+q").until_dialog(true).keys("Escape");
    assert_eq!(player.saved(), old);
    player.limit_file_size("unlimited");
    player.keys("Down Left 2").until_saved("r1c4 6 .").until_saved("r2c3 2 .").until_told_of_failure(false);
}

#[test]
fn in_a_read_only_folder_the_game_resumes_and_play_goes_on() {
    let mut player = Player::playing();
    player.keys("4 ctrl+q").until_ended();
    let (old, folders) = (player.saved(), [player.data(), player.data().join("games")]);
    let set_mode =
        |mode| folders.iter().for_each(|folder| fs::set_permissions(folder, fs::Permissions::from_mode(mode)).unwrap());
    set_mode(0o555);
    let mut command = player.unprivileged();
    player
        .launch(&mut command)
        .keys("Right 6")
        .until_told_of_failure(true)
        .until_showing(&begun().replacen('.', "6", 1));
    assert_eq!(player.saved(), old);
    set_mode(0o755);
}

#[test]
fn each_stored_file_cut_short_scrambled_or_newer_is_kept_and_the_player_told() {
    let spoilers: [fn(&str) -> String; 3] = [
        |text| text[..text.len() / 2].to_owned(),
        |text| text.chars().rev().collect(),
        |text| text.replace("version 1", "version 2").replace("\"version\": 1", "\"version\": 2"),
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        for file in 0..3 {
            let mut player = Player::playing();
            player.keys("4 ctrl+q").until_ended();
            let path = [
                player.game_file().unwrap(),
                player.data().join("settings.json"),
                player.data().join("statistics.json"),
            ][file]
                .clone();
            let spoiled = spoil(&fs::read_to_string(&path).unwrap());
            fs::write(&path, &spoiled).unwrap();
            player.start(&[]).until_dialog(true).keys("Escape ctrl+h ctrl+q").until_ended();
            let kept = if index == 2 { path.display().to_string() } else { format!("{}.damaged", path.display()) };
            assert_eq!(fs::read_to_string(kept).unwrap(), spoiled);
            if file > 0 {
                player.start(&[]).keys("Escape").until_showing(&begun());
            }
        }
    }
}

#[test]
fn two_windows_at_once_keep_both_games_and_both_wins() {
    let mut one = Player::playing();
    let (mut other, second) = (Player::in_home(one.home.clone()), begun());
    other.start(&[&second]).win();
    one.win();
    for player in [&mut one, &mut other] {
        assert!(player.keys("ctrl+q").until_ended().success());
    }
    let files =
        fs::read_dir(one.data().join("games")).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let mut won: Vec<String> =
        files.filter(|game| game.contains("outcome won")).map(|game| game[..81].to_owned()).collect();
    won.sort();
    assert_eq!(won, [CLASSIC, &second]);
    let statistics: serde_json::Value =
        serde_json::from_slice(&fs::read(one.data().join("statistics.json")).unwrap()).unwrap();
    assert_eq!(statistics["puzzles"].as_array().unwrap().iter().filter(|puzzle| puzzle["seconds"].is_u64()).count(), 2);
}

#[test]
fn with_no_home_folder_the_game_plays_and_says_that_it_is_not_saved() {
    let mut player = Player::new();
    let mut command = player.command(SUDOKU);
    command.env("HOME", "/dev/null/nowhere").arg(CLASSIC);
    player.launch(&mut command).keys("4").until_told_of_failure(true).until_showing(&begun());
    player.keys("ctrl+q").until_dialog(true).keys("Tab Tab Return");
    assert!(player.until_ended().success());
}

#[test]
fn with_no_display_the_message_points_to_the_subcommands() {
    let player = Player::new();
    let output = player.command(SUDOKU).env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--help"));
    assert!(!player.data().exists());
}

#[test]
fn a_game_of_a_hundred_thousand_moves_opens_and_saves() {
    let mut player = Player::playing();
    let fresh = player.saved();
    let steps = "undo r1c3=././.>4/./.\nundo r1c3=4/./.>././.\n".repeat(50_000);
    fs::write(player.path("long.su"), format!("{}{steps}", &fresh[..fresh.find("checksum").unwrap()])).unwrap();
    player.start(&["long.su"]);
    wait_for("the long game", || player.steps_saved() == 100_000);
    player.start(&[]).keys("ctrl+z").until_showing(&begun());
    wait_for("the undo", || player.steps_saved() == 99_999);
}
