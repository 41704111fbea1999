//! The words for what a setter published beside the rules.
//!
//! A text has `+` for a space, and `%` codes as in an address. A figure is
//! `draw=FORM:LAYER:FILL:STROKE:NUMBERS:TEXT`, such as `draw=line:under::A8A8A8/150:0,500,500,1500,500:`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::clue;
use crate::engine::board::presentation::{Figure, Ink, Length, Outline, Presentation};
use crate::engine::board::{Alphabet, Digit, Shape};

pub(super) const KEYS: [&str; 5] = ["title", "author", "text", "solution", "draw"];

/// The value of `draw` which says that the figures show the constraints too.
const CONSTRAINTS: &str = "constraints";
const LAYERS: [&str; 2] = ["under", "over"];

/// Far outside any board, and small enough to reckon with.
const FARTHEST: Length = 1_000_000;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b' ').remove(b'.').remove(b',').remove(b'-').remove(b'!').remove(b'?');

pub(super) fn write(shape: &Shape, own: &Presentation) -> Vec<String> {
    let symbol = |&number: &u8| Digit::new(number).map_or('.', |digit| Alphabet::FromOne.symbol(digit));
    let solution: String = own.solution.iter().flatten().map(symbol).collect();
    let figures = own.figures.iter().map(|figure| ("draw", write_figure(shape, figure)));
    let flag = ("draw", if own.shows_constraints { CONSTRAINTS.to_owned() } else { String::new() });
    let texts =
        [("title", &own.title), ("author", &own.author), ("text", &own.text)].map(|(key, text)| (key, escape(text)));
    let words = figures.chain([flag]).chain(texts).chain([("solution", solution)]);
    words.filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}={value}")).collect()
}

/// `None` if the value does not fit its key, which is one of [`KEYS`].
pub(super) fn read(shape: &Shape, own: &mut Presentation, key: &str, value: &str) -> Option<()> {
    match key {
        "title" => own.title = unescape(value),
        "author" => own.author = unescape(value),
        "text" => own.text = unescape(value),
        "solution" => {
            let number =
                |symbol| Alphabet::FromOne.digit(symbol, shape).map(Digit::number).or((symbol == '.').then_some(0));
            let numbers: Box<[u8]> = value.chars().map(number).collect::<Option<_>>()?;
            own.solution = Some((numbers.len() == shape.cell_count()).then_some(numbers)?);
        }
        _ if value == CONSTRAINTS => own.shows_constraints = true,
        _ => own.figures.push(read_figure(shape, value)?),
    }
    Some(())
}

pub(super) fn is_figure(value: &str) -> bool {
    value.split(':').nth(1).is_some_and(|layer| LAYERS.contains(&layer))
}

fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string().replace(' ', "+")
}

fn unescape(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

fn write_figure(shape: &Shape, figure: &Figure) -> String {
    let list = |numbers: &[i32]| numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(",");
    let (form, numbers, text) = match &figure.form {
        Outline::Line { points, head } => ("line", list(&[&[*head], points.as_flattened()].concat()), ""),
        &Outline::Box { center: [x, y], size: [width, height], degrees, is_round } => {
            (if is_round { "round" } else { "box" }, list(&[x, y, width, height, degrees]), "")
        }
        Outline::Text { center: [x, y], size, degrees, text } => ("text", list(&[*x, *y, *size, *degrees]), &text[..]),
        Outline::Cage { cells, label } => ("cage", clue::write_cells(shape, cells), &label[..]),
    };
    let hex = |ink: Ink| data_encoding::HEXUPPER.encode(if ink[3] == u8::MAX { &ink[..3] } else { &ink });
    let stroke = figure.stroke.map(|(ink, width)| format!("{}/{width}", hex(ink))).unwrap_or_default();
    let (layer, fill) = (LAYERS[usize::from(figure.is_over)], figure.fill.map(hex).unwrap_or_default());
    format!("{form}:{layer}:{fill}:{stroke}:{numbers}:{}", escape(text))
}

fn read_figure(shape: &Shape, value: &str) -> Option<Figure> {
    let [form, layer, fill, stroke, list, text] = value.splitn(6, ':').collect::<Vec<_>>()[..] else { return None };
    let number = |text: &str| Some(text.parse::<Length>().ok()?.clamp(-FARTHEST, FARTHEST));
    let numbers: Vec<Length> = list.split(',').map(number).collect::<Option<_>>().unwrap_or_default();
    let form = match (form, &numbers[..]) {
        ("line", [head, points @ ..]) if points.len() % 2 == 0 => {
            Outline::Line { points: points.as_chunks().0.to_vec(), head: *head }
        }
        ("box" | "round", &[x, y, width, height, degrees]) => {
            Outline::Box { center: [x, y], size: [width, height], degrees, is_round: form == "round" }
        }
        ("text", &[x, y, size, degrees]) => Outline::Text { center: [x, y], size, degrees, text: unescape(text) },
        ("cage", _) => Outline::Cage { cells: clue::read_cells(shape, list).ok()?, label: unescape(text) },
        _ => return None,
    };
    let ink = |hex: &str| match data_encoding::HEXUPPER_PERMISSIVE.decode(hex.as_bytes()).ok()?[..] {
        [red, green, blue] => Some([red, green, blue, u8::MAX]),
        ref whole => Ink::try_from(whole).ok(),
    };
    let fill = if fill.is_empty() { None } else { Some(ink(fill)?) };
    let stroke = match stroke.split_once('/') {
        Some((hex, width)) => Some((ink(hex)?, number(width)?)),
        None => stroke.is_empty().then_some(None)?,
    };
    Some(Figure { form, fill, stroke, is_over: LAYERS.iter().position(|&known| known == layer)? == 1 })
}
