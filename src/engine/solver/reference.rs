//! The plain solver, for any rules: singles, then a guess in the cell with the fewest candidates.
//! It is the oracle that the other solvers are tested against.

use super::{Cancel, Cancelled, Found};
use crate::engine::board::{Candidates, Cell, DigitSet, Grid};

/// Counts solutions up to `limit`, and keeps the first.
pub(crate) fn search(start: &Candidates, limit: u64, cancel: &Cancel) -> Result<Found, Cancelled> {
    let rules = start.rules();
    let start = Candidates::from_fn(rules, |cell| start[cell] & rules.permitted(cell));
    // A condition is checked only when it is full, so they are filled one after the other.
    let turn = |cell| rules.conditions().iter().take_while(|condition| !condition.cells.contains(&cell)).count();
    let mut found = Found::default();
    let fixed: Vec<Cell> = rules.cells().filter(|&cell| start[cell].len() == 1).collect();
    let mut stack = vec![(start, fixed)];
    while found.count < limit {
        let Some((mut state, fresh)) = stack.pop() else { break };
        cancel.poll()?;
        if !propagate(&mut state, fresh) {
            continue;
        }
        let open = rules.cells().filter(|&cell| state[cell].len() > 1);
        let Some(cell) = open.min_by_key(|&cell| (turn(cell), state[cell].len())) else {
            found.count += 1;
            found.first.get_or_insert_with(|| Grid::from_fn(rules, |cell| state[cell].single()));
            continue;
        };
        for digit in state[cell] {
            let mut guess = state.clone();
            guess[cell] = DigitSet::only(digit);
            stack.push((guess, vec![cell]));
        }
    }
    Ok(found)
}

/// Places singles until none is left, starting from the `fresh`ly fixed cells. False at a contradiction.
fn propagate(state: &mut Candidates, mut fresh: Vec<Cell>) -> bool {
    loop {
        if !strike_from_peers(state, &mut fresh) || !fix_hidden_singles(state, &mut fresh) {
            return false;
        }
        if fresh.is_empty() {
            return state.sets().iter().all(|set| !set.is_empty()) && obeys_conditions(state);
        }
    }
}

/// By their plain checks alone, so each only once its cells are fixed.
fn obeys_conditions(state: &Candidates) -> bool {
    state.rules().conditions().iter().all(|condition| {
        let digits = condition.cells.iter().map(|&cell| state[cell].single().map(|digit| digit.number().into()));
        digits.collect::<Option<Vec<u32>>>().is_none_or(|digits| condition.holds(&digits))
    })
}

fn strike_from_peers(state: &mut Candidates, fresh: &mut Vec<Cell>) -> bool {
    let rules = state.rules().clone();
    while let Some(cell) = fresh.pop() {
        let value = state[cell];
        for &peer in rules.peers(cell) {
            if (state[peer] & value).is_empty() {
                continue;
            }
            state[peer] -= value;
            match state[peer].len() {
                0 => return false,
                1 => fresh.push(peer),
                _ => {}
            }
        }
    }
    true
}

fn fix_hidden_singles(state: &mut Candidates, fresh: &mut Vec<Cell>) -> bool {
    let rules = state.rules().clone();
    for house in rules.houses() {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in rules.cells_in(house) {
            twice |= once & state[cell];
            once |= state[cell];
        }
        if once != rules.digits() {
            return false;
        }
        for &cell in rules.cells_in(house) {
            let only_here = state[cell] - twice;
            if only_here.len() > 1 {
                return false;
            }
            if !only_here.is_empty() && only_here != state[cell] {
                state[cell] = only_here;
                fresh.push(cell);
            }
        }
    }
    true
}
