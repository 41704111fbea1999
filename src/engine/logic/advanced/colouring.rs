//! Colouring: networks of houses in which one digit has just two places.

use super::shortlist::Shortlist;
use super::{Proof, between, marks, ringed};
use crate::engine::board::{Cell, Digit, House, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::capital;
use crate::engine::logic::{CandidateGrid, CellSet, Link, OldPage, Picture, Role, Step, Technique, Words};

const COLOURS: [&str; 4] = ["first", "second", "third", "fourth"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Colouring {
    digit: Digit,
    /// The first has colours 0 and 1, and a second has 2 and 3.
    networks: Vec<Network>,
    finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Finding {
    /// Colour 0 is twice in a house, so it is false.
    Twice,
    /// Colour 0 or 1 is true, and each rules the mark out.
    Trap,
    /// Colour 0 rules out both 2 and 3, so it is false.
    Cornered,
    /// Colour 0 rules out 2, so 1 or 3 is true, and each rules the mark out.
    Wing,
}

/// One colour has the digit in all its cells, and the other in none.
#[derive(Clone, Debug, PartialEq)]
struct Network {
    colours: [CellSet; 2],
    /// The cells that each colour rules out.
    reach: [CellSet; 2],
    /// From a cell that has its colour to the one that gets the opposite.
    links: Vec<[Cell; 2]>,
}

impl Network {
    fn all(state: &CandidateGrid, digit: Digit) -> Vec<Self> {
        let (mut networks, mut uncoloured) = (Vec::new(), state.cells_with(digit));
        while let Some(start) = uncoloured.first() {
            let network = Self::spread_from(start, state, digit);
            uncoloured -= network.colours[0] | network.colours[1];
            networks.extend((!network.links.is_empty()).then_some(network));
        }
        networks
    }

    fn spread_from(start: Cell, state: &CandidateGrid, digit: Digit) -> Self {
        let mut network =
            Self { colours: [CellSet::only(start), CellSet::EMPTY], reach: [CellSet::EMPTY; 2], links: Vec::new() };
        let mut pending = vec![(start, 0)];
        while let Some((cell, colour)) = pending.pop() {
            network.reach[colour] |= state.peers(cell);
            for pair in state.shape().houses_of(cell).into_iter().filter_map(|house| state.strong_link(house, digit)) {
                let other = pair[usize::from(pair[0] == cell)];
                if !network.cells().contains(other) {
                    network.colours[1 - colour].insert(other);
                    network.links.push([cell, other]);
                    pending.push((other, 1 - colour));
                }
            }
        }
        network
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    /// As it is, and with its colours swapped.
    fn both_ways(&self) -> [Self; 2] {
        let ([first, second], [near, far]) = (self.colours, self.reach);
        [self.clone(), Self { colours: [second, first], reach: [far, near], links: self.links.clone() }]
    }
}

pub(super) fn simple(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    for digit in state.shape().digits() {
        for network in Network::all(state, digit).iter().flat_map(Network::both_ways) {
            if network.reach[0].intersects(network.colours[0]) {
                offer(&mut shortlist, state, digit, &[&network], Finding::Twice, network.colours[0]);
            }
            let trapped = (network.reach[0] & network.reach[1]) - network.cells();
            offer(&mut shortlist, state, digit, &[&network], Finding::Trap, trapped);
        }
    }
    shortlist.hand_to(sink)
}

pub(super) fn multi(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    for digit in state.shape().digits() {
        sink.poll()?;
        let networks: Vec<Network> = Network::all(state, digit).iter().flat_map(Network::both_ways).collect();
        for (one, other) in networks.iter().flat_map(|one| networks.iter().map(move |other| (one, other))) {
            if one.cells() == other.cells() || !one.reach[0].intersects(other.colours[0]) {
                continue;
            }
            if one.reach[0].intersects(other.colours[1]) {
                offer(&mut shortlist, state, digit, &[one, other], Finding::Cornered, one.colours[0]);
            }
            let trapped = (one.reach[1] & other.reach[1]) - one.cells() - other.cells();
            offer(&mut shortlist, state, digit, &[one, other], Finding::Wing, trapped);
        }
    }
    shortlist.hand_to(sink)
}

fn offer(
    list: &mut Shortlist,
    state: &CandidateGrid,
    digit: Digit,
    networks: &[&Network],
    finding: Finding,
    doomed: CellSet,
) {
    let technique = if networks.len() == 1 { Technique::SimpleColouring } else { Technique::MultiColouring };
    let size = networks.iter().map(|network| network.links.len()).sum();
    let proof =
        || Proof::Colouring(Colouring { digit, networks: networks.iter().copied().cloned().collect(), finding });
    list.offer(technique, size, state.marks_of(digit, doomed), proof);
}

impl Colouring {
    pub(super) fn tell(&self, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
        let pairs = self.networks.iter().flat_map(|network| &network.links);
        let has_both = |&[one, other]: &[Cell; 2]| {
            let is_link =
                |&house: &House| state.strong_link(house, self.digit) == Some([one.min(other), one.max(other)]);
            state.shape().houses_of(one).into_iter().rfind(is_link)
        };
        let text =
            format!("Look at the rows, columns and boxes that have just two places for {}.", words.digit(self.digit));
        let look = OldPage { text, ..words.look(None, pairs.filter_map(has_both)) };
        let mut pages: Vec<OldPage> = (0..self.networks.len()).map(|number| self.network_page(number, words)).collect();
        let doomed: CellSet = step.remove.iter().map(|mark| mark.cell).collect();
        let name = words.digit(self.digit);
        let clash = |one, other| self.clash_page(one, other, state, words);
        match self.finding {
            Finding::Twice => pages
                .push(clash(0, 0).and(&format!("They cannot both be {name}, so the first colour is the false one."))),
            Finding::Trap => pages.push(self.trap_page([0, 1], doomed, state, words)),
            Finding::Cornered => pages.extend([
                clash(0, 2).and("So if the first colour is true, the third is false."),
                clash(0, 3)
                    .and("So the fourth would be false too, but one of the two is true. The first colour is false."),
            ]),
            Finding::Wing => pages.extend([
                clash(0, 2).and("So those colours are not both true, and the second or the fourth must be."),
                self.trap_page([1, 3], doomed, state, words),
            ]),
        }
        Telling { look, pages }
    }

    fn colour(&self, number: usize) -> CellSet {
        self.networks[number / 2].colours[number % 2]
    }

    fn link(&self, [from, to]: [Cell; 2], strong: bool) -> Link {
        Link { from: Mark::new(from, self.digit), to: Mark::new(to, self.digit), strong }
    }

    fn picture(&self, main: usize, other: usize, links: Vec<Link>) -> Picture {
        let rings = |colour, role| ringed(marks(self.digit, self.colour(colour)), role);
        Picture {
            rings: rings(main, Role::Main).chain(rings(other, Role::Other)).collect(),
            links,
            ..Picture::default()
        }
    }

    fn network_page(&self, number: usize, words: &Words) -> OldPage {
        let (name, one, other) = (words.digit(self.digit), 2 * number, 2 * number + 1);
        let opening = match number {
            0 => format!(
                "Each arrow joins the only two places for {name} in a row, column or box, so exactly one of its ends is \
                 {name}. Give the ends opposite colours."
            ),
            _ => "Colour a second network of such pairs in the same way.".to_owned(),
        };
        let has = |colour: usize| format!("The {} colour has {}.", COLOURS[colour], words.cells(self.colour(colour)));
        let text = format!(
            "{opening} {} {} One of these colours is true: all its cells are {name}, and none of the other's.",
            has(one),
            has(other)
        );
        let links = self.networks[number].links.iter().map(|&pair| self.link(pair, true)).collect();
        OldPage { text, picture: self.picture(one, other, links) }
    }

    /// A cell of each colour, the two in one house.
    fn clash_page(&self, one: usize, other: usize, state: &CandidateGrid, words: &Words) -> OldPage {
        let facing = |cell| Some([cell, (state.peers(cell) & self.colour(other)).first()?]);
        let Some(pair @ [from, to]) = self.colour(one).iter().find_map(facing) else { return OldPage::default() };
        let house = between(words, from, to);
        let text = if one == other {
            format!("{} both have the first colour, and both lie in {house}.", capital(words.cells(pair)))
        } else {
            let (ours, theirs) = (capital(words.cell(from)), words.cell(to));
            format!(
                "{ours} has the {} colour, {theirs} has the {}, and both lie in {house}.",
                COLOURS[one], COLOURS[other]
            )
        };
        let picture = self.picture(one, other.max(1), vec![self.link(pair, false)]);
        OldPage { text, picture: Picture { houses: words.shared_house(from, to).into_iter().collect(), ..picture } }
    }

    /// One of `colours` is true, and each doomed cell shares a house with a cell of each.
    fn trap_page(&self, colours: [usize; 2], doomed: CellSet, state: &CandidateGrid, words: &Words) -> OldPage {
        let Some(cell) = doomed.first() else { return OldPage::default() };
        let [one, other] = colours.map(|colour| (state.peers(cell) & self.colour(colour)).first().unwrap_or(cell));
        let seen = |peer, colour: usize| {
            format!("{} with the {} colour at {}", between(words, cell, peer), COLOURS[colour], words.cell(peer))
        };
        let mut text = format!(
            "{} shares {}, and {}. Whichever colour is true, it cannot be {}.",
            capital(words.cell(cell)),
            seen(one, colours[0]),
            seen(other, colours[1]),
            words.digit(self.digit)
        );
        if doomed.len() > 1 {
            text += &format!(" Both colours also rule out {}.", words.cells(doomed.without(cell)));
        }
        let links = vec![self.link([one, cell], false), self.link([other, cell], false)];
        OldPage { text, picture: self.picture(colours[0], colours[1], links) }
    }
}
