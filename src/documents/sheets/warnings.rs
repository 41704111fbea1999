//! What someone should know before they copy a sheet for a whole club.

use super::content::has_marks;
use super::{Layout, PuzzleCard, page};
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
}

impl Warnings {
    pub(super) fn about_title(title: &str, room: f32) -> Self {
        let mut lacking = Vec::new();
        for character in title.chars().filter(|&each| font::face(Weight::Bold).glyph_index(each).is_none()) {
            if lacking.len() <= MOST_NAMED && !lacking.contains(&character) {
                lacking.push(character);
            }
        }
        let mut told = Vec::new();
        if !lacking.is_empty() {
            let name = |&each: &char| format!("'{each}' (U+{:04X})", u32::from(each));
            let characters = Argument::list(Joint::Comma, lacking.iter().take(MOST_NAMED).map(name));
            told.push(match lacking.len() > MOST_NAMED {
                true => text!("sheet-font-lacks-more", characters = characters),
                false => text!("sheet-font-lacks", characters = characters),
            });
        }
        if page::fit_title(title, room).0.last().is_some_and(|line| line.ends_with('…') && !title.ends_with(line)) {
            told.push(text!("sheet-title-cut"));
        }
        Self { told, ..Self::default() }
    }

    pub(super) fn note_card(&mut self, card: &PuzzleCard, number: usize) {
        let fault = match card.verdict {
            Some(Verdict::None) => message!("sheet-has-no-solution", number = number),
            Some(Verdict::Multiple) => message!("sheet-has-several-solutions", number = number),
            None if card.game.solution.is_none() => message!("sheet-took-too-long", number = number),
            _ => return,
        };
        self.faulty_puzzles += 1;
        if self.faulty_puzzles <= MOST_NAMED {
            self.told.push(say(fault));
        }
    }

    pub(super) fn note_marks(&mut self, card: &PuzzleCard, layout: &Layout) {
        let rules = card.game.rules();
        if !self.small_marks && page::mark_size(layout, rules) < LEGIBLE && has_marks(&layout.content.of(&card.game)) {
            self.small_marks = true;
            self.told.push(text!("sheet-marks-too-small", count = layout.per_page, side = rules.side()));
        }
    }

    pub(super) fn finish(mut self) -> Vec<String> {
        if self.faulty_puzzles > MOST_NAMED {
            self.told.push(text!("sheet-more-faulty", count = self.faulty_puzzles - MOST_NAMED));
        }
        self.told
    }
}
