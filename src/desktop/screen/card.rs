//! The card at the foot of the panel: the Tutor's text, a win, an analysis, or a newcomer's tips.

use super::canvas::Canvas;
use super::icons::Icon;
use super::scrolling::{BAR, List, Pane};
use super::widgets::{BUTTON, Look};
use super::{keys, manual};
use crate::desktop::app::{
    Action, App, BoardAction, DialogAction, FileAction, SetterAction, Stage, TutorAction, Tutoring, WalkThrough,
    clock_text, counted, verdict_text,
};
use crate::desktop::store::{Statistics, Tip};
use crate::documents::render::{Align, Rect};
use crate::documents::words::say;
use crate::engine::game::{Help, Outcome};
use crate::engine::solver::Verdict;

const PADDING: f32 = 12.0;
const HEADING: f32 = 26.0;
const PARAGRAPH_GAP: f32 = 6.0;

#[derive(Default)]
pub(super) struct Card {
    title: String,
    paragraphs: Vec<String>,
    /// The last is the main one.
    buttons: Vec<(&'static str, Action)>,
    closable: bool,
    /// The controls above make room for it.
    pub(super) insists: bool,
}

pub(super) fn current(app: &App) -> Option<Card> {
    let won = app.game().is_finished() && app.game().record.outcome == Some(Outcome::Won);
    match app.activity().tutoring() {
        Some(tutoring) => Some(tutor(tutoring)),
        _ if app.activity().is_analyzing() => Some(analysis(app)),
        _ if app.game().record.typing => Some(typing(app)),
        _ if app.activity().practice().is_some() => practice(app),
        _ if won => Some(win(app)),
        _ => collection(app).or_else(|| note(app)).or_else(|| tips(app)),
    }
}

fn card(title: impl Into<String>, paragraphs: impl IntoIterator<Item = String>) -> Card {
    Card { title: title.into(), paragraphs: paragraphs.into_iter().collect(), ..Card::default() }
}

/// A stage's text, and what its arrows mean if it has any.
fn told(stage: &Stage) -> impl Iterator<Item = String> {
    let legend = "A solid arrow says: if not this, then that. A dashed one says: this rules that out.";
    [stage.page.lines()].into_iter().chain(stage.page.picture.links.first().map(|_| legend.to_owned()))
}

fn tutor(tutoring: &Tutoring) -> Card {
    let (stage, last) = (tutoring.stage(), tutoring.index + 1 == tutoring.stage_count());
    let onward = match (last, tutoring.has_move()) {
        (false, _) => "More",
        (true, true) => "Apply",
        (true, false) => "Close",
    };
    let back = (tutoring.index > 0).then(|| ("Back", TutorAction::Back.into()));
    let page =
        tutoring.technique().map(|technique| ("Manual", DialogAction::Manual(manual::page_of(technique)).into()));
    let buttons = back.into_iter().chain(page).chain([(onward, TutorAction::More.into())]).collect();
    Card { buttons, closable: true, insists: true, ..card(&stage.title, told(stage)) }
}

fn analysis(app: &App) -> Card {
    let Some(analysis) = app.activity().analysis() else {
        return Card { closable: true, ..card("Analyzing…", []) };
    };
    let (text, button) = match (analysis.verdict, analysis.redundant.len()) {
        (Verdict::Unique, 0) => ("It is minimal: every given is needed.".to_owned(), None),
        (Verdict::Unique, spare) => (
            format!("A circled minus marks each given that could go by itself: {spare} in all."),
            Some(("Make Minimal", SetterAction::MakeMinimal.into())),
        ),
        (Verdict::Multiple, _) => (
            format!(
                "Solutions differ in {}, marked with a diamond. {}, marked with a plus, would make it unique.",
                counted(analysis.ambiguous.len(), "cell"),
                counted(analysis.add.len(), "more given")
            ),
            Some(("Make Unique", SetterAction::MakeUnique.into())),
        ),
        (Verdict::None, _) => {
            (format!("The {} in red frames cannot all stand.", counted(analysis.clash.len(), "given")), None)
        }
    };
    Card {
        buttons: button.into_iter().collect(),
        closable: true,
        insists: true,
        ..card(verdict_text(analysis.verdict), [text])
    }
}

fn typing(app: &App) -> Card {
    let title = app.facts().verdict().map_or("Type In", verdict_text);
    let text = "Type the givens row by row: 0 skips a cell, and Backspace goes back. A diamond marks a cell that can still go either way.";
    let clash = "The givens in red frames cannot all stand. Select the one that is mistyped, and type over it.";
    let text = if app.facts().verdict() == Some(Verdict::None) { clash } else { text };
    Card { buttons: vec![("Play", BoardAction::Enter.into())], insists: true, ..card(title, [text.to_owned()]) }
}

fn practice(app: &App) -> Option<Card> {
    let practice = app.activity().practice()?;
    let page = DialogAction::Manual(manual::page_of(practice.technique));
    let buttons = vec![("Manual", page.into()), ("Another", TutorAction::PractiseAgain.into())];
    Some(Card { buttons, insists: true, ..card(say(practice.technique.title()), [practice.remark.clone()]) })
}

fn win(app: &App) -> Card {
    let (game, record) = (app.game(), &app.game().record);
    let best = match app.statistics().summary(game.shape().side(), Statistics::level_of(game)).best {
        Some(best) if best == record.seconds && !record.help.any() => Some("Your best time at this level!".to_owned()),
        best => best.map(|best| format!("Best at this level: {}", clock_text(best))),
    };
    let next = app.place_in_collection().map(|_| ("Next", FileAction::Browse(1).into()));
    let buttons = next.into_iter().chain([("New Puzzle", Action::AskNew(None, None))]).collect();
    let title = format!("Solved in {}", clock_text(record.seconds));
    Card { buttons, insists: true, ..card(title, best.into_iter().chain([help_text(record.help)])) }
}

fn help_text(help: Help) -> String {
    let kinds = [
        (help.tutor, "Tutor step"),
        (help.spoiled, "spoiled cell"),
        (help.promoted, "promoted value"),
        (help.rewound, "rewind"),
        (help.checked, "dead-end check"),
        (help.replayed, "replay"),
    ];
    let taken: Vec<String> =
        kinds.iter().filter(|kind| kind.0 > 0).map(|&(count, noun)| counted(count as usize, noun)).collect();
    if taken.is_empty() { "No help taken.".to_owned() } else { format!("With help: {}.", taken.join(", ")) }
}

fn collection(app: &App) -> Option<Card> {
    let (index, collection) = (app.place_in_collection()?, app.collection()?);
    let title = format!("Puzzle {} of {}", index + 1, collection.reading.entries.len());
    let buttons = vec![
        ("Previous", FileAction::Browse(-1).into()),
        ("List", DialogAction::Collection.into()),
        ("Next", FileAction::Browse(1).into()),
    ];
    Some(Card { buttons, ..card(title, [collection.name.clone()].into_iter().chain(app.note().map(String::from))) })
}

fn note(app: &App) -> Option<Card> {
    Some(card("About This Puzzle", [app.note().map(String::from)?]))
}

fn tips(app: &App) -> Option<Card> {
    let tutor_key = keys::shortcut(&TutorAction::More.into()).unwrap_or_default();
    let tips = [
        (Tip::Value, "•\u{a0}Type a digit to fill a cell.".to_owned()),
        (Tip::Mark, "•\u{a0}Hold Shift for a pencil mark.".to_owned()),
        (Tip::Tutor, format!("•\u{a0}Press {tutor_key} when stuck.")),
    ];
    let unused: Vec<String> =
        tips.into_iter().filter(|(tip, _)| !app.settings().tips_used.contains(tip)).map(|tip| tip.1).collect();
    let rule = "Every row, column and box must hold each digit once.".to_owned();
    (!unused.is_empty()).then(|| card("How to Play", [rule, unused.join("\n")]))
}

/// A wide card is a low one, so there a list runs on in one line.
fn flowed(text: &str, width: f32) -> String {
    text.replace('\n', if width < 400.0 { "\n" } else { " " })
}

impl Card {
    fn text_height(&self, canvas: &Canvas<'_>, width: f32) -> f32 {
        let room = width - PADDING - BAR - 2.0;
        self.paragraphs.iter().map(|text| canvas.body().height(&flowed(text, room), room) + PARAGRAPH_GAP).sum()
    }

    fn frame_height(&self) -> f32 {
        let buttons = if self.buttons.is_empty() { 0.0 } else { BUTTON + 8.0 };
        8.0 + HEADING + buttons + 4.0
    }

    pub(super) fn height(&self, canvas: &Canvas<'_>, width: f32) -> f32 {
        self.frame_height() + self.text_height(canvas, width)
    }

    /// A card with buttons fills `room`, so that they stay under the pointer from one stage to the next.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, mut room: Rect) {
        if !self.closable {
            room.height = room.height.min(self.height(canvas, room.width));
        }
        if room.height < self.frame_height() + canvas.body().line_height().min(self.text_height(canvas, room.width)) {
            return self.draw_buttons(canvas, Rect { height: BUTTON, ..room }, room.height >= BUTTON - 4.0);
        }
        canvas.plate(room, 10.0, canvas.theme.surface, Some(canvas.theme.border));
        let text_height = self.text_height(canvas, room.width) - PARAGRAPH_GAP;
        room.take_top(8.0);
        let mut heading = room.take_top(HEADING).narrowed(PADDING);
        if self.closable {
            let corner = heading.take_right(18.0).middle(18.0, 18.0).inset(-6.0);
            canvas.icon_button(corner, Icon::Close, Look::Flat, Action::Escape).hint("Close");
        }
        let style = canvas.body().bold();
        canvas.label(
            &self.title,
            heading,
            Align::Left,
            if style.width(&self.title) > heading.width { style.sized(12.0) } else { style },
        );
        if !self.buttons.is_empty() {
            self.draw_buttons(canvas, room.take_bottom(BUTTON + 8.0).narrowed(8.0).take_top(BUTTON), true);
        }
        room.take_left(PADDING);
        room.take_right(2.0);
        room.take_bottom(4.0);
        canvas.pane(Pane::Card, room, text_height, &self.paragraphs, |canvas, mut room| {
            for text in &self.paragraphs {
                canvas.paragraph(&flowed(text, room.width), &mut room, canvas.body());
                room.take_top(PARAGRAPH_GAP);
            }
        });
    }

    fn draw_buttons(&self, canvas: &mut Canvas<'_>, row: Rect, fit: bool) {
        for (index, (name, action)) in self.buttons.iter().enumerate().filter(|_| fit) {
            let look = Look::chosen_if(index + 1 == self.buttons.len());
            canvas.button(row.column(index, self.buttons.len(), 4.0), name, look, action.clone()).hint(name);
        }
    }
}

/// Walk Through takes the whole panel: the list of steps, and the card of the one shown.
pub(super) fn walk(canvas: &mut Canvas<'_>, walk: &WalkThrough, mut room: Rect, tall: bool) {
    let mut steps = if tall { room.take_left(room.width * 0.4) } else { room.take_top((room.height * 0.42).round()) };
    if tall {
        room.take_left(10.0)
    } else {
        room.take_top(10.0)
    };
    canvas.label(&walk.caption(), steps.take_top(24.0).narrowed(2.0), Align::Left, canvas.quiet());
    let pick = |row| TutorAction::WalkToRow(row).into();
    let list =
        List { pane: Pane::Steps, rows: walk.row_count(), row_height: 28.0, cursor: Some(walk.current_row()), pick };
    canvas.list(list, steps, |canvas, index, mut rect| {
        let (row, quiet) = (walk.row(index), canvas.quiet());
        let rating = if row.hardest { format!("hardest  {}", row.rating) } else { row.rating };
        canvas.label(&rating, rect.take_right(quiet.width(&rating) + 4.0), Align::Right, quiet);
        let style = canvas.body().sized(13.0);
        canvas.label(&row.label, rect, Align::Left, if row.hardest { style.bold() } else { style });
    });
    let stage = walk.stage();
    let buttons = vec![
        ("Back", TutorAction::Back.into()),
        ("Take Over", TutorAction::TakeOver.into()),
        ("Next", TutorAction::More.into()),
    ];
    Card { buttons, closable: true, ..card(&stage.title, told(&stage)) }.draw(canvas, room);
}
