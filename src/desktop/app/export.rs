//! Puzzles and games going out: to files and to the clipboard.

use std::path::{Path, PathBuf};

use super::{App, Dialog, Effect, FileAction, Purpose, Source};
use crate::Error;
use crate::documents::files::atomic;
use crate::documents::files::ini::{self, Generated};
use crate::documents::formats::{self, Format, Written};
use crate::documents::sheets::{self, Content};
use crate::documents::words::say;
use crate::engine::game::Game;
use crate::engine::solver::Cancel;

impl Purpose {
    /// `None` for loading, which goes by content.
    pub(crate) fn extension(self) -> Option<&'static str> {
        Some(match self {
            Self::Load => return None,
            Self::SaveGame => Format::Su.extension(),
            Self::Export(format) => format.extension(),
            Self::Sheet(_) => "txt",
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
        })
    }

    pub(crate) fn title(self) -> String {
        match self {
            Self::Load => "Load Game".to_owned(),
            Self::SaveGame => "Save Game".to_owned(),
            Self::Export(Format::Sdk) => "Save Puzzle".to_owned(),
            Self::Export(format) => format!("Export {}", say(format.title())),
            Self::Sheet(Content::Puzzle) => "Save offline Puzzle".to_owned(),
            Self::Sheet(Content::Hints) => "Save offline Puzzle with hints".to_owned(),
            Self::Sheet(Content::Game) => "Save offline Game".to_owned(),
            Self::Pdf => "Save PDF".to_owned(),
            Self::Svg => "Export SVG".to_owned(),
            Self::Png => "Export PNG".to_owned(),
        }
    }
}

/// Whether the file is a save of this game's puzzle, as it is or as it once was, and nothing besides.
fn holds(path: &Path, game: &Game) -> bool {
    let Ok(reading) = Source::File(path.to_owned()).read(&Cancel::new(), &|_| {}) else { return false };
    let Some(saved) = reading.saved_game() else { return false };
    let first_puzzle = |mut game: Game| {
        while game.is_edited() && game.undo().is_some() {}
        game.puzzle()
    };
    first_puzzle(saved.clone().into_game()) == first_puzzle(game.clone())
}

/// Only a saved game keeps the marks that values rule out: another program would show them.
fn exported(game: &Game, format: Format) -> Game {
    if format == Format::Su { game.clone() } else { game.as_shown() }
}

impl App {
    pub(super) fn on_file(&mut self, action: FileAction) {
        match action {
            FileAction::Choose(purpose) => self.choose_file(purpose),
            FileAction::Write(purpose, path) => self.write(purpose, path),
            FileAction::Save => match self.file.clone() {
                Some(path) => self.save_again(path),
                None => self.choose_file(Purpose::SaveGame),
            },
            FileAction::Copy(format) => match formats::write(format, &exported(&self.game, format)) {
                Ok(Written { text, warning }) => {
                    let what = if format == Format::Line { "the givens".into() } else { say(format.title()) };
                    let one_line = text.trim_end().lines().count() == 1;
                    self.copy(if one_line { text.trim_end().to_owned() } else { text }, &what, warning.map(say));
                }
                Err(error) => self.tell("Cannot Copy", error.to_string()),
            },
            FileAction::CopyValues => {
                self.copy(self.game.position().values().line(self.game.alphabet()), "the givens and your values", None);
            }
            FileAction::CopyText(text) => self.copy(text, "the text", None),
            FileAction::Paste => self.effects.push(Effect::Paste),
            FileAction::Pasted(text) => self.paste(text),
            FileAction::Open(source) => self.import(source),
            FileAction::Browse(step) => self.browse(step),
            FileAction::GenerateIni => self.generate_ini(),
            FileAction::OpenPdf => self.view_pdf(),
        }
    }

    fn copy(&mut self, text: String, what: &str, warning: Option<String>) {
        self.effects.push(Effect::Copy(text));
        self.say(format!("Copied {what}{}", warning.map(|warning| format!(": {warning}")).unwrap_or_default()));
    }

    /// Adds the extension first, since that decides whether a file is in the way.
    pub(super) fn file_chosen(&mut self, purpose: Purpose, mut path: PathBuf) {
        let Some(extension) = purpose.extension() else { return self.write(purpose, path) };
        if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
            path.as_mut_os_string().push(format!(".{extension}"));
        }
        if !path.exists() {
            self.write(purpose, path);
        } else if purpose == Purpose::SaveGame && self.file.as_ref() == Some(&path) {
            self.save_again(path);
        } else {
            self.ask_to_replace(purpose, path);
        }
    }

    /// Writes to the game's own file, but asks if that has come to hold anything else.
    fn save_again(&mut self, path: PathBuf) {
        self.close_browser();
        let (game, target, id) = (self.game.clone(), path.clone(), self.slot.id().to_owned());
        self.ask_store(
            move |_| {
                let write =
                    |Written { text, warning }| atomic::write(&target, text.as_bytes()).map(|()| warning.map(say));
                (!target.exists() || holds(&target, &game)).then(|| formats::write(Format::Su, &game).and_then(write))
            },
            move |app, outcome| match outcome {
                Some(outcome) => app.report_saved(&path, outcome),
                None if app.slot.id() == id => app.ask_to_replace(Purpose::SaveGame, path),
                None => {}
            },
        );
    }

    fn ask_to_replace(&mut self, purpose: Purpose, path: PathBuf) {
        let text = format!("{} exists already. Replace it?", path.display());
        self.open(Dialog::question(
            "Replace File",
            text,
            vec![("Replace".into(), FileAction::Write(purpose, path).into())],
        ));
    }

    fn write(&mut self, purpose: Purpose, path: PathBuf) {
        self.close_browser();
        let (game, style, card) = (self.game.clone(), self.ini.sheet.clone(), self.card());
        let text = |Written { text, warning }| (text.into_bytes(), warning.map(say));
        match purpose {
            Purpose::Load => self.import(Source::File(path)),
            Purpose::Pdf => self.make_pdf(path, false),
            Purpose::SaveGame => self.write_out(path, true, move || formats::write(Format::Su, &game).map(text)),
            Purpose::Export(format) => {
                self.write_out(path, false, move || formats::write(format, &exported(&game, format)).map(text))
            }
            Purpose::Sheet(content) => self.write_out(path, false, move || {
                let (sheet, notice) = sheets::text::sheet(&game.as_shown(), content, &style, None);
                Ok((sheet.into_bytes(), notice))
            }),
            Purpose::Svg | Purpose::Png => {
                self.write_out(path, false, move || Ok(super::printing::picture(purpose, &card)))
            }
        }
    }

    /// On the store's thread, which Quit waits for. `is_game` makes it the file that Save Game writes to.
    fn write_out(
        &mut self,
        path: PathBuf,
        is_game: bool,
        content: impl FnOnce() -> Result<(Vec<u8>, Option<String>), Error> + Send + 'static,
    ) {
        let (target, id) = (path.clone(), self.slot.id().to_owned());
        self.ask_store(
            move |_| content().and_then(|(bytes, notice)| atomic::write(&target, &bytes).map(|()| notice)),
            move |app, outcome| {
                if is_game && outcome.is_ok() && app.slot.id() == id {
                    app.file = Some(path.clone());
                    app.save_game();
                }
                app.report_saved(&path, outcome);
            },
        );
    }

    pub(super) fn report_saved(&mut self, path: &Path, outcome: Result<Option<String>, Error>) {
        match outcome {
            Ok(notice) => {
                self.say(format!("Saved {}", path.display()));
                notice
                    .into_iter()
                    .for_each(|notice| self.tell("Saved, with a Remark", crate::engine::logic::capital(notice)));
            }
            Err(error) => self.tell("Cannot Save", error.to_string()),
        }
    }

    fn generate_ini(&mut self) {
        let (title, text) = match ini::generate(&self.paths) {
            Ok(Generated::Written(path)) => (
                "sudoku.ini Written",
                format!("{}\n\nEdit it with any text editor. It is read at each start.", path.display()),
            ),
            Ok(Generated::Exists(path)) => {
                ("sudoku.ini Exists", format!("{}\n\nIt was left as it is.", path.display()))
            }
            Err(error) => ("Cannot Write sudoku.ini", error.to_string()),
        };
        self.tell(title, text);
    }
}
