//! The text of a cell's state: `VALUE/MARKS/STRUCK/NOTES/PAINTS/DISCS/TINT/COMBINATIONS`, with `.` for none.

use crate::engine::board::{Alphabet, Cell, Digit, DigitSet, Shape};
use crate::engine::game::{CellState, Change, Discs, Move, Paint, Paints, Tint};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellField {
    Value,
    Marks,
    Struck,
    Notes,
    Paints,
    Discs,
    Tint,
    Combinations,
}

use CellField::{Marks, Notes, Struck, Value};

const FIELDS: [CellField; 8] =
    [Value, Marks, Struck, Notes, CellField::Paints, CellField::Discs, CellField::Tint, CellField::Combinations];

/// A state always has this many fields. The rest are left off where they are empty.
const REQUIRED: usize = 3;

/// The fields that a cell line does not hold, each under its key.
pub(super) const KEYED: [(&str, CellField); 6] = [
    ("struck", Struck),
    ("notes", Notes),
    ("paints", CellField::Paints),
    ("discs", CellField::Discs),
    ("tint", CellField::Tint),
    ("combinations", CellField::Combinations),
];

const TINTS: [(&str, Tint); 5] = [
    ("yellow", Tint::Yellow),
    ("cyan", Tint::Cyan),
    ("magenta", Tint::Magenta),
    ("green", Tint::Green),
    ("dark-yellow", Tint::DarkYellow),
];

impl CellField {
    pub(super) fn is_empty(self, state: &CellState) -> bool {
        match self {
            Value => state.value.is_none(),
            Marks => state.marks.is_empty(),
            Struck => state.struck.is_empty(),
            Notes => state.notes.is_empty(),
            Self::Paints => state.paints.is_empty(),
            Self::Discs => state.discs.digits().is_empty(),
            Self::Tint => state.tint.is_none(),
            Self::Combinations => state.combinations == 0,
        }
    }
}

/// Turns states and steps into text and back, for one board and alphabet.
pub(super) struct Speller {
    shape: &'static Shape,
    alphabet: Alphabet,
    /// Of the cells.
    names: Vec<String>,
    /// By byte, as a long history has millions of symbols.
    digits: [Option<Digit>; 256],
}

impl Speller {
    pub(super) fn new(shape: &'static Shape, alphabet: Alphabet) -> Self {
        let digits = std::array::from_fn(|byte| alphabet.digit(char::from(byte as u8), shape));
        Self { shape, alphabet, names: shape.cells().map(|cell| shape.cell_name(cell)).collect(), digits }
    }

    pub(super) fn name(&self, cell: Cell) -> &str {
        &self.names[cell.index()]
    }

    /// Each change as ` CELL=BEFORE>AFTER`.
    pub(super) fn write_step(&self, out: &mut String, step: &[Change]) {
        for change in step {
            out.extend([" ", self.name(change.cell), "="]);
            self.write_state(out, &change.before);
            out.push('>');
            self.write_state(out, &change.after);
        }
    }

    pub(super) fn read_step(&self, text: &str) -> Option<Move> {
        self.read_changes(text).filter(|step| !step.is_empty())
    }

    pub(super) fn read_changes(&self, text: &str) -> Option<Move> {
        let change = |text: &str| {
            let (cell, states) = text.split_at(text.bytes().position(|byte| byte == b'=')?);
            let mut states = states.as_bytes()[1..].splitn(2, |&byte| byte == b'>');
            let mut state = || self.read_state(states.next()?);
            Some(Change { cell: self.shape.parse_cell(cell)?, before: state()?, after: state()? })
        };
        text.split_ascii_whitespace().map(change).collect()
    }

    fn write_state(&self, out: &mut String, state: &CellState) {
        let used = FIELDS.iter().rposition(|field| !field.is_empty(state)).map_or(0, |last| last + 1);
        for (index, &field) in FIELDS[..used.max(REQUIRED)].iter().enumerate() {
            if index > 0 {
                out.push('/');
            }
            self.write_field(out, field, state);
        }
    }

    pub(super) fn write_field(&self, out: &mut String, field: CellField, state: &CellState) {
        if field.is_empty(state) {
            return out.push('.');
        }
        let symbol = |digit| self.alphabet.symbol(digit);
        let number = |paint: Paint| char::from(b'0' + paint.number());
        match field {
            Value => out.extend(state.given.then_some('!').into_iter().chain(state.value.map(symbol))),
            Marks => out.extend(state.marks.iter().map(symbol)),
            Struck => out.extend(state.struck.iter().map(symbol)),
            Notes => out.extend(state.notes.iter().map(symbol)),
            CellField::Paints => out.extend(state.paints.iter().map(number)),
            CellField::Discs => {
                let disc = |digit| Some([',', symbol(digit), ':', number(state.discs.get(digit)?)]);
                out.extend(state.discs.digits().iter().filter_map(disc).flatten().skip(1));
            }
            CellField::Tint => out.extend(TINTS.iter().filter(|each| Some(each.1) == state.tint).map(|each| each.0)),
            CellField::Combinations => *out += &format!("{:x}", state.combinations),
        }
    }

    fn read_state(&self, text: &[u8]) -> Option<CellState> {
        let mut state = CellState::default();
        let mut count = 0;
        for part in text.split(|&byte| byte == b'/') {
            self.read_field(part, *FIELDS.get(count)?, &mut state)?;
            count += 1;
        }
        (count >= REQUIRED).then_some(state)
    }

    pub(super) fn read_field(&self, text: &[u8], field: CellField, state: &mut CellState) -> Option<()> {
        match (field, text) {
            (_, b".") => {}
            (_, []) => return None,
            (Value, [symbol]) => state.value = Some(self.digit(*symbol)?),
            (Value, [b'!', symbol]) => (state.value, state.given) = (Some(self.digit(*symbol)?), true),
            (Value, _) => return None,
            (Marks, _) => state.marks = self.digit_set(text)?,
            (Struck, _) => state.struck = self.digit_set(text)?,
            (Notes, _) => state.notes = self.digit_set(text)?,
            (CellField::Paints, _) => state.paints = read_paints(text)?,
            (CellField::Discs, _) => state.discs = self.discs(text)?,
            (CellField::Tint, _) => state.tint = Some(TINTS.iter().find(|each| each.0.as_bytes() == text)?.1),
            (CellField::Combinations, _) => {
                state.combinations = u32::from_str_radix(str::from_utf8(text).ok()?, 16).ok()?
            }
        }
        Some(())
    }

    fn digit(&self, symbol: u8) -> Option<Digit> {
        self.digits[usize::from(symbol)]
    }

    fn digit_set(&self, text: &[u8]) -> Option<DigitSet> {
        text.iter().map(|&symbol| self.digit(symbol)).collect()
    }

    fn discs(&self, text: &[u8]) -> Option<Discs> {
        let mut discs = Discs::default();
        for disc in text.split(|&byte| byte == b',') {
            let &[symbol, b':', number] = disc else { return None };
            discs.set(self.digit(symbol)?, Some(read_paint(number)?));
        }
        Some(discs)
    }
}

fn read_paint(number: u8) -> Option<Paint> {
    Paint::new(number.wrapping_sub(b'0'))
}

fn read_paints(text: &[u8]) -> Option<Paints> {
    let mut paints = Paints::default();
    for &number in text {
        paints.add(read_paint(number)?);
    }
    (text.len() <= 2).then_some(paints)
}
