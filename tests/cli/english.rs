//! Every sentence of the command line and of the sheets: as it was frozen, and from the catalogue.

use std::process::Command;

use crate::support::{Home, finish, say_skipped};

/// It explains its own form.
const TRANSCRIPT: &str = include_str!("../fixtures/english/cli.txt");

struct Case {
    command: &'static str,
    lines: &'static str,
}

fn cases() -> impl Iterator<Item = Case> {
    let parts = TRANSCRIPT.split("\n$ sudoku ").skip(1).filter_map(|case| case.split_once('\n'));
    parts.map(|(command, lines)| Case { command, lines })
}

impl Case {
    fn marked(&self, mark: char) -> Vec<&'static str> {
        self.lines.lines().filter_map(|line| line.strip_prefix(mark)).map(str::trim_start).collect()
    }

    /// Standard output, standard error, and the text of the file that is made.
    fn run(&self, language: &str) -> (String, String, Option<String>) {
        let home = Home::new();
        home.write("game.su", include_bytes!("../fixtures/v1/game.su"));
        let input: String = self.marked('<').into_iter().flat_map(|line| [line, "\n"]).collect();
        let args: Vec<&str> = self.command.split(' ').collect();
        let run = finish(home.command(&args).env("SUDOKU_LANG", language), input.as_bytes());
        (run.out, run.err, self.marked('%').first().and_then(|name| text_of(&home, name)))
    }
}

fn text_of(home: &Home, name: &str) -> Option<String> {
    if name.ends_with(".txt") {
        return Some(std::fs::read_to_string(home.path(name)).unwrap());
    }
    let output = Command::new("pdftotext").arg("-raw").arg(home.path(name)).arg("-").output();
    Some(String::from_utf8(output.inspect_err(|_| say_skipped("pdftotext is absent")).ok()?.stdout).unwrap())
}

#[test]
fn the_english_is_as_it_was_frozen() {
    for case in cases() {
        let (out, err, sheet) = case.run("en");
        assert_eq!(out.lines().collect::<Vec<_>>(), case.marked('>'), "{}", case.command);
        assert_eq!(err.lines().collect::<Vec<_>>(), case.marked('!'), "{}", case.command);
        if let Some(sheet) = sheet {
            let worded = sheet.split(['\n', '\u{c}']).filter(|line| line.contains(char::is_lowercase));
            assert_eq!(worded.collect::<Vec<_>>(), case.marked('|'), "{}", case.command);
        }
    }
}

#[test]
fn no_message_or_caption_bypasses_the_catalogue() {
    for case in cases() {
        let (_, err, sheet) = case.run("pseudo");
        // The other lines are clap's own.
        let messages = err.lines().filter(|line| line.starts_with("sudoku: "));
        messages.for_each(|message| assert!(!case.marked('!').contains(&message), "{message}"));
        assert!(
            !sheet.as_ref().is_some_and(|sheet| sheet.contains(|each: char| each.is_ascii_lowercase())),
            "{sheet:?}"
        );
    }
}
