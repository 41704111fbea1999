//! Where puzzles come from: files, standard input and arguments.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::report;
use crate::Error;
use crate::documents::formats::{Entry, ReadOptions, Reader};
use crate::documents::io_failure::Doing;
use crate::documents::words::say;
use crate::engine::board::{Alphabet, Shape};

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
    /// The symbols of boards above 9×9: A-P, 1-G or 0-F, or just the first
    #[arg(long, value_name = "SYMBOLS", value_parser = parse_alphabet)]
    alphabet: Option<Alphabet>,
}

fn parse_size(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().and_then(Shape::with_side).map(Shape::side).ok_or("the sizes are 4, 6, 9, 12, 16 and 25")
}

/// Takes an alphabet's first symbol, its first and last as in `0-F`, all its symbols, or `hex`.
fn parse_alphabet(text: &str) -> Result<Alphabet, &'static str> {
    let text = text.to_ascii_uppercase().replace("HEX", "0").replace("LETTERS", "A");
    let is_named = |alphabet: &Alphabet| match text.as_bytes() {
        [first, b'-', ..] => *first == alphabet.symbols()[0],
        symbols => !symbols.is_empty() && alphabet.symbols().starts_with(symbols),
    };
    Alphabet::ALL.into_iter().find(is_named).ok_or("the alphabets start with A, 1 or 0")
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
                Some(Err(cause)) => return Err(Error::io(Doing::Read, path, &cause)),
            };
        let reader = if is_file { Reader::new(source, options) } else { Reader::live(source, options) };
        Ok(Self { name, reader, is_empty: true })
    }

    fn next(&mut self) -> Option<Result<Entry, Error>> {
        let was_empty = std::mem::replace(&mut self.is_empty, false);
        match self.reader.next() {
            Some(Ok(entry)) => {
                entry.warnings().iter().for_each(|warning| report(&format_args!("{}: {}", self.name, say(warning))));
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
    let cells = text.bytes().filter(|byte| byte.is_ascii_digit() || b".-_* \n".contains(byte)).count();
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(_, end)| end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let is_mostly_cells = text.len() >= SHORTEST_PUZZLE - 1 && cells * 5 >= text.len() * 4 && !has_extension;
    let is_no_path =
        text.len() >= 80 || text.contains(['\n', '[', '{', '#']) || (text.contains(':') && !text.contains('\\'));
    match Reader::new(text.as_bytes(), ReadOptions::default()).next() {
        Some(Ok(_)) => true,
        Some(Err(_)) => is_mostly_cells || is_no_path,
        None => false,
    }
}

/// Keeps a puzzle that starts with `-` from being taken for a flag.
pub(super) fn shield_puzzles(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    // A puzzle that starts as a flag does has far more blanks than a flag's name has dashes.
    let is_flag = |text: &str| {
        let name = text.split('=').next().unwrap_or(text);
        name.len() < SHORTEST_PUZZLE
            || (name.contains(char::is_alphabetic) && name.matches('-').count() < 6 && name.len() < 36)
    };
    let shield = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && !is_flag(text) => format!("{SHIELD}{text}").into(),
        _ => argument,
    };
    args.map(shield).collect()
}

/// An argument as the user gave it.
pub(super) fn unshield(argument: &OsStr) -> &OsStr {
    argument.to_str().and_then(|text| text.strip_prefix(SHIELD)).map_or(argument, OsStr::new)
}
