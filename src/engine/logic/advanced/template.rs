//! Templates: all the ways to lay one digit out.

use super::plane::{Need, Plane, Spots};
use super::{Proof, marks, ringed};
use crate::engine::board::{Digit, Mark};
use crate::engine::logic::finder::{Flow, Sink};
use crate::engine::logic::step::Telling;
use crate::engine::logic::words::count;
use crate::engine::logic::{CandidateGrid, OldPage, Picture, Role, Step, Technique, Words};

/// The most layouts that get a page each, and that are counted.
const MOST_SHOWN: usize = 6;
const MOST_COUNTED: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Template {
    digit: Digit,
    /// What the templates of other digits have placed on this digit's marks.
    taken: Vec<Mark>,
}

pub(super) fn find(state: &CandidateGrid, sink: &mut Sink) -> Flow {
    let mut settled: Vec<Mark> = Vec::new();
    let mut steps: Vec<Step> = Vec::new();
    loop {
        let known = settled.len();
        for digit in state.shape().digits() {
            sink.poll()?;
            let is_in_the_way = |mark: &Mark| mark.digit != digit && state.candidates(mark.cell).contains(digit);
            let template = Template { digit, taken: settled[..known].iter().copied().filter(is_in_the_way).collect() };
            let is_new = |step: &Step| steps.iter().all(|old| (&old.place, &old.remove) != (&step.place, &step.remove));
            if let Some(step) = template.step(state).filter(is_new) {
                settled.extend(step.place.iter().filter(|mark| !settled.contains(mark)).collect::<Vec<_>>());
                steps.push(step.clone());
                sink.emit(step)?;
            }
        }
        // A list of all steps goes on to what the digits that are settled leave for the others.
        if settled.len() == known {
            return Ok(());
        }
    }
}

impl Template {
    fn plane(&self, state: &CandidateGrid) -> Option<Plane> {
        let mut rest = state.clone();
        self.taken.iter().for_each(|mark| rest.remove(Mark::new(mark.cell, self.digit)));
        Plane::new(&rest, self.digit)
    }

    fn step(self, state: &CandidateGrid) -> Option<Step> {
        let plane = self.plane(state)?;
        let usable = plane.all() & !plane.unusable();
        let alone = |need: &Need| Some(need.spots & usable).filter(|rest| rest.is_power_of_two());
        let certain = plane.houses.iter().filter_map(alone).fold(0, |certain, spot| certain | spot);
        let place = marks(self.digit, plane.cells(certain)).collect();
        let remove = state.marks_of(self.digit, state.empty_cells() - plane.cells(usable).collect());
        Some(Step { place, ..Proof::Template(self).removing(Technique::Template, remove) })
    }

    fn taken_page(&self, words: &Words) -> Option<OldPage> {
        let cells = words.cells(self.taken.iter().map(|mark| mark.cell));
        let text =
            format!("Templates of the other digits fill {cells}, so {} cannot go there.", words.digit(self.digit));
        let picture =
            Picture { rings: ringed(self.taken.iter().copied(), Role::Other).collect(), ..Picture::default() };
        (!self.taken.is_empty()).then_some(OldPage { text, picture })
    }
}

pub(super) fn tell(template: &Template, step: &Step, state: &CandidateGrid, words: &Words) -> Telling {
    let digit = template.digit;
    let name = words.digit(digit);
    let picture = Picture { cells: state.cells_with(digit).iter().collect(), ..Picture::default() };
    let look = OldPage { text: format!("Look at where {name} can go, all over the board."), picture };
    let task = format!("Find each way to place the missing {name}s on their marks, one in every row, column and box.");
    let plane = template.plane(state);
    let layouts = plane.as_ref().and_then(|plane| plane.layouts(MOST_COUNTED));
    let text = match layouts.as_deref() {
        None => format!("{task} There are a great many."),
        Some([_]) => format!("{task} There is just one."),
        Some(layouts) => format!("{task} There are {}.", count(layouts.len())),
    };
    let mut pages = Vec::from_iter(template.taken_page(words));
    pages.push(OldPage { text, picture: look.picture.clone() });
    if let Some((plane, layouts)) = plane.zip(layouts) {
        pages.extend(layout_pages(&plane, &layouts, words));
    }
    let usable = marks(digit, state.cells_with(digit)).filter(|mark| !step.remove.contains(mark));
    let picture = Picture { rings: ringed(usable, Role::Main).collect(), ..Picture::default() };
    pages.push(OldPage { text: verdict(name, step, words), picture });
    Telling { look, pages }
}

fn layout_pages(plane: &Plane, layouts: &[Spots], words: &Words) -> Vec<OldPage> {
    let shown = if layouts.len() <= MOST_SHOWN { layouts } else { &layouts[..1] };
    let page = |(number, &layout): (usize, &Spots)| {
        let which = match (layouts.len(), shown.len()) {
            (1, _) => "It".to_owned(),
            (_, 1) => "One of them".to_owned(),
            _ => format!("Way {}", number + 1),
        };
        let text = format!("{which} has {} in {}.", words.digit(plane.digit), words.cells(plane.cells(layout)));
        let rings = ringed(marks(plane.digit, plane.cells(layout)), Role::Main).collect();
        OldPage { text, picture: Picture { rings, ..Picture::default() } }
    };
    shown.iter().enumerate().map(page).collect()
}

fn verdict(name: char, step: &Step, words: &Words) -> String {
    let mut text = format!("The solution's {name}s lie in such a way.");
    if !step.place.is_empty() {
        text += &format!(" Every way uses {}.", words.cells(step.place.iter().map(|mark| mark.cell)));
    }
    if !step.remove.is_empty() {
        let cells = words.any_cell(step.remove.iter().map(|mark| mark.cell));
        text += &format!(" No way uses {cells}: with {name} there, the other {name}s cannot all be placed.");
    }
    text
}
