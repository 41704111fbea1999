use super::Status;
use crate::Error;

#[derive(clap::Args)]
pub(super) struct WindowArgs {}

pub(super) fn run(_: WindowArgs) -> Result<Status, Error> {
    Err(Error::new("the window is not built yet"))
}
