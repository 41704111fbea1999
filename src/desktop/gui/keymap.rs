//! Latin letters on keyboard layouts that lack them, so that shortcuts and large boards work there too.
//!
//! A key stands for the letter that a US keyboard has in its place, unless the layout has that letter elsewhere.
//! So Hebrew's slash is Q, while Dvorak's apostrophe in the same place stays what it is.
//! Windows and macOS report such keys as Latin by themselves.

use std::sync::LazyLock;

use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// The signs of a US keyboard, from X11's key code [`FIRST_KEY`] on. A space is a key that we need no sign of.
const US: &[u8] = b"-=  qwertyuiop    asdfghjkl     zxcvbnm";
const FIRST_KEY: u8 = 20;
/// Down to the last key of the bottom row.
const KEYS: u8 = 42;

/// The US sign for the key with this X11 key symbol, if the layout has no key of its own for that sign.
pub(super) fn missing_sign(symbol: u32) -> Option<char> {
    static CONNECTION: LazyLock<Option<RustConnection>> =
        LazyLock::new(|| x11rb::connect(None).ok().map(|(connection, _)| connection));
    // Asked each time, since the layout can change at any moment.
    let mapping = CONNECTION.as_ref()?.get_keyboard_mapping(FIRST_KEY, KEYS).ok()?.reply().ok()?;
    let keys: Vec<&[u32]> = mapping.keysyms.chunks_exact(mapping.keysyms_per_keycode.max(1).into()).collect();
    let is_plain = |key: &&[u32], symbol: u32| key.first() == Some(&symbol);
    let place = keys.iter().position(|key| is_plain(key, symbol));
    // Without an input method, FLTK reports the symbol after Shift.
    let place = place.or_else(|| keys.iter().position(|key| key.contains(&symbol)).filter(|_| symbol > 0xff))?;
    let sign = *US.get(place).filter(|&&sign| sign != b' ')?;
    (!keys.iter().any(|key| is_plain(key, sign.into()))).then_some(sign.into())
}
