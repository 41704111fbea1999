//! Command lines and files of version 1, which every later version must answer in the same way.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Home, finish, sudoku};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

/// An object may gain fields.
fn covers(answer: &Value, promised: &Value) -> bool {
    match (answer, promised) {
        (Value::Object(answer), Value::Object(promised)) => {
            promised.iter().all(|(key, promised)| answer.get(key).is_some_and(|answer| covers(answer, promised)))
        }
        _ => answer == promised,
    }
}

/// `commands.txt` explains its own form.
#[test]
fn the_command_lines_of_version_1_keep_their_output_and_status() {
    let script = fs::read_to_string(fixtures().join("commands.txt")).unwrap();
    for case in script.split("\n$ sudoku ").skip(1) {
        let (command, rest) = case.split_once('\n').unwrap();
        let marked = |mark: char| rest.lines().filter_map(move |line| line.strip_prefix(mark)).map(str::trim_start);
        let input: String = marked('<').flat_map(|line| [line, "\n"]).collect();
        let home = Home::new();
        fs::copy(fixtures().join("game.su"), home.path("game.su")).unwrap();
        let run = finish(&mut home.command(&command.split(' ').collect::<Vec<_>>()), input.as_bytes());
        assert_eq!(marked('?').next().unwrap_or("0"), run.status.to_string(), "{command}: {}", run.err);
        assert_eq!(run.out.lines().count(), marked('>').count(), "{command}");
        for (answer, promised) in run.out.lines().zip(marked('>')) {
            let kept = match (serde_json::from_str(answer), serde_json::from_str(promised)) {
                _ if promised.starts_with('*') => answer.chars().count().to_string() == promised[1..],
                (Ok(answer), Ok(promised @ Value::Object(_))) => covers(&answer, &promised),
                _ => answer == promised,
            };
            assert!(kept, "{command}: {answer}, not {promised}");
        }
        marked('+').for_each(|name| assert!(home.path(name).metadata().unwrap().len() > 100, "{command}"));
    }
}

#[test]
fn every_format_of_version_1_is_written_and_read_as_it_was() {
    let game = fs::read(fixtures().join("game.su")).unwrap();
    let solution = sudoku(&["solve"], &game).out;
    let files: Vec<PathBuf> =
        fs::read_dir(fixtures().join("formats")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 16);
    for file in files {
        let (format, text) = (file.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&file).unwrap());
        let written = sudoku(&["convert", "--to", format], &game).out;
        match (serde_json::from_str(&written), serde_json::from_str(&text)) {
            (Ok(written), Ok(promised)) => assert!(covers(&written, &promised), "{format}"),
            _ => assert_eq!(written, text),
        }
        assert_eq!(sudoku(&["solve"], &text).out.replace('\n', ""), solution.replace('\n', ""), "{format}");
    }
}
