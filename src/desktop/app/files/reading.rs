//! Reading a file or a text whole, as a job: it tells how far it is, and stops when it is cancelled.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use crate::Error;
use crate::desktop::app::services::{JobKind, JobResult, Services};
use crate::documents::formats::{Entry, ReadOptions, Reader};
use crate::documents::io_failure::Doing;
use crate::documents::words::message;
use crate::engine::solver::{Cancel, Cancelled};

/// The window holds a whole collection in memory.
const MOST_ENTRIES: usize = 5_000_000;
/// Progress is told once for so many entries.
const BATCH: usize = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ImportSource {
    File(PathBuf),
    Text(String),
}

/// All that a text held.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Reading {
    pub(crate) entries: Vec<Entry>,
    pub(crate) first_error: Option<Error>,
    pub(crate) unreadable: usize,
    /// The indexes of the entries that have warnings.
    pub(super) warned: Vec<usize>,
}

/// Ends early once cancelled, since one entry may lie behind any amount of text.
struct Interruptible<'a, R>(R, &'a Cancel);

impl<R: Read> Read for Interruptible<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.poll().is_ok() { self.0.read(buffer) } else { Ok(0) }
    }
}

impl ImportSource {
    /// `result` says whom the reading is for.
    pub(super) fn start_reading<R: Into<JobResult>>(
        self,
        kind: JobKind,
        services: &mut Services,
        result: impl FnOnce(Reading) -> R + Send + 'static,
    ) {
        services.jobs.start(kind, Some(message!("job-reading")), move |job| {
            let progress = |count: usize| job.show_progress(message!("job-reading-puzzles", count = count), None);
            self.read(&job.cancel, &progress).map(result)
        });
        services.jobs.hold_still_for(kind);
    }

    /// `progress` is given the number of entries so far.
    pub(super) fn read(&self, cancel: &Cancel, progress: &dyn Fn(usize)) -> Result<Reading, Cancelled> {
        let mut reading = match self {
            Self::Text(text) => Reading::of(text.as_bytes(), cancel, progress)?,
            Self::File(path) => match File::open(path) {
                Ok(file) => Reading::of(file, cancel, progress)?,
                Err(cause) => Reading { first_error: Some(Error::io(Doing::Read, path, &cause)), ..Reading::default() },
            },
        };
        if reading.entries.is_empty() {
            reading.first_error.get_or_insert_with(|| Error::new(message!("notice-empty")));
        }
        if let Self::File(path) = self {
            reading.first_error = reading.first_error.map(|error| error.in_source(path.display()));
        }
        Ok(reading)
    }
}

impl Reading {
    fn of(input: impl Read, cancel: &Cancel, progress: &dyn Fn(usize)) -> Result<Self, Cancelled> {
        let (mut reading, options) = (Self::default(), ReadOptions { progress: true, ..ReadOptions::default() });
        for (index, entry) in Reader::new(Interruptible(input, cancel), options).enumerate() {
            cancel.poll()?;
            if index > 0 && index % BATCH == 0 {
                progress(index);
            }
            match entry {
                _ if index == MOST_ENTRIES => {
                    let cause = message!("notice-too-many", most = MOST_ENTRIES);
                    return Ok(Self { first_error: Some(Error::new(cause)), ..Self::default() });
                }
                Ok(entry) => {
                    reading.warned.extend(entry.other_warnings().next().map(|_| reading.entries.len()));
                    reading.entries.push(entry);
                }
                Err(error) => {
                    reading.unreadable += 1;
                    reading.first_error.get_or_insert(error);
                }
            }
        }
        cancel.poll().map(|()| reading)
    }

    /// The entry, if the text is one saved game and nothing of it was passed over. Only such a file may be saved to.
    pub(super) fn saved_game(&self) -> Option<&Entry> {
        match (&self.entries[..], &self.first_error) {
            ([entry], None) if entry.is_su() && !entry.is_partial() && entry.line() == 1 => Some(entry),
            _ => None,
        }
    }
}
