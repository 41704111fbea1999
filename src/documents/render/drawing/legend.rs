//! Small samples of what a board shows, to stand beside the sentences of its rules.

use super::{Form, Pen, areas, draw_constraints, drawn_constraints, figures_of, hues, lettering, lines};
use crate::documents::render::{Geometry, Point, Rect, Scene, Theme};
use crate::documents::words::text;
use crate::engine::board::presentation::Outline;
use crate::engine::board::{Cell, Classic, Constraint, ConstraintKind, Rules};
use crate::engine::message::{Argument, Joint};

/// False for a rule without a picture, and where the setter's own figures stand for the constraints.
pub(crate) fn has_sample(rules: &Rules, kind: ConstraintKind) -> bool {
    Form::of(kind) != Form::Unseen && !drawn_constraints(rules).is_empty()
}

/// Draws `kind` as the board of `rules` has it, inside `rect`, which is best two or three times as wide as high.
pub(crate) fn draw(scene: &mut Scene, rules: &Rules, kind: ConstraintKind, rect: Rect, theme: &Theme) {
    use ConstraintKind::*;
    let board: Rules = Classic::nine().into();
    let row = |columns: &[usize]| columns.iter().map(|&column| board.cell(1, column)).collect::<Vec<Cell>>();
    // The cells and numbers of a constraint on a board of our own, and the places there that are shown.
    let view = |x, y, width, height| Rect::around(Point::new(x, y), width, height);
    let (cells, numbers, view) = match (kind, Form::of(kind)) {
        (_, Form::Unseen) => return,
        (Cage, _) => (row(&[1, 2]), vec![], view(2.0, 1.5, 2.0, 0.9)),
        (Region | ExtraRegion, _) => (row(&[1, 2]), vec![], view(2.0, 1.5, 2.1, 1.1)),
        (Clone, _) => (row(&[1, 2]), vec![], view(2.0, 1.5, 2.0, 1.0)),
        (_, Form::Area | Form::InCell) => (row(&[1]), vec![], view(1.5, 1.5, 1.0, 1.0)),
        (_, Form::OnEdge) => {
            let number = if kind == Xv { 10 } else { 1 + u32::from(kind == Ratio) };
            (row(&[1, 2]), vec![number], view(2.0, 1.5, 0.45, 0.45))
        }
        (_, Form::OnCorner) => (row(&[1, 2]), vec![1, 2, 3], view(2.0, 2.0, 0.58, 0.58)),
        (LittleKiller, _) => (board.ray(board.cell(1, 0), 1, 1).collect(), vec![12], view(-0.38, 0.62, 0.8, 0.7)),
        (_, Form::Outside) => {
            let number = if kind == Skyscraper { 3 } else { 12 };
            (board.ray(board.cell(1, 0), 0, 1).collect(), vec![number], view(-0.44, 1.5, 0.7, 0.7))
        }
        (_, Form::Line(style)) if style.is_bare() => {
            let numbers = if kind == Whispers { vec![1] } else { vec![] };
            (row(&[1, 2]), numbers, view(2.0, 1.5, 1.36, 0.4))
        }
        (Arrow | Lockout, _) => (row(&[1, 2, 3]), vec![1], view(2.5, 1.5, 2.95, 0.95)),
        _ => (row(&[1, 2, 3]), vec![], view(2.5, 1.5, 2.95, 0.9)),
    };
    let Ok(sample) = Constraint::new(&board, kind, cells, numbers) else { return };
    let cell = (rect.width / view.width).min(rect.height / view.height);
    let geometry = Geometry::detail(board, cell, view.center(), rect);
    let mut pen = Pen::new(&geometry, theme);
    match kind {
        Clone | RowIndexer | ColumnIndexer | BoxIndexer => areas::draw_enlarged(&mut pen, &[sample]),
        _ => draw_constraints(&mut pen, &[sample], &[], lines::has_several_kinds(rules)),
    }
    scene.items.extend(pen.under.items.into_iter().chain(pen.over.items));
}

/// The sentence that explains the letters which a setter's colours get among greys, if they get any.
pub(crate) fn hue_key(rules: &Rules) -> Option<String> {
    let hues = Some(hues::to_tell_apart(figures_of(rules))).filter(|hues| !hues.is_empty())?;
    Some(text!("drawing-hues", hues = Argument::list(Joint::Comma, hues.into_iter().map(hues::Hue::explained))))
}

/// All that the setter's figures need the font for.
pub(crate) fn figure_texts(rules: &Rules) -> impl Iterator<Item = &str> {
    figures_of(rules).iter().filter_map(|figure| match &figure.form {
        Outline::Text { text, .. } if lettering::arrow_degrees(text).is_none() => Some(text.as_str()),
        Outline::Cage { label, .. } => Some(label.as_str()),
        _ => None,
    })
}
