//! Puzzles that are not classic.

use super::*;
use crate::documents::formats::{Format, write};
use crate::engine::board::{DigitSet, Rules};
use crate::engine::game::Origin;
use crate::engine::solver::{self, Cancel, Verdict};
use crate::testing::{puzzle_under, variant_rules};

const UPRIGHT: &str = ".1.2.5265134.....2.2.........35...2.";

fn puzzle_of(rules: &Rules, seed: u64) -> Puzzle {
    Puzzle::from_givens(puzzle_under(rules, &mut rng(seed)).0)
}

fn written(format: Format, puzzle: &Puzzle) -> String {
    write(format, &Game::new(puzzle, Origin::Imported)).unwrap().text
}

fn verdict(puzzle: &Puzzle) -> Verdict {
    solver::check(puzzle.givens(), &Cancel::new()).unwrap()
}

#[test]
fn a_format_keeps_the_rules_or_says_which_it_cannot_hold() {
    for (rules, seed) in variant_rules().iter().zip(0..) {
        let (puzzle, is_sukaku) = (puzzle_of(rules, seed), !rules.constraints().is_empty());
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        reads_quietly(&format!("Monday: {puzzle} # hard"), &[&puzzle.to_string()]);
        for format in Format::ALL {
            match write(format, &Game::new(&puzzle, Origin::Imported)) {
                Ok(back) if format.binds_marks() => assert_eq!(verdict(only(back.text).puzzle()), Verdict::Unique),
                Ok(back) if format.holds(rules) => {
                    reads_quietly(&format!("{0}\n{0}", back.text), &[puzzle.to_string().as_str(); 2])
                }
                Ok(back) => assert!(is_sukaku && back.warning.is_some(), "{format:?}"),
                Err(error) => assert!(!format.holds(rules) && error.to_string().contains(format.key())),
            }
        }
        assert!(Format::Json.holds(rules) && Format::Su.holds(rules) && !Format::Line.holds(rules));
    }
}

#[test]
fn boxes_of_every_size_are_read_from_solo_and_from_grids() {
    for (height, width) in (2..=8).flat_map(|height| (2..=16 / height).map(move |width| (height, width))) {
        let rules = Rules::with_boxes(height, width).unwrap();
        let digit = |cell| {
            Digit::from_index(
                (rules.row(cell) % height * width + rules.row(cell) / height + rules.column(cell)) % rules.side(),
            )
        };
        let mut rng = rng(1);
        let puzzle = Puzzle::from_givens(Grid::from_fn(&rules, |cell| rng.random_bool(0.5).then(|| digit(cell))));
        let grid = written(Format::Grid, &puzzle);
        let unicode = grid.replace('|', "│").replace('-', "─").replace('+', "┼");
        for text in
            [written(Format::Solo, &puzzle), written(Format::Ss, &puzzle), grid.replace('.', " "), unicode, grid]
        {
            reads_quietly(&text, &[&puzzle.to_string()]);
        }
    }
}

#[test]
fn upright_boxes_are_told_by_any_kind_of_border() {
    let upright = format!("{UPRIGHT} boxes=3x2");
    let banded = |row: fn(&str) -> String, gap: &str| {
        block(UPRIGHT, |number, cells| row(cells) + if number == 3 { gap } else { "" })
    };
    let lattice = |number, row: &str| {
        let boxes: Vec<String> = (0..3).map(|at| grouped(&row[2 * at..][..2], 1, " │ ")).collect();
        format!(
            "║ {} ║\n{}",
            boxes.join(" ║ "),
            if number % 3 == 0 {
                "╠═══╪═══╬═══╪═══╬═══╪═══╣"
            } else {
                "╟───┼───╫───┼───╫───┼───╢"
            }
        )
    };
    for text in [
        banded(|row| grouped(row, 2, " "), "\n"),
        banded(|row| grouped(row, 2, "|"), ""),
        banded(|row| grouped(row, 1, " "), "\n-----------"),
        block(UPRIGHT, |number, row| format!("r{number} | {} |", grouped(row, 2, " | "))),
        block(UPRIGHT, lattice),
    ] {
        reads_quietly(&text, &[&upright]);
    }
    reads_quietly(&format!(r#"{{"boxWidth":2,"boxHeight":3,"grid":{}}}"#, json(UPRIGHT)), &[&upright]);
    let bare = puzzle_of(&Rules::with_boxes(3, 2).unwrap(), 0).givens().line(Alphabet::FromOne);
    for text in [bare.clone(), plain_rows(&bare), json(&bare)] {
        warns(&text, &bare, "boxes of 3 rows by 2");
    }
    warns(&banded(|row| grouped(row, 3, "|"), "\n---+---"), UPRIGHT, "do not enclose boxes");
}

#[test]
fn a_bare_list_of_64_or_100_cells_is_a_miscounted_9x9() {
    refused(&PUZZLE[..64], "64 cells, not 81");
    refused(format!("{PUZZLE}{}", &OTHER[..19]), "100 cells, not 81");
    refused(format!("[{}]", grouped(&zeros(&PUZZLE[..64]), 1, ",")), "64 cells, not 81");
    assert!(read(plain_rows(&PUZZLE[..64].replace('9', "."))).iter().all(Result::is_err));
}

#[test]
fn a_jigsaw_is_read_from_its_walls() {
    let expected = format!("{SMALL} jigsaw=AAABABBBCCDDCCDD");
    let ascii = written(Format::Grid, &expected.parse().unwrap());
    let of_solo =
        ".   .   2 | .\n  +-------+  \n. | .   .   .\n--+---+------\n1   3 | .   .\n      |      \n.   2 | 3   .\n";
    let heavy = "┏━━━┯━━━┯━━━┳━━━┓\n┃   │   │ 2 ┃   ┃\n┠───╆━━━┿━━━╃───┨\n┃   ┃   │   │   ┃\n┣━━━╇━━━╈━━━┿━━━┫\n\
                 ┃ 1 │ 3 ┃   │   ┃\n┠───┼───╂───┼───┨\n┃   │ 2 ┃ 3 │   ┃\n┗━━━┷━━━┻━━━┷━━━┛\n";
    let narrow = "+-+-+-+-+\n|. . 2|.|\n+ +-+-+ +\n|.|. . .|\n+-+-+-+-+\n|1 3|. .|\n+ + + + +\n|. 2|3 .|\n+-+-+-+-+\n";
    let thin = ascii.replace('|', "│").replace('-', "─").replace('+', "┼");
    for text in [&ascii, &ascii.replace('.', " "), &thin, of_solo, heavy, narrow] {
        reads_quietly(&format!("A jigsaw\n{text}\n{text}"), &[&expected, &expected]);
    }
    refused(ascii.replacen("2 |", "2  ", 1), "the region at r1c1 has 8 cells, not 4");
}

#[test]
fn solo_has_jigsaws_of_any_side_and_long_runs_of_open_edges() {
    for side in [5, 7, 16] {
        // The regions are the rows, but for two cells that trade places.
        let mut labels: Vec<usize> = (0..side * side).map(|at| at / side).collect();
        labels.swap(side - 1, side);
        let puzzle = Puzzle::from_givens(Grid::empty(Rules::with_regions(Shape::of(side).unwrap(), &labels).unwrap()));
        assert_eq!(only(written(Format::Solo, &puzzle)).puzzle(), &puzzle);
    }
}

#[test]
fn the_public_solo_ids_have_their_solutions() {
    let Some(rows) = crate::testing::shared_lines("data/variants/solo.tsv") else { return };
    let rows = rows.iter().filter(|row| !row.starts_with('#')).map(|row| row.split('\t').collect::<Vec<_>>());
    for row in rows {
        let puzzle: Puzzle = row[4].parse().unwrap();
        let solution = Grid::parse(puzzle.rules(), row[3], puzzle.alphabet()).unwrap();
        assert!(solution.is_solved() && solution.extends(puzzle.givens()), "{}", row[0]);
        assert_eq!(written(Format::Solo, &puzzle).trim_end(), row[4]);
    }
}

#[test]
fn diagonals_are_read_where_they_are_stated() {
    let puzzle = puzzle_of(&Rules::from(Classic::nine()).and_diagonals(), 1);
    let (expected, line) = (puzzle.to_string(), puzzle.givens().line(Alphabet::FromOne));
    let is_on = |at: usize| at / 9 == at % 9 || at / 9 + at % 9 == 8;
    let underlined: String =
        line.char_indices().map(|(at, sign)| if sign == '.' && is_on(at) { '_' } else { sign }).collect();
    let by_columns: String = (0..81)
        .map(|at| line.as_bytes()[at % 9 * 9 + at / 9])
        .map(|sign| if sign == b'.' { '_' } else { char::from(sign - b'0' + b'a') })
        .collect();
    for text in [
        block(&underlined, |_, row| grouped(row, 3, " | ")),
        format!("Sudoku X\n{}", plain_rows(&line)),
        format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={}", zeros(&line)),
        fpuzzles(&line, |_| String::new(), r#","diagonal+":true,"diagonal-":true"#),
        format!(r#"{{"kind":["http://ipuz.org/sudoku/diagonalsudoku#1"],"puzzle":{}}}"#, json(&line)),
        format!(
            r#"<ksudoku><game><puzzle><graph order="9" type="custom" specific-type="XSudoku"/><values>{by_columns}</values></puzzle></game></ksudoku>"#
        ),
    ] {
        reads_quietly(&text, &[&expected]);
    }
    reads_quietly(&format!("{PUZZLE} x marks the spot"), &[PUZZLE]);
}

#[test]
fn regions_are_read_from_other_programs() {
    let (expected, labels) =
        (format!("{SMALL} jigsaw=AAABABBBCCDDCCDD"), [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
    let cliques =
        ["0 4 8 1", "12 5 9 13", "2 6 3 7", "10 14 11 15"].map(|cells| format!("<clique>{cells}</clique>")).concat();
    for text in [
        fpuzzles(SMALL, |at| format!(r#""region":{}"#, labels[at]), ""),
        coach(&format!(r#"{{"gridSize":4,"givenDigits":"{}","regions":{labels:?}}}"#, zeros(SMALL))),
        format!(
            r#"<ksudoku><game><puzzle><graph order="4" type="custom" specific-type="Jigsaw">{cliques}</graph><values>__b___dcc__d____</values></puzzle></game></ksudoku>"#
        ),
        format!(r#"{{"type":"jigsaw","puzzle":"{SMALL}","regions":[[0,1,2,4],[3,5,6,7],[8,9,12,13],[10,11,14,15]]}}"#),
    ] {
        reads_quietly(&text, &[&expected]);
    }
}

#[test]
fn marks_are_rules_only_where_the_givens_need_them() {
    let sukaku = only(include_str!("../../../../tests/fixtures/faults/sukaku.txt"));
    assert_eq!(verdict(sukaku.puzzle()), Verdict::Unique);
    assert_eq!(sukaku.clone().into_game().puzzle(), *sukaku.puzzle());

    let without = |digit: u8| {
        let marks = written(Format::Sdx, &PUZZLE.parse().unwrap());
        let second = marks.split(' ').nth(1).unwrap();
        only(marks.replacen(second, &second.replace(char::from(b'0' + digit), ""), 1))
    };
    let (right, wrong) = (without(5), without(9));
    assert_eq!(right.puzzle().rules().as_classic(), Some(Classic::nine()));
    assert_eq!(verdict(wrong.puzzle()), Verdict::None);
    let game = wrong.into_game();
    assert_eq!(game.position().rules().as_classic(), Some(Classic::nine()));
    assert!((game.position()[Cell::new(1)].marks & DigitSet::from_bits(1 << 8)).is_empty());
}
