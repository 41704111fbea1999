//! Basic fish: a digit's places in some rows lie in just as many columns, or the other way round.

use super::groups::Matrix;
use super::{PatternProof, one_page, rings};
use crate::engine::board::{Digit, House, HouseKind};
use crate::engine::logic::bits::bits;
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::messages::{About, LockedSentence as Say};
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, CellSet, Names, Picture, RingRole, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BasicFish {
    digit: Digit,
    base: Lines,
    cover: Lines,
}

/// Some rows, or some columns, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Lines(HouseKind, u32);

impl Lines {
    fn houses(self, state: &CandidateGrid) -> impl Iterator<Item = House> {
        bits(self.1).map(move |number| state.house(self.0, number))
    }

    fn cells(self, state: &CandidateGrid) -> CellSet {
        self.houses(state).fold(CellSet::EMPTY, |cells, house| cells | state.house_cells(house))
    }
}

pub(super) fn find<const SIZE: usize>(state: &CandidateGrid, sink: &mut Sink, technique: Technique) -> Flow {
    let shape = state.shape();
    for (along, across) in [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)] {
        for digit in shape.digits() {
            let matrix = Matrix::new((0..shape.side()).map(|line| state.places(state.house(along, line), digit)), SIZE);
            if matrix.is_smaller_than(SIZE + 1) {
                continue;
            }
            matrix.tight::<SIZE>(|base, cover| {
                if matrix.span_outside(base) & cover == 0 {
                    return Ok(());
                }
                let fish = BasicFish { digit, base: Lines(along, base), cover: Lines(across, cover) };
                let remove = state.candidates_of(digit, fish.cover.cells(state) - fish.base.cells(state));
                sink.emit(Step::removing(technique, remove, PatternProof::Fish(fish).into()))
            })?;
        }
    }
    Ok(())
}

impl BasicFish {
    pub(super) fn tell(self, step: &Step, state: &CandidateGrid, names: &Names) -> Telling {
        let (base, cover): (Vec<_>, Vec<_>) = (self.base.houses(state).collect(), self.cover.houses(state).collect());
        let (digit, count) = (names.digit(self.digit), base.len());
        let mut sentences = vec![
            Say::Fish { bases: names.houses(base.clone()), digit, covers: names.houses(cover.clone()) }.whole(),
            Say::FishNeeds { kind: names.kind(base[0]), count }.about(&base[..]),
            Say::FishSupplies { kind: names.kind(cover[0]), digit, count }.about(&cover[..]),
        ];
        sentences.extend(names.conclusion(step));
        let rings = rings(state.candidates_of(self.digit, self.base.cells(state)), RingRole::Main);
        let look = names.look(Some(self.digit), base.clone());
        one_page(look, sentences, Picture { houses: base, rings, ..Picture::default() })
    }
}
