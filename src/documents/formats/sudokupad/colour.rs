//! SudokuPad's colours, and the words that rules call them by.

use crate::documents::formats::published;
use crate::engine::board::presentation::Ink;

pub(super) const BLACK: Ink = [0, 0, 0, 255];

/// Each word with the hues that setters use it for, in degrees. They overlap, as people's words do.
const HUES: [(&str, i32, i32); 9] = [
    ("red crimson", -20, 18),
    ("orange peach salmon brown beige", 5, 48),
    ("yellow gold golden", 35, 68),
    ("green lime", 68, 170),
    ("teal turquoise cyan aqua", 150, 200),
    ("blue", 175, 255),
    ("purple violet lavender lilac", 235, 320),
    ("pink magenta", 280, 365),
    ("maroon", -30, 10),
];

/// As CSS has it, or in shorthand. `None` for what cannot be seen.
pub(super) fn parse(text: &str) -> Option<Ink> {
    match text.trim() {
        "#0" => Some(BLACK),
        "#F" | "#f" => Some([255; 4]),
        // What is not understood stays grey, so that its figure is not lost.
        text if text.contains('(') && !text.starts_with("rgb") => Some([160, 160, 160, 255]),
        text => published::ink(text).or_else(|| published::ink(&format!("#{text}"))),
    }
}

/// A shape's fill. A bright one that states no opacity is a tint, so that the digits on it can be read.
pub(super) fn parse_fill(text: &str) -> Option<Ink> {
    let [red, green, blue, opacity] = parse(text)?;
    let is_tint = text.trim_start_matches('#').len() == 6 && hue([red, green, blue, opacity]).is_some();
    Some([red, green, blue, if is_tint { 128 } else { opacity }])
}

pub(super) fn is_white(ink: Ink) -> bool {
    ink[..3].iter().all(|&part| part >= 245)
}

/// Whether two inks look like shades of one colour.
pub(super) fn are_alike(one: Ink, other: Ink) -> bool {
    match (hue(one), hue(other)) {
        (Some(one), Some(other)) => !(30..=330).contains(&one.abs_diff(other)),
        (None, None) => is_white(one) == is_white(other),
        _ => false,
    }
}

pub(super) fn is_name(word: &str) -> bool {
    ["white", "black", "grey", "gray"].contains(&word) || hues_named(word).is_some()
}

pub(super) fn is_called(ink: Ink, word: &str) -> bool {
    let is_black = ink[0] < 70 && ink[3] > 160;
    match (hue(ink), word) {
        (Some(hue), _) => hues_named(word).is_some_and(|(from, to)| (hue - from).rem_euclid(360) <= to - from),
        (None, "white") => is_white(ink),
        (None, "black") => is_black,
        (None, _) => matches!(word, "grey" | "gray") && !is_white(ink) && !is_black,
    }
}

fn hues_named(word: &str) -> Option<(i32, i32)> {
    HUES.iter().find(|(names, ..)| names.split(' ').any(|name| name == word)).map(|&(_, from, to)| (from, to))
}

/// `None` for black, grey and white.
fn hue(ink: Ink) -> Option<i32> {
    let [red, green, blue, _] = ink.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (start, lead) = match most {
        _ if most == red => (0, green - blue),
        _ if most == green => (120, blue - red),
        _ => (240, red - green),
    };
    (most - least > 20).then(|| (start + 60 * lead / (most - least)).rem_euclid(360))
}
