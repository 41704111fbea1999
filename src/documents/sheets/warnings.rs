//! What someone should know before they copy a sheet for a whole club.

use super::content::has_marks;
use super::{Layout, PuzzleCard, page, rubric};
use crate::documents::render::drawing::{self, legend};
use crate::documents::render::{Weight, font};
use crate::documents::words::{message, say, text};
use crate::engine::message::{Argument, Joint};
use crate::engine::solver::Verdict;

/// The smallest font, in points, that an office printer keeps readable.
const LEGIBLE: f32 = 3.5;
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub(super) struct Warnings {
    told: Vec<String>,
    faulty_puzzles: usize,
    small_marks: bool,
    small_labels: bool,
}

impl Warnings {
    pub(super) fn about_title(title: &str, room: f32) -> Self {
        let mut told = Vec::from_iter(lacking([title]).map(|(characters, has_more)| match has_more {
            true => text!("sheet-font-lacks-more", characters = characters),
            false => text!("sheet-font-lacks", characters = characters),
        }));
        if page::fit_title(title, room).0.last().is_some_and(|line| line.ends_with('…') && !title.ends_with(line)) {
            told.push(text!("sheet-title-cut"));
        }
        Self { told, ..Self::default() }
    }

    pub(super) fn note_card(&mut self, card: &PuzzleCard, number: usize, layout: &Layout) {
        let (rules, words) = (card.game.rules(), rubric::setters_words(card.game.rules()));
        if let Some((characters, _)) =
            lacking(words.iter().map(|passage| passage.text.as_str()).chain(legend::figure_texts(rules)))
        {
            self.told.push(text!("sheet-font-lacks-in-puzzle", characters = characters, number = number));
        }
        let fault = match card.verdict {
            Some(Verdict::None) => message!("sheet-has-no-solution", number = number),
            Some(Verdict::Multiple) => message!("sheet-has-several-solutions", number = number),
            None if card.game.solution.is_some() => return,
            None if rules.has_unread_rules() && !layout.solutions => return,
            None if rules.has_unread_rules() => message!("sheet-solution-unknown", number = number),
            None => message!("sheet-took-too-long", number = number),
            _ => return,
        };
        self.faulty_puzzles += 1;
        if self.faulty_puzzles <= MOST_NAMED {
            self.told.push(say(fault));
        }
    }

    pub(super) fn note_small_print(&mut self, card: &PuzzleCard, layout: &Layout) {
        let (rules, geometry) = (card.game.rules(), page::geometry_of(layout, card));
        let are_marks_small = geometry.mark_size(rules.cell(0, 0)) < LEGIBLE;
        if !self.small_marks && are_marks_small && has_marks(&layout.content.of(&card.game)) {
            self.small_marks = true;
            self.told.push(text!("sheet-marks-too-small", count = layout.per_page, side = rules.side()));
        }
        if !self.small_labels && drawing::label_size(&geometry).is_some_and(|size| size < LEGIBLE) {
            self.small_labels = true;
            self.told.push(text!("sheet-labels-too-small", count = layout.per_page, side = rules.side()));
        }
    }

    pub(super) fn finish(mut self) -> Vec<String> {
        if self.faulty_puzzles > MOST_NAMED {
            self.told.push(text!("sheet-more-faulty", count = self.faulty_puzzles - MOST_NAMED));
        }
        self.told
    }
}

/// A list of the first characters that the font lacks, if it lacks any, and whether there are more.
fn lacking<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<(Argument, bool)> {
    let mut lacking = Vec::new();
    let is_lacking = |&each: &char| !each.is_control() && font::face(Weight::Bold).glyph_index(each).is_none();
    for character in texts.into_iter().flat_map(str::chars).filter(is_lacking) {
        if lacking.len() <= MOST_NAMED && !lacking.contains(&character) {
            lacking.push(character);
        }
    }
    let name = |&each: &char| format!("'{each}' (U+{:04X})", u32::from(each));
    let list = || Argument::list(Joint::Comma, lacking.iter().take(MOST_NAMED).map(name));
    (!lacking.is_empty()).then(|| (list(), lacking.len() > MOST_NAMED))
}
