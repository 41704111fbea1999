//! Where puzzles come from: files, standard input and arguments.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::report;
use crate::Error;
use crate::board::{Alphabet, Shape};
use crate::formats::{Entry, ReadOptions, Reader};

/// Put before an argument to hide its leading `-` from clap. No real argument can hold it.
const SHIELD: &str = "\0";

/// The cells of the smallest board. A shorter argument is no puzzle.
const SHORTEST_PUZZLE: usize = 16;

#[derive(clap::Args, Clone, Debug, Default)]
pub(super) struct InputArgs {
    /// Files, puzzles, or - for standard input (the default)
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Read boards of this size only: 4, 6, 9, 12, 16 or 25
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,
    /// The symbols of boards above 9×9, by the first of them: A, 1 or 0
    #[arg(long, value_name = "FIRST", value_parser = parse_alphabet)]
    alphabet: Option<Alphabet>,
}

fn parse_size(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().and_then(Shape::with_side).map(Shape::side).ok_or("the sizes are 4, 6, 9, 12, 16 and 25")
}

fn parse_alphabet(text: &str) -> Result<Alphabet, &'static str> {
    Alphabet::ALL
        .into_iter()
        .find(|alphabet| text.as_bytes().eq_ignore_ascii_case(&alphabet.symbols()[..1]))
        .ok_or("an alphabet starts with A, 1 or 0")
}

impl InputArgs {
    /// The entries of all inputs in turn. With `progress`, a puzzle waits for the player's entries after it.
    pub(super) fn entries(&self, progress: bool) -> Entries {
        let mut waiting: VecDeque<OsString> = self.inputs.iter().map(|input| unshield(input).to_owned()).collect();
        if waiting.is_empty() {
            waiting.push_back("-".into());
        }
        Entries { waiting, options: ReadOptions { size: self.size, alphabet: self.alphabet, progress }, open: None }
    }
}

/// An error with a line is an unreadable entry. One without is about a whole input, and gets no answer.
/// An entry's warnings are reported here.
pub(super) struct Entries {
    waiting: VecDeque<OsString>,
    options: ReadOptions,
    open: Option<Input>,
}

struct Input {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    is_empty: bool,
}

impl Entries {
    /// Whether `next` would answer without reading, which may wait. False at least once for each buffer of input.
    pub(super) fn is_ready(&mut self) -> bool {
        self.open.as_mut().is_some_and(|input| input.reader.is_ready())
    }

    /// See [`Reader::plain_lines`].
    pub(super) fn plain_lines(&mut self, numbers: &mut Vec<u8>) -> usize {
        self.open.as_mut().map_or(0, |input| input.reader.plain_lines(numbers))
    }
}

impl Iterator for Entries {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(input) = &mut self.open else {
                match Input::open(&self.waiting.pop_front()?, self.options) {
                    Ok(input) => self.open = Some(input),
                    Err(error) => return Some(Err(error)),
                }
                continue;
            };
            if let Some(item) = input.next() {
                return Some(item);
            }
            self.open = None;
        }
    }
}

impl Input {
    fn open(argument: &OsStr, options: ReadOptions) -> Result<Self, Error> {
        let path = Path::new(argument);
        let (name, is_file, source): (String, bool, Box<dyn Read + Send>) =
            match (argument != "-").then(|| File::open(path)) {
                None => ("stdin".into(), stdin_is_file(), Box::new(io::stdin())),
                Some(Ok(file)) => (path.display().to_string(), is_file(&file), Box::new(file)),
                Some(Err(_)) if !path.exists() && is_puzzle_text(argument) => {
                    ("argument".into(), true, Box::new(Cursor::new(argument.as_encoded_bytes().to_vec())))
                }
                Some(Err(cause)) => return Err(Error::io("read", path, &cause)),
            };
        let reader = if is_file { Reader::new(source, options) } else { Reader::live(source, options) };
        Ok(Self { name, reader, is_empty: true })
    }

    fn next(&mut self) -> Option<Result<Entry, Error>> {
        let was_empty = std::mem::replace(&mut self.is_empty, false);
        match self.reader.next() {
            Some(Ok(entry)) => {
                entry.warnings().iter().for_each(|warning| report(&format_args!("{}: {warning}", self.name)));
                Some(Ok(entry))
            }
            Some(Err(error)) => Some(Err(error.in_source(&self.name))),
            None => was_empty.then(|| Err(Error::new("no puzzle found").in_source(&self.name))),
        }
    }
}

/// As against a pipe or a terminal, where a read may wait.
fn is_file(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

fn stdin_is_file() -> bool {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.is_ok_and(|copy| is_file(&copy.into()))
}

/// Whether an argument that names no file was meant as a puzzle, if perhaps a faulty one.
pub(super) fn is_puzzle_text(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    let has_extension =
        |(_, end): (&str, &str)| end.len() <= 10 && end.starts_with(|sign: char| sign.is_ascii_lowercase());
    match Reader::new(text.as_bytes(), ReadOptions::default()).next() {
        Some(Ok(_)) => true,
        Some(Err(_)) if text.contains(':') && !text.contains('\\') => true,
        Some(Err(_)) => text.len() >= SHORTEST_PUZZLE - 1 && !text.rsplit_once('.').is_some_and(has_extension),
        None => false,
    }
}

/// Keeps a puzzle that starts with `-` from being taken for a flag.
pub(super) fn shield_puzzles(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_flag = |text: &str| {
        let name = text.split('=').next().unwrap_or(text).trim_start_matches('-');
        let is_word = name.len() > 1 && name.bytes().take(2).all(|byte| byte.is_ascii_lowercase());
        is_word && text.len() - text.trim_start_matches('-').len() <= 2 && name.len() < 40
    };
    let shield = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= SHORTEST_PUZZLE && !is_flag(text) => {
            format!("{SHIELD}{text}").into()
        }
        _ => argument,
    };
    args.map(shield).collect()
}

/// An argument as the user gave it.
pub(super) fn unshield(argument: &OsStr) -> &OsStr {
    argument.to_str().and_then(|text| text.strip_prefix(SHIELD)).map_or(argument, OsStr::new)
}
