//! `sudoku convert`.

use std::ops::ControlFlow;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Status;
use super::batch::{Answers, Output};
use super::input::InputArgs;
use super::pipeline::{self, Threads};
use super::progress::Progress;
use crate::Error;
use crate::documents::formats::{Entry, Format, Writing, Written};
use crate::documents::words::{message, say, text};
use crate::engine::board::ConstraintKind;

/// The most puzzles in one job.
const JOB: usize = 256;

/// Write puzzles in another format
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true, required_unless_present = "json")]
    to: Option<Format>,
    /// One JSON object a line: the same as --to json
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn formats() -> impl TypedValueParser<Value = Format> {
    let named = |key: String| {
        Format::ALL.into_iter().find(|format| format.key().eq_ignore_ascii_case(&key)).ok_or("no such format")
    };
    PossibleValuesParser::new(Format::ALL.map(|format| PossibleValue::new(format.key()).help(say(format.title()))))
        .try_map(named)
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let format = args.to.unwrap_or(Format::Json);
    if args.json && format != Format::Json {
        return Err(Error::new(message!("format-two-asked", format = format.key())));
    }
    let mut entries = args.input.entries(format.holds_progress());
    let jobs = std::iter::from_fn(|| {
        let mut job = vec![entries.next()?];
        while job.len() < JOB && entries.is_ready() {
            job.extend(entries.next());
        }
        Some(job)
    });
    let (progress, mut output) = (Progress::new(None), Output::default());
    let [header, footer] = format.frame();
    let mut is_open = false;
    let work = |job: Vec<_>, _: &_| {
        progress.finish(job.len());
        Ok(convert(job, format))
    };
    pipeline::run(args.threads.count(), jobs, work, |(answers, has_puzzles)| {
        progress.aside(|| {
            if has_puzzles && !std::mem::replace(&mut is_open, true) {
                write_frame(&mut output, header)?;
            }
            output.write(answers)
        })
    });
    drop(progress);
    if is_open {
        let _ = write_frame(&mut output, footer);
    }
    output.finish()
}

pub(super) fn write_frame(output: &mut Output, text: &str) -> ControlFlow<()> {
    let Some(text) = text.strip_suffix('\n') else { return ControlFlow::Continue(()) };
    let mut answers = Answers::default();
    answers.push(text.as_bytes(), false, Status::Fine);
    output.write(answers)
}

/// The answers, and whether any of them is a puzzle.
fn convert(job: Vec<Result<Entry, Error>>, format: Format) -> (Answers, bool) {
    let (mut answers, mut has_puzzles) = (Answers::default(), false);
    for entry in job {
        match entry.and_then(|entry| write(entry, format)) {
            Ok((Written { text, warning }, line)) => {
                let text = text.strip_suffix('\n').unwrap_or(&text);
                answers.push(text.as_bytes(), text.contains('\n'), Status::Fine);
                warning
                    .into_iter()
                    .for_each(|warning| answers.warn(text!("common-at-line", line = line, cause = warning)));
                has_puzzles = true;
            }
            Err(error) => answers.refuse(&error, format == Format::Json),
        }
    }
    (answers, has_puzzles)
}

/// The text, and the line of the input that it came from.
fn write(entry: Entry, format: Format) -> Result<(Written, usize), Error> {
    let (line, has_marks) = (entry.line(), entry.candidates().is_some());
    let game = entry.into_game();
    let mut written = format.body(&game).map_err(|error| error.at_line(line))?;
    // The rating of a grid of marks starts from them, even where they are no rules.
    if has_marks && !format.binds_marks() && !game.position().rules().has(ConstraintKind::Sukaku) {
        written.warning = Some(Writing::MarksLost { format: format.key() }.into());
    }
    Ok((written, line))
}
