//! The shapes that a board takes in a tree: a string, rows, a flat list, or cells that name their places.

use super::search::Search;
use crate::Error;
use crate::documents::formats::symbols::{self, EMPTY, side_for};
use crate::documents::formats::{Board, Claim, Entry, Fault, Form, Item, Kind, Node, placed, position, text, variants};
use crate::engine::board::{HouseKind, SIDES};

const VALUE_KEYS: [&str; 8] = ["value", "val", "v", "digit", "number", "num", "data-value", "data-digit"];
const ROW_KEYS: [&str; 4] = ["row", "r", "y", "data-row"];
const COLUMN_KEYS: [&str; 6] = ["col", "column", "c", "x", "data-col", "data-column"];

/// A damaged row of the largest board.
const LONGEST_ROW: usize = 27;

#[derive(Clone, Copy)]
struct Square {
    symbol: u8,
    /// As far as the cell itself says.
    is_given: Option<bool>,
}

impl Square {
    const BLANK: Self = Self { symbol: EMPTY, is_given: None };
}

/// `None` unless the node is a board, or so near to one that it must be a damaged one.
pub(super) fn board(node: &Node, search: &Search) -> Option<Board> {
    // A text of several lines may have borders, and is left to the reader of plain text.
    if node.children.len() < 3 && (node.text.len() < 16 || node.text.contains('\n')) {
        return None;
    }
    let (item, mut symbols) = entry(node, search);
    if symbols.is_empty() && node.form == Form::List {
        // Some cell is unreadable, and the others tell whether this was a board.
        let is_rows = node.children.len() <= LONGEST_ROW;
        let cells =
            node.children.iter().flat_map(|row| if is_rows { &row.children } else { std::slice::from_ref(row) });
        symbols = cells
            .map(|cell| symbols::of_field(&cell.text).filter(|_| cell.form == Form::Text).unwrap_or(b'!'))
            .collect();
    }
    let fitting = |side| symbols.iter().filter(|&&symbol| side_for(symbol) <= side).count();
    let is_near = |side: usize| symbols.len().abs_diff(side * side) <= side && fitting(side) * 10 >= symbols.len() * 9;
    let is_board = match &item {
        // Empty elements and objects are everywhere.
        Ok(entry) if node.children.iter().any(|child| matches!(child.form, Form::Element | Form::Object)) => {
            entry.puzzle().givens().filled_count() > 0
        }
        // Sixteen 4×4 lines are a list sooner than the rows of a 16×16.
        Ok(_) => {
            symbols.len() != 256 || node.children.len() != 16 || search.options.size == Some(16) || fitting(4) < 256
        }
        Err(_) if node.form == Form::Element => return as_range(node, search),
        Err(_) => {
            (node.form == Form::List && [9, 16, 25].into_iter().any(is_near)) || variants::is_region_map(&symbols)
        }
    };
    is_board.then(|| Board::new(placed(item, node.line), &symbols))
}

/// A table with labels or margins around its board is read as a spreadsheet's range is.
fn as_range(table: &Node, search: &Search) -> Option<Board> {
    let rows = Some(table).filter(|table| table.is("table")).map(parts)?;
    let is_flat = rows.iter().flat_map(|row| &row.children).all(|cell| cell.get("table").is_none());
    // A merged cell would shift those after it. A title may be one.
    let is_merged = |cell: &Node| cell.get("colspan").or(cell.get("rowspan")).is_some();
    let is_flat = is_flat && !rows.iter().any(|row| parts(row).len() > 1 && row.children.iter().any(is_merged));
    let fields =
        |row: &&Node| parts(row).iter().map(|cell| cell.content().trim().to_owned()).collect::<Vec<_>>().join("\t");
    let range = is_flat.then(|| rows.iter().map(fields).collect::<Vec<_>>().join("\n"))?;
    let [board] = search.in_text(&range, table.line).try_into().ok()?;
    Some(board).filter(|board: &Board| board.item.as_ref().is_ok_and(|entry| entry.kind == Kind::Range))
}

/// The node as a board, with its symbols as far as they could be gathered.
pub(super) fn entry(node: &Node, search: &Search) -> (Item, Vec<u8>) {
    let mut squares = Vec::new();
    let gathered = gather(node, &mut squares);
    let symbols_of = |squares: &[Square]| squares.iter().map(|square| square.symbol).collect::<Vec<u8>>();
    let item = gathered.and_then(|kind| {
        let (count, side) = (squares.len(), squares.len().isqrt());
        let rules = match search.boxes.clone().filter(|boxes| boxes.cell_count() == count) {
            Some(stated) => stated,
            None if kind.is_some() || (side * side == count && SIDES.contains(&side)) => position::classic(side)?,
            None => return Err(Fault::Cells { count, wanted: 81 }.into()),
        };
        let read = |kind| {
            let cells = (0..side).flat_map(|number| rules.cells_in(rules.house(kind, number)));
            let mut ordered = squares.clone();
            cells.zip(&squares).for_each(|(cell, &square)| ordered[cell.index()] = square);
            let puzzle = symbols::puzzle(&symbols_of(&ordered), &rules, search.options.alphabet)
                .map_err(|misfit| misfit.cause)?;
            Ok(with_givens(Entry::new(puzzle, search.kind), &ordered))
        };
        // A name such as "box" may only be about the looks, which a clash gives away.
        let named = kind.filter(|&kind| kind != HouseKind::Row).map(read);
        named
            .filter(|item| item.as_ref().is_ok_and(|entry| !variants::has_clash(entry.puzzle().givens())))
            .unwrap_or_else(|| read(HouseKind::Row))
    });
    (item, symbols_of(&squares))
}

/// If some cells say that they are given, the others are the player's. Likewise the other way round.
fn with_givens(entry: Entry, squares: &[Square]) -> Entry {
    let filled = || entry.puzzle().givens().filled().map(|(cell, _)| squares[cell.index()].is_given);
    let given = if filled().any(|is_given| is_given == Some(true)) { Some(true) } else { None };
    if filled().all(|is_given| is_given == given) || filled().all(|is_given| is_given == Some(false)) {
        return entry;
    }
    entry.changed(|position| {
        position.shape().cells().for_each(|cell| position[cell].given &= squares[cell.index()].is_given == given)
    })
}

/// Gathers the cells as they come. If they come in N lists of N, it tells which kind of house those are said to be.
fn gather(node: &Node, squares: &mut Vec<Square>) -> Result<Option<HouseKind>, Error> {
    let units = parts(node);
    let is_cell = |unit: &&Node| match unit.form {
        Form::Element => units.len() == 16 && parts(unit).len() <= 1 && unit.content().trim().len() < 4,
        form => node.form == Form::List && form != Form::List && unit.text.len() < 4,
    };
    if let Some(placed) = by_places(&units) {
        *squares = placed;
    } else if units.is_empty() {
        *squares = of_text(&node.text)?;
    } else if units.len() > LONGEST_ROW || units.iter().all(is_cell) {
        *squares = units.iter().map(|unit| square(unit)).collect::<Result<_, _>>()?;
    } else {
        let rows: Vec<Vec<Square>> = units.iter().map(|unit| row(unit)).collect::<Result<_, _>>()?;
        *squares = rows.concat();
        side_of_rows(&rows.iter().map(Vec::len).collect::<Vec<_>>())?;
        let names = format!("{} {} {}", node.key, units[0].key, units[0]["class"].text).to_ascii_lowercase();
        // The cells of an outer table hold the boxes.
        let kinds = [
            ("row", HouseKind::Row),
            ("box", HouseKind::Box),
            ("block", HouseKind::Box),
            (" td", HouseKind::Box),
            ("column", HouseKind::Column),
        ];
        return Ok(Some(kinds.iter().find(|(word, _)| names.contains(word)).map_or(HouseKind::Row, |&(_, kind)| kind)));
    }
    Ok(None)
}

/// The rows of a board or the cells of a row. A table of three by three, as for a box, has nine.
fn parts(node: &Node) -> Vec<&Node> {
    fn own(node: &Node) -> Vec<&Node> {
        let is_heading =
            |part: &Node| part.is("th") || part.is("caption") || (part.is("tr") && part.get("td").is_none());
        let is_part = |part: &&Node| node.form != Form::Element || (part.form == Form::Element && !is_heading(part));
        node.children.iter().filter(is_part).collect()
    }
    match own(node) {
        parts if node.form != Form::Element => parts,
        parts if parts.len() == 1 && node.is("td") && parts[0].is("table") => self::parts(parts[0]),
        parts if parts.len() == 3 && parts.iter().all(|part| own(part).len() == 3) => {
            parts.into_iter().flat_map(own).collect()
        }
        parts => parts,
    }
}

fn row(node: &Node) -> Result<Vec<Square>, Error> {
    match parts(node) {
        cells if cells.len() > LONGEST_ROW || node.text.len() > 100 => Err(node.no_digit()),
        cells if cells.is_empty() && node.form != Form::List => {
            of_text(&node.content()).ok().filter(|cells| cells.len() <= LONGEST_ROW).ok_or_else(|| node.no_digit())
        }
        cells => cells.into_iter().map(square).collect(),
    }
}

/// The cells of a string, which is a row or a whole board.
fn of_text(text: &str) -> Result<Vec<Square>, Error> {
    let text = text::plain(text);
    let words = || text.split(|sign: char| sign.is_whitespace() || "|,".contains(sign)).filter(|word| !word.is_empty());
    // Spaces are blanks where they make up the length of a row or a board, and are not just between the cells.
    let has_blank_spaces = SIDES.contains(&text.len()) || (text.len() == 81 && text.contains("  "));
    let fields: Vec<&str> = match () {
        () if has_blank_spaces && !text.contains(['|', ',']) => text.matches(|_| true).collect(),
        () if words().all(|word| word.len() <= 2) && words().any(|word| word.len() == 1) => words().collect(),
        () => words().flat_map(|word| word.matches(|_| true)).collect(),
    };
    let symbol =
        |field: &str| symbols::of_field(field).ok_or_else(|| Fault::Sign { sign: field.escape_debug().collect() });
    fields.into_iter().map(|field| Ok(Square { symbol: symbol(field)?, is_given: None })).collect()
}

/// One cell: a digit, or an object or an element that holds one.
fn square(node: &Node) -> Result<Square, Error> {
    let symbol = match node.text.as_str() {
        _ if node.form == Form::List => None,
        "true" => Some(b'1'),
        "false" => Some(b'0'),
        text => symbols::of_field(text),
    };
    let mut own = Square { symbol: symbol.ok_or_else(|| node.no_digit())?, is_given: None };
    let (mut inner_flag, mut holders) = (node.is("input").then_some(false), 0);
    for part in &node.children {
        let is_label = ["class", "type", "kind", "state", "status"].iter().any(|key| part.is(key));
        let name = if is_label { &part.text } else { &part.key }.to_ascii_lowercase();
        let holds_marks = part.form == Form::Element
            && ["note", "mark", "cand", "pencil"]
                .iter()
                .any(|word| part["class"].text.contains(word) || name.contains(word));
        if VALUE_KEYS.contains(&name.as_str()) && !is_label
            || (node.form == Form::Element && part.form != Form::Attribute && !holds_marks)
        {
            let inner = square(part)?;
            holders += usize::from(part.form == Form::Element);
            if holders > 2 || (own.symbol != EMPTY && inner.symbol != EMPTY && own.symbol != inner.symbol) {
                return Err(node.no_digit());
            }
            own.symbol = if inner.symbol == EMPTY { own.symbol } else { inner.symbol };
            inner_flag = inner.is_given.or(inner_flag);
        } else if node.form == Form::Object
            && (part.text.len() >= 16
                || part
                    .children
                    .iter()
                    .any(|inner| inner.is_filled() && inner.number().is_none() && inner.text != "true"))
        {
            // It holds more than a cell could.
            return Err(node.no_digit());
        } else if let Some(claim) = Claim::of(&name).filter(|&claim| claim != Claim::Solution) {
            // In HTML an attribute is on by being there.
            let is_on = part.is_filled() || (part.form == Form::Attribute && part.text.is_empty());
            own.is_given = Some(own.is_given != Some(false) && is_on == (claim == Claim::Givens));
        }
    }
    Ok(Square { is_given: own.is_given.or(inner_flag), ..own })
}

/// The board of cells that each name their row and column, from 0 or from 1.
fn by_places(cells: &[&Node]) -> Option<Vec<Square>> {
    let place = |cell: &Node, keys: &[&str]| Some(keys.iter().find_map(|key| cell[key].number())?.min(99) as usize);
    let places: Vec<[usize; 2]> =
        cells.iter().map(|cell| Some([place(cell, &ROW_KEYS)?, place(cell, &COLUMN_KEYS)?])).collect::<Option<_>>()?;
    let (least, most) = (*places.iter().flatten().min()?, *places.iter().flatten().max()?);
    // The cells must reach both edges, or the size and the start would be guesses.
    let side = Some(most + 1 - least).filter(|side| least <= 1 && SIDES.contains(side) && places.len() >= *side)?;
    let mut squares = vec![None; side * side];
    for (cell, [row, column]) in cells.iter().zip(places) {
        squares[(row - least) * side + column - least].replace(square(cell).ok()?).is_none().then_some(())?;
    }
    Some(squares.into_iter().map(|square| square.unwrap_or(Square::BLANK)).collect())
}

/// The side of the board whose rows have these lengths.
pub(super) fn side_of_rows(lengths: &[usize]) -> Result<usize, Error> {
    let usual = lengths.iter().take(3).copied().filter(|&length| SIDES.contains(&length) || length == lengths.len());
    let side = usual.max_by_key(|length| (SIDES.contains(length), *length == lengths.len())).unwrap_or(lengths.len());
    match lengths.iter().position(|&length| length != side) {
        Some(row) => Err(Fault::RowLength { row: row + 1, count: lengths[row], side }.into()),
        None if lengths.len() != side => Err(Fault::Rows { count: lengths.len(), side }.into()),
        None => Ok(side),
    }
}
