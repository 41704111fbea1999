//! Time, size and memory of `sudoku print` as booklets grow. The figures are those of the whole process.

#[cfg(unix)]
fn main() {
    unix::main();
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark reads CPU time and memory as Unix tells them.");
}

#[cfg(unix)]
mod unix {
    use std::path::Path;
    use std::process::Command;
    use std::{env, fs};

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    const SUDOKU: &str = env!("CARGO_BIN_EXE_sudoku");
    const COUNTS: [usize; 3] = [100, 1_000, 10_000];
    /// Peak memory is told only for all children together, so each booklet has a go-between of its own.
    const GO_BETWEEN: &str = "--measure";

    pub fn main() {
        if let [_, flag, list] = &env::args().collect::<Vec<_>>()[..]
            && flag == GO_BETWEEN
        {
            return measure(Path::new(list));
        }
        let folder = tempfile::tempdir().unwrap();
        let most = COUNTS[2].to_string();
        let puzzles =
            output(Command::new(SUDOKU).args(["generate", "--level", "medium", "--seed", "1", "--count", &most]));
        println!("Four puzzles a page, rated, with solutions, on one thread.\n");
        println!("| Puzzles | Pages | CPU time | Against the first | File | Peak memory |\n|---|---|---|---|---|---|");
        let mut first = None;
        for count in COUNTS {
            let list = folder.path().join("puzzles.sdm");
            fs::write(&list, puzzles.split_inclusive('\n').take(count).collect::<String>()).unwrap();
            let usage = output(Command::new(env::current_exe().unwrap()).arg(GO_BETWEEN).arg(&list));
            let usage: Vec<f64> = usage.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
            let (time, memory) = (usage[0], usage[1]);
            let pdf = fs::read(list.with_extension("pdf")).unwrap();
            let pages = pdf.windows(11).filter(|bytes| bytes == b"/Type/Page/").count();
            assert_eq!(pages, count.div_ceil(4) + count.div_ceil(12));
            let (ratio, size) = (time / *first.get_or_insert(time), pdf.len() / 1000);
            println!("| {count} | {pages} | {time:.0} ms | {ratio:.1}× | {size} kB | {memory:.1} MB |");
        }
    }

    /// Prints the list, then the milliseconds and megabytes that it took.
    fn measure(list: &Path) {
        let flags = ["print", "--per-page", "4", "--solutions", "--threads", "1", "-o"];
        output(Command::new(SUDOKU).args(flags).arg(list.with_extension("pdf")).arg(list));
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
        let time = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3;
        let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
        println!("{time} {}", usage.max_rss() as f64 * unit / 1e6);
    }

    fn output(command: &mut Command) -> String {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
