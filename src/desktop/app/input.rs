//! Clicks and keys on the board and the pad, turned into commands.

use super::{App, BoardAction, Filter, Mode};
use crate::desktop::store::Switch;
use crate::engine::board::{Cell, Digit, Mark};
use crate::engine::game::{Command, Paint};

impl App {
    pub(super) fn on_board(&mut self, action: BoardAction) {
        self.clock.started = true;
        if self.game.record.typing && self.type_in(action) {
            return;
        }
        let (shape, cursor, cells) = (self.game.shape(), self.view.cursor(), self.view.selection().to_vec());
        match action {
            BoardAction::Click(cell) => self.click(cell),
            BoardAction::RightClick(cell, place) => self.right_click(cell, place),
            BoardAction::DoubleClick(cell, place) => self.double_click(cell, place),
            BoardAction::DragTo(cell) => self.view.extend(cell),
            BoardAction::ToggleSelected(cell) => self.view.toggle(cell),
            BoardAction::Move { down, across, extend } => {
                let cell = self.view.beside(shape, down, across);
                if extend { self.view.extend(cell) } else { self.view.select(cell) }
            }
            BoardAction::SelectAll => self.view.select_all(shape),
            BoardAction::SelectFirst => self.view.select(Cell::new(0)),
            BoardAction::Key(digit, mode) => self.enter(cells, digit, mode.unwrap_or(self.view.mode)),
            BoardAction::Pad(digit, mode) => self.press_pad(digit, mode),
            BoardAction::Erase | BoardAction::Backspace | BoardAction::Blank => self.play(Command::Erase(cells)),
            BoardAction::Enter => {}
            BoardAction::SetMode(mode) => self.view.mode = mode,
            BoardAction::SwitchMode => {
                self.view.mode = if self.view.mode == Mode::Value { Mode::Mark } else { Mode::Value }
            }
            BoardAction::Filter(step) => self.step_filter(step),
            BoardAction::FilterPairs => self.toggle_filter(Filter::Pairs),
            BoardAction::HintCell => self.play(Command::MarkCells(cells)),
            BoardAction::UpdateFromCell => self.play(Command::StrikeFromPeers(cursor)),
            BoardAction::ShowValue => self.play(Command::ShowValue(cursor)),
        }
    }

    fn enter(&mut self, cells: Vec<Cell>, digit: Digit, mode: Mode) {
        if !self.game.shape().digits().contains(digit) {
            return;
        }
        match (mode, Paint::new(digit.number())) {
            (Mode::Value, _) => self.play(Command::Value(cells, digit)),
            (Mode::Mark, _) => self.play(Command::Mark(cells, digit)),
            (Mode::Note, _) => self.play(Command::Note(cells, digit)),
            (Mode::Paint, Some(paint)) => {
                self.view.last_paint = paint;
                self.play(Command::Paint(cells, paint));
            }
            (Mode::Paint, None) => self.say("The paints are 1 to 6"),
        }
    }

    fn press_pad(&mut self, digit: Digit, mode: Option<Mode>) {
        let cells = self.view.selection().to_vec();
        let mode = mode.unwrap_or(self.view.mode);
        if self.is_on(Switch::DigitFirst) {
            self.view.held = (self.view.held != Some(digit)).then_some(digit);
        } else if mode != Mode::Paint && cells.iter().all(|&cell| self.game.position()[cell].given) {
            self.toggle_filter(Filter::Digit(digit));
        } else {
            self.enter(cells, digit, mode);
        }
    }

    fn click(&mut self, cell: Cell) {
        self.view.select(cell);
        let Some(digit) = self.view.held else { return };
        let state = self.game.position()[cell];
        if self.view.mode == Mode::Value && !state.given && state.value == Some(digit) {
            self.play(Command::Erase(vec![cell]));
        } else {
            self.enter(vec![cell], digit, self.view.mode);
        }
    }

    fn right_click(&mut self, cell: Cell, place: Option<Digit>) {
        self.view.select(cell);
        match (self.view.mode, place, self.view.held.or(place)) {
            (Mode::Paint, Some(digit), _) => self.play(Command::Disc(Mark::new(cell, digit), self.view.last_paint)),
            (Mode::Note, _, Some(digit)) => self.enter(vec![cell], digit, Mode::Note),
            (_, _, Some(digit)) => self.enter(vec![cell], digit, Mode::Mark),
            _ => {}
        }
    }

    fn double_click(&mut self, cell: Cell, place: Option<Digit>) {
        let state = self.game.position().as_shown()[cell];
        let pencilled = |&digit: &Digit| state.value.is_none() && (state.marks | state.notes).contains(digit);
        match place.filter(pencilled) {
            Some(digit) if self.view.held.is_none() => self.enter(vec![cell], digit, Mode::Value),
            _ => self.click(cell),
        }
    }

    fn step_filter(&mut self, step: isize) {
        let side = self.game.shape().side() as isize;
        let index = match self.view.filter {
            Some(Filter::Digit(digit)) => digit.index() as isize + step,
            _ => step.min(0),
        };
        self.toggle_filter(Filter::Digit(Digit::from_index(index.rem_euclid(side) as usize)));
    }

    fn toggle_filter(&mut self, filter: Filter) {
        self.view.filter = (self.view.filter != Some(filter)).then_some(filter);
        self.say(match self.view.filter {
            Some(Filter::Digit(digit)) => format!("Cells that can take {}. Escape ends it", self.symbol(digit)),
            Some(Filter::Pairs) => "Cells with exactly two marks. Escape ends it".to_owned(),
            None => String::new(),
        });
    }

    /// The digit whose values and marks stand out.
    pub(crate) fn focus_digit(&self) -> Option<Digit> {
        let selected = || match self.view.selection() {
            &[cell] if self.is_on(Switch::FocusDigit) => self.game.position()[cell].value,
            _ => None,
        };
        match self.view.filter {
            Some(Filter::Digit(digit)) => Some(digit),
            Some(Filter::Pairs) => None,
            None => self.view.held.or_else(selected),
        }
    }

    pub(crate) fn symbol(&self, digit: Digit) -> char {
        self.game.alphabet().symbol(digit)
    }
}
