//! A stream of entries.

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use super::entry::{Entry, Kind};
use super::su;
use crate::Error;
use crate::board::{Alphabet, Grid, Puzzle, Shape};

/// What settles a doubt about the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    /// The side of the board.
    pub(crate) size: Option<usize>,
    pub(crate) alphabet: Option<Alphabet>,
    /// The player's entries are wanted, so it is worth waiting for the line after a puzzle.
    pub(crate) progress: bool,
}

pub(crate) struct Reader<R> {
    input: BufReader<R>,
    options: ReadOptions,
    line: usize,
}

impl<R: Read> Reader<R> {
    pub(crate) fn new(input: R, options: ReadOptions) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), options, line: 0 }
    }

    /// Whether `next` would answer without waiting for input.
    pub(crate) fn is_ready(&mut self) -> bool {
        self.input.buffer().contains(&b'\n')
    }

    fn next_line(&mut self) -> Option<String> {
        loop {
            let mut text = String::new();
            self.input.read_line(&mut text).ok().filter(|&length| length > 0)?;
            self.line += 1;
            let run = text.split([' ', '\t', ':', '#', '\r', '\n']).max_by_key(|run| run.len())?;
            if !text.starts_with('#') && run.len() > 3 {
                return Some(run.replace(['-', '0'], "."));
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut text = self.next_line()?;
        let (line, side) = (self.line, text.len());
        if self.input.buffer().starts_with(b"r1c1 ") {
            text.push('\n');
            self.input.read_to_string(&mut text).ok()?;
            return Some(su::read(&text));
        }
        let block = Shape::with_side(side).is_some() && (side != 16 || text.contains(char::is_alphabetic));
        if block {
            (1..side).for_each(|_| text.extend(self.next_line()));
        }
        let read = |alphabet| Some(Puzzle::new(Grid::from_line(&text, alphabet)?, alphabet));
        let puzzle = text.contains(|symbol| ('1'..='9').contains(&symbol)).then(|| read(Alphabet::FromOne));
        let puzzle = puzzle.unwrap_or_else(|| read(if text.len() > 81 { Alphabet::FromA } else { Alphabet::FromOne }));
        let entry = puzzle.map(|puzzle| Entry::new(puzzle, if block { Kind::Rows } else { Kind::Line }).at_line(line));
        Some(entry.ok_or_else(|| Error::new(format!("{} cells, not 81", text.len())).at_line(line)))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let entry = Reader::new(text.as_bytes(), ReadOptions::default()).next();
        Ok(entry.ok_or_else(|| Error::new("no puzzle found"))??.puzzle().clone())
    }
}

/// The text of a whole file, with line feeds.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    let (text, _, faulty) = encoding_rs::UTF_8.decode(bytes);
    let text = if faulty { encoding_rs::WINDOWS_1252.decode(bytes).0 } else { text };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
