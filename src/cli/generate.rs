use super::Status;
use crate::Error;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Result<Status, Error> {
    Err(Error::new("generate is not built yet"))
}
