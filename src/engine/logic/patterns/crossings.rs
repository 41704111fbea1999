//! Pointing and claiming: a digit's places in one house all lie where it crosses another.

use super::singles::blockers;
use super::{PatternProof, candidates_at, houses_in_order, one_page, rings};
use crate::engine::board::{Cell, Classic, Digit, DigitSet, House, HouseKind, Mark};
use crate::engine::logic::bits::{DigitTally, is_single};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::messages::{About, LockedSentence as Say};
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, Names, Picture, RingRole, Step, Technique};
use crate::engine::message::Joint;

/// Every place of `digit` in `base` lies in `cover`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crossing {
    digit: Digit,
    pub(super) base: House,
    cover: House,
}

/// The most lines in a band of a classic board, and the most boxes.
const MOST: usize = 5;

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    let pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let report = |crossing: Crossing| crossing.report(state, sink, technique);
    match state.as_classic() {
        Some(classic) => band_by_band(state, classic, pointing, report),
        None => house_by_house(state, pointing, report),
    }
}

/// For any houses. The base is a box if `pointing`, and otherwise the cover is.
fn house_by_house(state: &CandidateGrid, pointing: bool, mut visit: impl FnMut(Crossing) -> Flow) -> Flow {
    let is_box = |house| state.kind(house) == HouseKind::Box;
    for base in houses_in_order(state).filter(|&base| is_box(base) == pointing) {
        for (digit, &places) in state.shape().digits().iter().zip(state.places_in(base)) {
            let Some(first) = state.cells_at(base, places).next() else { continue };
            for &cover in state.houses_of(first) {
                if is_box(cover) != pointing && places & !state.overlap(base, cover) == 0 {
                    visit(Crossing { digit, base, cover })?;
                }
            }
        }
    }
    Ok(())
}

/// The same for all digits at once, in the order of Sudoku Explainer.
fn band_by_band(
    state: &CandidateGrid,
    classic: Classic,
    pointing: bool,
    mut visit: impl FnMut(Crossing) -> Flow,
) -> Flow {
    let (height, width) = (classic.box_height(), classic.box_width());
    for (kind, breadth, length) in [(HouseKind::Column, width, height), (HouseKind::Row, height, width)] {
        for first in (0..length).map(|band| band * breadth) {
            // A band has as many boxes as lines. These are the candidates where each line crosses each box.
            let mut crossings = [[DigitSet::EMPTY; MOST]; MOST];
            let (mut in_lines, mut in_boxes) = ([DigitTally::default(); MOST], [DigitTally::default(); MOST]);
            for line in 0..breadth {
                let mut cells = classic.cells_in(classic.house(kind, first + line)).iter();
                for square in 0..breadth {
                    let candidates =
                        cells.by_ref().take(length).fold(DigitSet::EMPTY, |all, &cell| all | state.candidates(cell));
                    crossings[line][square] = candidates;
                    in_lines[line].add(candidates);
                    in_boxes[square].add(candidates);
                }
            }
            for line in 0..breadth {
                for square in 0..breadth {
                    let (along, inside) = (in_lines[line].repeated(), in_boxes[square].repeated());
                    for digit in crossings[line][square] & if pointing { along - inside } else { inside - along } {
                        let line = classic.house(kind, first + line);
                        let square = classic.box_of(classic.cells_in(line)[square * length]);
                        let (base, cover) = if pointing { (square, line) } else { (line, square) };
                        visit(Crossing { digit, base, cover })?;
                    }
                }
            }
        }
    }
    Ok(())
}

impl Crossing {
    /// The house of the base's kind that `cell` is in.
    pub(super) fn neighbour(self, state: &CandidateGrid, cell: Cell) -> House {
        state.box_and_lines(cell)[state.kind(self.base) as usize]
    }

    fn report(self, state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
        if is_single(state.places(self.base, self.digit)) {
            return Ok(());
        }
        let doomed =
            state.cells_at(self.cover, state.places(self.cover, self.digit) & !state.overlap(self.cover, self.base));
        if matches!(technique, Technique::Pointing | Technique::Claiming) {
            return sink.emit(Step::removing(
                technique,
                candidates_at(doomed, self.digit).collect(),
                PatternProof::Crossing(self).into(),
            ));
        }
        // A direct form places the hidden single that those removals would leave in a neighbour. Only a box or a line has one.
        if !HouseKind::ALL.contains(&state.kind(self.base)) {
            return Ok(());
        }
        for neighbour in doomed.map(|cell| self.neighbour(state, cell)) {
            let left = state.places(neighbour, self.digit) & !state.overlap(neighbour, self.cover);
            if is_single(left) {
                let cell = state.cells_in(neighbour)[left.trailing_zeros() as usize];
                sink.emit(Step::placing(technique, Mark::new(cell, self.digit), PatternProof::Crossing(self).into()))?;
            }
        }
        Ok(())
    }

    pub(super) fn tell(self, step: &Step, state: &CandidateGrid, names: &Names) -> Telling {
        let (held, digit) = (state.cells_with(self.digit) & state.house_cells(self.base), names.digit(self.digit));
        let cells = names.cells_within(self.base, held, Joint::Or);
        let mut sentences = vec![
            Say::Places { house: names.house(self.base), digit, cells }.about(held),
            Say::Cover { digit, house: names.house(self.cover), kind: names.kind(self.cover) }.about(self.cover),
        ];
        let (houses, held) = (vec![self.base, self.cover], candidates_at(held, self.digit));
        let mut picture = Picture { houses, rings: rings(held, RingRole::Main), ..Picture::default() };
        let mut searched = vec![self.base];
        if let Some(&placed) = step.place.first() {
            let neighbour = self.neighbour(state, placed.cell);
            let lost = (state.cells_with(self.digit) & state.house_cells(neighbour)).without(placed.cell);
            sentences.extend([
                Say::Neighbour { house: names.house(neighbour), digit }.about(neighbour),
                Say::OneLeft { cells: names.cells_within(neighbour, lost, Joint::And) }.about(lost),
            ]);
            searched.push(neighbour);
            picture.houses.clone_from(&searched);
            picture.rings.extend(rings(candidates_at(lost, self.digit), RingRole::Other));
            let values = searched.iter().flat_map(|&house| blockers(state, house, self.digit));
            picture.cells = values.map(|blocker| blocker.0).collect();
        }
        sentences.extend(names.conclusion(step));
        one_page(names.look(Some(self.digit), searched), sentences, picture)
    }
}
