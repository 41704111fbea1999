//! Following the Tutor with the mouse.

use super::*;
use crate::desktop::app::{FileAction, TutorAction};
use crate::engine::board::Level;
use crate::engine::game::Origin;
use crate::engine::logic::Technique;

const SIZES: [(u32, u32); 7] = [(480, 480), (560, 480), (640, 520), (900, 680), (500, 900), (1400, 500), (1920, 1080)];
/// Needs a chain early on, whose text is longer than any card.
const HARD: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

impl Window {
    /// Clicks one spot for so many steps. It must be the Tutor's button each time, and the card must show whole.
    fn follow_tutor(&mut self, steps: u32) {
        let rect = self.control("window-tutor").rect.inset(1.0);
        let corners = [Point::new(rect.x, rect.y), Point::new(rect.right(), rect.bottom())];
        while self.desk.game().record.help.tutor < steps || self.desk.activity().tutoring().is_some() {
            self.click(rect.center()).rest_at(rect.center());
            for corner in corners {
                let under = self.screen.frame.control_at(corner).map(|control| control.id.name);
                assert_eq!(under, Some("window-tutor"), "at {:?}", self.size);
            }
            if self.desk.activity().tutoring().is_some() {
                assert!(self.control("card").rect.height >= 58.0, "at {:?}", self.size);
                self.assert_buttons_fit("the Tutor");
            }
        }
    }

    /// Until a tooltip is due. Checks that it hides no card, and returns whether there is one.
    fn rest_at(&mut self, point: Point) -> bool {
        let items = |window: &Self| window.layers.last().unwrap().items.clone();
        let before = items(self.input(RawInput::Move(point))).len();
        self.desk.pass(1);
        let after = items(self.draw());
        let cards = self.screen.frame.controls.iter().filter(|control| control.role == Role::Card);
        for (card, item) in cards.flat_map(|card| after.iter().skip(before).map(move |item| (card, item))) {
            assert!(!matches!(item, Item::Round { rect, .. } if overlaps(*rect, card.rect)), "at {:?}", self.size);
        }
        after.len() > before
    }
}

#[test]
fn the_tutors_button_stays_under_the_pointer_at_every_size() {
    for (width, height) in SIZES {
        let mut window = Window::sized(width, height, 1.0);
        window.follow_tutor(2);
        window.act(FileAction::Pasted(HARD.to_owned())).follow_tutor(if width == 900 { 3 } else { 2 });
        window.act(Action::Deal(Origin::Dealt(Level::Easy), 16)).follow_tutor(1);
    }
}

#[test]
fn in_practice_too() {
    let x_chain = Technique::ALL.iter().position(|&each| each == Technique::XChain).unwrap();
    for (width, height) in SIZES {
        let mut window = Window::sized(width, height, 1.0);
        window.act(DialogAction::Practice).act(DialogAction::Pick(x_chain)).act(DialogAction::Accept).follow_tutor(1);
    }
}

#[test]
fn every_button_has_a_tooltip_and_none_hides_the_card() {
    for (width, height) in SIZES {
        let mut window = Window::sized(width, height, 1.0);
        for action in [Action::Escape, TutorAction::More.into(), Action::Escape, TutorAction::Walk.into()] {
            let buttons: Vec<_> =
                window.act(action).screen.frame.tab_stops().map(|button| (button.id, button.rect)).collect();
            for (id, rect) in buttons {
                assert!(window.rest_at(rect.center()), "{id} at {width}×{height}");
            }
        }
    }
}
