//! Colouring: networks of houses in which one digit has just two places.

use super::shortlist::Shortlist;
use super::{AdvancedProof, candidates, ringed};
use crate::engine::board::{Cell, Digit, House, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::messages::{About, ColouringSentence as Say};
use crate::engine::logic::step::Telling;
use crate::engine::logic::{CandidateGrid, CellSet, Link, Names, Page, Picture, RingRole, Step, Technique};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Colouring {
    digit: Digit,
    /// The first has colours 0 and 1, and a second has 2 and 3.
    networks: Vec<Network>,
    rule: ColourRule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ColourRule {
    /// Colour 0 is twice in a house, so it is false.
    Twice,
    /// Colour 0 or 1 is true, and each rules the candidate out.
    Trap,
    /// Colour 0 rules out both 2 and 3, so it is false.
    Cornered,
    /// Colour 0 rules out 2, so 1 or 3 is true, and each rules the candidate out.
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
            for pair in state.houses_of(cell).iter().filter_map(|&house| state.strong_link(house, digit)) {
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
                offer(&mut shortlist, state, digit, &[&network], ColourRule::Twice, network.colours[0]);
            }
            let trapped = (network.reach[0] & network.reach[1]) - network.cells();
            offer(&mut shortlist, state, digit, &[&network], ColourRule::Trap, trapped);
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
                offer(&mut shortlist, state, digit, &[one, other], ColourRule::Cornered, one.colours[0]);
            }
            let trapped = (one.reach[1] & other.reach[1]) - one.cells() - other.cells();
            offer(&mut shortlist, state, digit, &[one, other], ColourRule::Wing, trapped);
        }
    }
    shortlist.hand_to(sink)
}

fn offer(
    list: &mut Shortlist,
    state: &CandidateGrid,
    digit: Digit,
    networks: &[&Network],
    rule: ColourRule,
    doomed: CellSet,
) {
    let technique = if networks.len() == 1 { Technique::SimpleColouring } else { Technique::MultiColouring };
    let size = networks.iter().map(|network| network.links.len()).sum();
    let proof =
        || AdvancedProof::Colouring(Colouring { digit, networks: networks.iter().copied().cloned().collect(), rule });
    list.offer(technique, size, state.candidates_of(digit, doomed), proof);
}

impl Colouring {
    pub(super) fn tell(&self, step: &Step, state: &CandidateGrid, names: &Names) -> Telling {
        let pairs = self.networks.iter().flat_map(|network| &network.links);
        let has_both = |&[one, other]: &[Cell; 2]| {
            let is_link =
                |&house: &House| state.strong_link(house, self.digit) == Some([one.min(other), one.max(other)]);
            state.houses_of(one).iter().copied().rfind(is_link)
        };
        let digit = names.digit(self.digit);
        let look = names.look_saying(pairs.filter_map(has_both), |_| Say::Look { board: names.board(), digit });
        let mut pages: Vec<Page> = (0..self.networks.len()).map(|number| self.network_page(number, names)).collect();
        let doomed: CellSet = step.remove.iter().map(|candidate| candidate.cell).collect();
        let clash = |other, consequences: &[Say]| {
            let mut page = self.clash_page(other, state, names);
            page.sentences.extend(consequences.iter().cloned().map(About::whole));
            page
        };
        match self.rule {
            ColourRule::Twice => pages.push(clash(0, &[Say::FirstFalse { digit }])),
            ColourRule::Trap => pages.push(self.trap_page([0, 1], doomed, state, names)),
            ColourRule::Cornered => {
                pages.extend([clash(2, &[Say::ThirdFalse]), clash(3, &[Say::FourthFalse, Say::Cornered])])
            }
            ColourRule::Wing => pages.extend([clash(2, &[Say::NotBoth]), self.trap_page([1, 3], doomed, state, names)]),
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
        let rings = |colour, role| ringed(candidates(self.digit, self.colour(colour)), role);
        Picture {
            rings: rings(main, RingRole::Main).chain(rings(other, RingRole::Other)).collect(),
            links,
            ..Picture::default()
        }
    }

    fn network_page(&self, number: usize, names: &Names) -> Page {
        let (digit, one, other) = (names.digit(self.digit), 2 * number, 2 * number + 1);
        let mut sentences = match number {
            0 => vec![Say::Arrows { digit, board: names.board() }.whole(), Say::Opposite.whole()],
            _ => vec![Say::SecondNetwork.whole()],
        };
        let has = |colour: usize| {
            Say::Has { colour: colour + 1, cells: names.cells(self.colour(colour)) }.about(self.colour(colour))
        };
        sentences.extend([has(one), has(other), Say::OneTrue { digit }.whole()]);
        let links = self.networks[number].links.iter().map(|&pair| self.link(pair, true)).collect();
        Page { sentences, picture: self.picture(one, other, links) }
    }

    /// A cell of the first colour and one of the `other`, the two in one house.
    fn clash_page(&self, other: usize, state: &CandidateGrid, names: &Names) -> Page {
        let facing = |cell| {
            let pair = [cell, (state.peers(cell) & self.colour(other)).first()?];
            Some((pair, state.shared_house(&pair)?))
        };
        let Some((pair, shared)) = self.colour(0).iter().find_map(facing) else { return Page::default() };
        let (house, [cell, other_cell]) = (names.house(shared), pair.map(|cell| names.cell(cell)));
        let clash = match other {
            0 => Say::Twice { cells: names.cells(pair), house },
            _ => Say::Clash { cell, other_cell, other_colour: other + 1, house },
        };
        let picture = self.picture(0, other.max(1), vec![self.link(pair, false)]);
        Page { sentences: vec![clash.about(pair)], picture: Picture { houses: vec![shared], ..picture } }
    }

    /// One of `colours` is true, and each doomed cell shares a house with a cell of each.
    fn trap_page(&self, colours: [usize; 2], doomed: CellSet, state: &CandidateGrid, names: &Names) -> Page {
        let Some(target) = doomed.first() else { return Page::default() };
        let seen = |colour| {
            let peer = (state.peers(target) & self.colour(colour)).first()?;
            Some((peer, names.house(state.shared_house(&[target, peer])?)))
        };
        let [Some((one, house)), Some((other, other_house))] = colours.map(seen) else { return Page::default() };
        let ([colour, other_colour], rest) = (colours.map(|colour| colour + 1), doomed.without(target));
        let (cell, other_cell) = (names.cell(one), names.cell(other));
        let trap = Say::Trap { target: names.cell(target), house, colour, cell, other_house, other_colour, other_cell };
        let mut sentences =
            vec![trap.about([target, one, other]), Say::RuledOut { digit: names.digit(self.digit) }.about(target)];
        sentences.extend((!rest.is_empty()).then(|| Say::Also { cells: names.cells(rest) }.about(rest)));
        let links = vec![self.link([one, target], false), self.link([other, target], false)];
        Page { sentences, picture: self.picture(colours[0], colours[1], links) }
    }
}
