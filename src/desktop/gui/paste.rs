//! Pasting and dropping: asking for the text, and taking it in when it comes.

use std::path::PathBuf;

use fltk::app as toolkit;
use percent_encoding::percent_decode_str;

use super::clipboard::{self, LARGEST_PASTE, PasteFailure};
use super::{DesktopEvent, Gui, Shared, desktop};
use crate::desktop::app::{Action, FileAction, ImportSource};
use crate::documents::words::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PasteTarget {
    Board,
    Field,
}

pub(super) fn ask_for_puzzle(gui: &Shared) {
    if desktop::ON_X11 {
        gui.borrow().read_clipboard(PasteTarget::Board);
    } else if toolkit::clipboard_contains(toolkit::ClipboardContent::Text) {
        // The text may come back at once as an event, so nothing is borrowed meanwhile.
        let receiver = gui.borrow().surface.widget();
        toolkit::paste_text(&receiver);
    } else {
        gui.borrow_mut().paste(PasteTarget::Board, Ok(String::new()));
    }
}

impl Gui {
    pub(super) fn read_clipboard(&self, target: PasteTarget) {
        let sender = self.sender.clone();
        std::thread::spawn(move || sender.send(DesktopEvent::Clipboard(target, clipboard::read_text())));
    }

    /// The toolkit has brought a text.
    pub(super) fn on_paste_event(&mut self) {
        let fits = toolkit::event_length() as usize <= LARGEST_PASTE;
        self.paste(PasteTarget::Board, fits.then(toolkit::event_text).ok_or(PasteFailure::TooLong));
    }

    pub(super) fn paste(&mut self, target: PasteTarget, text: Result<String, PasteFailure>) {
        let dropped = std::mem::take(&mut self.dropping);
        match (text, target) {
            (Ok(text), PasteTarget::Board) => self.app.handle(match file_named_by(&text, dropped) {
                Some(path) => FileAction::Open(ImportSource::File(path)),
                None => FileAction::Pasted(text),
            }),
            (Ok(text), PasteTarget::Field) => {
                self.field.insert(&text);
                self.take_typed_text();
            }
            (Err(PasteFailure::TooLong), _) => self.app.handle(Action::Tell {
                title: message!("desktop-paste-too-long-title"),
                text: message!("desktop-paste-too-long"),
            }),
            (Err(PasteFailure::NoAnswer), _) => self.app.handle(Action::Tell {
                title: message!("desktop-paste-no-answer-title"),
                text: message!("desktop-paste-no-answer"),
            }),
        }
    }
}

/// The first of the files that were dropped, or copied in a file manager.
fn file_named_by(text: &str, dropped: bool) -> Option<PathBuf> {
    let line = text.lines().next()?.trim_end();
    let Some(address) = line.strip_prefix("file://") else {
        return Some(PathBuf::from(line)).filter(|path| dropped && path.is_absolute() && path.exists());
    };
    // Some systems have decoded it already, and a name may hold a percent sign.
    let raw = &address[address.find('/')?..];
    let decoded = PathBuf::from(percent_decode_str(raw).decode_utf8_lossy().as_ref());
    Some(if !decoded.exists() && PathBuf::from(raw).exists() { PathBuf::from(raw) } else { decoded })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_address_is_decoded_and_only_the_first_counts() {
        let dropped = file_named_by("file://host/tmp/caf%C3%A9%20a.sdk\r\nfile:///tmp/b.sdk\r\n", true);
        assert_eq!(dropped, Some(PathBuf::from("/tmp/café a.sdk")));
        assert_eq!(file_named_by("53..7....", true), None);
    }
}
