//! 9×9, beside the `sudoku` crate.

use sudoku_studio::{Puzzle, Verdict};

use crate::support::{best_of, run, shuffled, sudoku, timed, wanted};
use crate::{list_target, ours, peer, row, set_for, text};

/// Each set, the copies of it that make a list, and the target for `check`.
const SETS: [(&str, usize, f64); 5] =
    [("easy", 30, 5.0), ("17-clue", 20, 5.0), ("top1465", 30, 5.0), ("hardest", 2, 3.5), ("multiple", 100, 2.0)];

pub fn lists() {
    for (name, copies, target) in SETS {
        beside_peer("check", name, copies, list_target(target));
    }
    beside_peer("solve", "easy", 30, None);
    beside_peer("solve", "hardest", 2, None);
}

pub fn counts() {
    beside_peer("count", "counts", 5, None);
}

fn beside_peer(subcommand: &str, name: &str, copies: usize, target: Option<f64>) {
    let job = format!("`{subcommand}` {name}");
    let Some(mut lines) = set_for(&job, name) else { return };
    lines.iter_mut().for_each(|line| line.truncate(81));
    let (input, puzzles) = (text(&shuffled(&lines, copies)), (lines.len() * copies) as f64);
    let (ours, theirs) = (ours(subcommand, &input), best_of(3, &mut peer::command(subcommand), &input));
    assert!(ours.out == theirs.out, "{job}: the answers differ");
    row(&job, ours.cpu / puzzles, peer::NAME, theirs.cpu / puzzles, target);
}

/// One call for each puzzle, through the public API.
pub fn lone() {
    for (name, copies, _) in SETS {
        let job = format!("lone {name}");
        let Some(lines) = set_for(&job, name) else { continue };
        let lines = shuffled(&lines, copies.div_ceil(5));
        let our_puzzles: Vec<Puzzle> = lines.iter().map(|line| line.parse().unwrap()).collect();
        let their_puzzles: Vec<_> = lines.iter().map(|line| peer::parse(line)).collect();
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..3 {
            let (verdicts, our_time) = timed(|| our_puzzles.iter().map(Puzzle::check).collect::<Vec<_>>());
            let (counts, their_time) =
                timed(|| their_puzzles.iter().map(|puzzle| puzzle.solutions_count_up_to(2)).collect::<Vec<_>>());
            let expected = counts.into_iter().map(|count| [Verdict::None, Verdict::Unique, Verdict::Multiple][count]);
            assert!(expected.eq(verdicts), "{job}: the answers differ");
            (ours, theirs) = (ours.min(our_time), theirs.min(their_time));
        }
        row(&job, ours / lines.len() as f64, peer::NAME, theirs / lines.len() as f64, Some(1.0));
    }
}

pub fn generator() {
    const MINIMAL: usize = 5000;
    let (minimal, sparse) = ("`generate --minimal`", "`generate --givens 20`");
    if !wanted(minimal) && !wanted(sparse) {
        return;
    }
    let theirs =
        (0..3).map(|_| run(&mut peer::command("generate"), &"\n".repeat(MINIMAL)).cpu).fold(f64::MAX, f64::min);
    let theirs = theirs / MINIMAL as f64;
    let ours = generate(&["--minimal"], MINIMAL, |line| {
        let without = |cell: usize| format!("{}.{}", &line[..cell], &line[cell + 1..]);
        line.match_indices(char::is_numeric).all(|(cell, _)| peer::count(&without(cell), 2) == 2)
    });
    row(minimal, ours, peer::NAME, theirs, Some(2.0));
    let ours = generate(&["--givens", "20"], 300, |line| line.matches(char::is_numeric).count() == 20);
    row(sparse, ours, "40 of its minimal puzzles", 40.0 * theirs, Some(1.0));
}

/// CPU seconds for each of `count` puzzles, which must be unique and `as_wished`.
fn generate(wish: &[&str], count: usize, as_wished: impl Fn(&str) -> bool) -> f64 {
    let mut command = sudoku(&["generate", "--seed", "1", "--threads", "1", "--count", &count.to_string()]);
    let made = best_of(3, command.args(wish), "");
    assert_eq!(made.out.lines().filter(|line| peer::count(line, 2) == 1 && as_wished(line)).count(), count);
    made.cpu / count as f64
}

/// In wall time.
pub fn threads() {
    for (name, copies) in [("easy", 200), ("hardest", 10)] {
        let job = format!("two threads, `check` {name}");
        let Some(lines) = set_for(&job, name) else { continue };
        let (input, puzzles) = (text(&shuffled(&lines, copies)), (lines.len() * copies) as f64);
        let [one, two] = ["1", "2"].map(|threads| best_of(5, &mut sudoku(&["check", "--threads", threads]), &input));
        assert!(one.out == two.out && one.out.lines().count() as f64 == puzzles, "{job}: the answers differ");
        row(&job, two.wall / puzzles, "one thread", one.wall / puzzles, Some(1.8));
    }
}
