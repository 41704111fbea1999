//! Sue de Coq: cells of a line and a box that have as many digits as cells, none of which can come twice.

use super::shortlist::Shortlist;
use super::subsets::{CellSubset, subsets};
use super::{AdvancedProof, ringed};
use crate::engine::board::{DigitSet, House, HouseKind, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::messages::{About, SueDeCoqSentence as Say};
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, CellSet, Names, Page, Picture, RingRole, Technique};

/// The digits that a helping set may have beyond its cells.
const SLACK: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SueDeCoq {
    /// Where the line and the box cross.
    core: CellSet,
    /// The line and the box, each with its helping cells.
    arms: [(House, CellSet); 2],
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let shape = state.shape();
    let helpers: Vec<Vec<CellSubset>> = state.houses().map(|house| subsets(state, house, SLACK)).collect();
    let mut shortlist = Shortlist::new(sink);
    for square in (0..shape.side()).map(|number| state.house(HouseKind::Box, number)) {
        sink.poll()?;
        for line in state.houses().skip(shape.side()) {
            for core in cores(state.house_cells(square) & state.house_cells(line) & state.empty_cells()) {
                complete(state, core, [line, square], &helpers, &mut shortlist);
            }
        }
    }
    shortlist.hand_to(sink)
}

/// The choices of two or three cells.
fn cores(crossing: CellSet) -> Vec<CellSet> {
    let mut cores = vec![CellSet::EMPTY];
    for cell in crossing {
        cores.extend(cores.clone().into_iter().filter(|core| core.len() < 3).map(|core| core.with(cell)));
    }
    cores.retain(|core| core.len() >= 2);
    cores
}

fn complete(
    state: &CandidateGrid,
    core: CellSet,
    houses: [House; 2],
    helpers: &[Vec<CellSubset>],
    shortlist: &mut Shortlist,
) {
    let digits = state.digits_in(core);
    let Some(wanted @ 2..) = digits.len().checked_sub(core.len()) else { return };
    // A helping set takes one of the core's digits for each cell that its other digits do not fill.
    let [along, around] = houses.map(|house| {
        let cells = state.cells_in(house);
        let taken =
            (0..cells.len()).filter(|&place| core.contains(cells[place])).fold(0, |all, place| all | 1 << place);
        let apart = helpers[house.index()].iter().filter(|helper| helper.places & taken == 0);
        let gains = apart.map(|helper| (helper, helper.len.saturating_sub((helper.digits - digits).len())));
        gains
            .filter(|&(helper, gain)| gain > 0 && gain < wanted && helper.digits.len() > helper.len)
            .collect::<Vec<_>>()
    });
    for (one, gain) in along {
        let fits = |&&(other, more): &&(&CellSubset, usize)| {
            gain + more == wanted && (one.digits & other.digits & digits).is_empty()
        };
        for &(other, _) in around.iter().filter(fits) {
            let arms = [(houses[0], one), (houses[1], other)]
                .map(|(house, arm)| (house, state.cells_at(house, arm.places).collect()));
            let pattern = SueDeCoq { core, arms };
            let size = core.len() + one.len + other.len;
            if pattern.cells().len() == size {
                shortlist
                    .offer(Technique::SueDeCoq, size, pattern.removals(state), || AdvancedProof::SueDeCoq(pattern));
            }
        }
    }
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core | self.arms[0].1 | self.arms[1].1
    }

    /// The digits that the pattern uses inside the house of an arm.
    fn tied_to(&self, arm: usize, state: &CandidateGrid) -> DigitSet {
        state.digits_in(self.arms[arm].1) | (state.digits_in(self.core) - state.digits_in(self.arms[1 - arm].1))
    }

    fn removals(&self, state: &CandidateGrid) -> Vec<Mark> {
        let rest = |arm: usize| {
            state.candidates_in(state.house_cells(self.arms[arm].0) - self.cells(), self.tied_to(arm, state))
        };
        [rest(0), rest(1)].concat()
    }

    pub(super) fn tell(&self, state: &CandidateGrid, names: &Names) -> Telling {
        let [(line, along), (square, around)] = self.arms;
        let [in_line, in_box] = [along, around].map(|cells| state.digits_in(cells));
        let (in_core, cells) = (state.digits_in(self.core), self.cells());
        let (in_both, twice) = (in_core - in_line - in_box, in_line & in_box);
        let (board, count) = (names.board(), cells.len());
        let core = Say::Core {
            line: names.house(line),
            house: names.house(square),
            cells: names.cells(self.core),
            digits: names.all_of(in_core),
        };
        let add = |house, cells, digits| {
            Say::Add { kind: names.kind(house), cells: names.cells(cells), digits: names.all_of(digits) }.about(cells)
        };
        let pattern = vec![core.about(self.core), add(line, along, in_line), add(square, around, in_box)];
        let mut argument = vec![Say::Need { count }.about(cells)];
        for (house, digits) in [(line, in_line - twice), (square, in_box - twice)] {
            let once = Say::Once { count: digits.len(), digits: names.all_of(digits), house: names.house(house) };
            argument.extend((!digits.is_empty()).then(|| once.about(house)));
        }
        if !in_both.is_empty() {
            argument.push(Say::OnceInBoth { count: in_both.len(), digits: names.all_of(in_both) }.about(self.core));
        }
        if !twice.is_empty() {
            argument
                .push(Say::Twice { digits: names.all_of(twice), kind: names.kind(line), board }.about(along | around));
        }
        let [digits, other_digits] = [0, 1].map(|arm| names.one_of(self.tied_to(arm, state)));
        argument.extend([
            Say::AllUsed { count }.about(cells),
            Say::RuledOut { line: names.house(line), digits, board, other_digits }.about(&[line, square][..]),
        ]);
        let roles = [
            (self.core | along, in_line, RingRole::Main),
            (self.core | around, in_box, RingRole::Other),
            (self.core, in_both, RingRole::Special),
        ];
        let rings = roles
            .into_iter()
            .flat_map(|(cells, digits, role)| ringed(state.candidates_in(cells, digits), role))
            .collect();
        let picture =
            Picture { houses: vec![line, square], cells: cells.iter().collect(), rings, ..Picture::default() };
        let pages = [pattern, argument].map(|sentences| Page { sentences, picture: picture.clone() }).into();
        Telling { look: names.look(None, [line, square]), pages }
    }
}
