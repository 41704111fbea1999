//! The boxes that the bars and rules of a grid show, and the diagonals that its blanks show.

use super::rows::Gap;
use crate::documents::formats::{Entry, Warning, variants};
use crate::engine::board::{Rules, SIDES};

/// The height of the boxes, if the gaps come before exactly the rows that start a band.
pub(super) fn band_height(gaps: &[Gap]) -> Option<usize> {
    let widest = *gaps[1..].iter().max().filter(|&&gap| gap > Gap::None)?;
    let height = (1..gaps.len()).find(|&row| gaps[row] == widest)?;
    let is_regular = (1..gaps.len()).all(|row| (gaps[row] == widest) == row.is_multiple_of(height));
    (height > 1 && is_regular && gaps.len().is_multiple_of(height)).then_some(height)
}

/// The entry under the boxes that are drawn. The bars and the rules each tell their height, if anything.
pub(super) fn with_boxes(entry: Entry, by_bars: Option<usize>, by_rules: Option<usize>) -> Entry {
    let (givens, side) = (entry.puzzle().givens(), entry.puzzle().shape().side());
    let usual = givens.rules().box_size().map(|(height, _)| height);
    let Some(height) = by_bars.or(by_rules).filter(|_| by_bars.or(usual) != usual || by_rules.or(usual) != usual)
    else {
        return entry;
    };
    let Ok(drawn) = Rules::with_boxes(height, side / height) else { return entry };
    // Lines in one direction may only be there to guide the eye, so the puzzle must bear them out.
    let is_borne_out = || {
        let is_upright = usual == Some(side / height);
        is_upright
            && (givens.clone().under(&drawn).is_some_and(|grid| variants::is_solvable(&grid))
                || !variants::is_solvable(givens))
    };
    match (by_bars, by_rules) {
        (Some(one), Some(other)) if one != other => entry.warned(Warning::OddBorders),
        (Some(_), Some(_)) => entry.under(&drawn),
        _ if !SIDES.contains(&side) || is_borne_out() => entry.under(&drawn),
        _ => entry,
    }
}

/// Makes an X of a grid whose diagonals have a blank of their own, as Solo prints it with `_`.
pub(super) fn with_diagonals(entry: Entry, symbols: &[u8]) -> Entry {
    let side = symbols.len().isqrt();
    let blanks = |on_diagonal: bool| {
        let is_there =
            move |&(at, _): &(usize, u8)| (at / side == at % side || at / side + at % side == side - 1) == on_diagonal;
        let numbers = entry.puzzle().givens().numbers();
        symbols
            .iter()
            .copied()
            .enumerate()
            .filter(is_there)
            .filter(|&(at, _)| numbers[at] == 0)
            .map(|(_, symbol)| symbol)
    };
    let sign = |on_diagonal| blanks(on_diagonal).nth(1).filter(|&sign| blanks(on_diagonal).all(|other| other == sign));
    let differ = blanks(true).next() != blanks(false).next() && sign(true).is_some() && sign(false).is_some();
    if differ { entry.and_diagonals() } else { entry }
}
