//! `sudoku.ini`. Nothing in it stops the program: a fault costs a warning, and the default stands.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::paths::INI_NAME;
use super::{CellSize, Paths, SheetStyle, atomic};
use crate::Error;
use crate::documents::formats;
use crate::documents::io_failure::Doing;

/// The commented default.
pub(crate) const EXAMPLE: &str = include_str!("../../../sudoku.ini.example");

const MOST_BYTES: u64 = 1 << 20;
const MOST_WARNINGS: usize = 12;
const MOST_GIVENS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ini {
    /// Givens of a User defined puzzle.
    pub(crate) difficulty: usize,
    pub(crate) sound: bool,
    pub(crate) auto_hints: bool,
    pub(crate) auto_unique: bool,
    pub(crate) auto_promote: bool,
    pub(crate) auto_check: bool,
    pub(crate) sheet: SheetStyle,
}

impl Default for Ini {
    fn default() -> Self {
        Self {
            difficulty: 23,
            sound: true,
            auto_hints: false,
            auto_unique: false,
            auto_promote: false,
            auto_check: false,
            sheet: SheetStyle::default(),
        }
    }
}

/// The setting that a key stands for.
enum Slot<'a> {
    Givens(&'a mut usize),
    Switch(&'a mut bool),
    Size(&'a mut CellSize),
    Frame(&'a mut Vec<char>),
}

struct Key {
    section: &'static str,
    names: &'static [&'static str],
    slot: fn(&mut Ini) -> Slot<'_>,
}

const KEYS: [Key; 11] = [
    Key { section: "user", names: &["Difficulty"], slot: |ini| Slot::Givens(&mut ini.difficulty) },
    Key { section: "settings", names: &["Sound"], slot: |ini| Slot::Switch(&mut ini.sound) },
    Key { section: "settings", names: &["AutoHints"], slot: |ini| Slot::Switch(&mut ini.auto_hints) },
    Key { section: "settings", names: &["AutoUnique"], slot: |ini| Slot::Switch(&mut ini.auto_unique) },
    Key { section: "settings", names: &["AutoPromote"], slot: |ini| Slot::Switch(&mut ini.auto_promote) },
    Key { section: "settings", names: &["AutoCheck"], slot: |ini| Slot::Switch(&mut ini.auto_check) },
    Key { section: SHEETS, names: &["Size"], slot: |ini| Slot::Size(&mut ini.sheet.size) },
    Key { section: SHEETS, names: &["Puzzle9"], slot: |ini| Slot::Frame(&mut ini.sheet.normal.given) },
    Key { section: SHEETS, names: &["Value9"], slot: |ini| Slot::Frame(&mut ini.sheet.normal.value) },
    Key { section: SHEETS, names: &["Puzzle49", "BigPuzzle49"], slot: |ini| Slot::Frame(&mut ini.sheet.big.given) },
    Key { section: SHEETS, names: &["Value49", "BigValue49"], slot: |ini| Slot::Frame(&mut ini.sheet.big.value) },
];
const SHEETS: &str = "saveOffline";

impl Ini {
    /// The settings, and a warning for each fault, with its file and line.
    pub(crate) fn load(paths: &Paths) -> (Self, Vec<String>) {
        let Some(path) = &paths.ini else { return Default::default() };
        let (ini, faults) = match read(path) {
            Ok(text) => Self::parse(&text),
            Err(fault) => (Self::default(), vec![fault]),
        };
        (ini, faults.into_iter().map(|fault| fault.in_source(path.display()).to_string()).collect())
    }

    pub(crate) fn parse(text: &str) -> (Self, Vec<Error>) {
        let mut parser = Parser::default();
        let mut faults = Vec::new();
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            if let Err(cause) = parser.take(line, number) {
                faults.push(Error::new(cause).at_line(number));
            }
        }
        if faults.len() > MOST_WARNINGS {
            let more = faults.drain(MOST_WARNINGS - 1..).count();
            faults.push(Error::new(format!("{more} more lines are ignored")));
        }
        let mut ini = parser.ini;
        ini.auto_unique |= ini.auto_promote;
        ini.auto_hints |= ini.auto_unique;
        (ini, faults)
    }
}

fn read(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let outcome = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if outcome.map_err(|cause| Error::io(Doing::Read, path, &cause))? as u64 > MOST_BYTES {
        return Err(Error::new("larger than 1 MiB, the limit of an ini file"));
    }
    formats::decode(&bytes)
}

#[derive(Default)]
struct Parser {
    ini: Ini,
    section: String,
    /// The line that set each of [`KEYS`].
    set_at: [Option<usize>; KEYS.len()],
}

impl Parser {
    /// rust-ini gets one line at a time: it gives no line numbers, and runs a faulty line into the next.
    fn take(&mut self, line: &str, number: usize) -> Result<(), String> {
        let line = line.trim_matches(|each: char| each.is_whitespace() || matches!(each, '\u{feff}' | '\u{200b}'));
        let raw = ini::ParseOption { enabled_quote: false, enabled_escape: false, ..Default::default() };
        let parsed = ini::Ini::load_from_str_opt(if line.starts_with('[') { without_comment(line) } else { line }, raw);
        let parsed = parsed.map_err(|_| format!("{} is no [section], key=value or ; comment", quoted(line)))?;
        for (section, pairs) in &parsed {
            if let Some(section) = section {
                section.clone_into(&mut self.section);
            }
            pairs.iter().try_for_each(|(name, value)| self.set(name, value, number))?;
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str, number: usize) -> Result<(), String> {
        let known = |key: &Key| key.names.iter().any(|each| each.eq_ignore_ascii_case(name));
        let index = KEYS.iter().position(known).ok_or_else(|| format!("unknown key {}", quoted(name)))?;
        let key = &KEYS[index];
        if !key.section.eq_ignore_ascii_case(&self.section) {
            return Err(format!("{name} counts only under [{}]", key.section));
        }
        if let Some(first) = self.set_at[index] {
            return Err(format!("{name} is already set in line {first}, which counts"));
        }
        (key.slot)(&mut self.ini).fill(value).map_err(|cause| format!("{name}: {cause}; the default is used"))?;
        self.set_at[index] = Some(number);
        Ok(())
    }
}

impl Slot<'_> {
    fn fill(self, value: &str) -> Result<(), String> {
        let word = without_comment(value);
        let word = unquoted(word).unwrap_or(word).trim().to_ascii_lowercase();
        let wrong = |wanted: &str| format!("{} is not {wanted}", quoted(value));
        match self {
            Self::Givens(givens) => {
                let number = word.parse().ok().filter(|&number| number <= MOST_GIVENS);
                *givens = number.ok_or_else(|| wrong("a number from 0 to 80"))?;
            }
            Self::Switch(switch) => match word.as_str() {
                "on" | "yes" | "true" | "1" => *switch = true,
                "off" | "no" | "false" | "0" => *switch = false,
                _ => return Err(wrong("on or off")),
            },
            Self::Size(size) => {
                let named = CellSize::ALL.into_iter().find(|size| size.key() == word);
                *size = named.ok_or_else(|| wrong("dot, normal or big"))?;
            }
            Self::Frame(frame) => *frame = pattern(value, frame.len())?,
        }
        Ok(())
    }
}

/// The first reading of `value` that has `length` characters.
fn pattern(value: &str, length: usize) -> Result<Vec<char>, String> {
    if value.chars().any(char::is_control) {
        return Err("a tab or other control character would not line up".into());
    }
    let inner = unquoted(value).unwrap_or(value);
    // The 2006 manual doubles its backslashes, and the quotes may be part of the frame.
    let readings = [inner, &inner.replace(r"\\", r"\"), value];
    let fitting = readings.map(|text| text.chars().collect::<Vec<_>>()).into_iter().find(|text| text.len() == length);
    fitting.ok_or_else(|| format!("needs {length} characters, not {}", inner.chars().count()))
}

/// What stands between straight quotes, or the curly ones of a word processor.
fn unquoted(value: &str) -> Option<&str> {
    value.strip_prefix(['"', '“', '„'])?.strip_suffix(['"', '”', '“'])
}

/// Not for frames, which may hold these characters.
fn without_comment(text: &str) -> &str {
    text.split([';', '#']).next().unwrap_or(text).trim_end()
}

/// The user's text, short and harmless enough for a message.
fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|each| if each.is_control() { ' ' } else { each }).collect();
    format!("'{shown}{}'", if text.chars().nth(40).is_some() { "…" } else { "" })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Generated {
    Written(PathBuf),
    /// It is left as it is.
    Exists(PathBuf),
}

/// Writes [`EXAMPLE`] to the config folder, unless an ini is there.
pub(crate) fn generate(paths: &Paths) -> Result<Generated, Error> {
    let folder = paths.config.as_ref().ok_or_else(|| Error::new("there is no home folder to keep sudoku.ini in"))?;
    let file = folder.join(INI_NAME);
    if file.symlink_metadata().is_ok() {
        return Ok(Generated::Exists(file));
    }
    fs::create_dir_all(folder).map_err(|cause| Error::io(Doing::Create, folder, &cause))?;
    atomic::write(&file, EXAMPLE.as_bytes())?;
    Ok(Generated::Written(file))
}
