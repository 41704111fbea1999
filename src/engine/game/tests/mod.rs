mod commands;
mod journal;
mod marks;
mod records;
mod rules;
mod sums;

use super::*;
use crate::engine::board::{Cell, Classic, Digit, Mark};
use crate::testing::{CLASSIC, CLASSIC_SOLVED, grid};

struct Table {
    game: Game,
    auto: Auto,
}

fn table(auto: Auto) -> Table {
    let mut game = Game::new(&Puzzle::from_givens(grid(CLASSIC)), Origin::Imported);
    game.prepare(auto);
    Table { game, auto }
}

fn cell(name: &str) -> Cell {
    Classic::nine().parse_cell(name).unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

fn value(names: &str, number: u8) -> Command {
    Command::Value(cells(names), digit(number))
}

fn mark(names: &str, number: u8) -> Command {
    Command::Mark(cells(names), digit(number))
}

fn erase(names: &str) -> Command {
    Command::Erase(cells(names))
}

fn paint(number: u8) -> Paint {
    Paint::new(number).unwrap()
}

impl Table {
    fn play(&mut self, commands: impl IntoIterator<Item = Command>) -> &mut Self {
        for command in commands {
            self.game.apply(&command, self.auto).unwrap();
        }
        self
    }

    fn at(&self, name: &str) -> CellState {
        self.game.position()[cell(name)]
    }

    fn marks(&self, name: &str) -> String {
        Alphabet::FromOne.spell(self.game.position().shown_marks(cell(name)))
    }

    fn tinted(&self, tint: Tint) -> String {
        let shape = self.game.shape();
        let tinted = shape.cells().filter(|&cell| self.game.position()[cell].tint == Some(tint));
        tinted.map(|cell| shape.cell_name(cell)).collect::<Vec<_>>().join(" ")
    }

    fn fill_in(&mut self, solution: &str) -> &mut Self {
        let solution = grid(solution);
        let empty: Vec<Cell> = self.game.position().empty_cells().collect();
        self.play(empty.into_iter().map(|cell| Command::Value(vec![cell], solution.get(cell).unwrap())))
    }
}
