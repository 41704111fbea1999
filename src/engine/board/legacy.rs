//! Ways to take a side for classic rules. Each goes when its last caller has moved to `Rules`.
#![allow(deprecated, dead_code)]

use super::{Alphabet, Cell, Classic, Grid, House, HouseKind, Rules, Shape};

impl From<&'static Shape> for Rules {
    fn from(shape: &'static Shape) -> Self {
        shape.assumed().into()
    }
}

impl Grid {
    #[deprecated = "use Grid::new"]
    pub(crate) fn from_numbers(numbers: impl Into<Box<[u8]>>) -> Option<Self> {
        let numbers = numbers.into();
        Self::new(Shape::with_cell_count(numbers.len())?, numbers)
    }

    #[deprecated = "use Grid::parse"]
    pub(crate) fn from_line(line: &str, alphabet: Alphabet) -> Option<Self> {
        Self::parse(Shape::with_cell_count(line.len())?, line, alphabet)
    }
}

impl Shape {
    fn assumed(&self) -> Classic {
        Classic::with_side(self.side()).expect("a classic side")
    }

    #[deprecated = "use Classic::with_side or Shape::of"]
    pub(crate) fn with_side(side: usize) -> Option<&'static Self> {
        Classic::with_side(side).map(|classic| classic.shape())
    }

    #[deprecated = "use Classic::nine"]
    pub(crate) fn classic() -> &'static Self {
        Classic::nine().shape()
    }

    #[deprecated = "use Classic::with_side, where the format says so"]
    pub(crate) fn with_cell_count(cells: usize) -> Option<&'static Self> {
        Self::with_side(cells.isqrt()).filter(|shape| shape.cell_count() == cells)
    }

    #[deprecated = "use Rules::box_size or Classic"]
    pub(crate) fn box_height(&self) -> usize {
        self.assumed().box_height()
    }

    #[deprecated = "use Rules::box_size, Shape::digit_table or Classic"]
    pub(crate) fn box_width(&self) -> usize {
        self.assumed().box_width()
    }

    #[deprecated = "use Rules"]
    pub(crate) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        self.assumed().houses()
    }

    #[deprecated = "use Rules"]
    pub(crate) fn house(&self, kind: HouseKind, number: usize) -> House {
        self.assumed().house(kind, number)
    }

    #[deprecated = "use Rules"]
    pub(crate) fn locate(&self, house: House) -> (HouseKind, usize) {
        self.assumed().locate(house)
    }

    #[deprecated = "use Rules"]
    pub(crate) fn cells_in(&self, house: House) -> &[Cell] {
        self.assumed().tables().cells_in(house)
    }

    #[deprecated = "use Rules"]
    pub(crate) fn houses_of(&self, cell: Cell) -> [House; 3] {
        [0, 1, 2].map(|index| self.assumed().houses_of(cell)[index])
    }

    #[deprecated = "use Rules"]
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        self.assumed().tables().peers(cell)
    }

    #[deprecated = "use Rules"]
    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.assumed().sees(one, other)
    }
}
