use super::state::{Field, KEYED, Speller};
use super::{OUTCOMES, VERSION, help_counts};
use crate::Error;
use crate::documents::formats::ReadOptions;
use crate::documents::formats::entry::{Entry, Kind};
use crate::documents::formats::lines::line;
use crate::documents::formats::symbols::{all_fit, alphabet_named, least_side};
use crate::engine::board::{Alphabet, Cell, Grid, Puzzle, Shape};
use crate::engine::game::{Change, Daily, Ending, Game, Help, History, Move, Origin, Outcome, Position, Record};
use crate::engine::logic::Technique;
use crate::engine::solver::{self, Cancel, Verdict};

/// A line that is not empty, cut at its first space.
#[derive(Clone, Copy)]
struct Pair<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

/// The most unknown keys that are kept. A file of nothing else must not fill the memory.
const MOST_UNKNOWN: usize = 100_000;

/// Reads a whole file, however long.
pub(crate) fn read(text: &str) -> Result<Entry, Error> {
    read_from(text, 1, &ReadOptions::default())
}

/// Reads a game whose text starts at `first_line` of its input.
pub(in crate::documents::formats) fn read_from(
    text: &str,
    first_line: usize,
    options: &ReadOptions,
) -> Result<Entry, Error> {
    let mut pairs = pairs(text, first_line);
    let head = pairs.next().ok_or_else(|| Error::new("the file is empty"))?;
    let find = |key| pairs.clone().find(|pair| pair.key == key).map(|pair| pair.value);
    let version = find("version").filter(|version| !version.parse().is_ok_and(|number: u64| number <= VERSION));
    let named = (head.key.len() > 81).then(|| find("alphabet")).flatten().and_then(alphabet_named);
    let options = ReadOptions { alphabet: named.or(options.alphabet), ..*options };
    let puzzle = line::puzzle(head.key, &options).map_err(|error| error.at_line(head.line))?;
    let mut loader = Loader::new(&puzzle);
    loader.cells(&mut pairs, head.line)?;
    let entry = match version {
        Some(version) => {
            let warning =
                format!("the file is of version {version:.20}, newer than this program: only its cells were read");
            Entry::from_game(Game::at(loader.position, puzzle.alphabet()), Kind::Su).partial(warning)
        }
        None => loader.finish(pairs),
    };
    Ok(entry.at_line(head.line))
}

/// What a file that was cut short or scrambled still holds: its puzzle, and the whole lines up to the damage.
pub(crate) fn salvage(text: &str) -> Option<Game> {
    // A line that has lost its end can look whole: `r1c3 . 12` may have been `r1c3 . 124`.
    let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    if let Ok(entry) = read(whole_lines) {
        return Some(entry.into_game());
    }
    let puzzle = line::puzzle(pairs(text, 1).next()?.key, &ReadOptions::default()).ok()?;
    // The start of a puzzle's line can have the length of a small board, but hardly its one solution.
    let is_doubtful = whole_lines.is_empty() && puzzle.shape().side() < 9;
    if is_doubtful && solver::check(puzzle.givens(), &Cancel::new()) != Ok(Verdict::Unique) {
        return None;
    }
    let mut loader = Loader::new(&puzzle);
    // The cells before the first bad line stay.
    loader.cells(&mut pairs(whole_lines, 1).skip(1), 1).unwrap_or_default();
    Some(Game::at(loader.position, loader.alphabet))
}

fn pairs(text: &str, first_line: usize) -> impl Iterator<Item = Pair<'_>> + Clone {
    filled_lines(text, first_line).filter_map(|(text, line)| {
        let text = text.trim_start_matches(['\u{feff}', '>', ' ']).trim();
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        (!key.is_empty()).then_some(Pair { line, key, value: value.trim_start() })
    })
}

/// The lines with their numbers. A run of empty ones is passed in one go, as a file may hold millions.
fn filled_lines(mut rest: &str, mut next_line: usize) -> impl Iterator<Item = (&str, usize)> + Clone {
    std::iter::from_fn(move || {
        let (blank, filled) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
        let line = next_line + blank.bytes().filter(|&byte| byte == b'\n').count();
        let (text, after) = filled.split_once('\n').unwrap_or((filled, ""));
        (rest, next_line) = (after, line + 1);
        (!text.is_empty()).then_some((text, line))
    })
}

/// Whether a line has the form `r1c4 . 26`.
pub(in crate::documents::formats) fn is_cell_line(text: &str) -> bool {
    let words: Vec<&str> =
        Some(text).filter(|text| text.starts_with('r')).into_iter().flat_map(str::split_whitespace).take(4).collect();
    let is_cell = |name| Shape::with_side(25).is_some_and(|largest| largest.parse_cell(name).is_some());
    matches!(words[..], [name, value, marks] if value.len() == 1 && all_fit(value, 25) && all_fit(marks, 25) && is_cell(name))
}

/// Whether a line is the cells of another puzzle, and no key.
pub(in crate::documents::formats) fn ends_before(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let cells = |side| line.iter().take_while(|&&byte| least_side(byte) <= side).count();
    let digits = cells(9);
    cells(25) >= 144 || (digits >= 4 && line.get(digits).is_none_or(|next| !next.is_ascii_alphabetic()))
}

struct Loader {
    position: Position,
    alphabet: Alphabet,
    speller: Speller,
    record: Record,
    /// The `origin` key, which outranks `level`.
    origin: Option<Origin>,
    /// How many undo steps the game had when it was found disposable.
    disposable_at: Option<usize>,
    solution: Option<Grid>,
    undo: Vec<Move>,
    redo: Vec<Move>,
}

impl Loader {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            position: Position::new(puzzle.givens()),
            alphabet: puzzle.alphabet(),
            speller: Speller::new(puzzle.shape(), puzzle.alphabet()),
            record: Record::default(),
            origin: None,
            disposable_at: None,
            solution: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    fn cells<'a>(
        &mut self,
        pairs: &mut (impl Iterator<Item = Pair<'a>> + Clone),
        mut line: usize,
    ) -> Result<(), Error> {
        let shape = self.position.shape();
        for cell in shape.cells() {
            let missing = |line| Error::new(format!("the line of {} is missing", shape.cell_name(cell))).at_line(line);
            let pair = pairs.next().ok_or_else(|| missing(line + 1))?;
            line = pair.line;
            if shape.parse_cell(pair.key) != Some(cell) {
                return Err(missing(line));
            }
            self.cell(cell, pair.value).map_err(|cause| Error::new(format!("{} {cause}", pair.key)).at_line(line))?;
        }
        match pairs.clone().next().filter(|pair| shape.parse_cell(pair.key).is_some()) {
            Some(pair) => Err(Error::new(format!("{} has a second line", pair.key)).at_line(pair.line)),
            None => Ok(()),
        }
    }

    fn cell(&mut self, cell: Cell, text: &str) -> Result<(), &'static str> {
        let fields: Vec<&str> = text.split_whitespace().take(3).collect();
        let &[value, marks] = &fields[..] else { return Err("needs a value and marks, with '.' for none") };
        let state = &mut self.position[cell];
        if state.given && value != "." {
            return Err("is a given, and can have no player's value");
        }
        let value = self.speller.read_field(value.as_bytes(), Field::Value, state).filter(|()| value.len() == 1);
        value.ok_or("has a value that is no digit of this board")?;
        self.speller
            .read_field(marks.as_bytes(), Field::Marks, state)
            .ok_or("has a mark that is no digit of this board")
    }

    fn finish<'a>(mut self, keys: impl Iterator<Item = Pair<'a>>) -> Entry {
        let (mut has_bad_step, mut bad_key) = (false, None);
        for pair in keys.filter(|pair| self.key(pair).is_none()) {
            match pair.key {
                "undo" | "redo" => has_bad_step = true,
                _ => bad_key = bad_key.or(Some(pair)),
            }
        }
        let mut game = Game::at(self.position, self.alphabet);
        let fits = !has_bad_step && game.adopt(History::new(self.undo, self.redo));
        game.record = self.record;
        // The first release keeps this key though it plays on.
        game.record.disposable = fits && self.disposable_at == Some(game.history().undo_steps().len());
        // Without the history, nothing else would tell that the givens were edited.
        game.record.origin = self.origin.filter(|_| fits).unwrap_or(game.record.origin);
        let givens = game.position().givens();
        let wrong_solution = self.solution.take_if(|grid| !grid.is_solved() || !grid.extends(&givens)).is_some();
        game.solution = self.solution;
        let mut entry = Entry::from_game(game, Kind::Su);
        if !fits {
            entry = entry.partial("the history does not fit the cells: there is nothing to undo or redo");
        }
        if let Some(Pair { line, key, .. }) = bad_key {
            entry = entry.partial(format!("line {line}: the value of '{key:.40}' is unreadable, and was left out"));
        }
        if wrong_solution {
            entry = entry.warned("the stored solution does not solve the puzzle, and was left out");
        }
        entry
    }

    /// `None` if the key is ours and its value is unreadable.
    fn key(&mut self, &Pair { key, value, .. }: &Pair) -> Option<()> {
        let record = &mut self.record;
        match key {
            "undo" => self.undo.push(self.step(value)?),
            "redo" => self.redo.push(self.step(value)?),
            "version" | "alphabet" => {}
            "level" => record.origin = Origin::from_key(value)?,
            "origin" => self.origin = Some(Origin::from_key(value)?),
            "custom" => self.origin = Some((value == "yes").then_some(Origin::Custom)?),
            "practice" => self.origin = Some(Origin::Practice(Technique::from_name(value)?)),
            "disposable" => self.disposable_at = Some(value.parse().ok()?),
            "earlier" => record.earlier = Some(read_ending(value)?),
            "seconds" => record.seconds = value.parse().ok()?,
            "solution" => self.solution = Some(Grid::from_line(value, self.alphabet)?),
            "outcome" => record.outcome = Some(read_outcome(value)?),
            "daily" => record.daily = Some(read_daily(value)?),
            "typing" => record.typing = (value == "yes").then_some(true)?,
            _ => {
                if let Some((_, count)) = help_counts(&mut record.help).into_iter().find(|each| each.0 == key) {
                    *count = value.parse().ok()?;
                } else if let Some(&(_, field)) = KEYED.iter().find(|each| each.0 == key) {
                    let (cell, text) = value.split_once(char::is_whitespace)?;
                    let cell = self.position.shape().parse_cell(cell)?;
                    self.speller.read_field(text.trim_start().as_bytes(), field, &mut self.position[cell])?;
                } else {
                    // Written back, a control character is a space, which could make it one of our keys.
                    (record.unknown.len() < MOST_UNKNOWN && !key.contains(char::is_control))
                        .then(|| record.unknown.push((key.to_owned(), value.to_owned())))?;
                }
            }
        }
        Some(())
    }

    fn step(&self, text: &str) -> Option<Move> {
        let change = |text: &str| {
            let (cell, states) = text.split_at(text.bytes().position(|byte| byte == b'=')?);
            let mut states = states.as_bytes()[1..].splitn(2, |&byte| byte == b'>');
            let mut state = || self.speller.read_state(states.next()?);
            Some(Change { cell: self.position.shape().parse_cell(cell)?, before: state()?, after: state()? })
        };
        text.split_ascii_whitespace().map(change).collect::<Option<Move>>().filter(|step| !step.is_empty())
    }
}

fn read_outcome(name: &str) -> Option<Outcome> {
    OUTCOMES.iter().find(|each| each.0 == name).map(|each| each.1)
}

/// `won 312 tutor 2`: the outcome, the seconds, and each kind of help with its count.
fn read_ending(text: &str) -> Option<Ending> {
    let mut words = text.split_whitespace();
    let (outcome, seconds, mut help) = (read_outcome(words.next()?)?, words.next()?.parse().ok()?, Help::default());
    while let Some(kind) = words.next() {
        *help_counts(&mut help).into_iter().find(|each| each.0 == kind)?.1 = words.next()?.parse().ok()?;
    }
    Some(Ending { outcome, seconds, help })
}

/// `2026-01-31 2`: the date, and which of its three puzzles.
fn read_daily(text: &str) -> Option<Daily> {
    let (date, tier) = text.split_once(' ')?;
    let (year, date) = date.split_once('-')?;
    let (month, day) = date.split_once('-')?;
    let within = |text: &str, highest| text.parse().ok().filter(|number: &u8| (1..=highest).contains(number));
    Some(Daily {
        year: year.parse().ok()?,
        month: within(month, 12)?,
        day: within(day, 31)?,
        tier: within(tier, 3)? - 1,
    })
}
