//! Two houses with two places each for one digit, joined end to end: skyscrapers, kites and turbot fish.

use super::{Proof, alternating};
use crate::engine::board::{Cell, Digit, House, HouseKind, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, OldPage, Picture, Role, Step, Technique, Words};

/// The first two cells are the digit's places in the first house, and the last two in the second. The middle two
/// share `joint`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turbot {
    digit: Digit,
    houses: [House; 2],
    joint: House,
    cells: [Cell; 4],
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let mut kites: Vec<Turbot> = Vec::new();
    for turbot in state.shape().digits().iter().flat_map(|digit| turbots_of(state, digit)) {
        let step = |technique| Step::removing(technique, turbot.doomed(state), Proof::Turbots(vec![turbot]).into());
        let special = turbot.special_name(state);
        special.into_iter().chain([Technique::TurbotFish]).try_for_each(|technique| sink.emit(step(technique)))?;
        kites.extend((special == Some(Technique::TwoStringKite)).then_some(turbot));
    }
    for (index, &one) in kites.iter().enumerate() {
        for &other in kites[index + 1..].iter().filter(|other| other.knot() == one.knot()) {
            let mut remove = [one.doomed(state), other.doomed(state)].concat();
            remove.sort_unstable();
            sink.emit(Step::removing(Technique::DualKite, remove, Proof::Turbots(vec![one, other]).into()))?;
        }
    }
    Ok(())
}

/// Those that remove something.
fn turbots_of(state: &CandidateGrid, digit: Digit) -> Vec<Turbot> {
    let shape = state.shape();
    let links: Vec<_> =
        shape.houses().rev().filter_map(|house| Some((house, state.strong_link(house, digit)?))).collect();
    let mut found = Vec::new();
    for (index, &(second, [c, d])) in links.iter().enumerate() {
        for &(first, [a, b]) in links[index + 1..].iter().filter(|(_, ends)| !ends.contains(&c) && !ends.contains(&d)) {
            for cells in [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]] {
                let mut shared = shape.houses_of(cells[1]).into_iter().rev();
                let Some(joint) = shared.find(|house| shape.houses_of(cells[2]).contains(house)) else { continue };
                let turbot = Turbot { digit, houses: [first, second], joint, cells };
                found.extend((!turbot.doomed(state).is_empty()).then_some(turbot));
            }
        }
    }
    found
}

impl Turbot {
    fn ends(self) -> [Cell; 2] {
        [self.cells[0], self.cells[3]]
    }

    /// The middle cells, in reading order.
    fn knot(self) -> [Cell; 2] {
        [self.cells[1].min(self.cells[2]), self.cells[1].max(self.cells[2])]
    }

    fn doomed(self, state: &CandidateGrid) -> Vec<Mark> {
        state.marks_of(self.digit, state.seeing_all(self.ends()) - self.cells.into_iter().collect())
    }

    fn special_name(self, state: &CandidateGrid) -> Option<Technique> {
        use HouseKind::{Box, Column, Row};
        match [self.houses[0], self.houses[1], self.joint].map(|house| state.shape().locate(house).0) {
            [Row, Row, Column] | [Column, Column, Row] => Some(Technique::Skyscraper),
            [Row, Column, Box] => Some(Technique::TwoStringKite),
            _ => None,
        }
    }

    fn page(self, state: &CandidateGrid, words: &Words) -> OldPage {
        let [start, left, right, end] = self.cells.map(|cell| words.cell(cell));
        let (digit, remove) = (words.digit(self.digit), self.doomed(state));
        let [first, second] = self.houses.map(|house| words.house(house));
        let text = format!(
            "The digit {digit} has just two places in {first}, and just two in {second}. If {start} is not {digit}, \
             {left} must be. Then {right}, in the same {}, is not, so {end} must be. Either way, {start} or {end} is \
             {digit}. {}",
            words.kind(self.joint),
            words.seen_by_all(&self.ends(), &remove)
        );
        let path = self.cells.map(|cell| Mark::new(cell, self.digit));
        let rings = path.into_iter().zip([Role::Other, Role::Main].into_iter().cycle()).collect();
        let (houses, cells, links) = (self.houses.into(), self.ends().into(), alternating(&path, true).collect());
        OldPage { text, picture: Picture { houses, cells, rings, links, remove, place: Vec::new() } }
    }
}

pub(super) fn tell(turbots: &[Turbot], state: &CandidateGrid, words: &Words) -> Telling {
    let mut pages: Vec<OldPage> = turbots.iter().map(|turbot| turbot.page(state, words)).collect();
    if let [_, second] = &mut pages[..] {
        let square = words.house(turbots[0].joint);
        second.text.insert_str(0, &format!("The same two cells of {square} tie a second kite. "));
    }
    Telling { look: words.look(Some(turbots[0].digit), turbots[0].houses), pages }
}
