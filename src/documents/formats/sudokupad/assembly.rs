//! Puts a puzzle together: its board, givens and boxes, and then the rules that its drawing stands for.

use super::Unplayable;
use super::crop::{self, CELL, Crop, GridPlace};
use super::drawing::Artwork;
use super::metadata::Metadata;
use super::prose::Prose;
use super::reading::{self, RulesRead, obeys};
use crate::Error;
use crate::documents::formats::{Node, Warning, position, published, variants};
use crate::engine::board::presentation::Presentation;
use crate::engine::board::{Constraint, ConstraintKind, Grid, Rules};

/// More regions than this cut no board into boxes.
const MOST_REGIONS: usize = 100;

pub(super) struct Assembled {
    pub(super) givens: Grid,
    pub(super) presentation: Presentation,
    /// Of rules that were not read. The prose is not counted.
    pub(super) signs: Vec<Warning>,
}

pub(super) fn assemble(puzzle: &Node, metadata: &Metadata) -> Result<Assembled, Error> {
    let size = crop::grid_size(&puzzle["cells"])?;
    let regions = puzzle["regions"].children.iter().map(crop::places).filter(|places| !places.is_empty());
    let regions: Vec<Vec<GridPlace>> = regions.take(MOST_REGIONS).collect();
    let signs = if metadata.solution.len() == size[0] * size[1] { &metadata.solution[..] } else { &[] };
    let crop = Crop::find(size, &regions, signs)?;
    let solution = (!signs.is_empty()).then(|| crop.solution(signs)).transpose()?;
    let mut prose = Prose::of(&metadata.rules, crop.shape.side());
    let mut drawing = Artwork::of(puzzle, crop)?;
    let digits = givens(&puzzle["cells"], crop, &mut drawing)?;
    let solution = solution.filter(|all| digits.filled().all(|(cell, digit)| all[cell.index()] == digit.number()));
    let boxes = boxes(crop, &regions, &prose, solution.as_deref(), &mut drawing);
    if solution.is_none() {
        check_is_sudoku(&boxes, &prose, metadata)?;
    }

    let mut presentation = Presentation {
        title: metadata.title.clone(),
        author: metadata.author.clone(),
        text: metadata.rules.clone(),
        ..Presentation::default()
    };
    let read = |prose: &Prose| {
        let RulesRead { diagonals, constraints, is_whole } =
            reading::read(&boxes, &metadata.switches, &drawing, prose, solution.as_deref());
        published::within_limits(&constraints, &presentation)?;
        let rules = boxes.with_diagonals(diagonals).and(constraints);
        Ok::<_, Error>((Grid::from_fn(rules, |cell| digits.get(cell)), is_whole))
    };
    let (mut givens, mut is_whole) = read(&prose)?;
    // A published puzzle has one solution, so the solver can show up a misreading. Labels that nothing calls sums are
    // only taken for sums if they lead to just that one.
    if solution.is_none() && prose.is_plain && *givens.rules() != boxes {
        let is_sound = match prose.is_silent() {
            true => drawing.cages.iter().all(|cage| cage.is_unique) || published::is_settled(&givens, None),
            false => variants::is_solvable(&givens),
        };
        if !is_sound {
            prose.is_plain = false;
            (givens, is_whole) = read(&prose)?;
        }
    }
    presentation.shows_constraints = !drawing.figures.is_empty();
    (presentation.figures, presentation.solution) = (drawing.figures, solution);
    let solution = presentation.solution.as_deref();
    let is_open = is_whole
        && solution.is_some()
        && variants::are_classic(&metadata.rules)
        && !published::is_settled(&givens, solution);
    let signs = [
        (!is_whole || metadata.has_picture).then_some(Warning::Drawing),
        metadata.unknown_key.clone().map(|key| Warning::UnknownKey { key }),
        is_open.then_some(Warning::UnreadRules),
    ];
    Ok(Assembled { givens, presentation, signs: signs.into_iter().flatten().collect() })
}

/// Letters, digits in the padding and the setter's pencil marks are no givens, and go into the drawing.
fn givens(rows: &Node, crop: Crop, drawing: &mut Artwork) -> Result<Grid, Error> {
    let (shape, side) = (crop.shape, crop.shape.side());
    let mut givens = Grid::empty(Rules::without_boxes(shape));
    for (cells, row) in rows.children.iter().zip(0..) {
        for (fields, column) in cells.children.iter().zip(0..) {
            let (place, value) = ([row, column], &fields["value"]);
            let letter = u64::from_str_radix(&value.text, 36).ok().filter(|_| side > 9 && value.text.len() == 1);
            match crop.cell(place).zip(value.number().or(letter)) {
                Some((_, number)) if number == 0 || number > side as u64 => {
                    return Err(Unplayable::OtherDigits { side }.into());
                }
                Some((cell, number)) => givens.set(cell, position::digit(number, shape)?),
                None => drawing.add_text(place, [CELL / 2; 2], 2 * CELL / 3, &value.text),
            }
            for (key, offset) in [("pencilMarks", [CELL / 4; 2]), ("centremarks", [CELL / 2; 2])] {
                drawing.add_text(place, offset, CELL / 4, &fields[key].content());
            }
        }
    }
    Ok(givens)
}

/// Rows, columns and what the regions come to. Regions that are no boxes are drawn.
fn boxes(
    crop: Crop,
    regions: &[Vec<GridPlace>],
    prose: &Prose,
    solution: Option<&[u8]>,
    drawing: &mut Artwork,
) -> Rules {
    let (shape, side) = (crop.shape, crop.shape.side());
    let is_obeyed = |rules: &Rules| solution.is_none_or(|solution| obeys(solution, rules));
    // One region often holds the whole board, or all the padding.
    let (places, areas): (Vec<_>, Vec<_>) = regions
        .iter()
        .filter_map(|places| Some((places, crop.cells(places).filter(|cells| cells.len() < shape.cell_count())?)))
        .unzip();
    let labels: Vec<_> = shape.cells().map(|cell| areas.iter().position(|cells| cells.contains(&cell))).collect();
    let drawn = Rules::with_regions(shape, &labels).ok().filter(is_obeyed);
    // Some setters draw the boxes as lines.
    let usual = || {
        let is_meant = prose.says("normal/standard/classic sudoku !not !irregular") || (solution.is_some() && side > 4);
        let upright =
            (2..side).filter(|_| solution.is_some()).filter_map(|height| Rules::with_boxes(height, side / height).ok());
        let mut choices = Rules::with_usual_boxes(shape).into_iter().chain(upright);
        choices.find(|rules| is_meant && rules.side() == side && is_obeyed(rules))
    };
    let rules = drawn.or_else(|| usual().filter(|_| areas.is_empty() || solution.is_some())).unwrap_or_else(|| {
        let latin = Rules::without_boxes(shape);
        let region = |cells: &Vec<_>| Constraint::new(shape, ConstraintKind::Region, cells.clone(), []).ok();
        let with_regions = latin.and(areas.iter().filter(|cells| cells.len() == side).filter_map(region));
        if solution.is_some() && is_obeyed(&with_regions) { with_regions } else { latin }
    });
    for (places, cells) in places.into_iter().zip(&areas) {
        if !rules.has_boxes() || rules.cells_in(rules.box_of(cells[0])) != cells {
            drawing.add_border(places, 3.0);
        }
    }
    rules
}

/// With no solution to show it, the text must not deny that each row and column holds each digit once.
fn check_is_sudoku(boxes: &Rules, prose: &Prose, metadata: &Metadata) -> Result<(), Unplayable> {
    let side = boxes.side();
    let names_digits = format!("row column 1 {side}, latin square");
    if metadata.frees_lines || prose.says("normal/standard sudoku rule not apply do !but !however !except") {
        Err(Unplayable::Repeats)
    } else if prose.says("schrödinger/schrodinger/schroedinger, 0 digit row column, 0 8 digit normal/place/fill/using")
    {
        Err(Unplayable::OtherDigits { side })
    } else if boxes.has_boxes()
        || metadata.rules.is_empty() && side <= 9
        || prose.says(&names_digits)
        || side == 9 && prose.says("sudoku")
    {
        Ok(())
    } else {
        Err(Unplayable::NoSudoku)
    }
}
