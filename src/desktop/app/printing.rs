//! Print: this game or a booklet of new puzzles, as a PDF to save or to open.

use std::path::PathBuf;

use super::dealing::game_of;
use super::jobs::{Lane, Worker};
use super::{App, Dialog, Effect, Purpose};
use crate::Error;
use crate::documents::files::atomic;
use crate::documents::io_failure::Doing;
use crate::documents::render::Scene;
use crate::documents::sheets::{self, Card, Content, Layout, PER_PAGE, Paper, Printed};
use crate::engine::board::{Level, Shape};
use crate::engine::game::{Game, Origin};
use crate::engine::setter::{self, Series, Wish};
use crate::engine::solver::{Cancel, Cancelled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PrintOptions {
    /// New puzzles, instead of the game on the board.
    pub(crate) booklet: bool,
    pub(crate) content: Content,
    pub(crate) level: Level,
    pub(crate) count: usize,
    pub(crate) per_page: usize,
    pub(crate) paper: Paper,
    pub(crate) solutions: bool,
}

impl PrintOptions {
    pub(crate) const MOST: usize = 1000;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrintDialog {
    pub(crate) options: PrintOptions,
    pub(crate) title: String,
    game: Card,
    seed: u64,
    /// The booklet's first puzzles, as far as they are made.
    sample: Vec<Card>,
}

impl PrintDialog {
    fn layout(&self) -> Layout {
        let PrintOptions { booklet, content, per_page, paper, solutions, .. } = self.options;
        let (per_page, content) = if booklet { (per_page, Content::Puzzle) } else { (1, content) };
        Layout { paper, per_page, solutions, title: self.title.clone(), content }
    }

    /// The first page.
    pub(crate) fn preview(&self) -> Scene {
        if self.options.booklet {
            sheets::preview(
                &self.layout(),
                &self.sample[..self.sample.len().min(self.options.per_page)],
                self.options.count,
            )
        } else {
            sheets::preview(&self.layout(), std::slice::from_ref(&self.game), 1)
        }
    }

    fn pdf(&self, worker: &Worker) -> Result<Printed, Cancelled> {
        let (cancel, PrintOptions { booklet, level, count, .. }) = (&worker.cancel, self.options);
        if !booklet {
            return sheets::pdf(&self.layout(), [Card::examine(self.game.game.clone(), cancel)?], cancel, |_| {});
        }
        let cards = new_cards(self.game.game.shape(), level, self.seed, cancel).take(count);
        let report = |done: usize| worker.report(format!("Puzzle {done} of {count}"), Some(done as f32 / count as f32));
        let printed = sheets::pdf(&self.layout(), cards, cancel, report)?;
        cancel.poll().map(|()| printed)
    }
}

/// A booklet's puzzles, all different. They end only when cancelled: even 4×4 has far more than a booklet holds.
fn new_cards(shape: &'static Shape, level: Level, seed: u64, cancel: &Cancel) -> impl Iterator<Item = Card> {
    let mut series = Series::new(Wish::level(shape, level), seed);
    std::iter::from_fn(move || Card::examine(game_of(series.deal(cancel).ok()?, Origin::Dealt(level)), cancel).ok())
}

/// The game as an SVG or a PNG, and what there is to remark on it.
pub(super) fn picture(purpose: Purpose, card: &Card) -> (Vec<u8>, Option<String>) {
    let layout = Layout { content: Content::Game, ..Layout::default() };
    let Printed { bytes, warnings } =
        if purpose == Purpose::Svg { sheets::svg(&layout, card) } else { sheets::png(&layout, card) };
    (bytes, remarks(&warnings))
}

fn remarks(warnings: &[String]) -> Option<String> {
    (!warnings.is_empty()).then(|| warnings.join("\n\n"))
}

impl App {
    pub(super) fn card(&self) -> Card {
        let game: Game = self.game.as_shown();
        Card::known(game, self.facts.rated.map(|rated| rated.rating))
    }

    fn print_dialog(&mut self) -> Option<&mut PrintDialog> {
        self.dialogs.iter_mut().find_map(|dialog| if let Dialog::Print(print) = dialog { Some(print) } else { None })
    }

    pub(super) fn open_print(&mut self) {
        let options = PrintOptions {
            booklet: false,
            content: if self.game.is_untouched() { Content::Puzzle } else { Content::Game },
            level: if let Origin::Dealt(level) = self.difficulty() { level } else { Level::Medium },
            count: 12,
            per_page: if self.game.shape().side() > 9 { 1 } else { 4 },
            paper: if self.settings.letter_paper { Paper::Letter } else { Paper::A4 },
            solutions: false,
        };
        let (game, seed) = (self.card(), setter::random_seed());
        let (last, title) = self.last_print.clone().unwrap_or((options, String::new()));
        self.open(Dialog::Print(PrintDialog { options, title, game, seed, sample: Vec::new() }));
        self.set_print(last);
    }

    pub(super) fn close_print(&mut self) {
        self.last_print = self.print_dialog().map(|print| (print.options, print.title.clone()));
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Print(_)));
        self.jobs.cancel(Lane::Preview);
    }

    pub(super) fn set_print(&mut self, options: PrintOptions) {
        self.settings.letter_paper = options.paper == Paper::Letter;
        let Some(print) = self.print_dialog() else { return };
        let old = std::mem::replace(
            &mut print.options,
            PrintOptions { count: options.count.clamp(1, PrintOptions::MOST), ..options },
        );
        if !options.booklet || (old.booklet && old.level == options.level) {
            return;
        }
        print.sample.clear();
        let (shape, seed) = (print.game.game.shape(), print.seed);
        let work = move |worker: &Worker| {
            for card in new_cards(shape, options.level, seed, &worker.cancel).take(PER_PAGE[PER_PAGE.len() - 1]) {
                worker.post(|app| {
                    app.print_dialog().into_iter().zip([card]).for_each(|(print, card)| print.sample.push(card))
                });
            }
            worker.cancel.poll()
        };
        self.spawn(Lane::Preview, None, work, |_, ()| {});
    }

    /// The viewer needs a file, which goes where the system may clear it away.
    pub(super) fn view_pdf(&mut self) {
        let cache = self.paths.cache.clone().filter(|folder| std::fs::create_dir_all(folder).is_ok());
        let private = || tempfile::Builder::new().prefix("sudoku-").tempdir().map(tempfile::TempDir::keep);
        match cache.map_or_else(private, Ok) {
            Ok(folder) => self.make_pdf(folder.join("sudoku.pdf"), true),
            Err(cause) => self.tell("Cannot Print", Error::io(Doing::Write, &std::env::temp_dir(), &cause).to_string()),
        }
    }

    pub(super) fn make_pdf(&mut self, path: PathBuf, then_view: bool) {
        let Some(print) = self.print_dialog().cloned() else { return };
        let target = path.clone();
        self.spawn(
            Lane::Export,
            Some("Making the PDF"),
            move |worker| {
                print.pdf(worker).map(|pdf| atomic::write(&target, &pdf.bytes).map(|()| remarks(&pdf.warnings)))
            },
            move |app, outcome| {
                if outcome.is_ok() {
                    app.close_print();
                    app.effects.extend(then_view.then(|| Effect::View(path.clone())));
                }
                app.report_saved(&path, outcome);
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_longest_booklet_of_the_smallest_puzzles_has_no_repeat() {
        let (shape, cancel) = (Shape::with_side(4).unwrap(), Cancel::new());
        let cards = new_cards(shape, Level::Impossible, 1, &cancel).take(PrintOptions::MOST);
        assert_eq!(cards.map(|card| card.game.puzzle()).collect::<HashSet<_>>().len(), PrintOptions::MOST);
    }
}
