//! Reading the clipboard on X11, away from the window's thread.
//!
//! There the program that owns the clipboard hands it over itself, and may hang at any point. FLTK would wait
//! for it, so we ask on a connection of our own.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::{ConnectError, ConnectionError, ReplyError, ReplyOrIdError};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Property, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

/// The most text that a paste may bring: the limit of a saved game.
pub(super) const LARGEST_PASTE: usize = 64 << 20;
/// How long the owner may stay silent.
const PATIENCE: Duration = Duration::from_secs(3);
/// The best first. All are UTF-8 but `STRING`, which is Latin-1.
const TEXT_TYPES: [&str; 7] = [
    "UTF8_STRING",
    "text/plain;charset=UTF-8",
    "text/plain;charset=utf-8",
    "text/plain",
    "STRING",
    "TEXT",
    "text/uri-list",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PasteFailure {
    NoAnswer,
    TooLong,
}

macro_rules! no_answer_from {
    ($($error:ty),*) => {$(
        impl From<$error> for PasteFailure {
            fn from(_: $error) -> Self {
                Self::NoAnswer
            }
        }
    )*};
}

no_answer_from!(ConnectError, ConnectionError, ReplyError, ReplyOrIdError);

/// Empty if the clipboard holds no text.
pub(super) fn read_text() -> Result<String, PasteFailure> {
    let requestor = Requestor::new()?;
    let offered = requestor.convert(requestor.atom("TARGETS")?)?;
    let offered: Vec<Atom> = offered.as_chunks().0.iter().map(|&bytes| Atom::from_ne_bytes(bytes)).collect();
    for name in TEXT_TYPES {
        let target = requestor.atom(name)?;
        // An owner that lists nothing may have text all the same.
        if offered.is_empty() || offered.contains(&target) {
            let bytes = requestor.convert(target)?;
            let text = String::from_utf8(bytes).unwrap_or_else(|error| match name {
                "STRING" => error.into_bytes().into_iter().map(char::from).collect(),
                _ => String::from_utf8_lossy(error.as_bytes()).into_owned(),
            });
            // Some programs end their text as C does.
            return Ok(text.trim_end_matches('\0').replace("\r\n", "\n"));
        }
    }
    Ok(String::new())
}

/// An unseen window, on which the owner leaves its answers as a property.
struct Requestor {
    connection: RustConnection,
    window: Window,
}

impl Requestor {
    fn new() -> Result<Self, PasteFailure> {
        let (connection, screen) = x11rb::connect(None)?;
        let (window, root) = (connection.generate_id()?, connection.setup().roots[screen].root);
        let events = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection.create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &events)?;
        Ok(Self { connection, window })
    }

    fn atom(&self, name: &str) -> Result<Atom, PasteFailure> {
        Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }

    /// The clipboard as `target`. Empty if there is no owner, or it refuses.
    fn convert(&self, target: Atom) -> Result<Vec<u8>, PasteFailure> {
        let clipboard = self.atom("CLIPBOARD")?;
        self.connection.convert_selection(self.window, clipboard, target, clipboard, x11rb::CURRENT_TIME)?;
        self.wait_for(|event| matches!(event, Event::SelectionNotify(_)))?;
        let first = self.take(clipboard)?;
        if first.type_ != self.atom("INCR")? {
            return Ok(first.value);
        }
        // A long text comes in pieces, each when the last is taken, and ends with an empty one.
        let mut bytes = Vec::new();
        while bytes.len() <= LARGEST_PASTE {
            self.wait_for(
                |event| matches!(event, Event::PropertyNotify(change) if change.state == Property::NEW_VALUE),
            )?;
            match self.take(clipboard)?.value {
                piece if piece.is_empty() => return Ok(bytes),
                piece => bytes.extend(piece),
            }
        }
        Err(PasteFailure::TooLong)
    }

    fn take(&self, property: Atom) -> Result<GetPropertyReply, PasteFailure> {
        let words = (LARGEST_PASTE / 4) as u32;
        let reply = self.connection.get_property(true, self.window, property, AtomEnum::ANY, 0, words)?.reply()?;
        if reply.bytes_after > 0 { Err(PasteFailure::TooLong) } else { Ok(reply) }
    }

    fn wait_for(&self, wanted: impl Fn(&Event) -> bool) -> Result<(), PasteFailure> {
        self.connection.flush()?;
        let start = Instant::now();
        loop {
            match self.connection.poll_for_event()? {
                Some(event) if wanted(&event) => return Ok(()),
                Some(_) => {}
                None if start.elapsed() > PATIENCE => return Err(PasteFailure::NoAnswer),
                // The longer it has been, the less hurry there is.
                None => std::thread::sleep(start.elapsed() / 8 + Duration::from_micros(100)),
            }
        }
    }
}
