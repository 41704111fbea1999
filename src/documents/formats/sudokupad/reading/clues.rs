//! Dots and letters on edges, quadruples on corners, and numbers outside the board.

use super::super::colour;
use super::super::crop::{CELL, cell_at};
use super::inventory::{Inscription, Inventory, Patch, PenLine, distance, place_of};
use super::{Judge, families};
use crate::engine::board::presentation::{Length, Spot};
use crate::engine::board::{Cell, ConstraintKind as Kind};

pub(super) fn read(judge: &mut Judge, inventory: &Inventory) {
    read_letters(judge, inventory);
    read_dots(judge, inventory);
    read_quadruples(judge, inventory);
    let taken = read_little_killers(judge, inventory);
    read_lanes(judge, inventory, &taken);
}

fn labels_near<'a>(inventory: &'a Inventory, spot: Spot, reach: Length) -> impl Iterator<Item = &'a Inscription<'a>> {
    inventory.labels.iter().filter(move |label| distance(label.center, spot) <= reach)
}

fn read_letters(judge: &mut Judge, inventory: &Inventory) {
    let (mut figures, mut clues) = (Vec::new(), Vec::new());
    for label in &inventory.labels {
        let sum = [("x", 10), ("v", 5)].into_iter().find(|(letter, _)| label.text.eq_ignore_ascii_case(letter));
        if let (Some((_, sum)), cells @ [_, _]) = (sum, &inventory.cells_at(label.center)[..]) {
            figures.push(label.figure);
            clues.push((cells.to_vec(), vec![sum]));
        }
    }
    judge.choose(&figures, None, [judge.guess(Kind::Xv, clues).usual_if(true)]);
}

fn read_dots(judge: &mut Judge, inventory: &Inventory) {
    let is_dot = |patch: &&Patch| {
        patch.is_round
            && patch.size.iter().all(|side| (120..=550).contains(side))
            && inventory.cells_at(patch.center).len() == 2
    };
    let label = |dot: &Patch| labels_near(inventory, dot.center, CELL / 8).next();
    // A dot with a letter is no dot of Kropki's, and one with a number has that difference or ratio.
    let dots =
        inventory.patches.iter().filter(is_dot).filter(|dot| label(dot).is_none_or(|label| number(label).is_some()));
    for ((ink, is_numbered), family) in families(dots, |dot| (dot.fill, label(dot).is_some())) {
        let figures = family.iter().flat_map(|dot| [Some(dot.figure), label(dot).map(|label| label.figure)]).flatten();
        let guess = |kind, default, name| {
            let clue =
                |dot: &&Patch| (inventory.cells_at(dot.center), vec![label(dot).and_then(number).unwrap_or(default)]);
            judge.guess(kind, family.iter().map(clue)).usual_if(colour::is_called(ink, name))
        };
        let guesses = [guess(Kind::Difference, 1, "white"), guess(Kind::Ratio, 2, "black")];
        if !is_numbered || judge.solution.is_some() {
            judge.choose(&figures.collect::<Vec<_>>(), Some(ink), guesses);
        }
    }
}

fn read_quadruples(judge: &mut Judge, inventory: &Inventory) {
    let (mut figures, mut clues) = (Vec::new(), Vec::new());
    for circle in inventory.patches.iter().filter(|patch| patch.is_round && (400..=950).contains(&patch.size[0])) {
        // The digits may be one text, or a text for each line or digit.
        let labels: Vec<&Inscription> = labels_near(inventory, circle.center, CELL / 4).collect();
        let signs =
            labels.iter().flat_map(|label| label.text.chars()).filter(|&sign| !sign.is_whitespace() && sign != ',');
        let digits: Option<Vec<u32>> = signs.map(|sign| sign.to_digit(10)).collect();
        let cells = inventory.cells_at(circle.center);
        if let Some(digits) = digits.filter(|digits| cells.len() == 4 && !digits.is_empty()) {
            let inside = inventory.patches.iter().filter(|patch| distance(patch.center, circle.center) <= CELL / 4);
            figures.extend(inside.map(|patch| patch.figure).chain(labels.iter().map(|label| label.figure)));
            clues.push((cells, digits));
        }
    }
    judge.choose(&figures, None, [judge.guess(Kind::Quadruple, clues).usual_if(true)]);
}

/// Gives the labels that have an arrow, whether or not they were read.
fn read_little_killers(judge: &mut Judge, inventory: &Inventory) -> Vec<usize> {
    let (mut figures, mut clues) = (Vec::new(), Vec::new());
    for arrow in inventory.strokes.iter().filter(|stroke| stroke.is_arrow) {
        let Some(cells) = diagonal_of(inventory, arrow) else { continue };
        let tail = arrow.points[0];
        let near = labels_near(inventory, tail, 3 * CELL / 4).filter(|label| is_outside(inventory, label.center));
        let squared =
            |label: &&Inscription| (0..2).map(|axis| (label.center[axis] - tail[axis]).pow(2)).sum::<Length>();
        if let Some((label, sum)) = near.min_by_key(squared).and_then(|label| Some((label, number(label)?))) {
            figures.extend([arrow.figure, label.figure]);
            clues.push((cells, vec![sum]));
        }
    }
    judge.choose(&figures, None, [judge.guess(Kind::LittleKiller, clues).usual_if(true)]);
    figures
}

/// The cells that a slanting arrow outside the board points along.
fn diagonal_of(inventory: &Inventory, arrow: &PenLine) -> Option<Vec<Cell>> {
    let (tail, tip) = (arrow.points[0], arrow.points[1]);
    let [across, down] = [tip[0] - tail[0], tip[1] - tail[1]];
    let is_slanting = 2 * across.abs().min(down.abs()) > across.abs().max(down.abs());
    // It points at the corner where the diagonal starts.
    let corner = tip.map(|at| (at + CELL / 2).div_euclid(CELL) * CELL);
    let inside = |steps: i32| {
        cell_at(
            inventory.shape,
            place_of([corner[0] + across.signum() * steps * CELL / 2, corner[1] + down.signum() * steps * CELL / 2]),
        )
    };
    let first = inside(1).or(inside(3)).filter(|_| is_slanting && is_outside(inventory, tail))?;
    Some(inventory.shape.ray(first, down.signum() as isize, across.signum() as isize).collect())
}

/// Numbers beside a row or a column.
fn read_lanes(judge: &mut Judge, inventory: &Inventory, taken: &[usize]) {
    let (mut figures, mut clues) = (Vec::new(), Vec::new());
    for label in
        inventory.labels.iter().filter(|label| !taken.contains(&label.figure) && is_outside(inventory, label.center))
    {
        let [row, column] = place_of(label.center);
        let lane = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().find_map(|(down, across)| {
            let first = cell_at(inventory.shape, [row + down, column + across])?;
            Some(inventory.shape.ray(first, down as isize, across as isize).collect::<Vec<_>>())
        });
        if let Some((lane, number)) = lane.zip(number(label)) {
            figures.push(label.figure);
            clues.push((lane, vec![number]));
        }
    }
    let guesses = [Kind::Sandwich, Kind::XSum, Kind::Skyscraper].map(|kind| judge.guess(kind, clues.clone()));
    // No one of them is the custom, so any may be tried on the solution.
    let has_solution = judge.solution.is_some();
    judge.choose(&figures, None, guesses.map(|guess| guess.usual_if(has_solution && clues.len() > 3)));
}

fn is_outside(inventory: &Inventory, spot: Spot) -> bool {
    cell_at(inventory.shape, place_of(spot)).is_none()
}

fn number(label: &Inscription) -> Option<u32> {
    label.text.parse().ok().filter(|_| !label.text.starts_with('+'))
}
