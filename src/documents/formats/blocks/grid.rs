//! `grid` and `ss`: rows with borders.

use super::drawing;
use super::row::{self, Row};
use crate::documents::formats::remarks::label_rank;
use crate::documents::formats::symbols::{EMPTY, is_blank, least_side};
use crate::engine::board::{Rules, SIDES};

/// What the rows of one grid must agree in.
#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    pub(super) bars: usize,
    /// Into how many groups of cells the row falls.
    pub(super) groups: usize,
    pub(super) label: Option<usize>,
    /// The widths of the stretches between bars, where each is a box.
    pub(super) widths: Vec<usize>,
    /// A blank cell at an end has no border beyond it, so the row could be a bordered one of a smaller board.
    pub(super) is_open: bool,
}

pub(super) fn is_bar(sign: char) -> bool {
    matches!(sign, '|' | '!' | ':' | '+' | '\'')
}

pub(super) fn has_bars(text: &str) -> bool {
    // The plus of `1.0e+00` is none.
    text.contains(['|', '!', ':']) || (text.contains('+') && !text.contains("e+0"))
}

pub(super) fn read_row(text: &str, side: usize) -> Option<Row> {
    let all: Vec<&str> = text.split(is_bar).collect();
    between_bars(&all, side).or_else(|| {
        // A doubled bar is one heavy border.
        let is_kept = |&(index, part): &(usize, &&str)| !part.is_empty() || index == 0 || index == all.len() - 1;
        let single: Vec<&str> = all.iter().enumerate().filter(is_kept).map(|(_, part)| *part).collect();
        (single.len() < all.len()).then(|| between_bars(&single, side))?
    })
}

/// Tries each way to leave out the margins and labels at the two ends.
fn between_bars(parts: &[&str], side: usize) -> Option<Row> {
    let is_margin = |part: &&str| part.trim_ascii().is_empty();
    let label = |part: &&str| label_rank(part.trim_matches([' ', '\t', '*']));
    [(1, 1), (0, 0), (1, 0), (0, 1), (2, 1)].into_iter().find_map(|(left, right)| {
        let (before, rest) = parts.split_at_checked(left)?;
        let (inner, after) = rest.split_at(rest.len().checked_sub(right)?);
        let are_labels = before.iter().chain(after).all(|part| is_margin(part) || label(part).is_some());
        (are_labels && (left < 2 || (is_margin(&before[0]) && !is_margin(&before[1])))).then_some(())?;
        let is_open = (left == 0 && is_margin(inner.first()?)) || (right == 0 && is_margin(inner.last()?));
        let mut frame = Frame {
            bars: parts.len() - 1,
            groups: inner.len(),
            label: before.iter().chain(after).find_map(label),
            widths: Vec::new(),
            is_open,
        };
        let symbols = if inner.len() == side {
            inner.iter().map(|part| row::cell(part, side)).collect()
        } else {
            if (2..side).contains(&inner.len()) && side.is_multiple_of(inner.len()) {
                frame.widths = parts[1..parts.len() - 1].iter().map(|part| part.len()).collect();
            }
            written(inner, side).or_else(|| placed(inner, *frame.widths.first()?, left == 0, right == 0, side))
        };
        Some(Row { symbols: symbols?, marks: None, frame })
    })
}

/// Cells that are all written out, as many in each part.
fn written(parts: &[&str], side: usize) -> Option<Vec<u8>> {
    let each = side.checked_div(parts.len()).filter(|each| each * parts.len() == side)?;
    let cells = parts.iter().map(|part| row::spaced(part, each, side)).collect::<Option<Vec<_>>>()?;
    Some(cells.concat())
}

/// Boxes in which a space is the blank. One without an outer border is measured from its inner one.
fn placed(boxes: &[&str], width: usize, open_left: bool, open_right: bool, side: usize) -> Option<Vec<u8>> {
    let mut symbols = Vec::new();
    for (index, part) in boxes.iter().enumerate() {
        let part = match index {
            0 if open_left => format!("{:>width$}", part.trim_start_matches(' ')),
            _ if open_right && index == boxes.len() - 1 => format!("{:<width$}", part.trim_end_matches(' ')),
            _ => (*part).to_owned(),
        };
        symbols.extend(by_place(part.as_bytes(), side / boxes.len(), side)?);
    }
    Some(symbols)
}

/// The cells of a box's row, which stand evenly spaced and centred.
fn by_place(part: &[u8], count: usize, side: usize) -> Option<Vec<u8>> {
    let is_digit = |byte: u8| least_side(byte) <= side && (side > 9 && byte.is_ascii_alphanumeric() || !is_blank(byte));
    part.iter().all(|&byte| byte == EMPTY || is_digit(byte)).then_some(())?;
    let has_usual_boxes = SIDES.contains(&side) && count == side / side.isqrt();
    (1..=4).find_map(|pitch| {
        let margin = part.len().checked_sub((count - 1) * pitch + 1)?;
        // Five places are two spaced cells of a 4×4 sooner than three touching ones of a 6×6.
        let widest = match (pitch, has_usual_boxes) {
            (1, _) if side == 6 || !has_usual_boxes => 0,
            (1, _) | (_, false) => 2,
            _ => 4,
        };
        let is_usual = margin <= widest && (pitch, margin) != (1, 1);
        [margin / 2, margin.div_ceil(2)].into_iter().filter(|_| is_usual).find_map(|start| {
            let cells: Vec<u8> = part[start..].iter().step_by(pitch).take(count).copied().collect();
            let digits = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != EMPTY).count();
            (digits(&cells) == digits(part)).then_some(cells)
        })
    })
}

/// The rows of a board between rules, each cell as `cells` has it.
pub(super) fn draw((box_height, box_width): (usize, usize), cells: &[String]) -> String {
    let side = box_height * box_width;
    let width = |column| cells.iter().skip(column).step_by(side).map(String::len).max().unwrap_or(1);
    let widths: Vec<usize> = (0..side).map(width).collect();
    let dashes = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + widths.len() + 1) + "+";
    let rule = format!("+{}\n", widths.chunks(box_width).map(dashes).collect::<String>());
    let mut text = rule.clone();
    for band in cells.chunks(side * box_height) {
        for row in band.chunks(side) {
            let padded: Vec<String> = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
            text.extend(padded.chunks(box_width).map(|cells| format!("| {} ", cells.join(" "))));
            text += "|\n";
        }
        text += &rule;
    }
    text
}

pub(crate) fn write(line: &str, rules: &Rules) -> String {
    match rules.box_size() {
        Some(boxes) => draw(boxes, &line.chars().map(String::from).collect::<Vec<_>>()),
        None => drawing::write(line, rules),
    }
}

/// Simple Sudoku's narrow grid.
pub(crate) fn write_ss(line: &str, rules: &Rules) -> String {
    let Some((height, width)) = rules.box_size() else { return drawing::write(line, rules) };
    let boxes: Vec<&str> = (0..line.len()).step_by(width).map(|at| &line[at..][..width]).collect();
    let rows: Vec<String> = boxes.chunks(height).map(|row| row.join("|") + "\n").collect();
    let bands: Vec<String> = rows.chunks(height).map(<[String]>::concat).collect();
    bands.join(&("-".repeat(rows[0].len() - 1) + "\n"))
}
