use std::fmt;
use std::sync::Arc;

use super::bits::{PlaceSet, bits, is_pair};
use super::chains::Leads;
use super::house_tables::HouseTables;
use super::{CellSet, Step};
use crate::engine::board::{Candidates, Cell, Classic, Digit, DigitSet, Grid, House, HouseKind, Mark, Rules, Shape};

/// A position as the finders see it: values and candidates, and never the solution.
///
/// The candidates are held three ways (by cell, by house and by digit), so that each finder reads the one that suits
/// it.
#[derive(Clone)]
pub(crate) struct CandidateGrid {
    shape: &'static Shape,
    tables: Arc<HouseTables>,
    values: Grid,
    givens: Option<Grid>,
    unique: bool,
    empty: CellSet,
    candidates: Box<[DigitSet]>,
    /// House by house, and digit by digit within each.
    places: Box<[PlaceSet]>,
    cells_with: Box<[CellSet]>,
    pub(super) leads: Leads,
}

impl CandidateGrid {
    /// The start of a puzzle that has exactly one solution.
    pub(crate) fn from_grid(givens: &Grid) -> Self {
        Self::build(givens, Some(givens), true, |_| DigitSet::EMPTY)
    }

    /// A position in play, from the player's marks. Those that a value rules out are dropped, and an empty cell without
    /// any gets all that the rules allow.
    ///
    /// `unique` says that the position has exactly one solution. Pass `givens` only if they have one by themselves.
    pub(crate) fn new(values: &Grid, givens: Option<&Grid>, marks: &Candidates, unique: bool) -> Self {
        Self::build(values, givens, unique, |cell| marks[cell])
    }

    fn build(values: &Grid, givens: Option<&Grid>, unique: bool, marks: impl Fn(Cell) -> DigitSet) -> Self {
        let (rules, shape, tables) = (values.rules(), values.shape(), HouseTables::of(values.rules()));
        let (side, house_count, is_constrained) = (shape.side(), tables.houses.len(), !rules.constraints().is_empty());
        let mut taken = vec![DigitSet::EMPTY; house_count];
        for (cell, digit) in values.filled() {
            tables.for_each_seat(cell, |house, _| taken[house.index()].insert(digit));
        }
        let mut state = Self {
            shape,
            tables,
            values: values.clone(),
            // A swap of digits that are no longer candidates may break a constraint, and then proves nothing.
            givens: givens.filter(|_| unique && !is_constrained).cloned(),
            unique,
            empty: CellSet::EMPTY,
            candidates: vec![DigitSet::EMPTY; shape.cell_count()].into(),
            places: vec![0; house_count * side].into(),
            cells_with: vec![CellSet::EMPTY; side].into(),
            leads: Leads::default(),
        };
        let has_only_houses = !is_constrained && !rules.has_further_peers();
        for cell in shape.cells().filter(|&cell| values.get(cell).is_none()) {
            let mut allowed = if has_only_houses { shape.digits() } else { values.unseen(cell) };
            state.tables.for_each_seat(cell, |house, _| allowed -= taken[house.index()]);
            let marked = marks(cell);
            state.open(cell, if marked.is_empty() { allowed } else { allowed & marked });
        }
        if is_constrained {
            values.filled().for_each(|(cell, digit)| state.remove_beyond_houses(Mark::new(cell, digit)));
        }
        state
    }

    fn open(&mut self, cell: Cell, digits: DigitSet) {
        let side = self.shape.side();
        self.empty.insert(cell);
        self.candidates[cell.index()] = digits;
        for digit in bits(digits.bits()) {
            self.cells_with[digit].insert(cell);
            self.tables.for_each_seat(cell, |house, bit| self.places[house.index() * side + digit] |= bit);
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.values.rules()
    }

    pub(super) fn tables(&self) -> &Arc<HouseTables> {
        &self.tables
    }

    /// The proof that nothing binds the candidates but the houses of a classic board.
    pub(super) fn as_classic(&self) -> Option<Classic> {
        self.tables.classic
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.shape
    }

    pub(crate) fn values(&self) -> &Grid {
        &self.values
    }

    /// The givens, where they are known to have one solution by themselves.
    pub(crate) fn givens(&self) -> Option<&Grid> {
        self.givens.as_ref()
    }

    /// Whether the position is known to have exactly one solution.
    pub(crate) fn is_unique(&self) -> bool {
        self.unique
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// A filled cell has none.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    #[cfg(test)]
    pub(crate) fn has(&self, candidate: Mark) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Where `digit` can go in `house`: nowhere once it is placed there.
    pub(crate) fn places(&self, house: House, digit: Digit) -> PlaceSet {
        self.places[house.index() * self.shape.side() + digit.index()]
    }

    /// The places of each digit in `house`.
    pub(crate) fn places_in(&self, house: House) -> &[PlaceSet] {
        let side = self.shape.side();
        &self.places[house.index() * side..][..side]
    }

    pub(crate) fn cells_at(&self, house: House, places: PlaceSet) -> impl Iterator<Item = Cell> + Clone + use<'_> {
        let cells = self.cells_in(house);
        bits(places).map(|place| cells[place])
    }

    /// The places of `house` that lie in `other` too.
    pub(crate) fn overlap(&self, house: House, other: House) -> PlaceSet {
        self.tables.overlaps[house.index() * self.tables.houses.len() + other.index()]
    }

    /// The places of those `cells` that lie in `house`.
    pub(crate) fn places_of(&self, house: House, cells: impl IntoIterator<Item = Cell>) -> PlaceSet {
        let mut places = 0;
        for cell in cells {
            self.tables.for_each_seat(cell, |own, bit| places |= if own == house { bit } else { 0 });
        }
        places
    }

    /// The two cells of `house` that have `digit`, if there are just two.
    pub(crate) fn strong_link(&self, house: House, digit: Digit) -> Option<[Cell; 2]> {
        let (places, cells) = (self.places(house, digit), self.cells_in(house));
        is_pair(places).then(|| [cells[places.trailing_zeros() as usize], cells[places.ilog2() as usize]])
    }

    /// The cells that have `digit` as a candidate.
    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_with[digit.index()]
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The digits that any of `cells` can take.
    pub(crate) fn digits_in(&self, cells: impl IntoIterator<Item = Cell>) -> DigitSet {
        cells.into_iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells with exactly two candidates.
    pub(crate) fn bivalue_cells(&self) -> CellSet {
        self.empty.iter().filter(|&cell| is_pair(self.candidates(cell).bits())).collect()
    }

    pub(super) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<> {
        (0..self.tables.houses.len()).map(House::new)
    }

    pub(super) fn house(&self, kind: HouseKind, number: usize) -> House {
        self.rules().house(kind, number)
    }

    pub(super) fn kind(&self, house: House) -> HouseKind {
        self.rules().locate(house).0
    }

    /// The cell's box, row and column, then its diagonals.
    pub(super) fn houses_of(&self, cell: Cell) -> &[House] {
        self.rules().houses_of(cell)
    }

    /// The same in the order that a player looks: row, column, box, diagonals.
    pub(super) fn houses_lines_first(&self, cell: Cell) -> impl Iterator<Item = House> {
        let [square, row, column] = self.box_and_lines(cell);
        [row, column, square].into_iter().chain(self.tables.diagonal_seats(cell).iter().map(|seat| seat.0))
    }

    /// The three houses that a cell has on any board. A jigsaw's region counts as a box.
    pub(super) fn box_and_lines(&self, cell: Cell) -> [House; 3] {
        self.tables.seats[cell.index()].map(|seat| seat.0)
    }

    pub(super) fn box_of(&self, cell: Cell) -> House {
        self.box_and_lines(cell)[0]
    }

    /// The first house, lines first, that holds all of `cells`.
    pub(super) fn shared_house(&self, cells: &[Cell]) -> Option<House> {
        let holds_all = |&house: &House| cells.iter().all(|&cell| self.house_cells(house).contains(cell));
        self.houses_lines_first(*cells.first()?).find(holds_all)
    }

    /// In reading order.
    #[inline]
    pub(super) fn cells_in(&self, house: House) -> &[Cell] {
        self.tables.cells_in(house)
    }

    /// All the cells of `house`, filled or not.
    pub(crate) fn house_cells(&self, house: House) -> CellSet {
        self.tables.houses[house.index()]
    }

    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.tables.peers[cell.index()]
    }

    /// Whether two different cells share a house.
    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.tables.peers[one.index()].contains(other)
    }

    /// The cells that share a house with each of `cells`, and so are none of them.
    pub(crate) fn seeing_all(&self, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        cells.into_iter().fold(self.tables.all, |seeing, cell| seeing & self.peers(cell))
    }

    /// The candidates of `digit` that are left in `cells`.
    pub(crate) fn candidates_of(&self, digit: Digit, cells: CellSet) -> Vec<Mark> {
        let left = cells & self.cells_with(digit);
        if left.is_empty() { Vec::new() } else { left.iter().map(|cell| Mark::new(cell, digit)).collect() }
    }

    /// The candidates of any of `digits` that are left in `cells`.
    pub(crate) fn candidates_in(&self, cells: impl IntoIterator<Item = Cell>, digits: DigitSet) -> Vec<Mark> {
        let candidates = |cell| (self.candidates(cell) & digits).iter().map(move |digit| Mark::new(cell, digit));
        cells.into_iter().flat_map(candidates).collect()
    }

    /// The position as a question for the solver.
    pub(crate) fn to_candidates(&self) -> Candidates {
        Candidates::from_fn(self.rules(), |cell| self.values.get(cell).map_or(self.candidates(cell), DigitSet::only))
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        self.leads.follow(step);
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    #[inline]
    pub(crate) fn remove(&mut self, Mark { cell, digit }: Mark) {
        self.candidates[cell.index()].remove(digit);
        self.cells_with[digit.index()].remove(cell);
        let side = self.shape.side();
        self.tables.for_each_seat(cell, |house, bit| self.places[house.index() * side + digit.index()] &= !bit);
    }

    /// Fills the cell, and removes the candidates that its value rules out.
    pub(crate) fn place(&mut self, Mark { cell, digit }: Mark) {
        self.values.set(cell, Some(digit));
        self.empty.remove(cell);
        for own in self.candidates(cell) {
            self.remove(Mark::new(cell, own));
        }
        for peer in self.peers(cell) & self.cells_with(digit) {
            self.remove(Mark::new(peer, digit));
        }
        if self.tables.variant.is_some() {
            self.remove_beyond_houses(Mark::new(cell, digit));
        }
    }

    /// What a value rules out by a chess move, a cage or a negative rule is too plain to be a step.
    #[inline(never)]
    fn remove_beyond_houses(&mut self, value: Mark) {
        let (tables, rules) = (Arc::clone(&self.tables), self.rules().clone());
        if rules.has_further_peers() {
            rules.peers(value.cell).iter().for_each(|&peer| self.remove(Mark::new(peer, value.digit)));
        }
        for (neighbour, digits, _) in tables.variant.iter().flat_map(|variant| variant.banned_by(value)) {
            digits.iter().for_each(|digit| self.remove(Mark::new(neighbour, digit)));
        }
    }
}

impl PartialEq for CandidateGrid {
    fn eq(&self, other: &Self) -> bool {
        (&self.values, &self.candidates, &self.givens, self.unique)
            == (&other.values, &other.candidates, &other.givens, other.unique)
    }
}

impl fmt::Debug for CandidateGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?}", self.values, self.candidates)
    }
}
