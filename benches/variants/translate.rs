//! An f-puzzles object as the constraints of ISS: each a list of its class and its arguments.

use serde_json::{Value, json};

/// A row and a column, from 1. Outside clues have 0 or one more than the side.
type Cell = (u64, u64);

fn cell(name: &Value) -> Cell {
    let (row, column) = name.as_str().unwrap()[1..].split_once('C').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn cells(names: &Value) -> Vec<Cell> {
    list(names).iter().map(cell).collect()
}

fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn id((row, column): Cell) -> Value {
    let symbol = |index: u64| char::from_digit(index as u32, 17).unwrap();
    json!(format!("R{}C{}", symbol(row), symbol(column)))
}

struct Translation<'a> {
    puzzle: &'a Value,
    side: u64,
    constraints: Vec<Value>,
}

pub fn translate(puzzle: &Value) -> Value {
    let mut translation = Translation { puzzle, side: number(&puzzle["size"]).unwrap(), constraints: Vec::new() };
    translation.board();
    translation.clues();
    translation.lines();
    translation.neighbours();
    translation.constraints.into()
}

impl<'a> Translation<'a> {
    fn add(&mut self, head: Value, cells: &[Cell]) {
        self.constraints.push(list(&head).iter().cloned().chain(cells.iter().copied().map(id)).collect());
    }

    /// A relation that ISS has no class for, by the list of the pairs of digits that it allows.
    fn relate(&mut self, class: &str, cells: &[Cell], holds: impl Fn(u64, u64) -> bool) {
        let pairs = (1..=self.side).flat_map(|one| (1..=self.side).map(move |other| [one, other]));
        self.add(json!([class, pairs.filter(|&[one, other]| holds(one, other)).collect::<Vec<_>>(), ""]), cells);
    }

    fn each(&self, key: &str) -> &'a [Value] {
        list(&self.puzzle[key])
    }

    fn all_cells(&self) -> Vec<Cell> {
        (0..self.side * self.side).map(|index| (index / self.side + 1, index % self.side + 1)).collect()
    }

    fn board(&mut self) {
        let (side, puzzle) = (self.side, self.puzzle);
        let height = (1..=side.isqrt()).rfind(|height| side % height == 0).unwrap();
        let content = |(row, column): Cell| &puzzle["grid"][row as usize - 1][column as usize - 1];
        let usual = |(row, column): Cell| (row - 1) / height * height + (column - 1) / (side / height);
        let region = |cell: Cell| number(&content(cell)["region"]).unwrap_or(usual(cell));
        let shape = format!("{side}x{side}");
        self.add(json!(["Shape", shape]), &[]);
        if self.all_cells().into_iter().any(|cell| region(cell) != usual(cell)) {
            self.add(json!(["NoBoxes"]), &[]);
            for number in 0..side {
                let own: Vec<Cell> = self.all_cells().into_iter().filter(|&cell| region(cell) == number).collect();
                self.add(json!(["Jigsaw", shape]), &own);
            }
        }
        for cell in self.all_cells() {
            let is = |key| self.each(key).iter().any(|clue| self::cell(&clue["cell"]) == cell);
            let marks: Vec<u64> = list(&content(cell)["givenPencilMarks"]).iter().filter_map(number).collect();
            let given = number(&content(cell)["value"]).filter(|_| content(cell)["given"] == true);
            let fits = |digit: &u64| {
                given.is_none_or(|given| given == *digit)
                    && (marks.is_empty() || marks.contains(digit))
                    && !is(["odd", "even"][*digit as usize % 2])
            };
            let digits: Vec<Value> = (1..=side).filter(fits).map(Value::from).collect();
            if digits.len() < side as usize {
                self.add([json!("Given"), id(cell)].into_iter().chain(digits).collect(), &[]);
            }
        }
        let switches = [
            ("diagonal+", json!(["Diagonal", 1])),
            ("diagonal-", json!(["Diagonal", -1])),
            ("antiknight", json!(["AntiKnight"])),
            ("antiking", json!(["AntiKing"])),
            ("disjointgroups", json!(["DisjointSets"])),
        ];
        self.constraints.extend(switches.into_iter().filter(|(key, _)| puzzle[key] == true).map(|(_, switch)| switch));
    }

    fn clues(&mut self) {
        for cage in self.each("killercage").iter().chain(self.each("extraregion")) {
            let head = number(&cage["value"])
                .filter(|&sum| sum > 0)
                .map_or(json!(["AllDifferent"]), |sum| json!(["Cage", sum]));
            self.add(head, &cells(&cage["cells"]));
        }
        for quadruple in self.each("quadruple") {
            let digits: Vec<String> =
                list(&quadruple["values"]).iter().filter_map(number).map(|digit| digit.to_string()).collect();
            self.add(json!(["ContainAtLeast", digits.join("_")]), &cells(&quadruple["cells"]));
        }
        for clone in self.each("clone") {
            for (one, other) in cells(&clone["cells"]).into_iter().zip(cells(&clone["cloneCells"])) {
                self.add(json!(["SameValues", 2]), &[one, other]);
            }
        }
        for arrow in self.each("arrow") {
            let bulb = cells(&arrow["cells"]);
            for line in list(&arrow["lines"]) {
                let head = if bulb.len() == 1 { json!(["Arrow"]) } else { json!(["PillArrow", bulb.len()]) };
                self.add(head, &[&bulb, &cells(line)[1..]].concat());
            }
        }
        for clue in self.each("littlekillersum") {
            number(&clue["value"]).into_iter().for_each(|sum| self.add(json!(["Sum", sum]), &cells(&clue["cells"])));
        }
        for (key, class) in [("sandwichsum", "Sandwich"), ("xsum", "XSum"), ("skyscraper", "Skyscraper")] {
            for clue in self.each(key) {
                let (row, column) = cell(&clue["cell"]);
                let line = if (1..=self.side).contains(&row) { format!("R{row}") } else { format!("C{column}") };
                let way = if row.min(column) == 0 || class == "Sandwich" { 1 } else { -1 };
                self.constraints
                    .extend(number(&clue["value"]).map(|value| json!([class, format!("{line},{way}"), value])));
            }
        }
        for (key, way) in [("rowindexer", "R"), ("columnindexer", "C")] {
            self.each(key).iter().for_each(|clue| self.add(json!(["Indexing", way]), &cells(&clue["cells"])));
        }
    }

    fn lines(&mut self) {
        for (key, objects) in self.puzzle.as_object().unwrap() {
            for (object, line) in
                list(objects).iter().flat_map(|object| list(&object["lines"]).iter().map(move |line| (object, line)))
            {
                let head = match key.as_str() {
                    "thermometer" => json!(["Thermo"]),
                    "palindrome" => json!(["Palindrome"]),
                    "betweenline" => json!(["Between"]),
                    "lockout" => json!(["Lockout", 4]),
                    "renban" => json!(["Renban"]),
                    "whispers" => json!(["Whisper", number(&object["value"]).unwrap_or(self.side.div_ceil(2))]),
                    "regionsumline" => json!(["RegionSumLine"]),
                    "entropicline" => json!(["Entropic"]),
                    "modularline" => json!(["Modular", 3]),
                    "zipperline" => json!(["Zipper"]),
                    "doublearrow" => json!(["DoubleArrow"]),
                    _ => Value::Null,
                };
                match key.as_str() {
                    "slowthermometer" => self.relate("Pair", &cells(line), |low, high| low <= high),
                    "nabner" => self.relate("PairX", &cells(line), |one, other| one.abs_diff(other) > 1),
                    _ if head.is_null() => {}
                    _ => self.add(head, &cells(line)),
                }
            }
        }
    }

    /// All that is about two cells side by side.
    fn neighbours(&mut self) {
        let has_ratio = |one: u64, other: u64, factor: u64| one == other * factor || other == one * factor;
        let mut factors: Vec<u64> = self.each("ratio").iter().map(|dot| number(&dot["value"]).unwrap_or(2)).collect();
        for (dot, &factor) in self.each("ratio").iter().zip(&factors) {
            self.relate("Pair", &cells(&dot["cells"]), |one, other| has_ratio(one, other, factor));
        }
        for dot in self.each("difference") {
            self.relate("Pair", &cells(&dot["cells"]), |one, other| {
                one.abs_diff(other) == number(&dot["value"]).unwrap_or(1)
            });
        }
        for clue in self.each("xv") {
            clue["value"]
                .as_str()
                .into_iter()
                .for_each(|sign| self.add(json!([sign.to_uppercase()]), &cells(&clue["cells"])));
        }
        factors.extend(factors.is_empty().then_some(2));
        let all = self.all_cells();
        let edges = all
            .iter()
            .flat_map(|&(row, column)| [[(row, column), (row + 1, column)], [(row, column), (row, column + 1)]]);
        for edge in edges.filter(|edge| all.contains(&edge[1])) {
            let joins =
                |key| self.each(key).iter().any(|clue| edge.iter().all(|cell| cells(&clue["cells"]).contains(cell)));
            let is_negative = |key: &str| self.each("negative").contains(&json!(key));
            let has_dot = joins("difference") || joins("ratio");
            let (apart, no_ratio) =
                (self.puzzle["nonconsecutive"] == true && !has_dot, is_negative("ratio") && !has_dot);
            let no_xv = is_negative("xv") && !joins("xv");
            let marked = |key| edge.map(|cell| self.each(key).iter().any(|clue| self::cell(&clue["cell"]) == cell));
            let (low, high) = (marked("minimum"), marked("maximum"));
            let (rises, falls) =
                (low == [true, false] || high == [false, true], low == [false, true] || high == [true, false]);
            if apart || no_ratio || no_xv || rises || falls {
                self.relate("Pair", &edge, |one, other| {
                    let is_in_ratio = factors.iter().any(|&factor| has_ratio(one, other, factor));
                    let faults = [
                        apart && one.abs_diff(other) == 1,
                        no_ratio && is_in_ratio,
                        no_xv && matches!(one + other, 5 | 10),
                        rises && one > other,
                        falls && one < other,
                    ];
                    one != other && !faults.contains(&true)
                });
            }
        }
    }
}
