//! With `SUDOKU_CONTROLS=FILE`, the window keeps a list of its controls in that file, for tests to find them by.

use std::fs;
use std::path::PathBuf;

use crate::desktop::screen::Screen;

pub(super) struct Outline {
    file: Option<PathBuf>,
    written: String,
}

impl Outline {
    pub(super) fn new() -> Self {
        Self { file: std::env::var_os("SUDOKU_CONTROLS").map(PathBuf::from), written: String::new() }
    }

    pub(super) fn follow(&mut self, screen: &Screen) {
        let Some(file) = &self.file else { return };
        let outline = screen.outline();
        // By way of a draft, so that no reader meets half of it. A failure is tried again at the next frame.
        let draft = file.with_added_extension("draft");
        if outline != self.written && fs::write(&draft, &outline).and_then(|()| fs::rename(&draft, file)).is_ok() {
            self.written = outline;
        }
    }
}
