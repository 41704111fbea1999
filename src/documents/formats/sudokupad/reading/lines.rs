//! Arrows, thermometers, lines between circles, and coloured lines.

use super::super::colour;
use super::super::phrases::Topic;
use super::inventory::{Inventory, Patch, PenLine};
use super::{Judge, Proposal, families, united};
use crate::engine::board::presentation::Ink;
use crate::engine::board::{Cell, ConstraintKind as Kind};

/// The rules of bare lines that need their cells in order, each with the colour that it has by custom.
const ORDERED_LINES: [(Kind, &str); 5] = [
    (Kind::Palindrome, "grey"),
    (Kind::RegionSum, "blue"),
    (Kind::Entropic, "peach"),
    (Kind::Modular, "teal"),
    (Kind::Zipper, "lavender"),
];

/// More paths than this are a picture.
const MOST_PATHS: usize = 400;

/// A stroke's cells, or those of one of its branches.
#[derive(Clone)]
struct Trail {
    figure: usize,
    cells: Vec<Cell>,
}

pub(super) fn read(judge: &mut Judge, inventory: &Inventory) {
    let paths_of = |stroke: &PenLine| {
        let figure = stroke.figure;
        inventory.paths(stroke).into_iter().map(move |cells| Trail { figure, cells })
    };
    if inventory.strokes.iter().flat_map(paths_of).count() > MOST_PATHS {
        return;
    }
    let (arrows, lines): (Vec<_>, Vec<_>) = inventory.strokes.iter().partition(|stroke| stroke.is_arrow);
    for (_, family) in families(arrows, |arrow| arrow.ink) {
        read_arrows(judge, inventory, family.into_iter().flat_map(paths_of).collect());
    }
    let lines = lines.into_iter().filter(|line| !judge.is_read[line.figure] && !colour::is_white(line.ink));
    // Widths that the eye cannot tell apart are one.
    for ((ink, _), family) in families(lines, |line| (line.ink, line.width > 70)) {
        let mut paths: Vec<Trail> = family.into_iter().flat_map(paths_of).collect();
        read_thermos(judge, inventory, ink, &mut paths);
        read_between_circles(judge, inventory, ink, &mut paths);
        read_bare_lines(judge, ink, &paths);
    }
}

fn read_arrows(judge: &mut Judge, inventory: &Inventory, paths: Vec<Trail>) {
    let is_bulb = |patch: &&Patch| patch.is_round && patch.size[0].min(patch.size[1]) >= 500;
    let bulbs: Vec<(usize, Vec<Cell>)> =
        inventory.patches.iter().filter(is_bulb).map(|patch| (patch.figure, inventory.cells_under(patch))).collect();
    let bulbs_at = |cell: Cell| bulbs.iter().filter(move |(_, cells)| cells.len() <= 3 && cells.contains(&cell));
    let arrows = grown(paths, false, |cell| bulbs_at(cell).next().is_some()).0;
    let mut figures: Vec<usize> = arrows.iter().map(|arrow| arrow.figure).collect();
    let mut clues = Vec::new();
    for Trail { cells, .. } in &arrows {
        figures.extend(bulbs_at(cells[0]).map(|bulb| bulb.0));
        let bulb = bulbs_at(cells[0]).map(|bulb| &bulb.1[..]).max_by_key(|bulb| bulb.len()).unwrap_or_default();
        let shaft = cells.iter().skip_while(|cell| bulb.contains(cell));
        clues.push((bulb.iter().chain(shaft).copied().collect(), vec![bulb.len() as u32]));
    }
    judge.choose(&figures, None, [judge.guess(Kind::Arrow, clues).usual_if(true)]);
}

/// Takes the thermometers out of `paths`.
fn read_thermos(judge: &mut Judge, inventory: &Inventory, ink: Ink, paths: &mut Vec<Trail>) {
    let bulbs: Vec<_> =
        inventory.in_cells().filter(|(_, patch)| patch.is_round && colour::are_alike(patch.fill, ink)).collect();
    let (thermos, rest) = grown(paths.clone(), true, |cell| bulbs.iter().any(|bulb| bulb.0 == cell));
    let used = bulbs.iter().filter(|bulb| thermos.iter().any(|thermo| thermo.cells[0] == bulb.0));
    let (figures, members) = figures_and_cells(&thermos, used.map(|bulb| bulb.1.figure));
    let is_slow = judge.prose.mentions(Topic::Rule(Kind::SlowThermo));
    // Every strict thermometer would pass for a slow one, but not the other way round.
    let guesses = [Kind::Thermo, Kind::SlowThermo]
        .map(|kind| judge.guess_alike(kind, &members, &[]).usual_if(kind == Kind::Thermo && !is_slow));
    // Only where there are both kinds does the colour tell anything.
    if judge.choose(&figures, Some(ink).filter(|_| is_slow), guesses) {
        *paths = rest;
    }
}

/// Takes the lines with a circle or a diamond at each end out of `paths`.
fn read_between_circles(judge: &mut Judge, inventory: &Inventory, ink: Ink, paths: &mut Vec<Trail>) {
    let circles: Vec<_> = inventory.in_cells().filter(|(_, patch)| patch.is_round || patch.size[0] < 900).collect();
    let is_circled = |cell: &Cell| circles.iter().any(|circle| circle.0 == *cell);
    let is_closed = |path: &Trail| ends(&path.cells).iter().all(is_circled);
    let (closed, rest): (Vec<Trail>, Vec<Trail>) = joined(paths, is_circled).into_iter().partition(is_closed);
    let mut members = Vec::new();
    for Trail { cells, .. } in &closed {
        let stops: Vec<usize> = (0..cells.len()).filter(|&at| is_circled(&cells[at])).collect();
        members.extend(stops.windows(2).map(|stop| cells[stop[0]..=stop[1]].to_vec()));
    }
    let is_on = |cell: &Cell| members.iter().any(|cells| cells.contains(cell));
    let mut figures: Vec<usize> =
        circles.iter().filter(|circle| is_on(&circle.0)).map(|circle| circle.1.figure).collect();
    figures.extend(paths.iter().filter(|path| path.cells.iter().all(is_on)).map(|path| path.figure));
    let guesses = [
        judge.guess_alike(Kind::Between, &members, &[]).usual_if(true),
        judge.guess_alike(Kind::DoubleArrow, &members, &[]),
        judge.guess_alike(Kind::Lockout, &members, &[inventory.shape.side() as u32 / 2]),
    ];
    if judge.choose(&figures, Some(ink), guesses) {
        *paths = rest;
    }
}

fn read_bare_lines(judge: &mut Judge, ink: Ink, paths: &[Trail]) {
    let (figures, as_drawn) = figures_and_cells(paths, []);
    let end_to_end = figures_and_cells(&joined(paths, |_| false), []).1;
    let touching = united(as_drawn.clone(), |one, other| one == other);
    // A line that branches has no order. Its cells make the same sums if it enters no box twice.
    let mut by_box = touching.clone();
    by_box.iter_mut().for_each(|cells| cells.sort_by_key(|&cell| judge.boxes.box_of(cell)));
    let is_fork = |tip: Cell| end_to_end.iter().filter(|cells| cells.contains(&tip)).count() > 1;
    let has_branches = end_to_end.iter().flat_map(|cells| ends(cells)).any(is_fork);
    let usual_gap = judge.boxes.side().div_ceil(2) as u32;
    let whispers = (2..judge.boxes.side() as u32).rev().map(|gap| {
        let guess = judge.guess_alike(Kind::Whispers, &as_drawn, &[gap]).about(Topic::Whispers(gap));
        guess.usual_if(gap == usual_gap && colour::is_called(ink, "green"))
    });
    let mut guesses: Vec<Proposal> = whispers.collect();
    // Pieces that touch may be one line or several. Without a solution to tell, the two guesses cancel out.
    for (kind, name) in [(Kind::Renban, "purple"), (Kind::Nabner, "yellow")].into_iter().chain(ORDERED_LINES) {
        let mut ways = vec![&end_to_end, &as_drawn];
        if matches!(kind, Kind::Renban | Kind::Nabner) {
            ways.insert(0, &touching);
        }
        ways.dedup_by_key(|members| members.len());
        ways.extend((kind == Kind::RegionSum && has_branches).then_some(&by_box));
        let is_usual = colour::is_called(ink, name);
        guesses.extend(ways.into_iter().map(|members| judge.guess_alike(kind, members, &[]).usual_if(is_usual)));
    }
    judge.choose(&figures, Some(ink), guesses);
}

fn figures_and_cells(paths: &[Trail], more: impl IntoIterator<Item = usize>) -> (Vec<usize>, Vec<Vec<Cell>>) {
    (paths.iter().map(|path| path.figure).chain(more).collect(), paths.iter().map(|path| path.cells.clone()).collect())
}

fn ends(cells: &[Cell]) -> [Cell; 2] {
    [cells[0], cells[cells.len() - 1]]
}

/// The paths that start at a root or branch off one that does, each from its root on; and the others.
///
/// With `may_turn`, a path may have been drawn towards its root, or through it.
fn grown(mut paths: Vec<Trail>, may_turn: bool, is_root: impl Fn(Cell) -> bool) -> (Vec<Trail>, Vec<Trail>) {
    let mut rooted: Vec<Trail> = Vec::new();
    paths.retain(|Trail { figure, cells }| {
        let turns = (0..cells.len()).rev().filter(|_| may_turn);
        let Some(root) = [0].into_iter().chain(turns).find(|&at| is_root(cells[at])) else { return true };
        let halves = [cells[root..].to_vec(), cells[..=root].iter().rev().copied().collect()];
        rooted.extend(halves.into_iter().filter(|half| half.len() > 1).map(|cells| Trail { figure: *figure, cells }));
        false
    });
    let mut next = 0;
    while let Some(trunk) = rooted.get(next).map(|trunk| trunk.cells.clone()) {
        paths.retain(|path| {
            let turned = may_turn.then(|| path.cells.iter().rev().copied().collect());
            let branch = [path.cells.clone()].into_iter().chain(turned).find_map(|cells: Vec<Cell>| {
                Some([&trunk[..trunk.iter().position(|&cell| cell == cells[0])?], &cells].concat())
            });
            branch.map(|cells| rooted.push(Trail { figure: path.figure, cells })).is_none()
        });
        next += 1;
    }
    (rooted, paths)
}

/// Joins two paths wherever they alone end in a cell that is no stop.
fn joined(paths: &[Trail], is_stop: impl Fn(&Cell) -> bool) -> Vec<Trail> {
    let is_joint =
        |cell: &Cell| !is_stop(cell) && paths.iter().filter(|path| ends(&path.cells).contains(cell)).count() == 2;
    let mut whole: Vec<Trail> = Vec::new();
    for mut path in paths.iter().cloned() {
        // Once for each end. The second turn restores the direction.
        for _ in 0..2 {
            path.cells.reverse();
            let tip = ends(&path.cells)[1];
            if let Some(at) =
                whole.iter().position(|other| ends(&other.cells).contains(&tip)).filter(|_| is_joint(&tip))
            {
                let mut other = whole.remove(at).cells;
                if other[0] != tip {
                    other.reverse();
                }
                path.cells.extend(&other[1..]);
            }
        }
        whole.push(path);
    }
    whole
}
