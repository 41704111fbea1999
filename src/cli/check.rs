use super::Status;
use super::batch::{Answers, BatchArgs, Question};
use crate::Error;
use crate::documents::formats::Entry;
use crate::engine::solver::{self, Cancel, Cancelled, Nine, Verdict};

/// Say whether each puzzle has one solution: unique, multiple or none
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let question = Check { json: args.batch.json };
    args.batch.answer_together(&question)
}

struct Check {
    json: bool,
}

impl Question for Check {
    type Outcome = Verdict;

    fn ask_many(&self, grids: &[&Nine], cancel: &Cancel) -> Result<Vec<Verdict>, Cancelled> {
        solver::check_nines(grids, cancel)
    }

    fn ask(&self, entry: &Entry, cancel: &Cancel) -> Result<Verdict, Cancelled> {
        solver::check(entry.puzzle().givens(), cancel)
    }

    fn write(&self, verdict: Verdict, _: Option<&Entry>, answers: &mut Answers) {
        let status = Status::met_if(verdict == Verdict::Unique);
        if self.json {
            answers.push([r#"{"status":""#, verdict.word(), r#""}"#].concat().as_bytes(), false, status);
        } else {
            answers.push(verdict.word().as_bytes(), false, status);
        }
    }
}
