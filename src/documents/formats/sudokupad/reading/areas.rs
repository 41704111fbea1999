//! Cages, diagonals, and cells that are shaded or hold a disc or a square.

use super::super::colour;
use super::super::crop::CELL;
use super::super::drawing::DrawnCage;
use super::super::phrases::Topic;
use super::inventory::{Inventory, Patch, PenLine, distance};
use super::{Judge, families, united};
use crate::engine::board::presentation::Length;
use crate::engine::board::{Cell, ConstraintKind as Kind, Shape};

pub(super) fn read(judge: &mut Judge, inventory: &Inventory) {
    read_diagonals(judge, inventory);
    read_shading(judge, inventory);
}

pub(super) fn read_cages(judge: &mut Judge, cages: &[DrawnCage]) {
    let sum =
        |cage: &DrawnCage| cage.label.parse::<u32>().ok().filter(|_| !cage.is_hidden && !cage.label.starts_with('+'));
    let (mut with_sums, mut others): (Vec<&DrawnCage>, Vec<&DrawnCage>) =
        cages.iter().partition(|cage| sum(cage).is_some());
    let may_repeat = judge.prose.mentions(Topic::RepeatingCages);
    let guess = judge.guess(Kind::Cage, with_sums.iter().map(|cage| (cage.cells.clone(), Vec::from_iter(sum(cage)))));
    let are_killer = !with_sums.is_empty()
        && match judge.prose.is_silent() {
            // With no text to give them another meaning, the labels are sums.
            true => judge.accept(guess),
            false => !may_repeat && judge.choose(&[], None, [guess.usual_if(true)]),
        };
    if !are_killer {
        others.append(&mut with_sums);
    }
    judge.has_gaps |= others.iter().any(|cage| !cage.is_hidden && !cage.label.is_empty());

    // A hidden cage only serves SudokuPad's checker, and most restate a house.
    let is_house = |cage: &DrawnCage| judge.boxes.houses().any(|house| judge.boxes.cells_in(house) == cage.cells);
    others.retain(|cage| !cage.is_hidden || (cage.is_unique && !is_house(cage)));
    for (is_unique, family) in families(others, |cage| cage.is_unique) {
        let members: Vec<Vec<Cell>> = family.iter().map(|cage| cage.cells.clone()).collect();
        let guess = judge.guess_alike(Kind::Cage, &members, &[]).about(Topic::DistinctCages);
        // Some editors call every cage unique, whatever its rule.
        let is_kept = !may_repeat && if is_unique { judge.accept(guess) } else { judge.choose(&[], None, [guess]) };
        judge.has_gaps |= !is_kept;
    }
}

/// From the top left corner, and from the top right one.
pub(super) fn diagonals(shape: &Shape) -> [Vec<Cell>; 2] {
    [(0, 1), (shape.side() - 1, -1)].map(|(column, across)| shape.ray(shape.cell(0, column), 1, across).collect())
}

fn read_diagonals(judge: &mut Judge, inventory: &Inventory) {
    let end = inventory.shape.side() as Length * CELL;
    let (mut figures, mut members) = (Vec::new(), Vec::new());
    for (cells, corners) in diagonals(inventory.shape).into_iter().zip([[[0, 0], [end, end]], [[end, 0], [0, end]]]) {
        let is_along = |stroke: &&PenLine| {
            let is_on_it = |&[across, down]: &[Length; 2]| ((across - corners[0][0]).abs() - down).abs() < CELL / 10;
            let reaches = |&corner| stroke.points.iter().any(|&spot| distance(spot, corner) <= CELL / 2);
            !judge.is_read[stroke.figure] && stroke.points.iter().all(is_on_it) && corners.iter().all(reaches)
        };
        let lines: Vec<usize> = inventory.strokes.iter().filter(is_along).map(|stroke| stroke.figure).collect();
        members.extend((!lines.is_empty()).then_some(cells));
        figures.extend(lines);
    }
    let is_drawn = !members.is_empty();
    if !is_drawn && (judge.solution.is_some() || judge.prose.says("diagonals both/main/two")) {
        members = diagonals(inventory.shape).into();
    }
    let guess = judge.guess_alike(Kind::ExtraRegion, &members, &[]).about(Topic::Diagonals);
    judge.choose(&figures, None, [guess.usual_if(is_drawn)]);
}

fn read_shading(judge: &mut Judge, inventory: &Inventory) {
    let shape = inventory.shape;
    let is_shading = |patch: &&Patch| {
        let is_over_cells = patch.size[0] > CELL || patch.size[1] > CELL || inventory.cells_at(patch.center).len() == 1;
        !judge.is_read[patch.figure] && !colour::is_white(patch.fill) && patch.size[0] >= 400 && is_over_cells
    };
    let looks = |patch: &&Patch| (patch.fill, patch.is_round, patch.size[0] >= 950);
    for ((ink, is_round, fills_cells), family) in families(inventory.patches.iter().filter(is_shading), looks) {
        let figures: Vec<usize> = family.iter().map(|patch| patch.figure).collect();
        let all = united(family.iter().map(|patch| inventory.cells_under(patch)), |_, _| true).concat();
        let singles: Vec<Vec<Cell>> = all.iter().map(|&cell| vec![cell]).collect();
        let is_sign = !fills_cells && colour::is_called(ink, "grey");
        let mut guesses = vec![
            judge.guess_alike(Kind::Odd, &singles, &[]).usual_if(is_sign && is_round),
            judge.guess_alike(Kind::Even, &singles, &[]).usual_if(is_sign && !is_round),
        ];
        let others = [Kind::Maximum, Kind::Minimum, Kind::ColumnIndexer, Kind::RowIndexer];
        guesses.extend(others.map(|kind| judge.guess_alike(kind, &singles, &[])));
        let areas = match all.len() == shape.side() {
            true => vec![all.clone()],
            false => united(singles, |one, other| shape.neighbours(one).any(|next| next == other)),
        };
        if areas.iter().all(|area| area.len() == shape.side()) {
            guesses.push(judge.guess_alike(Kind::ExtraRegion, &areas, &[]).usual_if(fills_cells));
        }
        if let [first, copies @ ..] = &areas[..]
            && copies.iter().all(|copy| is_shifted(shape, first, copy))
        {
            let twins: Vec<Vec<Cell>> = copies.iter().map(|copy| [&first[..], copy].concat()).collect();
            guesses.push(judge.guess_alike(Kind::Clone, &twins, &[]));
        }
        judge.choose(&figures, Some(ink), guesses);
    }
}

/// Whether two areas, both in reading order, have the same form.
fn is_shifted(shape: &Shape, one: &[Cell], other: &[Cell]) -> bool {
    let shift =
        |at: usize| [Shape::row, Shape::column].map(|axis| axis(shape, other[at]).wrapping_sub(axis(shape, one[at])));
    one.len() == other.len() && (0..one.len()).all(|at| shift(at) == shift(0))
}
