//! A supposition, link by link. Each case has pages of its own.

use super::{VariantTeller, by_digits};
use crate::engine::board::{Cell, Mark};
use crate::engine::logic::messages::{About, SingleSentence, SuppositionSentence as Say};
use crate::engine::logic::names::sorted;
use crate::engine::logic::step::Telling;
use crate::engine::logic::variants::supposition::{Cause, Choice, DeadEnd, Ending, Inference, Refutation};
use crate::engine::logic::{Focus, Link, Page, Picture, RingRole, Sentence, Step};
use crate::engine::message::{Argument, Joint};

/// More arrows than this on one board cannot be followed.
const LINKS_ON_A_PAGE: usize = 6;

impl VariantTeller<'_> {
    pub(super) fn refutations(&self, all: &[Refutation], step: &Step) -> Telling {
        let (cell, mut pages) = (all[0].supposed.cell, Vec::new());
        all.iter().for_each(|refutation| self.case(refutation, &[], &[], &mut pages));
        if let (Some(last), Some(placed)) = (pages.last_mut(), step.place.first()) {
            last.sentences.push(SingleSentence::Only { digit: self.names.digit(placed.digit) }.about(cell));
        }
        let picture = Picture { cells: vec![cell], ..Picture::default() };
        Telling { look: Page::new(Say::Look { cell: self.names.cell(cell) }, picture), pages }
    }

    /// `path` numbers the case, and `outer` has the suppositions that it lies within.
    fn case(&self, refutation: &Refutation, path: &[usize], outer: &[Mark], pages: &mut Vec<Page>) {
        let (supposed, number) = (refutation.supposed, path.iter().map(usize::to_string).collect::<Vec<_>>().join("."));
        let all = [outer, &[supposed]].concat();
        let blank = || {
            let rings = all.iter().map(|&mark| (mark, RingRole::Special)).collect();
            Page { sentences: Vec::new(), picture: Picture { rings, ..Picture::default() } }
        };
        let (cell, digit, mut page) = (self.names.cell(supposed.cell), self.names.digit(supposed.digit), blank());
        page.sentences.push(match path {
            [] => Say::Suppose { cell, digit }.about(supposed.cell),
            _ => Say::Case { number: number.clone(), cell, digit }.about(supposed.cell),
        });
        for inference in &refutation.inferences {
            if page.picture.links.len() == LINKS_ON_A_PAGE {
                pages.push(std::mem::replace(&mut page, blank()));
            }
            self.inference(inference, supposed, &mut page);
        }
        match &refutation.ending {
            Ending::DeadEnd(dead_end) => {
                page.sentences.push(self.dead_end(*dead_end, &mut page.picture));
                pages.push(page);
            }
            Ending::Cases(choice, cases) => {
                page.sentences.push(self.choice(*choice, cases, &mut page.picture));
                pages.push(page);
                (1..).zip(cases).for_each(|(own, case)| self.case(case, &[path, &[own]].concat(), &all, pages));
                let last = if path.is_empty() { Say::AllFail } else { Say::CaseFails { number } };
                pages.last_mut().into_iter().for_each(|page| page.sentences.push(last.clone().whole()));
            }
        }
    }

    fn inference(&self, inference: &Inference, supposed: Mark, page: &mut Page) {
        let Inference { cause, struck, places, after } = inference;
        let (names, picture, placed) = (self.names, &mut page.picture, cause.placed());
        let mut clause = |index: usize| {
            picture.cells = sorted(picture.cells.iter().chain(&self.tables.clauses()[index].cells).copied());
            self.name(&self.tables.clauses()[index])
        };
        let (cells, seen) = (|| names.any_cell(places.iter().copied()), || self.seen(places, struck).whole());
        let (link, more) = match *cause {
            Cause::Supposed(Mark { cell, digit }) => {
                let in_houses = struck.iter().filter(|mark| mark.digit == digit && self.state.sees(cell, mark.cell));
                let others: Vec<Cell> = in_houses.map(|mark| mark.cell).collect();
                let told =
                    || Say::RulesOut { digit: names.digit(digit), cells: self.cells(&others) }.about(&others[..]);
                (None, (!others.is_empty()).then(told))
            }
            Cause::OnlyDigit(Mark { cell, digit }) => {
                (Some(Say::OnlyDigit { cell: names.cell(cell), digit: names.digit(digit) }), None)
            }
            Cause::OnlyPlace(house, Mark { cell, digit }) => {
                let (house, cell) = (names.house(house), names.cell(cell));
                (Some(Say::OnlyPlace { house, digit: names.digit(digit), cell }), None)
            }
            Cause::Narrowed(index) => (Some(Say::Narrowed { name: clause(index), facts: self.facts(struck) }), None),
            Cause::Required(index, digit) => {
                (Some(Say::Required { name: clause(index), digit: names.digit(digit), cells: cells() }), Some(seen()))
            }
            Cause::Confined(house, digit) => {
                let house = names.house(house);
                (Some(Say::Confined { house, digit: names.digit(digit), cells: cells() }), Some(seen()))
            }
        };
        if let Some(link) = link {
            let (from, to) = (after.unwrap_or(supposed), placed.unwrap_or(struck[0]));
            picture.links.push(Link { from, to, strong: placed.is_some() });
            picture.rings.extend(placed.map(|mark| (mark, RingRole::Main)));
            page.sentences.push(Sentence::new(link, Focus::Link(picture.links.len())));
        }
        let elsewhere = struck.iter().filter(|mark| placed.is_none_or(|placed| placed.cell != mark.cell));
        picture.rings.extend(elsewhere.map(|&mark| (mark, RingRole::Other)));
        page.sentences
            .extend(more.into_iter().chain(placed.into_iter().flat_map(|own| self.further_losses(own, struck))));
    }

    /// What each cell cannot be, or else what it can if that is shorter.
    fn facts(&self, struck: &[Mark]) -> Argument {
        let mut facts = Vec::new();
        for (lost, cells) in by_digits(struck) {
            let left = |cell: Cell| self.state.candidates(cell) - lost;
            let (few, many): (Vec<Cell>, Vec<Cell>) =
                cells.iter().partition(|&&cell| (1..lost.len()).contains(&left(cell).len()));
            let can = |&cell: &Cell| Say::CanBe { cell: self.names.cell(cell), digits: self.names.one_of(left(cell)) };
            facts.extend(few.iter().map(can));
            facts.extend(
                (!many.is_empty()).then(|| Say::CannotBe { cells: self.cells(&many), digits: self.names.one_of(lost) }),
            );
        }
        Argument::list(Joint::LongAnd, facts)
    }

    fn dead_end(&self, dead_end: DeadEnd, picture: &mut Picture) -> Sentence {
        match dead_end {
            DeadEnd::Empty(Choice::Digit(cell)) => {
                picture.cells = sorted(picture.cells.iter().copied().chain([cell]));
                Say::NoDigit { cell: self.names.cell(cell) }.about(cell)
            }
            DeadEnd::Empty(Choice::Place(house, digit)) => {
                picture.houses.push(house);
                Say::NoPlace { house: self.names.house(house), digit: self.names.digit(digit) }.about(house)
            }
            DeadEnd::Broken(index) => {
                let clause = &self.tables.clauses()[index];
                picture.cells = sorted(picture.cells.iter().chain(&clause.cells).copied());
                Say::Broken { name: self.name(clause) }.about(&clause.cells[..])
            }
        }
    }

    fn choice(&self, choice: Choice, cases: &[Refutation], picture: &mut Picture) -> Sentence {
        let (names, options) = (self.names, cases.iter().map(|case| case.supposed));
        picture.rings.extend(options.clone().map(|mark| (mark, RingRole::Main)));
        match choice {
            Choice::Digit(cell) => {
                let digits = names.one_of(options.map(|mark| mark.digit).collect());
                Say::Digits { cell: names.cell(cell), digits }.about(cell)
            }
            Choice::Place(house, digit) => {
                picture.houses.push(house);
                let cells = names.any_cell(options.map(|mark| mark.cell));
                Say::Places { house: names.house(house), digit: names.digit(digit), cells }.about(house)
            }
        }
    }
}
