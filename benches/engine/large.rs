//! 16×16 and 25×25, beside a SAT solver. With the public sets, also beside an online judge's accepted solution.

use std::fmt::Write;
use std::process::Command;

use crate::support::sets::{SIXTEEN, TWENTY_FIVE, public_file, public_lines};
use crate::support::{best_of, run, shuffled, sudoku, text, wanted};
use crate::{has_back_end, list_target, ours, row};

const BASELINE: &str = "baseline";
const JUDGE: &str = "`solve` 16-judge";
/// Enough copies to make the start of the process a small part, as it is for the baseline.
const JUDGE_COPIES: usize = 20;

pub fn judge_and_traps() {
    let trap_job = |back_end: &str| format!("slowest of the traps, {back_end}");
    let back_ends = ["avx512", "avx2", "scalar"].into_iter().filter(|name| wanted(&trap_job(name)));
    let back_ends: Vec<&str> = back_ends.filter(|name| has_back_end(name)).collect();
    if !wanted(JUDGE) && back_ends.is_empty() {
        return;
    }
    let Some(baseline) = judge() else { return };
    let Some(traps) = public_lines("traps.txt") else { return };
    for back_end in back_ends {
        row(&trap_job(back_end), slowest_trap(&traps, back_end), BASELINE, baseline, Some(10.0));
    }
}

/// Gives the baseline's mean time.
fn judge() -> Option<f64> {
    let (lines, source) = (public_lines("16-judge.txt")?, public_file("baseline16.cpp")?);
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("baseline16");
    if !Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&program).status().is_ok_and(|built| built.success()) {
        eprintln!("skipped: g++ did not build the baseline");
        return None;
    }
    let block = |line: &String| (0..16).map(|row| line[row * 16..][..16].replace('.', "-") + "\n").collect();
    let blocks: Vec<String> = shuffled(&lines, JUDGE_COPIES).iter().map(block).collect();
    let once = blocks[..lines.len()].join("\n");
    let (theirs, short, long) =
        (run(&mut Command::new(program), &once), ours("solve", &once), ours("solve", &blocks.join("\n")));
    assert!(short.out == theirs.out && long.out.starts_with(&theirs.out), "{JUDGE}: the answers differ");
    assert_eq!(long.out.lines().filter(|line| line.len() == 16).count(), 16 * blocks.len());
    let baseline = theirs.cpu / lines.len() as f64;
    row(JUDGE, long.cpu / blocks.len() as f64, BASELINE, baseline, list_target(1500.0, true));
    row(&format!("{JUDGE}, one copy"), short.cpu / lines.len() as f64, BASELINE, baseline, None);
    Some(baseline)
}

/// A whole process for each shuffled copy of each trap up to 16×16.
fn slowest_trap(traps: &[String], back_end: &str) -> f64 {
    let mut slowest = 0.0;
    for (puzzle, verdict) in traps.iter().filter_map(|line| line.split_once(' ')).filter(|(line, _)| line.len() <= 256)
    {
        for copy in shuffled(&[puzzle.to_owned()], 10) {
            let checked = best_of(2, sudoku(&["check", "--threads", "1"]).env("SUDOKU_SIMD", back_end), &copy);
            assert_eq!(checked.out.trim_end(), verdict, "{copy}");
            slowest = checked.cpu.max(slowest);
        }
    }
    slowest
}

pub fn beside_cadical() {
    for (set, target) in [(SIXTEEN, 40.0), (TWENTY_FIVE, 2.0)] {
        let Some(puzzles) = set.for_job("`check`") else { continue };
        if Command::new("cadical").arg("--version").output().is_err() {
            return eprintln!("skipped: cadical is not installed");
        }
        let (job, lines, target) = (&puzzles.name, puzzles.list(1), list_target(target, puzzles.is_public));
        let (input, puzzles) = (text(&lines), lines.len() as f64);
        let (checked, solved) = (ours("check", &input), run(&mut sudoku(&["solve"]), &input));
        assert!(checked.out == "unique\n".repeat(lines.len()), "{job}: the answers are wrong");
        let rules = rules(lines[0].len().isqrt());
        let theirs: f64 =
            lines.iter().zip(solved.out.lines()).map(|(line, solution)| refute(&rules, line, solution)).sum();
        row(job, checked.cpu / puzzles, "CaDiCaL", theirs / puzzles, target);
    }
}

/// The pairwise encoding: of each cell's digits, and of each digit's places in a house, exactly one holds.
fn rules(side: usize) -> String {
    let (size, mut clauses) = (side.isqrt(), String::new());
    for (one, other) in (0..side).flat_map(|one| (0..side).map(move |other| (one, other))) {
        let in_box = |at: usize| (one / size * size + at / size) * side + one % size * size + at % size;
        let groups: [&dyn Fn(usize) -> usize; 4] = [
            &|digit| variable(side, one * side + other, digit),
            &|at| variable(side, one * side + at, other),
            &|at| variable(side, at * side + one, other),
            &|at| variable(side, in_box(at), other),
        ];
        for group in groups {
            (0..side).for_each(|at| write!(clauses, "{} ", group(at)).unwrap());
            clauses.push_str("0\n");
            for (first, second) in (0..side).flat_map(|second| (0..second).map(move |first| (first, second))) {
                writeln!(clauses, "-{} -{} 0", group(first), group(second)).unwrap();
            }
        }
    }
    clauses
}

fn variable(side: usize, cell: usize, digit: usize) -> usize {
    cell * side + digit + 1
}

/// The seconds that CaDiCaL says it took, after reading, to prove that the puzzle has no solution but this one.
fn refute(rules: &str, puzzle: &str, solution: &str) -> f64 {
    let side = puzzle.len().isqrt();
    let variables = |line: &str| -> Vec<usize> {
        let filled = line.bytes().enumerate().filter(|&(_, symbol)| symbol != b'.');
        filled.map(|(cell, symbol)| variable(side, cell, usize::from(symbol - b'A'))).collect()
    };
    let givens: String = variables(puzzle).iter().map(|given| format!("{given} 0\n")).collect();
    let another: String = variables(solution).iter().map(|value| format!("-{value} ")).collect();
    let clauses = format!("{rules}{givens}{another}0\n");
    let formula = format!("p cnf {} {}\n{clauses}", side.pow(3), clauses.lines().count());
    let report = run(Command::new("cadical").arg("--profile=1"), &formula).out;
    assert!(report.contains("\ns UNSATISFIABLE\n"), "CaDiCaL finds another solution of {puzzle}");
    let solving = report.lines().find(|line| line.ends_with("% solve")).expect("a profile");
    solving.split_whitespace().nth(1).unwrap().parse().unwrap()
}
