//! Remote pairs, and chains and loops of strong and weak links.

use super::Teller;
use crate::engine::board::{Cell, DigitSet, Mark};
use crate::engine::logic::chains::proof::{Bond, Chain, Claim, StrongLink, Term, Unit};
use crate::engine::logic::words::count;
use crate::engine::logic::{Link, OldPage, Role, Step};

impl Teller<'_> {
    /// Tells the reasoning, and returns where to look.
    pub(super) fn remote_pair(&mut self, cells: &[Cell], step: &Step) -> OldPage {
        let (words, digits) = (self.words, self.state.candidates(cells[0]));
        let pair: Vec<_> = digits.iter().collect();
        let mark = |index: usize, turn: usize| Mark::new(cells[index], pair[(index + turn) % 2]);
        self.say(format!("{} cells can each hold only {}.", count(cells.len()), words.one_of(digits)));
        self.say(format!("Suppose that {}.", self.claim(Claim { mark: mark(0, 0), holds: true })));
        for index in 1..cells.len() {
            let (from, to) = (mark(index - 1, 0), mark(index, 0));
            let kind = self.shared_kind(&[from.cell, to.cell]).unwrap_or_default();
            let sentence = format!("then {}, in the same {kind}, is {}.", words.cell(to.cell), words.digit(to.digit));
            self.link(Link { from, to: mark(index, 1), strong: false }, sentence);
        }
        for index in 0..cells.len() {
            self.ring(mark(index, 0), Role::Main);
            self.ring(mark(index, 1), Role::Other);
        }
        self.frame(cells.iter().copied());
        self.say(format!("If the first cell is {} instead, they all swap.", words.digit(pair[1])));
        let target = step.remove[0].cell;
        let seen = |first| cells.iter().skip(first).step_by(2).find(|&&cell| self.state.shape().sees(cell, target));
        if let (Some(&one), Some(&other)) = (seen(0), seen(1)) {
            self.say(format!(
                "Either way, {} hold {} between them. A cell that shares a row, column or box with two such cells \
                can have neither digit.",
                words.cells([one, other]),
                words.all_of(digits)
            ));
        }
        let text = format!(
            "Look at the cells that can hold only {}, from {} on.",
            words.one_of(digits),
            self.box_of(cells[0])
        );
        self.look_at(cells[0], text)
    }

    /// Tells the reasoning, and returns where to look.
    pub(super) fn chain_step(&mut self, chain: &Chain, step: &Step) -> OldPage {
        self.chain(chain);
        if chain.closed {
            self.close(chain, &step.remove);
        } else {
            self.either_end(chain, &step.remove);
        }
        let start = chain.links[0].start.first();
        let (digit, place) = (self.words.digit(start.digit), self.box_of(start.cell));
        let text = if chain.links.iter().all(|link| link.end.digit == start.digit && link.start.digit == start.digit) {
            format!("Follow the {digit}s, starting in {place}.")
        } else {
            format!("Follow what a missing {digit} would force, starting in {place}.")
        };
        self.look_at(start.cell, text)
    }

    /// The links, from the first start to the last end.
    pub(super) fn chain(&mut self, chain: &Chain) {
        let [first, _] = chain.ends();
        self.say(format!("Suppose that {}.", self.denied(first)));
        self.ring_term(first, Role::Special);
        let mut before: Option<&Term> = None;
        for link in &chain.links {
            if let Some(before) = before {
                if self.make_room(&self.denied(first)) {
                    self.say(format!("So far, {}.", self.affirmed(before)));
                }
                self.weak_link(before, &link.start);
            }
            self.strong_link(link);
            before = Some(&link.end);
        }
    }

    fn weak_link(&mut self, from: &Term, to: &Term) {
        let sentence = match (&from.cells[..], &to.cells[..]) {
            ([_], [_]) => self.struck(from.first(), to.first()),
            _ => match self.shared_kind(&[&from.cells[..], &to.cells].concat()) {
                Some(kind) => format!("so in the same {kind}, {}.", self.denied(to)),
                None => format!("wherever it is, {}.", self.denied(to)),
            },
        };
        self.ring_term(to, Role::Other);
        self.link(Link { from: from.first(), to: to.first(), strong: false }, sentence);
    }

    fn strong_link(&mut self, StrongLink { start, end, bond }: &StrongLink) {
        let (words, digit) = (self.words, self.words.digit(end.digit));
        let sentence = match bond {
            Bond::Unit(Unit::Cell(_)) => format!("then it is {digit}, its only other mark."),
            Bond::Unit(Unit::House(house, _)) => {
                let places = if end.cells.len() == 1 { "place" } else { "places" };
                format!("then {}: the only other {places} for {digit} in {}.", self.affirmed(end), words.house(*house))
            }
            Bond::AlmostLocked(cells) => {
                let digits = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.state.candidates(cell));
                let bent =
                    if self.shared_kind(cells).is_some() { "" } else { ", and are so placed that none can repeat" };
                format!(
                    "the {} cells at {} have only {} between them{bent}. Without {} they need all the rest, so {}.",
                    count(cells.len()),
                    words.cells(cells.iter().copied()),
                    words.all_of(digits),
                    words.digit(start.digit),
                    self.affirmed(end)
                )
            }
        };
        match bond {
            Bond::Unit(Unit::Cell(cell)) => self.frame([*cell]),
            Bond::Unit(Unit::House(..)) => {}
            Bond::AlmostLocked(cells) => self.frame(cells.iter().copied()),
        }
        self.ring_term(end, Role::Main);
        self.link(Link { from: start.first(), to: end.first(), strong: true }, sentence);
    }

    /// Why the two ends of an open chain settle `remove`.
    pub(super) fn either_end(&mut self, chain: &Chain, remove: &[Mark]) {
        let [first, last] = chain.ends();
        if first == last {
            self.say("That contradicts the supposition, which must be wrong.");
            if first.cells.len() > 1 {
                self.say(format!("So {}.", self.affirmed(first)));
            }
            return;
        }
        self.say(format!("So either {}, or else {}.", self.affirmed(first), self.affirmed(last)));
        if remove.len() > 2 && first.digit == last.digit {
            let digit = self.words.digit(first.digit);
            self.say(format!("A cell that shares a row, column or box with each of those cannot be {digit}."));
        } else if first.cells == last.cells && first.cells.len() == 1 {
            self.say("Either way, that cell has no other digit.");
        } else {
            for &mark in remove {
                let (one, other) = (self.clash(mark, first), self.clash(mark, last));
                let mark = self.words.mark(mark);
                self.say(format!(
                    "{mark} shares {one} with the first and {other} with the second, so either way it is false."
                ));
            }
        }
    }

    /// What a mark has in common with a term that rules it out.
    fn clash(&self, mark: Mark, term: &Term) -> String {
        if term.cells == [mark.cell] {
            return "a cell".into();
        }
        format!("a {}", self.shared_kind(&[&term.cells[..], &[mark.cell]].concat()).unwrap_or("row, column or box"))
    }

    fn close(&mut self, chain: &Chain, remove: &[Mark]) {
        let [first, last] = chain.ends();
        self.weak_link(last, first);
        self.say(
            "That is where we began, so the chain is a loop. If the supposition is wrong, the loop runs backwards: \
            all that was false on it is true, and all that was true is false.",
        );
        let mut unexplained = remove.to_vec();
        let links = &chain.links;
        // Neighbours on the loop first: they explain nearly everything.
        for gap in 1..=links.len() {
            for (index, link) in links.iter().enumerate() {
                let (one, other) = (&link.end, &links[(index + gap) % links.len()].start);
                let before = unexplained.len();
                unexplained.retain(|&mark| !(self.rules_out(one, mark) && self.rules_out(other, mark)));
                if unexplained.len() < before {
                    self.say(self.one_of_two(one, other));
                }
            }
        }
        if !unexplained.is_empty() {
            let kept = self.words.all_of(unexplained.iter().map(|mark| mark.digit).collect());
            self.say(format!(
                "Either way, each set of cells loses one of the two digits that link it to the loop, and needs all its \
                others. That keeps {kept} inside the sets."
            ));
        }
    }

    fn rules_out(&self, term: &Term, mark: Mark) -> bool {
        if term.digit == mark.digit {
            term.cells.iter().all(|&cell| self.state.shape().sees(cell, mark.cell))
        } else {
            term.cells == [mark.cell]
        }
    }

    /// What follows from two terms of a loop, of which one is true.
    fn one_of_two(&self, one: &Term, other: &Term) -> String {
        let (words, cells) = (self.words, [&one.cells[..], &other.cells].concat());
        let digits = words.one_of([one.digit, other.digit].into_iter().collect());
        if one.digit == other.digit {
            let elsewhere = match self.shared_kind(&cells) {
                Some(kind) => format!("nowhere else in that {kind}"),
                None => "in no cell that shares a row, column or box with each of those".into(),
            };
            format!("Either way, {digits} is in {}, and so {elsewhere}.", words.any_cell(cells))
        } else if one.cells == other.cells {
            format!("Either way, {} is {digits}, and nothing else.", words.any_cell(cells))
        } else {
            format!(
                "Either {}, or {}, so a mark that both rule out is false.",
                self.affirmed(one),
                self.affirmed(other)
            )
        }
    }

    fn ring_term(&mut self, term: &Term, role: Role) {
        term.marks().for_each(|mark| self.ring(mark, role));
    }

    fn affirmed(&self, term: &Term) -> String {
        match term.cells[..] {
            [_] => self.claim(Claim { mark: term.first(), holds: true }),
            _ => format!("{} is in {}", self.words.digit(term.digit), self.words.any_cell(term.cells.iter().copied())),
        }
    }

    fn denied(&self, term: &Term) -> String {
        match term.cells[..] {
            [_] => self.claim(Claim { mark: term.first(), holds: false }),
            _ => format!(
                "{} is not in {}",
                self.words.digit(term.digit),
                self.words.any_cell(term.cells.iter().copied())
            ),
        }
    }
}
