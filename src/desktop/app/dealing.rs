//! New puzzles. The next one is made in the background, so that asking for it takes no time.

use std::time::Duration;

use super::jobs::Lane;
use super::{Action, App, Dialog};
use crate::engine::board::{Level, Puzzle, Shape};
use crate::engine::game::{Game, Origin};
use crate::engine::setter::{self, Dealt, Givens, Progress, Wish, random_seed};

/// After this long a search for very few givens offers the best that it has.
const PATIENCE: Duration = Duration::from_secs(10);
/// Fewer givens can take minutes, which nobody should pay for unasked.
const FEWEST_PREPARED: usize = 19;
const OFFER: &str = "Still Searching";

/// The puzzle that is made or being made.
pub(super) struct Order {
    wish: Wish,
    ready: Option<Dealt>,
    /// Set while the player waits for it.
    wanted_as: Option<Origin>,
    sparsest: Option<Dealt>,
    offered: bool,
}

pub(super) fn game_of(dealt: Dealt, origin: Origin) -> Game {
    let mut game = Game::new(&Puzzle::from_givens(dealt.givens), origin);
    game.solution = Some(dealt.solution);
    game
}

impl App {
    /// The level that New Puzzle deals.
    pub(crate) fn difficulty(&self) -> Origin {
        match Origin::from_key(&self.settings.level) {
            _ if self.game.is_edited() && !self.game.record.typing => Origin::User,
            Some(Origin::Imported) | None => Origin::Dealt(Level::Easy),
            Some(level) => level,
        }
    }

    fn wish_for(&self, level: Origin, size: usize) -> Wish {
        match level {
            Origin::Dealt(level) => Wish::level(Shape::with_side(size).unwrap_or(Shape::classic()), level),
            _ => Wish { givens: Givens::Exactly(self.ini.difficulty), ..Wish::level(Shape::classic(), Level::Easy) },
        }
    }

    pub(super) fn ask_new(&mut self, level: Option<Origin>, size: Option<usize>) {
        // The ini's number of givens is one for 9×9.
        let (level, size) = match (level.unwrap_or(self.difficulty()), size) {
            (Origin::User, None | Some(9)) => (Origin::User, 9),
            (Origin::User, Some(size)) => (Origin::Dealt(Level::Medium), size),
            (level, size) => (level, size.unwrap_or(self.settings.size)),
        };
        if self.game.is_finished() {
            return self.deal(level, size);
        }
        self.prepare(self.wish_for(level, size));
        let kind = match level {
            Origin::Dealt(level) => format!("{level} {size}×{size} puzzle"),
            _ => format!("puzzle with {} givens", self.ini.difficulty),
        };
        let text = format!("Deal a new {kind}? The game on the board stays in Play › Recent Games.");
        self.open(Dialog::question("New Puzzle", text, vec![("New Puzzle".to_owned(), Action::Deal(level, size))]));
    }

    pub(super) fn deal(&mut self, level: Origin, size: usize) {
        (self.settings.level, self.settings.size) = (level.key().to_owned(), size);
        let wish = self.wish_for(level, size);
        match wish.givens {
            Givens::Exactly(givens) if givens < setter::fewest_givens(wish.shape) => {
                self.begin(game_of(setter::solvable(wish.shape, givens, random_seed()), level), None);
                self.say(format!("With {givens} givens no puzzle is unique: this one has several solutions"));
            }
            _ => self.order(wish, level),
        }
    }

    /// Deals a puzzle to this wish, at once if it is ready.
    pub(super) fn order(&mut self, wish: Wish, origin: Origin) {
        self.jobs.cancel(Lane::Fetch);
        self.start_order(wish);
        self.jobs.show(Lane::Deal, "Dealing", self.now);
        if let Some(order) = &mut self.next {
            order.wanted_as = Some(origin);
        }
        self.deliver();
    }

    pub(super) fn prepare_next(&mut self) {
        self.prepare(self.wish_for(self.difficulty(), self.settings.size));
    }

    fn prepare(&mut self, wish: Wish) {
        let slow = matches!(wish.givens, Givens::Exactly(givens) if givens < FEWEST_PREPARED);
        if !slow && self.next.as_ref().is_none_or(|order| order.wanted_as.is_none()) {
            self.start_order(wish);
        }
    }

    fn start_order(&mut self, wish: Wish) {
        let under_way =
            |order: &Order| order.wish == wish && (order.ready.is_some() || self.jobs.is_running(Lane::Deal));
        if self.next.as_ref().is_some_and(under_way) {
            return;
        }
        self.next = Some(Order { wish: wish.clone(), ready: None, wanted_as: None, sparsest: None, offered: false });
        self.spawn(
            Lane::Deal,
            None,
            move |worker| {
                setter::generate(&wish, random_seed(), 0, &worker.cancel, &mut |Progress { tries, sparsest }| {
                    let sparsest = sparsest.filter(|_| matches!(wish.givens, Givens::Exactly(_)));
                    let best =
                        sparsest.as_ref().map(|dealt| format!(", {} givens so far", dealt.givens.filled_count()));
                    worker.report(format!("Dealing: {tries} tried{}", best.unwrap_or_default()), None);
                    worker.post(move |app| app.offer_sparsest(sparsest));
                })
            },
            |app, dealt| {
                app.next.iter_mut().for_each(|order| order.ready = Some(dealt.clone()));
                app.deliver();
            },
        );
    }

    fn deliver(&mut self) {
        let complete = |order: &mut Order| order.ready.is_some() && order.wanted_as.is_some();
        if let Some(Order { ready: Some(dealt), wanted_as: Some(origin), .. }) = self.next.take_if(complete) {
            self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Question { title, .. } if *title == OFFER.into()));
            self.begin(game_of(dealt, origin), None);
        }
    }

    /// The player no longer waits for a deal.
    pub(super) fn withdraw_order(&mut self) {
        if self.next.take_if(|order| order.wanted_as.is_some()).is_some() {
            self.jobs.cancel(Lane::Deal);
        }
    }

    fn offer_sparsest(&mut self, found: Option<Dealt>) {
        let overdue = self.progress().is_some_and(|progress| self.now - progress.since >= PATIENCE);
        let Some(order) = &mut self.next else { return };
        order.sparsest = found.or(order.sparsest.take());
        let (Some(sparsest), Givens::Exactly(wanted)) = (&order.sparsest, order.wish.givens) else { return };
        if overdue && !std::mem::replace(&mut order.offered, true) {
            let found = sparsest.givens.filled_count();
            let text = format!("Puzzles with {wanted} givens are rare. The sparsest one found so far has {found}.");
            let answers = vec![("Play That One".into(), Action::PlaySparsest), ("Stop".into(), Action::CancelWork)];
            self.open(Dialog::Question {
                title: OFFER.into(),
                text: text.into(),
                answers,
                dismiss: "Keep Searching".into(),
            });
        }
    }

    pub(super) fn play_sparsest(&mut self) {
        if let Some(dealt) = self.next.as_mut().and_then(|order| order.sparsest.take()) {
            self.begin(game_of(dealt, Origin::User), None);
        }
    }
}
