//! The rules of the game in words, for the panel and for a dialog: the setter's own, then those that are checked.

use super::canvas::{Canvas, Type};
use crate::documents::render::Rect;
use crate::documents::render::drawing::legend;
use crate::documents::words::{say, text};
use crate::engine::board::{ConstraintKind, Rules, Variant};
use crate::engine::game::Position;

const GAP: f32 = 6.0;
const SAMPLE: f32 = 40.0;
const SAMPLE_GAP: f32 = 8.0;

struct RuleParagraph {
    text: String,
    is_quiet: bool,
    /// What is drawn beside it, as it looks on the board.
    sample: Option<ConstraintKind>,
}

pub(super) struct RulesText {
    rules: Rules,
    paragraphs: Vec<RuleParagraph>,
}

impl RuleParagraph {
    fn plain(text: String) -> Self {
        Self { text, is_quiet: false, sample: None }
    }

    fn quiet(text: String) -> Self {
        Self { is_quiet: true, ..Self::plain(text) }
    }

    fn style(&self, canvas: &Canvas<'_>) -> Type {
        if self.is_quiet { canvas.quiet() } else { canvas.body() }
    }

    fn indent(&self) -> f32 {
        self.sample.map_or(0.0, |_| SAMPLE + SAMPLE_GAP)
    }
}

impl RulesText {
    /// What is new to a Sudoku player comes first, since the panel may show only the first few lines.
    pub(super) fn of(position: &Position) -> Self {
        let (rules, mut paragraphs) = (position.rules().clone(), Vec::new());
        if let Some(own) = rules.presentation() {
            let author = Some(own.author.trim()).filter(|author| !author.is_empty());
            paragraphs.extend(author.map(|author| RuleParagraph::quiet(text!("card-author", author = author))));
            let lines = own.text.lines().map(str::trim).filter(|line| !line.is_empty());
            paragraphs.extend(lines.map(|line| RuleParagraph::plain(line.to_owned())));
            if !own.text.trim().is_empty() {
                paragraphs.push(RuleParagraph::quiet(text!("card-checked-rules")));
            }
        }
        for variant in rules.variants().into_iter().filter(|&variant| variant != Variant::Unread) {
            let sample = match variant {
                Variant::Constraint { kind } => legend::has_sample(&rules, kind).then_some(kind),
                _ => None,
            };
            let stated = rules.stating(variant).into_iter();
            paragraphs.extend(stated.map(|statement| RuleParagraph { sample, ..RuleParagraph::plain(say(statement)) }));
        }
        paragraphs.push(RuleParagraph::plain(basic_rule(&rules)));
        if rules.has_unread_rules() {
            let win = position.published_solution().map(|_| text!("unread-won-by-solution"));
            paragraphs.extend(rules.stating(Variant::Unread).into_iter().map(say).chain(win).map(RuleParagraph::quiet));
        }
        Self { rules, paragraphs }
    }

    /// Whether there is more to say than for a classic puzzle.
    pub(super) fn is_wanted(rules: &Rules) -> bool {
        rules.presentation().is_some() || !rules.variants().is_empty()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = String> {
        self.paragraphs.iter().map(|paragraph| paragraph.text.clone())
    }

    /// With the gap after the last paragraph.
    pub(super) fn height(&self, canvas: &Canvas<'_>, width: f32) -> f32 {
        self.paragraphs.iter().map(|each| each.style(canvas).height(&each.text, width - each.indent()) + GAP).sum()
    }

    /// Takes its height off the top of `room`.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, room: &mut Rect) {
        for paragraph in &self.paragraphs {
            let (style, mut rest) = (paragraph.style(canvas), *room);
            let margin = rest.take_left(paragraph.indent());
            if let Some(kind) = paragraph.sample {
                let place = Rect { width: SAMPLE, height: style.line_height(), ..margin };
                legend::draw(&mut canvas.scene, &self.rules, kind, place, canvas.theme);
            }
            canvas.paragraph(&paragraph.text, &mut rest, style);
            room.take_top(rest.y - room.y + GAP);
        }
    }
}

pub(super) fn basic_rule(rules: &Rules) -> String {
    if rules.box_size().is_some() { text!("window-rule") } else { text!("window-rule-without-boxes") }
}
