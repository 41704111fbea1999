//! Rules as a few words, for a line of text and for saved games: `boxes=3x2 x`.
//!
//! | Word | Rule |
//! |---|---|
//! | `boxes=3x2` | Boxes of 3 rows and 2 columns. Without this or the next, a board has its usual boxes. |
//! | `jigsaw=AAABBB…` | A symbol for each cell, row by row. Cells with equal symbols form a region. |
//! | `x` | Both diagonals are houses. |
//! | `sukaku=12,.,389,…` | The digits that each cell may take, `.` for all. Above 9 they go on with A. |
//! | `boxes=none` | A Latin square. |
//! | `diagonal=falling`, `diagonal=rising` | One diagonal is a house. |
//! | `anti-knight`, `thermo=r1c1,r1c2`, `cage=9:r1c1,r1c2` | A constraint by its key, with its numbers and its cells. |
//! | `unread` | The setter has further rules. |

use crate::Error;
use crate::engine::board::presentation::Presentation;
use crate::engine::board::{Alphabet, Cell, Constraint, ConstraintKind, Digit, DigitSet, Rules, Shape, Variant};
use crate::engine::message::messages;

const DIAGONALS: [&str; 2] = ["falling", "rising"];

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
    let words = |variant| {
        vec![match variant {
            Variant::Boxes { height, width } => format!("boxes={height}x{width}"),
            Variant::Jigsaw => {
                let label = |cell| Alphabet::FromA.symbol(Digit::from_index(rules.box_of(cell).index()));
                format!("jigsaw={}", rules.cells().map(label).collect::<String>())
            }
            Variant::NoBoxes => "boxes=none".to_owned(),
            Variant::Diagonals => "x".to_owned(),
            Variant::OneDiagonal => format!("diagonal={}", DIAGONALS[usize::from(rules.diagonals()[1])]),
            Variant::Unread => "unread".to_owned(),
            Variant::Constraint { kind } => {
                let own = rules.constraints().iter().filter(|constraint| constraint.kind() == kind);
                return own.map(|constraint| write_constraint(rules, constraint)).collect();
            }
        }]
    };
    let mut variants = rules.variants();
    if variants.is_empty() && rules.as_classic().is_none() {
        variants.extend(rules.box_size().map(|(height, width)| Variant::Boxes { height, width }));
    }
    variants.into_iter().flat_map(words).collect()
}

fn write_constraint(shape: &Shape, constraint: &Constraint) -> String {
    let spell = |&bits: &u32| match DigitSet::from_bits(bits) {
        all if all == shape.digits() => ".".to_owned(),
        some => Alphabet::FromOne.spell(some),
    };
    let number =
        |number: &u32| if constraint.kind() == ConstraintKind::Sukaku { spell(number) } else { number.to_string() };
    let numbers: Vec<String> = constraint.numbers().iter().map(number).collect();
    let cells: Vec<String> = constraint.cells().iter().map(|&cell| shape.cell_name(cell)).collect();
    let lists: Vec<String> =
        [numbers, cells].iter().filter(|list| !list.is_empty()).map(|list| list.join(",")).collect();
    let key = constraint.kind().key();
    if lists.is_empty() { key.to_owned() } else { format!("{key}={}", lists.join(":")) }
}

fn read_constraint(shape: &Shape, kind: ConstraintKind, value: &str) -> Result<Constraint, Error> {
    let (numbers, cells) = value.split_once(':').unwrap_or(("", value));
    let items = |list: &'_ str| list.split_terminator(',').map(str::to_ascii_lowercase).collect::<Vec<_>>();
    let numbers: Option<Vec<u32>> = items(numbers).iter().map(|number| number.parse().ok()).collect();
    let cells: Option<Vec<Cell>> = items(cells).iter().map(|name| shape.parse_cell(name)).collect();
    let (cells, numbers) =
        cells.zip(numbers).ok_or_else(|| Error::new(BadRule::Value { rule: kind.key(), side: shape.side() }))?;
    Constraint::new(shape, kind, cells, numbers).map_err(Error::new)
}

/// The inverse of [`write`], in any order and case.
pub(crate) fn read<'a>(shape: &'static Shape, words: impl IntoIterator<Item = &'a str>) -> Result<Rules, Error> {
    let misfit = |rule| Error::new(BadRule::Value { rule, side: shape.side() });
    let (mut boxes, mut diagonals, mut sukakus) = (Vec::new(), [false; 2], Vec::new());
    let (mut constraints, mut has_unread_rules) = (Vec::new(), false);
    for word in words {
        let (name, value) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        match (name.to_ascii_lowercase().as_str(), value) {
            ("boxes", Some("none")) => boxes.push(Rules::without_boxes(shape)),
            ("boxes", Some(size)) => boxes.push(oblongs(shape, size).ok_or_else(|| misfit("boxes"))?),
            ("jigsaw", Some(map)) => {
                boxes.push(Rules::with_regions(shape, &map.chars().collect::<Vec<_>>()).map_err(Error::new)?);
            }
            ("x", None) => diagonals = [true; 2],
            ("diagonal", Some(name)) => {
                diagonals[DIAGONALS
                    .iter()
                    .position(|known| known.eq_ignore_ascii_case(name))
                    .ok_or_else(|| misfit("diagonal"))?] = true
            }
            ("unread", None) => has_unread_rules = true,
            ("sukaku", Some(list)) => sukakus.push(marks(shape, list).ok_or_else(|| misfit("sukaku"))?),
            (key, value) => {
                let unknown = || Error::new(BadRule::Unknown { word: word.chars().take(40).collect() });
                constraints.push(read_constraint(
                    shape,
                    ConstraintKind::from_key(key).ok_or_else(unknown)?,
                    value.unwrap_or(""),
                )?);
            }
        }
        if boxes.len() > 1 {
            return Err(Error::new(BadRule::Twice));
        }
    }
    let plain = boxes.pop().or_else(|| Rules::with_usual_boxes(shape));
    let plain = plain.ok_or_else(|| Error::new(BadRule::NoBoxes { side: shape.side() }))?;
    let houses = plain
        .with_diagonals(diagonals)
        .presented(Presentation { has_unread_rules, ..Presentation::default() })
        .and(constraints);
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
    use crate::testing::{any_constraint, rng, variant_rules};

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
    fn every_kind_of_constraint_comes_back_from_its_words() {
        let (mut rng, latin) = (rng(1), Rules::without_boxes(Shape::of(7).unwrap()).with_diagonals([false, true]));
        for &kind in ConstraintKind::ALL {
            let rules = latin.and((0..9).filter_map(|_| any_constraint(&latin, kind, &mut rng)).take(1));
            assert!(rules.has(kind));
            assert_eq!(read(rules.shape(), write(&rules).iter().map(String::as_str)), Ok(rules));
        }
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
