//! `sudoku rate` on one thread against Sudoku Explainer's ratings, and beside skfr if `SKFR` names its binary.
//!
//! `cargo bench --no-default-features --bench rating [-- HIGHEST_RATING]`

#[path = "logic/rated.rs"]
mod rated;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rated::Puzzle;

/// The highest rating of each band, and how often its puzzles are repeated to drown the start of the process.
const BANDS: [(f64, usize); 4] = [(4.4, 8), (7.0, 4), (9.8, 1), (12.0, 1)];

fn main() {
    let Some(mut puzzles) = rated::load() else { return };
    let skfr = std::env::var_os("SKFR").map(|path| std::path::absolute(path).expect("a path in SKFR"));
    let folder = tempfile::tempdir().unwrap();
    println!(
        "{:>7} {:>8} {:>8} {:>11} {:>10} {:>10} {:>7}",
        "up to", "puzzles", "exact", "within 0.2", "ms", "skfr ms", "ratio"
    );
    for (highest, repeats) in BANDS {
        let band: Vec<Puzzle> = puzzles.extract_if(.., |puzzle| puzzle.rating <= highest).collect();
        if band.is_empty() {
            continue;
        }
        let lines: String = band.iter().map(|puzzle| format!("{}\n", puzzle.line)).collect();
        std::fs::write(folder.path().join("band.txt"), lines.repeat(repeats)).unwrap();
        let each = |time: Duration| time.as_secs_f64() * 1000.0 / (band.len() * repeats) as f64;
        let (answers, ours) = run(rated::sudoku().args(["rate", "--threads", "1", "band.txt"]), folder.path());
        let [exact, near] = [0.05, 0.25].map(|gap| share_within(&band, &answers, gap));
        print!("{highest:>7.1} {:>8} {exact:>7.1}% {near:>10.1}% {:>10.3}", band.len(), each(ours));
        if let Some(skfr) = &skfr {
            let (_, theirs) = run(Command::new(skfr).arg("-iband"), folder.path());
            print!(" {:>10.3} {:>6.1}×", each(theirs), theirs.div_duration_f64(ours));
        }
        println!();
    }
}

/// The percentage of the puzzles whose answer is within `gap` of their rating.
fn share_within(band: &[Puzzle], answers: &str, gap: f64) -> f64 {
    let ratings = answers.lines().map(|answer| answer.split(' ').next().unwrap().parse::<f64>().expect("a rating"));
    let close = band.iter().zip(ratings).filter(|(puzzle, rating)| (puzzle.rating - rating).abs() < gap);
    100.0 * close.count() as f64 / band.len() as f64
}

/// The output of the command, and the time that it took.
fn run(command: &mut Command, folder: &Path) -> (String, Duration) {
    let before = spent();
    let output = command.current_dir(folder).output().expect("a program that starts");
    assert!(output.status.success(), "{command:?} failed");
    (String::from_utf8_lossy(&output.stdout).into(), spent() - before)
}

/// The CPU time of the child processes so far.
#[cfg(unix)]
fn spent() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
}

/// The clock stands in for CPU time.
#[cfg(not(unix))]
fn spent() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}
