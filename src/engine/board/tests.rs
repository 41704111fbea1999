use super::*;
use crate::testing::{CLASSIC, grid};

#[test]
fn every_shape_has_full_houses_and_the_known_number_of_peers() {
    for (side, peers) in SIDES.into_iter().zip([7, 12, 20, 28, 39, 64]) {
        let shape = Shape::with_side(side).unwrap();
        assert!(shape.houses().all(|house| shape.cells_in(house).len() == side));
        for cell in shape.cells() {
            assert_eq!(shape.peers(cell).len(), peers);
            assert!(shape.peers(cell).iter().all(|&peer| shape.sees(cell, peer)));
            assert_eq!(shape.parse_cell(&shape.cell_name(cell)), Some(cell));
        }
    }
}

#[test]
fn oblong_boxes_are_wider_than_high() {
    for (side, height, width) in [(6, 2, 3), (12, 3, 4)] {
        let shape = Shape::with_side(side).unwrap();
        assert_eq!((shape.box_height(), shape.box_width()), (height, width));
        let second = shape.cells_in(shape.house(HouseKind::Box, 1));
        assert_eq!(second[0], shape.cell(0, width));
        assert_eq!(second[side - 1], shape.cell(height - 1, 2 * width - 1));
    }
}

#[test]
fn a_cell_outside_the_board_has_no_name() {
    for name in ["r0c1", "r10c1", "r1c10", "r1", "c1r1", ""] {
        assert_eq!(Shape::classic().parse_cell(name), None, "{name}");
    }
}

#[test]
fn a_grid_knows_what_its_houses_allow() {
    let grid = grid(CLASSIC);
    assert_eq!(grid.line(Alphabet::FromOne), CLASSIC);
    assert_eq!(Alphabet::FromOne.spell(grid.allowed(Cell::new(2))), "124");
    assert_eq!(Grid::from_numbers([5; 16]), None);
}
