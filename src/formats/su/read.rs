use super::state::{Field, KEYED, Speller};
use super::{OUTCOMES, VERSION, alphabet_symbols, help_counts};
use crate::Error;
use crate::board::{Alphabet, Cell, Grid, Puzzle, Shape};
use crate::formats::entry::{Entry, Kind};
use crate::game::{Change, Daily, Game, History, Move, Origin, Position, Record};

/// A line that is not empty, cut at its first space.
#[derive(Clone, Copy)]
struct Pair<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

/// Reads a whole file, however long.
pub(crate) fn read(text: &str) -> Result<Entry, Error> {
    read_from(text, 1)
}

/// Reads a game whose text starts at `first_line` of its input.
pub(in crate::formats) fn read_from(text: &str, first_line: usize) -> Result<Entry, Error> {
    let pairs: Vec<Pair> = (text.trim_start_matches('\u{feff}').lines().zip(first_line..))
        .filter_map(|(text, line)| {
            let text = text.trim();
            let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            (!key.is_empty()).then_some(Pair { line, key, value: value.trim_start() })
        })
        .collect();
    let (head, rest) = pairs.split_first().ok_or_else(|| Error::new("the file is empty"))?;
    let puzzle = read_puzzle(head.key, find(rest, "alphabet")).map_err(|error| error.at_line(head.line))?;
    let mut loader = Loader::new(&puzzle);
    let keys = loader.cells(rest, head.line)?;
    let entry = match find(keys, "version") {
        Some(version) if !version.parse().is_ok_and(|number: u64| number <= VERSION) => {
            let game = Game::at(loader.position, puzzle.alphabet());
            let warning =
                format!("the file is of version {version:.20}, newer than this program: only its cells were read");
            Entry::from_game(game, Kind::Su).partial(warning)
        }
        _ => loader.finish(keys),
    };
    Ok(entry.at_line(head.line))
}

fn find<'a>(pairs: &[Pair<'a>], key: &str) -> Option<&'a str> {
    pairs.iter().find(|pair| pair.key == key).map(|pair| pair.value)
}

fn read_puzzle(line: &str, alphabet: Option<&str>) -> Result<Puzzle, Error> {
    let shape = Shape::with_cell_count(line.len()).ok_or_else(|| Error::new("no puzzle line"))?;
    let named = |&each: &Alphabet| alphabet == Some(&alphabet_symbols(each, shape.side()));
    let alphabet = Alphabet::ALL.into_iter().find(named).unwrap_or(Alphabet::default_for(shape));
    let givens = Grid::from_line(line, alphabet).ok_or_else(|| Error::new("no puzzle line"))?;
    Ok(Puzzle::new(givens, alphabet))
}

struct Loader {
    position: Position,
    alphabet: Alphabet,
    speller: Speller,
    record: Record,
    /// The `origin` key, which outranks `level`.
    origin: Option<Origin>,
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
            solution: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// Reads the cell lines, and returns the lines after them.
    fn cells<'a>(&mut self, mut pairs: &'a [Pair<'a>], mut line: usize) -> Result<&'a [Pair<'a>], Error> {
        let shape = self.position.shape();
        for cell in shape.cells() {
            let missing = |line| Error::new(format!("the line of {} is missing", shape.cell_name(cell))).at_line(line);
            let pair = pairs.split_off_first().ok_or_else(|| missing(line + 1))?;
            line = pair.line;
            if shape.parse_cell(pair.key) != Some(cell) {
                return Err(missing(line));
            }
            self.cell(cell, pair.value).map_err(|cause| Error::new(format!("{} {cause}", pair.key)).at_line(line))?;
        }
        match pairs.first().filter(|pair| shape.parse_cell(pair.key).is_some()) {
            Some(pair) => Err(Error::new(format!("{} has a second line", pair.key)).at_line(pair.line)),
            None => Ok(pairs),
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

    fn finish(mut self, keys: &[Pair]) -> Entry {
        let faulty: Vec<&Pair> = keys.iter().filter(|pair| self.key(pair).is_none()).collect();
        let (bad_steps, bad_keys): (Vec<&Pair>, _) =
            faulty.iter().partition(|pair| matches!(pair.key, "undo" | "redo"));
        let mut game = Game::at(self.position, self.alphabet);
        let fits = bad_steps.is_empty() && game.adopt(History::new(self.undo, self.redo));
        game.record = self.record;
        // Without the history, nothing else would tell that the givens were edited.
        game.record.origin = self.origin.filter(|_| fits).unwrap_or(game.record.origin);
        let givens = game.position().givens();
        let wrong_solution = self.solution.take_if(|grid| !grid.is_solved() || !grid.extends(&givens)).is_some();
        game.solution = self.solution;
        let mut entry = Entry::from_game(game, Kind::Su);
        if !fits {
            entry = entry.partial("the history does not fit the cells: there is nothing to undo or redo".into());
        }
        if let Some(Pair { line, key, .. }) = bad_keys.first() {
            entry = entry.partial(format!("line {line}: the value of '{key}' is unreadable, and was left out"));
        }
        if wrong_solution {
            entry = entry.warned("the stored solution does not solve the puzzle, and was left out".into());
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
            "seconds" => record.seconds = value.parse().ok()?,
            "solution" => self.solution = Some(Grid::from_line(value, self.alphabet)?),
            "outcome" => record.outcome = Some(OUTCOMES.iter().find(|each| each.0 == value)?.1),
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
                    record.unknown.push((key.to_owned(), value.to_owned()));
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
