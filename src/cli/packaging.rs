use super::Status;
use crate::Error;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> Result<Status, Error> {
    match command {}
}
