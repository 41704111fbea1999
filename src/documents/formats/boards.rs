//! Tells the puzzles among boards that come together: on one line, in one link, or in one JSON object.
//!
//! The givens are the board that the others complete. A full board is its solution, and a fuller one a game in
//! progress. A board that has nothing to do with it is a second puzzle.

use super::{Entry, Fault, Item, Kind, Warning, variants};
use crate::engine::board::{Cell, Grid};

/// Each board is compared with so many puzzles at most, which keeps a long list linear.
const MOST_COMPARED: usize = 16;

/// What the name of a key, a column or a parameter says about its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Givens,
    /// The player's, or open to the player.
    Played,
    Solution,
}

impl Claim {
    pub(crate) fn of(name: &str) -> Option<Self> {
        // The first line that fits counts: "userPuzzle" is the player's, and "unsolved" no solution.
        const WORDS: [(Claim, &str); 4] = [
            (Claim::Givens, "unsolved"),
            (Claim::Solution, "solution solved answer"),
            (Claim::Played, "user player played current progress guess entr move history edit hidden hole blank empty"),
            (
                Claim::Givens,
                "given clue puzzle initial start orig quiz question fixed lock readonly disabled \
                 prefill preset frozen reveal mask",
            ),
        ];
        let name = Some(name).filter(|name| (4..100).contains(&name.len()))?.to_ascii_lowercase();
        WORDS.iter().find(|(_, words)| words.split(' ').any(|word| name.contains(word))).map(|&(claim, _)| claim)
    }
}

/// What a board looks like, the likeliest puzzle first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Puzzle,
    Damaged,
    /// Fewer digits than a puzzle has.
    Sparse,
    Full,
    Empty,
    /// Ones and zeros, for the cells that are given.
    Mask,
    Regions,
    /// A small board with clashes, which is more likely a serial number.
    Number,
}

pub(crate) struct Board {
    pub(crate) item: Item,
    pub(crate) claim: Option<Claim>,
    /// Which field of its record holds it. The boards of one field are a list, and so unrelated.
    pub(crate) field: usize,
    look: Look,
    /// Kept for a mask or a map.
    symbols: Vec<u8>,
}

impl Board {
    /// Of a format that tells for itself what its givens are.
    pub(crate) fn known(item: Item) -> Self {
        Self { item, claim: None, field: 0, look: Look::Puzzle, symbols: Vec::new() }
    }

    /// `item` is what `symbols` were read as.
    pub(crate) fn new(item: Item, symbols: &[u8]) -> Self {
        let (givens, side) = (item.as_ref().map(|entry| entry.puzzle().givens()), symbols.len().isqrt());
        let look = match givens.map(|givens| (givens, givens.filled_count())) {
            _ if variants::is_region_map(symbols) => Look::Regions,
            Err(_) => Look::Damaged,
            Ok((_, 0)) => Look::Empty,
            Ok((givens, _)) if givens.numbers().iter().all(|&number| number <= 1) => Look::Mask,
            Ok((givens, count)) if count == givens.numbers().len() => Look::Full,
            Ok((givens, _)) if side < 9 && variants::has_clash(givens) => Look::Number,
            // A 9×9 needs 17 givens, and a 4×4 four.
            Ok((_, count)) if count < if side < 9 { side } else { 2 * side - 1 } => Look::Sparse,
            Ok(_) => Look::Puzzle,
        };
        let symbols = if matches!(look, Look::Mask | Look::Regions) { symbols.to_vec() } else { Vec::new() };
        Self { item, claim: None, field: 0, look, symbols }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { claim: self.claim.or_else(|| Claim::of(name)), ..self }
    }

    pub(crate) fn is_sound_puzzle(&self) -> bool {
        self.look == Look::Puzzle && self.givens().is_some_and(|givens| !variants::has_clash(givens))
    }

    pub(crate) fn is_solution(&self) -> bool {
        self.claim == Some(Claim::Solution) && self.givens().is_some_and(|givens| !givens.numbers().contains(&0))
    }

    pub(crate) fn into_item(self) -> Item {
        let is_played = self.claim == Some(Claim::Played) && self.look == Look::Puzzle;
        Ok(self.item?.warned_if(is_played, Warning::MaybePlayed))
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(Entry) -> Item) {
        self.item = std::mem::replace(&mut self.item, Err(Fault::NoPuzzle.into())).and_then(change);
    }

    fn givens(&self) -> Option<&Grid> {
        Some(self.item.as_ref().ok()?.puzzle().givens())
    }

    /// Its look, as corrected by its name.
    fn role(&self) -> Look {
        match (self.look, self.claim) {
            (Look::Damaged | Look::Sparse | Look::Empty, Some(Claim::Givens)) => Look::Puzzle,
            (Look::Puzzle, Some(Claim::Played | Claim::Solution)) => Look::Sparse,

            (Look::Damaged, Some(Claim::Solution)) => Look::Number,
            (look, _) => look,
        }
    }

    /// Takes in `other` if the two are one game.
    fn join(&mut self, other: &mut Self) -> bool {
        let Some((ours, theirs)) = self.givens().zip(other.givens()) else { return false };
        let is_within = |part: &Grid, whole: &Grid| part.filled().all(|(cell, digit)| whole.get(cell) == Some(digit));
        let is_saved_game =
            self.item.as_ref().is_ok_and(|entry| matches!(entry.kind, Kind::OpenSudoku | Kind::KSudoku));
        if self.field == other.field || ours.shape() != theirs.shape() || is_saved_game {
            return false;
        }
        // The player's values may be stored apart. Two puzzles laid over each other nearly always clash.
        let are_apart = || {
            let both = Grid::from_fn(ours.rules(), |cell| ours.get(cell).or(theirs.get(cell)));
            let could_be_values =
                other.role() == Look::Sparse || (ours.shape().side() > 4 && !variants::has_clash(&both));
            could_be_values && is_within(theirs, &both) && theirs.filled().all(|(cell, _)| ours.get(cell).is_none())
        };
        if ours == theirs {
            return true;
        } else if other.role() == Look::Puzzle && is_within(theirs, ours) {
            std::mem::swap(&mut self.item, &mut other.item);
        } else if !is_within(ours, theirs) && !are_apart() {
            return false;
        }
        let values = other.givens().into_iter().flat_map(Grid::filled);
        self.change(|entry| Ok(entry.changed(|game| values.for_each(|(cell, digit)| game[cell].value = Some(digit)))));
        true
    }

    /// Applies to a puzzle what this board, which is none, tells about it.
    fn inform(&self, entry: Entry) -> Item {
        let givens = entry.puzzle().givens();
        let is_own = self.symbols.len() == givens.numbers().len();
        Ok(match (self.look, self.givens()) {
            (Look::Regions, _) if is_own => variants::with_regions(entry, &self.symbols)?,
            (Look::Mask, _) if is_own && self.claim.is_some() => {
                let is_given = |cell: Cell| (self.symbols[cell.index()] == b'1') == (self.claim == Some(Claim::Givens));
                // The unknown digits of a full board are the solution, and not the player's.
                let is_full = !givens.numbers().contains(&0);
                entry.changed(|position| {
                    for cell in position.shape().cells().filter(|&cell| !is_given(cell)) {
                        position[cell].given = false;
                        position[cell].value.take_if(|_| is_full);
                    }
                })
            }
            (Look::Full, Some(full)) => {
                let solution = full.clone().under(givens.rules());
                let is_odd =
                    solution.is_some_and(|solution| solution.extends(givens) && variants::has_clash(&solution));
                entry.warned_if(is_odd, Warning::OddSolution)
            }
            (Look::Damaged, _) if self.claim == Some(Claim::Solution) => entry,
            (Look::Empty | Look::Number, _) => entry,
            _ => entry.warned(Warning::PassedOver),
        })
    }
}

/// The puzzles among the boards of one record, in their order.
pub(crate) fn puzzles(boards: Vec<Board>) -> Vec<Board> {
    if boards.iter().all(|board| board.field == boards[0].field) {
        return boards;
    }
    let mut boards: Vec<(usize, Board)> = boards.into_iter().enumerate().collect();
    boards.sort_by_key(|(_, board)| (board.role(), board.claim != Some(Claim::Givens)));
    let best = boards[0].1.role();
    let (mut puzzles, mut others): (Vec<(usize, Board)>, Vec<_>) = Default::default();
    for (place, mut board) in boards {
        let mut earlier = puzzles.iter_mut().rev().take(MOST_COMPARED);
        if board.role() > Look::Sparse || !earlier.any(|(_, puzzle)| puzzle.join(&mut board)) {
            if board.role() == best { &mut puzzles } else { &mut others }.push((place, board));
        }
    }
    puzzles.sort_by_key(|(place, _)| *place);
    // Regions come first, as the solution must obey them.
    others.sort_by_key(|(place, board)| (board.look != Look::Regions, board.look, *place));
    for alike in others.chunk_by(|one, next| one.1.look == next.1.look) {
        // As many as there are puzzles go with them in pairs. Otherwise each holds for all.
        let are_paired = alike.len() == puzzles.len();
        for (index, (_, puzzle)) in puzzles.iter_mut().enumerate() {
            let own = if are_paired { &alike[index..=index] } else { &alike[..alike.len().min(MOST_COMPARED)] };
            own.iter().for_each(|(_, other)| puzzle.change(|entry| other.inform(entry)));
        }
    }
    puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// The same as entries, where each board is a field of its own.
pub(crate) fn entries(boards: impl IntoIterator<Item = Board>) -> Vec<Item> {
    let boards = boards.into_iter().enumerate().map(|(field, board)| Board { field, ..board }).collect();
    puzzles(boards).into_iter().map(Board::into_item).collect()
}
