//! The puzzles of setters: f-puzzles, and the variants of other programs.

use super::*;
use crate::documents::formats::links::lz_string;
use crate::documents::formats::published::ink;
use crate::documents::formats::{Format, write};
use crate::engine::board::presentation::{Outline, Presentation};
use crate::engine::solver::{self, Cancel};
use crate::testing::shared_lines;

/// [`SMALL`] has the one solution 3124241313424231.
fn small(more: &str) -> String {
    fpuzzles(SMALL, |_| String::new(), more)
}

fn blank(more: &str) -> String {
    fpuzzles(&".".repeat(16), |_| String::new(), more)
}

fn presentation(text: &str) -> Presentation {
    only(text).puzzle().rules().presentation().cloned().unwrap_or_default()
}

#[test]
fn each_key_of_f_puzzles_is_its_constraint() {
    let line = |key: &str| format!(r#""{key}":[{{"lines":[["R1C1","R1C2","R2C3"]]}}]"#);
    let lines = [
        ("thermometer", "thermo"),
        ("slowthermometer", "slow-thermo"),
        ("palindrome", "palindrome"),
        ("betweenline", "between"),
        ("lockout", "lockout"),
        ("renban", "renban"),
        ("nabner", "nabner"),
        ("whispers", "whispers"),
        ("regionsumline", "region-sum"),
        ("entropicline", "entropic"),
        ("modularline", "modular"),
        ("zipperline", "zipper"),
        ("doublearrow", "double-arrow"),
    ];
    for (key, word) in lines {
        reads_quietly(&small(&format!(",{}", line(key))), &[&format!("{SMALL} {word}=r1c1,r1c2,r2c3")]);
    }
    for (fields, words) in [
        (r#""diagonal+":true"#, "diagonal=rising"),
        (r#""antiknight":true,"antiking":true,"disjointgroups":true"#, "disjoint-groups anti-knight anti-king"),
        (r#""nonconsecutive":true,"negative":["ratio","xv"]"#, "non-consecutive no-ratio no-xv"),
        (r#""killercage":[{"cells":["R2C1","R1C1"],"value":"5"},{"cells":["R4C4"]}]"#, "cage=5:r1c1,r2c1 cage=r4c4"),
        (r#""extraregion":[{"cells":["R2C2","R3C3"]}]"#, "extra-region=r2c2,r3c3"),
        (r#""odd":[{"cell":"R1C1"}],"even":[{"cell":"R1C4"}]"#, "odd=r1c1 even=r1c4"),
        (r#""minimum":[{"cell":"R1C2"}],"maximum":[{"cell":"R1C4"}]"#, "minimum=r1c2 maximum=r1c4"),
        (r#""difference":[{"cells":["R1C1","R1C2"],"value":"2"}]"#, "difference=2:r1c1,r1c2"),
        (r#""ratio":[{"cells":["R1C3","R1C4"]}]"#, "ratio=r1c3,r1c4"),
        (r#""xv":[{"cells":["R1C1","R2C1"],"value":"V"},{"cells":["R4C1","R4C2"]}]"#, "xv=5:r1c1,r2c1"),
        (
            r#""quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[3,1]}]"#,
            "quadruple=1,3:r1c1,r1c2,r2c1,r2c2",
        ),
        (r#""clone":[{"cells":["R1C1"],"cloneCells":["R2C4"]}]"#, "clone=r1c1,r2c4"),
        (
            r#""arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]"#,
            "arrow=r1c1,r1c2 arrow=r1c1,r2c1",
        ),
        (r#""littlekillersum":[{"cell":"R0C4","direction":"DL","value":"7"}]"#, "little-killer=7:r1c3,r2c2"),
        (r#""sandwichsum":[{"cell":"R2C0","value":"0"},{"cell":"R3C0"}]"#, "sandwich=0:left2"),
        (
            r#""xsum":[{"cell":"R5C1","value":10}],"skyscraper":[{"cell":"R1C5","value":"1"}]"#,
            "x-sum=10:bottom1 skyscraper=1:right1",
        ),
        (r#""rowindexer":[{"cells":["R1C1","R1C2"]}]"#, "row-indexer=r1c1 row-indexer=r1c2"),
        (
            r#""columnindexer":[{"cells":["R1C1"]}],"boxindexer":[{"cells":["R1C2"]}]"#,
            "column-indexer=r1c1 box-indexer=r1c2",
        ),
        (r#""whispers":[{"lines":[["R1C1","R1C2"]],"value":"3"}]"#, "whispers=3:r1c1,r1c2"),
    ] {
        reads_quietly(&small(&format!(",{fields}")), &[&format!("{SMALL} {words}")]);
    }
    refused(small(r#","odd":[{"cell":"R5C1"}]"#), "'R5C1', which is no cell");
    refused(small(r#","sandwichsum":[{"cell":"R2C2","value":"3"}]"#), "'sandwich' has no cells");
    refused(small(r#","thermometer":true"#), "damaged");
    refused(small(&format!(r#","odd":[{}]"#, r#"{"cell":"R1C1"},"#.repeat(5000))), "limit of 4096");
}

#[test]
fn regions_of_f_puzzles_need_not_fill_the_board() {
    let regions = |region: fn(usize) -> &'static str| fpuzzles(SMALL, |at| region(at).into(), "");
    reads_quietly(&regions(|_| r#""region":null"#), &[&format!("{SMALL} boxes=none")]);
    let partial = regions(|at| if at < 2 { "" } else { r#""region":null"# });
    reads_quietly(&partial, &[&format!("{SMALL} boxes=none region=r1c1,r1c2")]);
    warns(&regions(|_| r#""region":0"#), &format!("{SMALL} boxes=none unread"), "more cells than there are digits");
    let prime = ".".repeat(25);
    reads_quietly(&fpuzzles(&prime, |_| String::new(), ""), &[&format!("{prime} boxes=none")]);
}

#[test]
fn prose_is_unread_unless_the_known_rules_settle_the_puzzle() {
    let fields = |prose: &str, solution: &str| {
        format!(r#","odd":[{{"cell":"R1C1"}}],"ruleset":"{prose}","solution":"{solution}""#)
    };
    let is_unread = |text: String| {
        let entry = only(text);
        assert_eq!(entry.puzzle().rules().has_unread_rules(), !entry.warnings().is_empty());
        entry.puzzle().rules().has_unread_rules()
    };
    assert!(!is_unread(small(&fields("Circles are odd.", "3124241313424231"))));
    assert!(!is_unread(small(&fields("Circles are odd.", ""))));
    assert!(!is_unread(blank(&fields("Normal sudoku rules apply.", ""))));
    assert!(is_unread(blank(&fields("Circles are odd.", "3124241313424231"))));
    assert!(is_unread(small(&fields("Circles are odd. Anti-knight rules apply.", ""))));
    assert!(is_unread(small(&fields("Circles are even.", "4123341213424231"))));

    let own = presentation(&blank(&format!(r#","title":"T","author":"A"{}"#, fields("Odd.", "3124241313424231"))));
    assert_eq!([own.title, own.author, own.text], ["T", "A", "Odd."]);
    assert_eq!(own.solution.unwrap()[..4], [3, 1, 2, 4]);
}

#[test]
fn a_drawing_is_kept_and_a_drawn_copy_is_not() {
    let line = r##","line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#F067F0","width":0.4,"fromConstraint":"Renban"}]"##;
    let renban = format!(r#"{line},"renban":[{{"lines":[["R1C1","R1C2"]]}}]"#);
    reads_quietly(&small(&renban), &[&format!("{SMALL} renban=r1c1,r1c2")]);
    warns(&small(line), &format!("{SMALL} unread draw=line:under::F067F0/200:0,500,500,1500,500:"), "has a drawing");

    let own = presentation(&small(
        r#","killercage":[{"cells":["R1C1"],"value":"<4"}],"text":[{"cells":["R0C1","R0C2"],"value":"?"}]"#,
    ));
    assert!(matches!(&own.figures[0].form, Outline::Cage { label, .. } if label == "<4"));
    assert!(matches!(&own.figures[1].form, Outline::Text { center: [1000, -500], text, .. } if text == "?"));
    reads_quietly(&small(r#","cage":[{"cells":["R1C1"],"value":"msgcorrect: Well done"}]"#), &[SMALL]);
    warns(&small(r#","prime":[{"cell":"R1C1"}]"#), &format!("{SMALL} unread"), "'prime' is no rule");
    warns(&small(r#","foglight":["R1C1"]"#), SMALL, "fog");
    assert!(only(small(r#","fogofwar":["R1C1"]"#)).has_fog() && !only(small("")).has_fog());
}

#[test]
fn a_solution_that_was_left_in_the_grid_is_no_progress() {
    let value = |at| format!(r#""value":{}"#, &"3124241313424231"[at..=at]);
    let text = fpuzzles(&".".repeat(16), value, r#","odd":[{"cell":"R1C1"}]"#);
    assert_eq!(only(&text).into_game().position().values().filled_count(), 0);
    assert_eq!(presentation(&text).solution.unwrap()[..4], [3, 1, 2, 4]);
}

#[test]
fn colours_are_read_as_css_writes_them() {
    let inks = ["#f00", "#FF000080", "rgba(255, 0, 0, 0.5)", "Red", "#ffffff00", "none", "#12345"].map(ink);
    let [full, half] = [255, 128].map(|opacity| Some([255, 0, 0, opacity]));
    assert_eq!(inks, [full, half, half, full, None, None, None]);
}

#[test]
fn a_packed_text_is_what_another_program_unpacks() {
    let mut rng = rng(1);
    for length in 1..300 {
        let text: String = (0..length).map(|_| ['a', 'a', 'b', '{', 'é', '数', '🔴'][rng.random_range(0..7)]).collect();
        let packed = lz_string::pack(&text);
        assert_eq!(lz_str::decompress_from_base64(&packed), Some(text.encode_utf16().collect()));
        assert_eq!(lz_string::unpack(&packed), Ok(Some(text)));
    }
}

#[test]
fn a_link_may_have_spaces_for_its_plus_signs() {
    let puzzle: Puzzle = format!("{PUZZLE} anti-king thermo=r1c2-r1c9").parse().unwrap();
    let link = write(Format::Fpuzzles, &only(puzzle.to_string()).into_game()).unwrap().text;
    assert!(link.contains("%2B"));
    for space in [" ", "%20"] {
        reads_quietly(&format!("Try {} today!", link.trim_end().replace("%2B", space)), &[&puzzle.to_string()]);
    }
}

#[test]
fn the_layers_of_sudoku_coach_are_constraints() {
    let state = |layer: &str| coach(&format!(r#"{{"gridSize":4,"givenConstraints":[{layer}]}}"#));
    let layer = |name: &str, cells: &str, parameters: &str| {
        format!(
            r#"{{"type":"{name}","settings":{{"colour":"red"}},"segments":[{{"cells":[{cells}],"parameters":{{{parameters}}}}}]}}"#
        )
    };
    for (layer, words) in [
        (r#"{"type":"diagonalPositive"},{"type":"antiKing"}"#.to_owned(), "diagonal=rising anti-king"),
        (r#"{"type":"ratio","settings":{"negativeConstraint":true}}"#.to_owned(), "no-ratio"),
        (layer("cage", "0,4", r#""sum":3"#), "cage=3:r1c1,r2c1"),
        (layer("twoCellSum", "0,1", r#""sum":5"#), "xv=5:r1c1,r1c2"),
        (layer("twoCellSum", "0,1", r#""sum":7"#), "cage=7:r1c1,r1c2"),
        (layer("greaterLess", "1,0", ""), "thermo=r1c2,r1c1"),
        (layer("arrow", "0,1,2", ""), "arrow=r1c1,r1c2,r1c3"),
        (layer("quadruple", "5", r#""digits":"12""#), "quadruple=1,2:r2c2,r2c3,r3c2,r3c3"),
        (layer("sandwich", "", r#""side":"right","index":0,"value":0"#), "sandwich=0:right1"),
        (layer("littleKiller", "[3,-1]", r#""positive":true,"value":6"#), "little-killer=6:r1c3,r2c2"),
    ] {
        reads_quietly(&state(&layer), &[&format!("................ {words}")]);
    }
    warns(&state(&layer("odd", "0", r#""doubled":true"#)), "................ odd=r1c1 unread", "'doubled'");
    refused(state(&layer("globalEntropy", "", "")), "globalEntropy");
    refused(state(r#"{"type":"renban","segments":[{"cells":[0,1]},{"cells":[1,5]}]}"#), "renban");
}

#[test]
fn ipuz_has_zones_and_cages() {
    let file = |line: &str, kind: &str, more: &str| {
        format!(r#"{{"kind":["http://ipuz.org/sudoku/{kind}#1"],"puzzle":{}{more}}}"#, json(line))
    };
    let jigsaw = r#","zones":[{"rect":[1,1,3,1],"cells":[[1,2]]},{"rect":[[2,2],[4,2]],"cells":[[4,1]]},
        {"rect":[1,3,2,4]},{"rect":[3,3,4,4]}]"#;
    for (kind, more, words) in [
        ("latinsquare", "", "boxes=none"),
        ("hypersudoku", "", "extra-region=r2c2,r2c3,r3c2,r3c3"),
        ("jigsawsudoku", jigsaw, "jigsaw=AAABABBBCCDDCCDD"),
        ("killersudoku", r#","cages":[{"cells":[[0,0],[0,1]],"value":5,"operator":"+"}]"#, "cage=5:r1c1,r2c1"),
        ("killersudoku", r#","cages":[{"cells":[[4,1],[4,2]],"value":7}]"#, "cage=7:r1c4,r2c4"),
        // Only counted from 0 does this one have a solution.
        ("killersudoku", r#","cages":[{"cells":[[1,1],[1,2]],"value":7}]"#, "cage=7:r2c2,r3c2"),
    ] {
        reads_quietly(&file(SMALL, kind, more), &[&format!("{SMALL} {words}")]);
    }
    let (empty, cage) = (".".repeat(16), r#","cages":[{"cells":[[1,1],[1,2]],"value":7}]"#);
    warns(&file(&empty, "killersudoku", cage), &format!("{empty} cage=7:r1c1,r2c1"), "counted from 1");
    refused(file(SMALL, "killersudoku", &cage.replace(":7", r#":6,"operator":"*""#)), "cages");
    refused(file(SMALL, "calcudoku", cage), "another kind of puzzle, calcudoku");
}

#[test]
fn ksudoku_has_cliques_and_cages() {
    let save = |kind: &str, inside: &str| {
        let graph = format!(r#"<graph order="4" type="custom" specific-type="{kind}">{inside}</graph>"#);
        format!("<ksudoku><game><puzzle>{graph}<values>__b___dcc__d____</values></puzzle></game></ksudoku>")
    };
    let cages = r#"<sudokugroups at="0"/><cage operator="4" value="5" size="2">0 1</cage><cage operator="0" value="1">4</cage>"#;
    reads_quietly(&save("KillerSudoku", cages), &[&format!("{SMALL} cage=5:r1c1,r2c1 cage=1:r1c2")]);
    let window = r#"<sudokugroups at="0"/><clique>5 6 9 10</clique><clique>0 5 10 15</clique>"#;
    reads_quietly(&save("Plain", window), &[&format!("{SMALL} diagonal=falling extra-region=r2c2,r2c3,r3c2,r3c3")]);
    refused(save("KillerSudoku", &cages.replace(r#""4""#, r#""3""#)), "KillerSudoku");
    for game in ["Mathdoku", "Samurai", "TinySamurai", "Roxdoku"] {
        refused(save(game, cages), &format!("another kind of puzzle, {game}"));
    }
}

/// Each row that `is_wanted` by its index and the peer's time has its verdict and solution, also once written.
fn public_rows_have_their_answers(is_wanted: impl Fn(usize, f64) -> bool) {
    for file in ["fpuzzles", "iss", "solo"] {
        let Some(rows) = shared_lines(&format!("data/variants/{file}.tsv")) else { return };
        for (index, row) in rows.iter().enumerate() {
            let [name, _, verdict, solution, text, time] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            if verdict == "unverified" || !is_wanted(index, time.parse().unwrap_or(f64::MAX)) {
                continue;
            }
            let puzzle: Puzzle = text.parse().unwrap();
            let found = solver::search(&puzzle.givens().into(), 2, &Cancel::new()).unwrap();
            assert_eq!(found.verdict().word(), verdict, "{name}");
            if verdict == "unique" {
                assert_eq!(found.first.unwrap().line(puzzle.alphabet()), solution, "{name}");
            }
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle), "{name}");
            if let Ok(link) = write(Format::Fpuzzles, &only(text).into_game()) {
                let back: Puzzle = link.text.parse().unwrap();
                assert_eq!(
                    back.rules().presented(Presentation::default()),
                    puzzle.rules().presented(Presentation::default()),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_sample_of_the_public_variants_has_its_answers() {
    public_rows_have_their_answers(|index, milliseconds| index % 6 == 0 && milliseconds < 10.0);
}

#[test]
#[ignore = "takes minutes"]
fn all_public_variants_have_their_answers() {
    public_rows_have_their_answers(|_, _| true);
}
