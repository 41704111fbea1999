use rand::RngExt;

use super::*;
use crate::testing::rng;

const GOES_STALE: &str = "000007800700109025016500734040000000009765040307400010800200169490810007061970482";

impl Table {
    fn candidates(&self, name: &str) -> String {
        Alphabet::FromOne.spell(self.game.position().candidates()[cell(name)])
    }
}

fn place(name: &str, number: u8) -> Command {
    Command::Deduce { write: Vec::new(), place: vec![Mark::new(cell(name), digit(number))], remove: Vec::new() }
}

#[test]
fn promoting_again_and_again_enters_only_true_digits() {
    let givens = grid(&GOES_STALE.replace('0', "."));
    let solution = crate::engine::solver::solve(&givens, &crate::engine::solver::Cancel::new()).unwrap().unwrap();
    let mut game = Game::new(&Puzzle::from_givens(givens), Origin::Imported);
    game.apply(&Command::MarkAll, Auto::Off).unwrap();
    let rounds = std::iter::from_fn(|| game.apply(&Command::PromoteUnique, Auto::Off).ok()).count();
    assert!(rounds >= 2 && solution.extends(&game.position().values()));
}

#[test]
fn promoting_never_makes_a_clash_whatever_was_played_before() {
    for (seed, auto) in (0..12).zip([Auto::Off, Auto::Marks, Auto::Unique].into_iter().cycle()) {
        let (mut table, mut rng) = (table(auto), rng(seed));
        for _ in 0..60 {
            let (at, number) = (Cell::new(rng.random_range(0..81)), digit(rng.random_range(1..=9)));
            let command = match rng.random_range(0..10) {
                0 => Command::MarkAll,
                1 => Command::Value(vec![at], number),
                2 => Command::Erase(vec![at]),
                3 | 4 => Command::PromoteUnique,
                _ => Command::Mark(vec![at], number),
            };
            let conflicts = table.game.position().conflicts();
            if table.game.apply(&command, auto).is_ok() && command == Command::PromoteUnique {
                assert_eq!(table.game.position().conflicts(), conflicts);
            }
        }
    }
}

#[test]
fn a_mark_that_a_value_rules_out_is_back_when_the_value_goes() {
    let (enter, update) = (value("r1c3", 2), Command::StrikeFromPeers(cell("r1c3")));
    for auto in [Auto::Off, Auto::Marks] {
        for commands in [
            vec![Command::MarkAll, enter.clone()],
            vec![Command::MarkAll, place("r1c3", 2)],
            vec![enter.clone(), Command::MarkAll],
            vec![Command::MarkAll, enter.clone(), update.clone()],
            vec![Command::MarkAll, enter.clone(), mark("r1c4", 2)],
        ] {
            let mut table = table(auto);
            assert_eq!(table.play(commands.clone()).marks("r1c4"), "6", "{commands:?}");
            assert_eq!(table.play([erase("r1c3")]).marks("r1c4"), "26", "{commands:?}");
        }
    }
}

#[test]
fn erasing_a_value_adds_nothing_to_marks_that_were_typed() {
    let mut table = table(Auto::Off);
    assert_eq!(table.play([mark("r1c4", 6), value("r1c3", 2), erase("r1c3")]).marks("r1c4"), "6");
}

#[test]
fn a_cell_in_which_the_digit_is_ruled_out_does_not_keep_it_on_in_the_others() {
    let mut table = table(Auto::Marks);
    assert_eq!(table.play([mark("r1c3 r1c4", 6)]).marks("r1c4"), "2");
}

#[test]
fn typed_marks_are_partial_and_taking_one_back_strikes_nothing() {
    let mut table = table(Auto::Off);
    assert_eq!(table.play([mark("r1c3 r2c3", 2)]).candidates("r1c3"), "124");
    assert_eq!(table.game.apply(&Command::PromoteUnique, Auto::Off), Err(Refusal::NoUniqueMark));
    assert_eq!(table.play([mark("r1c3", 4), mark("r1c3", 2)]).candidates("r1c3"), "124");
    assert_eq!(table.play([mark("r1c4", 2), mark("r1c4", 6), mark("r1c4", 6)]).candidates("r1c4"), "26");
    assert_eq!(table.play([mark("r5c5", 5), mark("r9c1", 1), mark("r5c5", 5)]).candidates("r5c5"), "5");
}

#[test]
fn a_mark_taken_from_complete_ones_is_struck_however_they_came() {
    assert_eq!(table(Auto::Off).play([Command::MarkAll, mark("r5c5", 5)]).candidates("r5c5"), "");
    assert_eq!(table(Auto::Off).play([mark("r1c4", 2), mark("r1c4", 6), mark("r1c4", 2)]).candidates("r1c4"), "6");
    let again = [mark("r1c4", 2), mark("r1c4", 2), mark("r1c4", 2)];
    assert_eq!(table(Auto::Marks).play(again).candidates("r1c4"), "6");
}

#[test]
fn unique_marks_go_by_what_is_left_of_the_marks() {
    let mut table = table(Auto::Off);
    table.play([mark("r1c3 r2c3", 2), mark("r1c4", 2), mark("r1c4", 6), mark("r9c1", 9), Command::ShowUnique]);
    assert_eq!(table.tinted(Tint::Cyan), "");
    assert_eq!(table.play([value("r1c3", 2), Command::ShowUnique]).tinted(Tint::Cyan), "r1c4");
}

#[test]
fn an_imported_grid_of_marks_is_complete_and_a_few_imported_marks_are_not() {
    let mut position = table(Auto::Marks).game.position().clone();
    position[cell("r1c3")].marks.remove(digit(1));
    let mut table = Table { game: Game::at(position.clone(), Alphabet::FromOne), auto: Auto::Off };
    // As the first release stored it: played on, with nothing struck.
    table.play([mark("r9c1", 1), value("r5c5", 5), Command::MarkAll]).game.undo();
    table.game.complete_imported_marks();
    assert_eq!(table.candidates("r1c3"), "24");
    assert!(table.game.history().fits(table.game.position()));
    table.game.redo();
    assert_eq!((table.candidates("r1c3"), table.at("r1c3").struck), ("124".into(), DigitSet::EMPTY));

    position[cell("r9c1")].marks = DigitSet::EMPTY;
    for auto in [Auto::Off, Auto::Marks] {
        table.game = Game::at(position.clone(), Alphabet::FromOne);
        table.game.prepare(auto);
        assert_eq!(table.candidates("r1c3"), "124");
    }
}
