use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::batch::{Answer, BatchArgs, Reads};
use super::{Status, report};
use crate::Error;
use crate::documents::formats::Entry;
use crate::documents::words::text;
use crate::engine::logic::{self, CandidateGrid, Rated};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

/// Rate each puzzle on the scale of Sudoku Explainer, and name its hardest technique
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

/// What `rate` and `explain` say of the puzzle as a whole.
#[derive(Serialize)]
pub(super) struct RatingSummary {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
}

impl RatingSummary {
    pub(super) fn new(verdict: Verdict, rated: Option<Rated>) -> Self {
        let (rating, technique) = rated.map(|rated| (rated.rating.number(), rated.technique.name())).unzip();
        Self { status: verdict.word(), rating, technique }
    }
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let (json, has_rated_variant) = (args.batch.json, AtomicBool::new(false));
    let status = args.batch.answer_each(Reads::Givens, |entry, cancel| {
        let (verdict, start) = ratable(entry, cancel)?;
        let rated = start.map_or(Ok(None), |start| logic::rate_from(start, None, cancel))?;
        if rated.is_some() && !entry.puzzle().givens().rules().variants().is_empty() {
            has_rated_variant.store(true, Ordering::Relaxed);
        }
        let text = match (rated, verdict) {
            _ if json => json_line(&RatingSummary::new(verdict, rated)),
            (Some(Rated { rating, technique }), _) => format!("{rating} {technique}"),
            (None, Verdict::Unique) => "unrated".into(),
            (None, _) => verdict.word().into(),
        };
        Ok(Answer { text, status: Status::met_if(verdict == Verdict::Unique) })
    });
    if has_rated_variant.into_inner() {
        report(&text!("explain-own-scale"));
    }
    status
}

/// How many solutions the puzzle has, and its start if that is one: no other puzzle has a rating.
pub(super) fn ratable(entry: &Entry, cancel: &Cancel) -> Result<(Verdict, Option<CandidateGrid>), Cancelled> {
    let givens = entry.puzzle().givens();
    let start = entry.candidates().unwrap_or_else(|| givens.into());
    let verdict = solver::search(&start, 2, cancel)?.verdict();
    Ok((verdict, (verdict == Verdict::Unique).then(|| CandidateGrid::new(givens, None, &start, true))))
}

pub(super) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings, numbers and lists always serialise")
}
