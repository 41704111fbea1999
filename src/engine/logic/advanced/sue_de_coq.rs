//! Sue de Coq: cells of a line and a box that have as many digits as cells, none of which can come twice.

use super::shortlist::Shortlist;
use super::subsets::{Subset, subsets};
use super::{Proof, ringed};
use crate::engine::board::{Cell, DigitSet, House, HouseKind, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::{capital, count};
use crate::engine::logic::{CandidateGrid, CellSet, OldPage, Picture, Role, Technique, Words};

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
    let helpers: Vec<Vec<Subset>> = shape.houses().map(|house| subsets(state, house, SLACK)).collect();
    let mut shortlist = Shortlist::new(sink);
    for square in (0..shape.side()).map(|number| shape.house(HouseKind::Box, number)) {
        sink.poll()?;
        for line in shape.houses().skip(shape.side()) {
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
    helpers: &[Vec<Subset>],
    shortlist: &mut Shortlist,
) {
    let digits = digits_in(state, core);
    let Some(wanted @ 2..) = digits.len().checked_sub(core.len()) else { return };
    // A helping set takes one of the core's digits for each cell that its other digits do not fill.
    let [along, around] = houses.map(|house| {
        let cells = state.shape().cells_in(house);
        let taken =
            (0..cells.len()).filter(|&place| core.contains(cells[place])).fold(0, |all, place| all | 1 << place);
        let apart = helpers[house.index()].iter().filter(|helper| helper.places & taken == 0);
        let gains = apart.map(|helper| (helper, helper.len.saturating_sub((helper.digits - digits).len())));
        gains
            .filter(|&(helper, gain)| gain > 0 && gain < wanted && helper.digits.len() > helper.len)
            .collect::<Vec<_>>()
    });
    for (one, gain) in along {
        let fits = |&&(other, more): &&(&Subset, usize)| {
            gain + more == wanted && (one.digits & other.digits & digits).is_empty()
        };
        for &(other, _) in around.iter().filter(fits) {
            let arms = [(houses[0], one), (houses[1], other)]
                .map(|(house, arm)| (house, state.cells_at(house, arm.places).collect()));
            let pattern = SueDeCoq { core, arms };
            let size = core.len() + one.len + other.len;
            if pattern.cells().len() == size {
                shortlist.offer(Technique::SueDeCoq, size, pattern.removals(state), || Proof::SueDeCoq(pattern));
            }
        }
    }
}

fn digits_in(state: &CandidateGrid, cells: impl IntoIterator<Item = Cell>) -> DigitSet {
    cells.into_iter().fold(DigitSet::EMPTY, |digits, cell| digits | state.candidates(cell))
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core | self.arms[0].1 | self.arms[1].1
    }

    /// The digits that the pattern uses inside the house of an arm.
    fn tied_to(&self, arm: usize, state: &CandidateGrid) -> DigitSet {
        digits_in(state, self.arms[arm].1) | (digits_in(state, self.core) - digits_in(state, self.arms[1 - arm].1))
    }

    fn removals(&self, state: &CandidateGrid) -> Vec<Mark> {
        let rest =
            |arm: usize| state.marks_in(state.house_cells(self.arms[arm].0) - self.cells(), self.tied_to(arm, state));
        [rest(0), rest(1)].concat()
    }

    pub(super) fn tell(&self, state: &CandidateGrid, words: &Words) -> Telling {
        let [(line, along), (square, around)] = self.arms;
        let [in_line, in_box] = [along, around].map(|cells| digits_in(state, cells));
        let (in_core, cells) = (digits_in(state, self.core), self.cells());
        let (in_both, twice) = (in_core - in_line - in_box, in_line & in_box);
        let [line_name, box_name] = [line, square].map(|house| words.house(house));
        let pattern = format!(
            "Where {line_name} crosses {box_name}, {} have the marks {}. In the same {}, add {}, with {}. In the same box, add {}, with {}.",
            words.cells(self.core),
            words.all_of(in_core),
            words.kind(line),
            words.cells(along),
            words.all_of(in_line),
            words.cells(around),
            words.all_of(in_box),
        );
        let once = |digits: DigitSet, place: &str| match digits.len() {
            0 => String::new(),
            1 => format!(" The {} can come only once, as all its marks here lie in {place}.", words.all_of(digits)),
            _ => format!(
                " {} can come only once each, as all their marks here lie in {place}.",
                capital(words.all_of(digits))
            ),
        };
        let mut argument = format!("These {} cells need {0} digits.", count(cells.len()));
        argument += &(once(in_line - twice, &line_name) + &once(in_box - twice, &box_name) + &once(in_both, "both"));
        if !twice.is_empty() {
            argument += &format!(
                " {} can come twice: once in the {} and once in the box.",
                capital(words.all_of(twice)),
                words.kind(line)
            );
        }
        argument += &format!(
            " That makes just {}, so all are used. No other cell of {line_name} can be {}, and no other cell of the box can be {}.",
            count(cells.len()),
            words.one_of(self.tied_to(0, state)),
            words.one_of(self.tied_to(1, state)),
        );
        let roles = [
            (self.core | along, in_line, Role::Main),
            (self.core | around, in_box, Role::Other),
            (self.core, in_both, Role::Special),
        ];
        let rings =
            roles.into_iter().flat_map(|(cells, digits, role)| ringed(state.marks_in(cells, digits), role)).collect();
        let picture =
            Picture { houses: vec![line, square], cells: cells.iter().collect(), rings, ..Picture::default() };
        let pages = [pattern, argument].map(|text| OldPage { text, picture: picture.clone() }).into();
        Telling { look: words.look(None, [line, square]), pages }
    }
}
