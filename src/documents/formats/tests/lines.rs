//! Lines, links and the other formats of one line.

use super::*;

#[test]
fn a_line_may_have_a_name_a_rating_or_a_solution_beside_it() {
    for form in [
        "@ ED=7.1/1.2/1.2",
        "Morning 17\t@",
        "@#4711 hard",
        "#12 @",
        "17;@;2.6",
        "\"@\",\"$\"",
        "@:1:$",
        "$ @",
        "1234123412341234 @",
        "puzzle = '@'",
        "`@`",
        "| 1 | @ |",
        "[code]@[/code]",
        "[2024-03-01] @",
        "9x9: @",
        "3x3:@",
        "@ https://example.org/daily",
        "da39a3ee5e6b4b0d3255bfef95601890afd80709 @",
    ] {
        for cells in [PUZZLE.to_owned(), zeros(PUZZLE)] {
            reads_as(form.replace('@', &cells).replace('$', SOLVED), &[PUZZLE]);
        }
    }
}

#[test]
fn a_line_may_come_in_groups() {
    for (size, between) in
        [(1, " "), (1, ","), (1, ", "), (1, "\t"), (3, " "), (3, "|"), (9, "/"), (9, " | "), (9, ",")]
    {
        reads_as(grouped(PUZZLE, size, between), &[PUZZLE]);
        reads_as(format!("Puzzle 7: {}", grouped(&zeros(SOLVED), size, between)), &[SOLVED]);
    }
    reads_as(grouped(&zeros(PUZZLE), 9, "."), &[PUZZLE]);
    reads_as(grouped(PUZZLE, 1, ",").replace('.', ""), &[PUZZLE]);
    refused(grouped(&PUZZLE[1..], 1, " "), "80 cells, not 81");
    refused(grouped(&PUZZLE[1..], 1, ","), "80 cells, not 81");
    refused(format!("Puzzle 7 {}", grouped(&PUZZLE[1..], 1, " ")), "line 1");
}

#[test]
fn blanks_and_alphabets() {
    for blank in ["0", "*", "_", "-", "?", "·", "□", "x", "X", "–", "−", "．"] {
        reads_as(PUZZLE.replace('.', blank), &[PUZZLE]);
        reads_as(plain_rows(PUZZLE).replace('.', blank), &[PUZZLE]);
    }
    for (side, alphabet) in [12, 16, 25].into_iter().flat_map(|side| Alphabet::ALL.map(|alphabet| (side, alphabet))) {
        let expected = puzzle(side, alphabet, 0.5, 1);
        let line = expected.to_string();
        assert_eq!(only(line.to_lowercase()).puzzle(), &expected);
        if alphabet != Alphabet::FromZero {
            assert_eq!(only(zeros(&line)).puzzle(), &expected);
        }
        if side < 25 {
            assert_eq!(only(line.replace('.', "x")).puzzle(), &expected);
        }
    }
    refused(
        puzzle(16, Alphabet::FromOne, 0.5, 1).to_string().replacen('.', "H", 1),
        "'H' is no digit or blank among 1 to G",
    );
}

#[test]
fn options_settle_a_doubt() {
    let sparse = format!("12{}", ".".repeat(254));
    let hex = ReadOptions { alphabet: Some(Alphabet::FromZero), ..ReadOptions::default() };
    assert_eq!(read_with(&sparse, hex)[0].as_ref().unwrap().puzzle().givens().numbers()[..3], [2, 3, 0]);
    let of_size = |size| ReadOptions { size: Some(size), ..ReadOptions::default() };
    assert_eq!(shown(read_with(format!("{SMALL}\n").repeat(16), of_size(16))), [SMALL.repeat(16)]);
    assert_eq!(shown(read_with(format!("{SMALL} {PUZZLE}"), of_size(4))), [SMALL]);
    assert_eq!(shown(read_with(PUZZLE, of_size(6))), ["line 1: a 9×9 puzzle, not 6×6"]);
}

#[test]
fn remarks_are_skipped() {
    for remark in [
        "# 123456789 and more",
        "// 12",
        "```text",
        "Sudoku No. 1234, level 3 of 5",
        "2024 Sudoku championship",
        "1 2 3 4 steps to win",
        "数独 第１２問",
        "25.12.2025",
        "5.12.2025",
        "2025-12-25 10:15",
        "12/25/25",
        "2024",
        "5.6/5.6/3.2",
        "7.1",
        "100",
        "end",
        "Thanks...",
        "-- ",
        "---------",
        "----------------",
        "____________________",
        "Name: ________________",
        "* * *",
        "-----Original Message-----",
        "See https://example.org/sudoku/12 for more",
        "[Hard]",
        "[1] a footnote",
        "Hello, puzzle, friends",
    ] {
        reads_as(format!("{remark}\n{PUZZLE}\n{remark}\n"), &[PUZZLE]);
        reads_as(format!("{remark}\n{}{remark}\n", plain_rows(PUZZLE)), &[PUZZLE]);
        reads_as(format!("{remark}\n\n{}\n{remark}\n\n{}", plain_rows(PUZZLE), plain_rows(OTHER)), &[PUZZLE, OTHER]);
    }
}

#[test]
fn a_wrapped_line_is_joined() {
    for cut in [5, 27, 40, 65, 72, 76, 78, 80] {
        reads_as(format!("> {}\n> {}\n{OTHER}\n", &PUZZLE[..cut], &PUZZLE[cut..]), &[PUZZLE, OTHER]);
    }
    reads_as(grouped(PUZZLE, 27, "\r\n"), &[PUZZLE]);
    reads_as(format!("Try: {}=\n{} (hard)", &PUZZLE[..60], &PUZZLE[60..]), &[PUZZLE]);
    refused(format!("{}\n\n{}", &PUZZLE[..60], &PUZZLE[60..]), "60 cells, not 81");
    refused(format!("{}\n{}", &PUZZLE[..60], &PUZZLE[61..]), "60 cells, not 81");
}

#[test]
fn a_faulty_line_is_named_with_its_place() {
    reads_as(format!("{PUZZLE}\n{}\n{OTHER}", &PUZZLE[1..]), &[PUZZLE, "line 2: 80 cells, not 81", OTHER]);
    refused(format!("{PUZZLE}."), "82 cells, not 81");
    refused(format!("{PUZZLE}!"), "column 82: '!' is no digit or blank");
    refused(format!("> easy {}", PUZZLE.replacen('6', "l", 1)), "line 1, column 11: 'l' is no digit or blank");
    refused(PUZZLE.replace("...", "…").replacen('4', "€", 1), "column 7: '€' is no digit or blank");
    refused(SMALL.replace('3', "5").replacen('5', "3", 1), "'5' is no digit of a 4×4 board");
    for damaged in [PUZZLE[1..].to_owned(), PUZZLE.replacen('1', "l", 1)] {
        refused(format!("{damaged},{SOLVED}"), "line 1");
        refused(format!("1234123412341234 {damaged}"), "line 1");
    }
    for number in ["5.3E+80", "5,3E+80;5,34E+80", "id,puzzle\n7,1.006e+80"] {
        refused(number, "format the cell as text");
    }
    let rounded = |line: &str| format!("{:0<81}", &zeros(line)[..15]);
    refused(format!("quizzes,solutions\n{},{}", rounded(PUZZLE), rounded(SOLVED)), "format the cell as text");
}

#[test]
fn a_map_of_regions_makes_a_jigsaw() {
    let letters: String = REGIONS.bytes().map(|digit| char::from(digit - b'1' + b'A')).collect();
    let (jigsaw, from_zero) = (format!("{PUZZLE} jigsaw={letters}"), REGIONS.replace('9', "0"));
    for map in [REGIONS, &letters, &letters.to_lowercase(), &from_zero] {
        reads_quietly(&format!("{PUZZLE} {map}"), &[&jigsaw]);
        reads_quietly(&format!("{PUZZLE}\n{map}\n"), &[&jigsaw]);
        reads_quietly(&format!("puzzle,regions\n{PUZZLE},{map}\n"), &[&jigsaw]);
        reads_quietly(&format!("https://example.org/jigsaw?p={}&r={map}", zeros(PUZZLE)), &[&jigsaw]);
        reads_quietly(&format!("{}\nRegions:\n{}", plain_rows(PUZZLE), plain_rows(map)).repeat(2), &[&jigsaw, &jigsaw]);
        reads_quietly(&format!(r#"{{"layout":"{map}","start":"{PUZZLE}"}}"#), &[&jigsaw]);
    }
    reads_quietly(&format!(r#"{{"grid":{},"regions":{}}}"#, json(PUZZLE), json(REGIONS)), &[&jigsaw]);
    let clashing = format!("91{}", &SOLVED[2..]);
    reads_as(format!("{PUZZLE}\n{clashing}\n"), &[PUZZLE, &clashing]);
}

#[test]
fn csv_goes_by_its_heading() {
    for between in [",", ";", "\t"] {
        let table = format!(
            "id,Solution,\"Puzzle\",note\n1,{SOLVED},\"{OTHER}\",\"a, \"\"b\"\"\nc\"\n,,,\n\n2,,{PUZZLE},\n3,{SOLVED},123,\n"
        );
        reads_as(table.replace(',', between), &[OTHER, PUZZLE, "line 7: 3 cells, not 81"]);
    }
    reads_as(format!("sep=;\r\r\nquiz;solution\r\r\n=\"{}\";\"{SOLVED}\"\r\r\n", zeros(PUZZLE)), &[PUZZLE]);
    refused(format!("question,answer\n{},{SOLVED}", &zeros(PUZZLE)[2..]), "line 2: 79 cells, not 81");
}

#[test]
fn hodoku_has_values_and_deleted_marks() {
    let entry = only(format!(":0300:3:1+9{}:313 815::", &PUZZLE[2..]));
    assert_eq!((entry.puzzle().to_string(), entry.candidates()), (PUZZLE.into(), None));
    let game = entry.into_game();
    assert_eq!(["r1c1", "r1c2", "r1c3"].map(|name| cell_of(&game, name)), ["!1/", "9/", "/58"]);
    refused(format!(":0300:3:1+{}:::", &PUZZLE[1..]), "column 10: '+' stands before no digit");
    refused(format!(":0300:3:{PUZZLE}:31::"), "three digits");
}

#[test]
fn the_marks_of_sukaku_bind() {
    let text = format!("1........{}........9{}", ".2.......", "..34567..".repeat(77) + "........9").replacen(
        "..34567..",
        ".2..5....",
        1,
    );
    let entry = only(&text);
    assert_eq!(entry.candidates().unwrap().sets()[3].bits(), 0b10010);
    let game = entry.into_game();
    assert_eq!(["r1c1", "r1c2", "r1c3"].map(|name| cell_of(&game, name)), ["!1/", "/2", "!9/"]);
    assert_eq!(only(grouped(&zeros(&text), 9, " ")).into_game(), game);
    refused(text.replacen("1.", ".1", 1), "column 2: '1' stands at the place of 2");
    refused(&text[1..], "728 places");
}

#[test]
fn solo_ids() {
    for text in
        ["2x2:b2e1_3c2_3a", "Try 2x2:b2e1_3c2_3a.", "https://example.org/puzzles/js/solo.html#2x2%3Ab2e1_3c2_3a"]
    {
        reads_as(text, &[SMALL]);
    }
    reads_as("3x3:zzzb9", &[&format!("{}9", ".".repeat(80))]);
    for (text, cause) in [
        ("4j:b2e1_3c2_3a,aab", "regions of the Solo game ID are missing or cut short"),
        ("3x3k:zzzc,_aa,15_12", "cages of the Solo game ID"),
        ("4x5:zzl", "a 20×20 board"),
        ("2x2:b2e1_3c2_3", "15 cells, not 16"),
        ("2x2:b2e1_5c2_3a", "5 is no digit"),
        ("3x3db#123456789012345", "does not hold the digits"),
        ("https://example.org/solo.html#3x3%23123456", "does not hold the digits"),
    ] {
        refused(text, cause);
    }
}

#[test]
fn links_with_cells() {
    for form in [
        "https://example.org/play?level=3&p=@&t=1",
        "Have a go (https://example.org/@/solve).",
        "Have a go at www.example.org/?p=@.",
        "<https://example.org/#@>",
        "[today](https://example.org/s/@.html)",
        "https://scanner.example.com/?url=https%3A%2F%2Fexample.org%2F%3Fp%3D@&x=1",
    ] {
        reads_as(form.replace('@', &zeros(PUZZLE)), &[PUZZLE]);
    }
    reads_as(format!("http://example.org/?p={}", PUZZLE.replace('.', "%2E")), &[PUZZLE]);
    reads_as(
        format!("https://sudokuexchange.com/play/?s=LB{}K&d=2", "o".repeat(12) + "0"),
        &[&format!("1..1.{}", ".".repeat(76))],
    );
    refused(format!("https://example.org/?p={}", &PUZZLE[1..]), "80 cells, not 81");
    refused("https://sudokuexchange.com/play/?s=LB", "damaged");
}

#[test]
fn sudokuwiki_packs_values_and_marks() {
    let board = format!("S9B010i0o{}", "00".repeat(78));
    let game = only(format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}")).into_game();
    assert_eq!(["r1c1", "r1c2", "r1c3", "r1c4"].map(|name| cell_of(&game, name)), ["!1/", "9/", "/23", "/"]);
    assert_eq!(only(&board).into_game(), game);
    assert!(only(board.replace("S9B", "X9B")).puzzle().rules().has_diagonals());
    refused(board.replace("S9B", "L9B"), "killer");
    refused(&board[..150], "damaged");
    for page in ["jigsaw.htm", "killersudoku.htm"] {
        refused(format!("https://www.sudokuwiki.org/{page}?bd={}", zeros(PUZZLE)), "variant");
    }
}

#[test]
fn sudoku_coach() {
    let state = |more: &str| coach(&format!(r#"{{"gridSize":4,"givenDigits":"{}"{more}}}"#, zeros(SMALL)));
    let game = only(state(r#","userDigits":"3000000000000000","userCellCandidates":"0-18","givenConstraints":[]"#))
        .into_game();
    assert_eq!(["r1c1", "r1c2", "r1c3"].map(|name| cell_of(&game, name)), ["3/", "/14", "!2/"]);
    reads_as(state(r#","regions":[[2,3,6,7],[0,1,5,4],[8,9,12,13],[10,11,14,15]]"#), &[SMALL]);
    let jigsaw = format!("{SMALL} jigsaw=AAABABBBCCDDCCDD");
    reads_as(state(r#","regions":[[0,1,2,4],[3,5,6,7],[8,9,12,13],[10,11,14,15]]"#), &[&jigsaw]);
    refused(state(r#","givenConstraints":[{"type":"thermo"}]"#), "thermo");
    refused(&state("")[..60], "damaged");
    refused(coach(&" ".repeat(2 << 20)), "limit of 1 MiB");
}

#[test]
fn f_puzzles() {
    let packed = |cell: &str, more: &str| {
        let rest = ",[{},{},{},{}]".repeat(3);
        let row = format!(r#"[{{"value":3}},{{"centerPencilMarks":[1,4]}},{{"value":2,"given":true}},{cell}]"#);
        lz_str::compress_to_base64(
            format!(r#"{{"size":4,"title":"Zoë’s 数独","ruleset":"The usual","grid":[{row}{rest}]{more}}}"#).as_str(),
        )
    };
    let plain = packed("{}", r#","arrow":[],"antiknight":false"#);
    for start in [
        "https://f-puzzles.com/?load=",
        "https://sudokupad.app/fpuzzles",
        "https://sudokupad.app/?puzzleid=fpuzzles",
        "fpuzzles",
        "",
    ] {
        let entry = only(format!("{start}{}", plain.replace('/', "%2F")));
        assert_eq!(entry.note(), Some("Zoë’s 数独: The usual"));
        let game = entry.into_game();
        assert_eq!(["r1c1", "r1c2", "r1c3"].map(|name| cell_of(&game, name)), ["3/", "/14", "!2/"]);
    }
    assert!(
        !only(format!("fpuzzles{}", packed("{}", r#","antiknight":true"#))).puzzle().rules().constraints().is_empty()
    );
    refused(format!("fpuzzles{}", &plain[..80]), "damaged");
    let bomb = lz_str::compress_to_base64(format!("{{\"size{}", "a".repeat(1_100_000)).as_str());
    refused(format!("fpuzzles{bomb}"), "limit of 1 MiB");
}

#[test]
fn links_without_digits_are_refused() {
    for text in ["https://sudokupad.app/dHFNqQLPjM", "Try https://example.org/p/17 today", "example.org/sudoku/17"] {
        refused(text, "does not hold the digits");
    }
    for (name, cause) in [("scl", "cut short"), ("scf", "'scf' packing"), ("ctc", "cut short")] {
        refused(format!("https://sudokupad.app/{name}N4IglgJgzgrgdgEwPYGsQC4QBcD2"), cause);
    }
}

#[test]
fn a_puzzle_parses_from_a_text_with_exactly_one() {
    let message = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
    assert_eq!(plain_rows(PUZZLE).parse::<Puzzle>().unwrap().to_string(), PUZZLE);
    assert_eq!(message("only words"), "no puzzle found");
    assert_eq!(message(&format!("{PUZZLE}\n{OTHER}")), "line 2: more than one puzzle");
}
