//! The command line: one file for each subcommand.

mod analyze;
mod batch;
mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod input;
mod overwrite;
mod packaging;
mod pipeline;
mod print;
mod progress;
mod rate;
mod solve;
mod values;
mod window;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

/// Play, solve, rate, make and print Sudoku puzzles. With no subcommand, opens the window.
#[derive(Parser)]
#[command(name = "sudoku", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Count(count::Args),
    Generate(generate::Args),
    Rate(rate::Args),
    Explain(explain::Args),
    Analyze(analyze::Args),
    Convert(convert::Args),
    Print(print::Args),
    #[command(flatten)]
    Packaging(packaging::Command),
}

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Fine = 0,
    /// Some puzzle lacks the solutions asked for, or time ran out.
    Unmet = 1,
    /// Bad input, usage or I/O.
    Failed = 2,
}

impl Status {
    fn met_if(met: bool) -> Self {
        if met { Self::Fine } else { Self::Unmet }
    }
}

/// A mistyped subcommand first reads as a file for the window, and the error would blame the word after it.
fn parse(args: &[OsString]) -> Cli {
    Cli::try_parse_from(args).unwrap_or_else(|error| {
        let strict = || Command::augment_subcommands(clap::Command::new("sudoku")).try_get_matches_from(args).err();
        (error.kind() == ErrorKind::ArgumentConflict).then(strict).flatten().unwrap_or(error).exit()
    })
}

/// Runs the program with the arguments of the process.
pub(crate) fn run() -> ExitCode {
    let cli = parse(&input::shield_puzzles(std::env::args_os()));
    let outcome = crate::engine::solver::check_environment().and_then(|()| match cli.command {
        None => window::run(cli.window),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Count(args)) => count::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Rate(args)) => rate::run(args),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Print(args)) => print::run(args),
        Some(Command::Packaging(command)) => packaging::run(command),
    });
    let status = outcome.unwrap_or_else(|error| {
        report(&error);
        Status::Failed
    });
    ExitCode::from(status as u8)
}

/// Writes a message to standard error, where a failure has nobody left to tell.
fn report(message: &dyn std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "sudoku: {message}");
}
