//! This build beside another, such as the last release, on classic puzzles: CPU time and peak memory.
//!
//! `SUDOKU_BENCH_AGAINST=/path/to/sudoku cargo bench --bench release [-- WORD…]`
//!
//! The two take turns, so that a busy machine slows both alike. The run fails if their outputs differ.

mod support;

#[cfg(unix)]
fn main() -> std::process::ExitCode {
    compare::run()
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark reads CPU time and memory as Unix tells them.");
}

#[cfg(unix)]
mod compare {
    use std::path::Path;
    use std::process::ExitCode;

    use crate::support::sets::{self, EASY, HARD, SIXTEEN};
    use crate::support::usage::{self, Usage};
    use crate::support::{SUDOKU, median, other_build, show_time, shuffled, text, wanted};

    const TURNS: usize = 9;
    /// A ratio above this is marked.
    const ALLOWED: f64 = 1.1;

    /// A row's name, its command line, and how often that is run in one turn.
    const JOBS: [(&str, &str, usize); 13] = [
        ("check easy list", "check easy.txt --threads 1", 1),
        ("check hard list", "check hard.txt --threads 1", 1),
        ("solve easy list", "solve easy.txt --threads 1", 1),
        ("check 16×16", "check 16.txt --threads 1", 1),
        ("start: solve one puzzle", "solve one.txt", 30),
        ("rate", "rate rated.txt --threads 1", 1),
        ("explain", "explain few.txt --threads 1", 1),
        ("analyze", "analyze rated.txt --threads 1", 1),
        ("generate easy", "generate --level easy --count 10000 --seed 1 --threads 1", 1),
        ("generate minimal", "generate --minimal --count 4000 --seed 1 --threads 1", 1),
        ("generate hard", "generate --level hard --count 200 --seed 1 --threads 1", 1),
        ("generate impossible", "generate --level impossible --count 20 --seed 1 --threads 1", 1),
        ("print a booklet", "print booklet.txt -o made.pdf --per-page 4 --solutions --threads 1", 1),
    ];

    fn write_inputs(folder: &Path) {
        let (easy, rated) = (EASY.generated(), sets::generate("--minimal --count 600"));
        for (name, lines) in [
            ("easy.txt", &shuffled(&easy, 150)[..]),
            ("hard.txt", &shuffled(&HARD.generated(), 400)),
            ("16.txt", &shuffled(&SIXTEEN.generated(), 20)),
            ("one.txt", &easy[..1]),
            ("rated.txt", &rated),
            ("few.txt", &rated[..100]),
            ("booklet.txt", &easy[..600]),
        ] {
            std::fs::write(folder.join(name), text(lines)).unwrap();
        }
    }

    /// A file that is made counts as output.
    fn measure(program: &Path, args: &str, folder: &Path, runs: usize) -> Usage {
        let (mut usage, made) = (usage::measure(program, args, folder, runs), folder.join("made.pdf"));
        if let Ok(bytes) = std::fs::read(&made) {
            usage.answer.1.extend(bytes);
            std::fs::remove_file(made).unwrap();
        }
        usage
    }

    /// Prints the job's row, and says whether the outputs were equal.
    fn row((name, args, runs): (&str, &str, usize), other: &Path, folder: &Path) -> bool {
        let (mut cpu, mut memory, mut are_equal) = (Vec::new(), Vec::new(), true);
        for turn in 0..TURNS {
            let mut pair = [Path::new(SUDOKU), other];
            pair.rotate_left(turn % 2);
            let mut pair = pair.map(|program| measure(program, args, folder, runs));
            pair.rotate_left(turn % 2);
            let [ours, theirs] = pair;
            are_equal &= ours.answer == theirs.answer && !ours.answer.1.is_empty();
            cpu.push([ours.cpu, theirs.cpu]);
            memory.push([ours.megabytes, theirs.megabytes]);
        }
        let (cpu, memory) = (columns(&cpu, show_time), columns(&memory, |megabytes| format!("{megabytes:.1} MB")));
        println!("| {name} | {cpu} | {memory} | {} |", if are_equal { "equal" } else { "**different**" });
        are_equal
    }

    /// The medians of our figures, of theirs, and of the ratio within a turn.
    fn columns(pairs: &[[f64; 2]], show: fn(f64) -> String) -> String {
        let [ours, theirs] = [0, 1].map(|side| show(median(pairs.iter().map(|pair| pair[side]).collect())));
        let ratio = median(pairs.iter().map(|[ours, theirs]| ours / theirs).collect());
        format!("{ours} | {theirs} | {ratio:.2}{}", if ratio > ALLOWED { ", **over**" } else { "" })
    }

    pub fn run() -> ExitCode {
        if usage::serve() {
            return ExitCode::SUCCESS;
        }
        let Some(other) = other_build() else {
            println!("skipped: SUDOKU_BENCH_AGAINST names no other build of the program");
            return ExitCode::SUCCESS;
        };
        let folder = tempfile::tempdir().unwrap();
        write_inputs(folder.path());
        println!("| Job | CPU time | Other build | Ratio | Peak memory | Other build | Ratio | Output |");
        println!("|---|--:|--:|--:|--:|--:|--:|---|");
        let differing = JOBS.into_iter().filter(|job| wanted(job.0) && !row(*job, &other, folder.path())).count();
        ExitCode::from(u8::from(differing > 0))
    }
}
