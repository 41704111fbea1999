use super::{Digit, DigitSet, Shape};

/// How digits are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Alphabet {
    /// 1 to 9, then letters. The only alphabet up to 9×9.
    FromOne,
    /// 0 to 9, then letters.
    FromZero,
    /// Letters alone.
    FromA,
}

impl Alphabet {
    pub(crate) const ALL: [Self; 3] = [Self::FromOne, Self::FromZero, Self::FromA];

    /// The alphabet of a new puzzle.
    pub(crate) fn default_for(shape: &Shape) -> Self {
        if shape.side() <= 9 { Self::FromOne } else { Self::FromA }
    }

    /// ASCII, digit 1 first, enough for the largest board.
    pub(crate) fn symbols(self) -> &'static [u8; 25] {
        match self {
            Self::FromOne => b"123456789ABCDEFGHIJKLMNOP",
            Self::FromZero => b"0123456789ABCDEFGHIJKLMNO",
            Self::FromA => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    pub(crate) fn symbol(self, digit: Digit) -> char {
        char::from(self.symbols()[digit.index()])
    }

    /// The digit that `symbol`, in either case, stands for on this board.
    pub(crate) fn digit(self, symbol: char, shape: &Shape) -> Option<Digit> {
        let symbol = u8::try_from(symbol.to_ascii_uppercase()).ok()?;
        let known = &self.symbols()[..shape.side()];
        known.iter().position(|&each| each == symbol).map(Digit::from_index)
    }

    /// The symbols of a set, run together.
    pub(crate) fn spell(self, digits: DigitSet) -> String {
        digits.iter().map(|digit| self.symbol(digit)).collect()
    }
}
