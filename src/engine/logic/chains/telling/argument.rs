//! Forcing chains: a page or more for each case, and for each inner chain.

use super::Teller;
use crate::engine::board::{DigitSet, House, Mark};
use crate::engine::logic::chains::Proof;
use crate::engine::logic::chains::proof::{Argument, Claim, Fact, Pattern, Reason, Split, Unit};
use crate::engine::logic::words::{count, long_list};
use crate::engine::logic::{Link, OldPage, Picture, Role};

/// The marks that the suppositions around an inner chain have made false, as far as it needs them.
type Gone<'a> = &'a [Mark];

impl Teller<'_> {
    /// Tells the reasoning, and returns where to look.
    pub(super) fn argument_step(&mut self, argument: &Argument) -> OldPage {
        self.argument(argument, &[]);
        match argument.split {
            Split::Refute(Claim { mark, .. }) | Split::BothWays(mark) => {
                let (digit, place) = (self.words.digit(mark.digit), self.box_of(mark.cell));
                self.look_at(mark.cell, format!("See what follows from one of the {digit}s in {place}."))
            }
            Split::Cases(Unit::Cell(cell)) => {
                self.look_at(cell, format!("Try each mark of one cell in {}.", self.box_of(cell)))
            }
            Split::Cases(Unit::House(house, digit)) => OldPage {
                text: format!("Try each place for {} in {}.", self.words.digit(digit), self.words.house(house)),
                picture: Picture { houses: vec![house], ..Picture::default() },
            },
        }
    }

    fn argument(&mut self, argument: &Argument, gone: Gone) {
        let Argument { split, branches, conclusion, .. } = argument;
        if let (Split::Refute(_), [facts]) = (split, &branches[..]) {
            self.say(format!("Suppose that {}.", self.claim(facts[0].claim)));
            self.contradiction(facts, gone);
            return self.say("That cannot be, so the supposition is wrong.");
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

    /// All the facts but the last, and then why they cannot all be so.
    fn contradiction(&mut self, facts: &[Fact], gone: Gone) {
        let Some((last, rest)) = facts.split_last() else { return };
        self.branch(rest, gone);
        let (words, mark) = (self.words, last.claim.mark);
        let (cell, digit) = (words.cell(mark.cell), words.digit(mark.digit));
        let sentence = if let Reason::Last(unit) = last.reason {
            self.show(unit);
            match unit {
                Unit::Cell(_) => format!("Now {cell} has no mark left."),
                Unit::House(house, _) => format!("Now {} has no place left for {digit}.", words.house(house)),
            }
        } else {
            let rival = facts[last.needs[0]].claim.mark;
            self.frame([mark.cell, rival.cell]);
            match self.shared_kind(&[mark.cell, rival.cell]).filter(|_| mark.cell != rival.cell) {
                Some(kind) => format!("Now one {kind} has {digit} twice: in {}.", words.cells([mark.cell, rival.cell])),
                None => format!("Now {cell} is both {digit} and {}.", words.digit(rival.digit)),
            }
        };
        self.say(sentence);
    }

    /// All that follows from the first fact.
    fn branch(&mut self, facts: &[Fact], gone: Gone) {
        let supposed = self.claim(facts[0].claim);
        self.ring(facts[0].claim.mark, Role::Special);
        for (index, fact) in facts.iter().enumerate().skip(1) {
            let needed = fact.needs.iter().map(|&need| facts[need].claim.mark);
            let lost: Vec<Mark> = gone.iter().copied().chain(needed).collect();
            let latest = fact.needs.iter().copied().max().unwrap_or_default();
            let (from, Claim { mark, holds }) = (facts[latest].claim.mark, fact.claim);
            let turned = !matches!(fact.reason, Reason::Inner(_)) && self.make_room(&supposed);
            let sentence = match &fact.reason {
                Reason::Rival if latest + 1 == index && !turned => self.struck(from, mark),
                Reason::Rival | Reason::Supposed => self.struck_earlier(from, mark),
                Reason::Last(unit) => self.last(*unit, mark, &lost),
                Reason::Pattern(pattern, _) if !turned && facts[index - 1].reason == fact.reason => {
                    format!("the same {} rules out {}.", name(*pattern), self.words.mark(mark))
                }
                Reason::Pattern(pattern, units) => self.pattern(*pattern, units, mark, &lost),
                Reason::Inner(proof) => {
                    if facts[..index].iter().all(|earlier| earlier.reason != fact.reason) {
                        self.inner(proof, &supposed, mark, &lost);
                    }
                    format!("by the inner chain, {}.", self.claim(fact.claim))
                }
            };
            self.ring(mark, if holds { Role::Main } else { Role::Other });
            self.link(Link { from, to: mark, strong: holds }, sentence);
        }
    }

    fn last(&self, unit: Unit, mark: Mark, gone: Gone) -> String {
        let (words, cell, digit) = (self.words, self.words.cell(mark.cell), self.words.digit(mark.digit));
        match unit {
            Unit::Cell(_) => {
                let lost = gone.iter().filter(|it| it.cell == mark.cell).map(|it| it.digit).collect();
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
        let places = |joint| match houses[..] {
            [house, ..] if pattern != Pattern::XWing => words.cells_within(house, cells(), joint),
            _ => words.cells(cells()),
        };
        let all = words.all_of(digits);
        let confined =
            |joint| format!("in {}, {all} can now go only in {}", words.houses(houses.clone()), places(joint));
        let reason = match pattern {
            Pattern::Locked => {
                let kind = self.shared_kind(&cells().chain([target.cell]).collect::<Vec<_>>()).unwrap_or_default();
                format!("{}, and so is locked into one {kind}", confined("or"))
            }
            Pattern::HiddenPair => format!("{}, and so fill those cells", confined("and")),
            Pattern::NakedPair => format!("{} now have only {all} left, and so use up both digits", places("and")),
            Pattern::XWing => format!("{}, and so takes two opposite corners of that rectangle", confined("and")),
        };
        format!("{reason}. That {} rules out {}.", name(pattern), words.mark(target))
    }

    fn marks_of(&self, unit: Unit) -> Vec<Mark> {
        match unit {
            Unit::Cell(cell) => self.state.marks_in([cell], self.state.candidates(cell)),
            Unit::House(house, digit) => self.state.marks_of(digit, self.state.house_cells(house)),
        }
    }

    /// Tells an inner chain on pages of its own, and comes back.
    fn inner(&mut self, proof: &Proof, supposed: &str, target: Mark, gone: Gone) {
        let (outer, rings) = (self.page.picture.rings.clone(), held_false(gone));
        let of_cell = |rings: &[(Mark, Role)]| {
            let digits = self.words.all_of(rings.iter().map(|ring| ring.0.digit).collect());
            format!("{digits} from {}", self.words.cell(rings[0].0.cell))
        };
        let lost: Vec<String> = rings.chunk_by(|one, other| one.0.cell == other.0.cell).map(of_cell).collect();
        self.turn(rings);
        self.say(format!(
            "Next comes an inner chain, which holds only while we suppose that {supposed}. It works because we have \
            removed {}.",
            long_list(&lost, "and")
        ));
        match proof {
            Proof::Forcing(argument) => self.argument(argument, gone),
            Proof::Chain(chain) => {
                self.chain(chain);
                self.either_end(chain, &[target]);
            }
            Proof::RemotePair(_) => {}
        }
        self.page.picture.remove.push(target);
        self.turn(outer);
        self.say(format!("The inner chain is done, and we still suppose that {supposed}."));
    }
}

fn held_false(marks: Gone) -> Vec<(Mark, Role)> {
    let mut marks = marks.to_vec();
    marks.sort_unstable();
    marks.dedup();
    marks.into_iter().map(|mark| (mark, Role::Other)).collect()
}

fn name(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Locked => "locked digit",
        Pattern::HiddenPair => "hidden pair",
        Pattern::NakedPair => "naked pair",
        Pattern::XWing => "X-Wing",
    }
}
