use std::collections::HashSet;

use super::*;
use crate::documents::words::say;
use crate::engine::board::{Digit, Grid};
use crate::testing::{JIGSAW_REGIONS, variant_rules};

fn apart(cells: [usize; 2]) -> Rules {
    let nine = Rules::from(Classic::nine());
    nine.and(Constraint::new(&nine, ConstraintKind::Cage, cells.map(Cell::new), []))
}

#[test]
fn every_kind_has_a_key_a_name_and_a_sentence_of_its_own() {
    let words = |&kind: &ConstraintKind| {
        assert_eq!(ConstraintKind::from_key(kind.key()), Some(kind));
        let stated = say(naming::Statement::Constraint { kind, number: 5, side: 9 });
        assert!(stated.ends_with('.'), "{stated}");
        [say(Variant::Constraint { kind }), stated]
    };
    assert_eq!(ConstraintKind::ALL.iter().flat_map(words).collect::<HashSet<_>>().len(), 2 * ConstraintKind::ALL.len());
}

#[test]
fn classic_boards_have_the_known_number_of_peers() {
    for (side, peers) in SIDES.into_iter().zip([7, 12, 20, 28, 39, 64]) {
        let classic = Classic::with_side(side).unwrap();
        assert_eq!(classic.box_size(), Some((classic.box_height(), classic.box_width())));
        assert!(classic.cells().all(|cell| classic.peers(cell).len() == peers));
    }
}

#[test]
fn under_any_rules_the_tables_agree_with_each_other() {
    for rules in variant_rules().into_iter().chain([Classic::nine().into()]) {
        for house in rules.houses() {
            let (kind, number) = rules.locate(house);
            assert_eq!((rules.house(kind, number), rules.cells_in(house).len()), (house, rules.side()));
            assert!(rules.cells_in(house).iter().all(|&cell| rules.houses_of(cell).contains(&house)));
        }
        for (one, other) in rules.cells().flat_map(|one| rules.cells().map(move |other| (one, other))) {
            let share = one != other && rules.houses_of(one).iter().any(|house| rules.houses_of(other).contains(house));
            assert_eq!((rules.sees(one, other), rules.peers(one).contains(&other)), (share, share));
        }
    }
}

#[test]
fn the_usual_boxes_are_the_squarest_and_wider_than_high() {
    let size = |side| Rules::with_usual_boxes(Shape::of(side).unwrap()).and_then(|rules| rules.box_size());
    assert_eq!(
        [6, 7, 8, 10, 12, 15].map(size),
        [Some((2, 3)), None, Some((2, 4)), Some((2, 5)), Some((3, 4)), Some((3, 5))]
    );
}

#[test]
fn only_classic_rules_give_the_witness() {
    assert_eq!(Rules::with_boxes(2, 3).unwrap().as_classic(), Classic::with_side(6));
    assert!(variant_rules().iter().all(|rules| rules.as_classic().is_none()));
    let nine = Rules::from(Classic::nine());
    assert_eq!(apart([2, 12]).as_classic(), None);
    // Rules that forbid nothing new are no rules.
    assert_eq!(nine.and_sukaku(|_| nine.digits()), nine);
}

#[test]
fn regions_are_the_same_under_any_labels_and_boxes_are_no_jigsaw() {
    let shape = Shape::of(9).unwrap();
    let renamed: Vec<u8> = JIGSAW_REGIONS.bytes().map(|label| u8::MAX - label).collect();
    assert_eq!(Rules::with_regions(shape, &renamed), Rules::with_regions(shape, JIGSAW_REGIONS.as_bytes()));
    for (height, width) in [(3, 3), (3, 2), (2, 5)] {
        let rules = Rules::with_boxes(height, width).unwrap();
        let labels: Vec<House> = rules.cells().map(|cell| rules.box_of(cell)).collect();
        assert_eq!(Rules::with_regions(rules.shape(), &labels), Ok(rules));
    }
}

#[test]
fn bad_boxes_are_refused_with_their_place() {
    let refusal = |labels: &str| say(Rules::with_regions(Shape::of(4).unwrap(), labels.as_bytes()).unwrap_err());
    assert_eq!(refusal("aabbaabbccddccdb"), "the region at r1c3 has 5 cells, not 4");
    assert_eq!(refusal("aabb"), "the regions cover 4 cells, not 16");
    for (height, width) in [(1, 9), (0, 0), (4, 5), (usize::MAX, 2)] {
        assert_eq!(Rules::with_boxes(height, width), Err(BadBoxes::Size { height, width }));
    }
}

#[test]
fn equal_givens_under_other_rules_are_another_grid() {
    let grids: HashSet<Grid> = variant_rules().iter().chain(&variant_rules()).map(Grid::empty).collect();
    assert_eq!(grids.len(), variant_rules().len());
    let (classic, x) = (Grid::empty(Classic::nine()), Grid::empty(Rules::from(Classic::nine()).and_diagonals()));
    assert!(!classic.extends(&x) && !grids.contains(&classic));
}

#[test]
fn a_value_clashes_along_a_diagonal_and_against_a_sukaku() {
    let (nine, one) = (Rules::from(Classic::nine()), Digit::from_index(0));
    let corners = |rules: &Rules| Grid::from_fn(rules, |cell| [0, 80].contains(&cell.index()).then_some(one));
    assert!(!corners(&nine).clashes(Cell::new(0)));
    assert!(corners(&nine.and_diagonals()).clashes(Cell::new(0)));
    assert!(corners(&apart([80, 0])).clashes(Cell::new(0)));
    assert!(corners(&nine.and_sukaku(|_| nine.digits() - DigitSet::only(one))).clashes(Cell::new(0)));
}

#[test]
fn variants_are_named_by_how_they_differ() {
    let names = |rules: &Rules| rules.variants().into_iter().map(say).collect::<Vec<_>>().join("+");
    let all: Vec<String> = variant_rules().iter().map(names).collect();
    assert_eq!(all, ["3×2 boxes", "", "5×2 boxes", "X", "jigsaw", "jigsaw+X", "Sukaku"]);
}
