//! `marks` and `sdx`: nine rows of nine groups of candidates.

use super::grid;
use crate::Error;
use crate::documents::formats::remarks::{has_word, label_rank};
use crate::documents::formats::{Entry, Kind, Writing, position};
use crate::engine::board::{Candidates, Classic, Digit, DigitSet, Grid};
use crate::engine::game::Game;

/// What is written for one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    digits: DigitSet,
    /// `u5`: the player's value.
    is_played: bool,
}

impl Group {
    /// The cell of a row that has only lone digits.
    pub(super) fn lone(symbol: u8) -> Option<Self> {
        Self::read(str::from_utf8(&[symbol]).ok()?)
    }

    fn read(word: &str) -> Option<Self> {
        let numbers = word.bytes().filter(u8::is_ascii_digit).map(|digit| Digit::new(digit - b'0'));
        let digits: DigitSet = numbers.clone().collect::<Option<_>>()?;
        let is_sound = !digits.is_empty() && digits.len() == numbers.count() && !word.contains(['.', '_']);
        let is_played = matches!(word.as_bytes(), [b'u' | b'U', _]);
        (is_sound && word.matches(char::is_alphabetic).count() <= 3).then_some(Self { digits, is_played })
    }

    /// Whether a grid of givens could not have it.
    pub(super) fn is_telling(self) -> bool {
        self.digits.len() > 1 || self.is_played
    }
}

pub(super) fn read_row(text: &str) -> Option<[Group; 9]> {
    let is_bar = |sign| matches!(sign, '|' | '!' | ':');
    // The empty fields of a spreadsheet are blanks, which marks do not have.
    if text.contains("\t\t") && !text.contains(is_bar) {
        return None;
    }
    let groups = |text: &str| {
        let words = text.split(|sign: char| sign.is_whitespace() || is_bar(sign)).filter(|word| !word.is_empty());
        let is_cell = |word: &&str| {
            word.contains(|sign: char| sign.is_ascii_digit()) || !(has_word(word) || word.starts_with(['#', '<', '/']))
        };
        <[Group; 9]>::try_from(words.take_while(is_cell).take(10).map(Group::read).collect::<Option<Vec<_>>>()?).ok()
    };
    let is_label = |part: &str| label_rank(part.trim_ascii()).is_some();
    let unlabelled = || {
        let (label, rest) = text.split_once(is_bar)?;
        let rest = rest.rsplit_once(is_bar).filter(|(_, label)| is_label(label)).map_or(rest, |(cells, _)| cells);
        (is_label(label) || label.is_empty()).then_some(rest)
    };
    match unlabelled() {
        Some(cells) => groups(cells),
        None => groups(text),
    }
}

/// Whether a line is the marks of a row in which anything can still go anywhere, and not 81 cells in nines.
pub(crate) fn is_untouched_row(text: &str) -> bool {
    text.contains("123456789")
        && read_row(text).is_some_and(|groups| groups.iter().all(|group| group.digits.len() == 9))
        && text.matches("123456789").count() == 9
}

pub(super) fn entry(groups: &[Group]) -> Entry {
    let shape = Classic::nine();
    let candidates = Candidates::from_fn(shape, |cell| groups[cell.index()].digits);
    let played = Grid::from_fn(shape, |cell| candidates[cell].first().filter(|_| groups[cell.index()].is_played));
    position::from_candidates(&candidates, &played, Kind::Marks)
}

fn groups(game: &Game) -> Result<Vec<String>, Error> {
    let (position, shape) = (game.position(), game.shape());
    let candidates = position::candidates(position);
    let group = |cell| match (position[cell], game.alphabet().spell(candidates[cell])) {
        (_, digits) if digits.is_empty() => Err(Error::new(Writing::NoCandidate { cell: shape.cell_name(cell) })),
        (state, digit) if state.value.is_some() && !state.given => Ok(format!("u{digit}")),
        (_, digits) => Ok(digits),
    };
    shape.cells().map(group).collect()
}

pub(crate) fn write(game: &Game) -> Result<String, Error> {
    Ok(grid::draw((3, 3), &groups(game)?))
}

pub(crate) fn write_sdx(game: &Game) -> Result<String, Error> {
    Ok(groups(game)?.chunks(9).map(|row| row.join(" ") + "\n").collect())
}
