//! Pointing and claiming: a digit's places in one house all lie where it crosses another.

use super::singles::blockers;
use super::{Proof, marks_at, one_page, rings};
use crate::board::{Cell, Digit, House, HouseKind, Mark};
use crate::logic::bits::{at_most, is_single};
use crate::logic::finder::{Flow, Sink};
use crate::logic::step::Telling;
use crate::logic::words::capital;
use crate::logic::{Picture, Role, State, Step, Technique, Words};

/// Every place of `digit` in `base` lies in `cover`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crossing {
    digit: Digit,
    pub(super) base: House,
    cover: House,
}

pub(super) fn find(state: &State, sink: &mut Sink, technique: Technique) -> Flow {
    use HouseKind::{Box, Column, Row};
    let shape = state.shape();
    let pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let direct = matches!(technique, Technique::DirectPointing | Technique::DirectClaiming);
    for (base_kind, cover_kind) in if pointing { [(Box, Column), (Box, Row)] } else { [(Column, Box), (Row, Box)] } {
        for base in (0..shape.side()).map(|number| shape.house(base_kind, number)) {
            let cells = shape.cells_in(base);
            for (digit, &places) in shape.digits().iter().zip(state.places_in(base)) {
                if at_most(places, 1) {
                    continue;
                }
                let cover = shape.houses_of(cells[places.trailing_zeros() as usize])[cover_kind as usize];
                let beyond = state.places(cover, digit) & !state.overlap(cover, base);
                if (places & !state.overlap(base, cover) == 0) & (beyond != 0) {
                    let (crossing, doomed) = (Crossing { digit, base, cover }, state.cells_at(cover, beyond));
                    if direct {
                        crossing.uncover(state, sink, technique, doomed)?;
                    } else {
                        let remove = marks_at(doomed, digit).collect();
                        sink.emit(Step::removing(technique, remove, Proof::Crossing(crossing).into()))?;
                    }
                }
            }
        }
    }
    Ok(())
}

impl Crossing {
    /// The house of the base's kind that `cell` is in.
    pub(super) fn neighbour(self, state: &State, cell: Cell) -> House {
        state.shape().houses_of(cell)[state.shape().locate(self.base).0 as usize]
    }

    /// Reports the hidden singles that losing the `doomed` marks would leave.
    fn uncover(self, state: &State, sink: &mut Sink, technique: Technique, doomed: impl Iterator<Item = Cell>) -> Flow {
        for neighbour in doomed.map(|cell| self.neighbour(state, cell)) {
            let left = state.places(neighbour, self.digit) & !state.overlap(neighbour, self.cover);
            if is_single(left) {
                let cell = state.shape().cells_in(neighbour)[left.trailing_zeros() as usize];
                sink.emit(Step::placing(technique, Mark::new(cell, self.digit), Proof::Crossing(self).into()))?;
            }
        }
        Ok(())
    }

    pub(super) fn tell(self, step: &Step, state: &State, words: &Words) -> Telling {
        let held = state.marks_of(self.digit, state.house_cells(self.base));
        let cells = words.cells_within(self.base, held.iter().map(|mark| mark.cell), "or");
        let (digit, base, cover) = (words.digit(self.digit), words.house(self.base), words.house(self.cover));
        let mut text = format!(
            "In {base}, {digit} can go only in {cells}. Whichever it is, that is also the {digit} of {cover}, so the \
             rest of that {} cannot have one. ",
            words.kind(self.cover)
        );
        let houses = vec![self.base, self.cover];
        let mut picture = Picture { houses, rings: rings(held, Role::Main), ..Picture::default() };
        let Some(&placed) = step.place.first() else {
            text += &words.removal_within(self.cover, &step.remove);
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
