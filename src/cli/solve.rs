use super::Status;
use super::batch::{Answers, BatchArgs, Question, start_of};
use crate::Error;
use crate::board::{Alphabet, Grid};
use crate::formats::Entry;
use crate::solver::{self, Cancel, Cancelled, Nine};

/// Print a solution of each puzzle, or none
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let question = Solve { json: args.batch.json };
    args.batch.answer_together(&question)
}

struct Solve {
    json: bool,
}

impl Question for Solve {
    type Outcome = Option<Grid>;

    fn ask_many(&self, grids: &[&Nine], cancel: &Cancel) -> Result<Vec<Option<Grid>>, Cancelled> {
        Ok(solver::solve_nines(grids, cancel)?.into_iter().map(|solution| Grid::from_numbers(solution?)).collect())
    }

    fn ask(&self, entry: &Entry, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
        Ok(solver::search(&start_of(entry), 1, cancel)?.first)
    }

    fn write(&self, solution: Option<Grid>, entry: Option<&Entry>, answers: &mut Answers) {
        let block = !self.json && entry.is_some_and(Entry::is_block);
        let Some(solution) = solution else {
            let text = if self.json { r#"{"status":"none"}"# } else { "none" };
            return answers.push(text.as_bytes(), block, Status::Unmet);
        };
        let symbols = entry.map_or(Alphabet::FromOne, |entry| entry.puzzle().alphabet()).symbols();
        let line: Vec<u8> = solution.numbers().iter().map(|&number| symbols[usize::from(number) - 1]).collect();
        let text = if self.json {
            [br#"{"status":"solved","solution":""#, &line[..], br#""}"#].concat()
        } else if block {
            line.chunks(solution.shape().side()).collect::<Vec<_>>().join(&b'\n')
        } else {
            line
        };
        answers.push(&text, block, Status::Fine);
    }
}
