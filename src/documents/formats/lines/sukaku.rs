//! `sukaku`: nine places for each cell, each with its digit or a blank.

use super::line;
use crate::documents::formats::symbols::{self, is_blank};
use crate::documents::formats::{Fault, Item, Kind, Line, position};
use crate::engine::board::{Candidates, Cell, Classic, Digit, Grid};
use crate::engine::game::Game;

const LENGTH: usize = 729;

/// A run that is off by no more than this was meant to be one of ours.
const NEAR: usize = 20;

pub(crate) fn read(line: &Line) -> Vec<Item> {
    let runs = line::runs(Some(line.trimmed()).filter(|text| text.len() >= LENGTH - NEAR).unwrap_or(""));
    let nines: Vec<&str> = runs.clone().filter(|run| run.len() == 9).collect();
    let whole = runs.filter(|run| run.len().abs_diff(LENGTH) <= NEAR).map(|run| read_runs(line, &[run]));
    whole.chain((nines.len() == 81).then(|| read_runs(line, &nines))).collect()
}

fn read_runs(line: &Line, runs: &[&str]) -> Item {
    if let Some(error) = runs.iter().find_map(|run| symbols::first_misfit(line, run, 9, b"")) {
        return Err(error);
    }
    let places: Vec<&str> = runs.iter().flat_map(|run| run.matches(|_| true)).collect();
    if places.len() != LENGTH {
        return Err(line.error(Fault::MarkPlaces { count: places.len() }));
    }
    let shape = Classic::nine();
    let mut candidates = Candidates::from_fn(shape, |_| Default::default());
    for (index, place) in places.iter().enumerate().filter(|(_, place)| !place.bytes().all(is_blank)) {
        let digit = Digit::from_index(index % 9);
        if place.as_bytes() != [b'0' + digit.number()] {
            return Err(line.error_at(place, Fault::MisplacedMark { sign: (*place).into(), digit: digit.number() }));
        }
        candidates[Cell::new(index / 9)].insert(digit);
    }
    Ok(position::from_candidates(&candidates, &Grid::empty(shape), Kind::Sukaku))
}

pub(crate) fn write(game: &Game) -> String {
    let candidates = position::candidates(game.position());
    let places = candidates.sets().iter().flat_map(|set| {
        game.shape().digits().iter().map(|digit| if set.contains(digit) { game.alphabet().symbol(digit) } else { '.' })
    });
    places.chain(['\n']).collect()
}
