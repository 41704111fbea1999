//! Rows, grids, marks and ranges.

use super::*;
use crate::documents::formats::{Format, write};
use crate::engine::game::Origin;

const EMPTY_ROW: &str = ".........";

fn written(format: Format, line: &str) -> String {
    write(format, &Game::new(&line.parse().unwrap(), Origin::Imported)).unwrap().text
}

fn without_line(text: &str, number: usize) -> String {
    text.split_inclusive('\n').zip(1..).filter(|each| each.1 != number).map(|each| each.0).collect()
}

#[test]
fn rows_in_many_hands() {
    let forms: [fn(usize, &str) -> String; 15] = [
        |_, row| grouped(row, 1, " "),
        |_, row| grouped(row, 3, "  "),
        |_, row| grouped(row, 3, "\t"),
        |_, row| grouped(row, 1, "|"),
        |_, row| format!("\t{row}  "),
        |_, row| format!("> > {}\t", grouped(row, 1, "\u{a0}")),
        |_, row| format!("{row}\n"),
        |number, row| format!("{row}{}", if number % 3 == 0 { "\n" } else { "" }),
        |number, row| format!("{row}{}", if number % 5 == 4 { "\n\n# note" } else { "" }),
        |number, row| format!("{row}  <- row {number}"),
        |number, row| format!("{row} - this is row {number}"),
        |_, row| format!("{row} a fine row"),
        |number, row| format!("Row {number}: {row}"),
        |_, row| format!("[{}]", grouped(&row.replace('.', "0"), 1, ", ")),
        |_, row| grouped(&row.replace('.', "0"), 1, ".0 ") + ".0",
    ];
    for form in forms {
        reads_as(block(PUZZLE, form) + &block(OTHER, form), &[PUZZLE, OTHER]);
        assert!(only(block(PUZZLE, form)).is_block());
    }
}

#[test]
fn large_boards_in_numbers_and_letters() {
    for side in [12, 16, 25] {
        let expected = puzzle(side, Alphabet::FromA, 0.4, 2);
        let line = expected.to_string();
        let numbers = |row: &str, blank: &str, between: &str| {
            let number = |symbol: u8| if symbol == b'.' { blank.to_owned() } else { (symbol - b'A' + 1).to_string() };
            row.bytes().map(number).collect::<Vec<_>>().join(between)
        };
        for (blank, between) in [("0", " "), ("..", "  "), ("", "\t"), ("0", ","), ("  ", "|")] {
            reads_as(block(&line, |_, row| numbers(row, blank, between)), &[&line]);
        }
        reads_as(format!("2\n{0} \n\n{0}", plain_rows(&line).replace('.', "-")), &[&line, &line]);
        reads_as(block(&line, |_, row| format!("{} bad idea", row.to_lowercase())), &[&line]);
    }
}

#[test]
fn dashes_are_a_row_only_where_the_dash_is_the_blank() {
    for row in [1, 4, 9] {
        for line in [with_row(PUZZLE, row, EMPTY_ROW), with_row(SOLVED, row, EMPTY_ROW)] {
            for between in ["", " "] {
                let text = block(&line, |_, row| grouped(row, 1, between)).replace('.', "-");
                reads_as(format!("{text}\n{text}"), &[&line, &line]);
            }
        }
    }
    for rule in ["---------", "---+---+---", "=========", "- - - - - - - - -", "─────────"] {
        let ruled = block(PUZZLE, |number, row| {
            format!("{row}{}", if number % 3 == 0 && number < 9 { format!("\n{rule}") } else { String::new() })
        });
        reads_as(format!("Title\n{rule}\n{ruled}"), &[PUZZLE]);
        reads_as(ruled.replace('.', "-"), &[PUZZLE]);
    }
    reads_as(format!("Sudoku 12\n---------\n{}", plain_rows(PUZZLE).replace('.', "-")), &[PUZZLE]);
}

#[test]
fn a_faulty_block_is_one_entry_and_the_next_is_read() {
    for parting in ["", "\n", "Grid 02\n"] {
        for row in [1, 2, 5, 9] {
            for (cells, cause) in [
                ("1..6....", "has 8 cells, not 9"),
                ("1..6......", "has 10 cells, not 9"),
                ("1..6..", "has 6 cells, not 9"),
            ] {
                let faulty = block(PUZZLE, |number, own| if number == row { cells } else { own }.to_owned());
                reads_as(
                    format!("{faulty}{parting}{}", plain_rows(OTHER)),
                    &[&format!("line {row}: row {row} {cause}"), OTHER],
                );
            }
        }
    }
    refused(plain_rows(PUZZLE).replacen("42", "4l", 1), "line 2, column 3: 'l' is no digit or blank");
    refused(plain_rows(PUZZLE).replacen("\n.", ".\n", 1), "row 1 has 10 cells, not 9");
    refused(block(PUZZLE, |_, row| grouped(row, 1, " ")).replacen("4 2", "44 2", 1), "row 2 has 10 cells, not 9");
    refused(block(PUZZLE, |number, row| format!("{} - easy", &row[usize::from(number == 3)..])), "8 rows");
}

#[test]
fn a_short_block_takes_no_rows_from_the_next() {
    for (format, lost) in [(Format::Rows, 4), (Format::Grid, 3), (Format::Grid, 12), (Format::Ss, 6), (Format::Tsv, 4)]
    {
        for parting in ["\n", "Second\n"] {
            let text = without_line(&written(format, PUZZLE), lost) + parting + &written(format, OTHER);
            let answers = shown(read(&text));
            assert!(answers[0].ends_with("8 rows, not 9") && answers[1..] == [OTHER], "{answers:?} from\n{text}");
        }
    }
    let six: String = plain_rows(PUZZLE).split_inclusive('\n').take(6).collect();
    reads_as(format!("{six}\n{}", plain_rows(OTHER)), &["line 1: 6 rows, not 9", OTHER]);
}

#[test]
fn grids_with_labels() {
    let starts_in_order = with_row(PUZZLE, 1, "123456789");
    for line in [PUZZLE, &starts_in_order, SOLVED] {
        let grid = written(Format::Grid, line);
        let labelled = |label: fn(usize) -> String| {
            block(line, |number, row| format!("{0} | {1} | {0}", label(number), grouped(row, 3, " | ")))
        };
        for heading in
            ["  1 2 3   4 5 6   7 8 9", "  A B C   D E F   G H I", "c1 c2 c3 c4 c5 c6 c7 c8 c9", "| 123 | 456 | 789 |"]
        {
            reads_as(format!("{heading}\n{grid}{heading}\n\n{heading}\n{grid}"), &[line, line]);
            reads_as(format!("{heading}\n{}", labelled(|number| number.to_string())), &[line]);
        }
        reads_as(labelled(|number| format!("r{number}")), &[line]);
        reads_as(labelled(|number| "ABCDEFGHJ"[number - 1..number].into()), &[line]);
    }
    reads_as(plain_rows(&starts_in_order) + &plain_rows(OTHER), &[&starts_in_order, OTHER]);
    reads_as(format!("1 2 3 4 5 6 7 8 9\n{}", block(PUZZLE, |_, row| grouped(row, 1, " "))), &[PUZZLE]);
    refused(block(PUZZLE, |_, row| format!("5|{}", grouped(row, 1, "|"))), "row 2");
}

#[test]
fn markdown_tables() {
    for line in [PUZZLE.to_owned(), with_row(PUZZLE, 1, EMPTY_ROW)] {
        for (blank, rule) in [(" ", "|---"), (".", "|:-:"), ("", "|-")] {
            let rows = block(&line, |_, row| format!("| {} |", grouped(row, 1, " | ").replace('.', blank)));
            let rule = rule.repeat(9) + "|\n";
            for heading in
                ["|   ".repeat(9) + "|", "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |".into(), "|A|B|C|D|E|F|G|H|I|".into()]
            {
                reads_as(format!("{heading}\n{rule}{rows}\n{heading}\n{rule}{rows}"), &[&line, &line]);
            }
            let (first, rest) = rows.split_once('\n').unwrap();
            reads_as(format!("{first}\n{rule}{rest}\nThanks"), &[&line]);
        }
    }
    let rows = block(PUZZLE, |number, row| format!("| **{number}** | {} |", grouped(row, 1, " | ").replace('.', " ")));
    reads_as(format!("|   | A | B | C | D | E | F | G | H | I |\n{}|\n{rows}", "|---".repeat(10)), &[PUZZLE]);
}

#[test]
fn between_bars_cells_go_by_position() {
    for side in [4, 6, 9, 12, 16] {
        for seed in 0..6 {
            let line = puzzle(side, Alphabet::FromOne, 0.35, seed).to_string();
            let spaced = written(Format::Grid, &line).replace('.', " ");
            let boxed = block(&line, |_, row| format!("║ {} ║\n╟───┼───╢", grouped(row, 1, " │ "))).replace('.', " ");
            for text in [spaced, format!("╔═══╗\n{boxed}")] {
                reads_as(format!("{text}\n{text}"), &[&line, &line]);
            }
        }
    }
    let line = with_row(PUZZLE, 5, EMPTY_ROW);
    let open = block(&line, |_, row| {
        format!(" {}", grouped(&(grouped(row, 1, " ") + " "), 6, "| ").replace('.', " ").trim_end())
    });
    reads_as(open, &[&line]);
    reads_as(block(&line, |_, row| format!("!{}!", grouped(row, 3, "!").replace('.', " "))), &[&line]);
    let grid = written(Format::Grid, PUZZLE);
    reads_as(grid.replace("|\n", "|\n|       |       |       |\n"), &[PUZZLE]);
    refused(grid.replacen("| 1 . . |", "| 1 .   |", 1), "row 1 has 8 cells");
    refused(grid.replacen("| . 4 2 |", "|   4 2 |", 1), "row 2");
    let squeezed = grid.replace('.', " ").replace("    ", " ").replace("   ", " ").replace("  ", " ");
    refused(squeezed, "line");
}

#[test]
fn marks_bind_and_a_lone_digit_is_a_given_unless_a_peer_has_it() {
    let groups = block(SOLVED, |_, row| grouped(row, 1, " ")).replacen("1 9 3 6 2", "1 *39 a3 u6 (2)", 1);
    for text in [
        groups.clone(),
        block(&"x".repeat(81), |number, _| format!("r{number} | {} |", groups.lines().nth(number - 1).unwrap())),
    ] {
        let entry = only(text);
        assert_eq!(entry.candidates().unwrap().sets()[1].bits(), 0b1_0000_0100);
        let game = entry.into_game();
        assert_eq!(
            ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"].map(|name| cell_of(&game, name)),
            ["!1/", "/39", "/3", "6/", "!2/"]
        );
    }
    reads_as((["123456789"; 9].join(" ") + "\n").repeat(9), &[&".".repeat(81)]);
    refused(written(Format::Sdx, PUZZLE).replacen("1 ", "", 1), "row 1 is not nine groups");
    refused(written(Format::Sdx, PUZZLE).replacen(" 4 2 ", " 4 2 2 ", 1), "row 2 is not nine groups");
}

#[test]
fn sadman_sections() {
    let state = format!("19{}", &PUZZLE[2..]);
    let file = format!(
        "#AAnon\n#Uhttp://example.org/\n[Puzzle]\n{}\n[Solution]\n{}[State]\n{}[PencilMarks]\n12,3,,4\n",
        plain_rows(PUZZLE),
        plain_rows(SOLVED),
        plain_rows(&state)
    );
    assert_eq!(cell_of(&only(&file).into_game(), "r1c2"), "9/");
    assert_eq!(
        shown(read_with(file.repeat(2) + "#ANext\n" + &plain_rows(OTHER), ReadOptions::default())),
        [PUZZLE, PUZZLE, OTHER]
    );
    reads_as(format!("#Club puzzles\n[Easy]\n{PUZZLE}\n[Hard]\n{OTHER}\n"), &[PUZZLE, OTHER]);
    refused(file.replace("\n19.", "\n29."), "the value of r1c1 is not its given");
}

fn trimmed(range: &str) -> String {
    range.lines().map(|line| line.trim_end_matches(['\t', ',']).to_owned() + "\n").collect()
}

#[test]
fn ranges_as_spreadsheets_save_them() {
    let lines = [
        PUZZLE.to_owned(),
        with_row(PUZZLE, 1, EMPTY_ROW),
        with_row(PUZZLE, 5, EMPTY_ROW),
        with_row(PUZZLE, 9, EMPTY_ROW),
        with_row(PUZZLE, 1, "1........"),
        with_row(PUZZLE, 1, "123456789"),
    ];
    for line in &lines {
        for between in ["\t", ",", ";", ", "] {
            let text = range(line, between);
            reads_as(&text, &[line]);
            reads_as(format!("Sudoku 12\n{text}\n{text}"), &[line, line]);
            reads_as(text.replace('\n', "\r\r\n"), &[line]);
            reads_as(trimmed(&text), &[line]);
        }
        reads_as(block(line, |_, row| format!("\"{}\"", grouped(row, 1, "\",\"").replace('.', ""))), &[line]);
        reads_as(block(line, |_, row| format!("{},", grouped(&row.replace('.', "0"), 1, ","))), &[line]);
        let floats = |row: &str| {
            row.matches(|_| true)
                .map(|cell| if cell == "." { String::new() } else { format!("{cell}.0") })
                .collect::<Vec<_>>()
                .join(",")
        };
        reads_as(
            format!(",0,1,2,3,4,5,6,7,8\n{}", block(line, |number, row| format!("{},{}", number - 1, floats(row)))),
            &[line],
        );
        for heading in [
            "A,B,C,D,E,F,G,H,I",
            "1,2,3,4,5,6,7,8,9",
            "0,1,2,3,4,5,6,7,8",
            "col1,col2,col3,col4,col5,col6,col7,col8,col9",
        ] {
            reads_as(format!("{heading}\n{}", range(line, ",")), &[line]);
        }
    }
    reads_as(range(PUZZLE, "\t") + &range(OTHER, "\t"), &[PUZZLE, OTHER]);
    reads_as(block(PUZZLE, |number, row| grouped(row, 1, "\t") + if number % 3 == 0 { "\n" } else { "" }), &[PUZZLE]);
}

#[test]
fn margins_are_dropped_only_if_one_window_holds_all_values() {
    let framed = |line: &str, right: &str| {
        let margin = format!(";;;;;;;;;;{right}\n");
        let rows = block(line, |_, row| format!(";;{}{right}", grouped(row, 1, ";").replace('.', "")));
        format!("Puzzle{margin}{margin}{rows}{margin}{margin}Level;3;;;;;;;;;\n")
    };
    reads_as(framed(PUZZLE, ""), &[PUZZLE]);
    reads_as(framed(PUZZLE, ";"), &[PUZZLE]);
    refused(framed(&with_row(PUZZLE, 1, EMPTY_ROW), ";"), "where the board lies");
    refused(format!("\n{}", trimmed(&range(&with_row(PUZZLE, 9, EMPTY_ROW), "\t"))), "where the board lies");
    refused(range(PUZZLE, ",") + ",,4,,,,,,\n", "10 rows, not 9");
    refused(without_line(&range(PUZZLE, ","), 4), "8 rows, not 9");
    refused(range(PUZZLE, ",").replacen('\n', ",5\n", 1), "10 columns, not 9");
    refused(range(PUZZLE, ",").replacen('4', "44", 1), "line 2: '44' is no digit or blank");
    refused(range(PUZZLE, ",").replacen('4', "l", 1), "line 2: 'l' is no digit or blank");
    refused(range(PUZZLE, ",").replacen('1', "#N/A", 1) + "\n", "line 1");
    refused(block(PUZZLE, |_, row| grouped(row, 1, ",")).replacen("4,2,", "4,", 1), "row 2 has 8 cells, not 9");
}
