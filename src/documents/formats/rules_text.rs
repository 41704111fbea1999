//! Rules as a few words, for a line of text and for saved games: `boxes=3x2 x`.
//!
//! | Word | Rule |
//! |---|---|
//! | `boxes=3x2` | Boxes of 3 rows and 2 columns. Without this or the next, a board has its usual boxes. |
//! | `jigsaw=AAABBB…` | A symbol for each cell, row by row. Cells with equal symbols form a region. |
//! | `x` | Both diagonals are houses. |
//! | `sukaku=12,.,389,…` | The digits that each cell may take, `.` for all. Above 9 they go on with A. |

use crate::Error;
use crate::engine::board::{Alphabet, Digit, DigitSet, Rules, Shape, Variant};
use crate::engine::message::messages;

messages! {
    enum BadRule {
        Unknown { word: String } = "rules-unknown",
        Value { rule: &'static str, side: usize } = "rules-bad-value",
        Twice = "rules-twice",
        NoBoxes { side: usize } = "rules-no-boxes",
    }
}

/// No word for classic rules, and at least one for any others.
pub(crate) fn write(rules: &Rules) -> Vec<String> {
    let word = |variant| match variant {
        Variant::Boxes { height, width } => format!("boxes={height}x{width}"),
        Variant::Jigsaw => {
            let label = |cell| Alphabet::FromA.symbol(Digit::from_index(rules.box_of(cell).index()));
            format!("jigsaw={}", rules.cells().map(label).collect::<String>())
        }
        Variant::Diagonals => "x".to_owned(),
        // No reader knows this word, so such a text is refused, and not taken for another puzzle.
        Variant::FurtherPeers => "peers".to_owned(),
        Variant::Sukaku => {
            let spell = |set| if set == rules.digits() { ".".to_owned() } else { Alphabet::FromOne.spell(set) };
            format!("sukaku={}", rules.cells().map(|cell| spell(rules.permitted(cell))).collect::<Vec<_>>().join(","))
        }
    };
    let mut variants = rules.variants();
    if variants.is_empty() && rules.as_classic().is_none() {
        variants.extend(rules.box_size().map(|(height, width)| Variant::Boxes { height, width }));
    }
    variants.into_iter().map(word).collect()
}

/// The inverse of [`write`], in any order and case.
pub(crate) fn read<'a>(shape: &'static Shape, words: impl IntoIterator<Item = &'a str>) -> Result<Rules, Error> {
    let misfit = |rule| Error::new(BadRule::Value { rule, side: shape.side() });
    let (mut boxes, mut diagonals, mut sukakus) = (Vec::new(), false, Vec::new());
    for word in words {
        let (name, value) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        match (name.to_ascii_lowercase().as_str(), value) {
            ("boxes", Some(size)) => boxes.push(oblongs(shape, size).ok_or_else(|| misfit("boxes"))?),
            ("jigsaw", Some(map)) => {
                boxes.push(Rules::with_regions(shape, &map.chars().collect::<Vec<_>>()).map_err(Error::new)?);
            }
            ("x", None) => diagonals = true,
            ("sukaku", Some(list)) => sukakus.push(marks(shape, list).ok_or_else(|| misfit("sukaku"))?),
            _ => return Err(Error::new(BadRule::Unknown { word: word.chars().take(40).collect() })),
        }
        if boxes.len() > 1 {
            return Err(Error::new(BadRule::Twice));
        }
    }
    let plain = boxes.pop().or_else(|| Rules::with_usual_boxes(shape));
    let plain = plain.ok_or_else(|| Error::new(BadRule::NoBoxes { side: shape.side() }))?;
    let houses = if diagonals { plain.and_diagonals() } else { plain };
    Ok(houses.and_sukaku(|cell| sukakus.iter().fold(shape.digits(), |digits, sets| digits & sets[cell.index()])))
}

fn oblongs(shape: &Shape, size: &str) -> Option<Rules> {
    let (height, width) = size.split_once(['x', 'X', '×'])?;
    Rules::with_boxes(height.parse().ok()?, width.parse().ok()?).ok().filter(|rules| rules.shape() == shape)
}

fn marks(shape: &Shape, list: &str) -> Option<Vec<DigitSet>> {
    let set = |symbols: &str| match symbols {
        "." => Some(shape.digits()),
        _ => symbols.chars().map(|symbol| Alphabet::FromOne.digit(symbol, shape)).collect(),
    };
    list.split(',').map(set).collect::<Option<Vec<_>>>().filter(|sets| sets.len() == shape.cell_count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Classic;
    use crate::testing::variant_rules;

    #[test]
    fn all_rules_come_back_from_their_words() {
        for rules in variant_rules().into_iter().chain([Classic::nine().into()]) {
            let words = write(&rules);
            assert_eq!(words.is_empty(), rules.as_classic().is_some());
            assert_eq!(read(rules.shape(), words.iter().rev().map(String::as_str)), Ok(rules));
        }
        assert_eq!(write(&Rules::with_boxes(3, 2).unwrap().and_diagonals()), ["boxes=3x2", "x"]);
    }

    #[test]
    fn a_bad_word_is_refused_with_its_cause() {
        let refusal =
            |side, text: &str| read(Shape::of(side).unwrap(), text.split_whitespace()).unwrap_err().to_string();
        assert_eq!(refusal(9, "x killer"), "'killer' is no rule that this version knows");
        assert_eq!(refusal(9, "boxes=3x2"), "the rule 'boxes' does not fit a 9×9 board");
        assert_eq!(refusal(4, "sukaku=1,2"), "the rule 'sukaku' does not fit a 4×4 board");
        assert_eq!(refusal(6, "boxes=3x2 boxes=2x3"), "the boxes are given twice");
        assert_eq!(refusal(7, "x"), "a 7×7 board needs its regions");
    }
}
