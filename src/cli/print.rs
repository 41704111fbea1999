//! `print`: sheets as text, PDF, SVG or PNG.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::batch::{Answers, Output};
use super::input::InputArgs;
use super::pipeline::{self, Threads};
use super::progress::Progress;
use super::values::one_of;
use super::{Status, overwrite, report};
use crate::Error;
use crate::documents::files::atomic::{self, Draft};
use crate::documents::files::{CellSize, Ini, Overruled, Paths};
use crate::documents::formats::Entry;
use crate::documents::sheets::{self, Booklet, Content, Layout, PER_PAGE, Paper, Printed, PuzzleCard};
use crate::documents::words::{message, text};
use crate::engine::game::Game;
use crate::engine::solver::{Cancel, Cancelled};

/// Make sheets to print: a PDF booklet, a picture or plain text
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku generate --count 12 | sudoku print -o club.pdf --per-page 4 --solutions")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write: .pdf, .txt, or for one puzzle .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A heading for each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The givens alone; with all digits to strike through; or with the player's values and marks
    #[arg(long, default_value = "puzzle", ignore_case = true, value_parser = one_of(Content::ALL, Content::key))]
    content: Content,
    /// Puzzles on a page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = one_of(PER_PAGE, |count| ["", "1", "2", "", "4", "", "6"][count]))]
    per_page: Option<usize>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::key))]
    paper: Option<Paper>,
    /// Put the solutions at the back of a PDF
    #[arg(long)]
    solutions: bool,
    /// Keep the colours of a variant's lines and of a setter's drawing [default: black and grey]
    #[arg(long)]
    color: bool,
    /// The size of a text sheet's cells [default: as in sudoku.ini]
    #[arg(long, ignore_case = true, value_parser = one_of(CellSize::ALL, CellSize::key))]
    cells: Option<CellSize>,
    /// Take a text sheet's size and frames from this file
    #[arg(long, value_name = "FILE")]
    ini: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let paths = Paths::find(args.ini.as_deref())?;
    args.input.refuse_overwriting(Some(&args.output))?;
    paths.ini.iter().try_for_each(|ini| overwrite::refuse(Some(ini), Some(&args.output)))?;
    let kind = args.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let status = match kind.as_str() {
        "txt" => args.text(&paths),
        "pdf" => args.booklet(),
        "svg" => args.picture(sheets::svg),
        "png" => args.picture(sheets::png),
        _ => Err(Error::new(message!("cli-unknown-extension")).in_source(args.output.display())),
    }?;
    for (flag, given, only) in [
        ("--per-page", args.per_page.is_some(), "pdf"),
        ("--paper", args.paper.is_some(), "pdf"),
        ("--solutions", args.solutions, "pdf"),
        ("--cells", args.cells.is_some(), "txt"),
        ("--ini", args.ini.is_some(), "txt"),
    ] {
        if given && kind != only {
            report(&text!("cli-flag-ignored", flag = flag, extension = only));
        }
    }
    if args.color && kind == "txt" {
        report(&text!("cli-flag-ignored", flag = "--color", extension = "pdf"));
    }
    Ok(status)
}

impl Args {
    fn layout(&self) -> Layout {
        Layout {
            paper: self.paper.unwrap_or_default(),
            per_page: self.per_page.unwrap_or(1),
            solutions: self.solutions,
            title: self.title.clone().unwrap_or_default(),
            content: self.content,
            in_color: self.color,
        }
    }

    fn booklet(&self) -> Result<Status, Error> {
        let (layout, mut file) = (self.layout(), Draft::open(&self.output)?);
        let mut booklet = Booklet::new(&layout);
        let status = self.each_game(PuzzleCard::examine, |card| {
            booklet.add(card);
            file.append(&booklet.drain())
        })?;
        let warnings = booklet.finish(|piece| file.append(piece))?;
        file.commit()?;
        tell(&warnings, &self.output);
        Ok(status)
    }

    fn picture(&self, encode: fn(&Layout, &PuzzleCard) -> Printed) -> Result<Status, Error> {
        let mut only = None;
        let status = self.each_game(PuzzleCard::examine, |card| match only.replace(card) {
            None => Ok(()),
            Some(_) => Err(Error::new(message!("cli-picture-holds-one")).in_source(self.output.display())),
        })?;
        if let Some(Printed { bytes, warnings }) = only.map(|card| encode(&self.layout(), &card)) {
            atomic::write(&self.output, &bytes)?;
            tell(&warnings, &self.output);
        }
        Ok(status)
    }

    fn text(&self, paths: &Paths) -> Result<Status, Error> {
        let (Ini { sheet: mut style, .. }, faults) =
            Ini::open(paths, Overruled { size: self.cells.is_some(), ..Overruled::default() });
        faults.iter().for_each(|fault| report(fault));
        style.size = self.cells.unwrap_or(style.size);
        let mut file = Draft::open(&self.output)?;
        file.append(sheets::text::heading(self.title.as_deref().unwrap_or_default()).as_bytes())?;
        // The first sheet waits, since it gets a number only if others follow.
        let (mut first, mut count, mut notices) = (None, 0, Vec::new());
        let draw = |game: Game, _: &Cancel| Ok(sheets::text::sheet(&game, self.content, &style, None));
        let status = self.each_game(draw, |drawn| {
            let (sheet, notice) = drawn.map_err(|error| error.in_source(self.output.display()))?;
            count += 1;
            notices.extend(notice.filter(|notice| !notices.contains(notice)));
            if count == 1 {
                first = Some(sheet);
                return Ok(());
            }
            let numbered = |number: usize, sheet| format!("{}\n{sheet}", text!("sheet-puzzle", number = number));
            let before = first.take().map(|first| numbered(1, first)).unwrap_or_default();
            file.append(format!("{before}\n{}", numbered(count, sheet)).as_bytes())
        })?;
        file.append(first.unwrap_or_default().as_bytes())?;
        file.commit()?;
        tell(&notices, &self.output);
        Ok(status)
    }

    /// Runs `prepare` on all threads, and `take` in the order of the input. Fails if there is nothing to take.
    fn each_game<T: Send>(
        &self,
        prepare: impl Fn(Game, &Cancel) -> Result<T, Cancelled> + Sync,
        mut take: impl FnMut(T) -> Result<(), Error> + Send,
    ) -> Result<Status, Error> {
        let (progress, mut output) = (Progress::new(None), Output::default());
        let mut outcome = Err(Error::new(message!("cli-nothing-to-print")).in_source(self.output.display()));
        let work = |entry: Result<Entry, Error>, cancel: &Cancel| {
            progress.begin(1);
            entry.map_or_else(|error| Ok(Err(error)), |entry| prepare(entry.into_game(), cancel).map(Ok))
        };
        pipeline::run(self.threads.count(), self.input.entries(self.content == Content::Game), work, |prepared| {
            progress.finish(1);
            match prepared {
                Ok(item) => {
                    outcome = take(item);
                    if outcome.is_err() {
                        return ControlFlow::Break(());
                    }
                }
                Err(error) => {
                    let mut answers = Answers::default();
                    answers.refuse(&error, false);
                    // The sheets do not depend on standard output, so they go on without it.
                    let _ = progress.aside(|| output.write(answers));
                }
            }
            ControlFlow::Continue(())
        });
        drop(progress);
        let status = output.finish();
        outcome.and(status)
    }
}

fn tell(warnings: &[String], file: &Path) {
    warnings.iter().for_each(|warning| report(&format_args!("{}: {warning}", file.display())));
}
