use super::Status;
use super::batch::{Answer, BatchArgs, Reads};
use crate::Error;
use crate::engine::solver;

/// Count the solutions of each puzzle
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// Print N+ where there are more than N
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
}

pub(super) fn run(Args { batch, limit }: Args) -> Result<Status, Error> {
    let json = batch.json;
    batch.answer_each(Reads::Givens, |entry, cancel| {
        let found = solver::count(entry.puzzle().givens(), limit.saturating_add(1), cancel)?;
        let (count, more) = (found.min(limit), found > limit);
        let text = match (json, more) {
            (true, _) => format!(r#"{{"count":{count},"more":{more}}}"#),
            (false, true) => format!("{count}+"),
            (false, false) => count.to_string(),
        };
        Ok(Answer { text, status: Status::met_if(found > 0) })
    })
}
