//! Writes a setter's figures, as far as f-puzzles can place them: on cells, edges and corners.

use serde_json::{Value, json};

use super::drawing::{CELL, LINE_UNIT, SHADE_OPACITY, TEXT_UNIT};
use super::keys;
use super::write::names;
use crate::documents::formats::clues;
use crate::documents::formats::published::spell_ink;
use crate::engine::board::presentation::{Figure, Ink, Length, Outline, Spot};
use crate::engine::board::{Cell, Rules, Shape};

pub(super) enum Sketch {
    Shade(Cell, String),
    /// Under its key.
    Object(&'static str, Value),
}

/// False if a figure that may stand for a rule would be lost.
pub(crate) fn can_draw(rules: &Rules) -> bool {
    let mut figures = rules.presentation().into_iter().flat_map(|own| &own.figures);
    !rules.has_unread_rules() || figures.all(|figure| of(rules, figure).is_some())
}

pub(super) fn of(shape: &Shape, figure: &Figure) -> Option<Sketch> {
    let colour = |ink: Option<Ink>| spell_ink(ink.unwrap_or([u8::MAX, u8::MAX, u8::MAX, 0]));
    let (fill, stroke) = (colour(figure.fill), colour(figure.stroke.map(|(ink, _)| ink)));
    let share = |length: Length, unit: f64| (f64::from(length) / unit * 1e4).round() / 1e4;
    Some(match &figure.form {
        Outline::Line { points, head: 0 } if figure.fill.is_none() => {
            let cell = |&point: &Spot| <[String; 1]>::try_from(around(point)?).ok().map(|[name]| name);
            let line: Vec<String> = points.iter().map(cell).collect::<Option<_>>()?;
            let width = share(figure.stroke?.1, LINE_UNIT);
            Sketch::Object("line", json!({"lines": [line], "outlineC": stroke, "width": width}))
        }
        Outline::Line { .. } => return None,
        &Outline::Box { center, size, degrees, is_round } => shade(shape, figure).or_else(|| {
            let [width, height] = size.map(|length| share(length, CELL.into()));
            let object = json!({
                "cells": around(center)?, "baseC": fill, "outlineC": stroke, "fontC": "#000000",
                "width": width, "height": height, "angle": degrees,
            });
            Some(Sketch::Object(if is_round { "circle" } else { "rectangle" }, object))
        })?,
        Outline::Text { center, size, degrees, text } => Sketch::Object(
            "text",
            json!({"cells": around(*center)?, "value": text, "fontC": fill, "size": share(*size, TEXT_UNIT), "angle": degrees}),
        ),
        Outline::Cage { cells, label } => {
            let ink = spell_ink(figure.stroke.map_or([0, 0, 0, u8::MAX], |(ink, _)| ink));
            Sketch::Object("cage", json!({"cells": names(shape, cells), "value": label, "outlineC": ink, "fontC": ink}))
        }
    })
}

/// `None` unless the figure fills one cell.
fn shade(shape: &Shape, figure: &Figure) -> Option<Sketch> {
    let Outline::Box { center: [x, y], size: [CELL, CELL], degrees: 0, is_round: false } = figure.form else {
        return None;
    };
    let is_plain = [x, y].iter().all(|at| at % CELL == CELL / 2) && !figure.is_over && figure.stroke.is_none();
    let [red, green, blue, opacity] = figure.fill.filter(|_| is_plain)?;
    let cell = clues::cell_at(shape, [y, x].map(|at| (at / CELL) as isize))?;
    Some(Sketch::Shade(cell, spell_ink([red, green, blue, if opacity < SHADE_OPACITY { opacity } else { u8::MAX }])))
}

/// The one, two or four cells in whose middle a spot lies. SudokuPad knows none before row or column 0.
fn around([x, y]: Spot) -> Option<Vec<String>> {
    let span = |at: Length| {
        let halves =
            Some(at / (CELL / 2)).filter(|halves| at % (CELL / 2) == 0 && (-1..100).contains(halves))? as isize;
        Some((halves - 1).div_euclid(2)..=halves.div_euclid(2))
    };
    let (rows, columns) = (span(y)?, span(x)?);
    Some(rows.flat_map(|row| columns.clone().map(move |column| keys::name([row, column]))).collect())
}
