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
//! | `windoku` | Read as its extra regions. |
//! | `unread` | The setter has further rules. |
//! | `title=…`, `author=…`, `text=…`, `solution=…`, `draw=…` | What the setter published beside the rules. |

mod clue;
mod setter;

use super::{clues, excerpt, published};
use crate::Error;
use crate::engine::board::presentation::Presentation;
use crate::engine::board::{Alphabet, ConstraintKind, Digit, DigitSet, Footprint, Rules, Shape, Variant};
use crate::engine::message::messages;

const DIAGONALS: [&str; 2] = ["falling", "rising"];

messages! {
    enum BadRule {
        Unknown { word: String } = "rules-unknown",
        Value { rule: &'static str, side: usize } = "rules-bad-value",
        Cells { cells: String, side: usize } = "rules-bad-place",
        Twice = "rules-twice",
        NoBoxes { side: usize } = "rules-no-boxes",
    }
}

/// The rules alone, without title and drawing. No word for classic rules, and at least one for any others.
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
                return own.map(|constraint| clue::write(rules, constraint)).collect();
            }
        }]
    };
    let mut variants = rules.variants();
    if variants.is_empty() && rules.as_classic().is_none() {
        variants.extend(rules.box_size().map(|(height, width)| Variant::Boxes { height, width }));
    }
    variants.into_iter().flat_map(words).collect()
}

/// The rules and their presentation.
pub(crate) fn write_whole(rules: &Rules) -> Vec<String> {
    let mut words = write(rules);
    words.extend(rules.presentation().into_iter().flat_map(|own| setter::write(rules, own)));
    words
}

/// How sure it is that a word among other text is one of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// `title=…`, more cells, or an unknown key with cells: ours only after a rule.
    Follower,
    /// `x`, `windoku`: it could start a remark.
    Bare,
    Sure,
}

pub(super) fn likeness(word: &str) -> Likeness {
    let is_among = |key: &str, keys: &[&str]| keys.iter().any(|known| known.eq_ignore_ascii_case(key));
    let is_global =
        |(kind, _): (ConstraintKind, _)| kind.footprint() == Footprint::Board && kind != ConstraintKind::Sukaku;
    let is_list = |value: &str| value.contains(',') && value.starts_with(char::is_alphabetic);
    match word.split_once('=') {
        None if ["x", "windoku", "unread"].contains(&word) => Likeness::Bare,
        // With a capital it is a title.
        None if word.starts_with(char::is_lowercase) && clue::named(word).is_some_and(is_global) => Likeness::Bare,
        None if clue::is_more_cells(word) => Likeness::Follower,
        None => Likeness::None,
        Some((key, _)) if is_among(key, &["boxes", "jigsaw", "sukaku"]) => Likeness::Sure,
        Some(("diagonal", name)) if is_among(name, &DIAGONALS) => Likeness::Sure,
        Some(("draw", figure)) if setter::is_figure(figure) => Likeness::Sure,
        Some((key, value)) => match (clue::named(key).is_some(), clue::has_place(value)) {
            (true, true) => Likeness::Sure,
            // Its cells come after a space, or are misnamed.
            (true, false) if value.is_empty() || value.ends_with(':') || is_list(value) => Likeness::Sure,
            (false, false) if !is_among(key, &setter::KEYS) && key != "diagonal" => Likeness::None,
            _ => Likeness::Follower,
        },
    }
}

/// The inverse of [`write_whole`], in any order and case.
pub(crate) fn read<'a>(shape: &'static Shape, words: impl IntoIterator<Item = &'a str>) -> Result<Rules, Error> {
    let misfit = |rule| Error::new(BadRule::Value { rule, side: shape.side() });
    let (mut boxes, mut diagonals, mut permitted) = (Vec::new(), [false; 2], vec![shape.digits(); shape.cell_count()]);
    let (mut constraints, mut own, mut is_windoku) = (Vec::new(), Presentation::default(), false);
    for word in &with_their_cells(words) {
        let (name, value) = word.split_once('=').map_or((&word[..], None), |(name, value)| (name, Some(value)));
        match (name.to_ascii_lowercase().as_str(), value) {
            ("boxes", Some("none")) => boxes.push(Rules::without_boxes(shape)),
            ("boxes", Some(size)) => boxes.push(oblongs(shape, size).ok_or_else(|| misfit("boxes"))?),
            ("jigsaw", Some(map)) => {
                boxes.push(Rules::with_regions(shape, &map.chars().collect::<Vec<_>>()).map_err(Error::new)?);
            }
            ("x", None) => diagonals = [true; 2],
            ("diagonal", Some(name)) => {
                let index = DIAGONALS.iter().position(|known| known.eq_ignore_ascii_case(name));
                diagonals[index.ok_or_else(|| misfit("diagonal"))?] = true;
            }
            ("windoku", None) => is_windoku = true,
            ("unread", None) => own.has_unread_rules = true,
            ("sukaku", list) => {
                let sets = list.and_then(|list| marks(shape, list)).ok_or_else(|| misfit("sukaku"))?;
                permitted.iter_mut().zip(sets).for_each(|(digits, set)| *digits &= set);
            }
            (key, value) => match (setter::KEYS.into_iter().find(|&known| known == key), value) {
                (Some(key), Some(value)) => setter::read(shape, &mut own, key, value).ok_or_else(|| misfit(key))?,
                _ => {
                    let named = clue::named(key).filter(|_| value.is_some() || key != "killer");
                    let (kind, implied) =
                        named.ok_or_else(|| Error::new(BadRule::Unknown { word: excerpt(word, 40) }))?;
                    constraints.extend(clue::read(shape, kind, implied, value.unwrap_or(""))?);
                }
            },
        }
        if boxes.len() > 1 {
            return Err(Error::new(BadRule::Twice));
        }
    }
    let plain = boxes.pop().or_else(|| Rules::with_usual_boxes(shape));
    let plain = plain.ok_or_else(|| Error::new(BadRule::NoBoxes { side: shape.side() }))?;
    if is_windoku {
        constraints
            .extend(Some(clues::windows(&plain)).filter(|all| !all.is_empty()).ok_or_else(|| misfit("windoku"))?);
    }
    published::within_limits(&constraints, &own)?;
    // The presentation comes last, as rules that are still classic would drop it.
    Ok(plain.with_diagonals(diagonals).and(constraints).and_sukaku(|cell| permitted[cell.index()]).presented(own))
}

/// People put spaces among a rule's cells.
fn with_their_cells<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut whole: Vec<String> = Vec::new();
    for word in words {
        match whole.last_mut().filter(|last| clue::is_more_cells(word) && last.contains('=')) {
            Some(last) => {
                let is_parted = last.ends_with([',', ':', '=']) || word.starts_with(',');
                last.extend([if is_parted { "" } else { "," }, word]);
            }
            None => whole.push(word.to_owned()),
        }
    }
    whole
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
