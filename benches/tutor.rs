//! How long the Tutor takes to find and word a step, along the whole solution of each rated puzzle.
//!
//! `cargo bench --no-default-features --bench tutor [-- HIGHEST_RATING]`

mod support;

use serde::Deserialize;
use support::sets::{self, Band};

/// The highest rating of each band.
const BANDS: [f64; 4] = [4.4, 7.0, 9.0, 12.0];

#[derive(Deserialize)]
struct Explanation {
    solved: bool,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    technique: String,
    micros: f64,
}

fn main() {
    println!(
        "{:>7} {:>8} {:>8} {:>9} {:>11} {:>8}  slowest step",
        "up to", "puzzles", "steps", "mean ms", "slowest ms", "limit"
    );
    for Band { highest, lines: band, .. } in sets::bands(&BANDS) {
        // The milliseconds that a step should stay within.
        let limit = if highest <= 9.0 { 50 } else { 2000 };
        let mut steps: Vec<Step> = Vec::new();
        let mut record = 0.0;
        for puzzle in &band {
            steps.extend(settled(puzzle, &mut record));
        }
        let Some(slowest) = steps.iter().max_by(|one, other| one.micros.total_cmp(&other.micros)) else { continue };
        let mean = steps.iter().map(|step| step.micros).sum::<f64>() / steps.len() as f64 / 1000.0;
        let (count, worst) = (steps.len(), slowest.micros / 1000.0);
        println!(
            "{highest:>7.1} {:>8} {count:>8} {mean:>9.3} {worst:>11.1} {limit:>8}  {}",
            band.len(),
            slowest.technique
        );
    }
}

/// The puzzle's steps. Their times come from the clock, so one that beats the `record` gets two more tries.
fn settled(puzzle: &str, record: &mut f64) -> Vec<Step> {
    let longest = |steps: &[Step]| steps.iter().map(|step| step.micros).fold(0.0, f64::max);
    let mut steps = explain(puzzle);
    for _ in 0..2 {
        if longest(&steps) > *record {
            steps.iter_mut().zip(explain(puzzle)).for_each(|(step, again)| step.micros = step.micros.min(again.micros));
        }
    }
    *record = record.max(longest(&steps));
    steps
}

fn explain(puzzle: &str) -> Vec<Step> {
    let output = support::sudoku(&["explain", "--json", "--timed", puzzle]).output().unwrap();
    let explanation: Explanation = serde_json::from_slice(&output.stdout).unwrap();
    assert!(explanation.solved, "{puzzle} was not solved");
    explanation.steps
}
