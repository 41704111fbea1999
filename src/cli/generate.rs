use std::ops::{Range, RangeInclusive};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::batch::{Answers, Output};
use super::pipeline::{self, Threads};
use super::progress::Progress;
use super::{Status, report};
use crate::documents::formats::{self, Format};
use crate::engine::game::{Game, Origin};
use crate::engine::setter::{self, Dealt, Wish};
use crate::engine::solver::{Cancel, Cancelled};
use crate::{Error, Generator, Level, Puzzle, Rating, Symmetry};

/// Plain puzzles are dug so many at a time: enough to keep the solver's lanes full.
const TOGETHER: u64 = 256;

/// Make new puzzles that have exactly one solution, one a line
#[derive(clap::Args)]
pub(super) struct Args {
    /// A number of givens and a band of ratings [default: medium, with no other wish for difficulty]
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::key))]
    level: Option<Level>,
    /// Exactly so many givens, at any rating
    #[arg(long, value_name = "N")]
    givens: Option<usize>,
    /// No given may be spare
    #[arg(long)]
    minimal: bool,
    /// A band such as 4.5..7, 8.. or ..2.3, or one rating
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_band)]
    rating: Option<RangeInclusive<Rating>>,
    /// A technique, such as x-wing, that is the easiest step somewhere on the way
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    /// 4, 6, 9, 12, 16 or 25
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// The pattern of the givens: turned 180° or 90°, or mirrored left to right or in the main diagonal
    #[arg(long, default_value = "none", ignore_case = true, value_parser = one_of(Symmetry::ALL, Symmetry::key))]
    symmetry: Symmetry,
    /// How many puzzles
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles, on any machine [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Give up after so long without a new puzzle
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

fn one_of<T, const N: usize>(all: [T; N], key: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let named = move |text: String| all.into_iter().find(|&each| key(each).eq_ignore_ascii_case(&text));
    PossibleValuesParser::new(all.map(key)).try_map(move |text| named(text).ok_or("not one of the possible values"))
}

fn parse_band(text: &str) -> Result<RangeInclusive<Rating>, Error> {
    let Some((low, high)) = text.split_once("..") else { return text.parse().map(|only| only..=only) };
    let end = |text: &str, open| if text.is_empty() { Ok(Rating::from_tenths(open)) } else { text.parse() };
    Ok(end(low, 0)?..=end(high.strip_prefix('=').unwrap_or(high), u8::MAX)?)
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0")
}

pub(super) fn run(args: Args) -> Result<Status, Error> {
    let Args { level, givens, minimal, rating, technique, size, symmetry, count, seed, timeout, json, threads } = args;
    let seed = seed.unwrap_or_else(setter::random_seed);
    let generator = Generator { size, level, givens, minimal, symmetry, rating, technique, seed, timeout };
    let run = Run { wish: generator.wish()?, seed, json, progress: Progress::new(Some(count)) };
    let stride = if run.wish.is_plain() { TOGETHER } else { 1 };
    let jobs = (0..count).step_by(stride as usize).map(|first| first..first.saturating_add(stride).min(count));
    let mut output = Output::default();
    let timed_out = thread::scope(|scope| {
        let (news, heard) = mpsc::channel();
        let watch = scope.spawn(move || watch(&heard, timeout));
        let work = |indexes, cancel: &Cancel| {
            let _ = news.send(News::Begun(cancel.clone()));
            let answers = run.answer(indexes, cancel);
            let _ = news.send(News::Ended);
            answers
        };
        pipeline::run(threads.count(), jobs, work, |answers| run.progress.aside(|| output.write(answers)));
        drop(news);
        watch.join().unwrap_or(false)
    });
    drop(run);
    let status = output.finish()?;
    if timed_out {
        report(&generator.too_rare());
    }
    Ok(status.max(Status::met_if(!timed_out)))
}

struct Run {
    wish: Wish,
    seed: u64,
    json: bool,
    progress: Progress,
}

impl Run {
    fn answer(&self, indexes: Range<u64>, cancel: &Cancel) -> Result<Answers, Cancelled> {
        let mut say = |progress| self.progress.say(remark(&progress));
        let all = match indexes.end - indexes.start {
            1 => vec![setter::generate(&self.wish, self.seed, indexes.start, cancel, &mut say)?],
            _ => setter::generate_many(&self.wish, self.seed, indexes, cancel)?,
        };
        self.progress.finish(all.len());
        let mut answers = Answers::default();
        for dealt in all {
            match self.text(dealt) {
                Ok(text) => answers.push(text.trim_end().as_bytes(), false, Status::Fine),
                Err(error) => answers.refuse(&error, self.json),
            }
        }
        Ok(answers)
    }

    fn text(&self, dealt: Dealt) -> Result<String, Error> {
        let puzzle = Puzzle::from_givens(dealt.givens);
        if !self.json {
            return Ok(puzzle.to_string());
        }
        Ok(formats::write(Format::Json, &Game::new(&puzzle, Origin::Imported))?.text)
    }
}

fn remark(progress: &setter::Progress) -> String {
    let sparsest = progress.sparsest.as_ref().map(|dealt| format!(", down to {} givens", dealt.givens.filled_count()));
    format!("({} tries{})", progress.tries, sparsest.unwrap_or_default())
}

enum News {
    Begun(Cancel),
    Ended,
}

/// Cancels the work after `timeout` without news, and says whether it did. A wait for a slow reader does not count.
fn watch(heard: &Receiver<News>, timeout: Duration) -> bool {
    let mut busy = Vec::new();
    loop {
        match heard.recv_timeout(timeout) {
            Ok(News::Begun(cancel)) => busy.push(cancel),
            Ok(News::Ended) => drop(busy.pop()),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) if busy.is_empty() => {}
            Err(RecvTimeoutError::Timeout) => {
                busy.iter().for_each(Cancel::cancel);
                return true;
            }
        }
    }
}
