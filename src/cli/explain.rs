use std::collections::HashSet;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::Status;
use super::batch::{Answer, BatchArgs, Reads};
use super::rate::{Summary, json_line, rate};
use crate::Error;
use crate::documents::formats::Entry;
use crate::engine::board::{Alphabet, Candidates, Mark, Shape};
use crate::engine::logic::{self, Lesson, Rated, State, Step, Technique};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

const GLOSSARY: &str = "A cell's marks are the digits that it can still take. A line is a row or a column.";

/// Explain each puzzle's solution in words, step by step
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// List every step that the position offers instead, easiest first
    #[arg(long)]
    all: bool,
    /// List only this technique's steps (implies --all)
    #[arg(long, value_name = "NAME", value_parser = technique_parser())]
    technique: Option<Technique>,
    /// Follow the path that the rating comes from, without the extra techniques
    #[arg(long, conflicts_with_all = ["all", "technique"])]
    classic: bool,
    /// Add to each step of a JSON solution the microseconds that it took, for benchmarks
    #[arg(long, hide = true, requires = "json")]
    timed: bool,
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    let names = PossibleValuesParser::new(Technique::ALL.map(Technique::name));
    names.try_map(|name| Technique::from_name(&name).ok_or("no such technique"))
}

pub(super) fn run(Args { batch, all, technique, classic, timed }: Args) -> Result<Status, Error> {
    let json = batch.json;
    batch.answer_each(Reads::Progress, |entry, cancel| {
        let mut explanation = Explanation::of(entry, cancel)?;
        if all || technique.is_some() {
            explanation.list(technique, cancel)?;
        } else {
            explanation.solve(entry, classic, cancel)?;
        }
        let text = if json { explanation.json(timed) } else { explanation.text() };
        Ok(Answer { text, status: Status::met_if(explanation.verdict == Verdict::Unique) })
    })
}

struct Explanation {
    state: State,
    alphabet: Alphabet,
    verdict: Verdict,
    rated: Option<Rated>,
    /// Whether the steps follow one another, rather than all starting from one position.
    is_path: bool,
    steps: Vec<Told>,
}

struct Told {
    step: Step,
    lesson: Lesson,
    /// To find and word it.
    took: Duration,
}

impl Explanation {
    /// Starts from the entry's values and marks.
    fn of(entry: &Entry, cancel: &Cancel) -> Result<Self, Cancelled> {
        let game = entry.clone().into_game();
        let (position, givens) = (game.position(), entry.puzzle().givens());
        let values = position.values();
        let played = || Candidates::from_fn(values.shape(), |cell| position.shown_marks(cell));
        let marks = entry.binding().cloned().unwrap_or_else(played);
        let question = State::new(&values, None, &marks, false).to_candidates();
        let verdict = solver::search(&question, 2, cancel)?.verdict();
        let unique = verdict == Verdict::Unique;
        let givens_suffice = unique && solver::check(givens, cancel)? == Verdict::Unique;
        let state = State::new(&values, givens_suffice.then_some(givens), &marks, unique);
        Ok(Self { state, alphabet: game.alphabet(), verdict, rated: None, is_path: false, steps: Vec::new() })
    }

    fn note(&mut self, step: Step, start: Instant) {
        let lesson = step.lesson(&self.state, self.alphabet);
        self.steps.push(Told { step, lesson, took: start.elapsed() });
    }

    fn list(&mut self, only: Option<Technique>, cancel: &Cancel) -> Result<(), Cancelled> {
        if self.verdict != Verdict::None {
            logic::all_steps(&self.state, only, cancel)?.into_iter().for_each(|step| self.note(step, Instant::now()));
        }
        Ok(())
    }

    fn solve(&mut self, entry: &Entry, classic: bool, cancel: &Cancel) -> Result<(), Cancelled> {
        self.is_path = true;
        if self.verdict != Verdict::Unique {
            return Ok(());
        }
        self.rated = match rate(entry, cancel)? {
            (Verdict::Unique, rated) => rated,
            _ => logic::rate_from(self.state.clone(), None, cancel)?,
        };
        let next = if classic { logic::classic_step } else { logic::next_step };
        while !self.state.is_solved() {
            let start = Instant::now();
            let Some(step) = next(&self.state, cancel)? else { break };
            self.note(step.clone(), start);
            self.state.apply(&step);
        }
        Ok(())
    }

    fn text(&self) -> String {
        let mut lines = Vec::new();
        lines.extend((self.verdict != Verdict::Unique).then(|| self.verdict.word().to_owned()));
        lines.extend(self.rated.map(|rated| format!("Rating {} ({}).", rated.rating, rated.technique.title())));
        lines.extend((!self.steps.is_empty()).then(|| GLOSSARY.to_owned()));
        let mut met = HashSet::new();
        for (number, Told { step, lesson, .. }) in (1..).zip(&self.steps) {
            let idea = met.insert(step.technique).then_some(&lesson.idea);
            let mut parts = idea.into_iter().chain(lesson.pages.iter().map(|page| &page.text));
            lines.extend(parts.next().map(|first| format!("{number}. {} ({}): {first}", lesson.title, step.rating)));
            lines.extend(parts.map(|part| format!("    {part}")));
        }
        let grid = self.state.values().line(self.alphabet);
        match (self.verdict, self.is_path) {
            (Verdict::Unique, true) if self.state.is_solved() => lines.push(format!("Solved: {grid}")),
            (Verdict::Unique, true) => lines.push(format!("No technique goes further than this: {grid}")),
            (Verdict::Unique, false) if self.steps.is_empty() => lines.push("No such step here.".into()),
            _ => {}
        }
        lines.join("\n")
    }

    fn json(&self, timed: bool) -> String {
        let shape = self.state.shape();
        let record = |Told { step, lesson, took }: &Told| StepRecord {
            technique: step.technique.name(),
            rating: step.rating.number(),
            text: lesson.text(),
            place: triples(&step.place, shape),
            remove: triples(&step.remove, shape),
            micros: timed.then_some(took.as_micros()),
        };
        json_line(&Record {
            solved: self.is_path.then(|| self.verdict == Verdict::Unique && self.state.is_solved()),
            summary: Summary::new(self.verdict, self.rated),
            steps: self.steps.iter().map(record).collect(),
        })
    }
}

#[derive(Serialize)]
struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(flatten)]
    summary: Summary,
    steps: Vec<StepRecord>,
}

#[derive(Serialize)]
struct StepRecord {
    technique: &'static str,
    rating: f64,
    text: String,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    micros: Option<u128>,
}

/// Row, column and digit, from 1.
fn triples(marks: &[Mark], shape: &Shape) -> Vec<[usize; 3]> {
    marks
        .iter()
        .map(|mark| [shape.row(mark.cell), shape.column(mark.cell), mark.digit.index()].map(|at| at + 1))
        .collect()
}
