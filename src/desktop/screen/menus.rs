//! The menus as data. Each item has the sentence that the status line and the manual give for it.
//!
//! Nothing is worded here, so a frame pays for the items' words only while their menu is open.

use super::control::Label;
use super::manual;
use crate::desktop::app::{
    Action, App, BoardAction, DialogAction, FileAction, Filter, Purpose, SetterAction, TutorAction, mix_text,
};
use crate::desktop::store::{Switch, ThemeChoice};
use crate::documents::formats::Format;
use crate::documents::sheets::Content;
use crate::documents::words::{message, say, text};
use crate::engine::board::{Classic, Level, SIDES};
use crate::engine::game::{Command, Origin};
use crate::engine::message::Message;
use crate::engine::setter;

/// Below this width Board Size moves into the Difficulty menu.
const ROOM_FOR_ALL: f32 = 640.0;

pub(super) struct Menu {
    /// By which the manual asks for it.
    pub(super) key: &'static str,
    pub(super) title: Message,
    /// The letter that opens it with Alt.
    pub(super) letter: Message,
    pub(super) items: Vec<MenuItem>,
}

pub(super) struct MenuItem {
    pub(super) label: Label,
    pub(super) help: Message,
    /// `None` for a submenu.
    pub(super) action: Option<Action>,
    pub(super) submenu: Vec<MenuItem>,
    /// `None` for an item that is never ticked.
    pub(super) ticked: Option<bool>,
    /// A line stands above it.
    pub(super) starts_group: bool,
    /// It opens a dialog.
    asks: bool,
}

fn item(label: impl Into<Label>, action: impl Into<Action>, help: Message) -> MenuItem {
    MenuItem { action: Some(action.into()), ..submenu(label, help, []) }
}

fn submenu(label: impl Into<Label>, help: Message, items: impl IntoIterator<Item = MenuItem>) -> MenuItem {
    let (label, submenu) = (label.into(), items.into_iter().collect());
    MenuItem { label, help, action: None, submenu, ticked: None, starts_group: false, asks: false }
}

fn switch(app: &App, label: Message, switch: Switch, help: Message) -> MenuItem {
    item(label, Action::Toggle(switch), help).ticked(app.is_on(switch))
}

impl MenuItem {
    /// As the menu shows it.
    pub(super) fn text(&self) -> String {
        if self.asks { text!("menu-asks", item = self.label.name.clone()) } else { say(&self.label.name) }
    }

    fn ticked(self, ticked: bool) -> Self {
        Self { ticked: Some(ticked), ..self }
    }

    fn group(self) -> Self {
        Self { starts_group: true, ..self }
    }

    fn asks(self) -> Self {
        Self { asks: true, ..self }
    }
}

pub(super) fn all(app: &App, width: f32) -> Vec<Menu> {
    let menu = |key, title, letter, items| Menu { key, title, letter, items };
    let mut menus = vec![
        menu("game", message!("window-menu-game"), message!("window-menu-game-letter"), game(app)),
        menu("play", message!("window-menu-play"), message!("window-menu-play-letter"), play(app)),
        menu(
            "difficulty",
            message!("window-menu-difficulty"),
            message!("window-menu-difficulty-letter"),
            difficulty(app),
        ),
        menu(
            "board-size",
            message!("window-menu-board-size"),
            message!("window-menu-board-size-letter"),
            board_size(app),
        ),
        menu("settings", message!("window-menu-settings"), message!("window-menu-settings-letter"), settings(app)),
        menu("marks", message!("window-menu-marks"), message!("window-menu-marks-letter"), marks(app)),
        menu(
            "unique-puzzle",
            message!("window-menu-unique-puzzle"),
            message!("window-menu-unique-puzzle-letter"),
            unique_puzzle(app),
        ),
        menu("view", message!("window-menu-view"), message!("window-menu-view-letter"), view(app)),
        menu("help", message!("window-menu-help"), message!("window-menu-help-letter"), help()),
    ];
    if width < ROOM_FOR_ALL {
        let sizes = menus.remove(3);
        menus[2].items.push(submenu(sizes.title, message!("menu-board-size-help"), sizes.items).group());
    }
    menus
}

/// An item for each format that can hold the board.
fn formats(app: &App, id: &'static str, action: fn(Format) -> FileAction, help: &Message) -> Vec<MenuItem> {
    let able = Format::ALL.into_iter().filter(|format| format.holds(app.game().position().rules()));
    able.map(|format| item(Label::new(id, format.title()).numbered(format as usize), action(format), help.clone()))
        .collect()
}

fn game(app: &App) -> Vec<MenuItem> {
    let save = |purpose| FileAction::Choose(purpose);
    let export = |format| FileAction::Choose(Purpose::Export(format));
    let mut exports = formats(app, "menu-export-format", export, &message!("menu-export-format-help"));
    for (label, purpose) in [(message!("menu-export-svg"), Purpose::Svg), (message!("menu-export-png"), Purpose::Png)] {
        exports.push(item(label, save(purpose), message!("menu-export-picture-help")));
    }
    vec![
        item(message!("menu-new-puzzle"), Action::AskNew(None, None), message!("menu-new-puzzle-help")),
        item(message!("menu-variants"), DialogAction::Variants, message!("menu-variants-help")).asks(),
        item(message!("menu-custom"), DialogAction::Custom, message!("menu-custom-help")).asks(),
        item(message!("menu-check-game"), Command::Check, message!("menu-check-game-help")).group(),
        item(message!("menu-restart-game"), Command::Restart, message!("menu-restart-game-help")),
        item(message!("menu-show-solution"), Action::ShowSolution, message!("menu-show-solution-help")),
        item(message!("menu-input-puzzle"), DialogAction::Input, message!("menu-input-puzzle-help")).asks().group(),
        item(message!("menu-save-puzzle"), save(Purpose::Export(Format::Sdk)), message!("menu-save-puzzle-help"))
            .asks(),
        item(message!("menu-save-game"), FileAction::Save, message!("menu-save-game-help")),
        item(message!("menu-save-game-as"), save(Purpose::SaveGame), message!("menu-save-game-as-help")).asks(),
        item(message!("menu-load-game"), save(Purpose::Load), message!("menu-load-game-help")).asks(),
        submenu(message!("menu-export"), message!("menu-export-help"), exports),
        item(message!("menu-sheet-puzzle"), save(Purpose::Sheet(Content::Puzzle)), message!("menu-sheet-puzzle-help"))
            .asks()
            .group(),
        item(
            message!("menu-sheet-all-digits"),
            save(Purpose::Sheet(Content::AllMarks)),
            message!("menu-sheet-all-digits-help"),
        )
        .asks(),
        item(message!("menu-sheet-game"), save(Purpose::Sheet(Content::Game)), message!("menu-sheet-game-help")).asks(),
        item(message!("menu-print"), DialogAction::Print, message!("menu-print-help")).asks(),
        item(message!("menu-quit"), Action::Quit, message!("menu-quit-help")).group(),
    ]
}

fn play(app: &App) -> Vec<MenuItem> {
    let copies = formats(app, "menu-copy-format", FileAction::Copy, &message!("menu-copy-format-help"));
    let collection = [
        item(message!("menu-next-puzzle"), FileAction::Browse(1), message!("menu-next-puzzle-help")),
        item(message!("menu-previous-puzzle"), FileAction::Browse(-1), message!("menu-previous-puzzle-help")),
        item(message!("menu-list"), DialogAction::Collection, message!("menu-list-help")).asks(),
    ];
    vec![
        item(message!("menu-undo"), Action::Undo, message!("menu-undo-help")),
        item(message!("menu-redo"), Action::Redo, message!("menu-redo-help")),
        item(message!("menu-back-to-last-correct"), Action::BackToCorrect, message!("menu-back-to-last-correct-help")),
        item(message!("menu-clear-paint"), Command::ClearPaint, message!("menu-clear-paint-help")),
        item(message!("menu-pause"), Action::Pause, message!("menu-pause-help")),
        item(message!("menu-tutor"), TutorAction::More, message!("menu-tutor-help")).group(),
        item(message!("menu-walk-through"), TutorAction::Walk, message!("menu-walk-through-help")),
        item(message!("menu-practice"), DialogAction::Practice, message!("menu-practice-help")).asks(),
        item(message!("menu-copy-puzzle"), FileAction::Copy(Format::Line), message!("menu-copy-puzzle-help")).group(),
        item(message!("menu-copy-with-values"), FileAction::CopyValues, message!("menu-copy-with-values-help")),
        submenu(message!("menu-copy-as"), message!("menu-copy-as-help"), copies),
        item(message!("menu-paste-puzzle"), FileAction::Paste, message!("menu-paste-puzzle-help")),
        item(message!("menu-type-in"), SetterAction::TypeIn, message!("menu-type-in-help")),
        submenu(message!("menu-collection"), message!("menu-collection-help"), collection).group(),
        item(message!("menu-daily-puzzle"), DialogAction::Daily, message!("menu-daily-puzzle-help")).asks(),
        item(message!("menu-recent-games"), DialogAction::Recent, message!("menu-recent-games-help")).asks(),
        item(message!("menu-statistics"), DialogAction::Statistics, message!("menu-statistics-help")).asks(),
    ]
}

fn difficulty(app: &App) -> Vec<MenuItem> {
    let classic = Classic::with_side(app.settings().size).unwrap_or(Classic::nine());
    let choice = |label: Label, level, help| {
        item(label, Action::AskNew(Some(level), None), help).ticked(app.difficulty() == level)
    };
    let dealt = |level: Level| {
        let help = match level {
            Level::Easy => message!("menu-level-easy-help"),
            Level::Medium => message!("menu-level-medium-help"),
            Level::Hard => message!("menu-level-hard-help"),
            Level::Impossible => message!("menu-level-impossible-help"),
        };
        let name = message!("menu-level", level = level, givens = setter::givens_for(level, classic));
        let label = Label::from(name).numbered(level as usize);
        // The counts of givens and the techniques are those of classic puzzles.
        let (label, help) = match app.game().dealt_mix() {
            mix if mix.is_empty() => (label, help),
            mix => {
                (Label { name: level.into(), ..label }, message!("menu-level-variant-help", variant = mix_text(mix)))
            }
        };
        choice(label, Origin::Dealt(level), help)
    };
    let user = message!("menu-user-level", givens = app.ini().difficulty);
    let user = choice(user.into(), Origin::User, message!("menu-user-level-help"));
    Level::ALL.into_iter().map(dealt).chain([user]).collect()
}

fn board_size(app: &App) -> Vec<MenuItem> {
    let size = |side: usize| {
        let help = if side > 9 { message!("menu-size-with-letters-help") } else { message!("menu-size-help") };
        let label = Label::from(message!("menu-size", side = side)).numbered(side);
        item(label, Action::AskNew(None, Some(side)), help).ticked(app.settings().size == side)
    };
    SIDES.map(size).into()
}

fn settings(app: &App) -> Vec<MenuItem> {
    vec![
        switch(app, message!("menu-sound"), Switch::Sound, message!("menu-sound-help")),
        switch(app, message!("menu-auto-marks"), Switch::AutoMarks, message!("menu-auto-marks-help")).group(),
        switch(app, message!("menu-auto-unique"), Switch::AutoUnique, message!("menu-auto-unique-help")),
        switch(app, message!("menu-auto-promote"), Switch::AutoPromote, message!("menu-auto-promote-help")),
    ]
}

fn marks(app: &App) -> Vec<MenuItem> {
    let mut items = vec![
        item(message!("menu-mark-all"), Command::MarkAll, message!("menu-mark-all-help")),
        item(message!("menu-mark-cell"), BoardAction::MarkCell, message!("menu-mark-cell-help")),
        item(message!("menu-update-marks"), BoardAction::UpdateFromCell, message!("menu-update-marks-help")),
        item(message!("menu-show-unique"), Command::ShowUnique, message!("menu-show-unique-help")).group(),
        item(message!("menu-promote-unique"), Command::PromoteUnique, message!("menu-promote-unique-help")),
        item(message!("menu-remove-marks"), Command::RemoveMarks, message!("menu-remove-marks-help")),
        item(message!("menu-show-this-value"), BoardAction::ShowValue, message!("menu-show-this-value-help")).group(),
        item(message!("menu-remove-tints"), Command::RemoveTints, message!("menu-remove-tints-help")),
        item(message!("menu-spoil"), Action::Spoil, message!("menu-spoil-help")).group(),
    ];
    if app.game().position().has_sum_cages() {
        items.push(item(message!("sums-title"), DialogAction::Combinations, message!("menu-combinations-help")).asks());
    }
    items
}

fn unique_puzzle(app: &App) -> Vec<MenuItem> {
    vec![
        item(message!("menu-count"), SetterAction::Count, message!("menu-count-help")),
        item(message!("menu-promote"), SetterAction::Promote, message!("menu-promote-help")),
        item(message!("menu-degrade"), SetterAction::Degrade, message!("menu-degrade-help")),
        switch(app, message!("menu-auto-check"), Switch::AutoCheck, message!("menu-auto-check-help")),
        item(message!("menu-analyze"), SetterAction::Analyze, message!("menu-analyze-help"))
            .ticked(app.activity().is_analyzing())
            .group(),
        item(message!("menu-make-unique"), SetterAction::MakeUnique, message!("menu-make-unique-help")),
        item(message!("menu-make-minimal"), SetterAction::MakeMinimal, message!("menu-make-minimal-help")),
    ]
}

fn view(app: &App) -> Vec<MenuItem> {
    let theme = |(label, choice)| {
        item(label, Action::SetTheme(choice), message!("menu-theme-choice-help")).ticked(app.settings().theme == choice)
    };
    let themes = [
        (message!("menu-theme-system"), ThemeChoice::System),
        (message!("menu-theme-light"), ThemeChoice::Light),
        (message!("menu-theme-dark"), ThemeChoice::Dark),
    ];
    let on_digit = matches!(app.view().filter(), Some(Filter::Digit(_)));
    vec![
        submenu(message!("menu-theme"), message!("menu-theme-help"), themes.map(theme)),
        switch(app, message!("menu-panel"), Switch::Panel, message!("menu-panel-help")),
        switch(app, message!("menu-clock"), Switch::Clock, message!("menu-clock-help")),
        switch(app, message!("menu-shade-peers"), Switch::ShadePeers, message!("menu-shade-peers-help")).group(),
        switch(app, message!("menu-focus-digit"), Switch::FocusDigit, message!("menu-focus-digit-help")),
        switch(app, message!("menu-conflicts"), Switch::Conflicts, message!("menu-conflicts-help")),
        switch(app, message!("menu-ruled-out-marks"), Switch::RuledOutMarks, message!("menu-ruled-out-marks-help")),
        switch(app, message!("menu-center-marks"), Switch::CenterMarks, message!("menu-center-marks-help")),
        switch(app, message!("menu-digit-first"), Switch::DigitFirst, message!("menu-digit-first-help")),
        item(message!("menu-next-filter"), BoardAction::Filter(1), message!("menu-next-filter-help"))
            .ticked(on_digit)
            .group(),
        item(message!("menu-previous-filter"), BoardAction::Filter(-1), message!("menu-previous-filter-help")),
        item(message!("menu-filter-pairs"), BoardAction::FilterPairs, message!("menu-filter-pairs-help"))
            .ticked(app.view().filter() == Some(Filter::Pairs)),
        item(message!("menu-zoom-in"), Action::Zoom(1), message!("menu-zoom-in-help")).group(),
        item(message!("menu-zoom-out"), Action::Zoom(-1), message!("menu-zoom-out-help")),
        item(message!("menu-normal-size"), Action::Zoom(0), message!("menu-normal-size-help")),
        item(message!("menu-full-screen"), Action::FullScreen, message!("menu-full-screen-help"))
            .ticked(app.settings().full_screen),
    ]
}

fn help() -> Vec<MenuItem> {
    vec![
        item(message!("menu-manual"), DialogAction::Manual(0), message!("menu-manual-help")),
        item(message!("menu-rules"), DialogAction::Rules, message!("menu-rules-help")).asks(),
        item(message!("menu-generate-ini"), FileAction::GenerateIni, message!("menu-generate-ini-help")),
        item(message!("menu-about"), DialogAction::Manual(manual::topic_page("about")), message!("menu-about-help")),
    ]
}
