//! FLTK's events, translated for the screen.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use fltk::app as toolkit;
use fltk::enums::{Event, Key as RawKey};
use fltk::prelude::*;
use percent_encoding::percent_decode_str;

use super::{Gui, Shared, desktop};
use crate::desktop::app::{Action, DialogAction, FileAction, Source};
use crate::desktop::screen::{Button, Chord, Input, Key, Modifiers, Screen};

/// The most text that a paste may bring: the limit of a saved game.
const LARGEST_PASTE: i32 = 64 << 20;

const KEYPAD: i32 = 0xff80;
const FUNCTION_KEYS: i32 = 0xffbd;
/// The Latin letter on the key of each Cyrillic one, in the order of X11's key symbols from 0x6c0.
const CYRILLIC: &[u8; 32] = b".F,WLTAU[BQRKVYJGZHCNE;DMSPI'OX]";
/// The same for Greek, from 0x7e1.
const GREEK: &[u8; 25] = b"ABGDEZHUIKLMNJOPRSWTYFXCV";

pub(super) fn connect(gui: &Shared) {
    let Gui { window, surface, field, .. } = &mut *gui.borrow_mut();
    // A refresh can itself cause events, such as of the focus. Those find the state taken, and need nothing of it.
    let handler = |handle: fn(&mut Gui, Event) -> bool| {
        let gui = Rc::clone(gui);
        move |event: Event| {
            gui.try_borrow_mut().map_or(event == Event::Focus, |mut gui| {
                gui.app.advance(Instant::now());
                handle(&mut gui, event)
            })
        }
    };
    let (on_surface, on_window, on_close) = (handler(Gui::on_surface), handler(Gui::on_window), Rc::clone(gui));
    surface.widget().handle(move |_, event| on_surface(event));
    window.handle(move |_, event| on_window(event));
    window.set_callback(move |_| on_close.try_borrow_mut().into_iter().for_each(|mut gui| gui.close()));
    let (on_resize, on_typing) = (Rc::clone(gui), Rc::clone(gui));
    window
        .resize_callback(move |_, _, _, _, _| on_resize.try_borrow_mut().into_iter().for_each(|mut gui| gui.refresh()));
    field.connect(handler(Gui::on_field), move |text| {
        on_typing
            .try_borrow_mut()
            .into_iter()
            .zip([text])
            .for_each(|(mut gui, text)| gui.app.handle(DialogAction::Typed(text)));
    });
}

impl Gui {
    /// Lays the frame out again at once, since the next event may be waiting and must meet what this one did.
    fn input(&mut self, input: Input) -> bool {
        self.screen.input(&mut self.app, input);
        if !matches!(input, Input::Move(_) | Input::Modifiers(_) | Input::Leave) {
            self.refresh();
        }
        true
    }

    fn on_surface(&mut self, event: Event) -> bool {
        let at = self.surface.pointer();
        if matches!(event, Event::Enter | Event::Move) {
            // A key may have been let go while a text field or another window had the keyboard.
            self.input(Input::Modifiers(held()));
        }
        match event {
            Event::Push => {
                let button = if toolkit::event_button() == 3 { Button::Right } else { Button::Left };
                self.input(Input::Press { at, button, double: toolkit::event_clicks(), held: held() })
            }
            Event::Released => self.input(Input::Release(at)),
            Event::Enter | Event::Move | Event::Drag => self.input(Input::Move(at)),
            Event::Leave => self.input(Input::Leave),
            Event::MouseWheel => {
                self.input(Input::Move(at)) && self.input(Input::Wheel(toolkit::event_dy_value() as f32))
            }
            Event::KeyDown | Event::KeyUp => {
                self.input(Input::Modifiers(held_after(event)));
                chord().filter(|_| event == Event::KeyDown).is_some_and(|chord| self.input(Input::Key(chord)))
            }
            Event::Focus => {
                desktop::ask_for_theme(self.courier.clone());
                true
            }
            Event::Unfocus => self.input(Input::Modifiers(Modifiers::default())),
            Event::DndEnter | Event::DndDrag | Event::DndRelease => {
                self.dropping = event == Event::DndRelease;
                self.app.dialog().is_none()
            }
            Event::Paste => {
                self.pasted();
                true
            }
            _ => false,
        }
    }

    fn on_window(&mut self, event: Event) -> bool {
        if matches!(event, Event::Hide | Event::Show) {
            self.app.handle(Action::Minimised(event == Event::Hide));
        }
        false
    }

    /// Takes the keys that work the dialog. The rest edit the text.
    fn on_field(&mut self, event: Event) -> bool {
        if event == Event::Push {
            self.input(Input::Press { at: self.surface.pointer(), button: Button::Left, double: false, held: held() });
        }
        let claimed = chord().filter(|&chord| event == Event::KeyDown && Screen::claims(&self.app, chord));
        claimed.is_some_and(|chord| self.input(Input::Key(chord)))
    }

    fn pasted(&mut self) {
        let dropped = std::mem::take(&mut self.dropping);
        if toolkit::event_length() > LARGEST_PASTE {
            return self
                .app
                .tell("No Puzzle", "That text is longer than 64 MiB. Save it as a file, and use Load Game.");
        }
        let text = toolkit::event_text();
        match file_named_by(&text, dropped) {
            Some(path) => self.app.import(Source::File(path)),
            None => self.app.handle(FileAction::Pasted(text)),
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

fn held() -> Modifiers {
    Modifiers {
        ctrl: toolkit::is_event_command() || toolkit::is_event_ctrl(),
        shift: toolkit::is_event_shift(),
        alt: toolkit::is_event_alt(),
    }
}

/// On X11 a key's own event still has the state from before it.
fn held_after(event: Event) -> Modifiers {
    let (mut held, down) = (held(), event == Event::KeyDown);
    match toolkit::event_key() {
        RawKey::ShiftL | RawKey::ShiftR => held.shift = down,
        RawKey::ControlL | RawKey::ControlR => held.ctrl = down,
        RawKey::AltL => held.alt = down,
        _ => {}
    }
    held
}

fn chord() -> Option<Chord> {
    let (original, held) = (toolkit::event_original_key().bits(), held());
    // Where the full stop takes Shift, only the text tells of it.
    if !held.ctrl && toolkit::event_text() == "." {
        return Some(Chord::plain(Key::Char('.')));
    }
    let key = key_of(original, toolkit::event_key())?;
    let from_keypad = (KEYPAD..=FUNCTION_KEYS).contains(&original);
    Some(Chord { key, held: Modifiers { shift: held.shift && !(from_keypad && key == Key::Delete), ..held } })
}

/// By the physical key where there is a choice: the top row and the keypad give digits on every layout.
fn key_of(original: i32, key: RawKey) -> Option<Key> {
    let from =
        |table: &[u8], first: i32| table.get((original - first) as usize).map(|&letter| Key::Char(letter.into()));
    Some(match (original, key) {
        (0xff8d, _) | (_, RawKey::Enter) => Key::Enter,
        (_, RawKey::Delete) => Key::Delete,
        (0xffaa..=0xffb9, _) => Key::Char(char::from((original - KEYPAD) as u8)),
        (0x3d, _) => Key::Char('+'),
        (0x21..=0x7e, _) => Key::Char(char::from(original as u8).to_ascii_uppercase()),
        (0x6c0..=0x6df, _) => return from(CYRILLIC, 0x6c0),
        (0x7e1..=0x7f9, _) => return from(GREEK, 0x7e1),
        (0xffbe..=0xffc9, _) => Key::Function((original - FUNCTION_KEYS) as u8),
        (0x20, _) => Key::Space,
        (_, RawKey::Up) => Key::Up,
        (_, RawKey::Down) => Key::Down,
        (_, RawKey::Left) => Key::Left,
        (_, RawKey::Right) => Key::Right,
        (_, RawKey::Home) => Key::Home,
        (_, RawKey::End) => Key::End,
        (_, RawKey::PageUp) => Key::PageUp,
        (_, RawKey::PageDown) => Key::PageDown,
        (_, RawKey::Escape) => Key::Escape,
        (_, RawKey::Tab) => Key::Tab,
        (_, RawKey::BackSpace) => Key::Backspace,
        _ => return None,
    })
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

    #[test]
    fn cyrillic_and_greek_keys_give_the_latin_letter_of_their_place() {
        // я, н, с, ч, ъ; ζ, ψ.
        for (symbol, letter) in
            [(0x6d1, 'Z'), (0x6ce, 'Y'), (0x6d3, 'C'), (0x6de, 'X'), (0x6df, ']'), (0x7e6, 'Z'), (0x7f8, 'C')]
        {
            assert_eq!(key_of(symbol, RawKey::from_i32(symbol)), Some(Key::Char(letter)));
        }
    }
}
