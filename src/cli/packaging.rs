//! What an installer needs from the program: man pages and shell completions.

use std::fs;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use clap_complete::Shell;

use super::batch::{Answers, Output};
use super::{Cli, Status};
use crate::Error;
use crate::documents::io_failure::Doing;

#[derive(clap::Subcommand)]
pub(super) enum Packaging {
    /// Print the script that completes these commands in a shell
    Completions { shell: Shell },
    /// Write a man page for the program and for each command
    ManPages {
        /// Made if it is not there
        folder: PathBuf,
    },
}

pub(super) fn run(command: Packaging) -> Result<Status, Error> {
    match command {
        Packaging::Completions { shell } => completions(shell),
        Packaging::ManPages { folder } => man_pages(&folder),
    }
}

fn completions(shell: Shell) -> Result<Status, Error> {
    // Not straight to standard output: the generator panics at a closed pipe.
    let (mut script, mut answers, mut output) = (Vec::new(), Answers::default(), Output::default());
    clap_complete::generate(shell, &mut Cli::command(), "sudoku", &mut script);
    answers.push(script.trim_ascii_end(), false, Status::Fine);
    let _ = output.write(answers);
    output.finish()
}

fn man_pages(folder: &Path) -> Result<Status, Error> {
    let written = fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    written.map(|()| Status::Fine).map_err(|cause| Error::io(Doing::Write, folder, &cause))
}
