//! Time, size and memory of `sudoku print` as booklets grow. The figures are those of the whole process.

mod support;

#[cfg(unix)]
fn main() {
    use support::usage::{self, Usage};

    const COUNTS: [usize; 3] = [100, 1_000, 10_000];
    if usage::serve() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let puzzles = support::sets::generate(&format!("--level medium --count {}", COUNTS[2]));
    println!("Four puzzles a page, rated, with solutions, on one thread.\n");
    println!("| Puzzles | Pages | CPU time | Against the first | File | Peak memory |\n|---|---|---|---|---|---|");
    let mut first = None;
    for count in COUNTS {
        std::fs::write(folder.path().join("list.sdm"), support::text(&puzzles[..count])).unwrap();
        let args = "print list.sdm -o booklet.pdf --per-page 4 --solutions --threads 1";
        let Usage { cpu, megabytes, .. } = usage::measure(support::SUDOKU, args, folder.path(), 1);
        let pdf = std::fs::read(folder.path().join("booklet.pdf")).unwrap();
        let pages = pdf.windows(11).filter(|bytes| bytes == b"/Type/Page/").count();
        assert_eq!(pages, count.div_ceil(4) + count.div_ceil(12));
        let (ratio, size) = (cpu / *first.get_or_insert(cpu), pdf.len() / 1000);
        println!("| {count} | {pages} | {:.0} ms | {ratio:.1}× | {size} kB | {megabytes:.1} MB |", cpu * 1e3);
    }
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark reads CPU time and memory as Unix tells them.");
}
