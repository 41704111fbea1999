use std::collections::HashSet;
use std::time::Instant;

use serde::Serialize;

use super::Status;
use super::batch::{Answers, BatchArgs, Print, Reads};
use super::rate::{Summary, json_line, rate};
use super::values::TechniqueParser;
use crate::Error;
use crate::documents::formats::Entry;
use crate::documents::words::{say, text};
use crate::engine::board::{Alphabet, Candidates, Mark, Shape};
use crate::engine::logic::{self, CandidateGrid, Page, Rated, Step, Technique};
use crate::engine::solver::{self, Cancel, Cancelled, Verdict};

/// Explain each puzzle's solution in words, step by step
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    /// List every step that the position offers instead, easiest first
    #[arg(long)]
    all: bool,
    /// List only this technique's steps (implies --all)
    #[arg(long, value_name = "NAME", value_parser = TechniqueParser)]
    technique: Option<Technique>,
    /// Follow the path that the rating comes from, without the extra techniques
    #[arg(long, conflicts_with_all = ["all", "technique"])]
    classic: bool,
    /// Add to each step of a JSON solution the microseconds that it took, for benchmarks
    #[arg(long, hide = true, requires = "json")]
    timed: bool,
}

pub(super) fn run(Args { batch, all, technique, classic, timed }: Args) -> Result<Status, Error> {
    let form = if batch.json { Form::Json { timed } } else { Form::Text };
    batch.answer_in_parts(Reads::Progress, |entry, answers, print, cancel| {
        let (start, verdict, alphabet) = start_of(entry, cancel)?;
        let mut report = Report {
            form,
            alphabet,
            answers,
            print,
            unsent: String::new(),
            is_begun: false,
            steps: 0,
            met: HashSet::new(),
        };
        if all || technique.is_some() {
            report.list(&start, verdict, technique, cancel)?;
        } else {
            report.solve(entry, start, verdict, classic, cancel)?;
        }
        report.end(verdict);
        Ok(())
    })
}

/// The entry's values and marks, and how many solutions they leave.
fn start_of(entry: &Entry, cancel: &Cancel) -> Result<(CandidateGrid, Verdict, Alphabet), Cancelled> {
    let game = entry.clone().into_game();
    let (position, givens) = (game.position(), entry.puzzle().givens());
    let values = position.values();
    let played = || Candidates::from_fn(values.shape(), |cell| position.shown_marks(cell));
    let marks = entry.binding().cloned().unwrap_or_else(played);
    let question = CandidateGrid::new(&values, None, &marks, false).to_candidates();
    let verdict = solver::search(&question, 2, cancel)?.verdict();
    let unique = verdict == Verdict::Unique;
    let givens_suffice = unique && solver::check(givens, cancel)? == Verdict::Unique;
    Ok((CandidateGrid::new(&values, givens_suffice.then_some(givens), &marks, unique), verdict, game.alphabet()))
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Text,
    Json { timed: bool },
}

/// One puzzle's answer, while it is being written.
struct Report<'a> {
    form: Form,
    alphabet: Alphabet,
    answers: &'a mut Answers,
    print: Print<'a>,
    unsent: String,
    /// Whether some of it has been printed.
    is_begun: bool,
    steps: usize,
    /// The techniques whose idea has been given.
    met: HashSet<Technique>,
}

impl Report<'_> {
    /// The steps that all start from one position.
    fn list(
        &mut self,
        state: &CandidateGrid,
        verdict: Verdict,
        only: Option<Technique>,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        self.open(None, verdict, None);
        if verdict != Verdict::None {
            logic::list_steps(state, only, cancel, |steps| {
                steps.iter().for_each(|step| self.step(step, state, Instant::now()));
                self.send();
            })?;
        }
        if self.form == Form::Text && verdict == Verdict::Unique && self.steps == 0 {
            self.line(&text!("explain-no-step"));
        }
        Ok(())
    }

    /// The steps that follow one another to the solution.
    fn solve(
        &mut self,
        entry: &Entry,
        mut state: CandidateGrid,
        verdict: Verdict,
        classic: bool,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        if verdict != Verdict::Unique {
            self.open(Some(false), verdict, None);
            return Ok(());
        }
        let rated = match rate(entry, cancel)? {
            (Verdict::Unique, rated) => rated,
            _ => logic::rate_from(state.clone(), None, cancel)?,
        };
        // JSON opens with `solved`. Where logic may get stuck, that is known only at the end, and the steps must wait.
        let is_held = self.form != Form::Text && !logic::always_finishes(state.shape());
        if !is_held {
            self.open(Some(true), verdict, rated);
        }
        let next = if classic { logic::classic_step } else { logic::next_step };
        while !state.is_solved() {
            // A single is found sooner than a line is printed, so a run of them goes out together.
            if !is_held && !logic::has_single(&state) {
                self.send();
            }
            let start = Instant::now();
            let Some(step) = next(&state, cancel)? else { break };
            self.step(&step, &state, start);
            state.apply(&step);
        }
        let grid = state.values().line(self.alphabet);
        match self.form {
            Form::Text if state.is_solved() => self.line(&text!("explain-solved", grid = grid)),
            Form::Text => self.line(&text!("explain-stuck", grid = grid)),
            Form::Json { .. } if is_held => self.open(Some(state.is_solved()), verdict, rated),
            Form::Json { .. } => {}
        }
        Ok(())
    }

    /// Writes what stands before the steps.
    fn open(&mut self, solved: Option<bool>, verdict: Verdict, rated: Option<Rated>) {
        if self.form != Form::Text {
            let mut opening = json_line(&Opening { solved, summary: Summary::new(verdict, rated) });
            opening.pop();
            self.unsent.insert_str(0, &(opening + r#","steps":["#));
        } else if verdict != Verdict::Unique {
            self.line(verdict.word());
        } else if let Some(Rated { rating, technique }) = rated {
            self.line(&text!("explain-rating", rating = rating.to_string(), technique = technique.title()));
        }
    }

    /// `start` is when the search for the step began.
    fn step(&mut self, step: &Step, state: &CandidateGrid, start: Instant) {
        let lesson = step.lesson(state, self.alphabet);
        self.steps += 1;
        if let Form::Json { timed } = self.form {
            let record = StepRecord {
                technique: step.technique.name(),
                rating: step.rating.number(),
                text: lesson.text(),
                place: triples(&step.place, state.shape()),
                remove: triples(&step.remove, state.shape()),
                micros: timed.then(|| start.elapsed().as_micros()),
            };
            self.unsent.extend((self.steps > 1).then_some(','));
            return self.unsent.push_str(&json_line(&record));
        }
        if self.steps == 1 {
            self.line(&text!("explain-glossary"));
        }
        let idea = self.met.insert(step.technique).then(|| say(step.technique.idea()));
        let mut parts = idea.into_iter().chain(lesson.pages.iter().map(Page::text));
        let (rating, first) = (step.rating.to_string(), parts.next().unwrap_or_default());
        self.line(&text!(
            "explain-step",
            number = self.steps,
            technique = step.technique.title(),
            rating = rating,
            text = first
        ));
        parts.for_each(|part| self.line(&format!("    {part}")));
    }

    fn line(&mut self, line: &str) {
        self.unsent.extend([line, "\n"]);
    }

    /// Prints what has been written. In words that is never the only line of its answer.
    fn send(&mut self) {
        if !self.unsent.is_empty() {
            self.answers.push_part(std::mem::take(&mut self.unsent).as_bytes(), self.form == Form::Text);
            (self.print)(self.answers.take());
            self.is_begun = true;
        }
    }

    fn end(mut self, verdict: Verdict) {
        if self.form != Form::Text {
            self.line("]}");
        }
        let is_long = self.form == Form::Text && (self.is_begun || self.unsent.lines().count() > 1);
        self.answers.push_part(self.unsent.as_bytes(), is_long);
        self.answers.end_answer(Status::met_if(verdict == Verdict::Unique));
    }
}

/// The members of a JSON answer that stand before its `steps`.
#[derive(Serialize)]
struct Opening {
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(flatten)]
    summary: Summary,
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
