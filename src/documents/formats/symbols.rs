//! What a cell was written as, and the digit that it stands for.
//!
//! A *symbol* is one byte: a digit, a letter, a sign for a blank, or `NUMBER` plus a number above 9. Only a whole
//! board of them tells the alphabet.

use super::{Fault, Line, text};
use crate::Error;
use crate::engine::board::{Alphabet, Grid, Puzzle, Rules};

/// The symbol of a cell where nothing was written.
pub(super) const EMPTY: u8 = b' ';
/// The blank of many programs.
const MINUS_ONE: u8 = 1;
const NUMBER: u8 = 0xe0;
const HIGHEST: usize = 25;
const UNKNOWN: u8 = u8::MAX;

/// Whether it is a blank on every board. `0` and `x` are not.
pub(super) fn is_blank_sign(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'*' | b'_' | b'-' | b'?' | MINUS_ONE)
}

/// Whether it is a blank on a 9×9 board.
pub(super) fn is_blank(symbol: u8) -> bool {
    is_blank_sign(symbol) || matches!(symbol, b'0' | b'x' | b'X' | EMPTY)
}

/// The side of the smallest board on which a typed character can be a cell, or more than any if there is none.
pub(super) fn least_side(byte: u8) -> usize {
    const SIDES: [u8; 256] = {
        let mut sides = [UNKNOWN; 256];
        let mut index = 0;
        while index < 128 {
            sides[index] = match (index as u8).to_ascii_uppercase() {
                b'.' | b'*' | b'_' | b'-' | b'?' | b'X' => 0,
                digit @ b'0'..=b'9' => digit - b'0',
                b'A'..=b'J' => 10,
                letter @ b'K'..=b'Y' => letter - b'A' + 1,
                _ => UNKNOWN,
            };
            index += 1;
        }
        sides
    };
    usize::from(SIDES[usize::from(byte)])
}

/// Whether every character can be a cell of this board.
pub(super) fn all_fit(text: &str, side: usize) -> bool {
    text.bytes().all(|byte| least_side(byte) <= side)
}

/// The same as [`least_side`], for a symbol.
pub(super) fn side_for(symbol: u8) -> usize {
    match symbol {
        EMPTY | MINUS_ONE => 0,
        NUMBER.. => usize::from(symbol - NUMBER),
        _ => least_side(symbol),
    }
}

pub(super) fn of_number(number: u64) -> Option<u8> {
    match u8::try_from(number).ok()? {
        small @ 0..=9 => Some(b'0' + small),
        large => (usize::from(large) <= HIGHEST).then(|| NUMBER + large),
    }
}

/// The symbol of a field that holds one cell, as spreadsheets and programs write it.
pub(super) fn of_field(field: &str) -> Option<u8> {
    let field = field.trim_ascii();
    match field.as_bytes() {
        [] => Some(EMPTY),
        &[byte] => (least_side(byte) <= HIGHEST).then_some(byte),
        b"-1" | b"-1.0" => Some(MINUS_ONE),
        b"None" | b"null" | b"nan" | b"NaN" => Some(EMPTY),
        [b'*', b'*', _, .., b'*', b'*'] if field.len() <= 6 => of_field(&field[2..field.len() - 2]),
        [b'0'..=b'9', ..] => {
            // "005" is three cells, and so is "1E1".
            let is_short = field.bytes().take_while(u8::is_ascii_digit).count() <= 2;
            let is_number = is_short && (field.contains('+') || !field.contains(['E', 'e']));
            let number: f64 = field.replace(',', ".").parse().ok().filter(|_| is_number)?;
            of_number(number as u64).filter(|_| number.fract() == 0.0)
        }
        _ if !field.is_ascii() => of_field(Some(&*text::plain(field)).filter(|plain| plain.is_ascii())?),
        _ => None,
    }
}

/// The place of a symbol that is no cell of its board.
pub(super) struct Misfit {
    pub(super) index: usize,
    pub(super) cause: Fault,
}

/// The puzzle of a whole board of symbols.
pub(super) fn puzzle(symbols: &[u8], rules: &Rules, wanted: Option<Alphabet>) -> Result<Puzzle, Misfit> {
    let side = rules.side();
    if let Some(index) = memchr::memchr(MINUS_ONE, symbols).filter(|_| side <= 9 && symbols.contains(&b'0')) {
        return Err(Misfit { index, cause: Fault::ZeroAndMinusOne });
    }
    let has_numbers = side > 9 && symbols.iter().any(|&symbol| symbol >= NUMBER);
    let alphabet = match wanted {
        _ if side <= 9 => Alphabet::FromOne,
        Some(wanted) => wanted,
        None if has_numbers => Alphabet::FromA,
        None => alphabet_of(symbols, side),
    };
    let mut numbers = [UNKNOWN; 256];
    b".*_-?0xX \x01".iter().for_each(|&blank| numbers[usize::from(blank)] = 0);
    for (number, symbol) in (1..).zip(&alphabet.symbols()[..side]) {
        let written = if has_numbers { of_number(number.into()).unwrap_or(*symbol) } else { *symbol };
        numbers[usize::from(written)] = number;
        numbers[usize::from(written.to_ascii_lowercase())] = number;
    }
    let number = |symbol: &u8| numbers[usize::from(*symbol)];
    let givens = Grid::new(rules, symbols.iter().map(number).collect::<Box<[u8]>>());
    givens.map(|givens| Puzzle::new(givens, alphabet)).ok_or_else(|| {
        let index = symbols.iter().position(|symbol| number(symbol) == UNKNOWN).unwrap_or(0);
        let cause = match symbols[index] {
            number @ NUMBER.. => Fault::HighNumber { number: u64::from(number - NUMBER), side },
            symbol if side > 9 => {
                let (first, last) = (alphabet.symbols()[0], alphabet.symbols()[side - 1]);
                Fault::OutsideAlphabet { sign: symbol.into(), first: first.into(), last: last.into() }
            }
            symbol => unknown(char::from(symbol), side),
        };
        Misfit { index, cause }
    })
}

/// The alphabet whose symbols start so.
pub(super) fn alphabet_named(symbols: &str) -> Option<Alphabet> {
    Alphabet::ALL.into_iter().find(|alphabet| !symbols.is_empty() && alphabet.symbols().starts_with(symbols.as_bytes()))
}

fn alphabet_of(symbols: &[u8], side: usize) -> Alphabet {
    let last = Alphabet::FromOne.symbols()[side - 1];
    let zeros = |row: &[u8]| row.iter().filter(|&&symbol| symbol == b'0').count();
    if !symbols.iter().fold(false, |found, symbol| found | (b'1'..=b'9').contains(symbol)) {
        Alphabet::FromA
    } else if symbols.chunks(side).map(zeros).max() == Some(1)
        && !symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&last))
    {
        Alphabet::FromZero
    } else {
        Alphabet::FromOne
    }
}

fn unknown(sign: char, side: usize) -> Fault {
    match sign {
        '1'..='9' => Fault::HighSign { sign, side },
        _ if sign.is_control() => Fault::Sign { sign: sign.escape_default().collect() },
        _ => Fault::Sign { sign: sign.into() },
    }
}

/// Points at the first character of `part` that is neither a cell nor `allowed` between cells.
pub(super) fn first_misfit(line: &Line, part: &str, side: usize, allowed: &[u8]) -> Option<Error> {
    let at = part.bytes().position(|byte| least_side(byte) > side && !allowed.contains(&byte))?;
    Some(line.error_at(&part[at..], unknown(part[at..].chars().next()?, side)))
}
