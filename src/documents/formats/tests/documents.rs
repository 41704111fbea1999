//! JSON, arrays and XML.

use super::*;

#[test]
fn arrays_as_programs_write_them() {
    let strings = format!("[\"{}\"]", grouped(PUZZLE, 9, "\", \""));
    for text in [
        json(PUZZLE),
        json(PUZZLE).replace('\n', ""),
        format!("Input: board = {}", lists(PUZZLE, ["[", "]"], ",", "\".\"")),
        format!(
            "# it's a test\ngrid = {}  # the end\n",
            lists(PUZZLE, ["[", ",]"], ", ", "None").replace(",\n", ", # it's [a] row\n")
        ),
        format!("a =\n{}", lists(PUZZLE, ["[", "]"], ",", "null")),
        format!("array({}, dtype=int8)", lists(PUZZLE, ["[", "]"], ", ", "''")),
        format!("x = np.array({})", lists(PUZZLE, ["[", "]"], " ", "0.")),
        lists(PUZZLE, ["[", "]"], " ", "0"),
        format!("int grid[9][9] = {};", lists(PUZZLE, ["{ ", " }"], ", ", "0").replacen(",\n", ", /* } */\n", 1)),
        format!("int[][] grid = new int[][] {};", lists(PUZZLE, ["{", "}"], ",", "0")),
        format!("const puzzle = [{}];", grouped(&PUZZLE.replace('.', "0"), 1, ",")),
        format!("> {}", json(PUZZLE).replace('\n', "\r\n> ")),
        format!("```json\n{{\"Puzzle\": \"{PUZZLE}\", \"givens\": 28}}\n```"),
        format!("{{board: {}, solution: {}}}", json(PUZZLE), json(SOLVED)),
        format!("{{\n  \"grid\": {strings}\n}}"),
        strings.replace("[\"", "[“").replace("\", \"", "”, “").replace("\"]", "”]").replace("...", "…"),
        strings.replace('"', "'"),
        strings,
    ] {
        reads_as(format!("{text}\n{OTHER}"), &[PUZZLE, OTHER]);
    }
    reads_as(format!("[{}]", grouped(&SMALL.replace('.', "0"), 1, ",")), &[SMALL]);
}

#[test]
fn lists_of_puzzles_and_json_lines() {
    let object = |line| format!("{{\"puzzle\":\"{line}\"}}");
    for text in [
        format!("[{},\n{}]", json(PUZZLE), json(OTHER)),
        format!("[\"{PUZZLE}\",\"{OTHER}\"]"),
        format!("[\n{},\n{}\n]", object(PUZZLE), object(OTHER)),
        format!("{{\"name\":\"two\",\"puzzles\":[\n{},\n{}]}}", object(PUZZLE), object(OTHER)),
        format!("{}\n{}\n", object(PUZZLE), object(OTHER)),
    ] {
        reads_as(text, &[PUZZLE, OTHER]);
    }
    reads_as(format!("[\"{SMALL}\",\"{SMALL}\"]"), &[SMALL, SMALL]);
    reads_as(
        format!("[{},\n{},\n{}]", object(PUZZLE), object("123"), object(OTHER)),
        &[PUZZLE, "line 2: 3 cells, not 81", OTHER],
    );
    for cut in [20, object(PUZZLE).len() - 1] {
        let answers = shown(read(format!("{}\n{}\n", &object(PUZZLE)[..cut], object(OTHER))));
        assert!(answers[0].starts_with("line ") && answers[1..] == [OTHER], "{answers:?}");
    }
}

#[test]
fn faulty_json_is_refused() {
    refused(json(PUZZLE).replacen("4,2,", "4,", 1), "row 2 has 8 cells, not 9");
    refused(json(PUZZLE).replacen("4,2,", "4,,", 1), "line 2, column 7: a value is missing");
    refused(json(PUZZLE).replacen("4,", "14,", 1), "14 is no digit of a 9×9 board");
    refused(json(PUZZLE).replacen("4,", "-4,", 1), "\"-4\" is no digit or blank");
    refused(json(PUZZLE).replacen("4,", "4.5,", 1), "\"4.5\" is no digit or blank");
    refused(&json(PUZZLE)[..100], "ends before its brackets close");
    refused(r#"{"name":"none"}"#, "the object has no");
    refused(format!(r#"{{"size":6,"givens":"{PUZZLE}"}}"#), "the size is 6");
    refused(format!(r#"{{"givens":"{PUZZLE}","values":"{OTHER}"}}"#), "r1c1 is not its given");
    refused(format!(r#"{{"givens":"{PUZZLE}","marks":[[1]]}}"#), "marks for 1 cell, not 81");
    refused(format!(r#"{{"puzzle":"{PUZZLE}","cages":[{{}}]}}"#), "cages");
}

#[test]
fn ipuz() {
    let puzzle = |kind: &str, more: &str| {
        let givens = r#"[[0,"0",{"given":2},0],[0,0,0,0],[1,"3",0,0],[0,2,3,{"style":{}}]]"#;
        format!(r#"ipuz({{"kind":["http://ipuz.org/{kind}#1"],"title":"Four","puzzle":{givens}{more}}})"#)
    };
    let entry = only(puzzle("sudoku", r#","boxes":true,"saved":[[3,{"guess":1},0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"#));
    assert_eq!((entry.puzzle().to_string(), entry.note()), (SMALL.into(), Some("Four")));
    assert_eq!(cell_of(&entry.into_game(), "r1c2"), "1/");
    reads_as(
        format!(
            r#"{{"kind":"http://ipuz.org/sudoku","empty":"e","puzzle":{}}}"#,
            lists(SMALL, ["[", "]"], ",", "\"e\"")
        ),
        &[SMALL],
    );
    refused(puzzle("sudoku/killersudoku", ""), "killersudoku");
    refused(puzzle("sudoku", "").replace("2},0]", "2},null]"), "omitted cells");
    refused(puzzle("crossword", ""), "crossword");
    reads_as(puzzle("sudoku", r#","boxes":false"#), &[&format!("{SMALL} boxes=none")]);
    refused(puzzle("sudoku", r#","zones":[{}]"#), "zones");
    refused(puzzle("sudoku", r#","cages":[{}]"#), "cages");
}

#[test]
fn gnome_save() {
    let cell = |place, value, fixed, marks| {
        format!(r#"{{"position":{place},"value":{value},"fixed":{fixed},"earmarks":{marks}}}"#)
    };
    let cells = [cell("[0,1]", 5, true, "[]"), cell("[1,0]", 4, false, "[]"), cell("[8,2]", 0, false, "[2,6]")];
    let save = |cells: &[String]| format!("{{\n\"time_elapsed\" : 75.5,\n\"cells\" : [{}]}}", cells.join(","));
    let game = only(save(&cells)).into_game();
    assert_eq!(["r1c2", "r2c1", "r9c3"].map(|name| cell_of(&game, name)), ["!5/", "4/", "/26"]);
    assert_eq!(game.record.seconds, 75);
    refused(save(&[cell("[9,0]", 5, true, "[]")]), "no position");
    refused(save(&[cells[0].clone(), cells[0].clone()]), "twice");
}

fn opensudoku(games: &str) -> String {
    format!("<?xml version='1.0'?>\n<opensudoku>\n<name>A &amp; B &#233;</name>\n{games}</opensudoku>\n")
}

#[test]
fn opensudoku_in_each_version() {
    let game = |data: &str| format!("<game data='{data}'/>\n");
    let games = [PUZZLE, &OTHER[1..], OTHER].map(|line| game(&line.replace('.', "0"))).concat();
    reads_as(opensudoku(&format!("{games}<!-- {} -->", game(SOLVED))), &[PUZZLE, "line 5: 80 cells, not 81", OTHER]);
    for (version, none, some) in [("1\n", "-", "2,6,"), ("2&#10;", "0", "34"), ("3&#xA;", "0", "34")] {
        let data = format!("version: {version}5|{none}|0|4|{none}|1|0|{some}|1|{}", format!("0|{none}|1|").repeat(78));
        let game = only(opensudoku(&game(&data))).into_game();
        assert_eq!(["r1c1", "r1c2", "r1c3"].map(|name| cell_of(&game, name)), ["!5/", "4/", "/26"]);
    }
    refused(opensudoku(&game("version: 6\n")), "version 6");
    refused(opensudoku(&games).replace("</opensudoku>", ""), "ends before");
    refused(opensudoku(""), "holds no game");
    refused("<!DOCTYPE html>\n<html><body><p>Sudoku<br></body></html>", "web page");
}

#[test]
fn a_doctype_is_skipped_and_its_entities_stay_unknown() {
    let doctype = format!("<!DOCTYPE opensudoku SYSTEM \"none.dtd\" [<!ENTITY p \"{PUZZLE}\">]>\n");
    reads_as(format!("{doctype}<opensudoku><game data=\"{PUZZLE}\"/></opensudoku>"), &[PUZZLE]);
    refused(format!("{doctype}<opensudoku><game data=\"&p;\"/></opensudoku>"), "entity");
    refused(format!("{doctype}<opensudoku><name>&p;</name><game data=\"{PUZZLE}\"/></opensudoku>"), "entity");
}

#[test]
fn ksudoku_runs_column_by_column() {
    let save = |graph: &str| {
        let history = r#"<simple-event index="1" value="1"/><simple-event index="4" markers="1001"/><simple-event index="1" value="4"/>"#;
        format!(
            "<ksudoku><game><puzzle><graph order=\"4\" {graph}/><values>__b___dcc__d____</values></puzzle><history>{history}</history></game></ksudoku>"
        )
    };
    let game = only(save(r#"type="sudoku""#)).into_game();
    assert_eq!(game.puzzle().to_string(), SMALL);
    assert_eq!(["r2c1", "r1c2"].map(|name| cell_of(&game, name)), ["4/", "/14"]);
    refused(save(r#"type="roxdoku""#), "roxdoku");
    refused(save(r#"type="custom" specific-type="Jigsaw""#), "Jigsaw");
}

#[test]
fn each_example_of_the_manual_is_one_sound_entry() {
    let examples: Vec<&str> = include_str!("../../../../docs/formats.md").split("```").skip(1).step_by(2).collect();
    assert!(examples.len() > 10);
    for (_language, text) in examples.iter().filter_map(|example| example.split_once('\n')) {
        let entry = only(text);
        assert!(entry.warnings().is_empty(), "{text}");
        assert!(entry.puzzle().shape().side() > 4 || entry.puzzle().to_string().starts_with(SMALL), "{text}");
    }
}
