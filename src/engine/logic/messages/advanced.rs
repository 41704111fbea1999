//! The sentences of fish with fins, colouring, templates and almost locked sets.

use super::{BoardKey, HouseKey};
use crate::engine::message::{Argument, messages};

messages! {
    pub(crate) enum FishSentence {
        Needs { bases: Argument, digit: char } = "step-fish-needs",
        Second = "step-fish-second",
        Covered { count: usize, digit: char, covers: Argument, fins: Argument } = "step-fish-covered",
        Shared { digit: char, cells: Argument } = "step-fish-shared",
        Supplies { fin_count: usize, count: usize, digit: char, covers: Argument } = "step-fish-supplies",
        UsesTwo { cells: Argument } = "step-fish-uses-two",
        FinInHouse { fin_count: usize, digit: char, house: Argument } = "step-fish-fin-in-house",
        FinInSight { fin_count: usize, digit: char, board: BoardKey } = "step-fish-fin-in-sight",
        RuledOut { digit: char, cells: Argument } = "step-fish-ruled-out",
    }

    pub(crate) enum ColouringSentence {
        Look { board: BoardKey, digit: char } = "step-colour-look",
        Arrows { digit: char, board: BoardKey } = "step-colour-arrows",
        Opposite = "step-colour-opposite",
        SecondNetwork = "step-colour-second-network",
        Has { colour: usize, cells: Argument } = "step-colour-has",
        OneTrue { digit: char } = "step-colour-one-true",
        Twice { cells: Argument, house: Argument } = "step-colour-twice",
        FirstFalse { digit: char } = "step-colour-first-false",
        Clash { cell: Argument, other_cell: Argument, other_colour: usize, house: Argument } = "step-colour-clash",
        ThirdFalse = "step-colour-third-false",
        FourthFalse = "step-colour-fourth-false",
        Cornered = "step-colour-cornered",
        NotBoth = "step-colour-not-both",
        Trap {
            target: Argument,
            house: Argument,
            colour: usize,
            cell: Argument,
            other_house: Argument,
            other_colour: usize,
            other_cell: Argument,
        } = "step-colour-trap",
        RuledOut { digit: char } = "step-colour-ruled-out",
        Also { cells: Argument } = "step-colour-also",
    }

    pub(crate) enum TemplateSentence {
        Look { digit: char } = "step-template-look",
        Taken { cells: Argument, digit: char } = "step-template-taken",
        Task { board: BoardKey, digit: char } = "step-template-task",
        Many = "step-template-many",
        Ways { count: usize } = "step-template-ways",
        OnlyWay { digit: char, cells: Argument } = "step-template-only-way",
        OneWay { digit: char, cells: Argument } = "step-template-one-way",
        Way { number: usize, digit: char, cells: Argument } = "step-template-way",
        Solution { digit: char } = "step-template-solution",
        Always { cells: Argument } = "step-template-always",
        Never { cells: Argument, digit: char } = "step-template-never",
    }

    pub(crate) enum SueDeCoqSentence {
        Core { line: Argument, house: Argument, cells: Argument, digits: Argument } = "step-coq-core",
        Add { kind: HouseKey, cells: Argument, digits: Argument } = "step-coq-add",
        Need { count: usize } = "step-coq-need",
        Once { count: usize, digits: Argument, house: Argument } = "step-coq-once",
        OnceInBoth { count: usize, digits: Argument } = "step-coq-once-in-both",
        Twice { digits: Argument, kind: HouseKey, board: BoardKey } = "step-coq-twice",
        AllUsed { count: usize } = "step-coq-all-used",
        RuledOut { line: Argument, digits: Argument, board: BoardKey, other_digits: Argument } = "step-coq-ruled-out",
    }

    pub(crate) enum AlsSentence {
        Look = "step-als-look",
        Cell { set: char, cells: Argument, digits: Argument } = "step-als-cell",
        Cells {
            set: char,
            cells: Argument,
            count: usize,
            kind: HouseKey,
            digit_count: usize,
            digits: Argument,
        } = "step-als-cells",
        SparesOne = "step-als-spares-one",
        Suppose { digit: char } = "step-als-suppose",
        Then { digit: char } = "step-als-then",
        RivalsInHouse { digit: char, other_set: char, set: char, house: Argument } = "step-als-rivals-in-house",
        Rivals { digit: char, other_set: char, set: char } = "step-als-rivals",
        Forced { set: char, other_digit: char, digit: char } = "step-als-forced",
        EitherEnd { set: char, digit: char } = "step-als-either-end",
        SeesBoth { board: BoardKey, digit: char } = "step-als-sees-both",
        Likewise { digits: Argument } = "step-als-likewise",
        Stem { cell: Argument } = "step-als-stem",
        StemDigits { digits: Argument } = "step-als-stem-digits",
        Petal { other_digit: char, set: char, digit: char } = "step-als-petal",
        AnyPetal { sets: Argument, digit: char } = "step-als-any-petal",
        SeesAll { board: BoardKey, digit: char } = "step-als-sees-all",
        PairInHouse { digit: char, house: Argument } = "step-als-pair-in-house",
        Pair { digit: char } = "step-als-pair",
        OneEach { digit: char, other_digit: char } = "step-als-one-each",
        AlsoUses { set: char, digits: Argument } = "step-als-also-uses",
        RuledOut = "step-als-ruled-out",
    }
}
