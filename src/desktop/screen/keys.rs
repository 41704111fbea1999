//! Keys, and the one table of shortcuts that the keyboard, the menus, the tooltips and the manual all read.

use super::control::verbatim;
use crate::desktop::app::{Action, BoardAction, DialogAction, FileAction, Mode, Purpose, SetterAction, TutorAction};
use crate::documents::formats::Format;
use crate::documents::words::message;
use crate::engine::game::Command;
use crate::engine::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A digit, a capital Latin letter or a sign, by its key and whatever the layout makes of it.
    Char(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Tab,
    Space,
    Backspace,
    Delete,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    /// Command on macOS.
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) alt: bool,
}

impl Modifiers {
    /// The mode that holding these asks for.
    pub(super) fn mode(self) -> Option<Mode> {
        if self.ctrl { Some(Mode::Note) } else { (self.shift || self.alt).then_some(Mode::Mark) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) key: Key,
    pub(crate) held: Modifiers,
}

impl Chord {
    pub(crate) const fn plain(key: Key) -> Self {
        Self { key, held: Modifiers { ctrl: false, shift: false, alt: false } }
    }

    pub(crate) const fn ctrl(character: char) -> Self {
        Self::plain(Key::Char(character)).with_ctrl()
    }

    pub(super) const fn with_ctrl(mut self) -> Self {
        self.held.ctrl = true;
        self
    }

    pub(super) const fn with_shift(mut self) -> Self {
        self.held.shift = true;
        self
    }
}

impl From<Chord> for Message {
    fn from(Chord { key, held }: Chord) -> Self {
        let name = match key {
            Key::Char('+') => message!("key-plus"),
            Key::Char('-') => message!("key-minus"),
            Key::Char(character) => verbatim(character),
            Key::Function(number) => message!("key-function", number = number),
            Key::Up => message!("key-up"),
            Key::Down => message!("key-down"),
            Key::Left => message!("key-left"),
            Key::Right => message!("key-right"),
            Key::Home => message!("key-home"),
            Key::End => message!("key-end"),
            Key::PageUp => message!("key-page-up"),
            Key::PageDown => message!("key-page-down"),
            Key::Enter => message!("key-enter"),
            Key::Escape => message!("key-escape"),
            Key::Tab => message!("key-tab"),
            Key::Space => message!("key-space"),
            Key::Backspace => message!("key-backspace"),
            Key::Delete => message!("key-delete"),
        };
        let name = if held.shift { message!("key-shift", key = name) } else { name };
        match held.ctrl {
            // macOS keeps Command+H for hiding the program.
            true if cfg!(target_os = "macos") && key != Key::Char('H') => message!("key-command", key = name),
            true => message!("key-ctrl", key = name),
            false => name,
        }
    }
}

/// Of two chords for one action, the first is the one shown.
fn shortcuts() -> Vec<(Chord, Action)> {
    let (ctrl, plain) = (Chord::ctrl, Chord::plain);
    let function = |number| plain(Key::Function(number));
    vec![
        (ctrl('N'), Action::AskNew(None, None)),
        (ctrl('N').with_shift(), DialogAction::Variants.into()),
        (ctrl('O'), FileAction::Choose(Purpose::Load).into()),
        (ctrl('S'), FileAction::Save.into()),
        (ctrl('S').with_shift(), FileAction::Choose(Purpose::SaveGame).into()),
        (ctrl('I'), DialogAction::Input.into()),
        (ctrl('K'), Command::Check.into()),
        (ctrl('R'), Command::Restart.into()),
        (ctrl('U'), SetterAction::Count.into()),
        (ctrl('P'), DialogAction::Print.into()),
        (ctrl('Q'), Action::Quit),
        (ctrl('Z'), Action::Undo),
        (ctrl('Y'), Action::Redo),
        (ctrl('Z').with_shift(), Action::Redo),
        (ctrl('C'), FileAction::Copy(Format::Line).into()),
        (ctrl('C').with_shift(), FileAction::CopyValues.into()),
        (ctrl('V'), FileAction::Paste.into()),
        (ctrl('H'), Command::MarkAll.into()),
        (ctrl('J'), Command::PromoteUnique.into()),
        (ctrl('G'), Action::Spoil),
        (ctrl('T'), TutorAction::More.into()),
        (ctrl('T').with_shift(), TutorAction::Back.into()),
        (ctrl('A'), BoardAction::SelectAll.into()),
        (ctrl('B'), Action::BackToCorrect),
        (ctrl('D'), DialogAction::Daily.into()),
        (ctrl('L'), DialogAction::Recent.into()),
        (ctrl('E'), SetterAction::TypeIn.into()),
        (ctrl('+'), Action::Zoom(1)),
        (ctrl('+').with_shift(), Action::Zoom(1)),
        (ctrl('-'), Action::Zoom(-1)),
        (ctrl('0'), Action::Zoom(0)),
        (plain(Key::Home).with_ctrl(), BoardAction::SelectFirst.into()),
        (plain(Key::PageDown).with_ctrl(), FileAction::Browse(1).into()),
        (plain(Key::PageUp).with_ctrl(), FileAction::Browse(-1).into()),
        (plain(Key::Delete), BoardAction::Erase.into()),
        (plain(Key::Backspace), BoardAction::Backspace.into()),
        (plain(Key::Enter), BoardAction::Enter.into()),
        (plain(Key::Space), BoardAction::SwitchMode.into()),
        (plain(Key::Tab), BoardAction::PickCombination(1).into()),
        (plain(Key::Tab).with_shift(), BoardAction::PickCombination(-1).into()),
        (plain(Key::Escape), Action::Escape),
        (function(1), DialogAction::Manual(0).into()),
        (function(2), Action::Pause),
        (function(3), BoardAction::Filter(1).into()),
        (function(3).with_shift(), BoardAction::Filter(-1).into()),
        (function(4), BoardAction::FilterPairs.into()),
        (function(5), BoardAction::SetMode(Mode::Value).into()),
        (function(6), BoardAction::SetMode(Mode::Mark).into()),
        (function(7), BoardAction::SetMode(Mode::Note).into()),
        (function(8), BoardAction::SetMode(Mode::Paint).into()),
        (function(9), DialogAction::Rules.into()),
        (function(9).with_shift(), DialogAction::Combinations.into()),
        (function(11), Action::FullScreen),
    ]
}

pub(super) fn action(chord: Chord) -> Option<Action> {
    shortcuts().into_iter().find(|(each, _)| *each == chord).map(|(_, action)| action)
}

/// The name of an action's key.
pub(super) fn shortcut(action: &Action) -> Option<Message> {
    shortcuts().into_iter().find(|(_, each)| each == action).map(|(chord, _)| chord.into())
}
