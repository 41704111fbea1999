//! Pointing and claiming: a digit's places in one house all lie where it crosses another.

use super::singles::blockers;
use super::{Proof, marks_at, one_page, rings};
use crate::engine::board::{Cell, Digit, DigitSet, House, HouseKind, Mark};
use crate::engine::logic::bits::{Tally, is_single};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::capital;
use crate::engine::logic::{CandidateGrid, Picture, Role, Step, Technique, Words};

/// Every place of `digit` in `base` lies in `cover`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crossing {
    digit: Digit,
    pub(super) base: House,
    cover: House,
}

/// The most lines in a band of boxes, and the most boxes.
const MOST: usize = 5;

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    let shape = state.shape();
    let pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let (height, width) = (shape.box_height(), shape.box_width());
    for (kind, breadth, length) in [(HouseKind::Column, width, height), (HouseKind::Row, height, width)] {
        for first in (0..length).map(|band| band * breadth) {
            // A band has as many boxes as lines. These are the marks where each line crosses each box.
            let mut crossings = [[DigitSet::EMPTY; MOST]; MOST];
            let (mut in_lines, mut in_boxes) = ([Tally::default(); MOST], [Tally::default(); MOST]);
            for line in 0..breadth {
                let mut cells = shape.cells_in(shape.house(kind, first + line)).iter();
                for square in 0..breadth {
                    let marks =
                        cells.by_ref().take(length).fold(DigitSet::EMPTY, |all, &cell| all | state.candidates(cell));
                    crossings[line][square] = marks;
                    in_lines[line].add(marks);
                    in_boxes[square].add(marks);
                }
            }
            for line in 0..breadth {
                for square in 0..breadth {
                    let (along, inside) = (in_lines[line].repeated(), in_boxes[square].repeated());
                    for digit in crossings[line][square] & if pointing { along - inside } else { inside - along } {
                        let line = shape.house(kind, first + line);
                        let [square, ..] = shape.houses_of(shape.cells_in(line)[square * length]);
                        let (base, cover) = if pointing { (square, line) } else { (line, square) };
                        Crossing { digit, base, cover }.report(state, sink, technique)?;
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
        state.shape().houses_of(cell)[state.shape().locate(self.base).0 as usize]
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
                marks_at(doomed, self.digit).collect(),
                Proof::Crossing(self).into(),
            ));
        }
        // A direct form places the hidden single that those removals would leave.
        for neighbour in doomed.map(|cell| self.neighbour(state, cell)) {
            let left = state.places(neighbour, self.digit) & !state.overlap(neighbour, self.cover);
            if is_single(left) {
                let cell = state.shape().cells_in(neighbour)[left.trailing_zeros() as usize];
                sink.emit(Step::placing(technique, Mark::new(cell, self.digit), Proof::Crossing(self).into()))?;
            }
        }
        Ok(())
    }

    pub(super) fn tell(self, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
        let held = state.marks_of(self.digit, state.house_cells(self.base));
        let cells = words.cells_within(self.base, held.iter().map(|mark| mark.cell), "or");
        let (digit, base, cover) = (words.digit(self.digit), words.house(self.base), words.house(self.cover));
        let mut text = format!(
            "In {base}, the digit {digit} can go only in {cells}. Whichever it is, that is also the {digit} of \
             {cover}, so the rest of that {} cannot have one. ",
            words.kind(self.cover)
        );
        let houses = vec![self.base, self.cover];
        let mut picture = Picture { houses, rings: rings(held, Role::Main), ..Picture::default() };
        let Some(&placed) = step.place.first() else {
            text += &words.conclusion(step);
            return one_page(words.look(Some(self.digit), [self.base]), text, picture);
        };
        let neighbour = self.neighbour(state, placed.cell);
        let lost = state.marks_of(self.digit, state.house_cells(neighbour).without(placed.cell));
        text += &format!(
            "{} needs its own {digit}. With {} ruled out, it has one place left. {}",
            capital(words.house(neighbour)),
            words.cells_within(neighbour, lost.iter().map(|mark| mark.cell), "and"),
            words.conclusion(step)
        );
        picture.houses = vec![self.base, neighbour];
        picture.rings.extend(rings(lost, Role::Other));
        let values = [self.base, neighbour].into_iter().flat_map(|house| blockers(state, house, self.digit));
        picture.cells = values.map(|blocker| blocker.0).collect();
        one_page(words.look(Some(self.digit), [self.base, neighbour]), text, picture)
    }
}
