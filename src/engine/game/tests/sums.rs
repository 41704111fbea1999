//! Play with cages.

use super::*;
use crate::engine::board::{Constraint, ConstraintKind};

fn killer(side: usize, cages: &[(u32, &str)]) -> Table {
    let board = Rules::from(Classic::with_side(side).unwrap());
    let cage = |&(sum, names): &(u32, &str)| {
        let cells: Vec<Cell> = names.split(' ').map(|name| board.parse_cell(name).unwrap()).collect();
        Constraint::new(&board, ConstraintKind::Cage, cells, [sum]).unwrap()
    };
    let givens = Grid::empty(board.and(cages.iter().map(cage)));
    Table { game: Game::new(&Puzzle::from_givens(givens), Origin::Imported), auto: Auto::Off }
}

impl Table {
    /// Of the cage around these cells. A struck one has a minus.
    fn combinations(&self, names: &str) -> String {
        let position = self.game.position();
        let left = position.combinations_left(position.cage_around(&cells(names)).unwrap());
        let spell = |each: &CageCombination| "-".repeat(each.is_struck.into()) + &Alphabet::FromOne.spell(each.digits);
        left.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    fn strike_out(&mut self, names: &str, place: usize) -> Result<bool, Refusal> {
        let position = self.game.position();
        let cage = position.cage_around(&cells(names)).unwrap();
        let command = Command::Combination(cage.index, position.combinations_left(cage)[place].digits);
        self.game.apply(&command, self.auto)
    }
}

#[test]
fn marks_and_conflicts_follow_a_cage_from_move_to_move() {
    let mut table = killer(9, &[(7, "r1c1 r1c2 r1c3"), (10, "r5c1 r5c2")]);
    table.auto = Auto::Marks;
    assert_eq!(table.play([Command::MarkAll]).marks("r1c1"), "124");
    assert_eq!(table.play([value("r5c1", 3)]).marks("r5c2"), "7");
    assert_eq!(table.play([value("r5c2", 6)]).game.position().conflicts(), cells("r5c1 r5c2"));
    table.game.undo();
    assert_eq!(table.game.position().conflicts(), []);
    assert_eq!(table.play([erase("r5c1")]).marks("r5c2"), "12346789");
}

#[test]
fn promoting_enters_no_two_digits_that_break_a_cage_together() {
    let mut table = killer(9, &[(10, "r1c1 r1c2")]);
    table.play([mark("r1c1", 1), mark("r1c2", 2), Command::PromoteUnique]);
    assert_eq!((table.at("r1c1").value, table.at("r1c2").value), (Some(digit(1)), None));
}

#[test]
fn a_cage_has_the_combinations_that_its_candidates_can_make() {
    let mut table = killer(9, &[(15, "r1c1 r1c2 r1c3")]);
    assert_eq!(table.combinations("r1c2"), "159 168 249 258 267 348 357 456");
    assert_eq!(table.play([value("r1c9", 8)]).combinations("r1c2"), "159 249 267 357 456");
    // Only r1c1 could take the 2 or the 4, so it cannot have both.
    table.play([Command::MarkAll, mark("r1c2 r1c3", 2), mark("r1c2 r1c3", 4)]);
    assert_eq!(table.combinations("r1c2"), "159 267 357 456");
    assert_eq!(table.play([value("r1c1", 7)]).combinations("r1c2"), "357");
}

#[test]
fn striking_is_an_undo_step_that_outlasts_erasing_and_keeps_to_its_cage() {
    let mut table = killer(9, &[(6, "r1c1 r1c2"), (7, "r1c1 r2c1")]);
    table.strike_out("r1c2", 1).unwrap();
    table.strike_out("r2c1", 0).unwrap();
    table.play([Command::MarkAll, Command::RemoveMarks, value("r1c1", 5), erase("r1c1")]);
    assert_eq!([table.combinations("r1c2"), table.combinations("r2c1")], ["15 -24", "-16 25 34"]);
    assert_eq!(table.play([Command::Restart]).combinations("r1c2"), "15 24");
    table.game.undo();
    assert_eq!(table.combinations("r1c2"), "15 -24");
    table.strike_out("r1c2", 1).unwrap();
    assert_eq!(table.combinations("r1c2"), "15 24");
}

#[test]
fn a_large_boards_cage_keeps_more_combinations_than_one_cell_can() {
    let mut table = killer(16, &[(34, "r1c1 r1c2 r1c3 r1c4")]);
    table.strike_out("r1c1", 85).unwrap();
    let listed = table.combinations("r1c1");
    assert_eq!((listed.split(' ').count(), listed.matches('-').count()), (86, 1));
    assert!(listed.ends_with(" -789A"), "{listed}");
}

#[test]
fn a_tally_counts_whole_cages_and_values_and_tells_what_is_open() {
    let mut table = killer(9, &[(6, "r1c1 r1c2"), (15, "r1c3 r1c4")]);
    let tally = |table: &Table, names| table.game.position().tally(&cells(names));
    assert_eq!(tally(&table, "r1c1 r1c2 r1c3 r1c4"), Tally { sum: 21, open: 0 });
    table.play([value("r1c1", 2), value("r1c3", 7)]);
    assert_eq!(tally(&table, "r1c1 r1c2 r1c3 r2c1"), Tally { sum: 13, open: 1 });
    assert_eq!(tally(table.play([value("r1c2", 1)]), "r1c1 r1c2"), Tally { sum: 3, open: 0 });
}
