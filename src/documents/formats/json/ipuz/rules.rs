//! The rules of an ipuz file: its kinds, its zones and its cages.

use crate::Error;
use crate::documents::formats::{Fault, Node, Unread, Warning, clues, excerpt, position, published, variants};
use crate::engine::board::{Cell, Constraint, ConstraintKind, Grid, Rules, Shape};

const KINDS: [&str; 6] = ["diagonalsudoku", "hypersudoku", "jigsawsudoku", "killersudoku", "latinsquare", "wordoku"];

/// The kinds of Sudoku that the file names. Refuses any that is not read.
pub(super) fn kinds(puzzle: &Node) -> Result<Vec<&str>, Error> {
    let addresses = puzzle["kind"].children.iter().chain([&puzzle["kind"]]);
    let mut kinds = Vec::new();
    for (_, kind) in addresses.filter_map(|kind| kind.text.split_once("ipuz.org/")) {
        let kind = kind.split('#').next().unwrap_or(kind).trim_end_matches('/');
        match kind.strip_prefix("sudoku/") {
            Some(known) if KINDS.contains(&known) => kinds.push(known),
            Some("calcudoku") => return Err(Fault::OtherPuzzle { name: "calcudoku".into() }.into()),
            Some(other) => return Err(variants::refuse(other)),
            None if kind == "sudoku" => {}
            None => return Err(Fault::OtherGame { kind: excerpt(kind, 40) }.into()),
        }
    }
    Ok(kinds)
}

/// The givens under their rules. Files count cells from 1 or from 0: where both fit the board, the way that gives one
/// solution is taken, and if that does not tell, 1 with a warning.
pub(super) fn givens(puzzle: &Node, kinds: &[&str], digits: &Grid) -> Result<(Grid, Option<Warning>), Error> {
    let under =
        |first| Ok::<_, Error>(Grid::from_fn(rules(puzzle, kinds, digits.shape(), first)?, |cell| digits.get(cell)));
    if !puzzle["zones"].is_filled() && !puzzle["cages"].is_filled() {
        return Ok((under(1)?, None));
    }
    match (under(1), under(0)) {
        (Ok(one), Ok(zero)) if one != zero && !published::is_settled(&one, None) => {
            Ok(if published::is_settled(&zero, None) { (zero, None) } else { (one, Some(Warning::CountedFromOne)) })
        }
        (one, zero) => Ok((one.or_else(|error| zero.or(Err(error)))?, None)),
    }
}

fn rules(puzzle: &Node, kinds: &[&str], shape: &'static Shape, first: u64) -> Result<Rules, Error> {
    let unread = |key: &str| variants::refuse_kind(Unread::With { feature: key.into() });
    let lacking = [("killersudoku", "cages"), ("jigsawsudoku", "zones")];
    if let Some((kind, _)) = lacking.iter().find(|(kind, key)| kinds.contains(kind) && !puzzle[key].is_filled()) {
        return Err(variants::refuse(kind));
    }
    let has_boxes =
        puzzle["boxes"].text != "false" && !kinds.iter().any(|kind| ["jigsawsudoku", "latinsquare"].contains(kind));
    let boxes = || Rules::with_usual_boxes(shape).map_or_else(|| position::classic(shape.side()), Ok);
    let zones: Option<Vec<_>> = puzzle["zones"].children.iter().map(|zone| cells(zone, shape, first)).collect();
    let rules = clues::groups(shape, has_boxes.then(boxes).transpose()?, zones.ok_or_else(|| unread("zones"))?)?;
    let cage = |cage: &Node| {
        let sum = Some(&cage["value"]).filter(|value| value.is_filled()).map(|value| value.text.parse());
        let is_sum = matches!(cage["operator"].text.as_str(), "" | "+");
        let cells = cells(cage, shape, first).filter(|cells| is_sum || cells.len() == 1)?;
        Constraint::new(shape, ConstraintKind::Cage, cells, Vec::from_iter(sum.transpose().ok()?)).ok()
    };
    let mut more: Vec<_> =
        puzzle["cages"].children.iter().map(cage).collect::<Option<_>>().ok_or_else(|| unread("cages"))?;
    if kinds.contains(&"hypersudoku") && !rules.has(ConstraintKind::ExtraRegion) {
        more.extend(
            Some(clues::windows(&rules))
                .filter(|all| !all.is_empty())
                .ok_or_else(|| variants::refuse("hypersudoku"))?,
        );
    }
    clues::with(&if kinds.contains(&"diagonalsudoku") { rules.and_diagonals() } else { rules }, more)
}

/// Those of `cells`, each `[column, row]`, and those between the two corners of `rect`. `None` if there are none.
fn cells(area: &Node, shape: &Shape, first: u64) -> Option<Vec<Cell>> {
    let index = |node: &Node| node.number()?.checked_sub(first).filter(|&index| index < shape.side() as u64);
    let cell = |pair: &[Node]| Some(shape.cell(index(pair.get(1)?)? as usize, index(&pair[0])? as usize));
    let mut cells: Vec<Cell> = area["cells"].children.iter().map(|pair| cell(&pair.children)).collect::<Option<_>>()?;
    let [one, other] = match &area["rect"].children[..] {
        [] => return Some(cells).filter(|cells| !cells.is_empty()),
        [one, other] => [cell(&one.children)?, cell(&other.children)?],
        flat @ [_, _, _, _] => [cell(flat)?, cell(&flat[2..])?],
        _ => return None,
    };
    let is_between = |cell, axis: fn(&Shape, Cell) -> usize| {
        let [one, other] = [axis(shape, one), axis(shape, other)];
        (one.min(other)..=one.max(other)).contains(&axis(shape, cell))
    };
    cells.extend(shape.cells().filter(|&cell| is_between(cell, Shape::row) && is_between(cell, Shape::column)));
    Some(cells)
}
