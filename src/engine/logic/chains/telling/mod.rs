//! Chains in words and pictures.
//!
//! Every link is one numbered sentence and one arrow with the same number. A long chain runs over several pages,
//! each of which counts from 1 and keeps the earlier marks ringed.

mod argument;
mod chain;

use super::Proof;
use super::proof::{Claim, Unit};
use crate::engine::board::{Cell, Mark};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::capital;
use crate::engine::logic::{CandidateGrid, Link, OldPage, Picture, Role, Step, Words};

const LINKS_ON_A_PAGE: usize = 10;

impl Proof {
    pub(crate) fn tell(&self, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
        let mut teller = Teller { state, words, pages: Vec::new(), page: OldPage::default() };
        let look = match self {
            Self::RemotePair(cells) => teller.remote_pair(cells, step),
            Self::Chain(chain) => teller.chain_step(chain, step),
            Self::Forcing(argument) => teller.argument_step(argument),
        };
        teller.say(words.conclusion(step));
        teller.turn(Vec::new());
        Telling { look, pages: teller.pages }
    }
}

struct Teller<'a> {
    state: &'a CandidateGrid,
    words: &'a Words,
    pages: Vec<OldPage>,
    page: OldPage,
}

impl Teller<'_> {
    fn say(&mut self, sentence: impl AsRef<str>) {
        if !self.page.text.is_empty() {
            self.page.text.push(' ');
        }
        self.page.text.push_str(&capital(sentence));
    }

    /// Draws an arrow, and says its sentence after its number.
    fn link(&mut self, link: Link, sentence: impl AsRef<str>) {
        self.page.picture.links.push(link);
        self.say(format!("({}) {}", self.page.picture.links.len(), capital(sentence)));
    }

    /// Starts a new page if this one is full, and says whether it did.
    fn make_room(&mut self, supposed: &str) -> bool {
        let full = self.page.picture.links.len() >= LINKS_ON_A_PAGE;
        if full {
            self.turn(self.page.picture.rings.clone());
            self.say(format!("We still suppose that {supposed}."));
        }
        full
    }

    /// Starts a new page, with these rings.
    fn turn(&mut self, rings: Vec<(Mark, Role)>) {
        let fresh = OldPage { text: String::new(), picture: Picture { rings, ..Picture::default() } };
        let done = std::mem::replace(&mut self.page, fresh);
        if !done.text.is_empty() {
            self.pages.push(done);
        }
    }

    /// A mark keeps the first role that it gets on a page.
    fn ring(&mut self, mark: Mark, role: Role) {
        if self.page.picture.rings.iter().all(|ring| ring.0 != mark) {
            self.page.picture.rings.push((mark, role));
        }
    }

    fn frame(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if !self.page.picture.cells.contains(&cell) {
                self.page.picture.cells.push(cell);
            }
        }
    }

    /// Frames a cell, or tints a house.
    fn show(&mut self, unit: Unit) {
        match unit {
            Unit::Cell(cell) => self.frame([cell]),
            Unit::House(house, _) if self.page.picture.houses.contains(&house) => {}
            Unit::House(house, _) => self.page.picture.houses.push(house),
        }
    }

    /// "row 2, column 3 is not 7"
    fn claim(&self, Claim { mark, holds }: Claim) -> String {
        format!("{} is {}{}", self.words.cell(mark.cell), if holds { "" } else { "not " }, self.words.digit(mark.digit))
    }

    /// "row", "column" or "box": a house that holds all of `cells`.
    fn shared_kind(&self, cells: &[Cell]) -> Option<&'static str> {
        let shape = self.state.shape();
        let [square, row, column] = shape.houses_of(*cells.first()?);
        let holds_all = |house: &_| cells.iter().all(|&cell| shape.houses_of(cell).contains(house));
        [row, column, square].into_iter().find(holds_all).map(|house| self.words.kind(house))
    }

    /// Why `to` is false, just after the text has said that `from` is true.
    fn struck(&self, from: Mark, to: Mark) -> String {
        let digit = self.words.digit(to.digit);
        match self.shared_kind(&[from.cell, to.cell]).filter(|_| from.cell != to.cell) {
            Some(kind) => format!("so {}, in the same {kind}, is not {digit}.", self.words.cell(to.cell)),
            None => format!("so that cell is not {digit}."),
        }
    }

    /// Why `to` is false, where other things have been said since `from` was found true.
    fn struck_earlier(&self, from: Mark, to: Mark) -> String {
        let (words, digit) = (self.words, self.words.digit(to.digit));
        match self.shared_kind(&[from.cell, to.cell]).filter(|_| from.cell != to.cell) {
            Some(kind) => format!("{} rules out {}, in the same {kind}.", words.mark(from), words.mark(to)),
            None => format!("{} rules out the {digit} in that cell.", words.mark(from)),
        }
    }

    /// The first hint for a chain that starts in a cell.
    fn look_at(&self, cell: Cell, text: String) -> OldPage {
        let houses = vec![self.state.shape().houses_of(cell)[0]];
        OldPage { text, picture: Picture { houses, ..Picture::default() } }
    }

    fn box_of(&self, cell: Cell) -> String {
        self.words.house(self.state.shape().houses_of(cell)[0])
    }
}
