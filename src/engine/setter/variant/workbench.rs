//! From a full grid to a puzzle of the right level, by small changes that the rater judges.
//!
//! First the puzzle is made solvable by quick techniques: where they stall, it gets a given, or a killer gets other
//! cages. Then it loses the givens that they can do without. If it is still too easy, or a variant is not needed, it is
//! weakened a step at a time, for as long as it stays unique and below the top of its band.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::cages::Cutter;
use super::{Grade, Mix, Style, lines, scaled, spots};
use crate::engine::board::{Candidates, Cell, Constraint, ConstraintKind, Footprint, Grid, Level, Rules};
use crate::engine::logic::{self, CandidateGrid, Rating};
use crate::engine::setter::symmetry::Orbit;
use crate::engine::setter::{Dealt, Random, Symmetry};
use crate::engine::solver::{self, Cancel, Cancelled};

/// A puzzle that the solver cannot prove unique within so many guesses is too hard for any level.
const GUESSES: u64 = 400;
/// It may take more to show that a puzzle needs a rule.
const GUESSES_WITHOUT_A_RULE: u64 = 5000;
/// The slow ratings that may come out too high before a puzzle is given up.
const OVERSHOOTS: usize = 3;
/// Where the quick techniques leave a 9×9 more candidates than this, its rating is slow to find and mostly too high.
const MOST_DOUBT: usize = 280;

/// A puzzle in the making.
#[derive(Clone)]
struct Layout {
    clues: Vec<Constraint>,
    givens: Vec<Orbit>,
}

/// How far the quick techniques get.
enum Reach {
    Solved(Rating),
    Stalled(Box<CandidateGrid>),
}

pub(super) struct Workbench<'a> {
    /// Under the rules for the whole board.
    solution: &'a Grid,
    mix: Mix,
    grade: &'a Grade,
    symmetry: Symmetry,
    cutter: Cutter<'a>,
    random: &'a mut Random,
    cancel: &'a Cancel,
}

impl<'a> Workbench<'a> {
    pub(super) fn new(
        solution: &'a Grid,
        mix: Mix,
        grade: &'a Grade,
        symmetry: Symmetry,
        random: &'a mut Random,
        cancel: &'a Cancel,
    ) -> Self {
        // Where the givens are many anyway, a pattern costs nothing.
        let symmetry =
            if symmetry == Symmetry::None && grade.level == Level::Easy { Symmetry::Rotate } else { symmetry };
        Self { solution, mix, grade, symmetry, cutter: Cutter::new(solution, grade.level), random, cancel }
    }

    pub(super) fn finish(mut self) -> Result<Option<Dealt>, Cancelled> {
        self.cancel.poll()?;
        let Some(mut layout) = self.draw() else { return Ok(None) };
        let rating = if self.grade.has_givens { self.give(&mut layout)? } else { self.mend_cages(&mut layout)? };
        let Some(rating) = rating else { return Ok(None) };
        let Some(givens) = self.weaken(layout, rating)? else { return Ok(None) };
        Ok(self.solution.clone().under(givens.rules()).map(|solution| Dealt { givens, solution }))
    }

    /// `None` if the full grid has no room for one of the variants.
    fn draw(&mut self) -> Option<Layout> {
        let mut clues = lines::draw(self.solution, self.mix, self.grade.level, self.random);
        clues.extend(spots::draw(self.solution, self.mix, &clues, self.symmetry, self.random));
        if self.mix.contains(Style::Killer) {
            clues.extend(self.cutter.cut(&self.solution.shape().cells().collect::<Vec<_>>(), self.random)?);
        }
        let is_drawn = |style: Style| clues.iter().any(|clue| style.kinds().contains(&clue.kind()));
        self.mix
            .styles()
            .all(|style| style.binds_the_board() || is_drawn(style))
            .then_some(Layout { clues, givens: Vec::new() })
    }

    /// Adds givens until the puzzle is solved, takes back those that are spare, and returns its rating.
    fn give(&mut self, layout: &mut Layout) -> Result<Option<Rating>, Cancelled> {
        let (rules, fewest) = (self.rules(layout), self.grade.fewest_givens);
        let count = |givens: &[Orbit]| givens.iter().map(|orbit| orbit.len()).sum::<usize>();
        let mut spare = self.symmetry.orbits(&rules);
        // A given would hide an odd or even cell.
        spare.retain(|orbit| orbit.iter().all(|&cell| rules.permitted(cell) == rules.digits()));
        spare.shuffle(self.random);
        while count(&layout.givens) < fewest
            && let Some(orbit) = spare.pop()
        {
            layout.givens.push(orbit);
        }
        let mut rating = loop {
            let state = match self.reach(&self.grid(&rules, &layout.givens), self.grade.first_ceiling)? {
                Reach::Solved(rating) => break rating,
                Reach::Stalled(state) => state,
            };
            // The cells with the most candidates tell the most.
            let doubt = |index: &usize| spare[*index].iter().map(|&cell| state.candidates(cell).len()).sum::<usize>();
            let Some(best) = (0..spare.len()).max_by_key(doubt).filter(|best| doubt(best) > 0) else { return Ok(None) };
            layout.givens.push(spare.swap_remove(best));
        };
        for orbit in layout.givens.clone() {
            let rest: Vec<Orbit> = layout.givens.iter().copied().filter(|&other| other != orbit).collect();
            let grid = self.grid(&rules, &rest);
            // The solver finds a second solution much sooner than the rater gives up.
            if count(&rest) >= fewest
                && self.is_unique(&grid)?
                && let Reach::Solved(harder) = self.reach(&grid, self.grade.working_ceiling())?
            {
                (layout.givens, rating) = (rest, harder);
            }
        }
        Ok(Some(rating))
    }

    /// Cuts cages anew where the puzzle stalls, and keeps each cut that gets it no less far. Returns its rating.
    fn mend_cages(&mut self, layout: &mut Layout) -> Result<Option<Rating>, Cancelled> {
        let shape = self.solution.shape();
        let (mut clues, mut open, mut least_doubt) = (Some(layout.clues.clone()), Vec::new(), usize::MAX);
        for _ in 0..2 * shape.cell_count() {
            if let Some(clues) = clues {
                match self.reach(
                    &Grid::empty(self.solution.rules().and(clues.iter().cloned())),
                    self.grade.working_ceiling(),
                )? {
                    Reach::Solved(rating) => {
                        layout.clues = clues;
                        return Ok(Some(rating));
                    }
                    Reach::Stalled(state) => {
                        let doubt = doubt_in(&state);
                        if doubt <= least_doubt {
                            (layout.clues, least_doubt) = (clues, doubt);
                            open = shape.cells().filter(|&cell| !state.candidates(cell).is_empty()).collect();
                        }
                    }
                }
            }
            let cell = open.choose(self.random).copied();
            clues = cell.and_then(|cell| self.cutter.recut(&layout.clues, cell, self.random));
        }
        Ok(None)
    }

    /// The first puzzle on the way down from `layout` that is hard enough and needs all its rules.
    fn weaken(&mut self, mut layout: Layout, mut rating: Rating) -> Result<Option<Grid>, Cancelled> {
        let (mut overshoots, mut steps) = (0, self.weakenings(&layout));
        loop {
            if self.grade.band.contains(&rating) {
                let givens = self.puzzle(&layout);
                if self.needs_each_rule(&givens)? {
                    return Ok(Some(givens));
                }
            }
            (layout, rating) = loop {
                let Some(step) = steps.pop().filter(|_| overshoots < OVERSHOOTS) else { return Ok(None) };
                let Some(weaker) = self.apply(&step, &layout) else { continue };
                let givens = self.puzzle(&weaker);
                if !self.is_unique(&givens)? {
                    continue;
                }
                let state = match self.reach(&givens, self.grade.working_ceiling())? {
                    Reach::Solved(rating) => break (weaker, rating),
                    Reach::Stalled(state) => state,
                };
                let (top, side) = (*self.grade.band.end(), givens.shape().side());
                if top > self.grade.working_ceiling()
                    && doubt_in(&state) <= scaled(MOST_DOUBT, givens.shape()) * side / 9
                {
                    match logic::rate(&givens, Some(top), self.cancel)? {
                        Some(rated) => break (weaker, rated.rating),
                        None => overshoots += 1,
                    }
                }
            };
        }
    }

    /// The steps to try, from the last to the first.
    fn weakenings(&mut self, layout: &Layout) -> Vec<Weakening> {
        let shape = self.solution.shape();
        let mut clues: Vec<&Constraint> =
            layout.clues.iter().filter(|clue| clue.kind() != ConstraintKind::Cage).collect();
        clues.shuffle(self.random);
        let mut steps: Vec<Weakening> = Vec::new();
        if self.mix.contains(Style::Killer) {
            let cells = (0..shape.cell_count()).map(|_| self.random.random_range(0..shape.cell_count() as u32));
            steps.extend(cells.map(|cell| Weakening::Cage(Cell::new(cell as usize))));
        }
        // Odd and even cells keep their pattern, and enough of all others stay to give the puzzle its look.
        clues.retain(|clue| clue.kind().footprint() != Footprint::Cell);
        steps.extend(clues.iter().take(clues.len() / 3).map(|&clue| Weakening::Clue(clue.clone())));
        // An Easy puzzle of one variant keeps its number of givens.
        if self.grade.level > Level::Easy || self.mix.styles().count() > 1 {
            steps.extend(layout.givens.iter().copied().map(Weakening::Given));
        }
        steps
    }

    fn apply(&mut self, step: &Weakening, layout: &Layout) -> Option<Layout> {
        let mut weaker = layout.clone();
        match step {
            Weakening::Given(orbit) => weaker.givens.retain(|other| other != orbit),
            Weakening::Clue(clue) => weaker.clues.retain(|other| other != clue),
            &Weakening::Cage(cell) => {
                let joined = self.cutter.join(&layout.clues, cell, self.random);
                weaker.clues = joined.or_else(|| self.cutter.recut(&layout.clues, cell, self.random))?;
            }
        }
        Some(weaker)
    }

    /// Whether there is a second solution without any one of the variants.
    fn needs_each_rule(&self, givens: &Grid) -> Result<bool, Cancelled> {
        for style in self.mix.styles() {
            let Some(without) = givens.clone().under(style.taken_from(givens.rules())) else { return Ok(false) };
            if count_within(&without, GUESSES_WITHOUT_A_RULE, self.cancel)? != Some(2) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_unique(&self, givens: &Grid) -> Result<bool, Cancelled> {
        Ok(count_within(givens, GUESSES, self.cancel)? == Some(1))
    }

    /// The quick techniques do not take one solution for granted, so what they solve has just one.
    fn reach(&self, givens: &Grid, ceiling: Rating) -> Result<Reach, Cancelled> {
        let mut state = CandidateGrid::new(givens, None, &Candidates::from(givens), false);
        Ok(match logic::rate_in_place(&mut state, ceiling, self.cancel)? {
            Some(rated) => Reach::Solved(rated.rating),
            None => Reach::Stalled(Box::new(state)),
        })
    }

    fn rules(&self, layout: &Layout) -> Rules {
        self.solution.rules().and(layout.clues.iter().cloned())
    }

    fn grid(&self, rules: &Rules, givens: &[Orbit]) -> Grid {
        let mut grid = Grid::empty(rules);
        givens.iter().flat_map(|orbit| orbit.iter()).for_each(|&cell| grid.set(cell, self.solution.get(cell)));
        grid
    }

    /// Without the dots and lines whose cells are all given, which would tell nothing.
    fn puzzle(&self, layout: &Layout) -> Grid {
        let is_given = |cell: &Cell| layout.givens.iter().any(|orbit| orbit.contains(cell));
        let tells = |clue: &&Constraint| clue.kind() == ConstraintKind::Cage || !clue.cells().iter().all(is_given);
        self.grid(&self.solution.rules().and(layout.clues.iter().filter(tells).cloned()), &layout.givens)
    }
}

enum Weakening {
    Given(Orbit),
    Clue(Constraint),
    /// The cage of this cell is joined to another, or else cut anew.
    Cage(Cell),
}

/// The candidates that are left.
fn doubt_in(state: &CandidateGrid) -> usize {
    state.shape().cells().map(|cell| state.candidates(cell).len()).sum()
}

/// The number of solutions up to 2, unless that takes more than `guesses`.
fn count_within(givens: &Grid, guesses: u64, cancel: &Cancel) -> Result<Option<u64>, Cancelled> {
    Ok(solver::search_within(&givens.into(), 2, guesses, cancel)?.map(|found| found.count))
}
