//! The clues that take up little room: dots, X and V, odd and even cells, and a sandwich's sums.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Mix, Style, clue, number_at, scaled};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Grid, HouseKind};
use crate::engine::setter::{Random, Symmetry};

/// The most dots, Xs and Vs together on a 9×9, and the most odd and even cells.
const EDGE_CLUES: usize = 28;
const PARITY_CELLS: usize = 20;

/// They keep clear of the `lines`, and are fewer the more else is drawn.
pub(super) fn draw(
    solution: &Grid,
    mix: Mix,
    lines: &[Constraint],
    symmetry: Symmetry,
    random: &mut Random,
) -> Vec<Constraint> {
    let drawn_styles = mix.styles().filter(|&style| !style.binds_the_board() && style != Style::Sandwich).count();
    let share = |count| scaled(count, solution.shape()).div_ceil(drawn_styles);
    let mut taken: Vec<&[Cell]> = lines.iter().map(Constraint::cells).collect();
    let mut spots = Vec::new();
    if mix.contains(Style::OddEven) {
        spots = parities(solution, &taken, share(PARITY_CELLS), symmetry, random);
    }
    let xv = mix.contains(Style::Xv).then(|| on_edges(solution, Style::Xv, &taken, share(EDGE_CLUES), random));
    taken.extend(xv.iter().flatten().map(Constraint::cells));
    if mix.contains(Style::Kropki) {
        spots.extend(on_edges(solution, Style::Kropki, &taken, share(EDGE_CLUES), random));
    }
    spots.extend(xv.into_iter().flatten());
    if mix.contains(Style::Sandwich) {
        spots.extend(sandwiches(solution));
    }
    spots
}

/// In a symmetric pattern, which is that of the givens if they have one.
fn parities(
    solution: &Grid,
    taken: &[&[Cell]],
    count: usize,
    symmetry: Symmetry,
    random: &mut Random,
) -> Vec<Constraint> {
    let symmetry = if symmetry == Symmetry::None { Symmetry::Rotate } else { symmetry };
    let mut orbits = symmetry.orbits(solution.shape());
    orbits.retain(|orbit| !orbit.iter().any(|cell| taken.iter().any(|line| line.contains(cell))));
    orbits.shuffle(random);
    let cells = orbits.iter().take(count.div_ceil(symmetry.order())).flat_map(|orbit| orbit.iter());
    cells.map(|&cell| parity(solution, cell)).collect()
}

pub(super) fn parity(solution: &Grid, cell: Cell) -> Constraint {
    let kind = if number_at(solution, cell) % 2 == 1 { ConstraintKind::Odd } else { ConstraintKind::Even };
    clue(solution.shape(), kind, &[cell], &[])
}

/// Clues that share a cell work together, so those that have such a neighbour are the likelier to be drawn.
fn on_edges(solution: &Grid, style: Style, taken: &[&[Cell]], count: usize, random: &mut Random) -> Vec<Constraint> {
    let shape = solution.shape();
    let edges = shape
        .cells()
        .flat_map(|one| shape.neighbours(one).filter(move |&other| one < other).map(move |other| [one, other]));
    let is_free = |edge: &[Cell; 2]| !taken.iter().any(|line| edge.iter().all(|cell| line.contains(cell)));
    let mut clues: Vec<Constraint> = edges.filter(is_free).filter_map(|edge| on_edge(solution, style, edge)).collect();
    let mut uses = vec![0_u32; shape.cell_count()];
    clues.iter().flat_map(Constraint::cells).for_each(|cell| uses[cell.index()] += 1);
    clues.shuffle(random);
    clues.sort_by_cached_key(|clue| {
        let is_alone = clue.cells().iter().all(|cell| uses[cell.index()] == 1);
        // White dots are twice as common as black ones, and tell less.
        random.random_range(0..4_u32) + u32::from(is_alone) * 2 + u32::from(clue.kind() == ConstraintKind::Difference)
    });
    clues.truncate(count);
    clues
}

pub(super) fn on_edge(solution: &Grid, style: Style, edge: [Cell; 2]) -> Option<Constraint> {
    let [one, other] = edge.map(|cell| number_at(solution, cell));
    let (kind, number) = match style {
        Style::Xv if matches!(one + other, 5 | 10) => (ConstraintKind::Xv, one + other),
        Style::Kropki if one.max(other) == 2 * one.min(other) => (ConstraintKind::Ratio, 2),
        Style::Kropki if one.abs_diff(other) == 1 => (ConstraintKind::Difference, 1),
        _ => return None,
    };
    Some(clue(solution.shape(), kind, &edge, &[number]))
}

/// A sum above each column, and to the left of each row.
pub(super) fn sandwiches(solution: &Grid) -> impl Iterator<Item = Constraint> {
    let rules = solution.rules();
    let lanes = rules.houses().filter(|&house| matches!(rules.locate(house).0, HouseKind::Row | HouseKind::Column));
    lanes.map(move |lane| {
        let is_inner = |digit: &u32| (2..rules.side() as u32).contains(digit);
        let digits = rules.cells_in(lane).iter().map(|&cell| number_at(solution, cell));
        let sum = digits.skip_while(is_inner).skip(1).take_while(is_inner).sum();
        clue(rules, ConstraintKind::Sandwich, rules.cells_in(lane), &[sum])
    })
}
