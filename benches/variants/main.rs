//! The CPU time to prove a variant puzzle unique, beside the Interactive Sudoku Solver (ISS) in one run.
//!
//! `SUDOKU_BENCH_ISS` names a copy of ISS, which runs in Node.js. `SUDOKU_BENCH_DATA` names the public puzzles.

#[path = "../support/mod.rs"]
mod support;
mod translate;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;
use sudoku_studio::Puzzle;
use support::sets::public_lines;
use support::{show_time, three_figures, timed, wanted};

/// Puzzles that ISS is listed as needing longer for are left out.
const LONGEST_MS: f64 = 12_000.0;
/// Each side runs a puzzle three times, unless that takes this many seconds.
const ENOUGH: f64 = 0.3;

/// For each line of constraints, ISS's number of solutions up to 2 and its best CPU seconds to set up and search.
const DRIVER: &str = "
    globalThis.self = globalThis; self.VERSION_PARAM = '';
    const load = name => import(require('url').pathToFileURL(`${process.argv[1]}/js/${name}.js`));
    (async () => {
        const { SudokuConstraint: classes } = await load('sudoku_constraint');
        const { SudokuBuilder } = await load('solver/sudoku_builder');
        for await (const line of require('readline').createInterface({ input: process.stdin })) {
            const all = JSON.parse(line), side = parseInt(all[0][1]);
            const key = (name, pairs) => classes[name].fnToKey((a, b) => pairs.some(([x, y]) => x == a && y == b), side);
            const make = ([name, ...rest]) => new classes[name](...rest.map(it => Array.isArray(it) ? key(name, it) : it));
            let count = -1, times = [];
            try {
                const puzzle = new classes.Container(all.map(make));
                while (times.length < 3 && !(times[0] > process.argv[2])) {
                    const before = process.cpuUsage(), start = performance.now();
                    count = SudokuBuilder.build(puzzle).countSolutions(2);
                    const { user, system } = process.cpuUsage(before);
                    times.push(Math.min((user + system) / 1e6 || 1, (performance.now() - start) / 1e3));
                }
            } catch (error) { console.error(error.message); }
            console.log(count, Math.min(...times));
        }
    })();
";

struct Row {
    name: String,
    ours: f64,
    theirs: f64,
}

fn decode(link: &str) -> Value {
    let packed = link.split_once("load=").or_else(|| link.split_once("fpuzzles")).unwrap().1;
    let packed = percent_encoding::percent_decode_str(packed).decode_utf8().unwrap().replace(' ', "+");
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(&packed).unwrap()).unwrap()).unwrap()
}

/// The givens and the rules alone, in our text form. Reading that is charged to us, as it builds the rules' tables.
fn bare_text(puzzle: &Value) -> String {
    let mut puzzle = puzzle.clone();
    for key in ["title", "author", "ruleset", "solution", "line", "circle", "rectangle", "text", "cage"] {
        puzzle.as_object_mut().unwrap().remove(key);
    }
    puzzle.to_string().parse::<Puzzle>().unwrap().to_string()
}

fn our_time(text: &str) -> (u64, f64) {
    let once = || timed(|| text.parse::<Puzzle>().unwrap().count(2));
    let (count, first) = once();
    (count, (0..if first < ENOUGH { 2 } else { 0 }).fold(first, |best, _| best.min(once().1)))
}

fn main() {
    let lines: Vec<String> = ["fpuzzles.tsv", "iss.tsv"].into_iter().filter_map(public_lines).flatten().collect();
    let Some(folder) = std::env::var_os("SUDOKU_BENCH_ISS").filter(|_| !lines.is_empty()) else {
        return println!("skipped: this needs SUDOKU_BENCH_ISS and SUDOKU_BENCH_DATA");
    };
    let mut node = Command::new("node");
    node.args(["-e", DRIVER]).arg(folder).arg(ENOUGH.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut node = node.spawn().expect("Node.js");
    let (mut questions, mut answers) =
        (node.stdin.take().unwrap(), BufReader::new(node.stdout.take().unwrap()).lines());
    let mut ask = |puzzle: &Value| {
        writeln!(questions, "{}", translate::translate(puzzle)).unwrap();
        let answer = answers.next().expect("an answer of ISS").unwrap();
        let (count, seconds) = answer.split_once(' ').unwrap();
        count.parse::<u64>().ok().zip(seconds.parse::<f64>().ok())
    };
    let fields = lines.iter().map(|line| line.split('\t').collect::<Vec<&str>>());
    let puzzles: Vec<(Vec<&str>, f64)> =
        fields.filter_map(|fields| Some((fields.clone(), fields[5].parse().ok()?))).collect();
    // Node.js compiles what has run often.
    puzzles.iter().filter(|(_, listed)| *listed < 20.0).for_each(|(fields, _)| _ = ask(&decode(fields[4])));

    let mut rows = Vec::new();
    for (fields, _) in puzzles.iter().filter(|(fields, listed)| *listed < LONGEST_MS && wanted(fields[0])) {
        let (name, puzzle) = (fields[0].to_owned(), decode(fields[4]));
        let (count, ours) = our_time(&bare_text(&puzzle));
        assert_eq!(["none", "unique", "multiple"][count as usize], fields[2], "{name}");
        match ask(&puzzle) {
            Some((same, theirs)) if same == count => rows.push(Row { name, ours, theirs }),
            answer => println!("left out, since ISS answers {answer:?}: {name}"),
        }
    }
    drop(questions);
    node.wait().unwrap();
    report(&rows);
}

fn report(rows: &[Row]) {
    let mean = |least: f64| {
        let logarithms: Vec<f64> =
            rows.iter().filter(|row| row.theirs > least).map(|row| (row.theirs / row.ours).ln()).collect();
        format!(
            "{}× on {}",
            three_figures((logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()),
            logarithms.len()
        )
    };
    let (ours, theirs) = rows.iter().fold((0.0, 0.0), |(ours, theirs), row| (ours + row.ours, theirs + row.theirs));
    println!("geometric mean: {} (target 5×)", mean(0.0));
    println!("where ISS takes over 20 ms: {} (target 4×)", mean(0.02));
    println!("sum: {} against {}, {}× (target 3×)", show_time(ours), show_time(theirs), three_figures(theirs / ours));
    let slower: Vec<&Row> = rows.iter().filter(|row| row.theirs > 0.01 && row.ours > row.theirs).collect();
    println!("slower where ISS takes over 10 ms: {} (target 0)", slower.len());
    slower.iter().for_each(|row| println!("  {}: {} against {}", row.name, show_time(row.ours), show_time(row.theirs)));
}
