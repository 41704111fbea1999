//! Cards in, pages out. Only the pages being filled are held, so a booklet can be of any length.

use super::page::{self, Footnote, Part};
use super::pdf::{PageContent, PdfFile};
use super::warnings::Warnings;
use super::{Layout, Printed, PuzzleCard};
use crate::documents::render::Scene;
use crate::documents::words::text;
use crate::engine::solver::{Cancel, Cancelled};

/// A PDF in the making. Its bytes are those of each [`Self::drain`] in turn, then those of [`Self::finish`].
pub(crate) struct Booklet<'a> {
    layout: &'a Layout,
    document: PdfFile,
    puzzles: PageRun,
    /// These are written as they come, too. Only the list of pages puts them at the back.
    solutions: PageRun,
    warnings: Warnings,
    count: usize,
}

impl<'a> Booklet<'a> {
    pub(crate) fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            document: PdfFile::new(),
            puzzles: PageRun::new(Part::Puzzles),
            solutions: PageRun::new(Part::Solutions),
            warnings: Warnings::about_title(&layout.heading(), page::title_room(layout)),
            count: 0,
        }
    }

    pub(crate) fn add(&mut self, card: PuzzleCard) {
        self.count += 1;
        self.warnings.note_card(&card, self.count, self.layout);
        self.warnings.note_small_print(&card, self.layout);
        if self.layout.solutions {
            let places = page::solutions_per_page(card.game.rules());
            self.solutions.add(card.clone(), places, self.layout, &mut self.document);
        }
        self.puzzles.add(card, self.layout.per_page, self.layout, &mut self.document);
    }

    /// The bytes made since the last call.
    pub(crate) fn drain(&mut self) -> Vec<u8> {
        self.document.drain()
    }

    /// Hands the rest of the file to `write`, piece by piece, and returns the warnings.
    pub(crate) fn finish<E>(mut self, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<Vec<String>, E> {
        self.puzzles.turn_page(self.layout, &mut self.document);
        self.solutions.turn_page(self.layout, &mut self.document);
        let (mut number, pages) = (0, self.puzzles.bodies.len() + self.solutions.bodies.len());
        for PageRun { part, bodies, .. } in [self.puzzles, self.solutions] {
            for (index, (body, footnote)) in bodies.into_iter().enumerate() {
                number += 1;
                let footer = self.document.layer(&page::footer(self.layout, footnote, number, pages));
                self.document.page([body, footer]);
                if index == 0 && self.layout.solutions {
                    self.document.bookmark(match part {
                        Part::Puzzles => text!("sheet-puzzles"),
                        Part::Solutions => text!("sheet-solutions"),
                    });
                }
                write(&self.document.drain())?;
            }
        }
        write(&self.document.finish(&self.layout.heading(), self.layout.paper.size()))?;
        Ok(self.warnings.finish())
    }
}

struct PageRun {
    part: Part,
    bodies: Vec<(PageContent, Footnote)>,
    /// The cards of the open page, and how many it can hold.
    waiting: Vec<PuzzleCard>,
    places: usize,
    printed: usize,
}

impl PageRun {
    fn new(part: Part) -> Self {
        Self { part, bodies: Vec::new(), waiting: Vec::new(), places: usize::MAX, printed: 0 }
    }

    /// The card goes on a page of at most `places` boards.
    fn add(&mut self, card: PuzzleCard, places: usize, layout: &Layout, document: &mut PdfFile) {
        if self.waiting.len() >= self.places.min(places) {
            self.turn_page(layout, document);
        }
        self.places = self.places.min(places);
        self.waiting.push(card);
    }

    fn turn_page(&mut self, layout: &Layout, document: &mut PdfFile) {
        if !self.waiting.is_empty() {
            let body = page::body(layout, self.part, self.places, &self.waiting, self.printed + 1);
            let footnote = Footnote::for_page(self.part, &self.waiting);
            self.bodies.push((document.layer(&body), footnote));
            if self.part == Part::Puzzles {
                let rules = page::deferred_rules(layout, self.places, &self.waiting, self.printed + 1);
                self.bodies.extend(rules.iter().map(|page| (document.layer(page), footnote)));
            }
            self.printed += self.waiting.drain(..).count();
            self.places = usize::MAX;
        }
    }
}

/// A whole booklet in memory, of at least one card. `progress` hears how many are done.
pub(crate) fn pdf(
    layout: &Layout,
    cards: impl IntoIterator<Item = PuzzleCard>,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<Printed, Cancelled> {
    let mut booklet = Booklet::new(layout);
    for card in cards {
        cancel.poll()?;
        booklet.add(card);
        progress(booklet.count);
    }
    let mut bytes = Vec::new();
    let warnings = booklet.finish(|piece| cancel.poll().map(|()| bytes.extend_from_slice(piece)))?;
    Ok(Printed { bytes, warnings })
}

/// The first page of a booklet of `total` puzzles that starts with `cards`.
pub(crate) fn preview(layout: &Layout, cards: &[PuzzleCard], total: usize) -> Scene {
    let shown = &cards[..cards.len().min(total)];
    let mut scene = page::body(layout, Part::Puzzles, layout.per_page, shown, 1);
    let solutions = cards.first().filter(|_| layout.solutions).map(|card| page::solutions_per_page(card.game.rules()));
    let pages = total.div_ceil(layout.per_page.max(1)) + solutions.map_or(0, |places| total.div_ceil(places));
    let pages = pages + page::deferred_rules(layout, layout.per_page, shown, 1).len();
    scene.items.extend(page::footer(layout, Footnote::for_page(Part::Puzzles, cards), 1, pages.max(1)).items);
    scene
}
