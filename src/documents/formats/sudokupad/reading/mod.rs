//! Reads a drawing as constraints.
//!
//! Figures that look alike are a family, and a family gets one reading or none. The text proposes it, and the embedded
//! solution must obey it in every member, which it hardly does by luck. With no solution, the text must be plain
//! throughout: one unknown sentence can change the meaning of all others, as "some cells count double" does.

mod areas;
mod clues;
mod inventory;
mod lines;

use std::cmp::Reverse;

use super::drawing::Artwork;
use super::phrases::Topic;
use super::prose::{Prose, TextSupport};
use crate::engine::board::presentation::Ink;
use crate::engine::board::{Cell, Constraint, ConstraintKind, Digit, Rules};
use inventory::Inventory;

/// A reading that holds for so many cells needs no word of the text.
const CONVINCING_CELLS: usize = 12;

/// More figures than this are a picture, and reading them would take long.
const MOST_FIGURES: usize = 1500;

/// Likewise for the cells of one family.
const MOST_CELLS: usize = 2000;

pub(super) struct RulesRead {
    pub(super) diagonals: [bool; 2],
    pub(super) constraints: Vec<Constraint>,
    /// No figure is left over.
    pub(super) is_whole: bool,
}

/// `boxes` are the rules so far, and `switches` the rules for the whole board that the file states.
pub(super) fn read(
    boxes: &Rules,
    switches: &[ConstraintKind],
    drawing: &Artwork,
    prose: &Prose,
    solution: Option<&[u8]>,
) -> RulesRead {
    if boxes.side() > Constraint::LARGEST_SIDE || drawing.figures.len() + drawing.cages.len() > MOST_FIGURES {
        let is_whole = drawing.figures.is_empty() && drawing.cages.is_empty() && switches.is_empty();
        return RulesRead { diagonals: [false; 2], constraints: Vec::new(), is_whole };
    }
    let inventory = Inventory::of(boxes.shape(), &drawing.figures);
    let is_read = inventory.needs_no_reading.clone();
    let mut judge = Judge { boxes, prose, solution, kept: Vec::new(), is_read, has_gaps: false };
    areas::read_cages(&mut judge, &drawing.cages);
    lines::read(&mut judge, &inventory);
    clues::read(&mut judge, &inventory);
    areas::read(&mut judge, &inventory);
    judge.read_whole_board(switches);
    judge.finish()
}

/// One way to read a family.
struct Proposal {
    topic: Topic,
    /// Such figures mean this by custom.
    is_usual: bool,
    /// `None` if a member has not the form that this reading needs.
    constraints: Option<Vec<Constraint>>,
}

struct Judge<'a> {
    boxes: &'a Rules,
    prose: &'a Prose,
    solution: Option<&'a [u8]>,
    kept: Vec<Constraint>,
    /// For each figure.
    is_read: Vec<bool>,
    /// Something that is no figure was left unread.
    has_gaps: bool,
}

impl Judge<'_> {
    /// That each of the `clues`, given as cells and numbers, is a constraint of this kind.
    fn guess(&self, kind: ConstraintKind, clues: impl IntoIterator<Item = (Vec<Cell>, Vec<u32>)>) -> Proposal {
        let constraint = |(cells, numbers)| Constraint::new(self.boxes, kind, cells, numbers).ok();
        Proposal { topic: Topic::Rule(kind), is_usual: false, constraints: clues.into_iter().map(constraint).collect() }
    }

    /// [`Self::guess`], where all have the same numbers.
    fn guess_alike(&self, kind: ConstraintKind, members: &[Vec<Cell>], numbers: &[u32]) -> Proposal {
        self.guess(kind, members.iter().map(|cells| (cells.clone(), numbers.to_vec())))
    }

    /// Keeps the best of the `guesses` at what some `figures` of one `ink` mean, and tells whether there was one.
    fn choose(&mut self, figures: &[usize], ink: Option<Ink>, guesses: impl IntoIterator<Item = Proposal>) -> bool {
        let ranked = |guess: Proposal| {
            let constraints = guess.constraints.filter(|all| !all.is_empty())?;
            Some(((self.prose.support(guess.topic, ink), guess.is_usual), constraints))
        };
        let mut guesses: Vec<_> = guesses.into_iter().filter_map(ranked).collect();
        guesses.sort_by_key(|guess| Reverse(guess.0));
        let best = match self.solution {
            Some(_) => guesses.iter().position(|&((support, is_usual), ref constraints)| {
                let is_large = cell_count(constraints) >= CONVINCING_CELLS;
                let is_backed = support >= TextSupport::AnyColour
                    || (is_usual && self.prose.is_silent())
                    || (is_large && (is_usual || support == TextSupport::OtherColour));
                is_backed && self.allows(constraints)
            }),
            None => {
                let is_clear = |rank: (TextSupport, bool)| {
                    rank.0 >= TextSupport::AnyColour && guesses.get(1).is_none_or(|second| second.0 < rank)
                };
                guesses.first().filter(|first| self.prose.is_plain && is_clear(first.0)).map(|_| 0)
            }
        };
        let Some((_, constraints)) = best.map(|best| guesses.swap_remove(best)) else { return false };
        self.kept.extend(constraints);
        figures.iter().for_each(|&figure| self.is_read[figure] = true);
        true
    }

    /// Keeps what the file itself states, unless the solution breaks it.
    fn accept(&mut self, guess: Proposal) -> bool {
        let Some(constraints) = guess.constraints.filter(|constraints| self.allows(constraints)) else { return false };
        self.kept.extend(constraints);
        true
    }

    /// Whether the solution, if there is one, obeys them.
    fn allows(&self, constraints: &[Constraint]) -> bool {
        // A rule for the whole board depends on the dots and letters that lift it.
        let context = self.kept.iter().filter(|_| constraints.iter().any(|each| each.cells().is_empty()));
        let rules = || self.boxes.and(context.chain(constraints).cloned());
        cell_count(constraints) <= MOST_CELLS && self.solution.is_none_or(|solution| obeys(solution, &rules()))
    }

    fn read_whole_board(&mut self, switches: &[ConstraintKind]) {
        use ConstraintKind::{
            AntiKing, AntiKnight, Difference, DisjointGroups, NoRatio, NoXv, NonConsecutive, Ratio, Xv,
        };
        for kind in [AntiKnight, AntiKing, DisjointGroups, NonConsecutive, NoXv] {
            let guess = self.guess_alike(kind, &[Vec::new()], &[]);
            match switches.contains(&kind) {
                true => self.has_gaps |= !self.accept(guess),
                false => _ = self.choose(&[], None, [guess]),
            }
        }
        for (drawn, negative) in [(Difference, NonConsecutive), (Ratio, NoRatio), (Xv, NoXv)] {
            let guess = self.guess_alike(negative, &[Vec::new()], &[]).about(Topic::AllGiven(drawn));
            // "All dots are given" is about the kinds of dot that the text explains.
            if self.prose.mentions(Topic::Rule(drawn)) {
                self.choose(&[], None, [guess]);
            }
        }
    }

    fn finish(mut self) -> RulesRead {
        let is_house = |each: &Constraint| {
            matches!(each.kind(), ConstraintKind::ExtraRegion | ConstraintKind::Cage) && each.numbers().is_empty()
        };
        let diagonals = areas::diagonals(self.boxes)
            .map(|cells| self.kept.extract_if(.., |each| is_house(each) && each.cells() == cells).count() > 0);
        RulesRead { diagonals, constraints: self.kept, is_whole: !self.has_gaps && !self.is_read.contains(&false) }
    }
}

impl Proposal {
    fn usual_if(self, is_usual: bool) -> Self {
        Self { is_usual, ..self }
    }

    fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }
}

fn cell_count(constraints: &[Constraint]) -> usize {
    constraints.iter().map(|each| each.cells().len()).sum()
}

/// Whether a full board keeps the rules. It is `Grid::is_solved` without the work of telling which cell clashes.
pub(super) fn obeys(solution: &[u8], rules: &Rules) -> bool {
    let number = |cell: &Cell| solution[cell.index()];
    let fits = |cell: Cell| {
        Digit::new(number(&cell)).is_some_and(|digit| rules.permitted(cell).contains(digit))
            && rules.peers(cell).iter().all(|peer| number(peer) != number(&cell))
    };
    let digits = |cells: &[Cell]| cells.iter().map(|cell| number(cell).into()).collect::<Vec<u32>>();
    rules.cells().all(fits) && rules.conditions().iter().all(|condition| condition.holds(&digits(&condition.cells)))
}

/// Sorts members into families by their looks, in the order of their first members.
fn families<T, K: PartialEq>(members: impl IntoIterator<Item = T>, looks: impl Fn(&T) -> K) -> Vec<(K, Vec<T>)> {
    let mut families: Vec<(K, Vec<T>)> = Vec::new();
    for member in members {
        let own = looks(&member);
        match families.iter_mut().find(|(looks, _)| *looks == own) {
            Some((_, family)) => family.push(member),
            None => families.push((own, vec![member])),
        }
    }
    families
}

/// Unites the sets of cells that `belong` together, directly or through others. Each comes out in reading order.
fn united(sets: impl IntoIterator<Item = Vec<Cell>>, belong: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for mut set in sets {
        let meets = |group: &mut Vec<Cell>| group.iter().any(|&one| set.iter().any(|&other| belong(one, other)));
        let met: Vec<Cell> = groups.extract_if(.., meets).flatten().collect();
        set.extend(met);
        set.sort_unstable();
        set.dedup();
        groups.push(set);
    }
    groups
}
