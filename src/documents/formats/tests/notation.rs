//! The text form, and the formats that hold any rules.

use super::*;
use crate::documents::formats::{Format, write};
use crate::engine::board::presentation::{Figure, Outline, Presentation};
use crate::engine::board::{Constraint, ConstraintKind, Rules};
use crate::engine::game::Origin;
use crate::testing::any_constraint;

fn through(format: Format, puzzle: &Puzzle) -> Result<Puzzle, String> {
    let text = write(format, &Game::new(puzzle, Origin::Imported)).map_err(|error| error.to_string())?.text;
    Ok(only(text).puzzle().clone())
}

fn with(words: &str) -> Puzzle {
    format!("{SMALL} {words}").parse().unwrap()
}

#[test]
fn rules_are_short_to_type() {
    for (typed, shown) in [
        ("antiknight", "anti-knight"),
        ("windoku x", "x extra-region=r2c2,r2c3,r3c2,r3c3"),
        ("Thermo=R1C1-R1C3-R3C1", "thermo=r1c1,r1c2,r1c3,r2c2,r3c1"),
        ("white=r1c1,r1c2 black=r1c3,r1c4 v=r1c1,r2c1", "difference=r1c1,r1c2 ratio=r1c3,r1c4 xv=5:r1c1,r2c1"),
        ("whispers=2:r1c1,r1c2 arrow=1:r1c1,r2c1", "arrow=r1c1,r2c1 whispers=r1c1,r1c2"),
        ("cage=4: r1c1, r1c2 thermo=r2c1 r2c2", "cage=4:r1c1,r1c2 thermo=r2c1,r2c2"),
        ("odd=r1c1,r1c2", "odd=r1c1 odd=r1c2"),
        ("sandwich=0:r4c2-r1c2 little-killer=5:r1c1-r4c4", "little-killer=5:r1c1,r2c2 sandwich=0:bottom2"),
        ("killer=4:r1c1,r1c2 title=Zoë's+first # easy", "cage=4:r1c1,r1c2 title=Zo%C3%AB%27s+first"),
    ] {
        reads_quietly(&format!("{SMALL} {typed}"), &[&format!("{SMALL} {shown}")]);
    }
    let windows = only(format!("{PUZZLE} windoku")).puzzle().rules().constraints().to_vec();
    assert_eq!(windows.iter().map(|window| window.cells()[0].index()).collect::<Vec<_>>(), [10, 14, 46, 50]);
}

#[test]
fn rules_may_stand_on_lines_below_the_cells() {
    let expected = format!("{PUZZLE} anti-king cage=10:r1c2,r1c3 difference=r2c1,r2c2");
    for cells in [plain_rows(PUZZLE), format!("{PUZZLE}\n")] {
        let text = format!("{cells}\nanti-king\ncage=10:r1c2,r1c3 white=r2c1,r2c2 # a dot\n");
        reads_quietly(&text, &[&expected]);
        reads_quietly(&format!("{text}\n{text}{OTHER}"), &[&expected, &expected, OTHER]);
        refused(format!("{cells}cage=10:r1c2,r1c0"), "'r1c0' is no cell");
    }
    reads_quietly(
        &format!("{OTHER}\n{OTHER}\n{PUZZLE}\nwhite=r2c1,r2c2\n"),
        &[OTHER, OTHER, &format!("{PUZZLE} difference=r2c1,r2c2")],
    );
}

#[test]
fn a_mistyped_rule_is_refused_and_a_remark_is_not() {
    refused("odd=r1c1\n", "line 1: these rules belong to no puzzle");
    for (words, cause) in [
        ("x cagee=3:r1c1,r1c2", "'cagee=3:r1c1,r1c2' is no rule"),
        ("anti-night odd=r1c1", "'anti-night' is no rule"),
        ("odd=r1c1 and even=r1c2", "'and' is no rule"),
        ("thermo=r1c1-r2c3", "'r1c1-r2c3' is no cell or straight run"),
        ("white=a1,a2", "'a1' is no cell"),
        ("cage=ten:r1c1", "'cage' does not fit"),
        ("sandwich=3:left5", "'left5' is no cell"),
        ("x solution=123", "'solution' does not fit"),
    ] {
        refused(format!("{SMALL} {words}"), cause);
    }
    for remark in ["ratio=0.5 minimum=17", "title=Monday author=Ann", "hint=r1c2", "unread so far"] {
        reads_quietly(&format!("{PUZZLE} {remark}"), &[PUZZLE]);
    }
}

#[test]
fn every_kind_comes_back_from_each_format_that_holds_it() {
    for (&kind, seed) in ConstraintKind::ALL.iter().cycle().zip(0..3 * ConstraintKind::ALL.len() as u64) {
        let mut rng = rng(seed);
        let shape = Shape::of([4, 6, 7, 9, 10][rng.random_range(0..5)]).unwrap();
        let boxes = Rules::with_usual_boxes(shape).filter(|_| kind != ConstraintKind::Region);
        let plain = boxes.unwrap_or_else(|| Rules::without_boxes(shape)).with_diagonals([rng.random(), rng.random()]);
        let fits = |each: &Constraint| kind != ConstraintKind::Region || each.cells().len() <= shape.side();
        let rules = plain.and((0..99).filter_map(|_| any_constraint(shape, kind, &mut rng)).find(fits));
        assert!(rules.has(kind));
        let puzzle = Puzzle::from_givens(Grid::from_fn(&rules, |cell| {
            Digit::new(cell.index() as u8).filter(|_| cell.index() < 4)
        }));
        for format in [Format::Text, Format::Json, Format::Su, Format::Fpuzzles] {
            assert_eq!(through(format, &puzzle).as_ref(), Ok(&puzzle), "{format:?} of {puzzle}");
        }
        assert!(kind == ConstraintKind::Sukaku || through(Format::Line, &puzzle).is_err());
    }
}

fn drawn(count: usize) -> Puzzle {
    let awkward = "a+b %20 = [c] {\"d\"} #e <p>: ①\n“f” https://example.org/x killer".to_owned();
    let forms = [
        Outline::Line { points: vec![[-500, 3], [7, 1500]], head: 300 },
        Outline::Box { center: [1, 2], size: [3, 4], degrees: -45, is_round: true },
        Outline::Text { center: [5, 6], size: 7, degrees: 90, text: awkward.clone() },
        Outline::Cage { cells: vec![Cell::new(5), Cell::new(1)], label: String::new() },
    ];
    let figure = |(form, index): (&Outline, usize)| Figure {
        form: form.clone(),
        fill: (index % 3 > 0).then_some([1, 2, 3, index as u8]),
        stroke: (index % 2 > 0).then_some(([4, 5, 6, 255], 20)),
        is_over: index % 5 == 0,
    };
    let own = Presentation {
        title: awkward.clone(),
        author: "Zoë".into(),
        text: awkward.repeat(3),
        solution: Some([3, 1, 2, 4, 2, 4, 1, 3, 1, 3, 4, 2, 4, 2, 3, 1].into()),
        has_unread_rules: count > 4,
        shows_constraints: true,
        figures: forms.iter().cycle().zip(0..count).map(figure).collect(),
    };
    let givens = SMALL.parse::<Puzzle>().unwrap().givens().clone();
    Puzzle::from_givens(givens.clone().under(givens.rules().presented(own)).unwrap())
}

#[test]
fn a_presentation_comes_back_whole() {
    for puzzle in [drawn(4), drawn(12)] {
        for format in [Format::Text, Format::Json, Format::Su] {
            assert_eq!(through(format, &puzzle).as_ref(), Ok(&puzzle), "{format:?}");
        }
    }
    let large = drawn(1500);
    assert_eq!(large.to_string().parse().as_ref(), Ok(&large));
    assert_eq!(through(Format::Su, &large).as_ref(), Ok(&large));
    assert!(through(Format::Text, &large).unwrap_err().contains("64 KiB"));
    warns(&drawn(12).to_string(), &drawn(12).to_string(), "may be more rules");
}

#[test]
fn a_link_keeps_unread_rules_or_is_refused() {
    let puzzle =
        with("unread draw=box:under:FF000080::500,500,1000,1000,0: draw=text:over:000000::1000,-500,420,0:7 title=T");
    assert_eq!(through(Format::Fpuzzles, &puzzle), Ok(puzzle));
    assert_eq!(through(Format::Fpuzzles, &with("unread")), Ok(with("unread")));
    assert!(through(Format::Fpuzzles, &drawn(12)).unwrap_err().contains("free drawing"));
}

#[test]
fn solo_holds_only_cages_that_tile_the_board() {
    let rows = "cage=10:r2c1-r2c4 cage=10:r3c1-r3c4 cage=10:r4c1-r4c4";
    let killer = with(&format!("x cage=4:r1c1,r1c2 cage=6:r1c3,r1c4 {rows}"));
    assert_eq!(through(Format::Solo, &killer), Ok(killer));
    for first in ["", "cage=r1c1-r1c4", "cage=5:r1c1,r1c3 cage=5:r1c2,r1c4", "cage=10:r1c1-r1c4 cage=3:r1c1"] {
        assert!(
            through(Format::Solo, &with(&format!("{first} {rows}"))).unwrap_err().contains("do not tile"),
            "{first}"
        );
    }
}
