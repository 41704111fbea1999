//! Files as other programs and people make them.

use super::*;

#[test]
fn a_board_is_found_under_any_key() {
    let rows = format!("[\"{}\"]", grouped(PUZZLE, 9, "\",\""));
    let flat = format!("[{}]", grouped(&zeros(PUZZLE), 1, ","));
    let texts = [PUZZLE.to_owned(), PUZZLE.replace('.', " "), grouped(PUZZLE, 9, "\\n"), grouped(PUZZLE, 1, ",")];
    let link = format!("https://example.org/?p={}", zeros(PUZZLE));
    let places = PUZZLE.match_indices(|sign| sign != '.');
    let cells: Vec<String> =
        places.map(|(at, digit)| format!(r#"{{"row":{},"col":{},"value":{digit}}}"#, at / 9, at % 9)).collect();
    let strings = texts.into_iter().chain([link]).map(|text| format!("\"{text}\""));
    for board in strings.chain([json(PUZZLE), rows.replace('.', " "), rows, flat, format!("[{}]", cells.join(","))]) {
        for form in [
            r#"{"mission":@}"#,
            r#"{"id":7,"data":{"grids":[{"value":@,"difficulty":"Easy"}],"results":1}}"#,
            r#"{"easy":[@],"times":[12,7,31,4]}"#,
            r#"[{"数独":@}]"#,
        ] {
            reads_quietly(&form.replace('@', &board), &[PUZZLE]);
        }
    }
    reads_quietly(&format!(r#"{{"medium":["{PUZZLE}","{PUZZLE}"],"hard":["{OTHER}"]}}"#), &[PUZZLE, PUZZLE, OTHER]);
    reads_as(format!("{{\"easy\":[\n\"{PUZZLE}\",\n\"123\"]}}"), &[PUZZLE, "line 3: 3 cells, not 81"]);
}

#[test]
fn a_collection_of_any_length_is_found_under_any_key() {
    let (many, list) = (14_000, |line: &str| format!("\"{line}\",").repeat(14_000));
    let text = format!(r#"{{"type":"X","easy":[{}],"solutions":[{}],"last":"{OTHER}"}}"#, list(PUZZLE), list(SOLVED));
    let answers = shown(read(text));
    assert_eq!((answers.len(), &answers[many]), (many + 1, &format!("{OTHER} x")));
    assert!(answers[..many].iter().all(|answer| *answer == format!("{PUZZLE} x")));
}

#[test]
fn a_board_is_found_in_any_markup() {
    let cells = |row: &str, cell: &str| marked_up(PUZZLE, row, "", |_, sign| cell.replace('$', sign));
    let placed = |at: usize, sign: &str| match sign {
        "" => String::new(),
        _ => format!(r#"<cell row="{}" col="{}">{sign}</cell>"#, at / 9 + 1, at % 9 + 1),
    };
    let heading = format!("<thead><tr>{}</tr></thead>", "<th>A</th>".repeat(10));
    let script = "<script>if (a<b && c) { x = '</div>' }</script><style>td>b{}</style>";
    for text in [
        table(PUZZLE),
        table(PUZZLE).replace("<td></td>", "<td>&nbsp;</td>").to_uppercase().replace("NBSP", "nbsp"),
        format!("<table border=1>{}</table>", cells("<tr>@", "<td>$")),
        format!(
            "<table><caption>No. 7</caption>{heading}<tbody>{}</tbody></table>",
            cells("<tr><th>1</th>@</tr>", "<td> $ </td>")
        ),
        format!("<table>{}</table>", cells("<tr>@</tr>", r#"<td><input type="text" maxlength=1 value="$"></td>"#)),
        format!("<table><tr><td>Monday</td></tr>{}</table>", cells("<tr><td></td>@</tr>", "<td>$</td>")),
        format!(
            "<!DOCTYPE html>\n<html><head><meta charset=utf-8>{script}</head><body><p>Q & A<br>{}<p>Bye",
            table(PUZZLE)
        ),
        format!("<p>Try this:</p>{}", table(PUZZLE)),
        format!("<div id=game>{}</div>", cells("@", r#"<div class="cell"><span>$</span></div>"#)),
        format!("<div>{}</div>", cells("<div>@</div>", "<i>$</i>")),
        format!("<html><body><pre>\n{}</pre></body></html>", plain_rows(PUZZLE)),
        format!("<html><p>{}</p></html>", grouped(PUZZLE, 9, "<br>\n")),
        format!(r#"<html><script>var puzzle = "{PUZZLE}";</script></html>"#),
        format!("<p>{PUZZLE}</p>"),
        format!("<?xml version=\"1.0\"?>\n<day><task level=\"3\">{PUZZLE}</task></day>"),
        format!(r#"<sudoku cells="{PUZZLE}"/>"#),
        format!("<sudoku>{}</sudoku>", block(PUZZLE, |_, row| format!("<row>{row}</row>"))),
        format!("<grid>{}</grid>", cells("<row>@</row>", r#"<cell value="$"/>"#)),
        format!("<puzzle>{}</puzzle>", marked_up(PUZZLE, "@", "", placed)),
    ] {
        reads_quietly(&text, &[PUZZLE]);
    }
    reads_quietly(&format!("{}\n{}", table(PUZZLE), table(OTHER)), &[PUZZLE, OTHER]);
    reads_quietly(&format!("<snip>\n{PUZZLE}\n<game@example.org> wrote:\n{OTHER}"), &[PUZZLE, OTHER]);
    refused(table(&".".repeat(81)), "web page");
    refused(table(PUZZLE).replacen("<td></td><td></td>", "<td colspan=2></td>", 1), "web page");
    refused(format!("<svg>{}</svg>", cells("@", "<text>$</text>")), "picture");
}

#[test]
fn spaces_may_be_the_blanks() {
    for line in [PUZZLE.to_owned(), with_row(PUZZLE, 1, "........."), with_row(PUZZLE, 5, "........."), half_played()] {
        let (touching, apart) =
            (plain_rows(&line).replace('.', " "), block(&line, |_, row| grouped(row, 1, " ")).replace('.', " "));
        let trim = |text: &str| {
            text.lines().zip(0..).map(|(row, at)| if at > 0 { row.trim_end() } else { row }.to_owned() + "\n").collect()
        };
        for text in [trim(&touching), trim(&apart), touching, apart, line.replace('.', " ") + "\n"] {
            reads_quietly(&format!("Today:\n{text}\n{text}"), &[&line, &line]);
        }
    }
    let squeezed = plain_rows(PUZZLE).replace('.', " ").replace("   ", " ").replace("  ", " ");
    assert!(read(squeezed).iter().all(Result::is_err));
}

#[test]
fn minus_one_may_be_the_blank() {
    for text in [
        lists(PUZZLE, ["[", "]"], ", ", "-1"),
        lists(PUZZLE, ["{", "}"], ",", "-1"),
        block(PUZZLE, |_, row| grouped(row, 1, " ").replace('.', "-1")),
        block(PUZZLE, |_, row| grouped(row, 1, ",").replace('.', "-1")),
        block(PUZZLE, |_, row| format!("[{}]", grouped(row, 1, ", ").replace('.', "-1"))),
        grouped(PUZZLE, 1, ",").replace('.', "-1"),
        grouped(PUZZLE, 1, " ").replace('.', "-1"),
    ] {
        reads_quietly(&text, &[PUZZLE]);
    }
}

#[test]
fn the_digits_of_any_script_are_read() {
    let scripts = ['٠', '۰', '०', '০', '๐', '༠', '၀', '០', '𝟎', '𝟶']
        .map(|zero| (0..10).filter_map(|digit| char::from_u32(zero as u32 + digit)).collect());
    for digits in scripts
        .into_iter()
        .chain(["〇一二三四五六七八九", "0①②③④⑤⑥⑦⑧⑨"].map(|digits| digits.chars().collect::<Vec<_>>()))
    {
        for text in [
            PUZZLE.into(),
            zeros(PUZZLE),
            plain_rows(PUZZLE),
            range(PUZZLE, ","),
            json(PUZZLE),
            table(PUZZLE),
            format!(r#"{{"p":"{PUZZLE}"}}"#),
        ] {
            let text: String =
                text.chars().map(|sign| sign.to_digit(10).map_or(sign, |digit| digits[digit as usize])).collect();
            reads_quietly(&text, &[PUZZLE]);
        }
    }
    refused(PUZZLE.replacen('1', "½", 1), "'½' is no digit");
}

#[test]
fn a_cell_may_have_a_line_to_itself_and_a_number_an_exponent() {
    let column = grouped(&zeros(PUZZLE), 1, "\n") + "\n";
    reads_quietly(&format!("value\n{column}\n{column}"), &[PUZZLE, PUZZLE]);
    reads_quietly(&column.repeat(2), &[PUZZLE, PUZZLE]);
    refused(&column[2..], "80 cells, not 81");
    refused(format!("1\n{column}"), "82 cells, not 81");
    for between in [" ", ","] {
        let floats =
            block(&zeros(PUZZLE), |_, row| grouped(row, 1, &format!(".000000000000000000e+00{between}")) + ".0e+00");
        reads_quietly(&floats, &[PUZZLE]);
    }
}

#[test]
fn the_remarks_of_a_forum_are_skipped() {
    for remark in [
        "1) r1c2 = 4",
        "r5c5<>3",
        "(4)r1c2 = (4-7)r1c5 => r2c3<>7",
        "...",
        "....",
        "+1",
        ":)",
        ";-)",
        "?",
        "!!!",
        "42%",
        "10/10",
        "4, 5, 6",
        "(4,5) -> 7",
        "👍",
        "2. 5",
        "^^",
        "<3",
    ] {
        for puzzle in [format!("{PUZZLE}\n"), plain_rows(PUZZLE), block(PUZZLE, |_, row| grouped(row, 3, " | "))] {
            reads_quietly(&format!("I got to here:\n{remark}\n\n{puzzle}{remark}\nthanks\n{remark}\n"), &[PUZZLE]);
        }
    }
    refused(plain_rows(PUZZLE).replace('.', "■"), "'■' is no digit or blank");
    refused("12345", "5 cells, not 81");
}

#[test]
fn opensudoku_of_today_has_a_second_kind_of_marks() {
    for (version, colour) in [(4, ""), (5, "3|")] {
        let cells = format!("5|0|0|{colour}0|0|34|1|{colour}1|{}", format!("0|0|0|{colour}1|").repeat(79));
        let game = only(format!("<opensudoku><game data='version: {version}&#10;{cells}'/></opensudoku>")).into_game();
        assert_eq!(["r1c1", "r1c2"].map(|name| cell_of(&game, name)), ["!5/", "/26"]);
        assert_eq!(game.position()[game.shape().cell(0, 1)].notes.bits(), 1);
    }
}
