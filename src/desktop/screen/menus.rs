//! The menus as data. Each item has the sentence that the status line and the manual give for it.

use super::manual;
use crate::desktop::app::{
    Action, App, BoardAction, DialogAction, FileAction, Filter, Purpose, SetterAction, TutorAction,
};
use crate::desktop::store::{Switch, ThemeChoice};
use crate::documents::formats::Format;
use crate::documents::sheets::Content;
use crate::documents::words::say;
use crate::engine::board::{Level, SIDES, Shape};
use crate::engine::game::{Command, Origin};
use crate::engine::setter;

/// Below this width Board Size moves into the Difficulty menu.
const ROOM_FOR_ALL: f32 = 640.0;

pub(super) struct Menu {
    pub(super) title: &'static str,
    pub(super) items: Vec<Item>,
}

pub(super) struct Item {
    pub(super) label: String,
    pub(super) help: &'static str,
    /// `None` for a submenu.
    pub(super) action: Option<Action>,
    pub(super) submenu: Vec<Item>,
    pub(super) ticked: bool,
    /// A line stands above it.
    pub(super) starts_group: bool,
}

fn item(label: impl Into<String>, action: impl Into<Action>, help: &'static str) -> Item {
    Item {
        label: label.into(),
        help,
        action: Some(action.into()),
        submenu: Vec::new(),
        ticked: false,
        starts_group: false,
    }
}

fn submenu(label: &str, help: &'static str, items: impl IntoIterator<Item = Item>) -> Item {
    Item { action: None, submenu: items.into_iter().collect(), ..item(label, Action::Escape, help) }
}

fn switch(app: &App, label: &str, switch: Switch, help: &'static str) -> Item {
    item(label, Action::Toggle(switch), help).ticked(app.is_on(switch))
}

impl Item {
    fn ticked(self, ticked: bool) -> Self {
        Self { ticked, ..self }
    }

    fn group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

pub(super) fn all(app: &App, width: f32) -> Vec<Menu> {
    let mut levels = difficulty(app);
    let sizes = if width >= ROOM_FOR_ALL {
        Some(("Board Size", board_size(app)))
    } else {
        levels.push(submenu("Board Size", "Deals a puzzle of another size.", board_size(app)).group());
        None
    };
    let menus = [("Game", game(app)), ("Play", play(app)), ("Difficulty", levels)].into_iter().chain(sizes).chain([
        ("Settings", settings(app)),
        ("Hints", hints()),
        ("Unique Puzzle", unique_puzzle(app)),
        ("View", view(app)),
        ("Help", help()),
    ]);
    menus.map(|(title, items)| Menu { title, items }).collect()
}

/// Those that can hold the board.
fn formats(app: &App) -> impl Iterator<Item = Format> {
    Format::ALL.into_iter().filter(|format| format.holds(app.game().shape().side()))
}

fn game(app: &App) -> Vec<Item> {
    let save = |purpose| FileAction::Choose(purpose);
    let exports = formats(app)
        .map(|format| item(say(format.title()), save(Purpose::Export(format)), "Writes a file in this format."));
    let pictures = [("SVG Picture", Purpose::Svg), ("PNG Picture", Purpose::Png)]
        .map(|(label, purpose)| item(label, save(purpose), "Writes a picture of the game."));
    vec![
        item("New Puzzle", Action::AskNew(None, None), "Asks, then deals a puzzle at the current difficulty and size."),
        item(
            "New Custom Puzzle…",
            DialogAction::Custom,
            "Deals a puzzle of a chosen size, symmetry, and rating or technique.",
        ),
        item("Check Game", Command::Check, "Turns a solved board green and conflicts yellow, and tells of a dead end.")
            .group(),
        item("Restart Game", Command::Restart, "Removes your values, marks, notes and paint."),
        item("Show Solution", Action::ShowSolution, "Fills in a solution, on dark yellow. That is no win."),
        item("Input Puzzle…", DialogAction::Input, "Takes a typed or pasted puzzle, and shows what it understood.")
            .group(),
        item("Save Puzzle…", save(Purpose::Export(Format::Sdk)), "Writes the givens as one line, in an .sdk file."),
        item("Save Game", FileAction::Save, "Writes the whole game with its history, in a .su file."),
        item("Save Game As…", save(Purpose::SaveGame), "Writes the whole game to another .su file."),
        item("Load Game…", save(Purpose::Load), "Opens a saved game, a puzzle or a collection, in any known format."),
        submenu("Export", "Writes the game for another program, or as a picture.", exports.chain(pictures)),
        item("Save offline Puzzle…", save(Purpose::Sheet(Content::Puzzle)), "Writes a text sheet of the givens.")
            .group(),
        item(
            "Save offline Puzzle with hints…",
            save(Purpose::Sheet(Content::Hints)),
            "Writes a text sheet with every digit in each empty cell, to strike through.",
        ),
        item(
            "Save offline Game…",
            save(Purpose::Sheet(Content::Game)),
            "Writes a text sheet with your values and marks.",
        ),
        item("Print…", DialogAction::Print, "Makes a PDF of this game, or of a booklet of new puzzles."),
        item("Quit", Action::Quit, "Ends the program. The next start finds everything as it is now.").group(),
    ]
}

fn play(app: &App) -> Vec<Item> {
    let copies = formats(app)
        .map(|format| item(say(format.title()), FileAction::Copy(format), "Copies the game in this format."));
    let collection = [
        item("Next Puzzle", FileAction::Browse(1), "Plays the collection's next puzzle."),
        item("Previous Puzzle", FileAction::Browse(-1), "Plays the collection's previous puzzle."),
        item("List…", DialogAction::Collection, "Shows the collection's puzzles to pick from."),
    ];
    vec![
        item("Undo", Action::Undo, "Takes back the last change, and all that followed from it by itself."),
        item("Redo", Action::Redo, "Makes an undone change again."),
        item("Back to Last Correct", Action::BackToCorrect, "Undoes to the newest position that still had a solution."),
        item("Clear Paint", Command::ClearPaint, "Removes the paint from all cells and marks."),
        item("Pause", Action::Pause, "Stops the clock and covers the board."),
        item("Tutor", TutorAction::More, "Explains the next step, a little more with each press.").group(),
        item("Walk Through", TutorAction::Walk, "Shows the whole solution step by step, and leaves your game alone."),
        item("Practice…", DialogAction::Practice, "Deals a position in which a chosen technique is the way on."),
        item("Copy Puzzle", FileAction::Copy(Format::Line), "Copies the givens as one line.").group(),
        item("Copy with Values", FileAction::CopyValues, "Copies the givens and your values as one line."),
        submenu("Copy As", "Copies the game for a forum or another program.", copies),
        item("Paste Puzzle", FileAction::Paste, "Plays the puzzle on the clipboard."),
        item("Type In", SetterAction::TypeIn, "Gives an empty board to copy a printed puzzle into."),
        submenu("Collection", "Moves through a file of many puzzles.", collection).group(),
        item("Daily Puzzle…", DialogAction::Daily, "Three puzzles a day, the same for everyone."),
        item("Recent Games…", DialogAction::Recent, "Goes back to a game that you left."),
        item("Statistics…", DialogAction::Statistics, "Your counts and times at each level and size."),
    ]
}

fn difficulty(app: &App) -> Vec<Item> {
    let shape = Shape::with_side(app.settings().size).unwrap_or(Shape::classic());
    let level = |label: String, level, help| {
        item(label, Action::AskNew(Some(level), None), help).ticked(app.difficulty() == level)
    };
    let helps = [
        "Every digit can be found by looking at one box.",
        "Takes looking along rows and columns too, but no pencil marks.",
        "Takes pencil marks: pairs, triples, fish and wings.",
        "Takes rectangles and chains. The Tutor can still explain each step.",
    ];
    let named =
        |(each, help)| level(format!("{each} ({})", setter::givens_for(each, shape)), Origin::Dealt(each), help);
    let user = level(
        format!("User defined ({})", app.ini().difficulty),
        Origin::User,
        "A 9×9 with the number of givens that sudoku.ini asks for.",
    );
    Level::ALL.into_iter().zip(helps).map(named).chain([user]).collect()
}

fn board_size(app: &App) -> Vec<Item> {
    let size = |side: usize| {
        let help = if side > 9 { "Deals a puzzle of this size, with letters." } else { "Deals a puzzle of this size." };
        item(format!("{side}×{side}"), Action::AskNew(None, Some(side)), help).ticked(app.settings().size == side)
    };
    SIDES.map(size).into()
}

fn settings(app: &App) -> Vec<Item> {
    vec![
        switch(
            app,
            "Has Sound",
            Switch::Sound,
            "Tones for an entry, a conflict and a win. Off, the animation is quicker too.",
        ),
        switch(
            app,
            "Auto hints update",
            Switch::AutoHints,
            "Marks follow every value. Those that you struck stay out.",
        )
        .group(),
        switch(
            app,
            "Auto unique hints",
            Switch::AutoUnique,
            "Shows the unique hints after each change. Needs the switch above.",
        ),
        switch(
            app,
            "Auto promote unique to value",
            Switch::AutoPromote,
            "Fills in unique hints after each move. Needs both switches above.",
        ),
    ]
}

fn hints() -> Vec<Item> {
    vec![
        item("Hints", Command::MarkAll, "Marks every empty cell with what its row, column and box allow."),
        item("Hint This Cell", BoardAction::HintCell, "Marks the selected cells with what the rules allow."),
        item(
            "Update Hints From This Cell",
            BoardAction::UpdateFromCell,
            "Takes this cell's value from the marks in its row, column and box.",
        ),
        item(
            "Show Unique Hints",
            Command::ShowUnique,
            "Turns a cell cyan if a mark is alone in it, or alone in a row, column or box.",
        )
        .group(),
        item("Promote Unique to Values", Command::PromoteUnique, "Makes the unique marks values. That counts as help."),
        item("Remove Hints", Command::RemoveMarks, "Clears all marks and notes."),
        item("Show This Value", BoardAction::ShowValue, "Turns the cells with the selected value magenta.").group(),
        item(
            "Remove Background Colors",
            Command::RemoveTints,
            "Clears the colours that these menus gave. Paint stays.",
        ),
        item("Help Me: Spoil a Cell", Action::Spoil, "Fills a random empty cell with its true value, on green.")
            .group(),
    ]
}

fn unique_puzzle(app: &App) -> Vec<Item> {
    vec![
        item(
            "Calculate Number of Solutions",
            SetterAction::Count,
            "Says whether the givens have none, one or more than one.",
        ),
        item("Promote Cell to Puzzle", SetterAction::Promote, "Makes the selected value a given."),
        item("Degrade Puzzle Cell to User Cell", SetterAction::Degrade, "Makes the selected given a value of yours."),
        switch(
            app,
            "Auto Check Number of Solutions",
            Switch::AutoCheck,
            "Counts in the status line after each promoting and degrading.",
        ),
        item("Analyze", SetterAction::Analyze, "Flags spare givens, open cells, givens to add and givens that clash.")
            .ticked(app.activity().is_analyzing())
            .group(),
        item("Make Unique", SetterAction::MakeUnique, "Adds givens until there is exactly one solution."),
        item("Make Minimal", SetterAction::MakeMinimal, "Removes givens until none is spare."),
    ]
}

fn view(app: &App) -> Vec<Item> {
    let theme = |(label, choice)| {
        item(label, Action::SetTheme(choice), "The colours of the whole window.").ticked(app.settings().theme == choice)
    };
    let themes = [("As the System", ThemeChoice::System), ("Light", ThemeChoice::Light), ("Dark", ThemeChoice::Dark)];
    let on_digit = matches!(app.view().filter, Some(Filter::Digit(_)));
    vec![
        submenu("Theme", "Light, dark, or as the system.", themes.map(theme)),
        switch(app, "Panel", Switch::Panel, "Shows the digit pad and the buttons."),
        switch(app, "Clock", Switch::Clock, "Shows the playing time. Hidden, it still runs."),
        switch(app, "Shade Row, Column and Box", Switch::ShadePeers, "Shades the cells that the selected one sees.")
            .group(),
        switch(
            app,
            "Focus Digit",
            Switch::FocusDigit,
            "Rings the values, and bolds the marks, equal to the selected value.",
        ),
        switch(app, "Conflicts", Switch::Conflicts, "Turns values that clash red at once."),
        switch(
            app,
            "Ruled-Out Marks",
            Switch::RuledOutMarks,
            "Keeps showing the marks that a value rules out, as in 2006.",
        ),
        switch(app, "Digit First", Switch::DigitFirst, "A pad key stays down, and each click on a cell enters it."),
        item("Filter on Next Digit", BoardAction::Filter(1), "Fills the cells that can take a digit.")
            .ticked(on_digit)
            .group(),
        item("Filter on Previous Digit", BoardAction::Filter(-1), "The same, one digit back."),
        item("Filter on Two Marks", BoardAction::FilterPairs, "Fills the cells with exactly two marks.")
            .ticked(app.view().filter == Some(Filter::Pairs)),
        item("Zoom In", Action::Zoom(1), "Makes everything larger, up to 300%.").group(),
        item("Zoom Out", Action::Zoom(-1), "Makes everything smaller, down to 75%."),
        item("Normal Size", Action::Zoom(0), "Goes back to 100%."),
        item("Full Screen", Action::FullScreen, "Fills the screen.").ticked(app.settings().full_screen),
    ]
}

fn help() -> Vec<Item> {
    vec![
        item(
            "Manual",
            DialogAction::Manual(0),
            "How to play, every menu and key, and every technique with an example.",
        ),
        item(
            "Generate a sudoku.ini",
            FileAction::GenerateIni,
            "Writes a commented sudoku.ini, if you have none, and says where it is.",
        ),
        item(
            "About Sudoku",
            DialogAction::Manual(manual::about_page()),
            "The manual, at the page that says who made this game.",
        ),
    ]
}
