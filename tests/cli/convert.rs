//! `convert`, and the ways in which every subcommand takes its input.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Home, shared, sudoku};

const PUZZLE: &str = "1..6......42.78....7...32.5.8.....6....3.15....68..3......5.7.8.1....4...39.84..6";
const SMALL: &str = "..2.....13...23.";
const KILLER: &str = "3............... cage=6:r1c1-r1c3 cage=7:r1c4,r2c4 cage=3:r2c1,r3c1 cage=7:r2c2,r3c2 \
    cage=5:r2c3,r3c3 cage=3:r3c4,r4c4 cage=9:r4c1-r4c3";

#[test]
fn the_public_samples_are_read_or_refused() {
    let Some(folder) = shared("samples") else { return };
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let cases: Vec<Vec<&str>> = table.lines().skip(1).map(|case| case.split('\t').collect()).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let (path, is_readable) = (folder.join(case[0]), case[1] == "ok");
        let from_file = sudoku(&["convert", "--to", "line", path.to_str().unwrap()], "");
        let from_pipe = sudoku(&["convert", "--to", "line"], std::fs::read(path).unwrap());
        for run in [from_file, from_pipe] {
            let puzzles: Vec<&str> = run.out.lines().filter(|line| *line != "invalid").collect();
            let expected = if is_readable { (0, case[2]) } else { (2, "") };
            assert_eq!((run.status, puzzles.join(",").as_str()), expected, "{}: {}", case[0], run.err);
        }
    }
}

#[test]
fn the_files_that_the_first_release_misread_are_read_refused_or_warned_of() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/faults");
    let causes = [
        ("sheet-title-gap-lastrow.csv", "where the board lies"),
        ("triples.txt", "a row, a column and a digit"),
        ("six-tall-boxes.txt", "boxes of 3 rows by 2"),
        ("json-diagonal.json", "diagonals"),
        ("fp-region-null.link.txt", "cells in no region"),
        ("coach-boxless.txt", "no boxes"),
        ("fp-shaded-rules.json", "own rules"),
        ("ipuz-greater.ipuz", "greater-than signs"),
        ("wiki-shape-bare.txt", "jigsaw"),
    ];
    for case in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [name, result, expected] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let run = sudoku(&["convert", "--to", "line"], std::fs::read(folder.join(name)).unwrap());
        let is_right = match causes.iter().find(|(file, _)| *file == name) {
            Some((_, cause)) => result != "ok" && run.status == 2 && run.out == "invalid\n" && run.err.contains(cause),
            None if result == "warn" => run.status == 0 && run.err.contains("there may be more rules"),
            None => run.status == 0 && run.err.is_empty() && run.out.lines().eq(expected.split(',')),
        };
        assert!(is_right, "{name}: {run:?}");
    }
}

#[test]
fn the_samples_of_variants_are_checked_though_no_line_holds_them() {
    let Some(folder) = shared("samples") else { return };
    for name in ["solo-x.txt", "solo-jigsaw.txt", "solo-killer.txt", "ksudoku-x.xml", "fpuzzles-variant.txt"] {
        // The KSudoku sample is a classic puzzle whose solution breaks the diagonals.
        let (status, verdict) = if name == "ksudoku-x.xml" { (1, "none\n") } else { (0, "unique\n") };
        let run = sudoku(&["check"], std::fs::read(folder.join(format!("refuse-{name}"))).unwrap());
        assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (status, verdict, ""), "{name}");
    }
}

#[test]
fn every_verdict_obeys_the_constraints_and_warns_of_unread_rules() {
    for format in ["text", "json", "su", "solo", "fpuzzles"] {
        let written = sudoku(&["convert", "--to", format], KILLER);
        let run = sudoku(&["solve"], &written.out);
        assert_eq!((run.out.as_str(), run.err.as_str()), ("3124241313424231\n", ""), "{format}");
    }
    let answers = [("solve", "3124"), ("check", "unique"), ("count", "1\n"), ("analyze", "status: unique")];
    for (command, answer) in answers {
        for (more, has_warning) in [("", false), (" unread", true)] {
            let run = sudoku(&[command], format!("{KILLER}{more}"));
            assert!(run.status == 0 && run.out.starts_with(answer), "{run:?}");
            assert_eq!(run.err.contains("there may be more rules"), has_warning, "{run:?}");
        }
    }
}

#[test]
fn a_sukaku_has_one_solution_for_every_command() {
    let sukaku = include_str!("../fixtures/faults/sukaku.txt");
    for format in ["sukaku", "marks", "sdx", "json", "su"] {
        let written = sudoku(&["convert", "--to", format], sukaku);
        assert_eq!(written.err, "", "{format}");
        assert_eq!(sudoku(&["check"], &written.out).out, "unique\n", "{format}");
        assert_eq!(sudoku(&["count"], &written.out).out, "1\n", "{format}");
        assert!(sudoku(&["solve", "--json"], &written.out).out.contains("612798543"), "{format}");
    }
    assert!(sudoku(&["analyze", "--json"], sukaku).out.contains("unique"));
    let line = sudoku(&["convert", "--to", "line"], sukaku);
    assert!(line.status == 0 && line.out.len() == 82 && line.err.contains("marks are part of this puzzle"), "{line:?}");
}

#[test]
fn a_list_comes_back_through_every_format() {
    let list = format!("{PUZZLE}\n{}\n", PUZZLE.replace('1', "."));
    for format in "line rows grid sdk ss hodoku csv tsv json ipuz opensudoku solo link su fpuzzles text".split(' ') {
        let there = sudoku(&["convert", "--to", format], &list);
        let back = sudoku(&["convert", "--to", "line"], &there.out);
        assert_eq!((there.status, back.status, &back.out), (0, 0, &list), "{format}: {}", back.err);
    }
    assert_eq!(sudoku(&["convert", "--to", "csv"], &list).out, format!("puzzle\n{list}"));
    assert_eq!(sudoku(&["convert", "--to", "opensudoku"], &list).out.matches("<opensudoku").count(), 1);
}

#[test]
fn answers_of_several_lines_are_parted_by_an_empty_one() {
    let rows = "..2.\n....\n13..\n.23.\n";
    assert_eq!(sudoku(&["convert", "--to", "rows", SMALL, SMALL], "").out, format!("{rows}\n{rows}"));
}

#[test]
fn json_has_the_values_and_marks_of_a_saved_game() {
    let saved = sudoku(&["convert", "--to", "su", SMALL], "").out;
    let saved = saved.replace("r1c1 . .", "r1c1 3 .").replace("r1c2 . .", "r1c2 . 14");
    let marks = format!("[],[1,4]{}", ",[]".repeat(14));
    let expected = format!(r#"{{"size":4,"givens":"{SMALL}","values":"3.2.....13...23.","marks":[{marks}]}}"#);
    assert_eq!(sudoku(&["convert", "--to", "json"], &saved).out.trim_end(), expected);
    assert_eq!(sudoku(&["convert", "--to", "su"], expected).out, saved);
    let newer = sudoku(&["convert", "--json"], saved.replace("version 1", "version 2"));
    assert!(newer.status == 0 && newer.err.contains("version 2"), "{newer:?}");
}

#[test]
fn a_writer_warns_of_lost_marks_and_refuses_a_size() {
    let marks = sudoku(&["convert", "--to", "marks", PUZZLE], "").out;
    assert_eq!(sudoku(&["convert", "--to", "sukaku"], &marks).err, "");
    let line = sudoku(&["convert", "--to", "line"], &marks);
    assert!(line.status == 0 && line.err.contains("marks"), "{line:?}");
    let small = sudoku(&["convert", "--to", "sukaku", SMALL], "");
    assert!(small.status == 2 && small.err.contains("only 9×9"), "{small:?}");
}

#[test]
fn inputs_are_files_arguments_or_standard_input_in_order() {
    let home = Home::new();
    home.write("a.txt", format!("{SMALL}\n{}\n", &PUZZLE[1..]));
    home.write(SMALL, PUZZLE);
    let dashes = SMALL.replace('.', "-");
    let run = home.run(&["convert", "a.txt", "missing.txt", &dashes, "-", SMALL, "--to", "line"], "2x2:p");
    assert_eq!((run.status, run.out), (2, format!("{SMALL}\ninvalid\n{SMALL}\n{}\n{PUZZLE}\n", ".".repeat(16))));
    assert!(
        run.err.contains("a.txt:2: 80 cells, not 81") && run.err.contains("missing.txt: cannot read"),
        "{}",
        run.err
    );
}

#[test]
fn a_faulty_argument_is_told_from_a_missing_file() {
    let message = |argument: &str| sudoku(&["convert", "--to", "line", argument], "").err;
    for (argument, cause) in [
        (&PUZZLE[1..], "argument:1: 80 cells, not 81"),
        (&PUZZLE.replace(".84", ".l4"), "argument:1:77: 'l' is no digit or blank"),
        ("3x3x:zzzc", "variant"),
        ("https://example.org/p/17", "does not hold the digits"),
        ("puzzles/2024-03-01", "cannot read"),
        ("www.example.org/list.txt", "cannot read"),
        ("20240301123456789.sdk", "cannot read"),
        (".", "cannot read"),
    ] {
        assert!(message(argument).contains(cause), "{argument}: {}", message(argument));
    }
}

#[test]
fn no_puzzle_at_all_is_bad_input() {
    for input in ["", "# only a comment\n"] {
        let run = sudoku(&["convert", "--to", "opensudoku"], input);
        assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (2, "", "sudoku: stdin: no puzzle found\n"));
    }
}

#[test]
fn size_and_alphabet_settle_a_doubt() {
    let rows = format!("{SMALL}\n").repeat(16);
    assert_eq!(sudoku(&["convert", "--to", "line"], &rows).out, rows);
    for alphabet in ["0", "0-F", "0123456789abcdef", "hex"] {
        let run = sudoku(&["convert", "--to", "solo", "--size", "16", "--alphabet", alphabet], &rows);
        assert!(run.out.starts_with("4x4:b3e2_4c3_4"), "{run:?}");
    }
    assert_eq!(sudoku(&["convert", "--to", "line", "--size", "8"], &rows).status, 2);
    assert_eq!(sudoku(&["convert", "--to", "line", "--alphabet", "q"], &rows).status, 2);
}

#[test]
fn an_answer_comes_while_the_input_is_still_open() {
    let home = Home::new();
    let mut child =
        home.command(&["convert", "--to", "line"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (text, answer) in [(PUZZLE, PUZZLE), ("..2.\n....\n13..\n.23.", SMALL), (PUZZLE, PUZZLE)] {
        writeln!(input, "{text}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
