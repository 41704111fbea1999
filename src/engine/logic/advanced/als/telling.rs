//! The sentences and pictures of almost locked sets: a page for each set, and one to conclude.

use super::{Als, Proof};
use crate::engine::board::{Cell, Digit, DigitSet, Mark};
use crate::engine::logic::advanced::{marks, ringed};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::{count, list};
use crate::engine::logic::{CandidateGrid, CellSet, Link, OldPage, Picture, Role, Step, Words};

impl Proof {
    pub(in crate::engine::logic::advanced) fn tell(
        &self,
        step: &Step,
        state: &CandidateGrid,
        words: &Words,
    ) -> Telling {
        let teller = Teller { state, words, doomed: step.remove.iter().map(|mark| mark.digit).collect() };
        let pages = match self {
            Self::Chain { sets, links } => teller.chain(sets, links),
            Self::Loop { sets, links } => teller.double_link(sets, *links),
            Self::Blossom { stem, petals } => teller.blossom(*stem, petals),
        };
        let look = words.look(None, self.sets().iter().map(|set| set.house));
        Telling { look: look.and("Each has some cells with just one more digit than cells."), pages }
    }
}

struct Teller<'a> {
    state: &'a CandidateGrid,
    words: &'a Words,
    /// The digits that the step removes.
    doomed: DigitSet,
}

fn letter(number: usize) -> char {
    char::from(b'A' + number as u8)
}

impl Teller<'_> {
    fn chain(&self, sets: &[Als], links: &[Digit]) -> Vec<OldPage> {
        let Some(end) = self.doomed.first() else { return Vec::new() };
        let digits = [&[end], links, &[end]].concat();
        let mut shown = Picture::default();
        let mut pages = Vec::new();
        for (number, set) in sets.iter().enumerate() {
            let (lost, forced) = (digits[number], digits[number + 1]);
            let [name, lacks, has] = [letter(number), self.words.digit(lost), self.words.digit(forced)];
            let reason = if number == 0 {
                format!("Suppose that set A has no {lacks}. Then it has {has}.")
            } else {
                shown.links.push(Link {
                    from: self.mark(&sets[number - 1], lost),
                    to: self.mark(set, lost),
                    strong: false,
                });
                let rivalry =
                    self.rivalry([&sets[number - 1], set], lost, &format!("sets {} and {name}", letter(number - 1)));
                format!("{rivalry} So set {name} has no {lacks}, and must have {has}.")
            };
            self.add_set(&mut shown, set, lost, forced);
            pages.push(OldPage { text: format!("{} {reason}", self.introduce(number, set)), picture: shown.clone() });
        }
        let (last, ends) = (letter(links.len()), [&sets[0], &sets[links.len()]]);
        pages.push(self.conclude(&format!("set A or set {last}"), &ends, "both", shown.cells));
        pages
    }

    fn blossom(&self, stem: Cell, petals: &[(Digit, Als)]) -> Vec<OldPage> {
        let Some(end) = self.doomed.first() else { return Vec::new() };
        let (words, digits) = (self.words, self.state.candidates(stem));
        let rings = ringed(self.state.marks_in([stem], digits), Role::Special).collect();
        let text = format!("The stem is {}. It is {}: take each in turn.", words.cell(stem), words.one_of(digits));
        let mut pages = vec![OldPage { text, picture: Picture { cells: vec![stem], rings, ..Picture::default() } }];
        for (number, (digit, petal)) in petals.iter().enumerate() {
            let from = Mark::new(stem, *digit);
            let links = vec![Link { from, to: self.mark(petal, *digit), strong: false }];
            let mut picture =
                Picture { cells: vec![stem], rings: vec![(from, Role::Special)], links, ..Picture::default() };
            self.add_set(&mut picture, petal, *digit, end);
            let [name, lacks, has] = [letter(number), words.digit(*digit), words.digit(end)];
            let reason = format!(
                "If the stem is {lacks}, it rules out every {lacks} of set {name}, which then must have {has}."
            );
            pages.push(OldPage { text: format!("{} {reason}", self.introduce(number, petal)), picture });
        }
        let sets: Vec<&Als> = petals.iter().map(|(_, petal)| petal).collect();
        let cells = sets.iter().fold(CellSet::only(stem), |cells, set| cells | set.cells).iter().collect();
        let names = format!("set {}", list((0..sets.len()).map(letter), "or"));
        pages.push(self.conclude(&names, &sets, "them all", cells));
        pages
    }

    fn double_link(&self, sets: &[Als; 2], links: DigitSet) -> Vec<OldPage> {
        let (words, mut shown) = (self.words, Picture::default());
        let mut pages = Vec::new();
        for ((number, set), role) in sets.iter().enumerate().zip([Role::Main, Role::Other]) {
            shown.houses = vec![set.house];
            shown.cells.extend(set.cells);
            shown.rings.extend(ringed(self.state.marks_in(set.cells, set.digits - links), role));
            shown.rings.extend(ringed(self.state.marks_in(set.cells, links), Role::Special));
            pages.push(OldPage { text: self.introduce(number, set), picture: shown.clone() });
        }
        let rivalry = |digit| self.rivalry([&sets[0], &sets[1]], digit, "the two sets");
        let mut text = links.iter().map(rivalry).collect::<Vec<_>>().join(" ");
        text += &format!(
            " Neither set can do without both digits, so one takes the {}.",
            list(links.iter().map(|digit| words.digit(digit)), "and the other the")
        );
        for (number, set) in sets.iter().enumerate().filter(|(_, set)| set.digits != links) {
            text += &format!(" Set {} also uses {}.", letter(number), words.all_of(set.digits - links));
        }
        text += " A mark that would rule out all the places of one of these digits is false.";
        shown.links = links
            .iter()
            .map(|digit| Link { from: self.mark(&sets[0], digit), to: self.mark(&sets[1], digit), strong: false })
            .collect();
        pages.push(OldPage { text, picture: Picture { houses: Vec::new(), ..shown } });
        pages
    }

    fn introduce(&self, number: usize, set: &Als) -> String {
        let (words, name) = (self.words, letter(number));
        if set.len() == 1 {
            return format!(
                "Set {name} is a single cell, {}, which is {}.",
                words.cells(set.cells),
                words.one_of(set.digits)
            );
        }
        let (cells, digits) = (count(set.len()), count(set.digits.len()));
        let place = format!("{}: {cells} cells of one {}", words.cells(set.cells), words.kind(set.house));
        format!(
            "Set {name} is {place} with {digits} digits, {}. It can do without only one of them.",
            words.all_of(set.digits)
        )
    }

    /// Why at most one of two sets can have `digit`.
    fn rivalry(&self, sets: [&Als; 2], digit: Digit, names: &str) -> String {
        let (state, name) = (self.state, self.words.digit(digit));
        let holders = sets[0].holders(digit, state) | sets[1].holders(digit, state);
        let holds_all = |&house: &_| holders.is_subset(state.house_cells(house));
        match state.shape().houses().rfind(holds_all) {
            Some(house) => {
                format!(
                    "All the {name}s of {names} lie in {}, so only one of the two can have it.",
                    self.words.house(house)
                )
            }
            None => format!("The {name}s of {names} rule each other out, so only one of the two can have it."),
        }
    }

    /// One of `sets` has each doomed digit.
    fn conclude(&self, names: &str, sets: &[&Als], all: &str, cells: Vec<Cell>) -> OldPage {
        let mut digits = self.doomed.iter().map(|digit| self.words.digit(digit));
        let name = digits.next().unwrap_or('?');
        let mut text = format!(
            "So {names} has {name}. A cell that shares a row, column or box with every {name} of {all} cannot be {name}."
        );
        if self.doomed.len() > 1 {
            text += &format!(" The same goes for {}.", list(digits, "and"));
        }
        let holders = sets.iter().fold(CellSet::EMPTY, |cells, set| cells | set.cells);
        let rings = ringed(self.state.marks_in(holders, self.doomed), Role::Main).collect();
        OldPage { text, picture: Picture { cells, rings, ..Picture::default() } }
    }

    /// Shows that `set`, without `lost`, must have `forced`.
    fn add_set(&self, picture: &mut Picture, set: &Als, lost: Digit, forced: Digit) {
        picture.houses = vec![set.house];
        picture.cells.extend(set.cells);
        for (digit, role) in [(lost, Role::Other), (forced, Role::Main)] {
            picture.rings.extend(ringed(marks(digit, set.holders(digit, self.state)), role));
        }
        picture.links.push(Link { from: self.mark(set, lost), to: self.mark(set, forced), strong: true });
    }

    /// The mark that stands for all of the digit's in the set, at the end of an arrow.
    fn mark(&self, set: &Als, digit: Digit) -> Mark {
        Mark::new(set.holders(digit, self.state).first().unwrap_or_default(), digit)
    }
}
