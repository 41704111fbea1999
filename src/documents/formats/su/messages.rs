use crate::engine::message::messages;

messages! {
    /// Why a saved game is refused.
    pub(super) enum BadGame {
        Empty = "saved-empty",
        NoRules = "saved-no-rules",
        Givens = "saved-bad-givens",
        MissingLine { cell: String } = "saved-missing-line",
        SecondLine { cell: String } = "saved-second-line",
        Fields { cell: String } = "saved-bad-fields",
        ValueOfGiven { cell: String } = "saved-value-of-given",
        Value { cell: String } = "saved-bad-value",
        Mark { cell: String } = "saved-bad-mark",
    }

    /// What was left out of a saved game that could be read.
    pub(super) enum LeftOut {
        Newer { version: String } = "saved-newer",
        History = "saved-bad-history",
        Key { line: usize, key: String } = "saved-bad-key",
        Solution = "saved-bad-solution",
    }
}
