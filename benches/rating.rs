//! `sudoku rate` on one thread, beside the rater skfr if `SKFR` names its binary. With the public sets, it is also
//! held to Sudoku Explainer's ratings.
//!
//! `cargo bench --no-default-features --bench rating [-- HIGHEST_RATING]`

mod support;

use std::process::Command;

use support::sets::{self, Band};
use support::{run, sudoku, text};

/// The highest rating of each band.
const BANDS: [f64; 4] = [4.4, 7.0, 9.8, 12.0];

fn main() {
    let skfr = std::env::var_os("SKFR").map(|path| std::path::absolute(path).expect("a path in SKFR"));
    let folder = tempfile::tempdir().unwrap();
    println!(
        "{:>7} {:>8} {:>8} {:>11} {:>10} {:>10} {:>7}",
        "up to", "puzzles", "exact", "within 0.2", "ms", "skfr ms", "ratio"
    );
    for Band { highest, lines, ratings } in sets::bands(&BANDS) {
        // Quick puzzles are repeated, to drown the start of the process.
        let repeats = if highest <= BANDS[0] {
            8
        } else if highest <= BANDS[1] {
            4
        } else {
            1
        };
        std::fs::write(folder.path().join("band.txt"), text(&lines).repeat(repeats)).unwrap();
        let each = |seconds: f64| seconds * 1000.0 / (lines.len() * repeats) as f64;
        let ours = run(sudoku(&["rate", "--threads", "1", "band.txt"]).current_dir(&folder), "");
        let answers: Vec<f64> =
            ours.out.lines().map(|line| line.split(' ').next().unwrap().parse().expect("a rating")).collect();
        assert_eq!(answers.len(), lines.len() * repeats);
        let [exact, near] =
            [0.05, 0.25].map(|gap| ratings.as_ref().map_or("-".into(), |ratings| share_within(ratings, &answers, gap)));
        print!("{highest:>7.1} {:>8} {exact:>8} {near:>11} {:>10.3}", lines.len(), each(ours.cpu));
        if let Some(skfr) = &skfr {
            let theirs = run(Command::new(skfr).arg("-iband").current_dir(&folder), "");
            assert!(theirs.succeeded, "skfr failed");
            print!(" {:>10.3} {:>6.1}×", each(theirs.cpu), theirs.cpu / ours.cpu);
        }
        println!();
    }
}

/// The percentage of the puzzles whose answer is within `gap` of their rating.
fn share_within(ratings: &[f64], answers: &[f64], gap: f64) -> String {
    let close = ratings.iter().zip(answers).filter(|&(rating, answer)| (rating - answer).abs() < gap);
    format!("{:.1}%", 100.0 * close.count() as f64 / ratings.len() as f64)
}
