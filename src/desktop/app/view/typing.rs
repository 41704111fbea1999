//! Keys while the givens are typed in: the cursor moves on by itself, as in a line of text.

use super::BoardInput;
use crate::desktop::app::{Action, BoardAction, SetterAction};
use crate::documents::words::message;
use crate::engine::board::{Cell, Digit};
use crate::engine::game::Command;
use crate::engine::solver::Verdict;

impl BoardInput<'_> {
    /// False for input that means the same as in play.
    pub(crate) fn type_in(&mut self, action: BoardAction, verdict: Option<Verdict>) -> bool {
        let (cursor, count) = (self.view.cursor(), self.game.shape().cell_count());
        let (next, previous) =
            (Cell::new((cursor.index() + 1).min(count - 1)), Cell::new(cursor.index().saturating_sub(1)));
        match action {
            BoardAction::Key(digit, _) | BoardAction::Pad(digit, _) => self.type_given(cursor, Some(digit), next),
            BoardAction::Blank | BoardAction::SwitchMode => self.type_given(cursor, None, next),
            BoardAction::Erase => self.type_given(cursor, None, cursor),
            // The cursor cannot move on from the last cell, so a digit there is the one just typed.
            BoardAction::Backspace if next == cursor && self.game.position()[cursor].given => {
                self.type_given(cursor, None, cursor);
            }
            BoardAction::Backspace => self.type_given(previous, None, previous),
            BoardAction::Enter if self.game.position().givens().filled_count() == 0 => {
                self.services.feedback.say(message!("news-no-givens"));
            }
            BoardAction::Enter if verdict == Some(Verdict::None) => {
                let answers = vec![(message!("notice-play-anyway"), SetterAction::PlayTyped.into())];
                self.services.dialogs.ask(message!("notice-no-solution"), message!("notice-mistyped-text"), answers);
            }
            BoardAction::Enter => self.services.ask(SetterAction::PlayTyped),
            BoardAction::RightClick(cell, _) => self.view.select(cell),
            _ => return false,
        }
        true
    }

    fn type_given(&mut self, cell: Cell, value: Option<Digit>, then: Cell) {
        if value.is_some_and(|digit| !self.game.shape().digits().contains(digit)) {
            return;
        }
        self.view.select(then);
        if self.game.position()[cell].value != value {
            self.services.ask(Command::EditGivens(vec![(cell, value)]));
            // The next verdict is a blink away, and an empty line would flicker.
            if let Some(news) = self.services.feedback.news().cloned() {
                self.services.ask(Action::Say(news));
            }
        }
    }
}
