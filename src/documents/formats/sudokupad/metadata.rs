//! What a puzzle says about itself: under `metadata`, or in older ones as cages without cells.

use crate::documents::formats::{Node, excerpt};
use crate::engine::board::ConstraintKind;

/// The keys that are read, and those that hold no rule.
const KNOWN_KEYS: &str = "id cellSize cells regions cages lines arrows overlays underlays metadata videos vd cs \
    settings foglight triggereffect global title author rules solution duration d norowcol";

pub(super) struct Metadata {
    pub(super) title: String,
    pub(super) author: String,
    pub(super) rules: String,
    /// A sign for each cell of the whole grid, or nothing.
    pub(super) solution: Vec<char>,
    /// The rules for the whole board that the file switches on.
    pub(super) switches: Vec<ConstraintKind>,
    pub(super) has_fog: bool,
    /// It is only named by its address.
    pub(super) has_picture: bool,
    pub(super) unknown_key: Option<String>,
    /// Rows and columns may repeat digits.
    pub(super) frees_lines: bool,
}

impl Metadata {
    pub(super) fn of(puzzle: &Node) -> Self {
        let cages = &puzzle["cages"].children;
        let in_cages = cages.iter().filter(|cage| !cage["cells"].is_filled());
        let fields = puzzle["metadata"].children.iter().chain(&puzzle.children);
        let entries: Vec<(&str, &str)> = fields
            .flat_map(|field| {
                let texts = std::iter::once(field).chain(field.children.iter().filter(|_| field.is("rules")));
                texts.map(|each| (field.key.as_str(), each.text.as_str()))
            })
            .chain(in_cages.filter_map(|cage| cage["value"].text.split_once(':')))
            .map(|(key, value)| (key.trim(), value.trim()))
            .filter(|(_, value)| !value.is_empty())
            .collect();
        let all =
            |key: &'static str| entries.iter().filter(move |each| each.0.eq_ignore_ascii_case(key)).map(|each| each.1);
        let first = |key| all(key).next().unwrap_or("");
        let globals = &puzzle["global"].children;
        let is_on = |key| !matches!(first(key), "" | "false" | "0") || globals.iter().any(|each| each.text == key);
        let switches = [("antiknight", ConstraintKind::AntiKnight), ("antiking", ConstraintKind::AntiKing)];
        let is_unknown = |field: &&Node| field.is_filled() && !KNOWN_KEYS.split(' ').any(|key| field.is(key));
        let mut paragraphs: Vec<&str> = all("rules").collect();
        paragraphs.dedup();
        let mut solution: Vec<char> = first("solution").chars().collect();
        // A few cells that are not checked leave it of no use for the win. Many are padding, or stay empty.
        if (1..=4).contains(&solution.iter().filter(|&&sign| sign == '?').count()) {
            solution.clear();
        }
        Self {
            title: first("title").to_owned(),
            author: first("author").to_owned(),
            rules: paragraphs.join("\n"),
            solution,
            switches: switches.into_iter().filter(|(key, _)| is_on(key)).map(|(_, kind)| kind).collect(),
            has_fog: puzzle.get("foglight").is_some()
                || puzzle["triggereffect"].is_filled()
                || is_on("foglight")
                || cages.iter().any(is_lamp),
            has_picture: is_on("bgimage"),
            unknown_key: (globals
                .iter()
                .map(|each| &each.text)
                .find(|name| switches.iter().all(|(key, _)| name != key)))
            .or(puzzle.children.iter().find(is_unknown).map(|field| &field.key))
            .map(|key| excerpt(key, 40)),
            frees_lines: is_on("norowcol"),
        }
    }
}

/// Whether a cage only tells where the fog is lifted at the start.
pub(super) fn is_lamp(cage: &Node) -> bool {
    ["foglight", "fow"].iter().any(|name| cage["value"].text.trim().eq_ignore_ascii_case(name))
}
