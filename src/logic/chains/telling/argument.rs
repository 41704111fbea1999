//! Forcing chains: a page or more for each case, and for each inner chain.

use std::sync::Arc;

use super::Teller;
use crate::board::{DigitSet, House, Mark};
use crate::logic::chains::Proof;
use crate::logic::chains::proof::{Argument, Claim, Fact, Pattern, Reason, Split, Unit};
use crate::logic::words::{count, long_list};
use crate::logic::{Link, Page, Picture, Role};

/// The marks that the suppositions around an inner chain have made false, as far as it needs them.
type Gone<'a> = &'a [Mark];

impl Teller<'_> {
    /// Tells the reasoning, and returns where to look.
    pub(super) fn argument_step(&mut self, argument: &Argument) -> Page {
        self.argument(argument, &[]);
        match argument.split {
            Split::Refute(Claim { mark, .. }) | Split::BothWays(mark) => {
                let (digit, place) = (self.words.digit(mark.digit), self.box_of(mark.cell));
                self.look_at(mark.cell, format!("See what follows from one of the {digit}s in {place}."))
            }
            Split::Cases(Unit::Cell(cell)) => {
                self.look_at(cell, format!("Try each mark of one cell in {}.", self.box_of(cell)))
            }
            Split::Cases(Unit::House(house, digit)) => Page {
                text: format!("Try each place for {} in {}.", self.words.digit(digit), self.words.house(house)),
                picture: Picture { houses: vec![house], ..Picture::default() },
            },
        }
    }

    fn argument(&mut self, argument: &Argument, gone: Gone) {
        let Argument { split, branches, conclusion, .. } = argument;
        if let (Split::Refute(_), [facts]) = (split, &branches[..]) {
            self.say(format!("Suppose that {}.", self.claim(facts[0].claim)));
            self.branch(facts, gone);
            let Mark { cell, digit } = facts[facts.len() - 1].claim.mark;
            self.frame([cell]);
            let (cell, digit) = (self.words.cell(cell), self.words.digit(digit));
            return self.say(format!("Now {cell} both is and is not {digit}. The supposition must be wrong."));
        }
        let supposed: Vec<Mark> = branches.iter().map(|facts| facts[0].claim.mark).collect();
        self.say(self.cases(*split, &supposed));
        for (index, facts) in branches.iter().enumerate() {
            if index > 0 {
                self.turn(held_false(gone));
            }
            if let Split::Cases(unit) = split {
                self.show(*unit);
            }
            self.say(format!("Case {} of {}: suppose that {}.", index + 1, branches.len(), self.claim(facts[0].claim)));
            self.branch(facts, gone);
        }
        self.turn(held_false(gone));
        supposed.into_iter().for_each(|mark| self.ring(mark, Role::Special));
        let all = if branches.len() == 2 { "both".into() } else { format!("all {}", count(branches.len())) };
        self.say(format!("One of the cases must be the true one, and in {all}, {}.", self.claim(*conclusion)));
    }

    fn cases(&self, split: Split, supposed: &[Mark]) -> String {
        let (words, first) = (self.words, supposed[0]);
        match split {
            Split::Cases(Unit::House(house, digit)) => {
                let places = words.cells_within(house, supposed.iter().map(|mark| mark.cell), "or");
                format!("In {}, {} can go only in {places}.", words.house(house), words.digit(digit))
            }
            Split::Cases(Unit::Cell(cell)) => {
                format!("{} is {}.", words.cell(cell), words.one_of(supposed.iter().map(|mark| mark.digit).collect()))
            }
            _ => format!("Either {} is {}, or it is not.", words.cell(first.cell), words.digit(first.digit)),
        }
    }

    /// All that follows from the first fact.
    fn branch(&mut self, facts: &[Fact], gone: Gone) {
        self.ring(facts[0].claim.mark, Role::Special);
        for (index, fact) in facts.iter().enumerate().skip(1) {
            let needed: Vec<Mark> = fact.needs.iter().map(|&need| facts[need].claim.mark).collect();
            let latest = fact.needs.iter().copied().max().unwrap_or_default();
            let (from, Claim { mark, holds }) = (facts[latest].claim.mark, fact.claim);
            let told = facts[..index].iter().any(|earlier| earlier.reason == fact.reason);
            self.make_room();
            let sentence = match &fact.reason {
                // A cell or house that the page has not named yet cannot be "that cell" or "the same row".
                Reason::Rival if latest + 1 == index && !self.page.text.is_empty() => self.struck(from, mark),
                Reason::Rival | Reason::Supposed => self.struck_earlier(from, mark),
                Reason::Last(unit) => self.last(*unit, mark, &needed, gone),
                Reason::Pattern(pattern, units) => self.pattern(*pattern, units, mark, &[gone, &needed].concat()),
                Reason::Inner(_) if told => format!("by the same inner chain, {}.", self.claim(fact.claim)),
                Reason::Inner(proof) => {
                    self.inner(proof, facts[0].claim, mark, &[gone, &needed].concat());
                    let supposed = self.claim(facts[0].claim);
                    format!(
                        "back where we supposed that {supposed}, the inner chain shows that {}.",
                        self.claim(fact.claim)
                    )
                }
            };
            self.ring(mark, if holds { Role::Main } else { Role::Other });
            self.link(Link { from, to: mark, strong: holds }, sentence);
        }
    }

    fn struck_earlier(&self, from: Mark, to: Mark) -> String {
        let (cause, digit) = (self.claim(Claim { mark: from, holds: true }), self.words.digit(to.digit));
        match self.shared_kind(&[from.cell, to.cell]).filter(|_| from.cell != to.cell) {
            Some(kind) => format!("as {cause}, {}, in the same {kind}, is not {digit}.", self.words.cell(to.cell)),
            None => format!("as {cause}, it is not {digit}."),
        }
    }

    fn last(&self, unit: Unit, mark: Mark, needed: &[Mark], gone: Gone) -> String {
        let (words, cell, digit) = (self.words, self.words.cell(mark.cell), self.words.digit(mark.digit));
        match unit {
            Unit::Cell(_) => {
                let lost = needed.iter().chain(gone).filter(|it| it.cell == mark.cell).map(|it| it.digit).collect();
                format!("with {} gone, {cell} must be {digit}.", words.all_of(lost))
            }
            Unit::House(house, _) => {
                format!("then {cell} is {digit}: the last place for it in {}.", words.house(house))
            }
        }
    }

    fn pattern(&mut self, pattern: Pattern, units: &[Unit], target: Mark, gone: Gone) -> String {
        let mut left: Vec<Mark> = units.iter().flat_map(|&unit| self.marks_of(unit)).collect();
        left.retain(|mark| !gone.contains(mark));
        units.iter().for_each(|&unit| self.show(unit));
        self.frame(left.iter().map(|mark| mark.cell));
        let house = |unit: &Unit| if let Unit::House(house, _) = unit { Some(*house) } else { None };
        let houses: Vec<House> = units.iter().filter_map(house).collect();
        let (words, cells) = (self.words, || left.iter().map(|mark| mark.cell));
        let digits: DigitSet = left.iter().map(|mark| mark.digit).collect();
        let (named, places, all) = (words.houses(houses), words.cells(cells()), words.all_of(digits));
        let reason = match pattern {
            Pattern::Locked => {
                let kind = self.shared_kind(&cells().chain([target.cell]).collect::<Vec<_>>()).unwrap_or_default();
                format!("in {named}, {all} can now go only in {}, all in one {kind}", words.any_cell(cells()))
            }
            Pattern::HiddenPair => format!("in {named}, {all} can now go only in {places}, and so fill those cells"),
            Pattern::NakedPair => format!("{places} now have only {all} left, and so use up both digits"),
            Pattern::XWing => format!(
                "in {named}, {all} can now go only in {places}, and so takes two opposite corners of that rectangle"
            ),
        };
        format!("{reason}. So {}.", self.claim(Claim { mark: target, holds: false }))
    }

    fn marks_of(&self, unit: Unit) -> Vec<Mark> {
        match unit {
            Unit::Cell(cell) => self.state.marks_in([cell], self.state.candidates(cell)),
            Unit::House(house, digit) => self.state.marks_of(digit, self.state.house_cells(house)),
        }
    }

    /// Tells an inner chain on pages of its own, and comes back.
    fn inner(&mut self, proof: &Arc<Proof>, supposed: Claim, target: Mark, gone: Gone) {
        let outer = self.page.picture.rings.clone();
        self.turn(held_false(gone));
        let mut lost: Vec<Mark> = gone.to_vec();
        lost.sort_unstable();
        lost.dedup();
        let of_cell = |marks: &[Mark]| {
            let digits = self.words.all_of(marks.iter().map(|mark| mark.digit).collect());
            format!("{digits} from {}", self.words.cell(marks[0].cell))
        };
        let lost: Vec<String> = lost.chunk_by(|one, other| one.cell == other.cell).map(of_cell).collect();
        self.say(format!(
            "An inner chain, which holds only while we suppose that {}. It needs these marks to be gone: {}.",
            self.claim(supposed),
            long_list(&lost, "and")
        ));
        match &**proof {
            Proof::Forcing(argument) => self.argument(argument, gone),
            Proof::Chain(chain) => {
                self.chain(chain);
                self.either_end(chain, &[target]);
            }
            Proof::RemotePair(_) => {}
        }
        self.page.picture.remove.push(target);
        self.turn(outer);
    }
}

fn held_false(marks: Gone) -> Vec<(Mark, Role)> {
    let mut marks = marks.to_vec();
    marks.sort_unstable();
    marks.dedup();
    marks.into_iter().map(|mark| (mark, Role::Other)).collect()
}
