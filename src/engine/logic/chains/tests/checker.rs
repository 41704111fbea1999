//! Replays a chain step link by link, from the rules of Sudoku alone. It shares no code with the finders.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::board::{Cell, Mark, Rules};
use crate::engine::logic::chains::proof::{
    Bond, Chain, ChainProof, Claim, Fact, Forcing, Reason, Split, StrongLink, Term, Unit,
};
use crate::engine::logic::{self, CandidateGrid, Step, Technique};

pub(super) type Checked<T = ()> = Result<T, String>;

fn require(holds: bool, fault: &str, at: &impl std::fmt::Debug) -> Checked {
    if holds { Ok(()) } else { Err(format!("{fault}: {at:?}")) }
}

/// Checks that the proof holds in `state`, that it proves the step's changes, and that the rating fits its length.
pub(super) fn check(step: &Step, state: &CandidateGrid) -> Checked {
    let logic::Proof::Chain(proof) = &step.proof else { return Ok(()) };
    let shape = state.shape();
    let candidates =
        shape.cells().flat_map(|cell| state.candidates(cell).iter().map(move |digit| Mark::new(cell, digit)));
    let replay = Checker { rules: state.rules().clone(), candidates: candidates.collect() };
    let placed = step.place.iter().map(|&candidate| Claim { candidate, holds: true });
    let claims: Vec<_> = placed.chain(step.remove.iter().map(|&candidate| Claim { candidate, holds: false })).collect();
    require(!claims.is_empty(), "changes nothing", step)?;
    let nodes = replay.prove(proof, &claims)?;
    let (mut bonus, mut limits) = (0, [4, 6]);
    while nodes > limits[0] + 2 {
        (bonus, limits) = (bonus + 1, [limits[1], 2 * limits[0]]);
    }
    let rest = step.rating.tenths().checked_sub(step.technique.rating().tenths() + bonus);
    let fits =
        rest.is_some_and(|rest| if step.technique == Technique::NestedChain { rest % 5 == 0 } else { rest == 0 });
    require(fits, "misrated", &(step.technique, step.rating, nodes))
}

#[derive(Clone)]
struct Checker {
    rules: Rules,
    candidates: BTreeSet<Mark>,
}

impl Checker {
    /// Returns the proof's length in nodes.
    fn prove(&self, proof: &ChainProof, claims: &[Claim]) -> Checked<usize> {
        require(claims.iter().all(|claim| self.candidates.contains(&claim.candidate)), "no such mark", &claims)?;
        match proof {
            ChainProof::RemotePair(cells) => self.remote_pair(cells, claims).map(|()| 0),
            ChainProof::Chain(chain) => self.chain(chain, claims),
            ChainProof::Forcing(argument) => self.argument(argument, claims),
        }
    }

    fn clash(&self, one: Mark, other: Mark) -> bool {
        let peers = self.rules.sees(one.cell, other.cell);
        if one.cell == other.cell { one.digit != other.digit } else { one.digit == other.digit && peers }
    }

    fn candidates_of(&self, unit: Unit) -> Vec<Mark> {
        let inside = |candidate: &Mark| match unit {
            Unit::Cell(cell) => candidate.cell == cell,
            Unit::House(house, digit) => {
                candidate.digit == digit && self.rules.cells_in(house).contains(&candidate.cell)
            }
        };
        self.candidates.iter().copied().filter(inside).collect()
    }

    fn without(&self, gone: &[Mark]) -> Self {
        Self {
            rules: self.rules.clone(),
            candidates: self.candidates.iter().copied().filter(|candidate| !gone.contains(candidate)).collect(),
        }
    }

    /// Whether each of `units` can have a true candidate, with no clash among those and `chosen`.
    fn can_fill(&self, units: &[Vec<Mark>], chosen: &[Mark]) -> bool {
        let Some((first, rest)) = units.split_first() else { return true };
        let mut fitting = first.iter().filter(|&&candidate| chosen.iter().all(|&other| !self.clash(candidate, other)));
        fitting.any(|&candidate| self.can_fill(rest, &[chosen, &[candidate]].concat()))
    }

    fn remote_pair(&self, cells: &[Cell], claims: &[Claim]) -> Checked {
        let units: Vec<_> = cells.iter().map(|&cell| self.candidates_of(Unit::Cell(cell))).collect();
        let linked = |pair: &[Vec<Mark>]| pair[0].iter().zip(&pair[1]).all(|(&one, &other)| self.clash(one, other));
        require(cells.len() >= 4 && units.iter().all(|candidates| candidates.len() == 2), "not pairs", &cells)?;
        require(units.windows(2).all(linked), "not linked", &cells)?;
        require(
            claims.iter().all(|claim| !claim.holds && !self.can_fill(&units, &[claim.candidate])),
            "unproved",
            &claims,
        )
    }

    fn excludes(&self, term: &Term, candidate: Mark) -> bool {
        term.cells.iter().all(|&cell| self.clash(Mark::new(cell, term.digit), candidate))
    }

    /// The units that hold a strong link, less the candidates of its start.
    fn bond_without_start(&self, link: &StrongLink) -> Vec<Vec<Mark>> {
        let units = match &link.bond {
            Bond::Unit(unit) => vec![*unit],
            Bond::AlmostLocked(cells) => cells.iter().map(|&cell| Unit::Cell(cell)).collect(),
        };
        let rest = self.without(&candidates(&link.start));
        units.into_iter().map(|unit| rest.candidates_of(unit)).collect()
    }

    fn chain(&self, chain: &Chain, claims: &[Claim]) -> Checked<usize> {
        let links = &chain.links;
        for link in links {
            let terms = [candidates(&link.start), candidates(&link.end)];
            require(terms.iter().flatten().all(|candidate| self.candidates.contains(candidate)), "no such mark", link)?;
            let neither = self.without(&terms[1]).bond_without_start(link);
            require(!self.can_fill(&neither, &[]), "not strong", link)?;
        }
        let joints = links.iter().zip(links.iter().cycle().skip(1)).take(links.len() - usize::from(!chain.closed));
        for (link, next) in joints {
            require(
                candidates(&next.start).into_iter().all(|candidate| self.excludes(&link.end, candidate)),
                "not weak",
                next,
            )?;
        }
        let (first, last) = (&links[0].start, &links[links.len() - 1].end);
        for claim in claims {
            let proved = match (chain.closed, claim.holds) {
                (false, true) => first == last && candidates(first) == [claim.candidate],
                (false, false) => self.excludes(first, claim.candidate) && self.excludes(last, claim.candidate),
                (true, holds) => !holds && self.loop_excludes(links, claim.candidate),
            };
            require(proved, "unproved", claim)?;
        }
        Ok(2 * links.len() + if chain.closed || claims[0].holds { 0 } else { 2 })
    }

    /// On a loop, every start is false and every end true, or the other way round.
    fn loop_excludes(&self, links: &[StrongLink], candidate: Mark) -> bool {
        let blocks = |link: &StrongLink| !self.can_fill(&self.bond_without_start(link), &[candidate]);
        let reversed =
            |link: &StrongLink| StrongLink { start: link.end.clone(), end: link.start.clone(), ..link.clone() };
        links.iter().any(blocks) && links.iter().any(|link| blocks(&reversed(link)))
    }

    fn argument(&self, argument: &Forcing, claims: &[Claim]) -> Checked<usize> {
        let Forcing { split, branches, conclusion, .. } = argument;
        let implied = |claim: &Claim| {
            claim == conclusion
                || (conclusion.holds && !claim.holds && self.clash(claim.candidate, conclusion.candidate))
        };
        require(claims.iter().all(implied), "unproved", &claims)?;
        let cases: Vec<Claim> = match *split {
            Split::Refute(claim) => vec![claim],
            Split::BothWays(candidate) => [true, false].map(|holds| Claim { candidate, holds }).into(),
            Split::Cases(unit) => {
                self.candidates_of(unit).into_iter().map(|candidate| Claim { candidate, holds: true }).collect()
            }
        };
        let supposed = branches.iter().map(|facts| facts[0].claim);
        require(!cases.is_empty() && supposed.eq(cases), "not all cases", split)?;
        let mut nodes = 0;
        for facts in branches {
            let last = facts.len() - 1;
            nodes += self.branch(facts)? + ancestors(facts, last).len();
            if let Split::Refute(supposed) = split {
                let denied = facts.iter().position(|fact| fact.claim == denial(facts[last].claim));
                nodes += ancestors(facts, denied.ok_or("no contradiction")?).len();
                require(*conclusion == denial(*supposed), "unproved", conclusion)?;
            } else {
                require(facts[last].claim == *conclusion, "a case ends elsewhere", conclusion)?;
            }
        }
        Ok(nodes)
    }

    /// Returns the length of its inner chains.
    fn branch(&self, facts: &[Fact]) -> Checked<usize> {
        let (mut inner_nodes, mut counted) = (0, Vec::new());
        for (index, fact) in facts.iter().enumerate() {
            let Claim { candidate, holds } = fact.claim;
            require(
                self.candidates.contains(&candidate) && fact.needs.iter().all(|&need| need < index),
                "out of order",
                fact,
            )?;
            let needs = fact.needs.iter().map(|&need| facts[need].claim);
            let gone: Vec<Mark> = needs.clone().filter(|need| !need.holds).map(|need| need.candidate).collect();
            let left = |unit: &Unit| {
                self.candidates_of(*unit).into_iter().filter(|candidate| !gone.contains(candidate)).collect()
            };
            let follows = match &fact.reason {
                Reason::Supposed => index == 0,
                Reason::Rival => {
                    !holds && needs.clone().any(|need| need.holds && self.clash(need.candidate, candidate))
                }
                Reason::Last(unit) => holds && left(unit) == [candidate],
                Reason::Pattern(_, units) => {
                    !holds && !self.can_fill(&units.iter().map(left).collect::<Vec<Vec<Mark>>>(), &[candidate])
                }
                Reason::Inner(proof) => {
                    let nodes = self.without(&gone).prove(proof, &[fact.claim])?;
                    if !counted.contains(&Arc::as_ptr(proof)) {
                        counted.push(Arc::as_ptr(proof));
                        inner_nodes += nodes;
                    }
                    true
                }
            };
            require(follows, "does not follow", fact)?;
        }
        Ok(inner_nodes)
    }
}

fn candidates(term: &Term) -> Vec<Mark> {
    term.cells.iter().map(|&cell| Mark::new(cell, term.digit)).collect()
}

fn denial(claim: Claim) -> Claim {
    Claim { holds: !claim.holds, ..claim }
}

/// A fact and all that it rests on.
fn ancestors(facts: &[Fact], end: usize) -> BTreeSet<usize> {
    let mut all = BTreeSet::from([end]);
    for index in (0..=end).rev() {
        if all.contains(&index) {
            all.extend(&facts[index].needs);
        }
    }
    all
}
