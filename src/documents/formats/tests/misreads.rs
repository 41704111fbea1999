//! Texts that could pass for another puzzle than they hold.

use super::*;

#[test]
fn every_puzzle_of_a_line_is_read() {
    for form in [
        "@ $",
        "Mon;@;$;hard",
        "day,first,second\nMon,@,$",
        "puzzle,solution,bonus\n@,%,$",
        "warm-up,puzzle\n@,$",
        "@,%,$",
        "@ (easy) or $ (hard)",
        "https://example.org/?p=@ https://example.org/?p=$",
        "https://example.org/?a=@&b=$",
        "https://example.org/?p=@ or $",
        r#"{"monday":"@","easy":"$"}"#,
        r#"{"puzzles":["@"],"bonus":"$"}"#,
        r#"{"puzzle":"@"} {"puzzle":"$"}"#,
        r#"{"puzzle":"@"} and $"#,
        r#"[["@","%"],["$"]]"#,
        "<puzzles><one>@</one><two>$</two></puzzles>",
        "[Puzzle]\n@\n[Puzzle 2]\n$",
    ] {
        let text = form.replace('@', &zeros(PUZZLE)).replace('$', &zeros(OTHER)).replace('%', SOLVED);
        reads_quietly(&text, &[PUZZLE, OTHER]);
    }
    reads_quietly(&format!("{SMALL} {PUZZLE}"), &[SMALL, PUZZLE]);
    reads_quietly("2x2:b2e1_3c2_3a 2x2:1o", &[SMALL, "1..............."]);
    reads_quietly(&format!("[url=https://example.org/?p={PUZZLE}]https://example.org/?p={PUZZLE}[/url]"), &[PUZZLE]);
}

#[test]
fn what_could_be_a_puzzle_is_not_passed_over_in_silence() {
    for text in [
        format!("{PUZZLE} {}", &OTHER[1..]),
        format!("{PUZZLE} {}", grouped(OTHER, 9, " ")),
        format!("puzzle,next\n{PUZZLE},{}", OTHER.replacen('7', "l", 1)),
        format!(r#"{{"a":"{PUZZLE}","b":"{}"}}"#, &OTHER[2..]),
        format!(r#"{{"a":"{PUZZLE}","b":{}}}"#, json(OTHER).replacen("7,", "", 1)),
    ] {
        warns(&text, PUZZLE, "was not read");
    }
    let side_by_side = block(PUZZLE, |number, row| format!("{row} and {}", rows_of(OTHER)[number - 1]));
    assert!(read(side_by_side).iter().all(Result::is_err));
}

#[test]
fn the_givens_are_the_board_that_the_others_complete() {
    let entered = with_row(&".".repeat(81), 2, "5..9..613");
    for (form, has_values) in [
        ("https://example.org/?s=%&p=@", false),
        ("https://example.org/%/@", false),
        ("https://example.org/?now=$&from=@", true),
        ("$ @", true),
        ("% $ @", true),
        ("puzzle,original\n$,@", true),
        ("solution;current;start\n%;$;@", true),
        (r#"{"board":"$","initial":"@","answer":"%"}"#, true),
        (r#"{"puzzle":"$","first":"@"}"#, true),
        (r#"{"a":{"grid":"%"},"b":{"grid":"@"}}"#, false),
        (r#"{"puzzle":"@","solutions":["%"],"history":["@","$"]}"#, true),
        (r#"{"mine":"^","board":"@","notes":"~"}"#, true),
        (r#"<game><solution>%</solution><now>$</now><start>@</start></game>"#, true),
    ] {
        let boards = [('@', PUZZLE), ('%', SOLVED), ('$', &half_played()), ('^', &entered), ('~', &".".repeat(81))];
        let text = boards.iter().fold(form.to_owned(), |text, (sign, line)| text.replace(*sign, &zeros(line)));
        reads_quietly(&text, &[PUZZLE]);
        assert_eq!(cell_of(&only(&text).into_game(), "r2c1"), if has_values { "5/" } else { "/" }, "{form}");
    }
    reads_quietly(&(table(SOLVED) + &table(PUZZLE)), &[PUZZLE]);
    refused(format!(r#"{{"start":"{}","end":"{SOLVED}"}}"#, &PUZZLE[1..]), "80 cells, not 81");
    refused(format!("https://example.org/?s={SOLVED}&p={}", &zeros(PUZZLE)[1..]), "80 cells, not 81");
    refused(format!(r#"{{"a":{},"b":{}}}"#, json(PUZZLE).replacen('4', "'n/a'", 1), json(SOLVED)), "no digit");
    refused(format!(r#"{{"solution":"{SOLVED}"}}"#), "the object has no");
}

#[test]
fn cells_and_masks_tell_which_digits_are_given() {
    let is_given = |at: usize| PUZZLE.as_bytes()[at] != b'.';
    let played = half_played();
    let objects = |key: &str, given: bool| {
        let cell = |at, sign: &str| format!(r#"{{"value":"{sign}","{key}":{}}}"#, is_given(at) == given);
        marked_up(&played, "[@]", ",", cell)
    };
    let mask = |given: bool| marked_up(PUZZLE, "[@]", ",", |at, _| (is_given(at) == given).to_string());
    let page = |given: &str, other: &str| {
        let cell = |at, sign: &str| if is_given(at) { given } else { other }.replace('$', sign);
        format!("<table>{}</table>", marked_up(&played, "<tr>@</tr>", "", cell))
    };
    for text in [
        format!(r#"{{"size":9,"grid":[{}]}}"#, objects("isFixed", true)),
        format!(r#"{{"cells":[{}]}}"#, objects("editable", false)),
        format!("[{}]", objects("type", true).replace("true", "'given'").replace("false", "'user'")),
        format!(r#"{{"board":{},"fixed":[{}]}}"#, json(&played), mask(true)),
        format!(r#"{{"editable":[{}],"board":{}}}"#, mask(false), json(&played)),
        page(r#"<td class="cell given">$</td>"#, r#"<td class="cell">$</td>"#),
        page("<td><input readonly value=$></td>", r#"<td><input value="$"></td>"#),
        page("<td><b>$</b></td>", r#"<td><input value="$"/></td>"#),
    ] {
        reads_quietly(&text, &[PUZZLE]);
        assert_eq!(cell_of(&only(&text).into_game(), "r2c1"), "5/", "{text}");
    }
    reads_quietly(&format!(r#"{{"solution":{},"mask":[{}]}}"#, json(SOLVED), mask(true)), &[PUZZLE]);
    let places: Vec<usize> = (0..81).filter(|&at| is_given(at)).collect();
    warns(&format!(r#"{{"board":"{played}","fixed":{places:?}}}"#), &played, "player's values");
    warns(&format!(r#"{{"current":"{played}"}}"#), &played, "player's values");
}

#[test]
fn lists_that_are_boxes_or_columns_are_not_taken_for_rows() {
    let by = |place: fn(usize) -> usize| (0..81).map(|at| &PUZZLE[place(at)..][..1]).collect::<String>();
    let boxes = by(|at| at / 27 * 27 + at / 9 % 3 * 3 + at % 9 / 3 * 9 + at % 3);
    reads_quietly(&format!(r#"{{"boxes":{}}}"#, json(&boxes)), &[PUZZLE]);
    reads_quietly(&format!(r#"{{"columns":{}}}"#, json(&by(|at| at % 9 * 9 + at / 9))), &[PUZZLE]);
    let divs = marked_up(&boxes, r#"<div class="box">@</div>"#, "", |_, sign| format!("<span>{sign}</span>"));
    reads_quietly(&format!("<div>{divs}</div>"), &[PUZZLE]);
    let inner: Vec<String> = rows_of(&boxes).into_iter().map(|cells| format!("<td>{}</td>", table(cells))).collect();
    let bands: String = inner.chunks(3).map(|band| format!("<tr>{}</tr>", band.concat())).collect();
    reads_quietly(&format!("<table>{bands}</table>"), &[PUZZLE]);
}

#[test]
fn a_board_that_a_saved_sheet_has_cut_is_not_shifted() {
    let last_row_empty = with_row(PUZZLE, 9, ".........");
    let eight_rows: String = range(&last_row_empty, ",").split_inclusive('\n').take(8).collect();
    for above in ["Monday,,,,,,,,\n,,,,,,,,\n", ",,,,,,,,\n"] {
        refused(format!("{above}{eight_rows}"), "where the board lies");
    }
    let eight_columns = block(PUZZLE, |_, row| format!(",{}", grouped(&row[..8], 1, ",").replace('.', "")));
    refused(format!("Monday,,,,,,,,\n{eight_columns}"), "where the board lies");
    let first_row_empty = with_row(PUZZLE, 1, ".........");
    reads_quietly(&format!("Monday,,,,,,,,\n{}", range(&first_row_empty, ",")), &[&first_row_empty]);
}

#[test]
fn the_name_of_a_variant_near_a_puzzle_is_warned_of() {
    for (form, name) in [
        ("Sudoku X\n@", "Sudoku X"),
        ("# Killer no. 7\n\n@\n@\n@", "Killer"),
        ("@\n\nRules: no digit repeats a knight's move away.", "knight"),
        ("@ Windoku", "Windoku"),
        ("id,puzzle,kind\n1,@,Anti-King", "Anti-King"),
        ("https://example.org/x-sudoku?p=@", "x-sudoku"),
        ("https://hypersudoku.example.org/@", "hypersudoku"),
        ("https://example.org/?type=diagonal&p=@", "diagonal"),
        ("https://example.org/?p=@&variant=x", "variant=x"),
        ("#DA Non-consecutive one\n@", "Non-consecutive"),
        (r#"{"title":"A thermo for you","puzzle":"@"}"#, "thermo"),
        ("<html><h1>Irregular Sudoku</h1><pre>@</pre></html>", "Irregular"),
        ("対角線ナンプレ\n@", "対角"),
    ] {
        warns(&form.replace('@', &zeros(PUZZLE)), PUZZLE, name);
    }
    warns(&format!("Jigsaw\n{}", range(PUZZLE, "\t")), PUZZLE, "Jigsaw");
    warns(&format!("{}Both diagonals count too!", plain_rows(PUZZLE)), PUZZLE, "diagonals");
    for remark in ["A Sudoku X-Wing", "Diagonal symmetry", "sudoku.xlsx", "A hyperlink, 9x9", "Thinking of you"] {
        reads_quietly(&format!("{remark}\n{PUZZLE}\n{remark}"), &[PUZZLE]);
    }
    let list = read(format!("{PUZZLE}\nKiller\n{OTHER}"));
    assert_eq!(list.iter().flatten().map(|entry| entry.warnings().len()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn keys_that_state_a_rule_are_obeyed_or_refused() {
    let object = |more: &str| format!(r#"{{"puzzle":"{PUZZLE}",{more}}}"#);
    for more in [r#""variant":"diagonal""#, r#""type":"X""#, r#""isDiagonal":true"#, r#""meta":{"mode":"Sudoku X"}"#] {
        reads_quietly(&object(more), &[&format!("{PUZZLE} x")]);
    }
    for (more, name) in [
        (r#""variant":"killer""#, "killer"),
        (r#""variants":["diagonal","thermo"]"#, "thermo"),
        (r#""antiKnight":true"#, "antiKnight"),
        (r#""rules":{"thermos":[[1,2,3]]}"#, "thermos"),
        (r#""constraints":[{"sum":3}]"#, "constraints"),
        (r#""antiDiagonal":true"#, "antiDiagonal"),
        (r#""type":"jigsaw""#, "jigsaw"),
        (r#""sums":[{"cells":[1,2],"sum":5}]"#, "sums"),
        (r#""evenCells":[1,5]"#, "evenCells"),
        (&format!(r#""cages":{}"#, json(SOLVED).replace('9', "10")), "cages"),
    ] {
        refused(object(more), name);
    }
    for more in [r#""variant":"mystery""#, r#""rules":"Marked cells are prime.""#] {
        warns(&object(more), PUZZLE, "more rules");
    }
    for more in [r#""variant":"classic""#, r#""killer":false,"cages":[]"#, r#""symmetry":"diagonal","type":"daily""#] {
        reads_quietly(&object(more), &[PUZZLE]);
    }
    let by_kind = shown(read(format!(r#"{{"classic":["{PUZZLE}"],"killer":["{OTHER}"]}}"#)));
    assert!(by_kind[0] == PUZZLE && by_kind[1].contains("killer"), "{by_kind:?}");
    refused(format!(r#"<sudoku><grid>{PUZZLE}</grid><cage sum="3">1 2</cage></sudoku>"#), "cage");
    refused(format!("shape=3&bd={}", zeros(PUZZLE)), "jigsaw");
}

#[test]
fn f_puzzles_warns_of_rules_in_words_and_of_shading() {
    let plain = |more| fpuzzles(PUZZLE, |_| String::new(), more);
    reads_quietly(&plain(r#","ruleset":"Normal sudoku rules apply.","disabledlogic":["wings"],"id":"7""#), &[PUZZLE]);
    warns(&plain(r#","ruleset":"Grey cells are odd.""#), PUZZLE, "rules in words");
    let shaded = fpuzzles(PUZZLE, |at| if at == 3 { r##""c":"#A8A8A8""## } else { "" }.into(), "");
    warns(&shaded, &format!("{PUZZLE} unread draw=box:under:A8A8A880::3500,500,1000,1000,0:"), "shaded");
}

#[test]
fn a_solution_that_breaks_the_rules_is_warned_of() {
    let latin: String = (0..81).map(|at| char::from(b'1' + (at / 9 + at % 9) % 9)).collect();
    let givens = format!("{}{}", &latin[..9], with_row(&".".repeat(81), 4, &latin[27..36]).split_off(9));
    warns(&format!("{givens},{latin}"), &givens, "breaks its rules");
}

#[test]
fn digits_that_may_count_from_zero_are_refused() {
    refused(lists(PUZZLE, ["[", "]"], ",", "-1").replace('9', "0"), "both 0 and -1");
}
