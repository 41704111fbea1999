//! Puzzles whose rules are not classic, alone and among classic ones.

use std::fs;

use crate::support::{CLASSIC, CLASSIC_SOLVED, Home, sudoku};

const SUKAKU: &str = include_str!("../fixtures/faults/sukaku.txt");

/// Each puzzle as a Solo ID, with its solution.
fn variants() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../fixtures/variants.txt").lines().skip(1).filter_map(|line| line.split_once(' '))
}

fn variant(parameters: &str) -> &'static str {
    variants().find(|(id, _)| id.starts_with(&format!("{parameters}:"))).unwrap().0
}

#[test]
fn each_puzzle_of_a_mixed_list_is_judged_by_its_own_rules() {
    // Runs of classic lines take the fast path, and no variant may slip in with them.
    let classics = [(CLASSIC, CLASSIC_SOLVED); 70];
    let all: Vec<_> = variants().flat_map(|variant| classics.into_iter().chain([variant])).collect();
    let (list, solutions): (String, String) =
        all.iter().map(|(id, solved)| (format!("{id}\n"), format!("{solved}\n"))).unzip();
    for threads in ["1", "3"] {
        let answers = |subcommand| {
            let run = sudoku(&[subcommand, "--threads", threads], &list);
            assert_eq!((run.status, run.err.as_str()), (0, ""), "{subcommand}");
            run.out
        };
        assert_eq!(answers("solve"), solutions);
        assert_eq!(answers("check"), "unique\n".repeat(all.len()));
        assert_eq!(answers("count"), "1\n".repeat(all.len()));
        assert_eq!(answers("analyze").matches("status: unique").count(), all.len());
    }
}

#[test]
fn the_same_givens_get_another_answer_under_other_rules() {
    let without_diagonals = variant("3x3x").replacen("3x3x", "3x3", 1);
    assert_eq!(sudoku(&["check", variant("3x3x"), &without_diagonals], "").out, "unique\nmultiple\n");
    // Of the 288 full 4×4 grids, 48 have every digit on both diagonals.
    assert_eq!(sudoku(&["count", "2x2:p", "2x2x:p"], "").out, "288\n48\n");
    assert_eq!(sudoku(&["analyze", "2x2x:1n1"], "").out, "status: none\nclash (2): r1c1 r4c4\n");
}

#[test]
fn a_sukaku_has_one_solution_for_every_command() {
    let list = format!("{CLASSIC}\n{}\n{CLASSIC}\n", SUKAKU.trim());
    assert_eq!(sudoku(&["check"], &list).out, "unique\n".repeat(3));
    assert_eq!(sudoku(&["count"], &list).out, "1\n".repeat(3));
    assert!(sudoku(&["solve"], &list).out.lines().nth(1).unwrap().starts_with("612798543"));
    assert!(sudoku(&["analyze"], SUKAKU).out.starts_with("status: unique\n"));
    let home = Home::new();
    for name in ["a.pdf", "a.svg", "a.txt"] {
        let run = home.run(&["print", "-o", name], SUKAKU);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{name}");
    }
    let digits = |text: &str| text.matches(char::is_numeric).count();
    assert_eq!(digits(&fs::read_to_string(home.path("a.txt")).unwrap()), digits(SUKAKU));
}

#[test]
fn a_booklet_takes_any_rules_without_a_warning() {
    let (home, list) = (Home::new(), variants().map(|(id, _)| format!("{id}\n{CLASSIC}\n")).collect::<String>());
    let run = home.run(&["print", "-o", "a.pdf", "--per-page", "6", "--solutions"], list);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert!(String::from_utf8_lossy(&fs::read(home.path("a.pdf")).unwrap()).contains("/Count 4"));
}

#[test]
fn a_text_sheet_is_never_read_back_as_another_puzzle_in_silence() {
    let home = Home::new();
    for (id, solution) in variants() {
        assert_eq!(home.run(&["print", "-o", "a.txt", "--cells", "dot", id], "").status, 0);
        let read = home.run(&["solve", "a.txt"], "");
        let is_same = read.out.replace('\n', "") == solution && home.run(&["check", "a.txt"], "").status == 0;
        assert!(is_same || !read.err.is_empty(), "{id}: {read:?}");
    }
}
