//! The variants that can be dealt, and mixes of them.

use crate::engine::board::{ConstraintKind, Rules};
use crate::engine::message::{Argument, Message, messages};

/// A variant that the setter can deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Style {
    Killer,
    X,
    Jigsaw,
    Windoku,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Whispers,
    Renban,
    Sandwich,
    OddEven,
}

messages! {
    enum StyleText {
        Title { style: &'static str } = "setter-style",
        Summary { style: &'static str } = "setter-style-summary",
    }
}

impl Style {
    pub(crate) const ALL: [Self; 15] = [
        Self::Killer,
        Self::X,
        Self::Jigsaw,
        Self::Windoku,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::Whispers,
        Self::Renban,
        Self::Sandwich,
        Self::OddEven,
    ];

    /// The name in files and on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::X => "x",
            Self::Jigsaw => "jigsaw",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::Whispers => "whispers",
            Self::Renban => "renban",
            Self::Sandwich => "sandwich",
            Self::OddEven => "odd-even",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.key().eq_ignore_ascii_case(key))
    }

    /// Its rule in one line.
    pub(crate) fn summary(self) -> Message {
        StyleText::Summary { style: self.key() }.into()
    }

    /// The sides of the boards that it is dealt on.
    pub(crate) fn sides(self) -> &'static [usize] {
        match self {
            Self::Windoku => &[9],
            // No 4×4 grid obeys these.
            Self::AntiKing | Self::NonConsecutive => &[6, 9, 12, 16],
            _ => &[4, 6, 9, 12, 16],
        }
    }

    pub(super) fn kinds(self) -> &'static [ConstraintKind] {
        match self {
            Self::X | Self::Jigsaw => &[],
            Self::Killer => &[ConstraintKind::Cage],
            Self::Windoku => &[ConstraintKind::ExtraRegion],
            Self::AntiKnight => &[ConstraintKind::AntiKnight],
            Self::AntiKing => &[ConstraintKind::AntiKing],
            Self::NonConsecutive => &[ConstraintKind::NonConsecutive],
            Self::Thermo => &[ConstraintKind::Thermo],
            Self::Arrow => &[ConstraintKind::Arrow],
            Self::Kropki => &[ConstraintKind::Difference, ConstraintKind::Ratio],
            Self::Xv => &[ConstraintKind::Xv],
            Self::Whispers => &[ConstraintKind::Whispers],
            Self::Renban => &[ConstraintKind::Renban],
            Self::Sandwich => &[ConstraintKind::Sandwich],
            Self::OddEven => &[ConstraintKind::Odd, ConstraintKind::Even],
        }
    }

    /// Whether its rule holds all over the board, so that the full grid must be made to obey it.
    pub(super) fn binds_the_board(self) -> bool {
        matches!(
            self,
            Self::X | Self::Jigsaw | Self::Windoku | Self::AntiKnight | Self::AntiKing | Self::NonConsecutive
        )
    }

    pub(super) fn is_line(self) -> bool {
        matches!(self, Self::Thermo | Self::Arrow | Self::Whispers | Self::Renban)
    }

    /// What is left of `rules` for a player who overlooks this variant. A jigsaw is left with rows and columns.
    pub(in crate::engine::setter) fn taken_from(self, rules: &Rules) -> Rules {
        let others = rules.constraints().iter().filter(|clue| !self.kinds().contains(&clue.kind())).cloned();
        match self {
            Self::X => rules.with_diagonals([false; 2]),
            Self::Jigsaw => Rules::without_boxes(rules.shape()).with_diagonals(rules.diagonals()).and(others),
            _ => rules.with_constraints(others),
        }
    }
}

impl From<Style> for Message {
    fn from(style: Style) -> Self {
        StyleText::Title { style: style.key() }.into()
    }
}

impl From<Style> for Argument {
    fn from(style: Style) -> Self {
        Message::from(style).into()
    }
}

/// The variants of one puzzle. With none, it is classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mix(u16);

impl Mix {
    /// The variants that a puzzle was dealt with, by its rules.
    pub(crate) fn of(rules: &Rules) -> Self {
        let is_in_force = |style: &Style| match style {
            Style::X => rules.has_diagonals(),
            Style::Jigsaw => rules.has_boxes() && rules.box_size().is_none(),
            _ => style.kinds().iter().any(|&kind| rules.has(kind)),
        };
        Style::ALL.into_iter().filter(is_in_force).collect()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, style: Style) -> bool {
        self.0 & Self::from(style).0 != 0
    }

    pub(crate) fn styles(self) -> impl Iterator<Item = Style> + Clone {
        Style::ALL.into_iter().filter(move |&style| self.contains(style))
    }

    /// As it is typed: `killer,x`.
    pub(crate) fn key(self) -> String {
        self.styles().map(Style::key).collect::<Vec<_>>().join(",")
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        key.split_terminator(',').map(Style::from_key).collect()
    }

    /// Those of its variants whose rules hold all over the board.
    pub(in crate::engine::setter) fn board_rules(self) -> Self {
        self.styles().filter(|style| style.binds_the_board()).collect()
    }
}

impl From<Style> for Mix {
    fn from(style: Style) -> Self {
        Self(1 << style as u16)
    }
}

impl FromIterator<Style> for Mix {
    fn from_iter<I: IntoIterator<Item = Style>>(styles: I) -> Self {
        Self(styles.into_iter().fold(0, |bits, style| bits | Self::from(style).0))
    }
}
