use super::*;
use crate::testing::{CLASSIC, grid};

#[test]
fn each_cell_has_one_name_and_a_cell_outside_the_board_has_none() {
    for shape in (0..30).filter_map(Shape::of) {
        assert!(shape.cells().all(|cell| shape.parse_cell(&shape.cell_name(cell)) == Some(cell)));
    }
    for name in ["r0c1", "r10c1", "r1c10", "r1", "c1r1", ""] {
        assert_eq!(Classic::nine().parse_cell(name), None, "{name}");
    }
}

#[test]
fn digits_stand_in_the_squarest_table() {
    let table = |side| Shape::of(side).unwrap().digit_table();
    assert_eq!(
        [4, 6, 8, 9, 10, 12, 16, 25].map(table),
        [(2, 2), (3, 2), (3, 3), (3, 3), (4, 3), (4, 3), (4, 4), (5, 5)]
    );
}

#[test]
fn a_grid_knows_what_its_houses_allow() {
    let grid = grid(CLASSIC);
    assert_eq!(grid.line(Alphabet::FromOne), CLASSIC);
    assert_eq!(Alphabet::FromOne.spell(grid.allowed(Cell::new(2))), "124");
    assert_eq!(Grid::new(Classic::with_side(4).unwrap(), [5; 16]), None);
    assert_eq!(Grid::new(Classic::nine(), [1; 16]), None);
}
