use rand::RngExt;
use serde_json::{Value, json};

use super::read_text;
use crate::documents::formats::{Entry, Item, ReadOptions, Reader, rules_text};
use crate::documents::words::say;
use crate::engine::board::presentation::{Figure, Outline, Presentation};
use crate::engine::solver::{self, Cancel, Verdict};
use crate::testing::{CLASSIC, CLASSIC_SOLVED, JIGSAW_REGIONS, rng, shared_lines};

// The puzzles here have this solution:
//
//   534 678 912
//   672 195 348
//   198 342 567
//   859 761 423
//   426 853 791
//   713 924 856
//   961 537 284
//   287 419 635
//   345 286 179

/// A 9×9 without givens, with `parts` of a drawing.
fn puzzle(rules: &str, parts: Value) -> Value {
    let region = |at: usize| (0..9).map(|cell| [at / 3 * 3 + cell / 3, at % 3 * 3 + cell % 3]).collect::<Vec<_>>();
    let mut whole = json!({
        "cells": vec![vec![json!({}); 9]; 9],
        "regions": (0..9).map(region).collect::<Vec<_>>(),
        "metadata": {"title": "Test", "author": "Ann", "rules": rules, "solution": CLASSIC_SOLVED},
    });
    parts.as_object().unwrap().iter().for_each(|(key, part)| whole[key] = part.clone());
    whole
}

fn unsolved(mut puzzle: Value) -> Value {
    puzzle["metadata"].as_object_mut().unwrap().remove("solution");
    puzzle
}

fn with_givens(mut puzzle: Value, line: &str) -> Value {
    for (at, sign) in line.char_indices().filter(|&(_, sign)| sign != '.') {
        puzzle["cells"][at / 9][at % 9] = json!({"value": sign.to_string()});
    }
    puzzle
}

/// The middle of a cell that is named by its row and column, as 47 is r4c7.
fn middle(cell: u8) -> [f64; 2] {
    [f64::from(cell / 10) - 0.5, f64::from(cell % 10) - 0.5]
}

fn line(colour: &str, cells: &[u8]) -> Value {
    json!({"color": colour, "thickness": 10, "wayPoints": cells.iter().map(|&cell| middle(cell)).collect::<Vec<_>>()})
}

fn disc(center: [f64; 2], size: f64, fill: &str) -> Value {
    json!({"center": center, "width": size, "height": size, "rounded": true, "backgroundColor": fill, "borderColor": "#000"})
}

fn label(center: [f64; 2], text: &str) -> Value {
    json!({"center": center, "width": 0, "height": 0, "text": text})
}

fn read(text: &str) -> Item {
    let [item] =
        Reader::new(text.as_bytes(), ReadOptions::default()).collect::<Vec<_>>().try_into().expect("one entry");
    item
}

fn open(puzzle: &Value) -> Entry {
    read_text(&puzzle.to_string()).unwrap()
}

fn presentation(entry: &Entry) -> &Presentation {
    entry.puzzle().rules().presentation().unwrap()
}

/// The rules that were read, in their text form.
fn rules_of(puzzle: &Value) -> String {
    let words = rules_text::write(open(puzzle).puzzle().rules());
    words.into_iter().filter(|word| word != "unread").collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn refused(puzzle: &Value, cause: &str) {
    let message = read_text(&puzzle.to_string()).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_plain_puzzle_stays_classic_in_every_wrapping() {
    let text = with_givens(puzzle("Normal sudoku rules apply.", json!({})), CLASSIC).to_string();
    let packed = lz_str::compress_to_base64(&text);
    let encoded = packed.replace('+', "%2B").replace('/', "%2F");
    let links =
        [format!("https://sudokupad.app/scl{packed}"), format!("See sudokupad.app/?puzzleid=ctc{encoded}&a=1 now")];
    for text in links.into_iter().chain([format!("scl{packed}"), text]) {
        let entry = read(&text).unwrap();
        assert_eq!(entry.puzzle().to_string(), CLASSIC);
        assert!(entry.puzzle().rules().as_classic().is_some() && entry.warnings().is_empty(), "{entry:?}");
    }
}

#[test]
fn the_shorthand_and_its_cages_of_metadata_are_read() {
    let text = "{id:'a',ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'1'}]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],\
        [[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],ca:[{v:'title: Ann\\'s \\u00e9'},{v:'rules: One.\\nTwo.'},\
        {v:'rules: Three.'},{v:'solution: 1234341221434321 '}],l:[{wp:[[0.5,1.5],[2,3]],c:000010,th:32},{wp:[[0,0],[0,1]],c:#0}],\
        o:[{ct:[1,2],w:0.5,h:1,r:t,c2:#F,te:'t',fs:16}]}";
    let entry = read(text).unwrap();
    assert_eq!(entry, read(&format!("https://sudokupad.app/ctc{}", lz_str::compress_to_base64(text))).unwrap());
    assert!(entry.puzzle().to_string().starts_with("1..............1"));
    let own = presentation(&entry);
    assert_eq!((&*own.title, &*own.text), ("Ann's é", "One.\nTwo.\nThree."));
    assert_eq!(own.solution.as_deref(), Some(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1][..]));
    assert!(own.has_unread_rules && own.shows_constraints);
    let stroke = Outline::Line { points: vec![[1500, 500], [3000, 2000]], head: 0 };
    assert_eq!(
        own.figures[0],
        Figure { form: stroke, fill: None, stroke: Some(([0, 0, 16, 255], 500)), is_over: false }
    );
    let pill = Outline::Box { center: [2000, 1000], size: [500, 1000], degrees: 0, is_round: true };
    assert_eq!(own.figures[2], Figure { form: pill, fill: Some([255; 4]), stroke: None, is_over: true });
    assert_eq!(own.figures[3].form, Outline::Text { center: [2000, 1000], size: 250, degrees: 0, text: "t".into() });
}

#[test]
fn a_curve_is_flattened() {
    let entry = open(&puzzle("", json!({"lines": [{"color": "#f00", "d": "M0 0h64q64 0 64 64Z"}]})));
    let Outline::Line { points, .. } = &presentation(&entry).figures[0].form else { panic!() };
    assert_eq!([points[1], points[5], points[9], points[10]], [[1000, 0], [1750, 250], [2000, 1000], [0, 0]]);
}

#[test]
fn the_usual_figures_are_read_with_or_without_a_solution() {
    let grey = "#CFCFCF";
    let arrow = |points: Value| json!({"color": grey, "thickness": 2, "headLength": 0.3, "wayPoints": points});
    let square = json!({"center": middle(13), "width": 0.7, "height": 0.7, "backgroundColor": grey});
    let cases = [
        (
            "Digits increase along thermometers from the bulb.",
            json!({"lines": [line(grey, &[15, 13, 12]), line(grey, &[13, 22])], "underlays": [disc(middle(12), 0.8, grey)]}),
            "thermo=r1c2,r1c3,r1c4,r1c5 thermo=r1c2,r1c3,r2c2",
        ),
        (
            "Digits along an arrow sum to the digit in its circle.",
            json!({"arrows": [arrow(json!([[1.5, 1.9], [1.5, 2.5], [1.5, 3.5], [2.5, 4.5]]))], "overlays": [disc(middle(22), 0.8, "#FFF")]}),
            "arrow=r2c2,r2c3,r2c4,r3c5",
        ),
        (
            "A white dot joins consecutive digits. A black dot joins digits in a 1:2 ratio. Not all dots are given.",
            json!({"overlays": [disc([0.5, 2.0], 0.3, "#FFF"), disc([1.0, 2.5], 0.3, "#000")]}),
            "difference=r1c2,r1c3 ratio=r1c3,r2c3",
        ),
        ("Digits joined by an X sum to 10.", json!({"overlays": [label([0.5, 3.0], "X")]}), "xv=10:r1c3,r1c4"),
        ("Cages show their sums.", json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 8}]}), "cage=8:r1c1,r1c2"),
        (
            "Grey circles contain odd digits. Grey squares contain even digits.",
            json!({"underlays": [disc(middle(11), 0.7, grey), square]}),
            "odd=r1c1 even=r1c3",
        ),
        (
            "Digits in a circle appear in the four surrounding cells.",
            json!({"overlays": [disc([1.0, 1.0], 0.6, "#FFF"), label([0.9, 1.0], "5 7"), label([1.1, 1.0], "3")]}),
            "quadruple=3,5,7:r1c1,r1c2,r2c1,r2c2",
        ),
        (
            "A clue outside the grid gives the sum of the indicated diagonal.",
            json!({"arrows": [arrow(json!([[-0.2, 2.2], [0, 2]]))], "overlays": [label([-0.5, 2.5], "9")]}),
            "little-killer=9:r1c2,r2c1",
        ),
        (
            "Adjacent digits on a green line differ by at least five. A purple line contains a set of consecutive digits.",
            json!({"lines": [line("#67F067", &[31, 32]), line("#F067F0", &[14, 16])]}),
            "renban=r1c4,r1c5,r1c6 whispers=r3c1,r3c2",
        ),
        (
            "Digits on a line lie strictly between those in the circles.",
            json!({"lines": [line(grey, &[13, 15])], "overlays": [disc(middle(13), 0.8, "#FFF"), disc(middle(15), 0.8, "#FFF")]}),
            "between=r1c3,r1c4,r1c5",
        ),
    ];
    for (text, parts, expected) in cases {
        let solved = puzzle(text, parts);
        assert_eq!(rules_of(&solved), expected);
        assert_eq!(rules_of(&unsolved(solved)), expected, "without a solution");
    }
}

#[test]
fn an_outside_number_is_what_the_text_says() {
    let beside_row_1 = |text, number| rules_of(&puzzle(text, json!({"overlays": [label([0.5, -0.5], number)]})));
    assert_eq!(beside_row_1("Sandwich sudoku.", "0"), "sandwich=0:left1");
    assert_eq!(beside_row_1("Clues give the sum of the first X digits.", "25"), "x-sum=25:left1");
    assert_eq!(beside_row_1("Clues count skyscrapers.", "5"), "skyscraper=5:left1");
    assert_eq!(beside_row_1("Clues count the cats.", "5"), "");
}

#[test]
fn a_family_is_left_unread_if_the_solution_breaks_one_of_it() {
    let dots = json!({"overlays": [disc([0.5, 2.0], 0.3, "#FFF"), disc([0.5, 1.0], 0.3, "#FFF")]});
    let puzzle = puzzle("White dots join consecutive digits.", dots);
    assert_eq!(rules_of(&puzzle), "");
    let entry = open(&puzzle);
    assert!(presentation(&entry).has_unread_rules && presentation(&entry).figures.len() == 2);
}

#[test]
fn luck_adds_no_rule() {
    let dot = json!({"overlays": [disc([0.5, 2.0], 0.3, "#FFF")]});
    assert_eq!(rules_of(&puzzle("A white dot joins an odd and an even digit.", dot)), "");
    let lines = json!({"lines": [line("#F00", &[14, 15])]});
    assert_eq!(rules_of(&puzzle("Purple lines are renban. Red lines have a prime sum.", lines)), "");
}

#[test]
fn without_a_solution_one_strange_sentence_leaves_only_what_the_file_states() {
    let cages = json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 13, "unique": true}]});
    let mut puzzle = unsolved(puzzle("Cages show their sums. Some cells count double.", cages));
    puzzle["metadata"]["antiking"] = json!(true);
    assert_eq!(rules_of(&puzzle), "anti-king cage=r1c1,r1c2");
    assert!(open(&puzzle).puzzle().rules().has_unread_rules());
}

#[test]
fn rules_for_the_whole_board_come_from_the_text_if_the_solution_obeys_them() {
    let text = "Cells a knight's move apart cannot contain the same digit.";
    assert_eq!(rules_of(&puzzle(text, json!({}))), "");
    assert_eq!(rules_of(&unsolved(puzzle(text, json!({})))), "anti-knight");
    let negative = |text: &str| rules_of(&unsolved(puzzle(&format!("X sums to 10 and V to 5. {text}"), json!({}))));
    assert_eq!([negative("All Xs and Vs are given."), negative("Not all Xs and Vs are given.")], ["no-xv", ""]);
}

#[test]
fn a_drawn_diagonal_is_a_house() {
    let parts = json!({"lines": [{"color": "#34BBE6", "thickness": 2, "wayPoints": [[0, 9], [9, 0]]}]});
    let entry = open(&unsolved(puzzle("Digits cannot repeat on the marked diagonal.", parts)));
    assert_eq!(entry.puzzle().rules().diagonals(), [false, true]);
}

#[test]
fn regions_make_a_jigsaw() {
    let cells_of = |region| JIGSAW_REGIONS.match_indices(region).map(|(at, _)| [at / 9, at % 9]).collect::<Vec<_>>();
    let regions: Vec<_> = ('A'..='I').map(cells_of).collect();
    let entry = open(&unsolved(puzzle("", json!({"regions": regions}))));
    assert!(entry.puzzle().rules().has_boxes() && entry.puzzle().rules().box_size().is_none());
}

#[test]
fn a_padded_grid_is_cropped_to_its_board() {
    let rows = (0..9).map(|row| format!(".{}.", &CLASSIC_SOLVED[row * 9..][..9])).collect::<String>();
    let mut padded = puzzle("Sandwich sudoku.", json!({"cells": vec![vec![json!({}); 11]; 11], "regions": []}));
    padded["metadata"]["solution"] = json!(format!("{0}{rows}{0}", ".".repeat(11)));
    (padded["cells"][1][1], padded["cells"][1][0]) = (json!({"value": 5}), json!({"value": "0"}));
    let entry = open(&padded);
    assert_eq!((entry.puzzle().givens().numbers()[0], entry.puzzle().rules().box_size()), (5, Some((3, 3))));
    assert!(matches!(presentation(&entry).figures[0].form, Outline::Text { center: [-500, 500], .. }));
    assert_eq!(rules_of(&padded), "sandwich=0:left1");
}

#[test]
fn fog_is_named_and_its_lamps_are_no_cages() {
    for parts in [json!({"foglight": [[0, 0]]}), json!({"cages": [{"cells": [[0, 0]], "value": "FOGLIGHT"}]})] {
        let entry = open(&with_givens(puzzle("", parts), CLASSIC));
        assert!(entry.has_fog() && entry.puzzle().rules().as_classic().is_some());
    }
}

#[test]
fn a_solution_against_the_givens_is_dropped_with_a_warning() {
    let entry = open(&with_givens(puzzle("", json!({})), "1"));
    assert!(entry.warnings().iter().any(|warning| say(warning).contains("the solution that comes with the puzzle")));
}

#[test]
fn each_refusal_has_its_cause() {
    let grid = |rows, columns| json!({"cells": vec![vec![json!({}); columns]; rows], "regions": []});
    let solved_as = |line: String| puzzle("", json!({"metadata": {"solution": line}}));
    refused(&unsolved(puzzle("", grid(6, 8))), "6 rows and 8 columns");
    refused(&unsolved(puzzle("Solve this Star Battle.", grid(10, 10))), "Star Battle");
    refused(&unsolved(puzzle("Shade some cells.", grid(10, 10))), "no boxes");
    refused(&unsolved(puzzle("Normal sudoku rules do not apply.", json!({}))), "repeats digits");
    refused(&solved_as(CLASSIC_SOLVED.replace('9', "0")), "digits 1 to 9");
    refused(&solved_as(CLASSIC_SOLVED.replace('9', "1")), "repeats digits");
    refused(&solved_as(CLASSIC_SOLVED.replace('9', ".")), "without a single digit");
    refused(&json!({"cells": [[{}, {}], [{}]]}), "row 2 has 1 cell");
    let mut samurai = grid(21, 21);
    let region = |at: usize| (0..9).map(|cell| [at / 7 * 3 + cell / 3, at % 7 * 3 + cell % 3]).collect::<Vec<_>>();
    samurai["regions"] = json!((0..49).map(region).collect::<Vec<_>>());
    refused(&samurai, "Samurai");
    assert!(read("https://sudokupad.app/a1b2c3d4e5").unwrap_err().to_string().contains("only names a puzzle"));
    assert!(read_text(&"[".repeat(1000)).unwrap_err().to_string().contains("nesting"));
    refused(&puzzle("", json!({"lines": [line("#000", &[11; 100_001])]})), "more points");
}

#[test]
fn no_numbers_in_a_drawing_make_it_panic() {
    let mut rng = rng(1);
    let rules = "Thermometers, arrows sum to circles, kropki, renban, palindromes, region sum lines, sandwich, clones.";
    for round in 0..150 {
        let mut number = || match rng.random_range(0..12) {
            0 => [1e300, -1e9, 0.0, 1e-9][rng.random_range(0..4)],
            _ => f64::from(rng.random_range(-1..10)) / 2.0,
        };
        let mut part = || {
            let points: Vec<[f64; 2]> = (0..3).map(|_| [number(), number()]).collect();
            json!({
                "wayPoints": points, "cells": points, "center": points[0], "width": number(), "height": number(),
                "thickness": number(), "angle": number(), "text": number() as u32, "value": number() as u32,
                "rounded": number() > 1.0, "color": "#888", "backgroundColor": "#999",
            })
        };
        let keys = ["lines", "arrows", "overlays", "underlays", "cages"];
        let puzzle = puzzle(rules, keys.into_iter().map(|key| (key, json!([part(), part(), part()]))).collect());
        let text = with_givens(if round % 2 == 0 { unsolved(puzzle) } else { puzzle }, CLASSIC).to_string();
        assert!(read_text(&text).is_ok(), "{text}");
        assert!(read_text(&text[..rng.random_range(0..text.len())]).is_err());
    }
}

#[test]
fn published_puzzles_have_their_verified_solutions() {
    for row in shared_lines("data/variants/sudokupad.tsv").unwrap_or_default() {
        let [name, rules, verdict, solution, link, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        match read(link) {
            Ok(entry) if verdict == "unique" => {
                let found = solver::search(&entry.puzzle().givens().into(), 2, &Cancel::new()).unwrap();
                assert_eq!(found.verdict(), Verdict::Unique, "{name}");
                assert_eq!(found.first.unwrap().line(entry.puzzle().alphabet()), solution, "{name}");
            }
            Ok(entry) => assert_eq!(entry.has_fog(), rules == "fog", "{name}"),
            Err(error) => assert!(name.contains("Gattai") && error.to_string().contains("Samurai"), "{name}: {error}"),
        }
    }
}
