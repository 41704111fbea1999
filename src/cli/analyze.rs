use serde::Serialize;

use super::Status;
use super::batch::{Answer, BatchArgs, Reads};
use crate::documents::words::text;
use crate::engine::board::{Cell, Mark, Puzzle};
use crate::engine::setter::{self, Analysis};
use crate::{Error, Verdict};

/// For setters: which givens are spare, which cells are open and what would fix them, or which givens clash
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let write = if args.batch.json { json } else { text };
    args.batch.answer_each(Reads::Givens, |entry, cancel| {
        let analysis = setter::analyze(entry.puzzle().givens(), cancel)?;
        Ok(Answer { text: write(entry.puzzle(), &analysis), status: Status::Fine })
    })
}

/// The labels are the keys of the JSON, and scripts go by them.
fn text(puzzle: &Puzzle, analysis: &Analysis) -> String {
    let shape = puzzle.shape();
    let line = |label: &str, items: Vec<String>| match items.len() {
        0 => format!("{label}: none\n"),
        count => format!("{label} ({count}): {}\n", items.join(" ")),
    };
    let cells = |label, cells: &[Cell]| line(label, cells.iter().map(|&cell| shape.cell_name(cell)).collect());
    let given = |mark: &Mark| format!("{}={}", shape.cell_name(mark.cell), puzzle.alphabet().symbol(mark.digit));
    let mut text = format!("status: {}\n", analysis.verdict);
    text += &match analysis.verdict {
        Verdict::Unique => cells("redundant", &analysis.redundant),
        Verdict::None => cells("clash", &analysis.clash),
        Verdict::Multiple => {
            cells("ambiguous", &analysis.ambiguous) + &line("add", analysis.add.iter().map(given).collect())
        }
    };
    if analysis.unproven > 0 {
        text += &format!("unproven: {}\n", text!("cli-unproven", count = analysis.unproven));
    }
    text
}

#[derive(Serialize)]
struct Json {
    status: &'static str,
    redundant: Vec<[usize; 2]>,
    ambiguous: Vec<[usize; 2]>,
    add: Vec<[usize; 3]>,
    clash: Vec<[usize; 2]>,
    unproven: usize,
}

fn json(puzzle: &Puzzle, analysis: &Analysis) -> String {
    let shape = puzzle.shape();
    let spot = |cell| [shape.row(cell) + 1, shape.column(cell) + 1];
    let spots = |cells: &[Cell]| cells.iter().copied().map(spot).collect();
    let given = |mark: &Mark| [spot(mark.cell)[0], spot(mark.cell)[1], usize::from(mark.digit.number())];
    let json = Json {
        status: analysis.verdict.word(),
        redundant: spots(&analysis.redundant),
        ambiguous: spots(&analysis.ambiguous),
        add: analysis.add.iter().map(given).collect(),
        clash: spots(&analysis.clash),
        unproven: analysis.unproven,
    };
    serde_json::to_string(&json).expect("numbers and a word")
}
